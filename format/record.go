package format

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// Kind says how much of a [Record] its Grid holds.
type Kind uint8

// The kinds of record.
const (
	Classic Kind = iota // a 9x9 puzzle that Grid holds whole
	General             // any other puzzle, or a game in progress
	Invalid             // something meant as a puzzle that cannot be read; Err says why
)

// A Record is one puzzle of the input, with what stood beside it.
// [Record.Position] returns the puzzle, whatever its kind.
type Record struct {
	// Line is where the puzzle starts, counted from 1.
	Line int
	Kind Kind
	// Grid is a Classic record's puzzle, as the value for bulk work.
	Grid nonet.Grid
	// Alphabet is the set of symbols in which the puzzle was written.
	Alphabet Alphabet
	// Err is the fault of an Invalid record.
	Err *Error
	// Solution is the solution that the input claims, a digit for each cell in
	// reading order, or nil. Nothing has checked it. One that is damaged, such
	// as by being cut short, is all zeros, and its text stays among the columns.
	Solution []uint8
	// Columns holds the record's other fields, in order.
	Columns []Column

	// position has no puzzle if Grid says all there is to say.
	position variant.Position
	// stated is set for a classic game whose form gave every cell's candidates.
	stated *nonet.Candidates
	// unsettled is set until a Reader has decided whether all a link's rules were read.
	unsettled *notation.Reading
	// remark is kept until a Reader has decided that too.
	remark remark
	// assembled is set if the rules stood beside the cells, and not in a notation that states them all.
	assembled bool
}

// FromPosition returns the record of a puzzle or a game.
func FromPosition(position variant.Position) Record {
	p := position.Puzzle
	grid, classic := p.Classic()
	switch {
	case !classic || position.IsGame():
		return Record{Kind: General, position: position}
	case p.Title != "" || p.Author != "" || p.Text != "" || p.Drawings != nil:
		return Record{Grid: grid, position: position}
	}
	return Record{Grid: grid}
}

// FromVariant returns the record of a puzzle.
func FromVariant(puzzle *variant.Puzzle) Record {
	return FromPosition(variant.Position{Puzzle: puzzle})
}

// Position returns the puzzle of a record that is not Invalid, and any progress
// in it. The caller must not change it.
func (r Record) Position() variant.Position {
	if r.position.Puzzle == nil {
		return variant.Position{Puzzle: variant.FromGrid(r.Grid)}
	}
	return r.position
}

// Puzzle returns the puzzle of [Record.Position].
func (r Record) Puzzle() *variant.Puzzle { return r.Position().Puzzle }

// Classic returns the givens, and whether they are the whole puzzle, as
// [variant.Puzzle.Classic] does.
func (r Record) Classic() (nonet.Grid, bool) {
	if r.Kind == General {
		return r.position.Puzzle.Classic()
	}
	return r.Grid, r.Kind == Classic
}

// Alone reports whether [Record.Fields] is sure to hold only the line and the puzzle.
func (r Record) Alone() bool {
	return r.Solution == nil && r.Columns == nil && r.position.Puzzle == nil
}

// WithPosition returns the record with another puzzle or game in its place. It
// keeps the line, the alphabet, the solution and the columns.
func (r Record) WithPosition(position variant.Position) Record {
	other := FromPosition(position)
	other.Line, other.Alphabet, other.Solution, other.Columns = r.Line, r.Alphabet, r.Solution, r.Columns
	other.unsettled, other.remark, other.assembled = r.unsettled, r.remark, r.assembled
	return other
}

// A Column is a field beside a puzzle, such as an id or a rating. Without a
// header it is named after its place in the line: field1, field2 and so on.
type Column struct {
	Name, Value string
	// JSON says that the value was not a string in JSON, and is written as it
	// stands there: a number, true, false, a list or an object. It is empty for null.
	JSON bool
}

// String returns the name and the value, in braces.
func (c Column) String() string { return "{" + c.Name + " " + c.Value + "}" }

// An Error is a fault in the input. Its text is safe to show on a terminal.
type Error struct {
	// Line is counted from 1. It is 0 if the input as a whole is at fault.
	Line int
	// Cause says what is wrong.
	Cause string

	pastLimit bool  // so the reading ends here
	wrapped   error // such as a deadline that passed
}

// Unwrap returns the error behind the cause, if there is one.
func (e *Error) Unwrap() error { return e.wrapped }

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

// classicLayout is that of a Classic record, and must not be changed.
var classicLayout = variant.Square(classicSide)

func (r Record) layout() *variant.Layout {
	if r.Kind != General {
		return &classicLayout
	}
	return &r.position.Puzzle.Layout
}

// givens returns the digit of each cell.
func (r Record) givens() []uint8 {
	if r.Kind != General {
		return r.Grid[:]
	}
	return variant.Position{Puzzle: r.position.Puzzle}.Grid()
}

// side returns the number of digits.
func (r Record) side() int { return r.layout().Digits.Len() }

// area returns the number of cells, counting the gaps of a samurai.
func (r Record) area() int { return r.layout().Area() }

// isFull reports whether the record is a finished grid, as a solution is.
func (r Record) isFull() bool {
	if r.Kind != General {
		return r.Kind == Classic && r.Grid.Filled() == classicArea
	}
	p := r.position.Puzzle
	for _, cell := range p.Cells() {
		if p.Given(cell) == 0 {
			return false
		}
	}
	return len(p.Rules) == 0
}
