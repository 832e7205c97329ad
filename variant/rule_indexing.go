package variant

import (
	"errors"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// This file holds the rules in which a digit says where another one stands.

// A NumberedRoom gives the Nth digit of a row or column, where N is the first.
type NumberedRoom struct {
	View
	Digit int
}

func init() {
	Register(NumberedRoom{}, Indexer{Of: RowIndex}, Indexer{Of: ColumnIndex}, Indexer{Of: BoxIndex})
}

// Describe implements [Described].
func (r NumberedRoom) Describe(l *Layout) Description {
	return Description{
		Name: "numbered-room", Title: "Numbered room", Shape: Beside,
		Arguments:   Bind(&r, r.arguments("digit", &r.Digit)...),
		Sentence:    "A number in brackets beside a row or column is its Nth digit from there, where N is the nearest digit.",
		Look:        r.look(l, 0, "["+strconv.Itoa(r.Digit)+"]"),
		ISS:         "NumberedRoom~index~digit",
		SudokuMaker: 504,
	}
}

// String implements [Rule].
func (r NumberedRoom) String() string { return r.name("numbered room", r.Digit) }

// Holds implements [Rule].
func (r NumberedRoom) Holds(p *Puzzle, g Grid) bool {
	line := r.Cells(&p.Layout)
	return pointsAt(p, g, line[0], line, r.Digit)
}

// Constrain implements [Rule].
func (r NumberedRoom) Constrain(m *Model) error {
	line, err := r.line(m, r.Digit)
	if err == nil {
		m.pointAt(line[0], line, r.Digit)
	}
	return err
}

// An Indexer makes each of its cells say where its own place in a house stands
// in that house as a digit: a 7 in r2c5 that is a [ColumnIndex] puts a 5 in r2c7.
type Indexer struct {
	Cells []Cell
	Of    IndexKind
}

// An IndexKind says what the digit of an [Indexer] names.
type IndexKind uint8

// The kinds of index.
const (
	RowIndex    IndexKind = iota // a row of the cell's column
	ColumnIndex                  // a column of its row
	BoxIndex                     // a place, in reading order, of its region
)

// Describe implements [Described].
func (r Indexer) Describe(*Layout) Description {
	d := Description{
		Name: "row-indexer", Title: "Row indexer", Shape: InCage,
		Arguments:   Bind(&r, Arg("cells", &r.Cells)),
		Sentence:    "A digit marked R names the row in which its column has the number of its own row.",
		ISS:         "Indexing~R~cells",
		FPuzzles:    FPuzzles{Key: "rowindexer", Script: "Row Indexer", Color: "#7CC77C"},
		SudokuMaker: 600,
	}
	switch r.Of {
	case ColumnIndex:
		d.Name, d.Title, d.ISS, d.SudokuMaker = "column-indexer", "Column indexer", "Indexing~C~cells", 601
		d.FPuzzles = FPuzzles{Key: "columnindexer", Script: "Column Indexer", Color: "#C77C7C"}
		d.Sentence = "A digit marked C names the column in which its row has the number of its own column."
	case BoxIndex:
		d.Name, d.Title, d.ISS, d.SudokuMaker = "box-indexer", "Box indexer", "", 0
		d.FPuzzles = FPuzzles{Key: "boxindexer", Script: "Box Indexer", Color: "#7C7CC7"}
		d.Sentence = "A digit marked B names the place, in reading order, at which its box has the number of its own place."
	}
	d.Look = []Mark{{Form: Note, Cells: r.Cells, Text: d.Title[:1]}}
	return d
}

// String implements [Rule].
func (r Indexer) String() string { return located("indexer", r.Cells) }

// house returns the cells among which a cell's digit points, or nil.
func (r Indexer) house(l *Layout, cell Cell, regions [][]Cell) []Cell {
	switch {
	case !l.InGrid(cell):
	case r.Of == RowIndex:
		return View{Vertical: true, Index: cell.Column}.Cells(l)
	case r.Of == ColumnIndex:
		return View{Index: cell.Row}.Cells(l)
	case r.Of == BoxIndex && regions != nil:
		return regions[slices.IndexFunc(regions, func(region []Cell) bool { return l.Region(region[0]) == l.Region(cell) })]
	}
	return nil
}

// Holds implements [Rule].
func (r Indexer) Holds(p *Puzzle, g Grid) bool {
	regions := p.regions()
	return !slices.ContainsFunc(r.Cells, func(cell Cell) bool {
		house := r.house(&p.Layout, cell, regions)
		return !pointsAt(p, g, cell, house, slices.Index(house, cell)+1)
	})
}

// Constrain implements [Rule].
func (r Indexer) Constrain(m *Model) error {
	if err := needLines(&m.Puzzle.Layout); err != nil {
		return err
	}
	if len(r.Cells) == 0 {
		return errors.New("it has no cells")
	}
	regions := m.Puzzle.regions()
	for _, cell := range slices.Compact(slices.SortedFunc(slices.Values(r.Cells), Cell.Compare)) {
		house := r.house(&m.Puzzle.Layout, cell, regions)
		if house == nil {
			return errors.New(cell.String() + " lies in no house of that kind")
		}
		m.pointAt(cell, house, slices.Index(house, cell)+1)
	}
	return nil
}

// pointsAt reports whether the pointer's value is the place, from 1, at which a house has a value.
func pointsAt(p *Puzzle, g Grid, pointer Cell, house []Cell, value int) bool {
	place := p.Value(g, pointer)
	return 1 <= place && place <= len(house) && p.Value(g, house[place-1]) == value
}

// pointAt states [pointsAt]. No digit repeats in a house, so it works both ways.
func (m *Model) pointAt(pointer Cell, house []Cell, value int) {
	m.Restrict(pointer, m.Puzzle.Digits.Where(func(place int) bool { return 1 <= place && place <= len(house) }))
	if m.isChecked() {
		return
	}
	for i, cell := range house {
		m.relate(pointer, cell, m.pointing(i+1, value))
	}
}

// pointing is the relation in which one variable has the place just when another has the value.
func (m *Model) pointing(place, value int) *search.Relation {
	digits := m.Puzzle.Digits
	a, b := digits.Digit(place), digits.Digit(value)
	if m.pointings == nil {
		m.pointings = make([]*search.Relation, (digits.Len()+1)*(digits.Len()+1))
	}
	relation := &m.pointings[int(a)*(digits.Len()+1)+int(b)]
	if *relation == nil {
		*relation = search.JustWhen(digits.Len(), search.Set(DigitsOf(a)), search.Set(DigitsOf(b)))
	}
	return *relation
}
