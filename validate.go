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

// valid is the quick test behind Validate. Each digit has four bits of a word in
// which a house tallies it, so a repeat shows as a tally above 1.
func (g *Grid) valid() bool {
	const aboveOne = 0xeeeeeeeee0
	var columns [9]uint64
	var tallies uint64
	var highest uint8
	for band := range 3 {
		var boxes [3]uint64
		for row := range 3 {
			digits := (*[9]uint8)(g[27*band+9*row:])
			var inRow uint64
			for box := range boxes {
				a, b, c := digits[3*box], digits[3*box+1], digits[3*box+2]
				x, y, z := uint64(1)<<(4*a&63), uint64(1)<<(4*b&63), uint64(1)<<(4*c&63)
				columns[3*box] += x
				columns[3*box+1] += y
				columns[3*box+2] += z
				boxes[box] += x + y + z
				inRow += x + y + z
				highest |= a | b | c
			}
			tallies |= inRow
		}
		tallies |= boxes[0] | boxes[1] | boxes[2]
	}
	for _, column := range columns {
		tallies |= column
	}
	const pastNine = ^uint64(1<<40 - 1)
	return highest < 16 && tallies&(aboveOne|pastNine) == 0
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
