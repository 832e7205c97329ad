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
