package notation

import (
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file places a described rule on the board, as each shape asks.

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

// square returns the 2x2 square with that top left cell, in reading order.
func square(corner variant.Cell) []variant.Cell {
	return block(corner, variant.Cell{Row: corner.Row + 1, Column: corner.Column + 1})
}

// placeBeside puts a clue in a cell of the margin, and reports whether that is beside a row or column.
func placeBeside(d variant.Description, l *variant.Layout, margin variant.Cell) bool {
	besideRow, besideColumn := margin.Column == -1 || margin.Column == l.Width, margin.Row == -1 || margin.Row == l.Height
	set(d, "vertical", besideColumn)
	set(d, "backwards", margin.Column == l.Width || margin.Row == l.Height)
	if set(d, "index", variant.Ordinal(margin.Row)); besideColumn {
		set(d, "index", variant.Ordinal(margin.Column))
	}
	return besideRow != besideColumn
}

// placeSlant puts a clue in a cell of the margin, from which it points along a diagonal.
func placeSlant(d variant.Description, margin variant.Cell, up, left bool) {
	set(d, "up", up)
	set(d, "left", left)
	set(d, "start", variant.Cell{Row: margin.Row + step(up), Column: margin.Column + step(left)})
}

// marginOf returns the cell outside the grid in which a clue stands.
func marginOf(d variant.Description, l *variant.Layout) variant.Cell {
	if d.Shape == variant.OnSlant {
		start := get[variant.Cell](d, "start")
		return variant.Cell{Row: start.Row - step(get[bool](d, "up")), Column: start.Column - step(get[bool](d, "left"))}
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

func step(backwards bool) int {
	if backwards {
		return -1
	}
	return 1
}

// place returns a copy of the rule on a clue's cells, with its text for a number, or nil if they do not suit it.
func place(blank variant.Described, l *variant.Layout, c clue) variant.Rule {
	d := blank.Describe(l)
	switch d.Shape {
	case variant.OnLine, variant.InCage:
		set(d, "cells", c.cells)
	case variant.InCell:
		set(d, "cell", c.cells[0])
	case variant.OnCorner:
		if c.text == "" || strings.Trim(Compact(c.text), decimal+",") != "" {
			return nil
		}
		var digits variant.Values
		for _, symbol := range c.text {
			if '0' <= symbol && symbol <= '9' {
				digits = append(digits, uint8(symbol-'0'))
			}
		}
		set(d, "corner", c.cells[0])
		set(d, "digits", digits)
		return d.Rule()
	case variant.Beside:
		if !placeBeside(d, l, c.cells[0]) {
			return nil
		}
	case variant.OnSlant:
		placeSlant(d, c.cells[0], c.cells[1].Row < c.cells[0].Row, c.cells[1].Column < c.cells[0].Column)
	}
	if c.text != "" && !setClue(d, label(c.text)) {
		return nil
	}
	return d.Rule()
}

// setClue gives a value to the rule's first argument that is a number or a text, and reports whether it suits.
func setClue(d variant.Description, value label) bool {
	for _, argument := range d.List {
		switch field := argument.Value.(type) {
		case *string:
			*field = string(value)
			return true
		case *int:
			number, err := value.number()
			*field = number
			return err == nil
		}
	}
	return false
}
