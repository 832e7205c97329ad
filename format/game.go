package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// pencilled returns the record of a classic puzzle that is stated as candidates.
func pencilled(marks nonet.Candidates, line int) Record {
	return Record{Line: line, Kind: General, position: variant.Position{Puzzle: variant.FromCandidates(marks)}}
}

// game returns the record of a classic game in progress. The marks may be nil.
func game(givens, entries nonet.Grid, marks *nonet.Candidates, line int) Record {
	position := nonet.Position{Givens: givens, Entries: entries}
	if marks != nil {
		filled := position.Grid()
		for cell, left := range filled.Candidates() {
			if filled[cell] == 0 && marks[cell] != left {
				position.Marks[cell] = marks[cell]
			}
		}
	}
	return Record{Line: line, Kind: General, position: variant.FromPosition(position), stated: marks}
}

// classicGame returns the record's position, if its puzzle is classic givens.
func (r Record) classicGame() (nonet.Position, bool) {
	if r.Kind != General {
		return nonet.Position{Givens: r.Grid}, r.Kind == Classic
	}
	game, plain := r.position.Classic()
	return game, plain && r.position.Puzzle.Candidates == nil
}

// WithState returns the puzzle in the position that the text describes, in any
// form: a grid with the player's entries, pencil marks, or a line of each with a
// space between. The givens may be left out but not changed.
func (r Record) WithState(text string) (Record, error) {
	if entries, _ := readBoardCells(r.layout(), text); entries != nil {
		return r.withState(FromVariant(&variant.Puzzle{Layout: *r.layout(), Givens: entries}))
	}
	if grid, clean := cleanLine(text); clean {
		return r.withState(Record{Grid: grid})
	}
	words := strings.Fields(text)
	if len(words) == 2 && len(words[0]) == classicArea && len(words[1]) == marksLength {
		filled, marks := lineRecord(words[0], r.Line), lineRecord(words[1], r.Line)
		if marks.Err != nil || filled.Kind != Classic {
			return r.withState(invalid(cmp.Or(marks.Err, filled.Err)))
		}
		return r.withState(game(nonet.Grid{}, filled.Grid, marks.pencilMarks(), r.Line))
	}
	state, _ := readEmbedded(text, r.Line, scope{})
	return r.withState(state)
}

func (r Record) withState(state Record) (Record, error) {
	switch {
	case r.Kind == Invalid:
		return r, r.Err
	case state.Kind == Invalid:
		return r, fmt.Errorf("in the state: %s", state.Err.Cause)
	}
	puzzle, from := r.Puzzle(), state.Position()
	if p := from.Puzzle; p.Rows() != puzzle.Rows() || p.Columns() != puzzle.Columns() {
		return r, fmt.Errorf("the position is %dx%d, but the puzzle is %dx%d", p.Rows(), p.Columns(), puzzle.Rows(), puzzle.Columns())
	}
	if from.Puzzle.Digits != puzzle.Digits {
		return r, fmt.Errorf("the position does not fit a puzzle with the digits %v", puzzle.Digits)
	}
	played := variant.Position{Puzzle: puzzle, Entries: from.Grid()}
	if from.Puzzle.Givens == nil && !from.IsGame() {
		played.Entries = from.Puzzle.Placed() // only its marks say which digits are in place
	}
	for index, cell := range puzzle.Cells() {
		digit, given := played.Entries[index], puzzle.Given(cell)
		if given != 0 && digit != 0 && digit != given {
			return r, fmt.Errorf("the state has %d in %v, where the puzzle gives %d", puzzle.Digits.Value(digit), cell, puzzle.Digits.Value(given))
		}
		if given != 0 {
			played.Entries[index] = 0
		}
	}
	played.Marks = state.notedMarks(played)
	r = r.WithPosition(played)
	if game, classic := r.classicGame(); classic && state.pencilMarks() != nil {
		r.stated = statedMarks(game)
	}
	return r, nil
}

// notedMarks returns a state's pencil marks in the cells that a position leaves
// empty. In a classic game, those that say no more than its digits do are no notes.
func (r Record) notedMarks(played variant.Position) []variant.Digits {
	marks := r.Position().Marks
	if stated := r.pencilMarks(); stated != nil {
		marks = variant.FromCandidates(*stated).Candidates
	} else if marks == nil {
		marks = r.Puzzle().Candidates
	}
	marks = slices.Clone(marks)
	filled, left := played.Grid(), nonet.Candidates{}
	if played.Puzzle.Plain() {
		left = nonet.Grid(filled).Candidates()
	}
	for index := range marks {
		if filled[index] != 0 || marks[index] == played.Puzzle.Digits.All() || played.Puzzle.Plain() && marks[index] == variant.Digits(left[index]) {
			marks[index] = 0
		}
	}
	if !slices.ContainsFunc(marks, func(noted variant.Digits) bool { return noted != 0 }) {
		return nil
	}
	return marks
}

