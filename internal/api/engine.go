package api

import (
	"context"
	"iter"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// PuzzleOf returns a readable record of any kind in the general model. A game
// gives its givens.
func PuzzleOf(record format.Record) *variant.Puzzle {
	switch record.Kind {
	case format.Variant:
		return record.Variant
	case format.PencilMarks:
		return variant.FromCandidates(*record.Marks)
	default:
		return variant.FromGrid(record.Grid)
	}
}

// SymbolsOf returns the symbol of each of the record's digits, or "" if they
// are written as numbers.
func SymbolsOf(record format.Record) string {
	puzzle := PuzzleOf(record)
	digits := make([]uint8, puzzle.Size)
	for i := range digits {
		digits[i] = uint8(i + 1)
	}
	if record.Kind == format.Variant {
		record.Variant = &variant.Puzzle{Layout: variant.Layout{Size: puzzle.Size}} // without gaps
	}
	if symbols := record.AppendSolution(nil, digits); len(symbols) == len(digits) {
		return string(symbols)
	}
	return ""
}

// An engine answers questions on one puzzle.
type engine interface {
	Solve(ctx context.Context) (variant.Grid, error)
	Any(ctx context.Context) (variant.Grid, error)
	Count(ctx context.Context, limit int64) (int64, error)
	Solutions(ctx context.Context) iter.Seq2[variant.Grid, error]
}

// engineFor is the one place that chooses between the classic and the variant search.
func engineFor(record format.Record, options ...nonet.Option) engine {
	switch record.Kind {
	case format.Variant:
		return record.Variant
	case format.PencilMarks:
		return classic{*record.Marks, options}
	default:
		return classic{record.Grid.Candidates(), options}
	}
}

// classic is the engine of 9x9 puzzles. It takes solutions in increasing order.
type classic struct {
	marks   nonet.Candidates
	options []nonet.Option
}

func (c classic) Solve(ctx context.Context) (variant.Grid, error) {
	var results [1]nonet.Result
	if err := nonet.SolveAll(ctx, []nonet.Candidates{c.marks}, results[:], nonet.Threads(1)); err != nil {
		return nil, err
	}
	return results[0].Solution[:], results[0].Verdict.Err()
}

func (c classic) Any(ctx context.Context) (variant.Grid, error) {
	for solution, err := range nonet.Enumerate(ctx, c.marks) {
		return solution[:], err
	}
	return nil, nonet.ErrNoSolution
}

func (c classic) Count(ctx context.Context, limit int64) (int64, error) {
	return c.marks.Count(ctx, limit, c.options...)
}

func (c classic) Solutions(ctx context.Context) iter.Seq2[variant.Grid, error] {
	return func(yield func(variant.Grid, error) bool) {
		for solution, err := range nonet.Enumerate(ctx, c.marks) {
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(solution[:], nil) {
				return
			}
		}
	}
}
