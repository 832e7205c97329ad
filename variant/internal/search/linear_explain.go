package search

import (
	"math/bits"
	"slices"
)

func (l *linear) explain(e *Engine, v Var, values Set, _ int32) Set {
	mark := len(e.reasons)
	var excluded Set
	for _, sign := range [2]int64{1, -1} {
		if beyond, ok := l.explainBound(e, v, values&^excluded, sign); ok {
			if excluded |= beyond; values&^excluded == 0 {
				return excluded
			}
		}
	}
	e.reasons = e.reasons[:mark]
	return l.explainExactly(e, v, values)
}

// explainBound looks for bounds that take the sum, times the sign, past the total
// if v has one of the values. It returns all of v's values of which that is so.
func (l *linear) explainBound(e *Engine, v Var, values Set, sign int64) (beyond Set, ok bool) {
	domains := e.scratch[:0]
	excess, weight := -sign*l.total, int64(0)
	for i := range l.cliques {
		c, start := &l.cliques[i], len(domains)
		for _, other := range c.variables {
			if other == v {
				weight = sign * c.weight
			} else {
				domains = append(domains, e.past(other))
			}
		}
		excess += leastSum(domains[start:], sign*c.weight)
	}
	e.scratch = domains
	if v != none {
		if values &= exceeding(excess, weight); values == 0 {
			return 0, false
		}
		weakest := leastSum([]Set{values}, weight)
		excess, beyond = excess+weakest, exceeding(1-weakest, weight)
	}
	if excess > 0 {
		l.nameBounds(e, v, domains, sign, excess-1)
	}
	return beyond, excess > 0
}

// nameBounds gives as reasons the bounds of all variables but v, less those that
// the sum has enough to spare for.
func (l *linear) nameBounds(e *Engine, v Var, domains []Set, sign, spare int64) {
	for i := range l.cliques {
		c := &l.cliques[i]
		weight, members := sign*c.weight, domains[:len(c.variables)-oneIf(slices.Contains(c.variables, v))]
		domains = domains[len(members):]
		at, least := 0, leastSum(members, weight)
		for _, other := range c.variables {
			if other == v {
				continue
			}
			domain := members[at]
			members[at] = e.root[other]
			if relaxed := leastSum(members, weight); least-relaxed <= spare {
				spare, least = spare-(least-relaxed), relaxed
			} else if members[at] = domain; weight > 0 {
				e.because(other, first(domain)-1)
			} else {
				e.because(other, ^upTo(int64(bits.Len64(domain))))
			}
			at++
		}
	}
}

// exceeding returns the values x for which base + weight*x is above 0.
func exceeding(base, weight int64) Set {
	if weight > 0 {
		return ^upTo(-base / weight)
	}
	return upTo((base - 1) / -weight)
}

// leastSum returns a lower bound on the weight times the sum of different values.
func leastSum(domains []Set, weight int64) int64 {
	var taken Set
	total := 0
	for _, domain := range domains {
		if weight > 0 {
			value := lowestFree(domain, taken)
			taken, total = taken|value, total+index(value)+1
		} else {
			value := highestFree(domain, taken)
			taken, total = taken|value, total+bits.Len64(value)
		}
	}
	return weight * int64(total)
}

// explainExactly blames all that is gone from the other variables or, if only
// one of them was open, just what it would have needed.
func (l *linear) explainExactly(e *Engine, v Var, values Set) Set {
	rest, open := l.total, l.open[:0]
	var own Term
	for i := range l.cliques {
		c := &l.cliques[i]
		for _, other := range c.variables {
			switch domain := e.past(other); {
			case other == v:
				own = Term{v, c.weight}
			case single(domain):
				rest -= c.weight * int64(bits.Len64(domain))
				e.because(other, ^domain)
			default:
				open = append(open, Term{other, c.weight})
			}
		}
	}
	wanted := ^Set(0)
	if l.unit && v != none && len(open) == 1 {
		wanted = partners(values, own, open[0], rest)
	}
	for _, term := range open {
		e.because(term.Var, wanted&^e.past(term.Var))
	}
	return values
}
