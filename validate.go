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
	for cell := range Cell(81) {
		if g[cell] > 9 {
			return fmt.Errorf("%v holds %d, which is not a digit: %w", cell, g[cell], ErrNoSolution)
		}
	}
	if conflicts := g.Conflicts(); conflicts != nil {
		return conflicts[0]
	}
	return nil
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
