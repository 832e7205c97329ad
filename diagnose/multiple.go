package diagnose

import (
	"cmp"
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

const (
	// crowd is the number of solutions from which on it is not worth counting what
	// each possible addition leaves.
	crowd = 128
	// mostCandidates is a few more than an empty 16x16 has. A board with more is
	// too open to be made proper within the budget, so that is not tried.
	mostCandidates = 5000
	// fewAdditions is the most that a puzzle off the classic board may need, and
	// still be taken for a proper one with a slip.
	fewAdditions = 4
	// mostDigits bounds the boards on which a search for every slip is quick.
	mostDigits = 16
)

// explainMultiple says how a puzzle's solutions differ, and how to leave one.
func (d *diagnosis) explainMultiple(ctx context.Context, limit int64) error {
	d.AtLimit = true
	count, err := d.trials.Census(ctx, limit)
	if d.Solutions = max(d.Solutions, count); err != nil {
		return err
	}
	d.AtLimit = count == limit

	candidates := d.candidates()
	if d.AtLimit && len(candidates) > mostCandidates {
		d.Differing, err = d.puzzle.Differing(ctx)
		d.Differing = slices.DeleteFunc(d.Differing, d.puzzle.HoldsRegion)
		return cmp.Or(err, variant.ErrBudget)
	}
	choices, singles, err := d.findChoices(ctx, candidates)
	if err != nil {
		return err
	}
	for _, choice := range choices {
		d.Differing = append(d.Differing, choice.Cell)
	}
	if d.Differing = slices.Compact(d.Differing); singles != nil {
		d.Additions = singles[:1:1]
	} else if err := d.findAdditions(ctx, choices); err != nil {
		return err
	}
	if !d.puzzle.Plain() && (d.LooseRegions || len(d.Additions) > fewAdditions || d.puzzle.Digits.Len() > mostDigits) {
		return nil
	}
	return d.findRepairs(ctx, d.placements(d.puzzle.Givens), d.missingGivens(singles))
}

// candidates lists those of the cells that have a choice. The numbers of regions
// are left out, as no setter would give one.
func (d *diagnosis) candidates() (candidates []Placement) {
	for index, digits := range d.open(d.puzzle.Givens) {
		if digits.Len() > 1 && !d.puzzle.HoldsRegion(d.puzzle.Cell(index)) {
			for digit := range digits.All() {
				candidates = append(candidates, Placement{d.puzzle.Cell(index), digit})
			}
		}
	}
	return candidates
}

// findChoices tries each candidate as a given. It returns those that some
// solutions have and others lack, and those that only one solution has.
func (d *diagnosis) findChoices(ctx context.Context, candidates []Placement) (choices, singles []Placement, err error) {
	counts, err := d.try(ctx, d.puzzle.Givens, candidates, 2)
	if err != nil {
		return nil, nil, err
	}
	possible := make([]variant.Digits, d.puzzle.Area())
	for i, candidate := range candidates {
		if counts[i] > 0 {
			possible[d.puzzle.Index(candidate.Cell)] |= variant.DigitsOf(candidate.Digit)
		}
	}
	for i, candidate := range candidates {
		if counts[i] > 0 && possible[d.puzzle.Index(candidate.Cell)].Len() > 1 {
			choices = append(choices, candidate)
		}
		if counts[i] == 1 {
			singles = append(singles, candidate)
		}
	}
	return choices, singles, nil
}

// missingGivens picks the additions that make a lopsided pattern symmetric.
func (d *diagnosis) missingGivens(singles []Placement) (repairs []Repair) {
	if singles == nil || d.isSymmetric(d.puzzle.Givens) {
		return nil
	}
	grid := make(variant.Grid, d.puzzle.Area())
	for _, single := range singles {
		repair := Repair{Slip: Missing, Add: []Placement{single}}
		if d.apply(repair, grid); d.isSymmetric(grid) {
			repairs = append(repairs, repair)
		}
	}
	return repairs
}

// findAdditions adds givens greedily until one solution is left, and then takes
// back those that later ones made needless.
func (d *diagnosis) findAdditions(ctx context.Context, choices []Placement) error {
	givens := slices.Clone(d.puzzle.Givens)
	count, err := d.count(ctx, givens, crowd)
	isOpen := func(cell variant.Cell) bool { return givens[d.puzzle.Index(cell)] == 0 }
	for err == nil && count == crowd && slices.ContainsFunc(d.Differing, isOpen) {
		cell := d.freestCell(givens)
		givens[cell] = d.solution[cell]
		count, err = d.count(ctx, givens, crowd)
	}
	if err == nil && count > 1 && count < crowd {
		count, err = d.addSharpest(ctx, givens, choices)
	}
	if d.LooseRegions = err == nil && count > 1; err != nil || d.LooseRegions {
		return err
	}
	added := func() []Placement {
		return slices.DeleteFunc(d.placements(givens), func(p Placement) bool { return d.puzzle.Given(p.Cell) != 0 })
	}
	if err := d.dropSpare(ctx, givens, added(), 1); err != nil {
		return err
	}
	d.Additions = added()
	return nil
}

// freestCell returns the empty cell with the most candidates among those that
// differ, since a given there should rule out the most solutions.
func (d *diagnosis) freestCell(givens variant.Grid) int {
	open := d.open(givens)
	return d.puzzle.Index(slices.MaxFunc(d.Differing, func(a, b variant.Cell) int {
		return open[d.puzzle.Index(a)].Len() - open[d.puzzle.Index(b)].Len()
	}))
}

// addSharpest keeps giving the choice that leaves the fewest solutions, and returns how many
// no choice tells apart. They must be few: it lists them, which is quicker than a trial of each choice.
func (d *diagnosis) addSharpest(ctx context.Context, givens variant.Grid, choices []Placement) (int64, error) {
	narrowed := *d.puzzle
	narrowed.Givens = givens
	var solutions []variant.Grid
	for solution, err := range narrowed.Solutions(ctx) {
		if err != nil {
			return 0, err
		}
		solutions = append(solutions, solution)
	}
	for {
		var sharpest Placement
		fewest := len(solutions)
		for _, choice := range choices {
			index, left := d.puzzle.Index(choice.Cell), 0
			for _, solution := range solutions {
				if solution[index] == choice.Digit {
					left++
				}
			}
			if left > 0 && left < fewest {
				sharpest, fewest = choice, left
			}
		}
		if fewest == len(solutions) {
			return int64(fewest), nil
		}
		index := d.puzzle.Index(sharpest.Cell)
		givens[index] = sharpest.Digit
		solutions = slices.DeleteFunc(solutions, func(solution variant.Grid) bool { return solution[index] != sharpest.Digit })
	}
}
