package format

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/variant"
)

// A lineReader reads text line by line: puzzles on lines, the rows of grids and
// of tables, and what stands beside them.
type lineReader struct {
	r     *Reader
	block block
	table tableReader
	count countHeader
	prose proseWatch
	maps  mapWatch
	// paragraph is the last that may have been a grid in rows.
	paragraph paragraph
	// bulleted is a row that has a cell on each line, as YAML writes nested lists.
	bulleted row
	// clue is the last line of a list of clues, and title the last line of prose.
	clue, title field

	// skipping is set in a section of an app's own, such as its colors.
	skipping bool
	sawText  bool // more than comments and blank lines
	numbered bool // a few digits have stood on a line as a title or a count
	last     int  // the line of the last puzzle that stood on one
	// lastClassic and lastLink say what that puzzle was.
	lastClassic, lastLink bool
}

// step reads one line, or hands over to the reader of XML or of brackets.
// It reports whether it had the input to do so.
func (l *lineReader) step() bool {
	in := l.r.in
	raw, whole := in.PeekLine()
	if !whole && !in.Full() && len(raw) <= source.Window {
		return false
	}
	isRow := l.table.header.holdsFreeText() && len(in.Bytes()) > 0
	if !isRow && len(bytes.TrimLeft(raw, " ")) == 0 {
		text := in.Bytes()[:min(len(in.Bytes()), source.Window)]
		blank := text[:len(text)-len(bytes.TrimLeft(text, " \r\n"))]
		if blank = blank[:bytes.LastIndexAny(blank, "\r\n")+1]; len(blank) > 0 || len(raw) == 0 {
			return l.skipBlank(blank)
		}
	}
	line := in.Line()
	if whole && !isRow && line > l.maps.last && (l.readBullet(raw, line) || l.watchForMap(raw, line) || l.readRowLikeAbove(raw, line)) {
		in.SkipLine(len(raw))
		return true
	}
	if whole && !isRow && bytes.HasPrefix(raw, []byte("# ")) && len(l.block.rows) == 0 { // the usual comment, quickly
		l.idle(1, string(raw))
		in.SkipLine(len(raw))
		return true
	}
	if whole && !isRow && (l.r.brackets.isRestOfBroken(raw) || l.readPad(raw, line) || l.readClues(raw, line)) {
		in.SkipLine(len(raw))
		return true
	}
	if !isRow && l.startMarkup(raw) {
		l.sawText = true
		return true
	}
	if !whole {
		l.r.fail(tooLong(line))
		return true
	}
	text := string(raw)
	if t := l.table.header; t != nil && !l.isComment(text) && t.endsInQuote(text) {
		var ok bool
		if text, ok = t.peekQuotedRow(in, text); !ok {
			return false
		}
	}
	unended := len(text) == len(in.Bytes())
	in.SkipLine(len(text))
	l.read(text, line, unended)
	return true
}

// skipBlank passes over blank lines, and reports whether there are any.
func (l *lineReader) skipBlank(lines []byte) bool {
	if len(lines) > 0 {
		l.endBullets()
		l.idle(source.CountLines(lines), "")
		l.r.in.Skip(len(lines))
	}
	return len(lines) > 0
}

// idle notes lines that are blank, or else a comment.
func (l *lineReader) idle(lines int, comment string) {
	l.block.pause(gap{blanks: lines})
	if l.skipping = false; comment != "" {
		l.r.parts.addRemark(field{text: comment})
		return
	}
	l.r.parts.blank()
	if l.prose.key = ""; !l.table.oneColumn {
		l.table.missed = nil
	}
}

// isComment tells a comment from a row that starts with its sign, as "#1", "#N/A" or a slip does.
func (l *lineReader) isComment(text string) bool {
	if !isComment(text) {
		return false
	}
	cells := strings.ReplaceAll(text, "#", ".")
	if count := countSymbols(cells); count.digits > 0 && count.plain() == classicArea && count.all == classicArea || isPlaceholder(text) {
		return false
	}
	if len(l.block.rows) > 0 && strings.Trim(text, "# ") != "" {
		if row, shape := parseRow(cells, 0); shape == rowLine && len(row.cells) == len(l.block.rows[len(l.block.rows)-1].cells) && strayCells(row.cells) == 0 {
			return false
		}
	}
	return !l.table.claims(text)
}

