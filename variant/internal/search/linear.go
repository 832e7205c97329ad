package search

import (
	"cmp"
	"math/bits"
	"slices"
)

// A linear propagator enforces an equation: by bounds that allow for cells that
// must differ, and exactly once three variables or fewer are open.
type linear struct {
	cliques []clique
	total   int64
	unit    bool // every weight is 1 or -1
	open    []Term
}

// A clique is variables of one weight that all differ.
type clique struct {
	variables []Var
	weight    int64
	// lows and highs are the values that give the least and the greatest sum,
	// and placed those of the variables that are fixed. All three are scratch.
	lows, highs, placed Set
}

func (n *network) addEquation(equation Equation) {
	terms := collect(equation.Terms)
	l := &linear{total: equation.Total, unit: true, cliques: n.cliquesOf(terms)}
	if len(l.cliques) == 1 && l.total%l.cliques[0].weight == 0 && int(terms[0].Var) < n.cells {
		cells, total := l.cliques[0].variables, min(max(l.total/l.cliques[0].weight, 0), 1<<16)
		if len(cells) == 1 {
			n.initial[cells[0]] &= upTo(total) &^ upTo(total-1)
			return
		}
		if sets, ok := Combinations(n.size, len(cells), int(total)); ok {
			n.addChoice(Choice{cells, sets})
			return
		}
	}
	variables := make([]Var, len(terms))
	for i, term := range terms {
		variables[i] = term.Var
		l.unit = l.unit && (term.Weight == 1 || term.Weight == -1)
	}
	l.open = make([]Term, len(terms)+1)
	n.add(l, variables)
}

// collect merges the terms of each variable, and drops those that cancel.
func collect(terms []Term) []Term {
	sorted := slices.Clone(terms)
	slices.SortFunc(sorted, func(a, b Term) int { return cmp.Compare(a.Var, b.Var) })
	merged := sorted[:0]
	for _, term := range sorted {
		if last := len(merged) - 1; last >= 0 && merged[last].Var == term.Var {
			merged[last].Weight += term.Weight
		} else {
			merged = append(merged, term)
		}
	}
	return slices.DeleteFunc(merged, func(term Term) bool { return term.Weight == 0 })
}

// cliquesOf puts each term in the first clique that will have it.
func (n *network) cliquesOf(terms []Term) []clique {
	var cliques []clique
	for i, term := range terms {
		at := slices.IndexFunc(cliques, func(c clique) bool {
			return c.weight == term.Weight && !slices.ContainsFunc(c.variables, func(v Var) bool { return !n.sees(v, term.Var) })
		})
		if at < 0 {
			at = len(cliques)
			cliques = append(cliques, clique{make([]Var, 0, min(len(terms)-i, n.size)), term.Weight, 0, 0, 0})
		}
		cliques[at].variables = append(cliques[at].variables, term.Var)
	}
	return cliques
}

// lowestFree returns the lowest value that is not taken and not below the domain.
func lowestFree(domain, taken Set) Set { return first(^taken & -first(domain)) }

// highestFree returns the highest value that is not taken and not above the domain.
func highestFree(domain, taken Set) Set {
	return 1 << 63 >> bits.LeadingZeros64(^taken&(^Set(0)>>bits.LeadingZeros64(domain)))
}

func (l *linear) propagate(e *Engine, id int32) bool {
	var least, most, widest int64
	rest, open, domains := l.total, 0, e.domains
	for i := range l.cliques {
		c := &l.cliques[i]
		var lows, highs, placed Set
		var low, high, fixed int
		for _, v := range c.variables {
			domain := domains[v]
			lowest, highest := lowestFree(domain, lows), highestFree(domain, highs)
			lows, low = lows|lowest, low+index(lowest)+1
			highs, high = highs|highest, high+bits.Len64(highest)
			widest = max(widest, int64(bits.Len64(domain)-index(domain)-1))
			value := ifSingle(domain)
			placed, fixed = placed|value, fixed+bits.Len64(value)
			l.open[open] = Term{v, c.weight}
			if value == 0 {
				open++
			}
		}
		c.lows, c.highs, c.placed = lows, highs, placed
		if c.weight < 0 {
			low, high = high, low
		}
		least += c.weight * int64(low)
		most += c.weight * int64(high)
		rest -= c.weight * int64(fixed)
	}
	why := cause{by: id}
	switch {
	case least > l.total || most < l.total:
		return e.fail(why)
	case l.unit && open == 2:
		return e.narrowTwo(l.open[0], l.open[1], rest, why)
	case l.unit && open == 3:
		return e.narrowThree(l.open[0], l.open[1], l.open[2], rest, why)
	case l.unit && widest <= min(l.total-least, most-l.total):
		return true
	}
	return l.narrowBounds(e, l.total-least, most-l.total, why)
}

// narrowBounds keeps the values that raise the sum no further above its least,
// and lower it no further below its greatest, than the total allows.
func (l *linear) narrowBounds(e *Engine, rise, fall int64, why cause) bool {
	for i := range l.cliques {
		c := &l.cliques[i]
		up, down := rise, fall
		if c.weight < 0 {
			up, down = down, up
		}
		if !l.unit {
			scale := max(c.weight, -c.weight)
			up, down = up/scale, down/scale
		}
		for _, v := range c.variables {
			domain := e.domains[v]
			if single(domain) {
				continue
			}
			// Without v, its clique gives up at best the far end of the run
			// of values that v's own bound lies in.
			lowRun := (lowestFree(domain, c.lows) - 1) & c.lows &^ c.placed
			highRun := c.highs &^ c.placed &^ upTo(int64(bits.Len64(highestFree(domain, c.highs))))
			if !e.narrow(v, upTo(int64(bits.Len64(lowRun))+up)&^upTo(int64(index(highRun))-down), why) {
				return false
			}
		}
	}
	return true
}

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
		weight, members := sign*c.weight, domains[:len(c.variables)-countOf(c.variables, v)]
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

func countOf(variables []Var, v Var) int {
	if slices.Contains(variables, v) {
		return 1
	}
	return 0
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
