// Package render draws a puzzle of any size, with a player's entries and pencil
// marks and the highlights of a step or a diagnosis.
//
// Describe the picture once, as a [Drawing]. [Drawing.Text] turns it into text
// for a terminal and [Drawing.SVG] into an image. [Drawing.Figure] gives the
// image as plain shapes, from which package pdf makes books and package raster pixels.
package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Drawing is a puzzle and what to show on it. Only the puzzle is required,
// and [variant.Puzzle.Validate] must accept it.
type Drawing struct {
	Puzzle *variant.Puzzle
	// Entries are drawn in the cells that have no given, so a solution will do.
	Entries variant.Grid
	// Marks are pencil marks for the empty cells, indexed as Entries is.
	Marks []variant.Digits
	// Highlights pick out cells and candidates. Of two on the same, the later wins.
	// A candidate is drawn even if it is not among the pencil marks.
	Highlights []logic.Mark
	Houses     []logic.Region
	// Links appear in images only.
	Links []logic.Link
	// Symbols holds a character for each digit. If it has too few, digits are
	// written as [variant.Layout.Alphabet] has them.
	Symbols string
	// Meanings rewords the legend's entries for some roles.
	Meanings map[Role]string
	// Title stands above an image.
	Title string
	// Coordinates numbers the rows and columns.
	Coordinates bool
	// Instructions states the rules under an image, unless they are the classic
	// ones. Some, such as anti-knight, have no other mark.
	Instructions bool
	// AllCells keeps the cells that number the regions of a chaos construction,
	// for a player to fill. Otherwise they appear only if something is drawn in them.
	AllCells bool
	// Black has an image use only black and greys, and its rules name no colour.
	Black bool
	// SmallestText enlarges the smaller digits and clues of an image to this
	// size, as far as each has room. A cell's side is [CellSize].
	SmallestText float64

	found    []uint8 // the region of each of the grid's cells, if the solver had to find them
	unwalled bool    // for a sample, whose edge is not a grid's
}

// A Role says why something is highlighted. It picks a colour, and also a sign
// or a shape for those who cannot see the colour.
type Role = logic.Role

// The roles that a drawing is most often given. Those of a chain are in package logic.
const (
	Base  = logic.RoleBase // or whatever the text is about
	Cover = logic.RoleCover
	Pivot = logic.RolePivot
	Extra = logic.RoleExtra

	Place  Role = "place"  // a digit to write in
	Remove Role = "remove" // a candidate to strike out
	Wrong  Role = "wrong"  // a clash or a mistake
)

// Of returns the drawing of a position.
func Of(position variant.Position) *Drawing {
	return &Drawing{Puzzle: position.Puzzle, Entries: position.Entries, Marks: position.Marks}
}

// Classic returns the drawing of a classic game's givens, entries and, if it
// has any, pencil marks.
func Classic(position nonet.Position) *Drawing { return Of(variant.FromPosition(position)) }

// Highlight picks out a candidate in each of the cells or, if the digit is 0,
// the cells themselves.
func (d *Drawing) Highlight(role Role, digit uint8, cells ...variant.Cell) {
	for _, cell := range cells {
		d.Highlights = append(d.Highlights, logic.Mark{Cell: cell, Digit: digit, Role: role})
	}
}

// A content is everything that is drawn in one cell.
type content struct {
	digit     uint8
	given     bool
	role      Role
	marks     variant.Digits
	markRoles map[uint8]Role
}

// contents gathers what each place on the board shows. A puzzle's own limits on
// a cell's candidates stand in for pencil marks, and a lone one for a given.
func (d *Drawing) contents() []content {
	p := d.Puzzle
	all := p.Digits.All()
	contents := make([]content, p.Area())
	for i, cell := range p.Cells() {
		c := &contents[i]
		if c.digit = p.Given(cell); c.digit == 0 && d.Marks == nil && p.Allowed(cell).Len() == 1 {
			c.digit = p.Allowed(cell).Min()
		}
		c.given = c.digit != 0
		if !c.given && i < len(d.Entries) {
			c.digit = d.Entries[i]
		}
		if i < len(d.Marks) {
			c.marks = d.Marks[i] & all
		} else if p.Allowed(cell) != all {
			c.marks = p.Allowed(cell)
		}
	}
	for _, h := range d.Highlights {
		if p.Contains(h.Cell) && int(h.Digit) <= p.Digits.Len() {
			contents[p.Index(h.Cell)].highlight(h.Digit, h.Role)
		}
	}
	return contents
}

func (c *content) highlight(digit uint8, role Role) {
	if digit == 0 || c.digit != 0 {
		c.role = role
		return
	}
	if c.markRoles == nil {
		c.markRoles = map[uint8]Role{}
	}
	c.marks |= variant.DigitsOf(digit)
	c.markRoles[digit] = role
}

// An alphabet says how digits are written.
type alphabet struct {
	digits variant.Range
	// symbols is nil if they are written as numbers.
	symbols []string
}

func (d *Drawing) alphabet() alphabet {
	a := alphabet{digits: d.Puzzle.Digits}
	for _, symbols := range []string{d.Puzzle.Alphabet(), d.Symbols} {
		if split := strings.Split(symbols, ""); len(split) >= a.digits.Len() {
			a.symbols = split[:a.digits.Len()]
		}
	}
	return a
}

func (a alphabet) symbol(digit uint8) string {
	if int(digit-1) < len(a.symbols) {
		return a.symbols[digit-1]
	}
	return strconv.Itoa(a.digits.Value(digit))
}

// outside is the region of a gap and of everything off the board.
const outside = -2

// A floorPlan holds what walls divide: there is one between any two neighbours whose regions differ.
type floorPlan struct {
	regions []int // of the board and a margin around it
	stride  int
}

func (d *Drawing) floorPlan() floorPlan {
	stride := d.Puzzle.Columns() + 2
	plan := floorPlan{slices.Repeat([]int{outside}, (d.Puzzle.Rows()+2)*stride), stride}
	for _, cell := range d.Puzzle.Cells() {
		if d.found != nil && d.Puzzle.InGrid(cell) {
			*plan.at(cell.Row, cell.Column) = int(d.found[cell.Row*d.Puzzle.Width+cell.Column])
		} else {
			*plan.at(cell.Row, cell.Column) = d.Puzzle.Region(cell)
		}
	}
	return plan
}

func (p floorPlan) at(row, column int) *int { return &p.regions[(row+1)*p.stride+column+1] }

func (p floorPlan) wallAbove(row, column int) bool { return *p.at(row-1, column) != *p.at(row, column) }

func (p floorPlan) wallLeft(row, column int) bool { return *p.at(row, column-1) != *p.at(row, column) }
