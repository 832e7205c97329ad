package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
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
}

// Deduce narrows the cells' candidates in place without guessing. It returns
// false if that shows that there is no solution.
func (e *Engine) Deduce(ctx context.Context, candidates []Set, tier Tier) (bool, error) {
	ok := e.start(ctx, candidates, tier)
	copy(candidates, e.domains)
	return ok, e.err
}

// start sets up the domains and propagates them.
func (e *Engine) start(ctx context.Context, candidates []Set, tier Tier) bool {
	e.ctx, e.err = ctx, ctx.Err()
	e.trail, e.levels, e.settled = e.trail[:0], e.levels[:0], 0
	e.clearClauses()
	for i := range e.matchers {
		e.matchers[i].owners = matching{}
	}
	copy(e.domains, e.initial)
	for v, allowed := range candidates {
		e.domains[v] &= allowed
	}
	for v := range Var(len(e.domains)) {
		e.latest[v] = int32(v)
		e.trail = append(e.trail, event{variable: v, previous: none})
	}
	copy(e.dirty, e.everything)
	e.tier, e.active = tier, e.wordsUpTo[tier]
	return e.err == nil && !slices.Contains(e.domains, 0) && e.propagate()
}

// Search passes each solution to found, until that returns false. The sets that
// it passes are valid only during the call. It returns the number of dead ends.
func (e *Engine) Search(ctx context.Context, candidates []Set, options Options, found func(cells []Set) bool) (int64, error) {
	if !e.start(ctx, candidates, Tier(K[3])) {
		return 0, e.err
	}
	e.resetBranching(options)
	r := run{Engine: e, budget: options.Budget, found: found}
	r.search()
	return r.deadEnds, e.err
}

// A run is the progress of one search.
type run struct {
	*Engine
	budget    int64
	found     func(cells []Set) bool
	deadEnds  int64
	solutions int64
	learning  bool
	// The numbers of dead ends at the last solution or restart, and at which to forget next.
	since, forgetAt int64
}

func (r *run) search() {
	r.round, r.forgetAt = 0, int64(K[14])
	for r.advance() {
		for !r.propagate() {
			if !r.retreat() {
				return
			}
		}
	}
}

// advance takes one step from a state that is not a dead end. It returns false
// when the search is over.
func (r *run) advance() bool {
	if r.interrupted() {
		return false
	}
	if r.stalled() {
		return r.restart()
	}
	if r.learning && len(r.levels) == 0 {
		copy(r.root, r.domains)
		if r.deadEnds >= r.forgetAt {
			r.forget()
			r.forgetAt = r.deadEnds + int64(K[14]) + int64(K[15])*int64(r.round)
		}
	}
	guess, open := r.choose(r.learning)
	if !open {
		r.solutions++
		r.learning, r.since = false, r.deadEnds
		return r.found(r.domains[:r.cells]) && r.flip()
	}
	r.levels = append(r.levels, level{int32(len(r.trail)), guess})
	return r.remove(guess.variable, guess.set, cause{by: byGuess})
}

// retreat leaves a dead end. It returns false when the search is over.
func (r *run) retreat() bool {
	if r.err != nil || len(r.levels) == 0 {
		return false
	}
	if r.deadEnds++; r.budget > 0 && r.deadEnds > r.budget {
		r.err = ErrBudget
		return false
	}
	if r.learning {
		r.decay(1 + float64(K[7])/1000)
		return r.learn()
	}
	r.decay(1 + float64(K[16])/100000)
	r.bump(r.levels[len(r.levels)-1].guess.variable)
	if v := r.failure.variable; v != none && K[17] == 1 {
		r.bump(v)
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

// stalled reports whether it is time to start again from no guesses.
func (r *run) stalled() bool {
	spent := r.deadEnds - r.since
	if !r.learning {
		return spent >= int64(K[6])*min(1+r.solutions/2, 100)
	}
	if K[8] < 0 {
		return spent >= int64(-K[8]) && r.fastGlue > 1.1*r.slowGlue || spent > 0 && r.deadEnds >= r.forgetAt
	}
	return spent >= int64(K[8])
}

// restart takes back every guess and goes on with learning. What backtracking
// has exhausted is kept as clauses, so that no solution is found twice.
func (r *run) restart() bool {
	r.prepareLearning()
	var exhausted [][]literal
	for _, event := range r.trail {
		if event.cause.by == byExhaustion && event.level > 0 {
			exhausted = append(exhausted, r.denial(event))
		}
	}
	r.backtrack(0)
	r.learning, r.since = true, r.deadEnds
	if K[18] >= 0 && r.tier != Tier(K[18]) {
		r.tier, r.active = Tier(K[18]), r.wordsUpTo[K[18]]
		copy(r.dirty, r.everything)
	}
	for _, literals := range exhausted {
		if l := literals[0]; len(literals) > 1 {
			r.addClause(clause{literals: literals})
		} else if !r.narrow(l.variable, l.set, cause{by: byExhaustion}) {
			return false
		}
	}
	return true
}

// denial returns the clause that the guesses before an event imply it.
func (e *Engine) denial(exhausted event) []literal {
	literals := []literal{{^exhausted.removed, exhausted.variable}}
	for _, level := range slices.Backward(e.levels[:exhausted.level]) {
		guess := level.guess
		if at := slices.IndexFunc(literals, func(l literal) bool { return l.variable == guess.variable }); at >= 0 {
			literals[at].set |= ^guess.set
		} else {
			literals = append(literals, literal{^guess.set, guess.variable})
		}
	}
	return literals
}
