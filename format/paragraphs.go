package format

import (
	"bytes"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/internal/base/line"
)

// This file is the quick way through grids in rows. Once the general reader has read
// a row or a paragraph as its cells, the next needs no second opinion if it differs only in those.

// readRowLikeAbove reads a row that is framed as the last one in hand, and reports whether it could.
func (l *lineReader) readRowLikeAbove(raw []byte, line int) bool {
	const fewest = 6 // cells that cannot be a clue instead
	b := &l.block
	if len(b.rows) == 0 || l.table.header != nil {
		return false
	}
	above := &b.rows[len(b.rows)-1]
	if len(above.cells) < fewest || len(above.cells) > classicSide || len(raw) != len(above.text) && !above.inSheet {
		return false
	}
	text := string(raw)
	cells := above.cellsInFrame(text)
	if cells == nil && above.inSheet {
		cells = above.cellsInFields(text)
	}
	if len(cells) != len(above.cells) || mixesBlanks(text) || !strings.ContainsFunc(text, func(r rune) bool { return '1' <= r && r <= '9' }) {
		return false
	}
	next := row{cells: cells, line: line, text: text, inSheet: above.inSheet}
	if above.word != "" {
		next.word = strings.Trim(text, " |,")
	}
	l.count.note(strings.TrimSpace(text), line, false)
	b.above = text
	b.add(next)
	return true
}

// cellsInFrame returns the cells of a text that differs from the row's only in those, or nil.
func (r *row) cellsInFrame(text string) []string {
	if len(text) != len(r.text) || slices.ContainsFunc(r.cells, func(cell string) bool { return len(cell) != 1 }) {
		return nil
	}
	isCell := func(b byte) bool { return isDigit(b) || b == '.' }
	cells := make([]string, 0, len(r.cells))
	for i := range len(text) {
		if symbol := text[i]; isCell(symbol) && isCell(r.text[i]) {
			cells = append(cells, text[i:i+1])
		} else if symbol != r.text[i] || symbol != ' ' && symbol != '|' && symbol != ',' {
			return nil
		}
	}
	return cells
}

// cellsInFields returns the cells of a text whose fields are parted as the row's and hold a digit or nothing, or nil.
func (r *row) cellsInFields(text string) []string {
	separator := strings.TrimLeft(r.text, "0123456789")
	if separator == "" || separator[0] != ',' && separator[0] != ';' && separator[0] != '\t' {
		return nil
	}
	cells, n := make([]string, len(r.cells)), 0
	for i := range len(text) {
		switch {
		case text[i] == separator[0] && n+1 < len(cells):
			n++
		case isDigit(text[i]) && cells[n] == "":
			cells[n] = text[i : i+1]
		default:
			return nil
		}
	}
	return cells[:n+1]
}

// A paragraph is 81 cells in a frame, with the blank lines below them.
type paragraph struct {
	// frame is the text, with a dot for each cell.
	frame [400]byte
	size  int
	grid  nonet.Grid
	// line is where it starts, and next where the text after it does, or 0 if it is no such paragraph.
	line, next int
}

// readParagraph reads a grid that is framed as the one just above, and reports whether it could.
func (r *Reader) readParagraph() bool {
	l, j, line := &r.lines, &r.parts, r.in.Line()
	if !j.inRows || !j.apart || len(l.block.rows) > 0 || line == l.paragraph.line || line < l.paragraph.next {
		return false
	}
	above, this := l.paragraph, &l.paragraph
	this.scan(r.in.Bytes(), line)
	vouched := above.next == line && j.grid.Kind == Classic && j.grid.Line >= above.line && j.grid.Grid == above.grid && j.weight() == 0
	if !vouched || this.next == 0 || this.frame != above.frame || l.table.header != nil || l.table.above != nil || l.block.slipped {
		return false
	}
	top := bytes.Count(this.frame[:bytes.IndexByte(this.frame[:], '.')], []byte{'\n'})
	j.addGrid(Record{Line: line + top, Grid: this.grid}, true)
	j.blank()
	r.in.SkipLines(this.size, this.next-line)
	return true
}

// scan takes the paragraph that starts a text, unless its cells could be a map or start with a ruler.
func (p *paragraph) scan(text []byte, first int) {
	*p = paragraph{line: first}
	text = text[:min(len(text), len(p.frame))]
	end := bytes.Index(text, []byte("\n\n"))
	if end < 0 {
		end = bytes.Index(text, []byte("\n\r\n"))
	}
	rest := bytes.TrimLeft(text[max(end, 0):], "\r\n")
	if p.size = len(text) - len(rest); end < 0 || len(rest) == 0 {
		return
	}
	var room [len(p.frame)]byte
	n := 0
	for i, b := range text[:p.size] {
		if b-'.' <= '9'-'.' {
			room[n], n, b = b, n+1, '.'
		} else if b != ' ' && b != '-' && b != '|' && b != '\n' && b != '+' && b != ',' && b != '\r' {
			return
		}
		p.frame[i] = b
	}
	if decodePlain(&p.grid, room[:n]) && !strings.Contains("123456789", string(room[1:classicSide])) {
		p.next = first + source.CountLines(text[:p.size])
	}
}

// decodePlain decodes 81 cells that can only be a puzzle: some givens, and too many blanks of one kind for a map.
func decodePlain(grid *nonet.Grid, cells []byte) bool {
	dots, zeros := bytes.Count(cells, []byte{'.'}), bytes.Count(cells, []byte{'0'})
	return len(cells) == classicArea && min(dots, zeros) == 0 && dots+zeros >= 2*classicSide && dots+zeros < classicArea &&
		line.Decode((*[classicArea]byte)(grid), (*[classicArea]byte)(cells))
}
