package format

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// Kind says what a [Record] holds.
type Kind uint8

// The kinds of record.
const (
	Classic     Kind = iota // a 9x9 puzzle, in Grid
	PencilMarks             // a 9x9 puzzle stated as candidates, in Marks
	Game                    // a 9x9 game in progress, in Position, with its givens in Grid too
	Variant                 // another size or rule set, in Variant
	Invalid                 // something meant as a puzzle that cannot be read; Err says why
)

// A Record is one puzzle of the input, with what stood beside it.
type Record struct {
	// Line is where the puzzle starts, counted from 1.
	Line int
	// Kind says which of the next fields holds the puzzle.
	Kind     Kind
	Grid     nonet.Grid
	Marks    *nonet.Candidates
	Position *nonet.Position
	// Alphabet is the set of symbols in which a Variant was written.
	Alphabet Alphabet
	// Err is the fault of an Invalid record.
	Err *Error
	// Solution is the solution that the input claims, a digit for each cell in
	// reading order, or nil. Nothing has checked it.
	Solution []uint8
	// Columns holds the record's other fields, in order.
	Columns []Column
}

// A Column is a field beside a puzzle, such as an id or a rating. Without a
// header it is named after its place in the line: field1, field2 and so on.
type Column struct {
	Name, Value string
}

// An Error is a fault in the input. Its text is safe to show on a terminal.
type Error struct {
	// Line is counted from 1. It is 0 if the input as a whole is at fault.
	Line int
	// Cause says what is wrong.
	Cause string
}

// Error returns the line and the cause.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

func errorAt(line int, format string, args ...any) *Error {
	return &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
}

func invalid(err *Error) Record { return Record{Line: err.Line, Kind: Invalid, Err: err} }
