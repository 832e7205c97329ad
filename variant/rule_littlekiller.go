package variant

import (
	"errors"
	"fmt"
	"strconv"
)

// A LittleKiller gives the sum of the diagonal that runs from Start to the edge
// of the grid: downwards unless Up, and to the right unless Left.
type LittleKiller struct {
	Start    Cell
	Up, Left bool
	Sum      int
}

func init() { Register(LittleKiller{}) }

// Describe implements [Described].
func (r LittleKiller) Describe(*Layout) Description {
	step := r.step()
	return Description{
		Name: "little-killer", Title: "Little killer", Shape: OnSlant, Family: CageFamily,
		Arguments:   Bind(&r, Arg("start", &r.Start), OptionalArg("up", &r.Up), OptionalArg("left", &r.Left), Arg("sum", &r.Sum)),
		Sentence:    "A number with an arrow is the sum of the diagonal that it points along; digits may repeat there.",
		Look:        []Mark{{Form: Slant, Cells: []Cell{r.Start.Plus(Cell{-step.Row, -step.Column}), r.Start}, Text: strconv.Itoa(r.Sum)}},
		ISS:         "LittleKiller~sum~start",
		FPuzzles:    FPuzzles{Key: "littlekillersum", Value: "sum"},
		SudokuMaker: 500,
	}
}

// String implements [Rule].
func (r LittleKiller) String() string { return "little killer at " + r.Start.String() }

func (r LittleKiller) step() Cell {
	step := Cell{1, 1}
	if r.Up {
		step.Row = -1
	}
	if r.Left {
		step.Column = -1
	}
	return step
}

// Cells returns the cells of the diagonal, from Start on.
func (r LittleKiller) Cells(l *Layout) (cells []Cell) {
	for cell, step := r.Start, r.step(); l.InGrid(cell); cell = cell.Plus(step) {
		cells = append(cells, cell)
	}
	return cells
}

// Holds implements [Rule].
func (r LittleKiller) Holds(p *Puzzle, g Grid) bool {
	return sum(p.Values(g, r.Cells(&p.Layout)...)) == r.Sum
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
