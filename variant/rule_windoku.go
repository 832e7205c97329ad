package variant

import (
	"errors"
)

// Windoku forbids a repeated digit in the windows: box-shaped areas that lie one
// cell in from the top left of each grid and one cell apart. A 9x9 grid has four.
type Windoku struct{}

// String implements [Rule].
func (Windoku) String() string { return "windoku rule" }

// Groups returns the cells of each window, in reading order.
func (Windoku) Groups(l *Layout) [][]Cell {
	height, width := windowShape(l)
	var windows [][]Cell
	for _, corner := range l.Corners() {
		for row := 1; height > 0 && row+height < l.Size; row += height + 1 {
			for column := 1; column+width < l.Size; column += width + 1 {
				windows = append(windows, rectangle(corner.plus(Cell{row, column}), height, width))
			}
		}
	}
	return windows
}

func windowShape(l *Layout) (height, width int) {
	if l.BoxHeight != 0 {
		return l.BoxHeight, l.BoxWidth
	}
	usual := Square(l.Size)
	return usual.BoxHeight, usual.BoxWidth
}

// Holds implements [Rule].
func (r Windoku) Holds(p *Puzzle, g Grid) bool { return allDistinct(p, g, r.Groups(&p.Layout)) }

// Constrain implements [Rule].
func (r Windoku) Constrain(m *Model) error {
	windows := r.Groups(&m.Puzzle.Layout)
	if windows == nil {
		return errors.New("no window fits a grid of this shape")
	}
	for _, cells := range windows {
		m.Distinct(cells...)
	}
	return nil
}

func (r Windoku) objection(p *Puzzle) (string, []Cell) {
	return objectToGroups(p, r.Groups(&p.Layout))
}
