package format

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/format/internal/source"
	"github.com/nonet-sudoku/nonet/internal/base/line"
)

// This file is the hot path. It takes the common lines straight from the
// source's buffer into a batch without allocating, and leaves any line of which
// it is not sure to the general reader. That also supplies the other fields
// of these lines, later, if [Batch.Record] is asked for them.

// readFast adds common lines to the batch until it is full or meets another.
func (r *Reader) readFast(b *Batch, limit int) {
	if !r.inBulk() {
		return
	}
	before := b.Len()
	for b.Len() < limit {
		if t := &r.lines.table; t.header == nil && !t.loose.solved {
			r.readCleanLines(b, limit)
			for b.Len() < limit && r.skipComment() {
				r.readCleanLines(b, limit)
			}
		}
		if b.Len() == limit || !r.readRow(b, limit) {
			break
		}
	}
	if n := b.Len(); n > before {
		r.noteFast(n-before, b.Line(n-1), b.places[n-1].run == 0 || b.runs[len(b.runs)-1].table == nil)
	}
}

// inBulk reports whether the input is a list of lines, and nothing is in hand.
func (r *Reader) inBulk() bool {
	j, l := &r.parts, &r.lines
	noRules := r.Rules == nil && len(j.standing) == 0 && j.said == remark{} && j.later == remark{}
	noParts := j.size() == j.answered && !j.sections && len(l.block.rows) == 0 && l.table.above == nil && l.table.missed == nil
	return j.inList() && noRules && noParts && r.xml == nil && !r.brackets.active && !l.skipping
}

// noteFast tells the general reader of the lines that it did not see. If the last is in no table, more parts may follow it.
func (r *Reader) noteFast(added, last int, loose bool) {
	l := &r.lines
	r.records += added
	l.last, l.lastClassic, l.lastLink, r.brackets.broken = last, true, false, false
	if l.table.begun, r.parts.draft = l.table.header != nil, (draft{}); loose {
		r.parts.passedLine()
	}
}

// readCleanLines reads lines of 81 cells and nothing else.
func (r *Reader) readCleanLines(b *Batch, limit int) {
	if lines, size := b.addCleanLines(r.in.Bytes(), r.in.Line(), limit-b.Len()); lines > 0 {
		r.in.SkipLines(size, lines)
		r.parallel.cleanLines, r.parallel.cleanWidth, r.lines.table.loose = lines, size/lines, looseRow{}
	}
}

// skipComment passes over a comment that heads a line of 81 and speaks of no rule, and reports whether it did.
func (r *Reader) skipComment() bool {
	text := r.in.Bytes()
	if !bytes.HasPrefix(text, []byte("# ")) {
		return false
	}
	end := source.LineEnd(text[:min(len(text), longestFastRow)])
	next := end + 1
	if end >= 0 && bytes.HasPrefix(text[end:], []byte("\r\n")) {
		next++
	}
	if end < 0 || source.LineEnd(text[next:min(len(text), next+classicArea+1)]) != classicArea || notation.MayStateRule(text[:end]) {
		return false
	}
	r.in.SkipLines(next, 1)
	return true
}

// addCleanLines adds up to so many of the clean lines that start a text, and
// returns their number and their size.
func (b *Batch) addCleanLines(text []byte, first, most int) (lines, size int) {
	if len(text) <= classicArea || text[classicArea] > '\r' {
		return 0, 0
	}
	start := b.Len()
	room := min(most, len(text)/(classicArea+1))
	b.Grids, b.places = slices.Grow(b.Grids, room), slices.Grow(b.places, room)
	grids, places := b.Grids[start:start+room], b.places[start:start+room]
	n, rest := 0, text
	for ; n < len(grids) && len(rest) > classicArea; n++ {
		width := classicArea + 1
		if rest[classicArea] != '\n' {
			if width++; len(rest) < width || rest[classicArea] != '\r' || rest[classicArea+1] != '\n' {
				break
			}
		}
		if hasTwins(rest[4*classicSide:]) || hasTwins(rest[8*classicSide:]) || !line.Decode((*[classicArea]byte)(&grids[n]), (*[classicArea]byte)(rest)) {
			break
		}
		places[n] = place{line: first + n}
		rest = rest[width:]
	}
	b.Grids, b.places = b.Grids[:start+n], b.places[:start+n]
	return n, len(text) - len(rest)
}

// hasTwins reports whether a row of nine has a digit twice side by side, as a map has and no puzzle.
func hasTwins(row []byte) bool {
	cells := binary.LittleEndian.Uint64(row)
	differ := (cells ^ binary.LittleEndian.Uint64(row[1:])) + 0x7f*ones
	return (cells+(0x80-'1')*ones)&^differ&(0x80*ones) != 0
}

// ones has 1 in each byte. Adding (0x80-n)*ones to ASCII sets the top bit of the bytes from n up.
const ones = 0x0101010101010101

