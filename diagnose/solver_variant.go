package diagnose

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

const (
	// maxEffort bounds the search that follows the verdict to some seconds, in a
	// way that is the same on every machine. It is counted in dead ends, and
	// starting a run costs one for each digit.
	maxEffort = 150_000
	// maxWitnesses bounds the solutions that a variantSolver remembers.
	maxWitnesses = DefaultLimit
)

// A variantSolver runs its trials one by one, and spares those that the
// solutions it has already seen can answer.
type variantSolver struct {
	search    *variant.Solver
	puzzle    *variant.Puzzle
	effort    int64 // what is left
	witnesses []variant.Grid
	complete  bool // whether the witnesses are all the puzzle's solutions
}

func (s *variantSolver) solve(ctx context.Context, givens variant.Grid) (nonet.Verdict, variant.Grid, error) {
	outcome, err := s.run(ctx, variant.Query{Givens: givens, Limit: 2})
	if outcome.Count == 0 {
		return nonet.None, nil, err
	}
	return outcome.Verdict(), slices.Clone(outcome.First), err
}

// census lists the solutions if they are few, after which no trial needs a search.
func (s *variantSolver) census(ctx context.Context, givens variant.Grid, limit int64) (int64, error) {
	count, err := s.countWithinEffort(ctx, givens, limit)
	if err != nil || count == limit || count > maxWitnesses {
		return count, err
	}
	if int64(len(s.witnesses)) < count {
		s.witnesses = nil
		for solution, err := range s.puzzle.Solutions(ctx) {
			if err != nil {
				return count, err
			}
			s.witnesses = append(s.witnesses, slices.Clone(solution))
		}
	}
	s.complete = true
	return count, nil
}

func (s *variantSolver) count(ctx context.Context, n int, limit int64, fill func(int, variant.Grid)) ([]int64, error) {
	counts, givens := make([]int64, 0, n), make(variant.Grid, s.puzzle.Area())
	for i := range n {
		fill(i, givens)
		count, err := s.witnessed(givens, limit), ctx.Err()
		if err == nil && count < limit && !s.complete {
			count, err = s.countWithinEffort(ctx, givens, limit)
		}
		if err != nil {
			return counts, err
		}
		counts = append(counts, count)
	}
	return counts, nil
}

func (s *variantSolver) countWithinEffort(ctx context.Context, givens variant.Grid, limit int64) (int64, error) {
	if s.effort <= 0 {
		return 0, variant.ErrBudget
	}
	outcome, err := s.run(ctx, variant.Query{Givens: givens, Limit: limit, Budget: s.effort})
	s.effort -= int64(s.puzzle.Size) + outcome.DeadEnds
	return outcome.Count, err
}

func (s *variantSolver) run(ctx context.Context, query variant.Query) (variant.Outcome, error) {
	query.Candidates = s.puzzle.Candidates
	outcome, err := s.search.Run(ctx, query)
	for _, solution := range []variant.Grid{outcome.First, outcome.Second}[:min(outcome.Count, 2)] {
		known := func(witness variant.Grid) bool { return slices.Equal(witness, solution) }
		if len(s.witnesses) < maxWitnesses && !slices.ContainsFunc(s.witnesses, known) {
			s.witnesses = append(s.witnesses, slices.Clone(solution))
		}
	}
	return outcome, err
}

// witnessed counts, as far as limit, the known solutions that keep the givens.
func (s *variantSolver) witnessed(givens variant.Grid, limit int64) (count int64) {
	// The cells that the trial changed turn most witnesses down, so they come first.
	var changed, kept []int
	for cell, given := range givens {
		if given != 0 && given == s.puzzle.Givens[cell] {
			kept = append(kept, cell)
		} else if given != 0 {
			changed = append(changed, cell)
		}
	}
	cells := append(changed, kept...)
	for _, solution := range s.witnesses {
		if count < limit && !slices.ContainsFunc(cells, func(cell int) bool { return solution[cell] != givens[cell] }) {
			count++
		}
	}
	return count
}
