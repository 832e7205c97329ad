package format

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Format is a way to write puzzles. A [Reader] reads them all.
type Format string

// The formats.
const (
	Line       Format = "line"      // 81 cells, 729 pencil marks, or our JSON form if a line cannot hold the puzzle
	Grid       Format = "grid"      // rows, with the boxes drawn
	PencilGrid Format = "pencil"    // rows of candidates
	SDK        Format = "sdk"       // SudoCue and SadMan
	SS         Format = "ss"        // Simple Sudoku
	CSV        Format = "csv"       // a row with the record's line, solution, state and columns
	JSON       Format = "json"      // an object with the same, on one line
	ISS        Format = "iss"       // Interactive Sudoku Solver's list of constraints
	FPuzzles   Format = "fpuzzles"  // a link that f-puzzles opens
	SudokuPad  Format = "sudokupad" // a link to play in SudokuPad
)

// Formats returns all the formats.
func Formats() []Format {
	return []Format{Line, Grid, PencilGrid, SDK, SS, CSV, JSON, ISS, FPuzzles, SudokuPad}
}

// InRows reports whether a puzzle takes several lines, so that a blank one should part it from the next.
func (f Format) InRows() bool { return f == Grid || f == PencilGrid || f == SDK || f == SS }

// Append appends one record and a line end to text; for CSV, without a header.
// It is an error if the format would drop a rule, or if the record is Invalid.
// Then text comes back as it was.
func (f Format) Append(text []byte, record Record) ([]byte, error) {
	if record.Kind == Invalid {
		return text, record.Err
	}
	if (f == SDK || f == SS || f == ISS || f == SudokuPad) && record.position.Marks != nil {
		return text, dropsMarks(f)
	}
	var longer []byte
	var err error
	switch f {
	case Line:
		longer, err = record.appendLine(text)
	case Grid, PencilGrid, SDK, SS:
		longer, err = record.appendRows(text, f)
	case CSV:
		return record.appendCSV(text)
	case JSON:
		longer, err = record.AppendObject(text)
	case ISS, FPuzzles, SudokuPad:
		longer, err = record.appendNotation(text, f)
	default:
		err = fmt.Errorf("%q is not a format", string(f))
	}
	if err != nil {
		return text, err
	}
	return append(longer, '\n'), nil
}

// String returns the puzzle on one line, as [Line] writes it but without a game's
// progress. If that cannot be done, it returns the reason.
func (r Record) String() string {
	if r.Kind == Invalid {
		return r.Err.Error()
	}
	line, err := r.appendPuzzle(nil)
	if err != nil {
		return err.Error()
	}
	return string(line)
}

func dropsMarks(f Format) error {
	return fmt.Errorf("the %s format would drop the pencil marks; use pencil, line or json", f)
}

func (r *Record) appendLine(text []byte) ([]byte, error) {
	if r.stated != nil {
		return appendMarks(text, r.stated), nil
	}
	return r.appendPuzzle(text)
}

// appendPuzzle appends the puzzle on one line, without a game's progress.
func (r *Record) appendPuzzle(text []byte) ([]byte, error) {
	if r.Kind == Classic {
		return r.Grid.AppendText(text)
	}
	p := r.position.Puzzle
	if marks := puzzleMarks(p); marks != nil {
		return appendMarks(text, marks), nil
	}
	if grid, classic := p.Classic(); classic {
		return grid.AppendText(text)
	}
	if p.Side() <= maxSymbolSide && isBare(p) {
		if line := r.appendCells(text, r.givens(), Standard); r.readsBackFrom(line[len(text):]) {
			return line, nil
		}
	}
	document, err := p.MarshalJSON()
	return append(text, document...), err
}

// isBare reports whether a puzzle is no more than givens in square grids.
func isBare(p *variant.Puzzle) bool {
	return p.Side() != 0 && len(p.Rules) == 0 && p.Regions == nil && p.Candidates == nil
}

// readsBackFrom reports whether text that has a bare puzzle's givens says all there
// is to say. Not every shape has a plain form, and few givens can leave the
// alphabet in doubt.
func (r Record) readsBackFrom(text []byte) bool {
	back, count := readEmbedded(string(text), 1, scope{})
	if count != 1 || back.Kind == Invalid {
		return false
	}
	got, want := back.layout(), r.layout()
	return got.Digits == want.Digits && got.BoxHeight == want.BoxHeight && slices.Equal(got.Grids, want.Grids) &&
		bytes.Equal(back.givens(), r.givens())
}

func appendMarks(text []byte, marks *nonet.Candidates) []byte {
	for _, set := range marks {
		for digit := uint8(1); digit <= classicSide; digit++ {
			if set.Has(digit) {
				text = append(text, '0'+digit)
			} else {
				text = append(text, '.')
			}
		}
	}
	return text
}

// AppendSolution appends a solution of the record's puzzle as a line, without a
// line end, in the alphabet of the input. A gap between grids is '-', and a side
// above 25 needs numbers with spaces between. Extra cells are left out.
func (r Record) AppendSolution(text []byte, digits []uint8) []byte {
	return r.appendCells(text, digits, r.Alphabet)
}

// Symbols returns the symbol of each of the record's digits, or "" if they are
// written as numbers.
func (r Record) Symbols() string { return cmp.Or(r.layout().Symbols, r.lineSymbols()) }

// lineSymbols leaves out a board's own symbols, which a line could not be read back in.
func (r Record) lineSymbols() string {
	switch digits := r.layout().Digits; {
	case digits.Low != 1:
		return digits.Symbols()
	case r.Alphabet.spelled(digits.High):
		return ""
	default:
		return r.Alphabet.symbols()[1 : 1+digits.High]
	}
}

func (r Record) appendNotation(text []byte, f Format) ([]byte, error) {
	var written string
	var err error
	position, solution := r.Position(), r.Solution
	if !r.hasSolution() {
		solution = nil
	}
	switch f {
	case ISS:
		written, err = notation.ISS(position.Puzzle)
	case SudokuPad:
		written, err = notation.SudokuPadLink(position.Puzzle, solution)
	default:
		written, err = notation.FPuzzlesLink(position, solution)
	}
	return append(text, written...), err
}

// hasSolution reports whether the record has a digit for every cell.
func (r Record) hasSolution() bool {
	layout := r.layout()
	for index := range layout.Cells() {
		if index >= len(r.Solution) || !layout.Digits.All().Has(r.Solution[index]) {
			return false
		}
	}
	return true
}

// Complete returns the record with what the format holds besides a puzzle: a
// link has the solution, if there is just one.
func (f Format) Complete(ctx context.Context, record Record) (Record, error) {
	if f != FPuzzles && f != SudokuPad || record.Kind == Invalid || record.hasSolution() {
		return record, nil
	}
	solution, err := record.Puzzle().Solve(ctx)
	if nonet.IsImproper(err) {
		return record, nil
	}
	record.Solution = solution
	return record, err
}
