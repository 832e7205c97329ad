package diagnose

import (
	"context"
	"slices"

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
	Smallest() (nonet.Grid, error)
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
	smallest, err := puzzle.Smallest()
	return nonet.Multiple, smallest[:], err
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

const (
	// maxEffort bounds the search that follows the verdict to some seconds, in a
	// way that is the same on every machine. A run, a dead end and a solution
	// each cost as much as the board has cells.
	maxEffort = 50_000_000
	// maxWitnesses bounds the solutions that a variantSolver remembers.
	maxWitnesses = 512
)

// A variantSolver runs its trials one by one, and spares those that the
// solutions it has already seen can answer.
type variantSolver struct {
	search    *variant.Solver
	puzzle    *variant.Puzzle
	effort    int64 // what is left
	witnesses []variant.Grid
}

func (s *variantSolver) solve(ctx context.Context, givens variant.Grid) (nonet.Verdict, variant.Grid, error) {
	outcome, err := s.run(ctx, variant.Query{Givens: givens, Limit: 2})
	if outcome.Count == 0 {
		return nonet.None, nil, err
	}
	return outcome.Verdict(), slices.Clone(outcome.First), err
}

func (s *variantSolver) count(ctx context.Context, n int, limit int64, fill func(int, variant.Grid)) ([]int64, error) {
	area := int64(s.puzzle.Area())
	counts, givens := make([]int64, 0, n), make(variant.Grid, area)
	for i := range n {
		fill(i, givens)
		if s.witnessed(givens, limit) {
			counts = append(counts, limit)
			continue
		}
		if s.effort < area {
			return counts, variant.ErrBudget
		}
		outcome, err := s.run(ctx, variant.Query{Givens: givens, Limit: limit, Budget: s.effort / area})
		if err != nil {
			return counts, err
		}
		s.effort -= area * (1 + outcome.DeadEnds + outcome.Count)
		counts = append(counts, outcome.Count)
	}
	return counts, nil
}

func (s *variantSolver) run(ctx context.Context, query variant.Query) (variant.Outcome, error) {
	query.Candidates = s.puzzle.Candidates
	outcome, err := s.search.Run(ctx, query)
	for _, solution := range []variant.Grid{outcome.First, outcome.Second}[:min(outcome.Count, 2)] {
		if len(s.witnesses) < maxWitnesses && !slices.ContainsFunc(s.witnesses, func(w variant.Grid) bool { return slices.Equal(w, solution) }) {
			s.witnesses = append(s.witnesses, slices.Clone(solution))
		}
	}
	return outcome, err
}

// witnessed reports whether at least that many known solutions keep the givens.
func (s *variantSolver) witnessed(givens variant.Grid, wanted int64) bool {
	for _, solution := range s.witnesses {
		if keeps(solution, givens) {
			if wanted--; wanted == 0 {
				return true
			}
		}
	}
	return false
}

func keeps(solution, givens variant.Grid) bool {
	for cell, given := range givens {
		if given != 0 && given != solution[cell] {
			return false
		}
	}
	return true
}
