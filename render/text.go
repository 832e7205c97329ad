package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

const (
	ansiGiven = "1"
	ansiEntry = "94"
	ansiFaint = "2"
)

// A span is text that may hold escapes, and its width on the screen.
type span struct {
	text  string
	width int
}

func (s span) plus(more span) span { return span{s.text + more.text, s.width + more.width} }

func (s span) centred(width int) string {
	spare := max(width-s.width, 0)
	return strings.Repeat(" ", (spare+1)/2) + s.text + strings.Repeat(" ", spare/2)
}

// A pen writes spans, in colour or not.
type pen struct {
	color    bool
	alphabet alphabet
}

func (p pen) write(text, ansi string) span {
	width := utf8.RuneCountInString(text)
	if p.color && ansi != "" && text != "" {
		text = "\x1b[" + ansi + "m" + text + "\x1b[0m"
	}
	return span{text, width}
}

func (p pen) signed(text string, role Role) span {
	if role == "" {
		return p.write(text, "")
	}
	l := lookOf(role)
	return p.write(l.open+text+l.close, l.ansi)
}

// cell returns a cell's text with one column on each side, for a sign or a space.
func (p pen) cell(c content) span {
	var inner span
	after := " "
	switch {
	case c.given:
		inner = p.write(p.alphabet.symbol(c.digit), ansiGiven)
	case c.digit != 0:
		inner = p.write(p.alphabet.symbol(c.digit), ansiEntry)
		if !p.color {
			after = "'"
		}
	case c.marks != 0:
		inner = p.marks(c)
	default:
		inner = p.write(".", ansiFaint)
	}
	if c.role == "" {
		return span{" " + inner.text + after, inner.width + 2}
	}
	l := lookOf(c.role)
	if c.marks == 0 && c.digit == 0 {
		inner = p.write(".", l.ansi)
	} else if c.digit != 0 {
		inner = p.write(p.alphabet.symbol(c.digit), l.ansi)
	}
	return p.write(l.open, l.ansi).plus(inner).plus(p.write((l.close + " ")[:1], l.ansi))
}

// marks writes candidates as forums do, with those to remove last: "1[25]-79".
func (p pen) marks(c content) (text span) {
	digits := slices.Collect(c.marks.All())
	removed := func(digit uint8) bool { return c.markRoles[digit] == Remove }
	digits = slices.Concat(
		slices.DeleteFunc(slices.Clone(digits), removed),
		slices.DeleteFunc(digits, func(digit uint8) bool { return !removed(digit) }))
	run := ""
	for i, digit := range digits {
		if run += p.alphabet.symbol(digit); p.alphabet.symbols == nil && i+1 < len(digits) {
			run += ","
		}
		if i+1 == len(digits) || c.markRoles[digits[i+1]] != c.markRoles[digit] {
			text, run = text.plus(p.signed(run, c.markRoles[digit])), ""
		}
	}
	return text
}

// Text returns the drawing as lines for a terminal. It shows the regions but no
// other rule. In colour, givens are bold and entries blue; without, an entry is
// followed by an apostrophe. Highlights have their signs either way.
func (d *Drawing) Text(color bool) string {
	t := d.withFoundRegions().table(pen{color, d.alphabet()})
	var lines []string
	if d.Coordinates {
		lines = append(lines, t.line(span{}, func(int) string { return " " },
			func(column int) string { return t.columnLabels[column].centred(t.widths[column]) }))
	}
	for row := range len(t.rowLabels) + 1 {
		if t.ruledRows[row] {
			lines = append(lines, t.wallLine(row))
		}
		if row < len(t.rowLabels) {
			lines = append(lines, t.cellLine(row))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Legend returns a line that explains the signs in [Drawing.Text], or "" if
// nothing is highlighted.
func (d *Drawing) Legend(color bool) string {
	var entries []string
	for _, h := range d.Highlights {
		meaning := cmp.Or(d.Meanings[h.Role], lookOf(h.Role).meaning)
		if entry := (pen{color: color}).signed("n", h.Role).text + " " + meaning; !slices.Contains(entries, entry) {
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

func (d *Drawing) table(p pen) *table {
	rows, columns := d.Puzzle.Rows(), d.Puzzle.Columns()
	t := &table{
		Drawing: d, cells: make([]span, rows*columns), floorPlan: d.floorPlan(),
		widths:    slices.Repeat([]int{2 + utf8.RuneCountInString(p.alphabet.symbol(uint8(d.Puzzle.Digits.Len())))}, columns),
		ruledRows: make([]bool, rows+1), ruledColumns: make([]bool, columns+1),
	}
	contents := d.contents()
	for i, cell := range d.Puzzle.Cells() {
		t.cells[i] = p.cell(contents[i])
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
func (d *Drawing) labels(p pen, n int, line func(variant.Cell) int) []span {
	labels := make([]span, n)
	for i := range labels {
		labels[i] = p.write(strconv.Itoa(i+1), ansiFaint)
		for _, house := range d.Houses {
			if len(house.House.Cells) > 0 && !slices.ContainsFunc(house.House.Cells, func(cell variant.Cell) bool { return line(cell) != i }) {
				labels[i] = p.signed(strconv.Itoa(i+1), house.Role)
			}
		}
	}
	return labels
}

// line joins a label and what stands before and in each column.
func (t *table) line(label span, before, in func(column int) string) string {
	var line strings.Builder
	if t.Coordinates {
		line.WriteString(label.centred(2 + len(strconv.Itoa(len(t.rowLabels)))))
	}
	for column, ruled := range t.ruledColumns {
		if ruled {
			line.WriteString(before(column))
		}
		if column < len(t.widths) {
			line.WriteString(in(column))
		}
	}
	return strings.TrimRight(line.String(), " ")
}

func (t *table) cellLine(row int) string {
	return t.line(t.rowLabels[row],
		func(column int) string {
			return junction(t.wallLeft(row, column), t.wallLeft(row, column), false, false)
		},
		func(column int) string { return t.cells[row*len(t.widths)+column].centred(t.widths[column]) })
}

func (t *table) wallLine(row int) string {
	return t.line(span{},
		func(column int) string {
			return junction(t.wallLeft(row-1, column), t.wallLeft(row, column), t.wallAbove(row, column-1), t.wallAbove(row, column))
		},
		func(column int) string {
			return strings.Repeat(junction(false, false, t.wallAbove(row, column), t.wallAbove(row, column)), t.widths[column])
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
	return [...]string{" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"}[index]
}
