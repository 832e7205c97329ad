package render

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

// Text returns the drawing as lines for a terminal. It shows the regions but no
// other rule. In colour, givens are bold and entries blue; without, an entry is
// followed by an apostrophe. Highlights have their signs either way.
func (d *Drawing) Text(color bool) string {
	t := d.withFoundRegions().table(&pen{color: color, alphabet: d.alphabet()})
	text := make([]byte, 0, 16*len(t.cells))
	if t.Coordinates {
		text = t.appendLine(text, span{}, func(int) string { return " " },
			func(text []byte, column int) []byte {
				return t.columnLabels[column].appendCentred(text, t.widths[column])
			})
	}
	for row, ruled := range t.ruledRows {
		if ruled {
			text = t.appendWalls(text, row)
		}
		if row < len(t.rowLabels) {
			text = t.appendCells(text, row)
		}
	}
	return string(text)
}

// Legend returns a line that explains the signs in [Drawing.Text], or "" if
// nothing is highlighted.
func (d *Drawing) Legend(color bool) string {
	var entries []string
	for _, h := range d.Highlights {
		p := pen{color: color}
		p.signed("n", h.Role)
		if entry := string(p.text) + " " + cmp.Or(d.Meanings[h.Role], lookOf(h.Role).meaning); !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	if entries == nil {
		return ""
	}
	return strings.Join(entries, "   ") + "\n"
}

// A table is a drawing laid out as text. Only a gap between rows or columns that
// has a wall somewhere along it takes up room.
type table struct {
	*Drawing
	floorPlan
	cells                   []span
	widths                  []int
	ruledRows, ruledColumns []bool
	rowLabels, columnLabels []span
}

func (d *Drawing) table(p *pen) *table {
	rows, columns := d.Puzzle.Rows(), d.Puzzle.Columns()
	t := &table{
		Drawing: d, cells: make([]span, rows*columns), floorPlan: d.floorPlan(),
		widths:    slices.Repeat([]int{2 + utf8.RuneCountInString(p.alphabet.symbol(uint8(d.Puzzle.Digits.Len())))}, columns),
		ruledRows: make([]bool, rows+1), ruledColumns: make([]bool, columns+1),
	}
	contents := d.contents()
	p.text = make([]byte, 0, 4*len(contents))
	for i, cell := range d.Puzzle.Cells() {
		p.cell(&contents[i])
		t.cells[i] = p.lift()
		t.widths[cell.Column] = max(t.widths[cell.Column], t.cells[i].width)
	}
	for row := range rows + 1 {
		for column := range columns + 1 {
			t.ruledRows[row] = t.ruledRows[row] || t.wallAbove(row, column)
			t.ruledColumns[column] = t.ruledColumns[column] || t.wallLeft(row, column)
		}
	}
	t.rowLabels = d.labels(p, rows, func(cell variant.Cell) int { return cell.Row })
	t.columnLabels = d.labels(p, columns, func(cell variant.Cell) int { return cell.Column })
	return t
}

// labels numbers the rows or columns, and signs those that are highlighted houses.
func (d *Drawing) labels(p *pen, n int, line func(variant.Cell) int) []span {
	labels := make([]span, n)
	for i := 0; i < n && d.Coordinates; i++ {
		p.write(strconv.Itoa(i+1), ansiFaint)
		labels[i] = p.lift()
		for _, house := range d.Houses {
			if len(house.House.Cells) > 0 && !slices.ContainsFunc(house.House.Cells, func(cell variant.Cell) bool { return line(cell) != i }) {
				p.signed(strconv.Itoa(i+1), house.Role)
				labels[i] = p.lift()
			}
		}
	}
	return labels
}

// appendLine joins a label and what stands before and in each column.
func (t *table) appendLine(text []byte, label span, before func(column int) string, appendIn func(text []byte, column int) []byte) []byte {
	if t.Coordinates {
		text = label.appendCentred(text, 2+len(strconv.Itoa(len(t.rowLabels))))
	}
	for column, ruled := range t.ruledColumns {
		if ruled {
			text = append(text, before(column)...)
		}
		if column < len(t.widths) {
			text = appendIn(text, column)
		}
	}
	return append(text[:len(bytes.TrimRight(text, " "))], '\n')
}

func (t *table) appendCells(text []byte, row int) []byte {
	return t.appendLine(text, t.rowLabels[row],
		func(column int) string {
			return junction(t.wallLeft(row, column), t.wallLeft(row, column), false, false)
		},
		func(text []byte, column int) []byte {
			return t.cells[row*len(t.widths)+column].appendCentred(text, t.widths[column])
		})
}

func (t *table) appendWalls(text []byte, row int) []byte {
	return t.appendLine(text, span{},
		func(column int) string {
			return junction(t.wallLeft(row-1, column), t.wallLeft(row, column), t.wallAbove(row, column-1), t.wallAbove(row, column))
		},
		func(text []byte, column int) []byte {
			return appendRun(text, junction(false, false, t.wallAbove(row, column), t.wallAbove(row, column)), t.widths[column])
		})
}

// junction returns the character with arms in those directions.
func junction(up, down, left, right bool) string {
	index := 0
	for bit, arm := range [...]bool{up, down, left, right} {
		if arm {
			index |= 1 << bit
		}
	}
	return junctions[index]
}

var junctions = [...]string{" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"}
