package variant

import (
	"fmt"
)

// A Cage is a killer cage: its digits all differ and add up to Sum. A Sum of 0
// means that none is given, so the digits only differ.
type Cage struct {
	Cells []Cell
	Sum   int
}

// String implements [Rule].
func (r Cage) String() string { return located("cage", r.Cells) }

// Holds implements [Rule].
func (r Cage) Holds(p *Puzzle, g Grid) bool {
	digits := p.Read(g, r.Cells...)
	return distinct(digits) && (r.Sum == 0 || sum(digits) == r.Sum)
}

// Constrain implements [Rule].
func (r Cage) Constrain(m *Model) error {
	if r.Sum < 0 {
		return fmt.Errorf("its sum of %d is negative", r.Sum)
	}
	m.Distinct(r.Cells...)
	if r.Sum != 0 {
		m.Sum(r.Cells, r.Sum)
	}
	return needSet(r.Cells)
}

func (r Cage) objection(p *Puzzle) (string, []Cell) {
	if why, cells := objectToRepeats(p, r.Cells); why != "" || r.Sum == 0 {
		return why, cells
	}
	return objectToSum(p, r.Cells, int64(r.Sum), true)
}
