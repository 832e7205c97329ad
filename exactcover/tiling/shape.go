package tiling

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/exactcover/internal/symmetry"
)

// A Cell is a square of a board or a piece. Rows and columns count from 0.
type Cell struct{ Row, Column int }

func (c Cell) compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Column, other.Column))
}

func (c Cell) neighbours() [4]Cell {
	return [4]Cell{{c.Row - 1, c.Column}, {c.Row + 1, c.Column}, {c.Row, c.Column - 1}, {c.Row, c.Column + 1}}
}

// A Shape is a set of cells.
type Shape []Cell

// A Piece is a shape with a name to draw it by.
type Piece struct {
	Name  rune
	Shape Shape
}

// Rectangle returns a board of the given rows and columns.
func Rectangle(rows, columns int) (Shape, error) {
	if rows < 1 || columns < 1 || rows > MaxCells/columns {
		return nil, fmt.Errorf("a board must have from 1 to %d cells, not %dx%d", MaxCells, rows, columns)
	}
	board := make(Shape, rows*columns)
	for i := range board {
		board[i] = Cell{i / columns, i % columns}
	}
	return board, nil
}

// size returns the height and width of the box from cell {0, 0} that holds the shape.
func (s Shape) size() (rows, columns int) {
	for _, cell := range s {
		rows, columns = max(rows, cell.Row+1), max(columns, cell.Column+1)
	}
	return rows, columns
}

// normal returns the shape pushed into the top left corner, in reading order. Shapes
// that differ only by a shift have equal normal forms.
func (s Shape) normal() Shape {
	corner := s[0]
	for _, cell := range s {
		corner = Cell{min(corner.Row, cell.Row), min(corner.Column, cell.Column)}
	}
	normal := make(Shape, len(s))
	for i, cell := range s {
		normal[i] = Cell{cell.Row - corner.Row, cell.Column - corner.Column}
	}
	slices.SortFunc(normal, Cell.compare)
	return slices.Compact(normal)
}

// moved returns the image of each cell in turn, within a box of the given size.
func (s Shape) moved(motion symmetry.Motion, rows, columns int) Shape {
	moved := make(Shape, len(s))
	for i, cell := range s {
		moved[i].Row, moved[i].Column = motion.Apply(cell.Row, cell.Column, rows, columns)
	}
	return moved
}

// orientations returns the different ways to turn and flip the shape, sorted. The first
// is the same for all congruent shapes.
func (s Shape) orientations() []Shape {
	var all []Shape
	for motion := range symmetry.Motions {
		all = append(all, s.moved(motion, 0, 0).normal())
	}
	slices.SortFunc(all, func(a, b Shape) int { return slices.CompareFunc(a, b, Cell.compare) })
	return slices.CompactFunc(all, slices.Equal)
}
