package variant

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// The limits that [Puzzle.Validate] enforces.
const (
	MinSize  = 4
	MaxSize  = 64 // also the most rows and columns of a board
	MaxRules = 10_000
)

// ErrLimit is matched by the error for a puzzle with too many digits or rules, or
// with a rule too large to compile.
var ErrLimit = search.ErrLimit

// A Layout says which cells a puzzle has and how they form houses. With neither
// boxes nor regions it is a Latin square, whose houses are its rows and columns.
type Layout struct {
	// Size is the side of a grid, which holds the digits 1 to Size.
	Size int
	// BoxHeight and BoxWidth multiply to Size, or are both 0 if there are no boxes.
	BoxHeight, BoxWidth int
	// Regions makes a jigsaw. For each place on the board in reading order it
	// holds the number of its region, from 0. Entries for gaps are ignored.
	Regions []int
	// Grids holds the top left cell of each of several overlapping grids. It
	// is nil for a single grid.
	Grids []Cell
}

// Square returns the usual layout of a size: its boxes are as near to square as
// can be, and no higher than wide. A prime size gets no boxes.
func Square(size int) Layout {
	layout := Layout{Size: size}
	for height := 2; height*height <= min(size, MaxSize); height++ {
		if size%height == 0 {
			layout.BoxHeight, layout.BoxWidth = height, size/height
		}
	}
	return layout
}

// Samurai returns five 9x9 grids, the middle one sharing a box with each of the others.
func Samurai() Layout {
	layout := Square(9)
	layout.Grids = []Cell{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}
	return layout
}

// Corners returns the top left cell of each grid, even if there is only one.
func (l *Layout) Corners() []Cell {
	if len(l.Grids) == 0 {
		return []Cell{{}}
	}
	return l.Grids
}

// Rows returns the height of the board.
func (l *Layout) Rows() int {
	last := 0
	for _, corner := range l.Grids {
		last = max(last, corner.Row)
	}
	return last + l.Size
}

// Columns returns the width of the board.
func (l *Layout) Columns() int {
	last := 0
	for _, corner := range l.Grids {
		last = max(last, corner.Column)
	}
	return last + l.Size
}

// Area returns the number of places on the board, gaps included.
func (l *Layout) Area() int { return l.Rows() * l.Columns() }

// Index returns the cell's place in reading order, which indexes a [Grid].
func (l *Layout) Index(cell Cell) int { return cell.Row*l.Columns() + cell.Column }

// Cell is the inverse of [Layout.Index].
func (l *Layout) Cell(index int) Cell { return Cell{index / l.Columns(), index % l.Columns()} }

// Contains reports whether the cell lies in a grid.
func (l *Layout) Contains(cell Cell) bool {
	for _, corner := range l.Corners() {
		if uint(cell.Row-corner.Row) < uint(l.Size) && uint(cell.Column-corner.Column) < uint(l.Size) {
			return true
		}
	}
	return false
}

// Cells yields the index and the cell of every place but the gaps, in reading order.
func (l *Layout) Cells() iter.Seq2[int, Cell] {
	return func(yield func(int, Cell) bool) {
		columns := l.Columns()
		for row := range l.Rows() {
			for column := range columns {
				if cell := (Cell{row, column}); l.Contains(cell) && !yield(row*columns+column, cell) {
					return
				}
			}
		}
	}
}

// Region returns a number that the cells of one box or jigsaw region share, or
// -1 if the layout has neither. A single grid's boxes count from 0 in reading order.
func (l *Layout) Region(cell Cell) int {
	switch {
	case l.Regions != nil:
		return l.Regions[l.Index(cell)]
	case l.BoxHeight == 0:
		return -1
	}
	return cell.Row/l.BoxHeight*(l.Columns()/l.BoxWidth) + cell.Column/l.BoxWidth
}

// A House is a row, a column or a region. It holds each digit once.
type House struct {
	// Name is as players say it: "row 1", "box 9", "region 2", "column 3 of grid 5".
	Name  string
	Cells []Cell
}

// String returns the house's name.
func (h House) String() string { return h.Name }

// MarshalText returns the house's name, so that JSON shows "row 1".
func (h House) MarshalText() ([]byte, error) { return []byte(h.Name), nil }