// startMarkup hands over to the reader of XML or of brackets if the line opens them.
func (l *lineReader) startMarkup(raw []byte) bool {
	head := bytes.TrimLeft(raw, " \t\ufeff")
	indent := len(raw) - len(head)
	if len(head) == 0 || l.skipping || isComment(string(head[:min(2, len(head))])) {
		return false
	}
	if isXML(head) {
		l.end()
		l.r.parts.end()
		l.r.in.Skip(indent)
		l.r.xml = newXMLReader(l.r)
		return true
	}
	start := literalStart(head)
	if start < 0 || start > 0 && (l.table.header != nil || len(puzzleWords(string(head[:start]))) > 0) {
		return false
	}
	// The value of "cages = [" is a rule, and holds no puzzle.
	name, _, _ := cutKey(string(head[:start]))
	isRule := kindOfKey(name) != plainKey && (kindOfKey(name) != regionKey || len(itemsOf(string(head[start:]))) > 0)
	if isRule {
		l.block.end()
		l.r.parts.addKey(field{name: name, text: strings.TrimRight(string(head[start:]), "; "), line: l.r.in.Line()})
	}
	if name != "" {
		l.readClaim(name+":", l.r.in.Line())
	}
	l.r.in.Skip(indent + start)
	l.table.end()
	l.count.line, l.r.brackets.active, l.r.brackets.muted = 0, true, isRule
	return true
}

// read reads a line, which is unended if it is the last and no line end follows it.
func (l *lineReader) read(text string, line int, unended bool) {
	trimmed := strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	inSheet := strings.HasPrefix(strings.TrimLeft(text, " "), "\t") && (strings.Count(text, "\t") >= variant.MinSize-1 || l.table.begun)
	if !inSheet && (trimmed == "" || l.isComment(trimmed)) {
		l.idle(1, trimmed)
		return
	}
	if l.sawText = true; l.readSection(trimmed, line) || l.table.readRow(text, line) || l.readClaim(trimmed, line) || l.readISS(trimmed, line) {
		return
	}
	if fault := l.lostPuzzle(trimmed, line, unended); fault != nil {
		classic := l.lastClassic
		l.emit(invalid(fault), true)
		l.lastClassic = classic
		return
	}
	if trimmed == "---" { // between YAML documents
		l.r.parts.blank()
	}
	if l.clue.line == line-1 && isDamagedClue(trimmed, l.clue.text) {
		l.addClues(trimmed, line, notation.Unknown(trimmed, line))
		return
	}
	l.count.note(trimmed, line, l.r.records == 0 && l.r.parts.grid == nil && len(l.block.rows) == 0)
	if !l.readCells(stripMarkup(text), line, false) {
		l.readProse(trimmed, line)
	}
}

func (l *lineReader) readISS(text string, line int) bool {
	if text = bareRule(stripMarkup(text)); notation.StartsISS(text) && issLength(text) == len(text) {
		l.block.end()
		l.confirmCount(line)
		l.table.flush()
	}
	return len(l.block.rows) == 0 && l.r.parts.addISS(text, line)
}

var placeholders = notation.Lazily(`(?i)^(?:#(?:n/a|ref!|value!|name\?|num!|div/0!|null!|error!)|n/a|na|nan|null|none|nil|undefined|"")$`)

// isPlaceholder reports whether a text is what programs write for a missing value.
func isPlaceholder(text string) bool {
	return text == "" || len(text) <= len("undefined") && (isLetter(text[0]) || text[0] == '#' || text[0] == '"') && placeholders().MatchString(text)
}

