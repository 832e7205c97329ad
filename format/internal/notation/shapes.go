package notation

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file places a described rule on the board, as each shape asks.

// A clue is one rule as it is drawn: where it lies, and what is written on it.
type clue struct {
	// A clue beside the grid has its cell of the margin, and one on a slant the diagonal's first after that.
	cells []variant.Cell
	head  []variant.Cell // of a line that starts from a ring or a pill
	text  string
	parts []int // its drawings, if it was seen in a picture
}

// set gives an argument a value, if the rule has one of that name and type.
func set[T any](d variant.Description, name string, value T) {
	if field, ok := d.Field(name).(*T); ok {
		*field = value
	}
}

// get returns the value of an argument, or zero if the rule has none of that name and type.
func get[T any](d variant.Description, name string) (value T) {
	if field, ok := d.Field(name).(*T); ok {
		return *field
	}
	return value
}

// cellLists returns the arguments that are lists of cells.
func cellLists(d variant.Description) (lists []*[]variant.Cell) {
	for _, argument := range d.List {
		if list, ok := argument.Value.(*[]variant.Cell); ok {
			lists = append(lists, list)
		}
	}
	return lists
}

func valuesOf(numbers []int) variant.Values {
	values := make(variant.Values, len(numbers))
	for i, number := range numbers {
		values[i] = uint8(number)
	}
	return values
}

// marginOf returns the cell outside the grid in which a clue stands.
func marginOf(d variant.Description, l *variant.Layout) variant.Cell {
	if d.Shape == variant.OnSlant {
		return diagonallyFrom(get[variant.Cell](d, "start"), !get[bool](d, "up"), !get[bool](d, "left"))
	}
	index, end := int(get[variant.Ordinal](d, "index")), variant.Cell{Row: -1, Column: -1}
	if get[bool](d, "backwards") {
		end = variant.Cell{Row: l.Height, Column: l.Width}
	}
	if get[bool](d, "vertical") {
		return variant.Cell{Row: end.Row, Column: index}
	}
	return variant.Cell{Row: index, Column: end.Column}
}

// slantOf returns the cells of a diagonal clue.
func slantOf(d variant.Description, l *variant.Layout) []variant.Cell {
	return variant.LittleKiller{Start: get[variant.Cell](d, "start"), Up: get[bool](d, "up"), Left: get[bool](d, "left")}.Cells(l)
}

func diagonallyFrom(cell variant.Cell, up, left bool) variant.Cell {
	return variant.Cell{Row: cell.Row + step(up), Column: cell.Column + step(left)}
}

func step(backwards bool) int {
	if backwards {
		return -1
	}
	return 1
}

// put gives a rule a clue's cells, and reports whether they suit its shape.
func put(d variant.Description, l *variant.Layout, c clue) bool {
	switch shape, cells := d.Shape, c.cells; {
	case shape == variant.OnLine && d.Field("cells") == nil:
		lists := cellLists(d)
		*lists[0], *lists[1] = inReadingOrder(c.head), cells // a pill is read from the left or the top
	case shape == variant.OnLine || shape == variant.InCage:
		set(d, "cells", cells)
	case shape == variant.InCell && len(cells) == 1:
		set(d, "cell", cells[0])
	case shape == variant.OnEdge && len(cells) == 2:
		set(d, "a", cells[0])
		set(d, "b", cells[1])
	case shape == variant.OnCorner && len(cells) == 4:
		cells = inReadingOrder(cells)
		set(d, "corner", cells[0])
		return slices.Equal(cells, square(cells[0]))
	case shape == variant.Beside && len(cells) == 1:
		margin := cells[0]
		besideRow, besideColumn := margin.Column == -1 || margin.Column == l.Width, margin.Row == -1 || margin.Row == l.Height
		set(d, "vertical", besideColumn)
		set(d, "backwards", margin.Column == l.Width || margin.Row == l.Height)
		if set(d, "index", variant.Ordinal(margin.Row)); besideColumn {
			set(d, "index", variant.Ordinal(margin.Column))
		}
		return besideRow != besideColumn
	case shape == variant.OnSlant && len(cells) == 2:
		set(d, "start", cells[1])
		set(d, "up", cells[1].Row < cells[0].Row)
		set(d, "left", cells[1].Column < cells[0].Column)
	default:
		return false
	}
	return true
}

// place returns a copy of the rule on a clue's cells and with its text, or nil if they do not suit it.
func place(blank variant.Described, l *variant.Layout, c clue) variant.Rule {
	d := blank.Describe(l)
	if !put(d, l, c) || c.text != "" && !setClue(d, c.text) {
		return nil
	}
	return d.Rule()
}

// setClue gives a text to the rule's first argument that can be written on it, and reports whether it suits.
func setClue(d variant.Description, text string) bool {
	for _, argument := range d.List {
		switch field := argument.Value.(type) {
		case *string:
			*field = text
			return true
		case *int:
			number, err := label(text).number()
			*field = number
			return err == nil
		case *variant.Values:
			for _, symbol := range []byte(text) {
				if isDigit(symbol) {
					*field = append(*field, symbol-'0')
				}
			}
			return strings.Trim(Compact(text), decimal+",") == ""
		}
	}
	return false
}
