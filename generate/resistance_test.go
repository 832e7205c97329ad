package generate

import (
	"context"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

// A counted context ends once it has been asked so many times, which follows the work done.
type counted struct {
	context.Context
	left *int
}

func (c counted) Err() error {
	if *c.left--; *c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAWalkReachesTen(t *testing.T) {
	t.Parallel()
	generator, err := New(Options{Seed: 7, MinRating: 100})
	if err != nil {
		t.Fatal(err)
	}
	puzzle, err := generator.Puzzle(counted{t.Context(), new(2_000_000)}, 0)
	if err != nil {
		t.Fatal(err)
	}
	grid, _ := puzzle.Classic()
	if difficulty, err := logic.Rate(t.Context(), grid); err != nil || difficulty.ER < 100 {
		t.Errorf("%v is rated %v: %v", grid, difficulty.ER, err)
	}
	if _, unbroken := (&dig{puzzle: grid, solution: nonet.Grid(puzzle.Solution)}).resistance(); !unbroken {
		t.Errorf("trials solve %v", grid)
	}
}
