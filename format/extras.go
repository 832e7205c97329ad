package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// extras is what stands beside a grid and changes the puzzle. All of it is read,
// or the puzzle is refused.
type extras struct {
	iss     string
	regions []int
	clues   []notation.Clue
	// keys holds the fields whose names speak of rules.
	keys []field
	// named holds the rules that those turn out to name.
	named []variant.Rule
}

// weight grows with every part that counts.
func (x *extras) weight() int {
	weight := len(x.iss) + len(x.regions)
	if notation.Telling(x.clues) {
		weight += len(x.clues)
	}
	for _, key := range x.keys {
		weight += min(1, len(key.text))
	}
	return weight
}

// addTo returns the puzzle that the extras make of a grid, or of nothing if that is nil.
func (x extras) addTo(grid *Record, line int) Record {
	var puzzle *variant.Puzzle
	switch {
	case grid == nil:
		grid = &Record{}
	case grid.Err != nil || x.weight() == 0:
		return *grid
	case grid.position.IsGame():
		return invalid(errorAt(line, "rules stand beside a game in progress; give the puzzle and its state apart"))
	case grid.unsettled != nil:
		return invalid(errorAt(line, "rules stand beside a setter's link; add them in the setter's tool, or with --rule"))
	default:
		puzzle = grid.Puzzle().Clone()
	}
	puzzle, err := x.build(puzzle)
	record := variantRecord(puzzle, err, line)
	if fault, ok := errors.AsType[*notation.ClueError](err); ok {
		record.Err.Line = max(line, fault.Line)
	}
	if record.Columns = grid.Columns; err == nil {
		record.Alphabet, record.Solution, record.remark = grid.Alphabet, grid.Solution, grid.remark
		record.assembled = grid.Line != 0 || x.iss == ""
	}
	return record
}

func (x extras) build(puzzle *variant.Puzzle) (_ *variant.Puzzle, err error) {
	if !notation.Telling(x.clues) {
		x.clues = nil
	}
	var unread []field
	for _, key := range x.keys {
		if !x.readKey(key) {
			unread = append(unread, key)
		}
	}
	if x.clues != nil {
		if puzzle, err = notation.WithClues(puzzle, x.clues); err != nil {
			return nil, err
		}
	}
	if x.iss != "" && (puzzle != nil || x.keys == nil || strings.Contains(x.iss, "~")) {
		if puzzle, err = withISS(puzzle, x.iss); err != nil {
			return nil, err
		}
	}
	if at := slices.IndexFunc(unread, func(key field) bool { return !describes(key, puzzle, x.regions != nil) }); at >= 0 {
		return nil, &notation.ClueError{Line: unread[at].line,
			Cause: quote(unread[at].name) + " holds rules in a form that is not known, and the answer would be wrong without them"}
	}
	if puzzle == nil {
		return nil, errors.New("rules or regions stand here without a grid")
	}
	if x.regions != nil {
		puzzle.BoxHeight, puzzle.BoxWidth, puzzle.Regions = 0, 0, x.regions
		if err := puzzle.Validate(); err != nil {
			return nil, fmt.Errorf("the map beside the grid is not that of a jigsaw: %w", err)
		}
	}
	if x.named == nil {
		return puzzle, nil
	}
	puzzle.Rules = append(puzzle.Rules, x.named...)
	puzzle.DropRepeats()
	return puzzle, puzzle.Validate()
}

// withISS adds the constraints of an ISS string to a puzzle, which may be nil.
func withISS(puzzle *variant.Puzzle, text string) (*variant.Puzzle, error) {
	if puzzle != nil && !strings.Contains(text, issShape) {
		text = fmt.Sprintf("%s%dx%[2]d%s", issShape, puzzle.Width, text)
	}
	rules, err := notation.ParseISS(text)
	switch {
	case err != nil || puzzle == nil:
		return rules, err
	case rules.Side() != puzzle.Side() || rules.Area() != puzzle.Area():
		return nil, fmt.Errorf("the rules are for another board than the %dx%d grid beside them; write its givens into the string", puzzle.Rows(), puzzle.Columns())
	case rules.BoxHeight == 0:
		puzzle.BoxHeight, puzzle.BoxWidth, puzzle.Regions = 0, 0, rules.Regions
	}
	for index, cell := range rules.Cells() {
		switch given := rules.Given(cell); {
		case given != 0 && puzzle.Given(cell) == 0:
			puzzle.Give(cell, given)
		case given != 0 && given != puzzle.Given(cell):
			return nil, fmt.Errorf("the grid and the rules beside it give different digits in %v", cell)
		case rules.Candidates != nil:
			puzzle.Restrict(cell, rules.Candidates[index])
		}
	}
	puzzle.Rules = append(puzzle.Rules, rules.Rules...)
	return puzzle, puzzle.Validate()
}
