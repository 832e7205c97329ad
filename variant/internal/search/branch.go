package search

import (
	"math/bits"
	"slices"
)

// A brancher chooses guesses where dead ends have recently been. Backtracking
// weighs variables by the constraints that failed, which costs next to nothing.
// Learning knows more, and weighs single values by the clauses they led to.
//
// No expression here has the form x*y+z, which some processors round differently.
type brancher struct {
	weights  scores    // by variable
	activity scores    // by slot
	peaks    []float64 // for each variable, the highest activity of its values
	forecast forecast
}

func (b brancher) cloneBrancher() brancher {
	b.weights.of, b.activity.of = slices.Clone(b.weights.of), slices.Clone(b.activity.of)
	b.peaks = slices.Clone(b.peaks)
	b.forecast = forecast{slices.Clone(b.forecast.costs), slices.Clone(b.forecast.usual), slices.Clone(b.forecast.sums)}
	return b
}

// scores count events, the later ones for more.
type scores struct {
	of        []float64
	increment float64
}

// How much more each dead end counts than the one before.
const (
	weightGrowth   = 1.001
	activityGrowth = 1.01
)

// grow raises the increment, and keeps the scores and any copies of them finite.
func (s *scores) grow(rate float64, copies []float64) {
	const ceiling = 1e100
	if s.increment *= rate; s.increment < ceiling {
		return
	}
	s.increment /= ceiling
	for _, list := range [2][]float64{s.of, copies} {
		for i := range list {
			list[i] = max(list[i]/ceiling, 1/ceiling)
		}
	}
}

// resetWeights favours the variables that take part in many constraints.
func (e *Engine) resetWeights() {
	e.weights = scores{slices.Grow(e.weights.of[:0], len(e.links)), 1}
	for v := range e.links {
		degree := 8 + 2*len(e.links[v].arcs)
		for _, wake := range e.links[v].awake {
			degree += bits.OnesCount64(wake.bits)
		}
		e.weights.of = append(e.weights.of, float64(degree)/8)
	}
	for _, h := range e.houses {
		for _, v := range h.cells {
			e.weights.of[v] += 0.25
		}
	}
}

// weighFailure adds weight to the last guess and to the variables of the constraint that has failed.
func (e *Engine) weighFailure() {
	w := &e.weights
	w.grow(weightGrowth, nil)
	w.of[e.levels[len(e.levels)-1].guess.variable] += w.increment / 2
	if v := e.failure.variable; v != none {
		w.of[v] += w.increment
	}
	if id := e.failure.cause.by; id >= 0 {
		for _, v := range e.scopes[id] {
			w.of[v] += w.increment / float64(bits.OnesCount64(e.domains[v]))
		}
	}
}

// heaviest returns a guess for the cell with most weight for its number of
// values, or false if all are fixed.
func (e *Engine) heaviest(options *Options) (literal, bool) {
	best, bestWeight, bestSize := none, 0.0, 1.0
	for v, domain := range e.domains[:e.cells] {
		size := bits.OnesCount64(domain)
		if weight := e.weights.of[v]; size > 1 && weight*bestSize > bestWeight*float64(size*size) {
			best, bestWeight, bestSize = v, weight, float64(size*size)
		}
	}
	if best == none {
		return literal{}, false
	}
	return literal{options.pick(best, e.domains[best]), Var(best)}, true
}

// pick returns one of a variable's values.
func (o *Options) pick(v int, values Set) Set {
	if v < len(o.Avoid) && values&^o.Avoid[v] != 0 {
		values &^= o.Avoid[v]
	}
	if o.Random != nil {
		for range o.Random.Uint64N(uint64(bits.OnesCount64(values))) {
			values &= values - 1
		}
	}
	return first(values)
}
