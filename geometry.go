package nonet

import (
	"fmt"
	"strconv"
)

// A Cell is a place in the grid, from 0 to 80 in reading order.
type Cell uint8

// CellAt returns the cell in a row and column, each counted from 0.
func CellAt(row, column int) Cell { return Cell(row*9 + column) }

// Row returns the cell's row, from 0 to 8.
func (c Cell) Row() int { return int(c) / 9 }

// Column returns the cell's column, from 0 to 8.
func (c Cell) Column() int { return int(c) % 9 }

// Box returns the cell's box, from 0 to 8 in reading order.
func (c Cell) Box() int { return c.Row()/3*3 + c.Column()/3 }

// Houses returns the cell's row, column and box.
func (c Cell) Houses() [3]House {
	return [3]House{Row(c.Row()), Column(c.Column()), Box(c.Box())}
}

// Sees reports whether the two cells are peers.
func (c Cell) Sees(other Cell) bool {
	return c != other && (c.Row() == other.Row() || c.Column() == other.Column() || c.Box() == other.Box())
}

// String names the cell as players do, from "r1c1" to "r9c9".
func (c Cell) String() string {
	return "r" + strconv.Itoa(c.Row()+1) + "c" + strconv.Itoa(c.Column()+1)
}

// MarshalText returns the cell's name, so that JSON shows "r1c2".
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name in either letter case.
func (c *Cell) UnmarshalText(text []byte) error {
	const lowerCase = 0x20
	if len(text) != 4 || text[0]|lowerCase != 'r' || text[2]|lowerCase != 'c' || text[1]-'1' > 8 || text[3]-'1' > 8 {
		return fmt.Errorf("%q is not a cell: cells run from r1c1 to r9c9", text)
	}
	*c = CellAt(int(text[1]-'1'), int(text[3]-'1'))
	return nil
}

// A House is a row (0 to 8), a column (9 to 17) or a box (18 to 26).
type House uint8

// Row returns the house that is row i, counted from 0.
func Row(i int) House { return House(i) }

// Column returns the house that is column i, counted from 0.
func Column(i int) House { return House(9 + i) }

// Box returns the house that is box i, counted from 0 in reading order.
func Box(i int) House { return House(18 + i) }

// Cells returns the house's cells in reading order.
func (h House) Cells() [9]Cell {
	var cells [9]Cell
	n := int(h) % 9
	for i := range cells {
		switch {
		case h < Column(0):
			cells[i] = CellAt(n, i)
		case h < Box(0):
			cells[i] = CellAt(i, n)
		default:
			cells[i] = CellAt(n/3*3+i/3, n%3*3+i%3)
		}
	}
	return cells
}

// String names the house as players do: "row 1", "column 5" or "box 9".
func (h House) String() string {
	return [...]string{"row ", "column ", "box "}[min(h/9, 2)] + strconv.Itoa(int(h)%9+1)
}

// MarshalText returns the house's name, so that JSON shows "row 1".
func (h House) MarshalText() ([]byte, error) { return []byte(h.String()), nil }
