package search

import "slices"

// A choice makes cells that all differ hold one of a list of sets, such as the
// combinations of a killer cage. A helper variable says which, so that the
// search can guess the set and clauses can speak of it.
type choice struct {
	intersections
	sets     []Set
	selector Var
	// rests holds, for each house that shares several of the cells, its other
	// cells. A digit that they lack has to be in the set.
	rests   []house
	allowed []Set // scratch, for each cell
}

// inside is the detail of a removal that the cells and the selector account for.
// Any other is the index of a rest, for the selector, or else of a view.
const inside = -1

func (n *network) addChoice(c Choice) {
	selector := n.addHelper(upTo(int64(len(c.Sets))))
	p := &n.slabs.choices.Take(1)[0]
	p.cells, p.sets, p.selector, p.allowed = c.Vars, c.Sets, selector, n.slabs.sets.Take(2*len(c.Vars))
	n.add(p, append(append(n.slabs.vars.Take(len(c.Vars) + 1)[:0], c.Vars...), selector))
	if !n.thorough {
		return
	}
	for _, h := range n.houses {
		shared := 0
		for _, v := range c.Vars {
			_, found := slices.BinarySearch(h.cells, v)
			shared += oneIf(found)
		}
		if shared > 1 {
			rest := slices.DeleteFunc(n.slabs.vars.Clone(h.cells), func(v Var) bool { return slices.Contains(c.Vars, v) })
			p.rests = append(p.rests, house{rest, h.digits})
		}
	}
}

func (c *choice) propagate(e *Engine, id int32) bool {
	var placed, offered Set
	var positions [64]uint8
	open, allowed := c.allowed[:len(c.cells)], c.allowed[len(c.cells):]
	count := 0
	for i, v := range c.cells {
		domain := e.domains[v]
		open[count], allowed[count], positions[count&63] = domain, 0, uint8(i)
		offered |= domain
		fixed := ifSingle(domain)
		placed |= fixed
		count += oneIf(fixed == 0)
	}
	open = open[:count]
	for i := range c.rests {
		claimed := c.rests[i].digits &^ placed
		for _, v := range c.rests[i].cells {
			claimed &^= e.domains[v]
		}
		if claimed != 0 && !e.narrow(c.selector, c.containing(e.domains[c.selector], claimed), cause{id, int32(i)}) {
			return false
		}
	}
	live, required := e.domains[c.selector], ^placed
	for rest := live; rest != 0; rest &= rest - 1 {
		set := c.sets[index(rest)]
		if placed&^set|set&^offered == 0 && fit(set&^placed, open, allowed) {
			required &= set
		} else {
			live &^= first(rest)
		}
	}
	why := cause{id, inside}
	if !e.narrow(c.selector, live, why) {
		return false
	}
	for i := range open {
		if !e.narrow(c.cells[positions[i&63]], allowed[i], why) {
			return false
		}
	}
	return required == 0 || e.tier == Singles || c.confine(e, required, id)
}

// fit reports whether the cells might hold the digits, as far as one round of
// singles shows. If so, it adds what each could then hold to allowed.
func fit(digits Set, cells, allowed []Set) bool {
	if len(cells) > 3 {
		return fitLoosely(digits, cells, allowed)
	}
	var once, twice, naked, clash Set
	for _, domain := range cells {
		domain &= digits
		clash |= Set(oneIf(domain == 0))
		twice |= once & domain
		once |= domain
		clash |= naked & ifSingle(domain)
		naked |= ifSingle(domain)
	}
	if clash != 0 {
		return false
	}
	allowed = allowed[:len(cells)]
	for i, domain := range cells {
		domain &= digits
		keep := domain&^naked | ifSingle(domain)
		hidden := domain &^ twice
		allowed[i] |= ifSingle(hidden) | keep&-Set(oneIf(hidden == 0))
	}
	return true
}

