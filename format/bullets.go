package format

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads a grid as YAML writes nested lists: a cell on each line, and a second bullet at the start of a row.

var bulletedCell = notation.Lazily(`^((?:- +){0,2})-(?: +(\d\d?|null|~|["'][\d. ]{0,2}["']|\.))?$`)

// readBullet reads a line that is one cell or the start of a row, and reports whether it is.
func (l *lineReader) readBullet(raw []byte, line int) bool {
	var found []string
	if raw = bytes.TrimSpace(raw); len(raw) < smallestArea && bytes.HasPrefix(raw, []byte("-")) && l.prose.key == "" {
		found = bulletedCell().FindStringSubmatch(string(raw))
	}
	if found == nil {
		l.endBullets()
		return false
	}
	cell, startsGrid := found[2], strings.Count(found[1], "-") == 2
	if found[1] != "" || cell == "" {
		l.endBullets()
	}
	// Three bullets and a cell start a grid only if another cell follows. Alone they are a row of a 4x4.
	if startsGrid && cell == "" || l.bulleted.text != "" {
		l.block.end()
	}
	if cell != "" && len(l.bulleted.cells) <= variant.MaxSize*variant.MaxSize {
		l.bulleted = row{cells: append(l.bulleted.cells, cmp.Or(strings.Trim(bareCell(cell), "~"), ".")), line: cmp.Or(l.bulleted.line, line)}
		if startsGrid {
			l.bulleted.text = found[0]
		}
	}
	return true
}

func (l *lineReader) endBullets() {
	held := l.bulleted
	if l.bulleted = (row{}); len(held.cells) >= variant.MinSize {
		next, _ := newRow(held.cells, held.line)
		l.addRow(next, 0)
	} else if held.text != "" {
		l.readCells(held.text, held.line, false)
	}
}
