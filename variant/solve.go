package variant

import (
	"context"
	"iter"

	"github.com/nonet-sudoku/nonet"
)

// An engine answers questions on one puzzle.
type engine interface {
	// solve returns the verdict and, if that is unique, the solution.
	solve(ctx context.Context) (nonet.Verdict, Grid, error)
	count(ctx context.Context, limit int64, options []nonet.Option) (int64, error)
	// countBriefly gives up with [ErrBudget] after a fraction of a second's work.
	countBriefly(ctx context.Context) (int64, error)
	// solvable reports which of n sets of candidates, written by fill, have a solution.
	solvable(ctx context.Context, n int, fill func(i int, trial []Digits)) ([]bool, error)
	each(ctx context.Context, yield func(Grid) bool) error
	trials() Trials
}

// engine is the one place that chooses: the vector lanes for the classic rules,
// and for any others the general search, which takes up clause learning by
// itself when it stalls.
func (p *Puzzle) engine() (engine, error) {
	switch {
	case !p.Plain():
		solver, err := p.Compile()
		return searchEngine{solver, p}, err
	case p.Candidates != nil:
		return laneEngine[nonet.Candidates]{p, p.classicMarks}, p.Validate()
	}
	return laneEngine[nonet.Grid]{p, classicGrid}, p.Validate()
}

// Solve returns the only solution, or [nonet.ErrNoSolution] or [nonet.ErrMultiple].
// A hard variant uses all the cores that other such calls leave spare.
func (p *Puzzle) Solve(ctx context.Context) (Grid, error) {
	engine, err := p.engine()
	if err != nil {
		return nil, err
	}
	verdict, solution, err := engine.solve(ctx)
	if err == nil {
		err = verdict.Err()
	}
	if err != nil {
		return nil, err
	}
	return solution, nil
}

// Any returns the first of [Puzzle.Solutions], or [nonet.ErrNoSolution].
func (p *Puzzle) Any(ctx context.Context) (Grid, error) {
	for solution, err := range p.Solutions(ctx) {
		return solution, err
	}
	return nil, nonet.ErrNoSolution
}

// Count returns the number of solutions, stopping at limit unless that is 0. It
// uses one core, unless the puzzle is classic and the options say otherwise. If ctx
// ends first, the number is of those found by then.
func (p *Puzzle) Count(ctx context.Context, limit int64, options ...nonet.Option) (int64, error) {
	engine, err := p.engine()
	if err != nil {
		return 0, err
	}
	return engine.count(ctx, limit, options)
}

// Solutions yields every solution once, in the same order every time: for the
// classic rules, in increasing order. If the search cannot finish, the last pair
// holds the error and no grid.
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

// Trials tries many sets of givens under one puzzle's rules and candidates, as a
// diagnosis does. It serves one goroutine at a time.
//
// The counts share a budget of some seconds, which is the same on every machine.
// When that is spent, they end with [ErrBudget] and what they have found.
type Trials interface {
	// Solve returns the puzzle's own verdict and, unless that is none, a solution.
	// It is always the same one.
	Solve(ctx context.Context) (nonet.Verdict, Grid, error)
	// Census counts the puzzle's own solutions as far as limit.
	Census(ctx context.Context, limit int64) (int64, error)
	// Count counts the solutions of n trials, each as far as limit. It has fill
	// write the givens of trial i.
	Count(ctx context.Context, n int, limit int64, fill func(i int, trial Grid)) ([]int64, error)
}

// Trials prepares the puzzle for trials.
func (p *Puzzle) Trials() (Trials, error) {
	engine, err := p.engine()
	if err != nil {
		return nil, err
	}
	return engine.trials(), nil
}
