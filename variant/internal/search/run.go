package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
)

// ErrBudget says that a search met more dead ends than it was allowed.
var ErrBudget = errors.New("the search used up its budget")

// Options tune one search.
type Options struct {
	// Budget is the most dead ends allowed, unless it is 0.
	Budget int64
	// Random, unless it is nil, picks the values to guess.
	Random *rand.Rand
	// Avoid, unless it is nil, holds values of each cell that are to be guessed last.
	Avoid []Set
	// Share lets a long search use the cores that others leave spare. Which solutions
	// it finds first then differs from run to run. It does not go with the other options.
	Share bool
}

// Deduce narrows the cells' candidates in place without guessing. It returns
// false if that shows that there is no solution.
func (e *Engine) Deduce(candidates []Set, tier Tier) bool {
	ok := e.start(context.Background(), candidates, tier)
	copy(candidates, e.domains)
	return ok
}

// start sets up the domains and propagates them.
func (e *Engine) start(ctx context.Context, candidates []Set, tier Tier) bool {
	e.ctx, e.err = ctx, ctx.Err()
	copy(e.domains, e.initial)
	for v, allowed := range candidates {
		e.domains[v] &= allowed
	}
	return e.reset(tier) && e.err == nil && e.propagate()
}

// reset forgets all but the domains, and reports whether none of them is empty.
func (e *Engine) reset(tier Tier) bool {
	e.trail, e.levels, e.settled, e.placed = slices.Grow(e.trail[:0], 4*len(e.domains)), e.levels[:0], 0, 0
	e.intact, e.revised = 0, 0
	for i := range e.matchers {
		e.matchers[i].matcher = matcher{}
	}
	for _, d := range e.disjunctions {
		d.forget()
	}
	for v := range Var(len(e.domains)) {
		e.latest[v] = int32(v)
		e.trail = append(e.trail, event{variable: v, previous: none})
		e.placements[e.placed] = v
		e.placed += oneIf(single(e.domains[v]))
	}
	if e.thorough {
		e.countPlaces()
	}
	e.setTier(tier)
	return !slices.Contains(e.domains, 0)
}

// trails are lent to searches, as growing one takes longer than an easy search does.
var trails = sync.Pool{New: func() any { return new([]event) }}

// Search passes each solution to found, until that returns false. The sets that
// it passes are valid only during the call. It returns the number of dead ends.
func (e *Engine) Search(ctx context.Context, candidates []Set, options Options, found func(cells []Set) bool) (int64, error) {
	trail := trails.Get().(*[]event)
	e.trail, *trail = *trail, nil
	defer func() {
		*trail, e.trail = e.trail, nil
		trails.Put(trail)
	}()
	if e.problem.hasShapes() {
		return e.search(ctx, candidates, options, firstPatience/10, found) // backtracking seldom finishes these
	}
	return e.search(ctx, candidates, options, firstPatience, found)
}

func (e *Engine) search(ctx context.Context, candidates []Set, options Options, patience int64, found func([]Set) bool) (int64, error) {
	if !e.start(ctx, candidates, Triads) {
		return 0, e.err
	}
	e.resetWeights()
	r := run{Engine: e, options: options, found: found, plan: plan{patience: patience}, shareAt: 5 * patience}
	r.wideAt, r.known = e.firstWideTurn(options), map[string]bool{}
	if options.Share {
		sharers.Add(1)
	}
	if r.finish(); options.Share {
		sharers.Add(-1)
	}
	if r.wide != nil {
		r.deadEnds += r.wide.close()
	}
	if r.team == nil {
		return r.deadEnds, r.err
	}
	r.team.leave(&r)
	return r.team.wait()
}

// finish searches on from a state that is not a dead end.
func (r *run) finish() {
	for r.advance() {
		for !r.propagate() {
			if !r.retreat() {
				return
			}
		}
	}
}

// A run is the progress of one search.
type run struct {
	*Engine
	plan
	turns
	options             Options
	found               func(cells []Set) bool
	deadEnds, solutions int64

	team      *team // nil until the search is shared
	shareAt   int64 // the dead ends at which to look for a spare core
	inherited int64 // the dead ends of the run that this one was split from
}

// advance takes one step from a state that is not a dead end. It returns false
// when the search is over.
func (r *run) advance() bool {
	if r.interrupted(1 + len(r.domains)/16) {
		return false
	}
	if r.stalled() {
		return r.restart()
	}
	if r.wideIsDue() {
		return r.wideTurn()
	}
	if r.deadEnds >= r.shareAt && r.options.Share && r.wideAt == never && r.wide == nil && r.thorough && len(r.levels) > 0 {
		if r.shareAt = r.deadEnds + shareInterval; claimCore() {
			r.share()
		}
	}
	guess, open := r.guess()
	if !open {
		// Solutions tend to come in crowds, which backtracking lists fastest.
		r.solutions++
		r.stopLearning()
		return r.report(r.domains[:r.cells]) && r.flip()
	}
	r.levels = append(r.levels, level{int32(len(r.trail)), guess, r.deadEnds})
	return r.remove(guess.variable, guess.set, cause{by: byGuess})
}

func (r *run) guess() (literal, bool) {
	if !r.learning && r.options.Random == nil && r.options.Avoid == nil {
		if guess, open := r.pivot(); open {
			return guess, true
		}
	}
	switch {
	case r.learning:
		if len(r.levels) == 0 {
			copy(r.root, r.domains)
		}
		if guess, ok := r.nextInScan(); ok {
			return guess, true
		}
		return r.mostActive(&r.options)
	case r.thorough:
		return r.cheapest(&r.options)
	}
	// Only the cells will mean the same to the thorough engine.
	return r.heaviest(&r.options)
}

// retreat leaves a dead end. It returns false when the search is over.
func (r *run) retreat() bool {
	if r.err != nil || len(r.levels) == 0 {
		return false
	}
	if r.deadEnds++; r.options.Budget > 0 && r.deadEnds > r.options.Budget {
		r.err = ErrBudget
		return false
	}
	if r.learning {
		return r.learn()
	}
	if r.weighFailure(); r.thorough {
		r.noteRefutation(r.deadEnds)
	}
	return r.flip()
}

// flip takes back the last guess, under which nothing is left to find.
func (e *Engine) flip() bool {
	if len(e.levels) == 0 {
		return false
	}
	guess := e.levels[len(e.levels)-1].guess
	e.backtrack(len(e.levels) - 1)
	return e.remove(guess.variable, ^guess.set, cause{by: byExhaustion})
}
