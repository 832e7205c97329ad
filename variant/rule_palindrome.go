package variant

import (
	"fmt"
	"slices"
)

// A Palindrome is a line whose digits read the same from both ends.
type Palindrome struct{ Cells []Cell }

func init() { Register(Palindrome{}) }

// Describe implements [Described].
func (r Palindrome) Describe(*Layout) Description {
	return Description{
		Name: "palindrome", Title: "Palindrome", Shape: OnLine, Scope: OwnCells,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  "A grey line with dashes reads the same from both ends.",
		Look: []Mark{
			{Form: Stroke, Cells: r.Cells, Ink: GreyInk, Width: 14},
			{Form: Stroke, Cells: r.Cells, Ink: PencilInk, Width: 3, Dashed: true},
		},
		ISS:         "Palindrome~cells",
		FPuzzles:    FPuzzles{Key: "palindrome"},
		SudokuMaker: 402,
	}
}

// String implements [Rule].
func (r Palindrome) String() string { return located("palindrome", r.Cells) }

// Holds implements [Rule].
func (r Palindrome) Holds(p *Puzzle, g Grid) bool {
	backwards := p.Read(g, r.Cells...)
	slices.Reverse(backwards)
	return slices.Equal(backwards, p.Read(g, r.Cells...))
}

// Constrain implements [Rule].
func (r Palindrome) Constrain(m *Model) error {
	for i, cell := range r.Cells[:len(r.Cells)/2] {
		m.relate(cell, r.Cells[len(r.Cells)-1-i], m.relation("equal", equal))
	}
	m.touch(r.Cells)
	return needCells(r.Cells, 1)
}

func (r Palindrome) objection(p *Puzzle) (string, []Cell) { //nolint:unparam // the signature is that of objector
	for i, a := range r.Cells[:len(r.Cells)/2] {
		if b := r.Cells[len(r.Cells)-1-i]; p.Sees(a, b) {
			return fmt.Sprintf("makes %v and %v equal, but they share a house", a, b), nil
		}
	}
	return "", nil
}
