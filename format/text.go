package format

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/variant"
)

// stepText reads one line, or hands over to the reader of XML or of brackets.
// It reports whether it had the input to do so.
func (r *Reader) stepText() bool {
	raw, whole := r.in.PeekLine()
	if !whole && !r.in.Full() && len(raw) <= source.Window {
		return false
	}
	if len(raw) == 0 || raw[0] == '#' || raw[0] == ' ' {
		if skipped := r.skipIdleLines(); skipped || len(raw) == 0 {
			return skipped
		}
	}
	line, length := r.in.Line(), len(raw)
	if r.inWreck = r.inWreck && strings.IndexByte(" \t\"}]", raw[0]) >= 0; r.inWreck && whole {
		r.in.SkipLine(length)
		return true
	}
	if r.startMarkup(raw) {
		r.sawText = true
		return true
	}
	if !whole {
		r.fail(tooLong(line))
		return true
	}
	text := string(raw)
	if r.table != nil && !isComment(text) && r.table.endsInQuote(text) {
		var ok bool
		if text, ok = r.peekQuotedRow(text); !ok {
			return false
		}
	}
	last := len(text) == len(r.in.Bytes())
	r.in.SkipLine(len(text))
	r.readLine(text, line, last)
	return true
}

// skipIdleLines passes quickly over blank lines and # comments, and reports whether there were any.
func (r *Reader) skipIdleLines() bool {
	text, line, idle := r.in.Bytes(), r.in.Line(), 0
	for at, comment := 0, false; at < min(len(text), source.Window); at++ {
		if b := text[at]; b == '\n' || b == '\r' {
			idle, comment = at+1, false
		} else if comment = comment || b == '#'; !comment && b != ' ' {
			break
		}
	}
	r.in.Skip(idle)
	if blanks := r.in.Line() - line; blanks > 0 {
		r.block.pause(gap{blanks: blanks})
		r.section.skipping = false
	}
	return idle > 0
}

// startMarkup hands over to the reader of XML or of brackets if the line opens them.
func (r *Reader) startMarkup(raw []byte) bool {
	head := bytes.TrimLeft(raw, " \t\ufeff")
	indent := len(raw) - len(head)
	if len(head) == 0 || r.section.skipping || isComment(string(head[:min(2, len(head))])) {
		return false
	}
	if isXML(head) {
		r.endText()
		r.in.Skip(indent)
		r.xml = newXMLReader(r.in)
		return true
	}
	start := literalStart(head)
	if start < 0 || start > 0 && (r.table != nil || len(puzzleWords(string(head[:start]))) > 0) {
		return false
	}
	r.in.Skip(indent + start)
	r.table, r.heading, r.count.line, r.inLiteral = nil, nil, 0, true
	return true
}

// peekQuotedRow extends a CSV row over the line ends inside its quotes. A quote
// that never closes properly is a stray one, and the line stands alone.
func (r *Reader) peekQuotedRow(first string) (row string, ok bool) {
	for at, quotes := len(first), 1; ; {
		text := r.in.Bytes()
		end := source.LineEnd(text[min(at+1, len(text)):])
		switch {
		case end < 0 && r.in.More():
			continue
		case end < 0 && r.in.Err() == nil:
			return first, r.in.Full()
		case end < 0:
			end = len(text)
		default:
			end += at + 1
		}
		quotes += bytes.Count(text[at:end], []byte{'"'})
		if at = end; quotes%2 == 0 || end == len(text) {
			values, err := csvReader(string(text[:end]), r.table.separator).Read()
			if err != nil || len(values) > len(r.table.names)+1 {
				return first, true
			}
			return string(text[:end]), true
		}
	}
}

