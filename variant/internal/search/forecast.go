package search

import "math/bits"

// A forecast learns how long each guess takes to refute, compared with others
// made as deep in the tree. A variable then costs the sum for its values, which
// says more than their number does.
//
// Conversions keep x*y+z from being fused, which some processors round differently.
type forecast struct {
	costs []float64 // by slot; 1 is the usual
	usual []float64 // by stretch of the trail: the mean logarithm of a subtree's size
	sums  []costSum // by variable
}

// A costSum remembers what a variable is worth guessing, while it has this domain.
type costSum struct {
	domain Set
	ease   float64
}

const (
	// forecastRate is the part of a mean that its latest term makes up.
	forecastRate = 0.05
	// stretchLength is the events within which guesses count as equally deep.
	stretchLength = 16
)

func blend(mean *float64, term float64) { *mean += float64((term - *mean) * forecastRate) }

// noteRefutation records how many dead ends the last guess took.
func (e *Engine) noteRefutation(deadEnds int64) {
	f, last := &e.forecast, &e.levels[len(e.levels)-1]
	size, stretch := uint64(min(deadEnds-last.deadEnds, 1<<31)), int(last.start/stretchLength)
	logarithm := float64(bits.Len64(size * size))
	for len(f.usual) <= stretch {
		f.usual = append(f.usual, logarithm)
	}
	blend(&f.usual[stretch], logarithm)
	v := last.guess.variable
	blend(&f.costs[e.slot(v, last.guess.set)], logarithm/f.usual[stretch])
	f.sums[v].domain = 0
}

// cheapest returns a guess for the variable with most weight for its cost, or
// false if all are fixed.
func (e *Engine) cheapest(options *Options) (literal, bool) {
	best, bestScore := Var(none), 0.0
	sums, weights := e.forecast.sums[:e.guessable], e.weights.of[:e.guessable]
	for v, domain := range e.domains[:e.guessable] {
		if sums[v].domain != domain {
			sums[v] = costSum{domain, e.ease(Var(v))}
		}
		if score := weights[v] * sums[v].ease; score > bestScore {
			best, bestScore = Var(v), score
		}
	}
	if best == none {
		return literal{}, false
	}
	values := e.domains[best]
	if options.Random == nil && options.Avoid == nil {
		values = e.dearest(best)
	}
	return literal{options.pick(int(best), values), best}, true
}

// ease is 0 for a variable that is fixed, and otherwise falls with the square of its cost.
func (e *Engine) ease(v Var) float64 {
	if single(e.domains[v]) {
		return 0
	}
	cost := 0.0
	for rest := e.domains[v]; rest != 0; rest &= rest - 1 {
		cost += e.forecast.costs[e.slot(v, first(rest))]
	}
	return 1 / (cost * cost)
}

// dearest returns the value that is hardest to refute, and so the likeliest.
func (e *Engine) dearest(v Var) (value Set) {
	most := 0.0
	for rest := e.domains[v]; rest != 0; rest &= rest - 1 {
		if cost := e.forecast.costs[e.slot(v, first(rest))]; cost > most {
			value, most = first(rest), cost
		}
	}
	return value
}
