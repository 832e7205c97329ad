package variant

import (
	"fmt"
)

// A Quad is a quadruple: the 2x2 square whose top left cell is Corner contains
// each of the Digits, which are values, twice if it is listed twice.
type Quad struct {
	Corner Cell
	Digits []uint8
}

func init() { Register(Quad{}) }

// Describe implements [Described].
func (r Quad) Describe(l *Layout) Description {
	digits, _ := l.Digits.digitsOf(r.Digits) // Constrain reports a value out of range
	return Description{
		Name: "quad", Title: "Quadruple", Shape: OnCorner, Family: QuadFamily,
		Arguments:   Bind(&r, Arg("corner", &r.Corner), Arg("digits", (*Values)(&r.Digits))),
		Sentence:    "The digits in a circle on a corner all appear in the four cells around it.",
		Look:        []Mark{{Form: Badge, Cells: rectangle(r.Corner, 2, 2), Digits: digits}},
		ISS:         "Quad~corner~digits",
		FPuzzles:    FPuzzles{Key: "quadruple"},
		SudokuMaker: 303,
	}
}

// String implements [Rule].
func (r Quad) String() string { return "quadruple at " + r.Corner.String() }

// Holds implements [Rule].
func (r Quad) Holds(p *Puzzle, g Grid) bool {
	return Contain{Cells: rectangle(r.Corner, 2, 2), Digits: r.Digits}.Holds(p, g)
}

// Constrain implements [Rule].
func (r Quad) Constrain(m *Model) error {
	if len(r.Digits) == 0 || len(r.Digits) > 4 {
		return fmt.Errorf("it lists %d digits, but needs one to four", len(r.Digits))
	}
	listed, err := m.Puzzle.Digits.digitsOf(r.Digits)
	if err != nil {
		return err
	}
	m.quotas(rectangle(r.Corner, 2, 2), quotasOf(listed))
	return nil
}
