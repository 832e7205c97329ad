package variant

import (
	"slices"
	"strconv"
)

// A House is a row, a column or a region. It holds no digit twice, and so each
// digit once unless there are more digits than it has cells.
type House struct {
	// Name is as players say it: "row 1", "box 9", "region 2", "column 3 of grid 5".
	Name  string
	Cells []Cell
	// Kind is empty for the cells that a rule makes differ.
	Kind HouseKind
}

// A HouseKind is the word for some houses of a layout.
type HouseKind string

// The kinds of house. A layout has boxes or regions, never both.
const (
	RowHouse    HouseKind = "row"
	ColumnHouse HouseKind = "column"
	BoxHouse    HouseKind = "box"
	RegionHouse HouseKind = "region"
)

// String returns the house's name.
func (h House) String() string { return h.Name }

// MarshalText returns the house's name, so that JSON shows "row 1".
func (h House) MarshalText() ([]byte, error) { return []byte(h.Name), nil }

// Region returns a number that the cells of one box or jigsaw region share, or
// -1 for a cell in neither. A single grid's boxes count from 0 in reading order.
func (l *Layout) Region(cell Cell) int {
	switch {
	case l.Extras != nil && !l.InGrid(cell):
		return -1
	case l.Regions != nil:
		return l.Regions[l.Index(cell)]
	case l.BoxHeight == 0:
		return -1
	}
	_, columns := l.Span()
	return cell.Row/l.BoxHeight*(columns/l.BoxWidth) + cell.Column/l.BoxWidth
}

// Houses returns each grid's rows and columns, and then the regions.
func (l *Layout) Houses() []House {
	var houses []House
	add := func(kind HouseKind, band [][]Cell, suffix string) {
		for i, cells := range band {
			houses = append(houses, House{string(kind) + " " + strconv.Itoa(i+1) + suffix, cells, kind})
		}
	}
	for i, band := range l.lines() {
		suffix := ""
		if len(l.Grids) > 1 {
			suffix = " of grid " + strconv.Itoa(i/2+1)
		}
		add([...]HouseKind{RowHouse, ColumnHouse}[i%2], band, suffix)
	}
	if l.Regions != nil {
		add(RegionHouse, l.regions(), "")
	} else {
		add(BoxHouse, l.regions(), "")
	}
	return houses
}

// bands returns the lines, and then the regions.
func (l *Layout) bands() [][][]Cell { return append(l.lines(), l.regions()) }

// lines returns the rows and then the columns of each grid, if they are houses.
func (l *Layout) lines() (bands [][][]Cell) {
	if l.Free {
		return nil
	}
	for _, corner := range l.Corners() {
		rows, columns := make([][]Cell, l.Height), make([][]Cell, l.Width)
		for i := range rows {
			rows[i] = rectangle(corner.Plus(Cell{i, 0}), 1, l.Width)
		}
		for i := range columns {
			columns[i] = rectangle(corner.Plus(Cell{0, i}), l.Height, 1)
		}
		bands = append(bands, rows, columns)
	}
	return bands
}

// regions returns the cells of each region, in the order of their numbers.
func (l *Layout) regions() [][]Cell {
	var regions [][]Cell
	for _, cell := range l.Cells() {
		region := l.Region(cell)
		for len(regions) <= region {
			regions = append(regions, make([]Cell, 0, l.Digits.Len()))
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
	return !l.Free && (a.Row == b.Row || a.Column == b.Column) &&
		slices.ContainsFunc(l.Corners(), func(corner Cell) bool { return l.gridHolds(corner, a) && l.gridHolds(corner, b) })
}

// Groups returns the cells that must all differ: the houses, and then those of
// any rule that says so, such as a cage. There the rule stands in for the house.
func (p *Puzzle) Groups() []House {
	houses := p.Houses()
	m := p.emptyModel()
	for _, rule := range withoutRepeats(p.Rules) {
		m.problem.Groups = nil
		_ = rule.Constrain(m) // Validate reports malformed rules
		for _, group := range m.problem.Groups {
			if cells := m.cells(group); len(cells) > 2 || len(cells) == 2 && !p.Sees(cells[0], cells[1]) {
				houses = append(houses, House{Name: "the " + rule.String(), Cells: cells})
			}
		}
	}
	return houses
}
