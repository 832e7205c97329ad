package format

import (
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// This file reads the other fields of a line whose puzzle the bulk path has taken.

// readBeside returns what stands beside the puzzle of one of the run's lines.
func (r *run) readBeside(text string) ([]uint8, []Column) {
	if solution, columns, ok := r.readByShape(text); ok {
		return solution, columns
	}
	var record Record
	var found bool
	if r.table != nil {
		record, found = readFields(r.table.fields(text), 1, scope{inList: true, aside: r.table.aside}).record()
	}
	if !found {
		text = stripMarkup(text)
		record, _ = readFields(splitLoose(text, puzzleWords(text)), 1, scope{inList: true}).record()
	}
	return record.Solution, record.Columns
}

// readByShape is the quick way for a line of which the run's shape says what every field is.
func (r *run) readByShape(text string) (solution []uint8, columns []Column, ok bool) {
	fields, puzzleAt, solutionAt := r.split(text)
	for i, f := range fields {
		switch {
		case i == solutionAt:
			grid, err := nonet.Parse(f.text)
			if solution = grid[:]; err != nil {
				return nil, nil, false
			}
		case i != puzzleAt && (f.name != "" || f.text != ""):
			columns = append(slices.Grow(columns, len(fields)-i), f.column(i))
		}
	}
	return solution, columns, fields != nil
}

// split returns a line's fields and which are its puzzle and its solution, or nil if any other may be more than a column.
func (r *run) split(text string) (fields []field, puzzle, solution int) {
	if t := r.table; t != nil {
		// Without a solution column, a long row may hold one under another name.
		if fields = t.fields(text); !t.saysAll || len(fields) != len(t.names) || t.solution < 0 && t.aside == "" && len(text) >= 2*classicArea {
			return nil, 0, 0
		}
		return fields, t.puzzle, t.solution
	}
	around, others := r.around(len(text)), 0
	for _, part := range around {
		// More could be a solution with spaces in it.
		if others += part.end - part.start; others > classicArea*3/4 || !isLabel(text[part.start:part.end]) {
			return nil, 0, 0
		}
	}
	grids := []span{{around[0].end, around[0].end + classicArea}, {around[1].end, around[2].start}}
	fields = splitLoose(text, slices.Compact(grids))
	place := func(start int) int {
		return slices.IndexFunc(fields, func(f field) bool { return start >= 0 && f.text == text[start:][:classicArea] })
	}
	return fields, place(r.puzzle), place(r.solution)
}

// isLabel reports whether a text has only short words, and no sign of a notation, a link or markup.
func isLabel(text string) bool {
	start := 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == ' ' || b == ',' || b == '\t' || b == ';' || b == '"':
			start = i + 1
		case !isWordByte(b) && b != '/' && b != '=' && b != '#' && b != '|', i+1-start >= smallestArea:
			return false
		}
	}
	return true
}
