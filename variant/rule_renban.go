package variant

import (
	"slices"
)

// A Renban is a line whose digits all differ and form an unbroken run, in any order.
type Renban struct{ Cells []Cell }

func init() { Register(Renban{}) }

// Describe implements [Described].
func (r Renban) Describe(*Layout) Description {
	return Description{
		Name: "renban", Title: "Renban", Shape: OnLine, Family: RenbanFamily, Scope: OwnCells,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  "A broad purple line holds consecutive digits, in any order.",
		Look:      []Mark{{Form: Stroke, Cells: r.Cells, Ink: PurpleInk, Width: 42}},
		ISS:       "Renban~cells",
		FPuzzles:  FPuzzles{Key: "renban", Script: "Renban", Color: "#F067F0"},
	}
}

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
	for below := range m.Puzzle.Digits.Len() - len(r.Cells) + 1 {
		runs = append(runs, DigitsUpTo(len(r.Cells))<<below)
	}
	if !m.failsByCrossing(r.Cells) {
		m.OneOf(r.Cells, runs)
	}
	return needCells(r.Cells, 1)
}

func (r Renban) objection(p *Puzzle) (string, []Cell) {
	return objectToRepeats(p, r.Cells)
}
