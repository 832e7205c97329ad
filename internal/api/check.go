package api

import (
	"context"
	"fmt"

	"github.com/nonet-sudoku/nonet/diagnose"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// CheckOptions tune [Check].
type CheckOptions struct {
	// Limit is where the count of solutions stops; 0 means [diagnose.DefaultLimit].
	Limit int64 `json:"limit"`
	// Candidates asks for the true candidates too.
	Candidates bool `json:"candidates"`
	// Entries are a player's digits in a variant puzzle. A classic game's are in its record.
	Entries variant.Grid `json:"-"`
}

// Checked is the result of diagnosing a puzzle.
type Checked struct {
	*diagnose.Report
	// Text is the report in sentences.
	Text string `json:"text"`
	// Candidates holds, for each place on the board in reading order, the
	// digits that it takes in some solution.
	Candidates [][]int `json:"candidates,omitempty"`
}

// CheckedOf is the result that holds a report.
func CheckedOf(report *diagnose.Report) Checked {
	return Checked{Report: report, Text: report.String()}
}

// Check diagnoses a record's puzzle, game and claimed solution.
func Check(ctx context.Context, record format.Record, options CheckOptions) (Checked, error) {
	puzzle, asked := PuzzleOf(record), gameOf(record, options.Entries)
	asked.Limit, asked.Solution, asked.Symbols = options.Limit, record.Solution, SymbolsOf(record)
	report, err := diagnose.Puzzle(ctx, puzzle, asked)
	if err != nil {
		return Checked{}, err
	}
	checked := CheckedOf(report)
	if !options.Candidates || report.Solutions == 0 {
		return checked, nil
	}
	candidates, err := puzzle.TrueCandidates(ctx)
	for _, digits := range candidates {
		list := make([]int, 0, digits.Len())
		for digit := range digits.All() {
			list = append(list, int(digit))
		}
		checked.Candidates = append(checked.Candidates, list)
	}
	return checked, err
}

// gameOf returns a player's entries and marks, if the record has any.
func gameOf(record format.Record, entries variant.Grid) diagnose.Options {
	if record.Kind != format.Game {
		return diagnose.Options{Entries: entries}
	}
	return diagnose.Playing(*record.Position)
}

// EntriesOf reads the position reached from a variant puzzle: a grid of the same
// size, in which the givens may be left out but not changed.
func EntriesOf(puzzle *variant.Puzzle, state string) (variant.Grid, error) {
	record, err := format.Parse(state)
	if err != nil {
		return nil, err
	}
	position := PuzzleOf(record)
	if position.Size != puzzle.Size || position.Area() != puzzle.Area() {
		return nil, fmt.Errorf("the position is %dx%d, but the puzzle is %dx%d", position.Rows(), position.Columns(), puzzle.Rows(), puzzle.Columns())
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
			return nil, fmt.Errorf("the position has %d in %v, where the puzzle gives %d", digit, cell, given)
		}
	}
	return entries, nil
}

// Valid is the verdict on a grid with no repeats.
const Valid = "valid"

// Validated is the result of looking for repeats only.
type Validated struct {
	// Verdict is "valid" or "conflict".
	Verdict   string             `json:"verdict"`
	Conflicts []variant.Conflict `json:"conflicts,omitempty"`
	// Text is the conflicts in sentences.
	Text string `json:"text,omitempty"`
}

// Validate looks for repeated digits among the givens and entries, with no
// search. The entries are as in [CheckOptions].
func Validate(record format.Record, entries variant.Grid) Validated {
	conflicts := diagnose.Repeats(PuzzleOf(record), gameOf(record, entries).Entries)
	if conflicts == nil {
		return Validated{Verdict: Valid}
	}
	report := diagnose.Report{Verdict: diagnose.Conflict, Conflicts: conflicts, Symbols: SymbolsOf(record)}
	return Validated{string(report.Verdict), conflicts, report.String()}
}
