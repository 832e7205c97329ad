package diagnose

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Slip is a way to go wrong in copying a puzzle.
type Slip string

// The slips.
const (
	WrongDigit Slip = "digit"   // a given has another digit
	WrongCell  Slip = "cell"    // a given stands in the next cell
	Swap       Slip = "swap"    // two givens that follow each other have changed places
	Stray      Slip = "stray"   // a given does not belong
	Missing    Slip = "missing" // a given is left out, and the pattern lacks it for symmetry
)

// A Repair undoes one slip, and so makes the puzzle proper.
type Repair struct {
	Slip Slip `json:"slip"`
	// Remove holds the givens to take out, and Add those to put in after that.
	Remove []Placement `json:"remove,omitempty"`
	Add    []Placement `json:"add,omitempty"`
}

// Cells returns the cells that the repair touches.
func (r Repair) Cells() (cells []variant.Cell) {
	for _, placement := range slices.Concat(r.Remove, r.Add) {
		if !slices.Contains(cells, placement.Cell) {
			cells = append(cells, placement.Cell)
		}
	}
	return cells
}

// apply writes the puzzle's givens, as a repair leaves them, into grid.
func (d *diagnosis) apply(repair Repair, grid variant.Grid) {
	copy(grid, d.puzzle.Givens)
	for _, removed := range repair.Remove {
		grid[d.puzzle.Index(removed.Cell)] = 0
	}
	for _, added := range repair.Add {
		grid[d.puzzle.Index(added.Cell)] = added.Digit
	}
}

// findRepairs tries every slip that the givens in doubt could have come from, and
// any swap. It ranks those that leave a proper puzzle, with some that are known to.
func (d *diagnosis) findRepairs(ctx context.Context, doubted []Placement, known []Repair) error {
	guesses := slices.DeleteFunc(d.guessRepairs(doubted), func(r Repair) bool { return d.conflictOutlasts(r.Remove...) })
	counts, err := d.trials.Count(ctx, len(guesses), 2, func(i int, trial variant.Grid) { d.apply(guesses[i], trial) })
	d.Repairs = known
	for i, count := range counts {
		if count != 1 {
			continue
		}
		if d.Repairs = append(d.Repairs, guesses[i]); guesses[i].Slip == WrongDigit {
			d.Changes = append(d.Changes, guesses[i].Add...)
		}
	}
	if err != nil {
		return err
	}
	return d.rankRepairs(ctx)
}

// guessRepairs leaves out what would repeat a digit in a house, as most guesses would.
func (d *diagnosis) guessRepairs(doubted []Placement) (guesses []Repair) {
	fits := d.fitting()
	for _, given := range doubted {
		removed := []Placement{given}
		for digit := range (fits(given.Cell, removed) &^ variant.DigitsOf(given.Digit)).All() {
			guesses = append(guesses, Repair{WrongDigit, removed, []Placement{{given.Cell, digit}}})
		}
		for _, way := range [...]variant.Cell{{Column: -1}, {Column: 1}, {Row: -1}, {Row: 1}} {
			if next := given.Cell.Plus(way); d.puzzle.Contains(next) && d.puzzle.Given(next) == 0 && fits(next, removed).Has(given.Digit) {
				guesses = append(guesses, Repair{WrongCell, removed, []Placement{{next, given.Digit}}})
			}
		}
	}
	for _, a := range d.placements(d.puzzle.Givens) {
		for _, way := range [...]variant.Cell{{Column: 1}, {Row: 1}} {
			b, found := d.nextGiven(a.Cell, way)
			if pair := []Placement{a, b}; found && a.Digit != b.Digit && fits(a.Cell, pair).Has(b.Digit) && fits(b.Cell, pair).Has(a.Digit) {
				guesses = append(guesses, Repair{Swap, pair, []Placement{{a.Cell, b.Digit}, {b.Cell, a.Digit}}})
			}
		}
	}
	return guesses
}

// fitting returns a function that tells which digits a cell's houses may leave it
// once some givens are removed.
func (d *diagnosis) fitting() func(cell variant.Cell, removed []Placement) variant.Digits {
	taken := d.taken(d.puzzle.Givens)
	return func(cell variant.Cell, removed []Placement) variant.Digits {
		digits := d.puzzle.Digits.All() &^ taken[d.puzzle.Index(cell)]
		for _, given := range removed {
			digits |= variant.DigitsOf(given.Digit)
		}
		return digits & d.puzzle.Allowed(cell)
	}
}

// nextGiven returns the first given that lies one way from a cell.
func (d *diagnosis) nextGiven(cell, way variant.Cell) (_ Placement, found bool) {
	for cell = cell.Plus(way); d.puzzle.Contains(cell); cell = cell.Plus(way) {
		if digit := d.puzzle.Given(cell); digit != 0 {
			return Placement{cell, digit}, true
		}
	}
	return Placement{}, false
}
