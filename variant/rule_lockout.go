package variant

import (
	"fmt"
	"slices"
)

// A Lockout line has ends that differ, by at least Difference. Its other digits
// are lower than both ends or higher than both.
type Lockout struct {
	Cells      []Cell
	Difference int
}

func init() { Register(Lockout{Difference: 4}) }

// Describe implements [Described].
func (r Lockout) Describe(*Layout) Description {
	return Description{
		Name: "lockout", Title: "Lockout", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("difference", &r.Difference)),
		Sentence:  "Each digit on a line that joins two diamonds is lower than both or higher than both, and they differ by at least {}.",
		Number:    max(r.Difference, 1),
		Look: []Mark{
			{Form: Stroke, Cells: r.Cells, Ink: BlueInk, Width: 6},
			{Form: Diamond, Cells: slices.Concat(head(r.Cells), tail(r.Cells)), Ink: BlueInk},
		},
		ISS:         "Lockout~difference~cells",
		SudokuMaker: 407,
	}
}

// String implements [Rule].
func (r Lockout) String() string { return located("lockout line", r.Cells) }

// Holds implements [Rule].
func (r Lockout) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	a, b := values[0], values[len(values)-1]
	locked := func(value int) bool { return min(a, b) <= value && value <= max(a, b) }
	return a != b && distance(a, b) >= r.Difference && !slices.ContainsFunc(inner(values), locked)
}

// Constrain implements [Rule].
func (r Lockout) Constrain(m *Model) error {
	if r.Difference < 0 {
		return fmt.Errorf("its difference of %d is negative", r.Difference)
	}
	for _, cell := range inner(r.Cells) {
		m.Distinct(r.Cells[0], cell, r.Cells[len(r.Cells)-1])
	}
	m.narrowBy(m.variables(r.Cells), r.narrow)
	return needCells(r.Cells, 2)
}

// narrow tries every two digits for the ends.
func (r Lockout) narrow(line []Digits) {
	var firsts, lasts, outside Digits
	last, middle := len(line)-1, inner(line)
	for a := range line[0].All() {
		for b := range line[last].All() {
			if a == b || distance(int(a), int(b)) < r.Difference {
				continue
			}
			locked := DigitsUpTo(int(max(a, b))) &^ DigitsUpTo(int(min(a, b))-1)
			if sure, _ := tally(middle, locked); sure == 0 {
				firsts, lasts, outside = firsts|DigitsOf(a), lasts|DigitsOf(b), outside|^locked
			}
		}
	}
	line[0], line[last] = firsts, lasts
	for i := range middle {
		middle[i] &= outside
	}
}
