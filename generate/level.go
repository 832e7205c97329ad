package generate

import (
	"context"
	"errors"

	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Level is a degree of difficulty, or "" for any. For a classic puzzle it is
// a [logic.Level], a band of ratings. For any other it is a [variant.Level],
// which goes no further than hard.
type Level string

// The levels.
const (
	Easy    Level = "easy"
	Medium  Level = "medium"
	Hard    Level = "hard"
	Expert  Level = "expert"
	Extreme Level = "extreme"
)

// Levels lists them all, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert, Extreme} }

// LevelOf returns the level of any proper puzzle. It is quick even on the
// hardest, as it stops once the level is clear.
func LevelOf(ctx context.Context, puzzle *variant.Puzzle) (Level, error) {
	grid, classic := puzzle.Classic()
	if !classic {
		solver, err := puzzle.Compile()
		if err != nil {
			return "", err
		}
		return Level(solver.Grade(puzzle.Givens, puzzle.Candidates).String()), nil
	}
	_, ceiling := logic.Expert.Range()
	switch difficulty, err := logic.RateProper(ctx, grid, ceiling); {
	case errors.Is(err, logic.ErrTooHard):
		return Extreme, nil
	case err != nil:
		return "", err
	default:
		return Level(difficulty.Level.String()), nil
	}
}
