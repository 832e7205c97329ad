package format

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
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
	Kind Kind
	Grid nonet.Grid
	// Marks is also set for a Game whose form states every cell's candidates.
	Marks    *nonet.Candidates
	Position *nonet.Position
	Variant  *variant.Puzzle
	// Entries holds the digits that a player has put into a Variant, or is nil.
	Entries variant.Grid
	// Alphabet is the set of symbols in which a Variant was written.
	Alphabet Alphabet
	// Err is the fault of an Invalid record.
	Err *Error
	// Solution is the solution that the input claims, a digit for each cell in
	// reading order, or nil. Nothing has checked it. One that is damaged, such
	// as by being cut short, is all zeros, and its text stays among the columns.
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

	pastLimit bool // so the reading ends here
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

func pastLimit(line int, format string, args ...any) *Error {
	err := errorAt(line, format, args...)
	err.pastLimit = true
	return err
}

// maxDepth is the limit on the nesting of brackets and XML elements.
const maxDepth = 64

func tooLong(line int) *Error {
	return pastLimit(line, "the line or record is longer than the limit of 1 MiB")
}

func tooDeep(line int) *Error { return pastLimit(line, "the nesting is deeper than the limit of 64") }

// FromVariant returns a puzzle as a record of the plainest kind that holds it.
func FromVariant(puzzle *variant.Puzzle) Record {
	if grid, ok := puzzle.Classic(); ok {
		return Record{Grid: grid}
	}
	return Record{Kind: Variant, Variant: puzzle}
}

// givens returns the digit of each cell, or nil for pencil marks.
func (r Record) givens() []uint8 {
	switch {
	case r.Kind == Variant && r.Variant.Givens == nil:
		return make([]uint8, r.Variant.Area())
	case r.Kind == Variant:
		return r.Variant.Givens
	case r.Kind == Game:
		return r.Position.Givens[:]
	case r.Kind == Classic:
		return r.Grid[:]
	}
	return nil
}

// side returns the number of digits.
func (r Record) side() int {
	if r.Kind == Variant {
		return r.Variant.Size
	}
	return classicSide
}

// area returns the number of cells, counting the gaps of a samurai.
func (r Record) area() int {
	if r.Kind == Variant {
		return r.Variant.Area()
	}
	return classicArea
}

// isFull reports whether the record is a finished grid, as a solution is.
func (r Record) isFull() bool {
	if r.Kind != Variant {
		return r.Kind == Classic && r.Grid.Filled() == classicArea
	}
	for _, cell := range r.Variant.Cells() {
		if r.Variant.Given(cell) == 0 {
			return false
		}
	}
	return len(r.Variant.Rules) == 0
}
