package api

import (
	"context"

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
	puzzle, asked := PuzzleOf(record), gameOf(record)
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
func gameOf(record format.Record) diagnose.Options {
	switch {
	case record.Kind == format.Game:
		return diagnose.Playing(*record.Position)
	case record.Entries != nil:
		return diagnose.Options{Entries: record.Entries, Marks: make([]variant.Digits, len(record.Entries))}
	}
	return diagnose.Options{}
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
// search.
func Validate(record format.Record) Validated {
	conflicts := diagnose.Repeats(PuzzleOf(record), gameOf(record).Entries)
	if conflicts == nil {
		return Validated{Verdict: Valid}
	}
	report := diagnose.Report{Verdict: diagnose.Conflict, Conflicts: conflicts, Symbols: SymbolsOf(record)}
	return Validated{string(report.Verdict), conflicts, report.String()}
}
