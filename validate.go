package nonet

import (
	"fmt"
	"strings"
)

// A Conflict is a digit that stands more than once in a house. As an error it
// matches [ErrNoSolution].
type Conflict struct {
	Digit uint8  `json:"digit"`
	House House  `json:"house"`
	Cells []Cell `json:"cells"`
}

// Error names the digit, the house and the clashing cells.
func (c Conflict) Error() string {
	names := make([]string, len(c.Cells))
	for i, cell := range c.Cells {
		names[i] = cell.String()
	}
	return fmt.Sprintf("%d is repeated in %v (%s)", c.Digit, c.House, strings.Join(names, ", "))
}

// Unwrap returns [ErrNoSolution].
func (Conflict) Unwrap() error { return ErrNoSolution }

// Validate returns the first [Conflict], or nil if no house repeats a digit
// (LeetCode 36). A valid grid may still have no solution. A value above 9 is an
// error too.
func (g Grid) Validate() error {
	if g.valid() {
		return nil
	}
	for cell := range Cell(81) {
		if g[cell] > 9 {
			return fmt.Errorf("%v holds %d, which is not a digit: %w", cell, g[cell], ErrNoSolution)
		}
	}
	return g.Conflicts()[0]
}

// tallyOf gives each digit four bits of a word in which a house tallies it, so a
// repeat shows as a tally above 1. The lowest four count the values up to 9.
var tallyOf = [256]uint64{1, 1<<4 | 1, 1<<8 | 1, 1<<12 | 1, 1<<16 | 1, 1<<20 | 1, 1<<24 | 1, 1<<28 | 1, 1<<32 | 1, 1<<36 | 1}

// valid is the quick test behind Validate.
func (g *Grid) valid() bool {
	const aboveOne = 0xeeeeeeeee0
	var rows [9]uint64
	var tallies uint64
	for stack := range 3 {
		var left, middle, right uint64
		for band := range 3 {
			var box uint64
			for row := 3 * band; row < 3*band+3; row++ {
				digits := (*[3]uint8)(g[9*row+3*stack:])
				x, y, z := tallyOf[digits[0]], tallyOf[digits[1]], tallyOf[digits[2]]
				left, middle, right, box = left+x, middle+y, right+z, box+x+y+z
				rows[row] += x + y + z
			}
			tallies |= box ^ 9
		}
		tallies |= (left | middle | right) & aboveOne
	}
	for _, row := range &rows {
		tallies |= row & aboveOne
	}
	return tallies&(aboveOne|0xf) == 0
}

// Conflicts returns every repeated digit: those in rows, then columns, then boxes.
func (g Grid) Conflicts() []Conflict {
	var conflicts []Conflict
	for house, repeated := range g.repeats() {
		for digit := range repeated.All() {
			conflict := Conflict{Digit: digit, House: House(house)}
			for _, cell := range conflict.House.Cells() {
				if g[cell] == digit {
					conflict.Cells = append(conflict.Cells, cell)
				}
			}
			conflicts = append(conflicts, conflict)
		}
	}
	return conflicts
}

// repeats returns the digits that each house holds more than once.
func (g *Grid) repeats() (repeated [27]Digits) {
	var seen [27]Digits
	for cell := range Cell(81) {
		digit := DigitsOf(g[cell])
		for _, house := range cell.Houses() {
			repeated[house] |= seen[house] & digit
			seen[house] |= digit
		}
	}
	return repeated
}