// State returns a game's position as [Record.WithState] reads it: a line of its
// digits, for a 9x9 with any pencil marks after a space, or else our JSON form.
func (r Record) State() string {
	position := r.Position()
	p, filled := position.Puzzle, position.Grid()
	hasMarks := r.stated != nil || slices.ContainsFunc(position.Marks, func(noted variant.Digits) bool { return noted != 0 })
	if p.Side() == classicSide && p.Area() == classicArea && hasMarks {
		game, _ := variant.Position{Puzzle: variant.FromGrid(nonet.Grid(filled)), Marks: position.Marks}.Classic()
		marks := cmp.Or(r.stated, statedMarks(game))
		for cell := range marks {
			if !p.Plain() && filled[cell] == 0 && game.Marks[cell] == 0 {
				marks[cell] = nonet.AllDigits // its regions need not be the boxes
			}
		}
		return string(appendMarks(append([]byte(game.Givens.String()), ' '), marks))
	}
	if !hasMarks && p.Side() != 0 && hasBoxes(p.Side()) && (p.Grids == nil || slices.Equal(p.Grids, variant.Samurai().Grids)) {
		return string(r.appendCells(nil, filled, Standard))
	}
	state := variant.Puzzle{Layout: p.Layout, Givens: filled}
	for index, noted := range position.Marks {
		if noted != 0 {
			state.Restrict(p.Cell(index), noted)
		}
	}
	text, _ := state.MarshalJSON() // it has no rules, and its layout is valid
	return string(text)
}

// statedMarks returns the player's pencil marks as they stand, and in the other
// cells what the digits leave.
func statedMarks(position nonet.Position) *nonet.Candidates {
	filled := position.Grid()
	marks := filled.Candidates()
	for cell, noted := range position.Marks {
		if filled[cell] == 0 && noted != 0 {
			marks[cell] = noted
		}
	}
	return &marks
}

// pencilMarks returns every cell's candidates, if that is how the record states
// a classic puzzle or game.
func (r Record) pencilMarks() *nonet.Candidates {
	if r.Kind != General || r.position.IsGame() {
		return r.stated
	}
	return puzzleMarks(r.position.Puzzle)
}

// puzzleMarks returns the candidates of a classic puzzle that has no other clues.
func puzzleMarks(p *variant.Puzzle) *nonet.Candidates {
	if !p.Plain() || p.Candidates == nil || slices.ContainsFunc(p.Givens, func(given uint8) bool { return given != 0 }) {
		return nil
	}
	var marks nonet.Candidates
	for cell, allowed := range p.Candidates {
		marks[cell] = nonet.Digits(allowed) & nonet.AllDigits
	}
	return &marks
}

// placedRecord reads a line in which +5 is a digit that the player placed.
func placedRecord(word string, line int) Record {
	if len(word) == classicArea && !strings.ContainsAny(word, ".0") {
		return lineRecord(word, line)
	}
	record := lineRecord(strings.ReplaceAll(word, "+", ""), line)
	if record.Kind != Classic || !strings.Contains(word, "+") {
		return record
	}
	var entries nonet.Grid
	cell := 0
	for i := range len(word) {
		switch {
		case word[i] != '+':
			cell++
		case cell == classicArea || record.Grid[cell] == 0:
			return invalid(errorAt(line, "the + at character %d is not followed by a digit", i+1))
		default:
			entries[cell], record.Grid[cell] = record.Grid[cell], 0
		}
	}
	marks := nonet.Position{Givens: record.Grid, Entries: entries}.Candidates()
	return game(record.Grid, entries, &marks, line)
}

// isLibraryLine reports whether the text starts as HoDoKu's lines do:
// :technique:digits:grid:deleted:...
func isLibraryLine(text string) bool {
	return len(text) > 5 && text[0] == ':' && allDigits(text[1:5]) && strings.Count(text, ":") >= 3
}

func libraryRecord(text string, line int) Record {
	fields := append(strings.Split(text, ":"), "")
	record := placedRecord(fields[3], line)
	deleted := strings.Fields(fields[4])
	position, classic := record.classicGame()
	if !classic || len(deleted) == 0 {
		return record
	}
	marks := position.Candidates()
	for _, mark := range deleted {
		if len(mark) != 3 || !allDigits(mark) || strings.Contains(mark, "0") {
			return invalid(errorAt(line, "the deleted candidate %s is not a digit, a row and a column", quote(mark)))
		}
		marks[nonet.CellAt(int(mark[1]-'1'), int(mark[2]-'1'))] &^= nonet.DigitsOf(mark[0] - '0')
	}
	return game(position.Givens, position.Entries, &marks, line)
}
