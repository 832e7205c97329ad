package api

import (
	"context"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/logic"
)

// Generated returns a generated puzzle as a record, with its solution.
func Generated(puzzle generate.Puzzle) format.Record {
	record := format.FromVariant(puzzle.Puzzle)
	record.Solution = puzzle.Solution
	return record
}

// WithLevel adds a proper puzzle's level to its record, as the column "level".
func WithLevel(ctx context.Context, record format.Record) (format.Record, error) {
	level, err := generate.LevelOf(ctx, record.Puzzle())
	record.Columns = append(record.Columns, format.Column{Name: "level", Value: level.String()})
	return record, err
}

type generateRequest struct {
	Seed      *uint64           `json:"seed"`
	Size      int               `json:"size"`
	Variant   generate.Variant  `json:"variant"`
	Level     nonet.Level       `json:"level"`
	Symmetry  generate.Symmetry `json:"symmetry"`
	Technique logic.Technique   `json:"technique"`
	Ranges
	// Index picks from the list of puzzles that the seed gives.
	Index uint64 `json:"index"`
	// Rate adds the ratings.
	Rate bool `json:"rate"`
}

// Record makes the puzzle.
func (request generateRequest) Record(ctx context.Context) (format.Record, error) {
	options := generate.Options{
		Size: request.Size, Variant: request.Variant, Level: request.Level, Symmetry: request.Symmetry,
		Technique: request.Technique,
	}
	if err := request.Apply(&options); err != nil {
		return format.Record{}, err
	}
	if request.Seed != nil {
		options = options.WithSeed(*request.Seed)
	}
	generator, err := generate.New(options)
	if err != nil {
		return format.Record{}, err
	}
	puzzle, err := generator.Puzzle(ctx, request.Index)
	if err != nil {
		return format.Record{}, err
	}
	record := Generated(puzzle)
	record.Line = 1
	if request.Rate {
		return record, nil // the ratings have the level
	}
	return WithLevel(ctx, record)
}

// Rated holds a new puzzle's ratings, if they were asked for.
type Rated struct{ *logic.Difficulty }

func (request generateRequest) answer(ctx context.Context, record format.Record) (Rated, error) {
	if !request.Rate {
		return Rated{}, nil
	}
	difficulty, err := logic.RateOn(ctx, record.Puzzle())
	return Rated{&difficulty}, err
}
