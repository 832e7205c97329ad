package score

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// Find returns the last full grid of the puzzle's shape in a text or, if none is
// full, the last that is more than the puzzle over again. It returns nil if there
// is no such grid. A grid may be a line, rows, nested lists, or a table in plain
// text, Markdown, HTML or LaTeX.
//
// Nothing inside <think> or its like counts, nor anything before the last <answer> element.
//
// symbols has a character for each digit, or is empty for the usual ones. Above
// nine digits, the other usual alphabets are tried if those give no full grid.
func Find(puzzle *variant.Puzzle, text, symbols string) variant.Grid {
	text = finalPart(text)
	full, partial := findIn(puzzle, text, symbols)
	for _, alphabet := range alphabets {
		if n := puzzle.Digits.Len(); full == nil && n > 9 && n <= len(alphabet) && puzzle.Digits.Low == 1 {
			full, _ = findIn(puzzle, text, alphabet[:n])
		}
	}
	if full != nil {
		return full
	}
	return partial
}

var alphabets = []string{"123456789ABCDEFGHIJKLMNOP", "ABCDEFGHIJKLMNOPQRSTUVWXY", "0123456789ABCDEF"}

func findIn(puzzle *variant.Puzzle, text, symbols string) (full, partial variant.Grid) {
	b := newBoard(&puzzle.Layout, symbols)
	keep := func(digits []uint8) {
		switch grid := b.place(digits); {
		case len(grid)-bytes.Count(grid, []byte{0}) == b.cells && !b.isChecklist(digits):
			full = grid
		case !slices.Equal(grid, variant.Position{Puzzle: puzzle}.Grid()):
			partial = grid
		}
	}
	runs := b.split(text)
	for len(runs) > 0 {
		n := 1 + count(runs[1:], func(r run) bool { return !r.afterProse })
		b.gridsIn(runs[:n], keep)
		runs = runs[n:]
	}
	return full, partial
}

// isChecklist reports whether every row only counts up, as when an answer goes on to tick off each row's digits.
func (b *board) isChecklist(digits []uint8) bool {
	return b.rows > 1 && isHeading(digits[:b.columns]) && bytes.Equal(digits[b.columns:], digits[:len(digits)-b.columns])
}

// count returns how many items at the start pass the test.
func count[T any](items []T, test func(T) bool) (n int) {
	for n < len(items) && test(items[n]) {
		n++
	}
	return n
}

// finalPart leaves out what the writer has marked as not the answer.
func finalPart(text string) string {
	var said strings.Builder
	thinking, opened, closed := false, 0, -1 // where the last <answer>, and the last closed one, start
	for text != "" {
		before, rest, found := strings.Cut(text, "<")
		name, length := tagName(rest)
		if !found && said.Len() == 0 && !thinking {
			return text
		}
		if !thinking {
			said.WriteString(text[:min(len(text), len(before)+1+length)])
		}
		switch text = rest[length:]; {
		case slices.Contains(thoughts, name):
			thinking = true
		case strings.HasPrefix(name, "/") && slices.Contains(thoughts, name[1:]):
			if !thinking { // the prompt held the opening tag
				said.Reset()
				opened, closed = 0, -1
			}
			thinking = false
			said.WriteString("\n\n")
		case name == "answer" && !thinking:
			opened = said.Len()
		case name == "/answer" && !thinking:
			closed = opened
		}
	}
	if closed < 0 { // a stop sequence takes the closing tag away
		closed = opened
	}
	return said.String()[closed:]
}

// thoughts names the elements in which a model thinks aloud.
var thoughts = []string{"think", "thinking", "thought", "reasoning"}

// tagName returns the name, in lower case, and the remaining length of the tag whose "<" came before the text.
func tagName(text string) (name string, length int) {
	const longest = 200
	end := strings.IndexAny(text[:min(len(text), longest)], "<>")
	if end < 0 || text[end] == '<' {
		return "", 0
	}
	name, _, _ = strings.Cut(text[:end], " ")
	return strings.ToLower(name), end + 1
}