// readRow reads a line with more fields and those like it that follow, and
// reports whether it could.
func (r *Reader) readRow(b *Batch, limit int) bool {
	text := r.in.Bytes()
	end := source.LineEnd(text[:min(len(text), longestFastRow)])
	if end <= classicArea || end+1 == len(text) && text[end] == '\r' || !isWordByte(text[0]) && text[0] != '"' && text[0] != '{' {
		return false
	}
	row, n := text[:end], b.Len()
	b.Grids = slices.Grow(b.Grids, 1)
	grid := &b.Grids[:n+1][n]
	var shape rowShape
	var ok bool
	t := r.lines.table.header
	if text[0] == '{' {
		if t = r.brackets.model; t == nil || r.lines.table.header != nil || bytes.IndexByte(row, '\\') >= 0 {
			return false
		}
	}
	switch {
	case t != nil && (t.hasState || !r.lines.table.keys.unset(t, row) || bytes.Count(row, []byte{'"'})%2 != 0):
	case t != nil && t.puzzle >= 0:
		shape, ok = t.scanRow(row, grid)
	case r.Aside == "":
		shape, ok = scanLoose(row, grid)
		ok = ok && (t == nil || t.solution < 0)
	}
	if !ok || shape.mayHoldRules(row) {
		return false
	}
	if above := &r.lines.table.loose; !shape.named {
		loose := looseRowOf(row, shape.solution >= 0)
		if above.solved && !loose.solved && loose.separators == above.separators {
			if loose.solved = true; len(row) > shape.puzzle+classicArea+1 {
				return false // something else stands in the place of the solution
			}
		}
		*above = loose
	}
	width := end + 1
	if text[end] == '\r' && text[end+1] == '\n' {
		width++
	}
	room := min(limit-n, len(text)/width)
	b.Grids = slices.Grow(b.Grids[:n+1], room)
	count := 1
	if text[width-1] == '\n' && room > 1 && text[2*width-1] == '\n' && (t == nil || r.lines.table.keys.columns == nil) {
		count += shape.decodeAlike(text[:width], text[width:room*width], b.Grids[n+1:n+room])
	}
	b.runs = append(b.runs, run{first: n, start: len(b.text), width: width, length: end, rowShape: shape, table: t})
	b.Grids, b.text = b.Grids[:n+count], append(b.text, text[:count*width]...)
	for i, line := 0, r.in.Line(); i < count; i++ {
		b.places = append(b.places, place{line: line + i, run: int32(len(b.runs))})
	}
	r.in.SkipLines(count*width, count)
	return true
}

// keyColumns remembers the values that set no rule in a table's columns such as "type".
type keyColumns struct {
	of      *table
	columns []int
	plain   map[int]map[string]bool
}

// unset reports whether a row sets no rule.
func (k *keyColumns) unset(t *table, row []byte) bool {
	const mostValues = 1000
	if k.of != t {
		*k = keyColumns{of: t, plain: map[int]map[string]bool{}}
		for i, name := range t.names {
			if kindOfKey(name) != plainKey || t.joints != nil && ruleKeys(field{name: name, text: "true"}) != nil {
				k.columns, k.plain[i] = append(k.columns, i), map[string]bool{}
			}
		}
	}
	column, at := 0, 0
	for _, wanted := range k.columns {
		var start, end int
		for ; column <= wanted; column++ {
			if start, end, at = t.nextField(row, column, at); at < 0 {
				return start >= len(row) // the rest is empty
			}
		}
		if plain := k.plain[wanted]; !plain[string(row[start:end])] {
			value := string(row[start:end])
			if len(plain) == mostValues || ruleKeys(field{name: t.names[wanted], text: value}) != nil {
				return false
			}
			plain[value] = true
		}
	}
	return true
}

// A rowShape says where in a row its grids start.
type rowShape struct {
	puzzle, solution int
	// named is set if a header says which is which. If not, the puzzle is the one with blanks.
	named bool
}

// around returns what stands before, between and after the grids in a row of that length.
func (s rowShape) around(length int) [3]span {
	first, last := s.puzzle, s.puzzle
	if s.solution >= 0 {
		first, last = min(first, s.solution), max(last, s.solution)
	}
	return [...]span{{0, first}, {min(first+classicArea, last), last}, {last + classicArea, length}}
}

// decodeAlike decodes the rows that differ from the model only in their
// digits, as most rows of a data set do, and returns how many there are.
// It need not search them for separators or line ends.
func (s rowShape) decodeAlike(model, text []byte, grids []nonet.Grid) int {
	around := s.around(len(model))
	var longFields []int // only its digits tell a map of regions from any other long number
	for _, part := range &around {
		for at := nextLongField(model[:part.end], part.start); at >= 0; at = nextLongField(model[:part.end], at+1) {
			longFields = append(longFields, at)
		}
	}
	var solution nonet.Grid
	for n := range grids {
		row := text[n*len(model):][:len(model)]
		for _, part := range &around {
			if part.start < part.end && !areAlike(row[part.start:part.end], model[part.start:part.end]) {
				return n
			}
		}
		for _, at := range longFields {
			if hasCornerRegion(row[at:]) {
				return n
			}
		}
		if grids[n].UnmarshalText(row[s.puzzle:][:classicArea]) != nil {
			return n
		}
		if s.solution >= 0 && (solution.UnmarshalText(row[s.solution:][:classicArea]) != nil || !s.named && (!hasEarlyBlank(row[s.puzzle:]) || mayBeMap(row[s.solution:]))) {
			return n
		}
	}
	return len(grids)
}

