package format

import (
	"bytes"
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
	Line       Format = "line"     // 81 cells, 729 pencil marks, or our JSON form if a line cannot hold the puzzle
	Grid       Format = "grid"     // rows, with the boxes drawn
	PencilGrid Format = "pencil"   // rows of candidates
	SDK        Format = "sdk"      // SudoCue and SadMan
	SS         Format = "ss"       // Simple Sudoku
	CSV        Format = "csv"      // a row with the record's line, solution, state and columns
	JSON       Format = "json"     // an object with the same, on one line
	ISS        Format = "iss"      // Interactive Sudoku Solver's list of constraints
	FPuzzles   Format = "fpuzzles" // a link that f-puzzles opens
)

// Formats returns all the formats.
func Formats() []Format { return []Format{Line, Grid, PencilGrid, SDK, SS, CSV, JSON, ISS, FPuzzles} }

// Append appends one record and a line end to text; for CSV, without a header.
// It is an error if the format would drop a rule, or if the record is Invalid.
// Then text comes back as it was.
func (f Format) Append(text []byte, record Record) ([]byte, error) {
	if record.Kind == Invalid {
		return text, record.Err
	}
	if (f == SDK || f == SS || f == ISS || f == FPuzzles) && record.Kind == Game && record.Position.Marks != (nonet.Candidates{}) {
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
		longer, err = record.appendJSON(text)
	case ISS, FPuzzles:
		longer, err = record.appendNotation(text, f)
	default:
		err = fmt.Errorf("%q is not a format", string(f))
	}
	if err != nil {
		return text, err
	}
	return append(longer, '\n'), nil
}

func dropsMarks(f Format) error {
	return fmt.Errorf("the %s format would drop the pencil marks; use pencil, line or json", f)
}

func (r Record) appendLine(text []byte) ([]byte, error) {
	if r.Marks != nil {
		return appendMarks(text, r.Marks), nil
	}
	return r.appendPuzzle(text)
}

// appendPuzzle appends the puzzle on one line, without a game's progress.
func (r Record) appendPuzzle(text []byte) ([]byte, error) {
	switch r.Kind {
	case Classic:
		return r.Grid.AppendText(text)
	case PencilMarks:
		return appendMarks(text, r.Marks), nil
	case Variant:
		line := r.appendCells(text, r.givens(), Standard)
		if r.Variant.Size <= maxSymbolSide && r.readsBackFrom(line[len(text):]) {
			return line, nil
		}
		document, err := notation.JSON(r.Variant)
		return append(text, document...), err
	}
	return nonet.Grid(r.givens()).AppendText(text)
}

// readsBackFrom reports whether text that has a variant's givens says all there
// is to say. Not every shape has a plain form, and few givens can leave the
// alphabet in doubt.
func (r Record) readsBackFrom(text []byte) bool {
	p := r.Variant
	if len(p.Rules) > 0 || p.Regions != nil || p.Candidates != nil {
		return false
	}
	back, count := readEmbedded(string(text), 1, scope{})
	if count != 1 || back.Kind == Invalid {
		return false
	}
	layout := back.variant().Layout
	return layout.Size == p.Size && layout.BoxHeight == p.BoxHeight && slices.Equal(layout.Grids, p.Grids) &&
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
// above 25 needs numbers with spaces between.
func (r Record) AppendSolution(text []byte, digits []uint8) []byte {
	return r.appendCells(text, digits, r.Alphabet)
}

// variant returns any puzzle as a variant one.
func (r Record) variant() *variant.Puzzle {
	switch r.Kind {
	case Variant:
		return r.Variant
	case PencilMarks:
		return variant.FromCandidates(*r.Marks)
	}
	return variant.FromGrid(nonet.Grid(r.givens()))
}

func (r Record) appendNotation(text []byte, f Format) ([]byte, error) {
	write := notation.ISS
	if f == FPuzzles {
		write = notation.FPuzzlesLink
	}
	written, err := write(r.variant())
	return append(text, written...), err
}
