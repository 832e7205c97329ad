package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file decides what the items of a list are: lines, cells, coordinates, or a puzzle with its solution.

// readList reads the items that are left when a list closes.
func (b *bracketReader) readList(l *list) {
	isShort := func(item field) bool { return len(item.text) < variant.MinSize || isPlaceholder(item.text) }
	isOther := func(item field) bool { return len(item.text) > 2 || !allDigits(item.text) }
	if strings.Count(l.pairs, "(") > 1 {
		b.r.lines.block.end()
		b.r.parts.addClues(notation.Clues(l.pairs, l.line)...)
	}
	given, isGiven := cellIn(l.items, l.line)
	switch n, clues := len(l.items), b.r.parts.clues; {
	case l.wrapper || n == 0:
	case isGiven:
		b.r.parts.addClues(given)
	case n <= 3 && !l.keyed && !l.outer && l.long == 0 && len(clues) > 0 && clues[0].IsGiven() && (n < 3 || slices.ContainsFunc(l.items, isOther)):
		b.r.parts.addClues(notation.Unknown(l.items[0].text+",...", l.line))
	case (l.outer || l.objects) && l == b.collection():
		b.settle(l)
	case !l.streaming && b.readTuple(l):
	case l.long > 0 || l.streaming || !slices.ContainsFunc(l.items, isShort):
		b.readItems(l.items)
		l.outer = true
	case (n == 2 || n == 3 && !b.r.lines.block.awaitsRow()) && !l.keyed && !slices.ContainsFunc(l.items, isOther):
		b.addTuple(l)
	case !l.keyed || n == classicArea:
		b.addCells(l)
	}
}

// addTuple reads two numbers as a cell, and three as a given.
func (b *bracketReader) addTuple(l *list) {
	text := "(" + l.items[0].text + "," + l.items[1].text
	if len(l.items) == 3 {
		if clues := notation.Clues(text+","+l.items[2].text+")", l.line); clues != nil {
			b.r.lines.block.end()
			b.r.parts.addClues(clues...)
		}
	} else if parent := len(b.lists) - 2; parent >= 0 && len(b.lists[parent].pairs) < 1<<10 {
		b.lists[parent].pairs += text + ")"
	}
}

// readTuple reads a list that is one puzzle with its solution or id, and reports whether it is.
func (b *bracketReader) readTuple(l *list) bool {
	outer := b.collection()
	amongPairs := outer != nil && outer != l && outer.solved && len(l.items) <= 3
	if l.long == 0 && !amongPairs ||
		l == outer && slices.ContainsFunc(l.items, func(item field) bool { return item.name == "" && isPlaceholder(item.text) }) {
		return false
	}
	set := readFields(l.items, l.line, b.r.scope())
	if amongPairs && len(set.open) == 0 {
		b.miss(l.line)
		return true
	}
	if len(set.open) != 1 || len(set.full) > 1 || set.many {
		return false
	}
	record, _ := set.record()
	if amongPairs && record.Solution == nil && !isMissing(l.items[len(l.items)-1].text) {
		record = set.withClaim(record)
	}
	if b.emit(record); outer != nil && record.Solution != nil {
		outer.solved = true
	}
	return true
}

func (b *bracketReader) addCells(l *list) {
	cells := make([]string, len(l.items))
	for i, item := range l.items {
		cells[i] = cmp.Or(bareCell(plainSymbols(item.text)), ".")
	}
	if next, shape := newRow(cells, l.line); shape == rowLine {
		if outer := b.collection(); len(cells) > variant.MaxSize {
			if outer != nil && outer != l {
				outer.objects = true
				b.settle(outer)
			}
			b.begin()
		}
		b.r.lines.addRow(next, 0)
	}
}

func (b *bracketReader) readItems(items []field) {
	for _, item := range items {
		b.readItem(item)
	}
}

// readItem reads a string as the line or the lines that it holds.
func (b *bracketReader) readItem(item field) {
	lines := &b.r.lines
	if notation.StartsISS(item.text) {
		item.text = notation.Compact(item.text)
	}
	if len(puzzleWords(item.text)) > 0 {
		b.begin()
	}
	read := false
	for text := range strings.Lines(item.text) {
		if lines.readCells(strings.TrimRight(text, "\r\n"), item.line, true) {
			read = true
		} else {
			lines.block.end()
		}
	}
	// Among puzzles, a few cells are what is left of one.
	if rows := lines.block.rows; read && len(rows) == 1 && len(rows[0].cells) < 16 && len(b.lists) > 0 && b.innermost().holdsLines {
		lines.block.rows, read = nil, false
	}
	if !read && item.name == "" && b.inCollection() {
		b.miss(item.line)
	}
}