// areAlike reports whether two texts of one length differ only within the kinds of [byteKinds].
func areAlike(text, model []byte) bool {
	for len(text) >= 8 && binary.LittleEndian.Uint64(text) == binary.LittleEndian.Uint64(model) {
		text, model = text[8:], model[8:]
	}
	for len(text) >= 8 && binary.LittleEndian.Uint64(text[len(text)-8:]) == binary.LittleEndian.Uint64(model[len(text)-8:]) {
		text = text[:len(text)-8]
	}
	for i, a := range text {
		if b := model[i]; byteKinds[a&0x7f] != byteKinds[b&0x7f] || a|b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// byteKinds is ASCII with all digits made alike, and with them the letters of a checksum.
const byteKinds = "\x00\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f" +
	` !"#$%&'()*+,-./0000000000:;<=>?@000000GHIJKLMNOPQRSTUVWXYZ[\]^_` + "`000000ghijklmnopqrstuvwxyz{|}~\x7f"

// hasEarlyBlank reports whether one of the first 16 cells is '.' or '0'.
func hasEarlyBlank(cells []byte) bool {
	filled := (binary.LittleEndian.Uint64(cells) + (0x80-'1')*ones) & (binary.LittleEndian.Uint64(cells[8:]) + (0x80-'1')*ones)
	return filled&(0x80*ones) != 0x80*ones
}

const (
	longestFastRow = 1 << 12
	// These stand for the place of a solution in a row that has none, or may have one.
	noSolution, unknownSolution = -1, -2
)

// scanRow decodes the puzzle column, and finds the solution.
func (t *table) scanRow(row []byte, grid *nonet.Grid) (shape rowShape, ok bool) {
	shape = rowShape{solution: noSolution, named: true}
	last := max(t.puzzle, t.solution)
	if t.joints != nil {
		last = len(t.names) - 1
	}
	if t.solution < 0 && len(row) >= 2*classicArea {
		shape.solution = unknownSolution
	}
	for column, at := 0, 0; column <= last; column++ {
		start, end, next := t.nextField(row, column, at)
		if next < 0 {
			return shape, false
		}
		if at = next; column != t.puzzle && column != t.solution {
			continue
		}
		if end-start != classicArea || column == t.puzzle && grid.UnmarshalText(row[start:end]) != nil {
			return shape, false
		}
		if column == t.solution {
			shape.solution = start
		} else {
			shape.puzzle = start
		}
	}
	return shape, true
}

// nextField finds the field at the given place, without its quotes, and the
// place of the one after. That is negative if the field is missing or unusual.
func (t *table) nextField(row []byte, column, at int) (start, end, next int) {
	if t.joints != nil {
		return t.nextMember(row, column, at)
	}
	if at < len(row) && row[at] == ' ' {
		at++
	}
	if at >= len(row) {
		return at, at, -1
	}
	if row[at] == '"' {
		end = at + 1 + bytes.IndexByte(row[at+1:], '"')
		if end == at || end+1 < len(row) && row[end+1] != t.separator {
			return at, at, -1
		}
		return at + 1, end, end + 2
	}
	if end = at + bytes.IndexByte(row[at:], t.separator); end < at {
		end = len(row)
	}
	return at, end, end + 1
}

// scanLoose decodes the one grid with blanks among the words of a line, and
// finds a full one beside it.
func scanLoose(row []byte, grid *nonet.Grid) (shape rowShape, ok bool) {
	const longestID = 40
	shape.solution = noSolution
	for at := 0; at < len(row) && (!ok || len(row)-at >= longestID); {
		if endsField(row[at]) || ok && (row[at] == '=' || row[at] == '/' || row[at] == '#') {
			at++
			continue
		}
		end := at + classicArea
		if end == len(row) || end < len(row) && endsField(row[end]) {
			var word nonet.Grid
			if isCells(row[at:end]) && word.UnmarshalText(row[at:end]) == nil {
				switch full := !hasEarlyBlank(row[at:]) && word.Filled() == classicArea; {
				case full && shape.solution == noSolution:
					shape.solution = at
				case full || ok:
					return shape, false
				default:
					*grid, shape.puzzle, ok = word, at, true
				}
				at = end
				continue
			}
		}
		for end = at; end < len(row) && isWordByte(row[end]); {
			end++
		}
		if end == at || end-at > longestID {
			return shape, false
		}
		at = end
	}
	return shape, ok
}

// isCells is a cheap guess that spares most words the cost of an error.
func isCells(word []byte) bool { return word[0] <= '9' && word[1] <= '9' && word[1] >= '.' }

func endsField(b byte) bool {
	return b == ',' || b == ' ' || b == '\t' || b == ';' || b == ':' || b == '|' || b == '"'
}

// isWordByte reports whether the byte cannot start a comment, markup or a link.
func isWordByte(b byte) bool { return isDigit(b) || isLetter(b) || b == '.' || b == '-' || b == '_' }
