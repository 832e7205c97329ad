package variant

import (
	"context"
	"iter"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// An engine answers the questions about one puzzle.
type engine interface {
	solve(ctx context.Context) (Grid, error)
	count(ctx context.Context, limit int64) (int64, error)
	each(ctx context.Context, yield func(Grid) bool) error
}

// engine picks the engine: package nonet's for a plain 9x9, else the general
// search, which takes up clause learning by itself when it stalls.
func (p *Puzzle) engine() (engine, error) {
	if !p.plain() {
		solver, err := p.Compile()
		return general{solver, Query{Givens: p.Givens, Candidates: p.Candidates}}, err
	}
	if err := p.Validate(); err != nil {
		return nil, err
	}
	var marks nonet.Candidates
	for index, cell := range p.Cells() {
		marks[index] = nonet.Digits(p.Allowed(cell))
		if given := p.Given(cell); given != 0 {
			marks[index] &= nonet.DigitsOf(given)
		}
	}
	return classic{marks}, nil
}

// Solve returns the only solution, or [nonet.ErrNoSolution] or [nonet.ErrMultiple].
func (p *Puzzle) Solve(ctx context.Context) (Grid, error) {
	engine, err := p.engine()
	if err != nil {
		return nil, err
	}
	return engine.solve(ctx)
}

// Any returns the first of [Puzzle.Solutions], or [nonet.ErrNoSolution].
func (p *Puzzle) Any(ctx context.Context) (Grid, error) {
	for solution, err := range p.Solutions(ctx) {
		return solution, err
	}
	return nil, nonet.ErrNoSolution
}

// Count returns the number of solutions, stopping at limit unless that is 0.
func (p *Puzzle) Count(ctx context.Context, limit int64) (int64, error) {
	engine, err := p.engine()
	if err != nil {
		return 0, err
	}
	return engine.count(ctx, limit)
}

// Solutions yields every solution once, in the same order every time. If the
// search cannot finish, the last pair holds the error and no grid.
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		engine, err := p.engine()
		if err == nil {
			err = engine.each(ctx, func(solution Grid) bool { return yield(solution, nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

type classic struct{ marks nonet.Candidates }

func (c classic) solve(ctx context.Context) (Grid, error) {
	var results [1]nonet.Result
	if err := nonet.SolveAll(ctx, []nonet.Candidates{c.marks}, results[:], nonet.Threads(1)); err != nil {
		return nil, err
	}
	if err := results[0].Verdict.Err(); err != nil {
		return nil, err
	}
	return results[0].Solution[:], nil
}

func (c classic) count(ctx context.Context, limit int64) (int64, error) {
	return c.marks.Count(ctx, limit, nonet.Threads(1))
}

func (c classic) each(ctx context.Context, yield func(Grid) bool) error {
	for solution, err := range nonet.Enumerate(ctx, c.marks) {
		if err != nil || !yield(slices.Clone(solution[:])) {
			return err
		}
	}
	return nil
}

type general struct {
	solver *Solver
	query  Query
}

func (g general) solve(ctx context.Context) (Grid, error) {
	g.query.Limit = 2
	outcome, err := g.solver.Run(ctx, g.query)
	if err == nil {
		err = outcome.Verdict().Err()
	}
	if err != nil {
		return nil, err
	}
	return outcome.First, nil
}

func (g general) count(ctx context.Context, limit int64) (int64, error) {
	g.query.Limit = limit
	outcome, err := g.solver.Run(ctx, g.query)
	return outcome.Count, err
}

func (g general) each(ctx context.Context, yield func(Grid) bool) error {
	_, err := g.solver.search(ctx, g.query, func(cells []search.Set) bool { return yield(g.solver.grid(cells)) })
	return err
}