// gridsIn reports, in order, the grids among runs that no prose divides.
func (b *board) gridsIn(runs []run, found func(digits []uint8)) {
	var rows []row
	gap, tried := false, 0
	for i := 0; i < len(runs); i++ {
		gap = gap || runs[i].afterGap
		digits, ok := b.whole(runs[i].words)
		if !ok && i >= tried {
			tried = i + b.alike(runs[i:])
			if wrapped, n := b.wrapped(runs[i:], tried-i); n > 0 {
				digits, ok, i = wrapped, true, i+n-1
			}
		}
		if ok {
			b.gridsOf(rows, found)
			found(digits)
			rows = rows[:0]
		} else if row, ok := b.row(runs[i].words); ok {
			row.afterGap, gap = gap, false
			rows = append(rows, row)
		}
	}
	b.gridsOf(rows, found)
}

// whole reads words that are a grid by themselves.
func (b *board) whole(words []string) (digits []uint8, ok bool) {
	if lengthOf(words) < b.cells {
		return nil, false
	}
	digits = make([]uint8, 0, b.cells)
	if digits, ok = b.read(digits, words, b.cells); !ok && b.cells < b.rows*b.columns {
		return b.read(digits, words, b.rows*b.columns)
	}
	return digits, ok
}

// alike returns how many runs at the start could be even pieces of one grid, or
// the rows of a board with gaps.
func (b *board) alike(runs []run) int {
	first := runs[0].words
	length := lengthOf(first)
	return 1 + count(runs[1:], func(r run) bool {
		if r.afterGap && length >= b.cells {
			return false
		}
		length += lengthOf(r.words)
		if b.layout.Grids != nil && lengthOf(first) >= b.layout.Width {
			return lengthOf(r.words) >= b.layout.Width
		}
		return lengthOf(r.words) == lengthOf(first) || b.layout.Digits.High > 9 && len(r.words) == len(first)
	})
}

// wrapped reads a grid that is cut into so many pieces other than its rows, and
// perhaps a shorter one. It returns how many runs that took, or 0.
func (b *board) wrapped(runs []run, pieces int) (digits []uint8, n int) {
	width := lengthOf(runs[0].words)
	if b.layout.Grids == nil && (width == b.columns || pieces == b.rows) {
		return nil, 0
	}
	var words []string
	for _, r := range runs[:pieces] {
		words = append(words, r.words...)
	}
	if digits, ok := b.whole(words); ok {
		return digits, pieces
	}
	if pieces < len(runs) && lengthOf(runs[pieces].words) < width {
		if digits, ok := b.whole(append(words, runs[pieces].words...)); ok {
			return digits, pieces + 1
		}
	}
	return nil, 0
}

// A row is a run as wide as the board.
type row struct {
	digits   []uint8
	label    int // the number before it, or noLabel
	afterGap bool
}

const noLabel = -1

func (b *board) row(words []string) (row, bool) {
	if lengthOf(words) < b.columns {
		return row{}, false
	}
	room := make([]uint8, 0, b.columns)
	if label, err := strconv.Atoi(strings.TrimSuffix(words[0], ".")); err == nil && label <= b.rows && words[len(words)-1] != "." {
		if digits, ok := b.read(room, words[1:], b.columns); ok {
			return row{digits: digits, label: label}, true
		}
	}
	digits, ok := b.read(room, words, b.columns)
	return row{digits: digits, label: noLabel}, ok
}

// gridsOf reports the grids that successive rows make. Rows that are too many
// for one grid, with no gap between, make none.
func (b *board) gridsOf(rows []row, found func(digits []uint8)) {
	for from := 0; from+b.rows <= len(rows); from++ {
		to := from + b.rows
		starts := from == 0 || rows[from].afterGap || isHeading(rows[from-1].digits) || from%b.rows == 0 && len(rows)%b.rows == 0
		ends := to == len(rows) || rows[to].afterGap || (len(rows)-to)%b.rows == 0
		if !starts || !ends || !labelsAgree(rows[from:to]) {
			continue
		}
		digits := make([]uint8, 0, b.rows*b.columns)
		for _, row := range rows[from:to] {
			digits = append(digits, row.digits...)
		}
		found(digits)
		from = to - 1
	}
}

// isHeading reports whether a row numbers the columns, from 1 or from 0.
func isHeading(digits []uint8) bool {
	for i, digit := range digits {
		if int(digit) != i+int(digits[0]) {
			return false
		}
	}
	return true
}

// labelsAgree tells numbered rows from one that has a digit too many.
func labelsAgree(rows []row) bool {
	first := rows[0].label
	for i, row := range rows {
		if first > 1 || first == noLabel && row.label != noLabel || first != noLabel && row.label != first+i {
			return false
		}
	}
	return true
}