// fitLoosely does without singles, which are rare among many open cells.
func fitLoosely(digits Set, cells, allowed []Set) bool {
	misfits := 0
	for _, domain := range cells {
		misfits += oneIf(domain&digits == 0)
	}
	if misfits > 0 {
		return false
	}
	for i := range cells {
		allowed[i] |= digits
	}
	return true
}

func (c *choice) explain(e *Engine, v Var, values Set, detail int32) Set {
	if detail != inside && v == c.selector {
		return c.explainClaim(e, values, c.rests[detail])
	}
	if detail != inside {
		e.because(c.selector, ^c.containing(e.root[c.selector], values))
		return c.intersections.explain(e, v, values, detail)
	}
	domains := c.allowed[:len(c.cells)]
	for i, cell := range c.cells {
		domains[i] = e.past(cell)
	}
	if v == c.selector {
		for rest := values; rest != 0; rest &= rest - 1 {
			c.explainMisfit(e, c.sets[index(rest)], domains, none)
		}
		return values
	}
	live, position := e.past(c.selector), slices.Index(c.cells, v)
	var dead, possible Set
	for rest := e.root[c.selector]; rest != 0; rest &= rest - 1 {
		switch set := c.sets[index(rest)]; {
		case set&values == 0:
			possible |= set
		case live&first(rest) == 0:
			dead |= first(rest)
		default:
			possible |= set &^ values
			domains[position] = values
			c.explainMisfit(e, set, domains, v)
		}
	}
	e.because(c.selector, dead)
	return ^possible
}

// containing returns which of the selector's values are sets with all of the digits.
func (c *choice) containing(values, digits Set) Set {
	for rest := values; rest != 0; rest &= rest - 1 {
		values &^= Set(oneIf(digits&^c.sets[index(rest)] != 0)) << (index(rest) & 63)
	}
	return values
}

// explainClaim names digits that the sets lack, and the rest of a house too.
func (c *choice) explainClaim(e *Engine, values Set, rest house) Set {
	claimed, needed := rest.digits, Set(0)
	for _, v := range rest.cells {
		claimed &^= e.past(v)
	}
	for ; values != 0; values &= values - 1 {
		if set := c.sets[index(values)]; needed&^set == 0 {
			needed |= first(claimed &^ set)
		}
	}
	for _, v := range rest.cells {
		e.because(v, needed)
	}
	return ^c.containing(e.root[c.selector], needed)
}

// explainMisfit says why cells with these domains cannot hold the set. The
// domain of one may be assumed, and then needs no reason.
func (c *choice) explainMisfit(e *Engine, set Set, domains []Set, assumed Var) {
	var offered Set
	for i, domain := range domains {
		if domain&set == 0 {
			e.because(c.cells[i], set)
			return
		}
		offered |= domain
	}
	if missing := set &^ offered; missing != 0 {
		set = first(missing)
	}
	for i, cell := range c.cells {
		if cell != assumed {
			e.because(cell, set&^domains[i])
		}
	}
}

// Combinations returns, in the slab, the sets of count of the digits that add up to total. It
// returns false if there are more than 64, or if they are hard to find.
func Combinations(slab *Slab[Set], digits Set, count, total int) ([]Set, bool) {
	var sums [65]int // of the lowest so many digits
	var values [64]int
	n := 0
	for rest := digits; rest != 0; rest &= rest - 1 {
		values[n] = index(rest) + 1
		sums[n+1] = sums[n] + values[n]
		n++
	}
	var sets [65]Set
	found, steps := 0, 4096
	var extend func(set Set, n, count, total int) bool
	extend = func(set Set, n, count, total int) bool {
		if count == 0 && total == 0 {
			sets[found] = set
			found++
		}
		for ; count > 0 && n >= count && sums[n]-sums[n-count] >= total; n-- {
			if value := values[n-1]; value+sums[count-1] <= total && !extend(set|1<<(value-1), n-1, count-1, total-value) {
				return false
			}
		}
		steps--
		return found <= 64 && steps > 0
	}
	ok := extend(0, n, count, total)
	return slab.Clone(sets[:found]), ok
}