// readLine reads a line of text. It is the last if no line end follows it.
func (r *Reader) readLine(text string, line int, last bool) {
	trimmed := strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	inSheet := strings.HasPrefix(strings.TrimLeft(text, " "), "\t") && strings.Count(text, "\t") >= variant.MinSize-1
	if !inSheet && (trimmed == "" || isComment(trimmed)) {
		r.block.pause(gap{blanks: 1})
		r.section.skipping = false
		return
	}
	if r.sawText = true; r.readSection(trimmed) || r.readTableRow(text, line) {
		return
	}
	// A short line that ends a list of puzzles without a line end is not a title or a small puzzle.
	if count := countSymbols(trimmed); last && r.lineLength > count.all && count.all == count.plain() && count.digits+count.dots > 0 &&
		len(r.block.rows) == 0 && r.lastLine == line-1 {
		r.emit(invalid(errorAt(line, "%d cells where %d are needed; the file looks cut short", count.all, r.lineLength)))
		return
	}
	// Passing over these as titles would shift every later answer of a pipeline.
	if slices.Contains([]string{"invalid", "none", "multiple", "timeout"}, trimmed) {
		r.emitLine(invalid(errorAt(line, "%q stands where an earlier command had no puzzle to write", trimmed)))
		return
	}
	if r.isStub(trimmed, line) {
		r.block.stub = errorAt(line, "%d cells where %d are needed", len(trimmed), classicArea)
		if !hasBoxes(len(trimmed)) { // nor can it start a small grid
			r.emitLine(invalid(r.block.stub))
			r.lineLength = classicArea
			return
		}
	}
	r.count.note(trimmed, line, r.records == 0 && len(r.block.rows) == 0)
	if !r.readCells(stripMarkup(text), line) {
		r.readProse(trimmed, line)
	}
}

// isStub reports whether a few cells are what is left of a puzzle: they break into
// a list of 9x9 lines, in a file that has not used such a line as a title.
func (r *Reader) isStub(text string, line int) bool {
	if len(text) >= classicSide || strings.Trim(text, ".0123456789") != "" || strings.Trim(text, ".") == "" {
		return false
	}
	r.numbered = r.numbered || r.lastLine != line-1 || r.lineLength != classicArea
	return !r.numbered
}

// readCells reads a line that holds a puzzle, a row or a border, and reports whether it does.
func (r *Reader) readCells(text string, line int) bool {
	if trimmed := strings.TrimSpace(text); isLibraryLine(trimmed) {
		r.emitLine(libraryRecord(trimmed, line))
		return true
	}
	words := puzzleWords(text)
	if len(words) == 0 || len(words) == 1 && words[0].end-words[0].start <= 3*maxSymbolSide && !isNotation(text[words[0].start:words[0].end]) {
		row, shape := parseRow(plainSymbols(text), line)
		switch {
		case shape == borderLine && len(words) == 0:
			r.block.pause(gap{borders: 1})
			return true
		case shape == rowLine && (len(words) == 0 || len(row.cells) == 16 || len(row.cells) == maxSymbolSide && row.word != ""):
			r.addRow(row, len(text))
			return true
		case len(words) == 0 && r.block.expects(row):
			r.block.add(row)
			return true
		case len(words) == 0:
			return false
		}
	}
	set := readFields(splitLoose(text, words), line, r.scope())
	record, found := set.record()
	if found {
		r.emitLine(record)
		r.noteLoneRule(text, line)
	}
	if len(set.open) > 1 && record.Err == nil && set.open[1].Err == nil && set.open[1].area() == record.area() {
		r.warnOnce(&r.warnedOfSeveral, errorAt(line, "the line holds several puzzles, and only the first is read"))
	}
	return found
}

// noteLoneRule warns of an ISS string typed with a rule on each line. The lines
// cannot be joined, as each is a whole puzzle and is answered when it ends.
func (r *Reader) noteLoneRule(text string, line int) {
	if strings.LastIndexByte(strings.TrimSpace(text), '.') != 0 || !strings.Contains(text, "~") {
		return
	}
	if r.loneRules++; r.loneRules == 2 {
		r.warn(errorAt(line, "each line is read as a puzzle of its own; put all the rules of one puzzle on one line"))
	}
}

// addRow adds a row to the grid in hand, unless it is a puzzle by itself.
func (r *Reader) addRow(next row, length int) {
	const longestRow = 1 << 12
	cells := len(next.cells)
	if next.filler != emptyField && (cells > variant.MaxSize && isUsualSide(sideOf(cells)) || cells > maxSymbolSide*maxSymbolSide || length > longestRow) {
		r.emitLine(next.record())
	} else if length <= longestRow {
		r.block.add(next)
	}
}

// emitLine emits a puzzle that stands on one line.
func (r *Reader) emitLine(record Record) {
	if r.count.confirm(record.Line) && len(r.block.rows) == 1 {
		r.block.rows = nil
	}
	r.block.end()
	r.heading, r.lastLine, r.lineLength = nil, record.Line, 0
	if record.Kind == Classic {
		r.lineLength = classicArea
	}
	r.emit(record)
}

