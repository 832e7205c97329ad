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
	m.Filter(rectangle(r.Corner, 2, 2), r.filter)
	return nil
}

// filter tries every way to give the listed digits a cell each.
func (r Quad) filter(square []Digits) {
	var allowed [4]Digits
	place(r.Digits, [4]Digits(square), 0, &allowed)
	copy(square, allowed[:])
}

func place(digits []uint8, square [4]Digits, taken uint8, allowed *[4]Digits) {
	for i, candidates := range square {
		switch {
		case len(digits) == 0:
			allowed[i] |= candidates
		case taken>>i&1 == 0 && candidates.Has(digits[0]):
			square[i] = DigitsOf(digits[0])
			place(digits[1:], square, taken|1<<i, allowed)
			square[i] = candidates
		}
	}
}
