package format

import (
	"bytes"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/source"
)

// This file is the hot path. It takes the common lines straight from the
// source's buffer into a batch without allocating, and leaves any line of which
// it is not sure to the general reader. That also supplies the other fields
// of these lines, later, if [Batch.Record] is asked for them.

// readFast adds common lines to the batch until it is full or meets another.
func (r *Reader) readFast(b *Batch, limit int) {
	if r.xml != nil || r.inLiteral || r.heading != nil || len(r.block.rows) > 0 || r.section != (sections{}) {
		return
	}
	before, firstLine := b.Len(), r.in.Line()
	for b.Len() < limit {
		if r.table == nil {
			r.readCleanLines(b, limit)
		}
		if b.Len() == limit || !r.readRow(b) {
			break
		}
	}
	if added := b.Len() - before; added > 0 {
		r.count.confirm(firstLine)
		r.records += added
		r.lastLine, r.lineLength, r.inWreck = r.in.Line()-1, classicArea, false
		r.trusted = r.table != nil && r.table.puzzle >= 0
	}
}

// readCleanLines reads lines of 81 cells and nothing else.
func (r *Reader) readCleanLines(b *Batch, limit int) {
	text, line, start := r.in.Bytes(), r.in.Line(), b.Len()
	if len(text) <= classicArea || text[classicArea] > '\r' {
		return
	}
	room := min(limit-start, len(text)/(classicArea+1))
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
		if grids[n].UnmarshalText(rest[:classicArea]) != nil {
			break
		}
		places[n] = place{line: line + n}
		rest = rest[width:]
	}
	b.Grids, b.places = b.Grids[:start+n], b.places[:start+n]
	r.in.SkipLines(len(text)-len(rest), n)
}

// readRow reads a line with more fields, and reports whether it could.
func (r *Reader) readRow(b *Batch) bool {
	text := r.in.Bytes()
	end := source.LineEnd(text[:min(len(text), longestFastRow)])
	if end <= classicArea || end+1 == len(text) && text[end] == '\r' || !isWordByte(text[0]) && text[0] != '"' {
		return false
	}
	row, n := text[:end], b.Len()
	b.Grids = slices.Grow(b.Grids, 1)
	grid := &b.Grids[:n+1][n]
	var solution int
	var ok bool
	switch t := r.table; {
	case t != nil && (t.hasState || bytes.Count(row, []byte{'"'})%2 != 0):
	case t != nil && t.puzzle >= 0:
		solution, ok = t.scanRow(row, grid)
	default:
		solution, ok = scanLoose(row, grid)
	}
	if !ok {
		return false
	}
	b.rows = append(b.rows, rawRow{start: len(b.text), end: len(b.text) + end, solution: solution, table: r.table})
	b.text = append(b.text, row...)
	b.Grids, b.places = b.Grids[:n+1], append(b.places, place{line: r.in.Line(), row: int32(len(b.rows))})
	if text[end] == '\r' && text[end+1] == '\n' {
		end++
	}
	r.in.SkipLines(end+1, 1)
	return true
}

const (
	longestFastRow = 1 << 12
	// These stand for the place of a solution in a row that has none, or may have one.
	noSolution, unknownSolution = -1, -2
)

// scanRow decodes the puzzle column, and returns where the solution starts.
func (t *table) scanRow(row []byte, grid *nonet.Grid) (solution int, ok bool) {
	solution = noSolution
	last := max(t.puzzle, t.solution)
	if t.solution < 0 && len(row) >= 2*classicArea {
		solution = unknownSolution
	}
	for column, at := 0, 0; column <= last; column++ {
		start, end, next := t.nextField(row, at)
		if next < 0 {
			return solution, false
		}
		if at = next; column != t.puzzle && column != t.solution {
			continue
		}
		if end-start != classicArea || column == t.puzzle && grid.UnmarshalText(row[start:end]) != nil {
			return solution, false
		}
		if column == t.solution {
			solution = start
		}
	}
	return solution, true
}

// nextField finds the field at the given place, without its quotes, and the
// place of the one after. That is negative if the field is missing or unusual.
func (t *table) nextField(row []byte, at int) (start, end, next int) {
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
// returns where another of its length starts.
func scanLoose(row []byte, grid *nonet.Grid) (solution int, ok bool) {
	const longestID = 40
	solution = noSolution
	for at := 0; at < len(row) && !(ok && len(row)-at < longestID); {
		if endsField(row[at]) || ok && !isWordByte(row[at]) {
			at++
			continue
		}
		end := at + classicArea
		if end == len(row) || end < len(row) && endsField(row[end]) {
			var word nonet.Grid
			if isCells(row[at:end]) && word.UnmarshalText(row[at:end]) == nil {
				switch full := bytes.IndexByte(word[:], 0) < 0; {
				case full && solution == noSolution:
					solution = at
				case full || ok:
					return solution, false
				default:
					*grid, ok = word, true
				}
				at = end
				continue
			}
		}
		for end = at; end < len(row) && isWordByte(row[end]); {
			end++
		}
		if end == at || end-at > longestID {
			return solution, false
		}
		at = end
	}
	return solution, ok
}

// isCells is a cheap guess that spares most words the cost of an error.
func isCells(word []byte) bool { return word[0] <= '9' && word[1] <= '9' && word[1] >= '.' }

func endsField(b byte) bool {
	return b == ',' || b == ' ' || b == '\t' || b == ';' || b == ':' || b == '|' || b == '"'
}

// isWordByte reports whether the byte cannot start a comment, markup or a link.
func isWordByte(b byte) bool { return isDigit(b) || isLetter(b) || b == '.' || b == '-' || b == '_' }
