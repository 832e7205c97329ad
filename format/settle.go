package format

import (
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// Options say which rules the puzzles of an input have.
//
// A setter's link may state rules in text and drawings, which no program can
// read. Such a puzzle is solved as it is read, and is Invalid unless the rules
// that were read leave one solution, and that is the link's own if it has one.
type Options struct {
	// IgnoreDrawings takes such a puzzle with the rules that were read, whatever they leave.
	IgnoreDrawings bool
	// Solve, if set, stands in for [variant.Puzzle.Solve] there, so that the
	// caller can bound it in time. If it fails, the record's error wraps its own.
	Solve func(*variant.Puzzle) (variant.Grid, error)
	// Rules are added to every puzzle.
	Rules []variant.Rule
	// Aside names a field that is only ever a column, whatever it is called and
	// holds. It suits text that must have no say in the puzzle, such as an answer to mark.
	Aside string
}

// linkRecord returns the record of a setter's puzzle, which is yet to be settled.
func linkRecord(reading *notation.Reading, err error, line int) Record {
	if err != nil {
		return invalid(faultAt(line, err))
	}
	record := Record{Line: line}.WithPosition(reading.Position)
	record.unsettled = reading
	return record
}

// settle gives a record its final rules.
func (o *Options) settle(record Record) Record {
	if record.Kind == Invalid || record.unsettled == nil && o.Rules == nil {
		return record
	}
	var reading notation.Reading
	if record.unsettled != nil {
		reading = *record.unsettled
	}
	reading.Position = record.Position()
	reading.Puzzle = reading.Puzzle.Clone()
	doubts := notation.Doubts{Rules: o.Rules, Ignore: o.IgnoreDrawings, Solve: o.Solve}
	if doubts.Solve == nil {
		doubts.Solve = func(p *variant.Puzzle) (variant.Grid, error) { return p.Solve(context.Background()) }
	}
	if err := reading.Settle(doubts); err != nil {
		return Record{Line: record.Line, Kind: Invalid, Err: faultAt(record.Line, err), Columns: record.Columns}
	}
	isNoDigit := func(digit uint8) bool { return !reading.Puzzle.Digits.All().Has(digit) }
	if record.Solution == nil && !slices.ContainsFunc(reading.Solution, isNoDigit) {
		record.Solution = reading.Solution
	}
	record.unsettled = nil
	return record.WithPosition(reading.Position)
}

// faultAt places the error of a notation or of a puzzle on a line.
func faultAt(line int, err error) *Error {
	return &Error{Line: line, Cause: printable(err.Error()), pastLimit: errors.Is(err, variant.ErrLimit), wrapped: err}
}
