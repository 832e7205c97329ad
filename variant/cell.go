package variant

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// A Cell is a place on the board. Rows and columns count from 0 at the top left.
type Cell struct{ Row, Column int }

// ParseCell reads a name such as "r1c12", in either letter case.
func ParseCell(name string) (Cell, error) {
	rest, isRow := strings.CutPrefix(strings.ToLower(name), "r")
	rowText, columnText, _ := strings.Cut(rest, "c")
	row, rowErr := strconv.ParseUint(rowText, 10, 8)
	column, columnErr := strconv.ParseUint(columnText, 10, 8)
	if !isRow || rowErr != nil || columnErr != nil || row == 0 || column == 0 {
		return Cell{}, fmt.Errorf("%.20q is not a cell: name one by row and column, as in r1c2", name)
	}
	return Cell{int(row) - 1, int(column) - 1}, nil
}

// String names the cell as players do, counting from "r1c1".
func (c Cell) String() string { return string(c.appendName(make([]byte, 0, 8))) }

func (c Cell) appendName(text []byte) []byte {
	text = strconv.AppendInt(append(text, 'r'), int64(c.Row+1), 10)
	return strconv.AppendInt(append(text, 'c'), int64(c.Column+1), 10)
}

// MarshalText returns the cell's name, so that JSON shows "r1c2".
func (c Cell) MarshalText() ([]byte, error) { return c.appendName(make([]byte, 0, 8)), nil }

// UnmarshalText reads the cell as [ParseCell] does.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// Compare orders cells as they are read: by row, and then by column.
func (c Cell) Compare(other Cell) int { return cmp.Or(c.Row-other.Row, c.Column-other.Column) }

// Adjacent reports whether the two cells share a side.
func (c Cell) Adjacent(other Cell) bool {
	return distance(c.Row, other.Row)+distance(c.Column, other.Column) == 1
}

// Plus returns the cell that lies so many rows down and columns to the right.
func (c Cell) Plus(step Cell) Cell { return Cell{c.Row + step.Row, c.Column + step.Column} }

func distance(a, b int) int { return max(a-b, b-a) }

// rectangle lists in reading order the cells of a rectangle with that top left corner.
func rectangle(corner Cell, height, width int) []Cell {
	cells := make([]Cell, 0, height*width)
	for row := range height {
		for column := range width {
			cells = append(cells, corner.Plus(Cell{row, column}))
		}
	}
	return cells
}

// located names a rule by its kind and its first cell.
func located(kind string, cells []Cell) string {
	if len(cells) == 0 {
		return kind
	}
	return kind + " at " + cells[0].String()
}

// sides are the steps to the cells that share a side with one.
var sides = [...]Cell{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
