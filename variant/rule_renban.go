package variant

import (
	"slices"
)

// A Renban is a line whose digits all differ and form an unbroken run, in any order.
type Renban struct{ Cells []Cell }

// String implements [Rule].
func (r Renban) String() string { return located("renban line", r.Cells) }

// Holds implements [Rule].
func (r Renban) Holds(p *Puzzle, g Grid) bool {
	digits := p.Read(g, r.Cells...)
	return distinct(digits) && int(slices.Max(digits)-slices.Min(digits)) == len(digits)-1
}

// Constrain implements [Rule].
func (r Renban) Constrain(m *Model) error {
	var runs []Digits
	for below := range m.Puzzle.Size - len(r.Cells) + 1 {
		runs = append(runs, DigitsUpTo(len(r.Cells))<<below)
	}
	m.OneOf(r.Cells, runs)
	return needSet(r.Cells)
}

func (r Renban) objection(p *Puzzle) (string, []Cell) {
	return objectToRepeats(p, r.Cells)
}
