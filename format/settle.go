package format

import (
	"context"
	"errors"
	"slices"
	"strings"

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
	remark := record.remark
	// A notation states all its rules, so words beside it are only its label.
	if p := record.position.Puzzle; p != nil && !record.assembled && (len(p.Rules) > 0 || p.Regions != nil) || o.IgnoreDrawings {
		remark = ""
	}
	if record.remark = ""; record.Kind == Invalid || record.unsettled == nil && o.Rules == nil && remark == "" {
		return record
	}
	var reading notation.Reading
	if record.unsettled != nil {
		reading = *record.unsettled
	}
	reading.Position = record.Position()
	reading.Puzzle = reading.Puzzle.Clone()
	doubts := notation.Doubts{Rules: o.Rules, Remark: remark, Ignore: o.IgnoreDrawings, Solve: o.solve}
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

func (o *Options) solve(p *variant.Puzzle) (variant.Grid, error) {
	if o.Solve == nil {
		return p.Solve(context.Background())
	}
	return o.Solve(p)
}

// aboutSolving matches the names of fields that speak of cells and lines, but never of rules.
var aboutSolving = notation.Lazily(`(?i)symmetr|techni|strateg|step|move|hint|histor|solution|answer|explan|diagnos`)

// addRemark adds the field's text to a remark if it may state a rule. The latest words are kept.
func (f field) addRemark(remark string) string {
	const longest = 400
	// A diagonal may also be the axis of the givens.
	if !notation.MayStateRule(f.text) || f.name != "" && aboutSolving().MatchString(f.name) || strings.Contains(strings.ToLower(f.text), "symmetr") {
		return remark
	}
	if len(remark)+len(f.text) > longest {
		remark = ""
	}
	return strings.TrimSpace(remark + " " + f.text)
}
