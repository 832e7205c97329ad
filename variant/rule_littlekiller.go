package variant

import (
	"errors"
	"fmt"
)

// A LittleKiller gives the sum of the diagonal that runs from Start to the edge
// of the grid: downwards unless Up, and to the right unless Left.
type LittleKiller struct {
	Start    Cell
	Up, Left bool
	Sum      int
}

// String implements [Rule].
func (r LittleKiller) String() string { return "little killer at " + r.Start.String() }

// Cells returns the cells of the diagonal, from Start on.
func (r LittleKiller) Cells(l *Layout) []Cell {
	step := Cell{1, 1}
	if r.Up {
		step.Row = -1
	}
	if r.Left {
		step.Column = -1
	}
	var cells []Cell
	for cell := r.Start; l.Contains(cell); cell = cell.plus(step) {
		cells = append(cells, cell)
	}
	return cells
}

// Holds implements [Rule].
func (r LittleKiller) Holds(p *Puzzle, g Grid) bool {
	return sum(p.Read(g, r.Cells(&p.Layout)...)) == r.Sum
}

// Constrain implements [Rule].
func (r LittleKiller) Constrain(m *Model) error {
	cells := r.Cells(&m.Puzzle.Layout)
	switch {
	case cells == nil:
		return errors.New("it starts outside the grid")
	case r.Sum < 0:
		return fmt.Errorf("its sum of %d is negative", r.Sum)
	}
	m.Sum(cells, r.Sum)
	return nil
}

func (r LittleKiller) objection(p *Puzzle) (string, []Cell) {
	return objectToSum(p, r.Cells(&p.Layout), int64(r.Sum), false)
}
