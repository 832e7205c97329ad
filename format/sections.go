package format

import "strings"

// sections is the state of an .sdk file in which [Puzzle] is followed by more
// grids of the same puzzle.
type sections struct {
	current role
	// skipping is set in a section of an app's own, such as its colors.
	skipping bool
	puzzle   *Record
}

// readSection reports whether the line heads a section, or lies in one that is of no use.
func (r *Reader) readSection(text string) bool {
	name, opened := strings.CutPrefix(text, "[")
	name, closed := strings.CutSuffix(name, "]")
	if count := countSymbols(name); !opened || !closed || count.digits > 0 || markupLength(text) > 0 {
		return r.section.skipping
	}
	r.block.end()
	switch role := roleOf(name); {
	case role == puzzleRole:
		r.endSections()
		r.section.current = role
	case r.section.puzzle != nil:
		r.section.current, r.section.skipping = role, role == otherRole
	}
	return true
}

// holdSection adds a grid to the puzzle whose sections are being read, and
// reports whether it belongs there.
func (r *Reader) holdSection(record Record) bool {
	puzzle, role := r.section.puzzle, r.section.current
	r.section.current = otherRole
	switch {
	case role == puzzleRole:
		held := record
		r.section.puzzle = &held
	case role == otherRole:
		r.endSections()
		return false
	case puzzle.Kind == Invalid:
	case record.Kind == Invalid:
		*puzzle = Record{Line: puzzle.Line, Kind: Invalid, Err: record.Err}
	case role == solutionRole && record.area() == puzzle.area():
		puzzle.Solution = record.givens()
	case role == stateRole && puzzle.Kind == Classic && (record.Kind != Classic || record.Grid != puzzle.Grid):
		played, err := puzzle.withState(record)
		if *puzzle = played; err != nil {
			*puzzle = Record{Line: puzzle.Line, Kind: Invalid, Err: errorAt(record.Line, "%v", err)}
		}
	}
	return true
}

func (r *Reader) endSections() {
	if puzzle := r.section.puzzle; puzzle != nil {
		r.enqueue(*puzzle)
	}
	r.section = sections{}
}
