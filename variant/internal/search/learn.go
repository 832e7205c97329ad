package search

import (
	"math/bits"
	"slices"
)

// A learner turns dead ends into clauses.
type learner struct {
	clauses    []clause
	arena      []literal // of the clauses in force
	watches    watchlists
	firstSlots []int32 // by variable
	scanning   bool    // whether guesses come from a [scan]

	root    []Set     // the domains before any guess
	moment  int32     // the event being explained
	reasons []literal // removals given by because
	scratch []Set

	// blamed holds, for each variable in suspects, removed values that together
	// make the dead end. It ends up as the clause: one of them has to come back.
	blamed   []Set
	suspects []Var
	recent   []Set // the values removed since the last guess
	pending  int   // how many variables have values both blamed and recent

	// The rest is scratch for shortening a clause.
	implied  []Set // removals that follow from the part of the clause kept so far
	touched  []Var
	learned  []literal
	order    []int32
	marks    []bool  // by event: its removal does not follow from that part
	inClause []bool  // by level
	cleared  []int32 // by variable: how many of the blamed removals it made as a peer
}

func (e *Engine) prepareLearning() {
	n, slots := len(e.domains), 0
	e.root, e.blamed, e.recent, e.implied = make([]Set, n), make([]Set, n), make([]Set, n), make([]Set, n)
	e.firstSlots, e.cleared = make([]int32, n), make([]int32, n)
	for v, domain := range e.initial {
		e.firstSlots[v] = int32(slots)
		slots += bits.OnesCount64(domain)
	}
	e.watches = watchlists{make([][]watch, slots), make([][]watch, slots), make([][]watch, n)}
	e.activity = scores{slices.Repeat([]float64{1}, slots), 1}
	e.forecast = forecast{costs: slices.Clone(e.activity.of), sums: make([]costSum, n)}
	e.peaks = slices.Repeat([]float64{1}, n)
}

// past returns the domain that v had just before the event being explained.
func (e *Engine) past(v Var) Set {
	domain := e.domains[v]
	for at := e.latest[v]; at >= e.moment; at = e.trail[at].previous {
		domain |= e.trail[at].removed
	}
	return domain
}

// because gives the absence of the values from v as part of a reason.
func (e *Engine) because(v Var, values Set) {
	values &= e.root[v]
	n := len(e.reasons) + oneIf(values != 0) // without a branch, which would be a toss-up
	e.reasons = append(e.reasons, literal{values, v})[:n]
}

// explain appends to e.reasons why v lost the values at a moment, and returns
// all the values that those reasons rule out.
func (e *Engine) explain(moment int32, why cause, v Var, values Set) Set {
	e.moment = moment
	switch why.by {
	case byPeer:
		e.because(Var(why.detail), ^values)
		return values
	case byArc:
		return e.explainArc(why.detail, values)
	case byClause:
		return e.explainClause(why.detail, v)
	}
	return e.propagators[why.by].explain(e, v, values, why.detail)
}

// explainFailure leaves in e.reasons the removals that make the dead end.
func (e *Engine) explainFailure() {
	e.reasons = e.reasons[:0]
	if v, now := e.failure.variable, int32(len(e.trail)); v == none {
		e.explain(now, e.failure.cause, none, 0)
	} else {
		e.because(v, ^(e.domains[v] | e.explain(now, e.failure.cause, v, e.domains[v])))
	}
}

// learn derives a clause from the dead end, jumps back to where it first says
// something new, and enforces it. It returns false if no solution is left.
func (e *Engine) learn() bool {
	e.explainFailure()
	// A reason can be older than the last guess, as propagators miss things.
	depth := 0
	for _, l := range e.reasons {
		depth = max(depth, int(e.trail[e.lastRemoval(l)].level))
	}
	if depth == 0 {
		return false
	}
	e.backtrack(depth)
	e.resolve()
	literals, glue, depth := e.minimize()
	e.backtrack(depth)
	e.activity.grow(activityGrowth, e.peaks)
	return e.remove(literals[0].variable, literals[0].set, e.addClause(clause{literals: literals, glue: glue, uses: oneUse}))
}

// lastRemoval returns the event after which the literal could no longer hold.
func (e *Engine) lastRemoval(l literal) int32 {
	at := e.latest[l.variable]
	for e.trail[at].removed&l.set == 0 {
		at = e.trail[at].previous
	}
	return at
}

// resolve replaces blamed removals by their reasons, newest first, until only
// one variable is blamed for anything since the last guess.
func (e *Engine) resolve() {
	start := e.levels[len(e.levels)-1].start
	for _, event := range e.trail[start:] {
		e.recent[event.variable] |= event.removed
	}
	e.pending = 0
	e.blameReasons()
	for at := int32(len(e.trail)) - 1; e.pending > 1; at-- {
		event := &e.trail[at]
		v := event.variable
		values := event.removed & e.blamed[v]
		if values == 0 {
			continue
		}
		if event.cause.by == byClause {
			e.clauseAt(event.cause.detail).uses += oneUse
		}
		e.blamed[v] &^= values | e.explain(at, event.cause, v, values)
		if e.blamed[v]&e.recent[v] == 0 {
			e.pending--
		}
		e.blameReasons()
	}
	e.condense(start)
	for _, event := range e.trail[start:] {
		e.recent[event.variable] = 0
	}
}

func (e *Engine) blameReasons() {
	for _, l := range e.reasons {
		v := l.variable
		blamed, recent := e.blamed[v], e.recent[v]
		e.suspects = append(e.suspects, v)[:len(e.suspects)+oneIf(blamed == 0)]
		e.pending += oneIf(blamed&recent == 0) & oneIf(l.set&recent != 0)
		e.activate(l)
		e.blamed[v] |= l.set
	}
	e.reasons = e.reasons[:0]
}
