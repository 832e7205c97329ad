package variant

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A searchEngine takes any puzzle to the general search.
type searchEngine struct {
	solver *Solver
	puzzle *Puzzle
}

func (e searchEngine) query(limit int64) Query {
	return Query{Givens: e.puzzle.Givens, Candidates: e.puzzle.Candidates, Limit: limit}
}

func (e searchEngine) solve(ctx context.Context) (nonet.Verdict, Grid, error) {
	query := e.query(2)
	query.shared = true
	outcome, err := e.solver.Run(ctx, query)
	return outcome.Verdict(), outcome.First, err
}

func (e searchEngine) count(ctx context.Context, limit int64, _ []nonet.Option) (int64, error) {
	outcome, err := e.solver.Run(ctx, e.query(limit))
	return outcome.Count, err
}

func (e searchEngine) countBriefly(ctx context.Context) (int64, error) {
	return e.count(e.solver.engine.Meter(ctx, countingSteps), 0, nil)
}

func (e searchEngine) solvable(ctx context.Context, n int, fill func(int, []Digits)) ([]bool, error) {
	trial, solvable := make([]Digits, e.puzzle.Area()), make([]bool, n)
	for i := range solvable {
		fill(i, trial)
		outcome, err := e.solver.Run(ctx, Query{Candidates: trial, Limit: 1})
		if err != nil {
			return nil, err
		}
		solvable[i] = outcome.Count > 0
	}
	return solvable, nil
}

func (e searchEngine) each(ctx context.Context, yield func(Grid) bool) error {
	_, err := e.solver.search(ctx, e.query(0), func(cells []search.Set) bool { return yield(e.solver.grid(cells)) })
	return err
}

func (e searchEngine) trials() Trials {
	return &searchTrials{searchEngine: e, givens: Position{Puzzle: e.puzzle}.Grid(), effort: maxEffort}
}

const (
	// maxEffort bounds the search that follows the verdict to some seconds, in a
	// way that is the same on every machine. It is counted in dead ends, and
	// starting a run costs one for each digit.
	maxEffort = 150_000
	// maxWitnesses bounds the solutions that searchTrials remember.
	maxWitnesses = 1000
)

// searchTrials are run one by one, but for those that the solutions
// already seen can answer.
type searchTrials struct {
	searchEngine
	givens    Grid
	effort    int64 // what is left
	witnesses []Grid
	complete  bool // whether the witnesses are all the puzzle's solutions
}

func (s *searchTrials) Solve(ctx context.Context) (nonet.Verdict, Grid, error) {
	outcome, err := s.run(ctx, Query{Givens: s.givens, Limit: 2})
	if outcome.Count == 0 {
		return nonet.None, nil, err
	}
	return outcome.Verdict(), slices.Clone(outcome.First), err
}

// Census lists the solutions if they are few, after which no trial needs a search.
func (s *searchTrials) Census(ctx context.Context, limit int64) (int64, error) {
	count, err := s.countWithinEffort(ctx, s.givens, limit)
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

func (s *searchTrials) Count(ctx context.Context, n int, limit int64, fill func(int, Grid)) ([]int64, error) {
	counts, givens := make([]int64, 0, n), make(Grid, s.puzzle.Area())
	for i := range n {
		fill(i, givens)
		count, err := s.witnessed(givens, limit), ctx.Err()
		if err == nil && count < limit && (!s.complete || !s.keepsGivens(givens)) {
			count, err = s.countWithinEffort(ctx, givens, limit)
		}
		if err != nil {
			return counts, err
		}
		counts = append(counts, count)
	}
	return counts, nil
}

func (s *searchTrials) keepsGivens(trial Grid) bool {
	return slices.EqualFunc(s.givens, trial, func(given, tried uint8) bool { return given == 0 || given == tried })
}

func (s *searchTrials) countWithinEffort(ctx context.Context, givens Grid, limit int64) (int64, error) {
	if s.effort <= 0 {
		return 0, ErrBudget
	}
	outcome, err := s.run(ctx, Query{Givens: givens, Limit: limit, Budget: s.effort})
	s.effort -= int64(s.puzzle.Digits.Len()) + outcome.DeadEnds
	return outcome.Count, err
}

func (s *searchTrials) run(ctx context.Context, query Query) (Outcome, error) {
	query.Candidates = s.puzzle.Candidates
	outcome, err := s.solver.Run(ctx, query)
	for _, solution := range []Grid{outcome.First, outcome.Second}[:min(outcome.Count, 2)] {
		known := func(witness Grid) bool { return slices.Equal(witness, solution) }
		if len(s.witnesses) < maxWitnesses && !slices.ContainsFunc(s.witnesses, known) {
			s.witnesses = append(s.witnesses, slices.Clone(solution))
		}
	}
	return outcome, err
}

// witnessed counts, as far as limit, the known solutions that keep the givens.
func (s *searchTrials) witnessed(givens Grid, limit int64) (count int64) {
	// The cells that the trial changed turn most witnesses down, so they come first.
	var changed, kept []int
	for cell, given := range givens {
		if given != 0 && given == s.givens[cell] {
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
