package search

import "math/bits"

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
// its alternatives, or false if all variables are fixed. Trying out the best few, or
// weighing them by belief propagation, cost as much time as it saved dead ends, or more.
func (e *Engine) mostActive(options *Options) (literal, bool) {
	e.places.moveTo(e.trail, len(e.trail))
	best, bestScore := literal{variable: none}, 0.0
	// Many variables are fixed, which no branch could predict.
	open, count := e.holders, 0
	for v, domain := range e.domains[:e.guessable] {
		open[count] = Var(v)
		count += oneIf(!single(domain))
	}
	for _, v := range open[:count] {
		domain := e.domains[v]
		share := 12 / float64(bits.OnesCount64(domain))
		if e.peaks[v]*(share+maxScarcity) <= bestScore {
			continue
		}
		for ; domain != 0; domain &= domain - 1 {
			value := first(domain)
			activity := e.activity.of[e.slot(v, value)]
			if activity*(share+maxScarcity) < bestScore {
				continue
			}
			switch score := activity * (share + float64(e.places.scarcity(v, value))); {
			case score > bestScore:
				best, bestScore = literal{value, v}, score
			case score == bestScore && best.variable == v:
				best.set |= value
			}
		}
	}
	if best.variable == none {
		return literal{}, false
	}
	return literal{options.pick(int(best.variable), best.set), best.variable}, true
}

// The worth of a guess rises by a twelfth of this if the digit has two places left in one of the
// cell's houses, for up to three of them, or three in any: if it is wrong, that too places a digit, or nearly.
const twoPlaces, threePlaces, maxScarcity = 3, 1, 3*twoPlaces + threePlaces

func (p *places) scarcity(v Var, value Set) int {
	twos, threes := 0, 0
	for _, s := range p.seats[v] {
		count := bits.OnesCount64(p.of[int(s.first)+index(value)])
		twos, threes = twos+oneIf(count == 2), threes|oneIf(count == 3)
	}
	return twoPlaces*min(twos, 3) + threePlaces*threes
}
