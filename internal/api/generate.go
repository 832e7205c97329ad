package api

import (
	"context"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
)

// Generated returns a generated puzzle as a record, with its solution.
func Generated(puzzle generate.Puzzle) format.Record {
	if grid, ok := puzzle.Classic(); ok {
		return format.Record{Grid: grid, Solution: puzzle.Solution}
	}
	return format.Record{Kind: format.Variant, Variant: puzzle.Puzzle, Solution: puzzle.Solution}
}

// WithLevel adds a proper puzzle's level to its record, as the column "level".
func WithLevel(ctx context.Context, record format.Record) (format.Record, error) {
	level, err := generate.LevelOf(ctx, PuzzleOf(record))
	record.Columns = append(record.Columns, format.Column{Name: "level", Value: string(level)})
	return record, err
}
