package search

import (
	"math/bits"
)

// A brancher chooses guesses: a variable that has few values left and has been
// part of many recent dead ends.
type brancher struct {
	activity  []float64
	values    []float64
	increment float64
	saved     []Set // the value that each variable had last
	options   Options
	tier      Tier

	fastGlue, slowGlue float64
}

func (e *Engine) resetBranching(options Options) {
	if e.activity == nil {
		e.activity, e.saved = make([]float64, len(e.domains)), make([]Set, len(e.domains))
	}
	clear(e.values)
	for v := range e.activity {
		e.activity[v] = 1 + float64(len(e.links[v].arcs))/4
		for _, wake := range e.links[v].wakes {
			e.activity[v] += float64(bits.OnesCount64(wake.bits)) / 8
		}
	}
	clear(e.saved)
	e.increment, e.options = 1, options
	e.fastGlue, e.slowGlue = 0, 0
}

func (e *Engine) bump(v Var) { e.activity[v] += e.increment }

func (e *Engine) bumpLiteral(l literal) {
	v := l.variable
	if e.blamed[v] == 0 {
		e.bump(v)
	}
	if K[5] >= 2 {
		if e.values == nil {
			e.values = make([]float64, 64*len(e.domains))
		}
		if l.set&^e.blamed[v] == 0 {
			return
		}
		set := l.set
		if other := e.root[v] &^ set; single(other) {
			set = other
		}
		for ; set != 0; set &= set - 1 {
			e.values[int(v)*64+index(set)] += e.increment
		}
	}
}

// decay makes later dead ends count for more than earlier ones.
func (e *Engine) decay(rate float64) {
	const ceiling = 1e100
	if e.increment *= rate; e.increment > ceiling {
		for v := range e.activity {
			e.activity[v] /= ceiling
		}
		for v := range e.values {
			e.values[v] /= ceiling
		}
		e.increment /= ceiling
	}
}

func (e *Engine) noteGlue(glue int32) {
	e.fastGlue += (float64(glue) - e.fastGlue) / 32
	e.slowGlue += (float64(glue) - e.slowGlue) / 4096
}

// choose returns the next guess, or false if every cell is filled.
func (e *Engine) choose(learning bool) (literal, bool) {
	best, bestActivity, bestSize := none, -1.0, 1.0
	domains := e.domains
	if K[2] == 0 {
		domains = domains[:e.cells]
	}
	for v, domain := range domains {
		if single(domain) {
			e.saved[v] = domain
			continue
		}
		size := float64(bits.OnesCount64(domain))
		if learning && K[4] == 1 {
			size = 1
		} else if K[4] == 2 {
			size *= size
		} else if K[4] == 3 {
			size--
		}
		if v >= e.cells {
			size *= 10 / float64(K[2])
		}
		if activity := e.activity[v]; activity*bestSize > bestActivity*size {
			best, bestActivity, bestSize = v, activity, size
		}
	}
	if best == none {
		return literal{}, false
	}
	domain := e.domains[best]
	if avoid := e.options.Avoid; best < len(avoid) && domain&^avoid[best] != 0 {
		domain &^= avoid[best]
	}
	if K[5] >= 2 && learning && e.values != nil && (K[5] == 2 || domain&e.saved[best] == 0) {
		top := domain
		for rest := domain; rest != 0; rest &= rest - 1 {
			if e.values[best*64+index(rest)] > e.values[best*64+index(top)] {
				top = rest
			}
		}
		return literal{first(top), Var(best)}, true
	}
	switch {
	case domain&e.saved[best] != 0 && K[5] != 0 && learning:
		domain = e.saved[best]
	case e.options.Random != nil:
		for range e.options.Random.IntN(bits.OnesCount64(domain)) {
			domain &= domain - 1
		}
	}
	if K[13] == 1 && bits.OnesCount64(domain) > 3 {
		rest := domain
		for range bits.OnesCount64(domain) / 2 {
			rest &= rest - 1
		}
		return literal{domain &^ rest, Var(best)}, true
	}
	return literal{first(domain), Var(best)}, true
}
