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
	near, err := e.solver.Run(ctx, e.query(1))
	if err != nil {
		return nil, err
	}
	trial, solvable := make([]Digits, e.puzzle.Area()), make([]bool, n)
	for i := range solvable {
		fill(i, trial)
		outcome, err := e.solver.RunNear(ctx, Query{Candidates: trial}, near.First)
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
	return &searchTrials{searchEngine: e, givens: Position{Puzzle: e.puzzle}.Grid(), effort: maxEffort, seen: make([]search.Set, e.puzzle.Area())}
}

const (
	// maxEffort bounds the search that follows the verdict to some seconds, in a
	// way that is the same on every machine. It is counted in dead ends, and
	// starting a run costs one for each digit.
	maxEffort = 150_000
	// maxTrialEffort ends it sooner: trials come in dozens, so after one this hard the rest are hopeless.
	// It is for a 9x9, and shrinks as a larger board makes each dead end dearer.
	maxTrialEffort = maxEffort / 5
	// maxWitnesses bounds the solutions that searchTrials remember.
	maxWitnesses = 1000
)

// searchTrials are run one by one, but for those that the solutions
// already seen can answer.
type searchTrials struct {
	searchEngine
	givens Grid
	effort int64 // what is left

	witnesses []Grid
	seen      []search.Set // the witnesses' digits
	// listed are the last givens to have several solutions that were all found, and list is those.
	listed Grid
	list   []Grid
}

func (s *searchTrials) Solve(ctx context.Context) (nonet.Verdict, Grid, error) {
	outcome, err := s.run(ctx, s.givens, 2, 0)
	return outcome.Verdict(), slices.Clone(outcome.First), err
}

func (s *searchTrials) Census(ctx context.Context, limit int64) (int64, error) {
	return s.countWithin(ctx, s.givens, limit, maxEffort)
}

func (s *searchTrials) Count(ctx context.Context, n int, limit int64, fill func(int, Grid)) ([]int64, error) {
	counts, givens := make([]int64, 0, n), make(Grid, s.puzzle.Area())
	for i := range n {
		fill(i, givens)
		count, err := s.countWithin(ctx, givens, limit, maxTrialEffort*81/int64(max(81, len(givens))))
		if err != nil {
			return counts, err
		}
		counts = append(counts, count)
	}
	return counts, nil
}

func (s *searchTrials) countWithin(ctx context.Context, givens Grid, limit, budget int64) (int64, error) {
	switch {
	case s.listed != nil && keeps(givens, s.listed):
		return s.countAmong(s.list, givens, limit), ctx.Err()
	case s.countAmong(s.witnesses, givens, limit) == limit:
		return limit, ctx.Err()
	case s.effort <= 0:
		return 0, ErrBudget
	}
	outcome, err := s.run(ctx, givens, limit, min(budget, s.effort))
	s.effort -= int64(s.puzzle.Digits.Len()) + outcome.DeadEnds
	return outcome.Count, err
}

// keeps reports whether a grid has all the givens.
func keeps(grid, givens Grid) bool {
	return slices.EqualFunc(givens, grid, func(given, digit uint8) bool { return given == 0 || given == digit })
}

// run searches, and remembers what it finds.
func (s *searchTrials) run(ctx context.Context, givens Grid, limit, budget int64) (o Outcome, err error) {
	query := Query{Givens: givens, Candidates: s.puzzle.Candidates, Budget: budget}
	switch {
	case limit > 2: // the smallest digits lead to the densest crowds
	case keeps(givens, s.givens):
		query.avoid = s.seen // so that a new witness answers many trials
	case s.witnesses != nil:
		query.avoid = allBut(s.witnesses[0])
	}
	var found []Grid
	o.DeadEnds, err = s.solver.search(ctx, query, func(cells []search.Set) bool {
		if o.Count++; o.Count <= maxWitnesses {
			found = append(found, s.solver.grid(cells))
		}
		return o.Count != limit
	})
	if err == nil && o.Count > 1 && o.Count < limit && o.Count <= maxWitnesses {
		s.listed, s.list = slices.Clone(givens), found
	}
	for _, solution := range found[:min(len(found), 2)] {
		o.First = found[0]
		s.remember(solution)
	}
	return o, err
}

func (s *searchTrials) remember(solution Grid) {
	if len(s.witnesses) == maxWitnesses || slices.ContainsFunc(s.witnesses, func(known Grid) bool { return slices.Equal(known, solution) }) {
		return
	}
	s.witnesses = append(s.witnesses, solution)
	for index, digit := range solution {
		s.seen[index] |= search.Set(DigitsOf(digit))
	}
}

// countAmong counts, as far as limit, those of the solutions that keep the givens.
func (s *searchTrials) countAmong(solutions []Grid, givens Grid, limit int64) (count int64) {
	// The cells that the trial changed turn most solutions down, so they come first.
	var changed, kept []int
	for cell, given := range givens {
		if given != 0 && given == s.givens[cell] {
			kept = append(kept, cell)
		} else if given != 0 {
			changed = append(changed, cell)
		}
	}
	cells := append(changed, kept...)
	for _, solution := range solutions {
		if count < limit && !slices.ContainsFunc(cells, func(cell int) bool { return solution[cell] != givens[cell] }) {
			count++
		}
	}
	return count
}
