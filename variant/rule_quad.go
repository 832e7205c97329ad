package variant

import (
	"bytes"
	"fmt"
)

// A Quad is a quadruple: the 2x2 square whose top left cell is Corner contains
// each of the Digits, twice if it is listed twice.
type Quad struct {
	Corner Cell
	Digits []uint8
}

// String implements [Rule].
func (r Quad) String() string { return "quadruple at " + r.Corner.String() }

// Holds implements [Rule].
func (r Quad) Holds(p *Puzzle, g Grid) bool {
	square := p.Read(g, rectangle(r.Corner, 2, 2)...)
	for _, digit := range r.Digits {
		if bytes.Count(square, []byte{digit}) < bytes.Count(r.Digits, []byte{digit}) {
			return false
		}
	}
	return true
}

// Constrain implements [Rule].
func (r Quad) Constrain(m *Model) error {
	if len(r.Digits) == 0 || len(r.Digits) > 4 {
		return fmt.Errorf("it lists %d digits, but needs one to four", len(r.Digits))
	}
	for _, digit := range r.Digits {
		if digit == 0 || int(digit) > m.Puzzle.Size {
			return fmt.Errorf("it lists %d, but digits run from 1 to %d", digit, m.Puzzle.Size)
		}
	}
	m.Contain(rectangle(r.Corner, 2, 2), r.Digits)
	return nil
}
