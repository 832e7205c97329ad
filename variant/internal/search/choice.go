package search

import "slices"

// A choice makes cells that all differ hold one of a list of sets, such as the
// combinations of a killer cage. A helper variable says which, so that the
// search can guess the set and clauses can speak of it.
type choice struct {
	intersections
	sets     []Set
	selector Var
	allowed  []Set // scratch, for each cell
}

// inside is the detail of a removal from the cells or the selector. Any other
// is that of an intersection.
const inside = -1

func (n *network) addChoice(c Choice) {
	selector := n.addHelper(upTo(int64(len(c.Sets))))
	n.add(&choice{intersections{cells: c.Vars}, c.Sets, selector, make([]Set, 2*len(c.Vars))}, append(slices.Clip(c.Vars), selector))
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
		if fixed == 0 {
			count++
		}
	}
	open = open[:count]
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
	return required == 0 || e.active <= e.wordsUpTo[Singles] && e.tier == Singles || c.confine(e, required, id)
}

// fit reports whether the cells might hold the digits, as far as one round of
// singles shows. If so, it adds what each could then hold to allowed.
func fit(digits Set, cells, allowed []Set) bool {
	var once, twice, naked, clash Set
	for _, domain := range cells {
		domain &= digits
		if domain == 0 {
			return false
		}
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
		if hidden := domain &^ twice; hidden != 0 {
			keep = ifSingle(hidden)
		}
		allowed[i] |= keep
	}
	return true
}

func (c *choice) explain(e *Engine, v Var, values Set, detail int32) Set {
	if detail != inside {
		var lacking Set
		for i, set := range c.sets {
			if values&^set != 0 {
				lacking |= 1 << i
			}
		}
		e.because(c.selector, lacking)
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

// Combinations returns the sets of count digits from 1 to size that add up to
// total, or false if there are more than 64.
func Combinations(size, count, total int) (sets []Set, ok bool) {
	var extend func(set Set, highest, count, total int) bool
	extend = func(set Set, highest, count, total int) bool {
		if count == 0 {
			if total == 0 {
				sets = append(sets, set)
			}
			return len(sets) <= 64
		}
		below := count * (count - 1) / 2
		for digit := min(highest, total-below); digit >= count && digit*count-below >= total; digit-- {
			if !extend(set|1<<(digit-1), digit-1, count-1, total-digit) {
				return false
			}
		}
		return true
	}
	ok = extend(0, size, count, total)
	return sets, ok
}
