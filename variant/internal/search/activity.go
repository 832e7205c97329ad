package search

import (
	"math"
	"math/bits"
	"slices"
)

// activate credits the values that a new reason speaks of. One that rules out
// all values but one is about that one.
func (e *Engine) activate(l literal) {
	v, values := l.variable, l.set&^e.blamed[l.variable]
	if kept := e.root[v] &^ l.set; oneIf(values != 0)&oneIf(single(kept)) != 0 {
		values = kept
	}
	for ; values != 0; values &= values - 1 {
		score := &e.activity.of[e.slot(v, first(values))]
		*score += e.activity.increment
		// Positive numbers are in the order of their bits, which compare without a branch.
		e.peaks[v] = math.Float64frombits(max(math.Float64bits(*score), math.Float64bits(e.peaks[v])))
	}
}

// A ranked is a guess, or several equal ones for one variable, and its worth.
type ranked struct {
	literal
	score float64
}

// mostActive returns a guess, or false if all variables are fixed.
func (e *Engine) mostActive(options *Options) (literal, bool) {
	var room [shortlist]ranked
	best := e.rank(room[:0:max(1, shortlist*oneIf(e.onlyHouses))])
	for i := range best {
		best[i].set = options.pick(int(best[i].variable), best[i].set)
	}
	if len(best) > 1 {
		return e.tryOut(best), true
	}
	return room[0].literal, len(best) > 0
}

// rank fills a list to its capacity with the values that have most activity for the number of
// their alternatives. Weighing them by belief propagation made for more dead ends.
func (e *Engine) rank(best []ranked) []ranked {
	e.places.moveTo(e.trail, len(e.trail))
	// Many variables are fixed, which no branch could predict.
	open, count, bar := e.holders, 0, 0.0
	for v, domain := range e.domains[:e.guessable] {
		open[count] = Var(v)
		count += oneIf(!single(domain))
	}
	for _, v := range open[:count] {
		domain := e.domains[v]
		share := 12 / float64(bits.OnesCount64(domain))
		if e.peaks[v]*(share+maxScarcity) <= bar {
			continue
		}
		for ; domain != 0; domain &= domain - 1 {
			value := first(domain)
			activity := e.activity.of[e.slot(v, value)]
			if activity*(share+maxScarcity) < bar {
				continue
			}
			if score := activity * (share + float64(e.places.scarcity(v, value))); score >= bar {
				if best = enter(best, ranked{literal{value, v}, score}); len(best) == cap(best) {
					bar = best[len(best)-1].score
				}
			}
		}
	}
	return best
}

// enter puts a guess in its place in the list. If that is full, the worst drops out.
func enter(best []ranked, guess ranked) []ranked {
	at := len(best)
	for at > 0 && best[at-1].score < guess.score {
		at--
	}
	if at > 0 && best[at-1].score == guess.score && best[at-1].variable == guess.variable {
		best[at-1].set |= guess.set
	} else if at < cap(best) {
		best = slices.Insert(best[:min(len(best), cap(best)-1)], at, guess)
	}
	return best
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
