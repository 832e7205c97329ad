package diagnose

import (
	"context"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A solver tries sets of givens under one puzzle's rules and candidates.
type solver interface {
	// solve returns the verdict and, unless that is none, a solution. It is
	// always the same one.
	solve(ctx context.Context, givens variant.Grid) (nonet.Verdict, variant.Grid, error)
	// count counts the solutions of n trials, each as far as limit. It has fill
	// write the givens of trial i. It may end with [variant.ErrBudget] and the
	// counts of the first trials only.
	count(ctx context.Context, n int, limit int64, fill func(i int, trial variant.Grid)) ([]int64, error)
	// census counts the solutions of the puzzle's own givens as far as limit.
	// Every later trial must keep those givens.
	census(ctx context.Context, givens variant.Grid, limit int64) (int64, error)
}

func newSolver(puzzle *variant.Puzzle) (solver, error) {
	rules := variant.Puzzle{Layout: puzzle.Layout, Rules: puzzle.Rules}
	if _, classic := rules.Classic(); !classic {
		search, err := puzzle.Compile()
		return &variantSolver{search: search, puzzle: puzzle, effort: maxEffort}, err
	}
	if puzzle.Candidates == nil {
		return classicSolver[nonet.Grid]{func(givens variant.Grid) nonet.Grid { return nonet.Grid(givens) }}, nil
	}
	return classicSolver[nonet.Candidates]{func(givens variant.Grid) (marks nonet.Candidates) {
		for cell, given := range givens {
			if marks[cell] = nonet.Digits(puzzle.Candidates[cell]) & nonet.AllDigits; given != 0 {
				marks[cell] &= nonet.DigitsOf(given)
			}
		}
		return marks
	}}, nil
}

// A classicPuzzle is a 9x9 stated as givens or as pencil marks.
type classicPuzzle interface {
	nonet.Puzzle
	Count(ctx context.Context, limit int64, options ...nonet.Option) (int64, error)
}

// A classicSolver runs its trials side by side in the vector lanes.
type classicSolver[P classicPuzzle] struct {
	puzzle func(givens variant.Grid) P
}

func (s classicSolver[P]) solve(ctx context.Context, givens variant.Grid) (nonet.Verdict, variant.Grid, error) {
	puzzle, results := s.puzzle(givens), make([]nonet.Result, 1)
	if err := nonet.SolveAll(ctx, []P{puzzle}, results, nonet.Threads(1)); err != nil {
		return nonet.None, nil, err
	}
	switch results[0].Verdict {
	case nonet.None:
		return nonet.None, nil, nil
	case nonet.Unique:
		return nonet.Unique, results[0].Solution[:], nil
	}
	for smallest, err := range nonet.Enumerate(ctx, puzzle) {
		return nonet.Multiple, smallest[:], err
	}
	return nonet.None, nil, nil
}

func (s classicSolver[P]) count(ctx context.Context, n int, limit int64, fill func(int, variant.Grid)) ([]int64, error) {
	trials, counts := make([]P, n), make([]int64, n)
	var givens nonet.Grid
	for i := range trials {
		fill(i, givens[:])
		trials[i] = s.puzzle(givens[:])
	}
	if err := nonet.CountAll(ctx, trials, limit, counts, nonet.Threads(1)); err != nil {
		return nil, err
	}
	return counts, nil
}

func (s classicSolver[P]) census(ctx context.Context, givens variant.Grid, limit int64) (int64, error) {
	return s.puzzle(givens).Count(ctx, limit, nonet.Threads(1))
}
