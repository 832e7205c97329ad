package diagnose

import (
	"context"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// explainNone finds what is to blame in a puzzle that has no solution.
func (d *diagnosis) explainNone(ctx context.Context) error {
	if d.Conflicts = Repeats(variant.Position{Puzzle: d.puzzle}); d.Conflicts != nil {
		d.Verdict = Conflict
	} else if err := d.findImpasse(ctx); err != nil {
		return err
	}
	if err := d.findStruckOut(ctx); err != nil {
		return err
	}
	strays, err := d.findSuspects(ctx)
	if err != nil {
		return err
	}
	if d.Suspects == nil && d.Conflicts == nil && d.StruckOut == nil {
		if err := d.findContradiction(ctx); err != nil {
			return err
		}
	}
	// A puzzle that is cured by changing or moving a given is cured by removing it too.
	return d.findRepairs(ctx, d.Suspects, strays)
}

// findImpasse looks for a reason that a person can check at a glance.
func (d *diagnosis) findImpasse(ctx context.Context) error {
	givens := d.puzzle.Givens
	open := d.open(givens)
	for index, cell := range d.puzzle.Cells() {
		if givens[index] == 0 && open[index] == 0 {
			d.Impasse = &Impasse{fmt.Sprintf("no digit fits in %v", cell), []variant.Cell{cell}}
			return nil
		}
	}
	for _, house := range d.houses() {
		missing := d.puzzle.Digits.All()
		for _, cell := range house.Cells {
			missing &^= open[d.puzzle.Index(cell)] | variant.DigitsOf(d.puzzle.Given(cell))
		}
		if missing != 0 && len(house.Cells) == d.puzzle.Digits.Len() {
			d.Impasse = &Impasse{fmt.Sprintf("%v has no place for the digit %s", house, d.symbol(missing.Min())), house.Cells}
			return nil
		}
	}
	if len(d.puzzle.Rules) == 0 {
		return nil
	}
	impossible, err := d.puzzle.Impossible(ctx)
	if impossible != nil {
		d.Impasse = &Impasse{impossible.Reason, impossible.Cells}
	}
	return err
}

// findStruckOut blames the candidates of a puzzle whose givens alone are proper,
// as happens when a player's grid of pencil marks is checked by itself.
func (d *diagnosis) findStruckOut(ctx context.Context) error {
	if d.puzzle.Candidates == nil || len(d.puzzle.Rules) > 0 {
		return nil
	}
	bare := variant.Puzzle{Layout: d.puzzle.Layout, Givens: d.puzzle.Givens}
	solution, err := bare.Solve(ctx)
	if err != nil {
		return ctx.Err() // the givens alone are not proper
	}
	for index, cell := range d.puzzle.Cells() {
		if !d.puzzle.Allowed(cell).Has(solution[index]) {
			d.StruckOut = append(d.StruckOut, Placement{cell, solution[index]})
		}
	}
	return nil
}

// findSuspects also returns the removals that leave just one solution.
func (d *diagnosis) findSuspects(ctx context.Context) (strays []Repair, _ error) {
	givens := slices.DeleteFunc(d.placements(d.puzzle.Givens), func(given Placement) bool { return d.conflictOutlasts(given) })
	counts, err := d.try(ctx, d.puzzle.Givens, removals(givens), 2)
	for i, count := range counts {
		if count > 0 {
			d.Suspects = append(d.Suspects, givens[i])
		}
		if count == 1 {
			strays = append(strays, Repair{Slip: Stray, Remove: []Placement{givens[i]}})
		}
	}
	return strays, err
}

// conflictOutlasts reports whether some conflict has none of these givens, so that it is no cure to change them.
func (d *diagnosis) conflictOutlasts(givens ...Placement) bool {
	return slices.ContainsFunc(d.Conflicts, func(c variant.Conflict) bool {
		return !slices.ContainsFunc(givens, func(given Placement) bool { return slices.Contains(c.Cells, given.Cell) })
	})
}

// removals returns the changes that each clear one of the givens.
func removals(givens []Placement) []Placement {
	cleared := make([]Placement, len(givens))
	for i, given := range givens {
		cleared[i].Cell = given.Cell
	}
	return cleared
}

// findContradiction drops each given that the others can fail without.
func (d *diagnosis) findContradiction(ctx context.Context) error {
	kept := slices.Clone(d.puzzle.Givens)
	err := d.dropSpare(ctx, kept, d.placements(kept), 0)
	if err != nil {
		return err
	}
	if d.Contradiction = d.placements(kept); d.Contradiction == nil && d.Impasse == nil {
		d.Impasse = &Impasse{Reason: "its rules and candidates leave none, whatever the givens"}
	}
	return nil
}

// dropSpare clears in turn each of the optional givens without which the
// number of solutions stays as it is. Those left are all needed.
func (d *diagnosis) dropSpare(ctx context.Context, givens variant.Grid, optional []Placement, solutions int64) error {
	for _, given := range optional {
		index := d.puzzle.Index(given.Cell)
		givens[index] = 0
		count, err := d.count(ctx, givens, solutions+1)
		if err != nil {
			return err
		}
		if count > solutions {
			givens[index] = given.Digit
		}
	}
	return nil
}
