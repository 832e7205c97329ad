package variant

import (
	"cmp"
	"iter"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// The limits that [Puzzle.Validate] enforces.
const (
	MaxSize  = 64 // the most digits, and the most rows and columns that grids may span
	MaxRules = 10_000
)

// MinSize is the side of the smallest grid with boxes.
const MinSize = 4

// ErrLimit is matched by the error for a puzzle with too many digits or rules, or
// with a rule too large to compile.
var ErrLimit = search.ErrLimit

// A Layout says which cells a puzzle has, which digits they take and how they
// form houses. With neither boxes nor regions, its houses are its rows and columns.
type Layout struct {
	// Height and Width are those of a grid.
	Height, Width int
	// Digits may outnumber the cells of a house, which then lacks some.
	Digits Range
	// Symbols, unless empty, holds the figure or capital that shows each digit of
	// a board with more than nine, such as "0123456789ABCDEF". It changes no value.
	Symbols string
	// BoxHeight and BoxWidth are both 0 if there are no boxes.
	BoxHeight, BoxWidth int
	// Regions makes a jigsaw. For each place on the board in reading order it
	// holds the number of its region, from 0. Entries outside the grids are ignored.
	Regions []int
	// Grids holds the top left cell of each of several overlapping grids. It
	// is nil for a single grid.
	Grids []Cell
	// Free says that rows and columns are not houses.
	Free bool
	// Extras are cells outside the grids, of which only rules speak.
	Extras []Extra
}

// Alphabet returns the character that shows each digit, or "" if they are shown as numbers.
func (l *Layout) Alphabet() string { return cmp.Or(l.Symbols, l.Digits.Symbols()) }

// Symbol returns a digit as the board shows it.
func (l *Layout) Symbol(digit uint8) string {
	if alphabet := l.Alphabet(); alphabet != "" {
		return alphabet[digit-1 : digit]
	}
	return strconv.Itoa(l.Digits.Value(digit))
}

// Square returns the usual layout of a size: its boxes are as near to square as
// can be, and no higher than wide. A prime size gets no boxes.
func Square(size int) Layout { return Oblong(size, size) }

// Oblong returns the usual layout of a height and a width. The longer side is
// the number of digits, and of cells in a box if such boxes fit.
func Oblong(height, width int) Layout {
	layout := Layout{Height: height, Width: width, Digits: Range{1, max(height, width)}}
	layout.BoxHeight, layout.BoxWidth = layout.UsualBox(layout.Digits.Len())
	return layout
}

// Latin returns a square layout without boxes.
func Latin(size int) Layout { return Layout{Height: size, Width: size, Digits: Range{1, size}} }

// Samurai returns five 9x9 grids, the middle one sharing a box with each of the others.
func Samurai() Layout {
	layout := Square(9)
	layout.Grids = []Cell{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}
	return layout
}

// UsualBox returns the squarest box of so many cells that tiles a grid, or 0
// and 0. Of a low and a high one it takes the low.
func (l *Layout) UsualBox(cells int) (height, width int) {
	for short := 2; short*short <= min(cells, MaxSize); short++ {
		switch long := cells / short; {
		case cells%short != 0:
		case l.Height%short == 0 && l.Width%long == 0:
			height, width = short, long
		case l.Height%long == 0 && l.Width%short == 0:
			height, width = long, short
		}
	}
	return height, width
}

// boxShape returns the height and width of the boxes, or of the usual ones if there are none.
func (l *Layout) boxShape() [2]int {
	if l.BoxHeight != 0 {
		return [2]int{l.BoxHeight, l.BoxWidth}
	}
	height, width := l.UsualBox(max(l.Height, l.Width))
	return [2]int{height, width}
}

// Side returns the side of a grid that is square and holds the digits from 1 to
// that side in each row and column, with no extra cells. For any other it returns 0.
func (l *Layout) Side() int {
	if l.Height != l.Width || l.Digits != (Range{1, l.Width}) || l.Free || l.Extras != nil {
		return 0
	}
	return l.Width
}

// Corners returns the top left cell of each grid, even if there is only one.
func (l *Layout) Corners() []Cell {
	if len(l.Grids) == 0 {
		return []Cell{{}}
	}
	return l.Grids
}

// Span returns the rows and columns that the grids take up, without the extra cells.
func (l *Layout) Span() (rows, columns int) {
	for _, corner := range l.Grids {
		rows, columns = max(rows, corner.Row), max(columns, corner.Column)
	}
	return rows + l.Height, columns + l.Width
}

// Rows returns the height of the board.
func (l *Layout) Rows() int {
	rows, _ := l.Span()
	for i := range l.Extras {
		rows = max(rows, l.Extras[i].Corner.Row+l.Extras[i].height())
	}
	return rows
}

// Columns returns the width of the board.
func (l *Layout) Columns() int {
	_, columns := l.Span()
	for i := range l.Extras {
		columns = max(columns, l.Extras[i].Corner.Column+l.Extras[i].Width)
	}
	return columns
}

// Area returns the number of places on the board, gaps included.
func (l *Layout) Area() int { return l.Rows() * l.Columns() }

// Index returns the cell's place in reading order, which indexes a [Grid].
func (l *Layout) Index(cell Cell) int { return cell.Row*l.Columns() + cell.Column }

// Cell is the inverse of [Layout.Index].
func (l *Layout) Cell(index int) Cell { return Cell{index / l.Columns(), index % l.Columns()} }

// Contains reports whether the cell is one of a grid's or an extra one.
func (l *Layout) Contains(cell Cell) bool { return l.InGrid(cell) || l.extraAt(cell) != nil }

// InGrid reports whether the cell lies in a grid.
func (l *Layout) InGrid(cell Cell) bool {
	for _, corner := range l.Corners() {
		if l.gridHolds(corner, cell) {
			return true
		}
	}
	return false
}

func (l *Layout) gridHolds(corner, cell Cell) bool {
	return uint(cell.Row-corner.Row) < uint(l.Height) && uint(cell.Column-corner.Column) < uint(l.Width)
}

// hasGaps reports whether some places on the board may hold no cell.
func (l *Layout) hasGaps() bool { return l.Grids != nil || l.Extras != nil }

// IsGap reports whether a place on the board holds no cell.
func (l *Layout) IsGap(index int) bool { return l.hasGaps() && !l.Contains(l.Cell(index)) }

// Cells yields the index and the cell of every place but the gaps, in reading order.
func (l *Layout) Cells() iter.Seq2[int, Cell] {
	return func(yield func(int, Cell) bool) {
		columns, solid := l.Columns(), !l.hasGaps()
		for row := range l.Rows() {
			for column := range columns {
				if cell := (Cell{row, column}); (solid || l.Contains(cell)) && !yield(row*columns+column, cell) {
					return
				}
			}
		}
	}
}

// Read returns the digits that a grid holds in the cells.
func (l *Layout) Read(g Grid, cells ...Cell) []uint8 {
	digits := make([]uint8, len(cells))
	for i, cell := range cells {
		digits[i] = g[l.Index(cell)]
	}
	return digits
}

// Value returns the value of the digit that a grid holds in a cell.
func (l *Layout) Value(g Grid, cell Cell) int { return l.Digits.Value(g[l.Index(cell)]) }

// Values returns the [Layout.Value] of each cell.
func (l *Layout) Values(g Grid, cells ...Cell) []int {
	values := make([]int, len(cells))
	for i, cell := range cells {
		values[i] = l.Value(g, cell)
	}
	return values
}

// pairs yields every two cells of the grids that lie one of the steps apart.
func (l *Layout) pairs(steps ...Cell) iter.Seq2[Cell, Cell] {
	return func(yield func(Cell, Cell) bool) {
		for _, cell := range l.Cells() {
			for _, step := range steps {
				if other := cell.Plus(step); l.InGrid(other) && l.InGrid(cell) && !yield(cell, other) {
					return
				}
			}
		}
	}
}

// neighbours yields every two cells of the grids that share a side, in reading order.
func (l *Layout) neighbours() iter.Seq2[Cell, Cell] { return l.pairs(Cell{0, 1}, Cell{1, 0}) }

// gridCells returns all but the extra cells, in reading order.
func (l *Layout) gridCells() (cells []Cell) {
	for _, cell := range l.Cells() {
		if l.InGrid(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}