// readProse takes note of a line that holds no puzzle, but may be a header.
func (r *Reader) readProse(text string, line int) {
	r.block.end()
	if r.buried.note(text, line) {
		r.emit(invalid(errorAt(r.buried.first, "the rows of the grid that starts here have other text beside them, which must go")))
	}
	r.block.titled = true
	if !r.count.confirmed {
		r.count.line = 0
	}
	header := parseHeader(text)
	if r.heading = header; header != nil && header.puzzle >= 0 {
		// "Puzzle, by Anna" is a title, so a name alone does not yet vouch for the rows.
		r.table, r.heading, r.trusted = header, nil, header.solution >= 0 || !strings.Contains(text, " ")
	}
}

// readTableRow reads a line as a row under the header, and reports whether it is one.
func (r *Reader) readTableRow(text string, line int) bool {
	if r.heading != nil && (r.table == nil || r.table.puzzle < 0) && len(r.heading.fields(text)) == len(r.heading.names) {
		r.table, r.trusted = r.heading, false
	}
	if r.table == nil {
		return false
	}
	fields := r.table.fields(strings.TrimPrefix(text, "\ufeff"))
	record, found := readFields(fields, line, r.scope()).record()
	if found {
		r.trusted = r.table.puzzle >= 0
		r.emitLine(record)
		return true
	}
	if !r.trusted {
		r.table = nil
		return false
	}
	// A header again, as in files that were joined, or an empty row or a rule.
	count := countSymbols(text)
	if slices.ContainsFunc(fields, func(f field) bool { return roleOf(f.text) == puzzleRole }) || count.digits+count.letters == 0 {
		return count.letters == 0 && fields != nil
	}
	if record.Err == nil || len(puzzleWords(text)) > 0 && len(fields) != len(r.table.names) {
		return false
	}
	r.emitLine(record)
	return true
}

// endText finishes whatever the lines so far have begun.
func (r *Reader) endText() {
	r.block.end()
	r.table, r.heading = nil, nil
}

// finish ends the reading once the source has.
func (r *Reader) finish() {
	var fault source.Fault
	switch err := r.in.Err(); {
	case errors.As(err, &fault):
		r.fail(&Error{Cause: string(fault)})
	case !errors.Is(err, io.EOF):
		r.fail(err)
	default:
		r.endLiteral()
		r.endText()
		r.endSections()
		if r.count.confirmed && r.count.line > 0 && r.count.promised != r.records {
			r.warn(errorAt(r.count.line, "the count header says %d, but the file holds %d", r.count.promised, r.records))
		}
		switch {
		case r.records == 0 && !r.sawText && r.in.Line() > 1:
			r.fail(errorAt(0, "no puzzle found: there are only comments and blank lines"))
		case r.records == 0:
			r.fail(errorAt(0, "no puzzle found"))
		}
		r.fail(io.EOF)
	}
}

// A countHeader is a first line that gives the number of puzzles.
type countHeader struct {
	line      int // 0 if there is none
	promised  int
	confirmed bool // puzzle lines follow it
}

// note looks at a line that is not a comment. A second number means that the
// puzzles are numbered, or that the first was a row.
func (c *countHeader) note(text string, line int, first bool) {
	if len(text) > 10 || !allDigits(text) {
		return
	}
	promised, err := strconv.Atoi(text)
	if first = first && c.line == 0 && err == nil && (text[0] != '0' || len(text) == 1); first {
		c.line, c.promised = line, promised
	} else {
		c.line = 0
	}
}

// confirm notes a puzzle line, and reports whether it is the first under a count.
func (c *countHeader) confirm(line int) bool {
	first := c.line > 0 && !c.confirmed && line <= c.line+2
	c.confirmed = c.confirmed || first
	return first
}

// buriedRows watches for a grid whose rows all pass for prose, as "Row 1: 003020600" does.
type buriedRows struct{ first, last, count int }

var nineCells = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^\w.])(?:[\d.][ |]*){9}(?:$|[^\w.])`)
})

// note looks at a line of prose, and reports whether it completes such a grid.
func (b *buriedRows) note(text string, line int) bool {
	if len(text) > classicArea || countSymbols(text).plain() < classicSide || !nineCells().MatchString(text) {
		b.count = 0
		return false
	}
	if b.count%classicSide == 0 || line > b.last+2 {
		b.first, b.count = line, 0
	}
	b.last = line
	b.count++
	return b.count == classicSide
}
