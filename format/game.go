package format

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// game returns the record of a game in progress. The marks may be nil.
func game(givens, entries nonet.Grid, marks *nonet.Candidates) Record {
	position := &nonet.Position{Givens: givens, Entries: entries}
	if marks != nil {
		filled := position.Grid()
		for cell, left := range filled.Candidates() {
			if filled[cell] == 0 && marks[cell] != left {
				position.Marks[cell] = marks[cell]
			}
		}
	}
	return Record{Kind: Game, Grid: givens, Position: position, Marks: marks}
}

// WithState returns the puzzle in the position that the text describes, in any
// form: a grid with the player's entries, pencil marks, or a line of each with a
// space between. A classic puzzle becomes a Game, and a Variant gets Entries.
func (r Record) WithState(text string) (Record, error) {
	words := strings.Fields(text)
	if len(words) == 2 && len(words[0]) == classicArea && len(words[1]) == marksLength {
		filled, marks := lineRecord(words[0], r.Line), lineRecord(words[1], r.Line)
		if marks.Err != nil {
			return r.withState(marks)
		}
		filled.Marks = marks.Marks
		return r.withState(filled)
	}
	state, _ := readEmbedded(text, r.Line, scope{})
	return r.withState(state)
}

func (r Record) withState(state Record) (Record, error) {
	filled := state.Grid
	switch {
	case r.Kind == Invalid:
		return r, r.Err
	case r.Kind == PencilMarks:
		return r, errors.New("a grid of pencil marks is a position already, and takes no state")
	case state.Kind == Invalid:
		return r, fmt.Errorf("in the state: %s", state.Err.Cause)
	case r.Kind == Variant:
		return r.withEntries(state)
	case state.Kind == Variant:
		return r, errors.New("the state is not a 9x9 grid")
	case state.Kind == Game:
		filled = state.Position.Grid()
	case state.Kind == PencilMarks:
		filled = placedDigits(state.Marks)
	}
	for cell, given := range r.Grid {
		if given == 0 {
			continue
		}
		if filled[cell] != 0 && filled[cell] != given {
			return r, fmt.Errorf("the state has %d in %v, where the puzzle gives %d", filled[cell], nonet.Cell(cell), given)
		}
		filled[cell] = 0
	}
	played := game(r.Grid, filled, state.Marks)
	if state.Marks != nil {
		played.Marks = statedMarks(played.Position)
	}
	played.Line, played.Solution, played.Columns = r.Line, r.Solution, r.Columns
	return played, nil
}

// withEntries gives a Variant the digits of a state, in which the givens may be
// left out but not changed.
func (r Record) withEntries(state Record) (Record, error) {
	puzzle, position := r.Variant, state.variant()
	if state.Kind == Game {
		position = variant.FromGrid(state.Position.Grid())
	}
	if position.Size != puzzle.Size || position.Area() != puzzle.Area() {
		return r, fmt.Errorf("the position is %dx%d, but the puzzle is %dx%d", position.Rows(), position.Columns(), puzzle.Rows(), puzzle.Columns())
	}
	entries := make(variant.Grid, puzzle.Area())
	for index, cell := range puzzle.Cells() {
		digit, given := position.Given(cell), puzzle.Given(cell)
		if allowed := position.Allowed(cell); digit == 0 && allowed.Len() == 1 {
			digit = allowed.Min()
		}
		if given == 0 {
			entries[index] = digit
		} else if digit != 0 && digit != given {
			return r, fmt.Errorf("the state has %d in %v, where the puzzle gives %d", digit, cell, given)
		}
	}
	r.Entries = entries
	return r, nil
}

// statedMarks returns the player's pencil marks as they stand, and in the other
// cells what the filled ones leave.
func statedMarks(position *nonet.Position) *nonet.Candidates {
	marks := position.Grid().Candidates()
	for cell, noted := range position.Marks {
		if noted != 0 {
			marks[cell] = noted
		}
	}
	return &marks
}

// placedDigits tells entries from lone candidates: a player who places a digit
// strikes it from the cell's peers.
func placedDigits(marks *nonet.Candidates) (placed nonet.Grid) {
	var open [27]nonet.Digits
	for cell := range nonet.Cell(classicArea) {
		for _, house := range cell.Houses() {
			if marks[cell].Len() > 1 && marks[cell] != nonet.AllDigits {
				open[house] |= marks[cell]
			}
		}
	}
	for cell := range nonet.Cell(classicArea) {
		houses := cell.Houses()
		if marks[cell].Len() == 1 && marks[cell]&(open[houses[0]]|open[houses[1]]|open[houses[2]]) == 0 {
			placed[cell] = marks[cell].Min()
		}
	}
	return placed
}

// placedRecord reads a line in which +5 is a digit that the player placed.
func placedRecord(word string, line int) Record {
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
	record = game(record.Grid, entries, &marks)
	record.Line = line
	return record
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
	if record.Kind != Classic && record.Kind != Game || len(deleted) == 0 {
		return record
	}
	position := nonet.Position{Givens: record.Grid}
	if record.Kind == Game {
		position = *record.Position
	}
	marks := position.Candidates()
	for _, mark := range deleted {
		if len(mark) != 3 || !allDigits(mark) || strings.Contains(mark, "0") {
			return invalid(errorAt(line, "the deleted candidate %s is not a digit, a row and a column", quote(mark)))
		}
		marks[nonet.CellAt(int(mark[1]-'1'), int(mark[2]-'1'))] &^= nonet.DigitsOf(mark[0] - '0')
	}
	record = game(position.Givens, position.Entries, &marks)
	record.Line = line
	return record
}
