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
// read, and so may free text beside a grid. Such a puzzle is solved as it is
// read, and is Invalid unless the rules that were read leave one solution, and
// that is the link's own if it has one.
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
	said := record.remark
	// A notation states all its rules, so words beside it are only its label.
	if p := record.position.Puzzle; p != nil && !record.assembled && (len(p.Rules) > 0 || p.Regions != nil) {
		said = remark{}
	}
	if record.remark = (remark{}); said.boxes != (boxShape{}) {
		record = o.settleBoxes(record, said.boxes)
	}
	if record.Kind == Invalid || record.unsettled == nil && o.Rules == nil && (said.words == "" || o.IgnoreDrawings) {
		return record
	}
	var reading notation.Reading
	if record.unsettled != nil {
		reading = *record.unsettled
	}
	reading.Position = record.Position()
	reading.Puzzle = reading.Puzzle.Clone()
	doubts := notation.Doubts{Rules: o.Rules, Remark: said.words, Ignore: o.IgnoreDrawings, Solve: o.solve}
	if err := reading.Settle(doubts); err != nil {
		return record.refused(faultAt(record.Line, err))
	}
	isNoDigit := func(digit uint8) bool { return !reading.Puzzle.Digits.All().Has(digit) }
	if record.Solution == nil && !slices.ContainsFunc(reading.Solution, isNoDigit) {
		record.Solution = reading.Solution
	}
	record.unsettled = nil
	return record.WithPosition(reading.Position)
}

// refused returns the record with a fault in place of its puzzle.
func (r Record) refused(fault *Error) Record {
	return Record{Line: r.Line, Kind: Invalid, Err: fault, Columns: r.Columns}
}

// faultAt places the error of a notation or of a puzzle on a line.
func faultAt(line int, err error) *Error {
	return &Error{Line: line, Cause: printable(err.Error()), pastLimit: errors.Is(err, variant.ErrLimit), wrapped: err}
}

func (o *Options) solve(p *variant.Puzzle) (variant.Grid, error) {
	if o.Solve == nil {
		return p.Solve(context.Background())
	}
	return o.Solve(p)
}
