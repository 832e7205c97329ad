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
	weights  scores     // by variable
	activity scores     // by slot
	peaks    []float64  // for each variable, the highest activity of its values
	scarce   []scarcity // by variable; scratch
	forecast forecast
}

func (b brancher) cloneBrancher() brancher {
	b.weights.of, b.activity.of = slices.Clone(b.weights.of), slices.Clone(b.activity.of)
	b.peaks, b.scarce = slices.Clone(b.peaks), slices.Clone(b.scarce)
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

// weighFailure adds weight to the variables of the constraint that has failed.
func (e *Engine) weighFailure() {
	w := &e.weights
	w.grow(weightGrowth, nil)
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

// activate credits the values that a new reason speaks of. One that rules out
// all values but one is about that one.
func (e *Engine) activate(l literal) {
	v, values := l.variable, l.set&^e.blamed[l.variable]
	if kept := e.root[v] &^ l.set; values != 0 && single(kept) {
		values = kept
	}
	for ; values != 0; values &= values - 1 {
		score := &e.activity.of[e.slot(v, first(values))]
		if *score += e.activity.increment; *score > e.peaks[v] {
			e.peaks[v] = *score
		}
	}
}

// mostActive returns a guess of the value with most activity for the number of
// its alternatives, or false if all variables are fixed.
func (e *Engine) mostActive(options *Options) (literal, bool) {
	e.findScarce()
	best, bestScore := literal{variable: none}, 0.0
	for v, domain := range e.domains[:e.guessable] {
		if single(domain) {
			continue
		}
		scarce, share := &e.scarce[v], 1/float64(bits.OnesCount64(domain))
		if e.peaks[v]*(share+scarce.bonus(domain)) <= bestScore {
			continue
		}
		for ; domain != 0; domain &= domain - 1 {
			value := first(domain)
			switch score := e.activity.of[e.slot(Var(v), value)] * (share + scarce.bonus(value)); {
			case score > bestScore:
				best, bestScore = literal{value, Var(v)}, score
			case score == bestScore && best.variable == Var(v):
				best.set |= value
			}
		}
	}
	if best.variable == none {
		return literal{}, false
	}
	return literal{options.pick(int(best.variable), best.set), best.variable}, true
}

// A scarcity holds the digits that have few places left in a cell's houses. If
// such a guess is wrong, that too places a digit, or nearly.
type scarcity struct {
	twoPlaces   [3]Set // in at least one, two and three of the houses
	threePlaces Set
}

// bonus is at least what any of the values adds to the worth of a guess.
func (s *scarcity) bonus(values Set) float64 {
	twos := oneIf(s.twoPlaces[0]&values != 0) + oneIf(s.twoPlaces[1]&values != 0) + oneIf(s.twoPlaces[2]&values != 0)
	return float64(3*twos+oneIf(s.threePlaces&values != 0)) / 12
}

func (e *Engine) findScarce() {
	domains, scarce := e.domains, e.scarce
	clear(scarce)
	for _, h := range e.houses {
		var once, twice, thrice, more Set
		for _, v := range h.cells {
			domain := domains[v]
			once, twice, thrice, more = once|domain, twice|once&domain, thrice|twice&domain, more|thrice&domain
		}
		twice, thrice = twice&^thrice, thrice&^more
		if twice|thrice == 0 {
			continue
		}
		for _, v := range h.cells {
			s := &scarce[v]
			s.twoPlaces[2] |= s.twoPlaces[1] & twice
			s.twoPlaces[1] |= s.twoPlaces[0] & twice
			s.twoPlaces[0] |= twice
			s.threePlaces |= thrice
		}
	}
}