// Houses returns each grid's rows and columns, and then the regions.
func (l *Layout) Houses() []House {
	var houses []House
	for grid, corner := range l.Corners() {
		suffix := ""
		if len(l.Grids) > 1 {
			suffix = " of grid " + strconv.Itoa(grid+1)
		}
		for i := range l.Size {
			houses = append(houses, House{"row " + strconv.Itoa(i+1) + suffix, rectangle(corner.plus(Cell{i, 0}), 1, l.Size)})
		}
		for i := range l.Size {
			houses = append(houses, House{"column " + strconv.Itoa(i+1) + suffix, rectangle(corner.plus(Cell{0, i}), l.Size, 1)})
		}
	}
	kind := "box "
	if l.Regions != nil {
		kind = "region "
	}
	for i, cells := range l.regions() {
		houses = append(houses, House{kind + strconv.Itoa(i+1), cells})
	}
	return houses
}

// regions returns the cells of each region, in the order of their numbers.
func (l *Layout) regions() [][]Cell {
	var regions [][]Cell
	for _, cell := range l.Cells() {
		region := l.Region(cell)
		for len(regions) <= region {
			regions = append(regions, make([]Cell, 0, l.Size))
		}
		if region >= 0 {
			regions[region] = append(regions[region], cell)
		}
	}
	return slices.DeleteFunc(regions, func(cells []Cell) bool { return len(cells) == 0 })
}

// Sees reports whether the two cells are peers: whether they share a house.
func (l *Layout) Sees(a, b Cell) bool {
	if a == b {
		return false
	}
	if region := l.Region(a); region >= 0 && region == l.Region(b) {
		return true
	}
	return (a.Row == b.Row || a.Column == b.Column) && slices.ContainsFunc(l.Corners(), func(corner Cell) bool {
		grid, back := Layout{Size: l.Size}, Cell{-corner.Row, -corner.Column}
		return grid.Contains(a.plus(back)) && grid.Contains(b.plus(back))
	})
}

// pairs yields every two cells that lie one of the steps apart.
func (l *Layout) pairs(steps ...Cell) iter.Seq2[Cell, Cell] {
	return func(yield func(Cell, Cell) bool) {
		for _, cell := range l.Cells() {
			for _, step := range steps {
				if other := cell.plus(step); l.Contains(other) && !yield(cell, other) {
					return
				}
			}
		}
	}
}

// neighbours yields every two cells that share a side, in reading order.
func (l *Layout) neighbours() iter.Seq2[Cell, Cell] { return l.pairs(Cell{0, 1}, Cell{1, 0}) }

// Validate reports a layout that is malformed or past the limits.
func (l *Layout) Validate() error {
	hasBoxes := l.BoxHeight != 0 || l.BoxWidth != 0
	switch {
	case l.Size > MaxSize:
		return fmt.Errorf("a grid of %dx%[1]d is %w of %dx%[3]d", l.Size, ErrLimit, MaxSize)
	case l.Size < MinSize:
		return fmt.Errorf("a grid of %dx%[1]d is outside the limits of %dx%[2]d and %dx%[3]d", l.Size, MinSize, MaxSize)
	case hasBoxes && l.Regions != nil:
		return errors.New("a grid has boxes or jigsaw regions, not both")
	case hasBoxes && (l.BoxHeight < 1 || l.Size%l.BoxHeight != 0 || l.Size/l.BoxHeight != l.BoxWidth):
		return fmt.Errorf("boxes of %dx%d do not hold %d cells", l.BoxHeight, l.BoxWidth, l.Size)
	case len(l.Grids) > MaxSize:
		return fmt.Errorf("%d grids are past the limit of %d", len(l.Grids), MaxSize)
	}
	for _, corner := range l.Grids {
		if min(corner.Row, corner.Column) < 0 || max(corner.Row, corner.Column) > MaxSize-l.Size {
			return fmt.Errorf("the grid at %v is outside the limit of %dx%[2]d for the board", corner, MaxSize)
		}
		if hasBoxes && (corner.Row%l.BoxHeight != 0 || corner.Column%l.BoxWidth != 0) {
			return fmt.Errorf("the grid at %v does not start at the corner of a box", corner)
		}
	}
	if l.Regions == nil {
		return nil
	}
	return l.validateRegions()
}

func (l *Layout) validateRegions() error {
	area := l.Area()
	if len(l.Regions) != area {
		return fmt.Errorf("regions are given for %d cells, but the board has %d", len(l.Regions), area)
	}
	for index, cell := range l.Cells() {
		if l.Regions[index] < 0 || l.Regions[index] >= area {
			return fmt.Errorf("%v lies in no region", cell)
		}
	}
	for _, cells := range l.regions() {
		if len(cells) != l.Size {
			return fmt.Errorf("the region at %v has %d cells, but needs %d", cells[0], len(cells), l.Size)
		}
	}
	return nil
}
