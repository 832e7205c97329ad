package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// Each of these speaks against a repair, and outweighs all those before it.
const (
	unusualSlip = 1 << iota // a swap, or a digit that is not easily taken for the true one
	strayGiven              // a copyist seldom makes up a given
	spareGivens             // many puzzles are minimal, but few that are proper by chance
	lopsided                // most printed puzzles have a symmetric pattern
)

// rankRepairs puts the likeliest first.
func (d *diagnosis) rankRepairs(ctx context.Context) (err error) {
	if len(d.Repairs) < 2 {
		return nil
	}
	type ranked struct {
		Repair
		doubt int
	}
	ranking := make([]ranked, len(d.Repairs))
	for i, repair := range d.Repairs {
		ranking[i].Repair = repair
		if ranking[i].doubt, err = d.doubt(ctx, repair); err != nil {
			return err
		}
	}
	slices.SortStableFunc(ranking, func(a, b ranked) int { return cmp.Compare(a.doubt, b.doubt) })
	for i := range ranking {
		d.Repairs[i] = ranking[i].Repair
	}
	return nil
}

// doubt sums what speaks against a repair.
func (d *diagnosis) doubt(ctx context.Context, repair Repair) (doubt int, _ error) {
	givens := make(variant.Grid, d.puzzle.Area())
	d.apply(repair, givens)
	if repair.Slip == Swap || repair.Slip == WrongDigit && !alike(d.puzzle.Symbol(repair.Remove[0].Digit), d.puzzle.Symbol(repair.Add[0].Digit)) {
		doubt += unusualSlip
	}
	if repair.Slip == Stray {
		doubt += strayGiven
	}
	if !d.isSymmetric(givens) {
		doubt += lopsided
	}
	if !d.puzzle.Plain() { // only there is a search for each given quick
		return doubt, nil
	}
	counts, err := d.try(ctx, givens, removals(d.placements(givens)), 2)
	if slices.Contains(counts, 1) {
		doubt += spareGivens
	}
	return doubt, err
}

// alike reports whether two symbols have neighbouring keys or similar shapes.
func alike(a, b string) bool {
	pair := min(a, b) + max(a, b)
	return strings.Contains("123456789", pair) || slices.Contains([]string{"17", "27", "35", "38", "49", "68", "69"}, pair)
}

// isSymmetric reports whether a half turn or a reflection leaves the pattern of givens as it is.
func (d *diagnosis) isSymmetric(givens variant.Grid) bool {
	bottom, right := d.puzzle.Rows()-1, d.puzzle.Columns()-1
	broken := [5]bool{}
	for index, digit := range givens {
		if digit == 0 {
			continue
		}
		row, column := d.puzzle.Cell(index).Row, d.puzzle.Cell(index).Column
		for i, image := range [...][2]int{{bottom - row, right - column}, {row, right - column}, {bottom - row, column}, {column, row}, {right - column, bottom - row}} {
			cell := variant.Cell{Row: image[0], Column: image[1]}
			broken[i] = broken[i] || !d.puzzle.Contains(cell) || givens[d.puzzle.Index(cell)] == 0
		}
	}
	return slices.Contains(broken[:], false)
}
