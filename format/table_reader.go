package format

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/source"
)

// A tableReader reads the rows of a table. Once that has begun, every row gets a record.
type tableReader struct {
	lines  *lineReader
	header *table
	// above is the line above, which is a header if the next row fits it.
	above *table
	// begun is set once the header is one for sure.
	begun bool
	// keys is what the bulk path knows of the header's columns that may set rules.
	keys keyColumns
	// oneColumn is set if the header has no name but that of the puzzle.
	oneColumn bool
	// loose describes the last row of a table that has no header.
	loose looseRow
	// missed holds the faults of lines that are rows only if another row follows.
	missed []*Error
}

// A looseRow is the shape of a line that has a puzzle and other fields.
type looseRow struct {
	separator  byte
	separators int
	// solved is set if a solution stood beside the puzzle.
	solved bool
}

func looseRowOf(text []byte, solved bool) looseRow {
	for _, separator := range []byte("\t,;") {
		if n := bytes.Count(text, []byte{separator}); n > 0 {
			return looseRow{separator, n, solved}
		}
	}
	return looseRow{}
}

func (t *tableReader) end() { *t = tableReader{lines: t.lines} }

func (t *tableReader) miss(fault *Error) {
	if len(t.missed) < maxColumns {
		t.missed = append(t.missed, fault)
	}
}

// flush passes on the missed rows, since a puzzle follows them.
func (t *tableReader) flush() {
	for _, fault := range t.missed {
		t.lines.r.parts.addWhole(invalid(fault))
	}
	t.missed, t.above = nil, nil
}

func noPuzzle(line int) *Error { return errorAt(line, "this row holds no puzzle") }

// claims reports whether a line that starts as a comment does is a row, as one with the id #1 is.
func (t *tableReader) claims(text string) bool {
	first := text[:lengthUntil(text, func(r rune) bool { return strings.ContainsRune("\t,;|", r) })]
	switch header := t.header; {
	case header.holdsFreeText() && header.names[0] == header.aside && len(puzzleWords(text)) > 0:
		return true
	case first == text || text[0] != '#' || strings.Contains(first, " "):
		return false
	case header != nil:
		return strings.IndexByte(text, header.separator) > 0
	case t.above != nil && len(t.above.fields(text)) == len(t.above.names):
		return true
	}
	return first == "#" && len(parseHeader(text).names) > 1 && parseHeader(text).puzzle >= 0 || allDigits(first[1:]) && len(puzzleWords(text)) > 0 || isPlaceholder(first)
}

// readHeader takes note of a line without cells, which may be a header or a row that lacks its puzzle.
func (t *tableReader) readHeader(header *table, text string, line int) {
	if header != nil {
		header.settleRoles(t.lines.r.Aside)
	}
	// Prose has a space after its commas.
	isRow := header != nil && !strings.Contains(text, string(header.separator)+" ")
	switch {
	case header == nil && t.oneColumn:
		t.miss(noPuzzle(line))
	case header == nil:
		if !t.begun {
			t.missed = nil
		}
		t.above, t.oneColumn = nil, line == 1 && roleOf(strings.Trim(text, `"`)) == puzzleRole && (text == strings.ToLower(text) || text[0] == '"')
	case header.puzzle >= 0 || header.cells:
		// "Puzzle, by Anna" is a title, so a name alone does not yet vouch for the rows.
		t.end()
		t.header, t.begun = header, header.solution >= 0 || header.aside != "" || header.cells || text[0] == '|' || !strings.Contains(text, " ")
	case isRow && t.above != nil && t.above.separator == header.separator && len(t.above.names) == len(header.names) &&
		(lacksValue(header.names) || t.above.namesGrid() && !header.namesGrid()):
		t.miss(noPuzzle(line))
	case isRow && t.lines.last == line-1 && t.loose.separator == header.separator && t.loose.separators == len(header.names)-1 && lacksValue(header.names):
		t.lines.emit(invalid(noPuzzle(line)), true)
	case isRow && t.lines.last == line-1 && t.loose.separator == header.separator && t.loose.separators == len(header.names)-1 &&
		!header.namesGrid():
		t.miss(noPuzzle(line))
	default:
		t.above, t.missed = header, nil
	}
}

// lacksValue tells a row from a header: it has a number, or a missing value after its first.
func lacksValue(values []string) bool {
	return slices.ContainsFunc(values[1:], isPlaceholder) || values[0] != "" && isPlaceholder(values[0]) ||
		slices.ContainsFunc(values, func(value string) bool { return allDigits(strings.TrimPrefix(value, "#")) })
}