// lostPuzzle returns the fault of a line that stands for a puzzle and could pass
// for a title. Passing over it would shift every later answer.
func (l *lineReader) lostPuzzle(text string, line int, unended bool) *Error {
	inList := l.lastClassic && l.last == line-1
	if len(text) > len(`"undefined"`) && !unended && !strings.Contains(text, "#") { // as most lines are
		return nil
	}
	switch count := countSymbols(text); {
	case unended && inList && count.all < classicArea && count.all == count.plain() && count.digits+count.dots > 0 && len(l.block.rows) == 0:
		return errorAt(line, "%d cells where %d are needed; the file looks cut short", count.all, classicArea)
	case slices.Contains([]string{"invalid", "none", "multiple", "timeout"}, text):
		return errorAt(line, "%q stands where an earlier command had no puzzle to write", text)
	case text != "" && (isPlaceholder(text) || isPlaceholder(strings.Trim(text, `"`))):
		return errorAt(line, "%s stands where a puzzle should be", quote(text))
	case count.all == classicArea && strings.Contains(text, "#") && count.digits > 0 && count.plain()+strings.Count(text, "#") == count.all:
		return lineRecord(text, line).Err
	case len(text) >= classicSide || strings.Trim(text, ".0123456789") != "" || strings.Trim(text, ".") == "":
		return nil
	}
	// A few cells that break into a list, in a file that has not used such a line as a title.
	if l.numbered = l.numbered || !inList; l.numbered {
		return nil
	}
	if l.block.stub = errorAt(line, "%d cells where %d are needed", len(text), classicArea); hasBoxes(len(text)) {
		return nil // it may yet start a small grid
	}
	return l.block.stub
}

// readCells reads a line that holds a puzzle, a row or a border, and reports
// whether it does. If it is the item of a list, no other part can join it.
func (l *lineReader) readCells(text string, line int, isItem bool) bool {
	trimmed := strings.TrimSpace(text)
	if isLibraryLine(trimmed) {
		l.emit(libraryRecord(trimmed, line), true)
		return true
	}
	words := puzzleWords(text)
	if len(words) == 0 || len(words) == 1 && utf8.RuneCountInString(text[words[0].start:words[0].end]) <= maxSymbolSide && !isNotation(text[words[0].start:words[0].end]) {
		row, shape := parseRow(plainSymbols(text), line)
		switch {
		case shape == borderLine && len(words) == 0:
			l.block.pause(gap{borders: 1})
			return true
		case shape == rowLine && (len(words) == 0 || len(row.cells) == 16 || len(row.cells) == maxSymbolSide && row.word != ""):
			row.text = text
			l.block.watchBars(text, row)
			l.addRow(row, len(text))
			if strings.ContainsFunc(text, unicode.IsLetter) {
				l.block.remark = l.block.remark.then(field{text: text[len(dropRemark(text)):]}.remark())
			}
			return true
		case len(words) == 0 && l.block.expects(row):
			l.block.add(row)
			return true
		case len(words) == 0:
			return l.readMap(trimmed, line)
		}
	}
	if l.readMap(trimmed, line) {
		return true
	}
	set := readFields(splitLoose(text, words), line, l.r.scope())
	record, found := set.record()
	if found {
		record = l.table.checkLoose(record, set, text)
		l.emit(record, isItem)
		l.lastLink = notation.IsLink(trimmed)
	}
	return found
}

// readMap reads a line that is a map of regions, perhaps after its name, and reports whether it is one.
func (l *lineReader) readMap(text string, line int) bool {
	regions := mapIn(text)
	if _, value, isKey := cutKey(text); isKey && regions == nil {
		regions = mapIn(value)
	}
	if regions == nil {
		return false
	}
	l.block.end()
	l.r.parts.addMap(regions, line)
	return true
}

// addRow adds a row to the grid in hand, unless it is a puzzle by itself.
func (l *lineReader) addRow(next row, length int) {
	const longestRow = 1 << 12
	cells := len(next.cells)
	if next.filler != emptyField && (cells > variant.MaxSize && isUsualSide(sideOf(cells)) || cells > maxSymbolSide*maxSymbolSide || length > longestRow) {
		if l.block.end(); !l.block.releaseMap([]row{next}) {
			l.emit(next.record(), false)
		}
	} else if length <= longestRow {
		l.table.missed = nil
		l.block.add(next)
	}
}

// emit passes on a puzzle that stands on one line. If it is whole, no other part can join it.
func (l *lineReader) emit(record Record, whole bool) {
	l.confirmCount(record.Line)
	l.block.end()
	l.table.flush()
	l.last, l.lastClassic, l.lastLink, l.prose = record.Line, record.Kind == Classic, false, proseWatch{}
	if whole {
		l.r.parts.addWhole(record)
	} else {
		l.r.parts.addGrid(record, false)
	}
}

func (l *lineReader) confirmCount(line int) {
	if l.count.confirm(line) && len(l.block.rows) == 1 {
		l.block.rows = nil
	}
}

// end finishes whatever the lines so far have begun.
func (l *lineReader) end() {
	l.endBullets()
	l.block.end()
	l.table.end()
}