// readRow reads a line as a row under the header, and reports whether it is one.
func (t *tableReader) readRow(text string, line int) bool {
	if t.above != nil && (t.header == nil || t.header.puzzle < 0) && len(t.above.fields(text)) == len(t.above.names) {
		t.header, t.begun, t.loose = t.above, false, looseRow{}
	}
	if t.header == nil {
		return t.readEmptyRow(text, line)
	}
	fields := t.header.fields(strings.TrimPrefix(text, "\ufeff"))
	if t.header.cells {
		if clue, ok := cellIn(fields, line); ok {
			t.lines.r.parts.addClues(clue)
			return true
		}
		t.end()
		return false
	}
	set := readFields(fields, line, t.lines.r.scope())
	record, found := set.record()
	if found {
		t.begun = true
		if t.header.puzzle < 0 {
			record = t.checkLoose(record, set, text)
		}
		t.lines.emit(record, true)
		return true
	}
	if count := countSymbols(text); count.digits+count.letters == 0 && t.header.puzzle >= 0 && strings.Contains(text, "--") {
		return true // a rule, as in Markdown
	}
	if !t.begun {
		t.header = nil
		return false
	}
	return t.readFaultyRow(text, fields, record, line)
}

// readEmptyRow takes a line of nothing but separators under a row without a header.
func (t *tableReader) readEmptyRow(text string, line int) bool {
	empty := t.loose.separators > 0 && t.lines.last+len(t.missed) == line-1 && text == strings.Repeat(string(t.loose.separator), t.loose.separators)
	if empty {
		t.miss(noPuzzle(line))
	}
	return empty
}

func (t *tableReader) readFaultyRow(text string, fields []field, record Record, line int) bool {
	count, adjoins := countSymbols(text), t.lines.last+len(t.missed) == line-1
	isName := func(f field) bool { return roleOf(f.text) == puzzleRole }
	switch {
	case slices.ContainsFunc(fields, isName) || len(puzzleWords(text)) > 0 && len(fields) != len(t.header.names):
		return false // another header, or another form
	case len(fields) > 0 && !slices.ContainsFunc(fields, func(f field) bool { return f.text != f.name }):
		// The header again, as in files that were joined.
	case count.digits+count.letters == 0 && fields != nil:
		t.miss(noPuzzle(line))
	case record.Err != nil && t.header.puzzle >= 0:
		t.lines.emit(record, true)
	case len(fields) == len(t.header.names) && (adjoins || !strings.Contains(text, ", ")):
		record = invalid(noPuzzle(line))
		for _, f := range fields {
			record.Columns = append(record.Columns, Column{Name: f.name, Value: f.text})
		}
		t.lines.emit(record, true)
	case adjoins && !isPlaceholder(strings.TrimSpace(text)) && (count.plain() < 4 || count.letters > count.plain()):
		t.miss(noPuzzle(line)) // or a footer
	default:
		return false
	}
	return true
}

// checkLoose returns the record of a line whose puzzle no header names, or its fault.
func (t *tableReader) checkLoose(record Record, set fieldSet, text string) Record {
	above := t.loose
	if t.lines.last+len(t.missed) != record.Line-1 {
		above = looseRow{}
	}
	t.loose = looseRowOf([]byte(text), record.Solution != nil)
	switch {
	case record.Err != nil:
		t.loose = cmp.Or(above, t.loose)
	case len(set.open) == 0 && len(set.full) == 1 && (above.solved || strings.ContainsAny(text[:1], ",;") ||
		set.full[0].index == set.named[solutionRole]):
		t.loose = cmp.Or(above, t.loose)
		return invalid(errorAt(record.Line, "this row holds a solution, but no puzzle"))
	case above.solved && record.Solution == nil && above.separators == t.loose.separators && t.header == nil && len(set.open) == 1 && record.Puzzle().Plain():
		t.loose.solved = true
		return set.withClaim(record)
	case t.header == nil && len(set.open) > 1 && set.open[1].Err == nil && set.open[1].area() == record.area() && !extends(set.open[1].Record, record):
		return invalid(errorAt(record.Line, "the line holds several puzzles; put each on a line of its own, or name the one under a header"))
	}
	return record
}

// extends reports whether a grid is the puzzle with more digits, as a game of it is.
func extends(grid, puzzle Record) bool {
	return grid.pencilMarks() != nil || slices.EqualFunc(grid.givens(), puzzle.givens(), func(digit, given uint8) bool { return given == 0 || digit == given })
}

// peekQuotedRow extends a CSV row over the line ends inside its quotes. A quote
// that never closes properly is a stray one, and the line stands alone.
func (t *table) peekQuotedRow(in *source.Source, first string) (row string, ok bool) {
	for at, quotes := len(first), 1; ; {
		text := in.Bytes()
		end := source.LineEnd(text[min(at+1, len(text)):])
		switch {
		case end < 0 && in.More():
			continue
		case end < 0 && in.Err() == nil:
			return first, in.Full()
		case end < 0:
			end = len(text)
		default:
			end += at + 1
		}
		quotes += bytes.Count(text[at:end], []byte{'"'})
		if at = end; quotes%2 == 0 || end == len(text) {
			values, err := csvReader(string(text[:end]), t.separator).Read()
			if err != nil || len(values) > len(t.names)+1 {
				return first, true
			}
			return string(text[:end]), true
		}
	}
}
