package search

import (
	"math/bits"
	"slices"
)

// circuit returns the constraints as gates, for what the domains leave open, or
// nil if they are too large. It needs a thorough engine that has made no guess.
func (e *Engine) circuit() *circuit {
	d := &diagram{circuit: newCircuit(e.domains[:e.guessable])}
	for id := e.rulesFrom; id < e.rulesTo; id++ {
		switch p := e.propagators[id].(type) {
		case *linear, *choice, *automaton:
		default:
			if g, variables := e.tabulate(int32(id)); g != nil {
				d.addGraph(g, variables)
			} else if f, ok := p.(*filter); ok {
				d.filters = append(d.filters, f.Filter)
			} else {
				return nil
			}
		}
	}
	for _, a := range e.problem.Automata {
		d.addGraph(a.graph, a.Vars)
	}
	for id, p := range e.propagators {
		switch p := p.(type) {
		case *linear:
			d.addLinear(p)
		case *choice:
			d.addChoice(p, e.scopes[id])
			d.addNeeds(p, e.viewsOf(p.cells))
		}
	}
	d.addArcs(e.arcs)
	if d.addHouses(e); d.tooLarge {
		return nil
	}
	return d.circuit
}

// withDigit returns the set with one more digit, and whether that is new.
func withDigit(set, digit int) (int, bool) { return set | 1<<digit>>1, set<<1>>digit&1 == 0 }

// sets returns a node for each set of different digits that the cells can hold, and that fits.
func (d *diagram) sets(cells [][]outcome, fits func(Set) bool) (sets []outcome) {
	for _, digit := range cells[0] {
		sets = append(sets, outcome{1 << digit.key >> 1, digit.node})
	}
	for _, digits := range cells[1:] {
		sets = d.join(sets, digits, func(set, digit int) (int, bool) {
			set, ok := withDigit(set, digit)
			return set, ok && fits(Set(set))
		})
	}
	return sets
}

// sums returns a node for each sum of different values of the variables.
func (d *diagram) sums(values [][]outcome) []outcome {
	last := len(values) - 1
	if last == 0 {
		return values[0]
	}
	return d.join(d.sets(values[:last], func(Set) bool { return true }), values[last], func(set, digit int) (sum int, ok bool) {
		for set, ok = withDigit(set, digit); set != 0; set &= set - 1 {
			sum += bits.TrailingZeros(uint(set)) + 1
		}
		return sum, ok
	})
}

// addLinear finds the sums that each clique can have, and then adds those up.
func (d *diagram) addLinear(l *linear) {
	var scope []Var
	for _, c := range l.cliques {
		scope = append(scope, c.variables...)
	}
	values, total, sums := d.start(scope), l.total, []outcome{{0, always}}
	for i, c := range l.cliques {
		own := d.sums(values[:len(c.variables)])
		values = values[len(c.variables):]
		// A key cannot be negative, so it counts from below all that the clique can add.
		floor := min(0, 64*c.weight*int64(len(c.variables)))
		total -= floor
		for j := range own {
			key := c.weight*int64(own[j].key) - floor
			own[j].key, d.tooLarge = int(key), d.tooLarge || key >= maxKey
		}
		switch i {
		case len(l.cliques) - 1:
			d.end(scope, sums, own, func(a, b int) bool { return int64(a+b) == total })
		case 0:
			sums = own
		default:
			sums = d.join(sums, own, func(a, b int) (int, bool) { return a + b, true })
		}
	}
}

// addChoice takes the choice's scope, which is its cells and then its selector.
func (d *diagram) addChoice(c *choice, scope []Var) {
	values, cells := d.start(scope), len(c.cells)
	if cells == 0 {
		return
	}
	sets := d.sets(values[:cells], func(part Set) bool {
		return slices.ContainsFunc(c.sets, func(set Set) bool { return part&^set == 0 })
	})
	d.end(scope, sets, values[cells], func(set, which int) bool { return Set(set) == c.sets[which-1] })
}

// addNeeds keeps a choice's digits from the cells that see their places, and gives it those that a house has no other place for.
func (c *circuit) addNeeds(p *choice, views []view) {
	sets, digits := c.places[p.selector].domain, Set(0)
	for _, set := range p.sets {
		digits |= set
	}
	for ; digits != 0; digits &= digits - 1 {
		digit := first(digits)
		without := sets &^ p.containing(sets, digit)
		lacking := c.anyOf(without, p.selector)
		for _, view := range views {
			c.require(c.or(append(c.wiresOf(digit, view.unseen...), lacking)...), digit, view.viewers...)
		}
		for _, rest := range p.rests {
			if rest.digits&digit != 0 {
				c.require(c.anyOf(digit, rest.cells...), without, p.selector)
			}
		}
	}
	c.enforce()
}

// addGraph has a node for each of the graph's, which holds if a path leads on from there.
func (d *diagram) addGraph(g *graph, variables []Var) {
	if d.tooLarge = d.tooLarge || g.edges > maxProgram/8; d.tooLarge || len(variables) == 0 {
		return
	}
	values, nodes := d.start(variables), make([]int32, g.nodes)
	for i, layer := range slices.Backward(g.layers) {
		labels := map[Set][]outcome{} // one node for any of the values, unless none is left
		for _, e := range layer {
			if _, known := labels[e.values]; !known {
				own := slices.DeleteFunc(slices.Clone(values[i]), func(value outcome) bool { return e.values>>(value.key-1)&1 == 0 })
				if len(own) > 1 {
					own = d.join(own, []outcome{{0, always}}, func(int, int) (int, bool) { return 0, true })
				}
				labels[e.values] = own
			}
		}
		for _, e := range layer {
			from := e.from * int32(oneIf(i > 0)) // every start is the last node
			if nodes[from] == 0 {
				nodes[from] = d.node()
			}
			for _, label := range labels[e.values] {
				d.joints = append(d.joints, joint{nodes[from], label.node, nodes[e.to]})
			}
		}
	}
	d.finish(variables)
}

// Tabulating a constraint is given up past so many variables, or so many runs of its propagator.
const maxTabulated, maxTabulations = 8, 1 << 14

// tabulate returns a graph of all that a propagator allows its open variables, or nil if that is too much.
func (e *Engine) tabulate(id int32) (*graph, []Var) {
	var open []Var
	for _, v := range e.scopes[id] {
		if !single(e.domains[v]) && !slices.Contains(open, v) {
			open = append(open, v)
		}
	}
	if len(open) > maxTabulated {
		return nil, nil
	}
	layers, accepted := make([][]edge, len(open)), []int32{0}
	var extend func(from int32)
	extend = func(from int32) {
		depth := len(e.levels)
		if depth == len(open) {
			accepted[from] = 1
			return
		}
		for rest := e.domains[open[depth]]; rest != 0 && len(accepted) < maxTabulations && e.err == nil && !e.interrupted(1); rest &= rest - 1 {
			to := int32(len(accepted))
			layers[depth], accepted = append(layers[depth], edge{first(rest), from, to}), append(accepted, 0)
			e.levels = append(e.levels, level{start: int32(len(e.trail))})
			settled := single(e.domains[open[depth]]) && depth < len(open)-1
			if settled || e.narrow(open[depth], first(rest), cause{by: byGuess}) && e.propagators[id].propagate(e, id) {
				extend(to)
			}
			e.backtrack(depth)
		}
	}
	if extend(0); len(accepted) >= maxTabulations || e.err != nil {
		return nil, nil
	}
	return new(unfolder).merge(layers, accepted), open
}

// addArcs keeps the values that have a partner in each relation.
func (c *circuit) addArcs(arcs []arc) {
	for id, a := range arcs {
		back := arcs[id^1]
		for rest := c.places[a.to].domain; rest != 0; rest &= rest - 1 {
			c.require(c.anyOf(back.supports[index(rest)], back.to), first(rest), a.to)
		}
		if c.enforce(); id&1 == 1 {
			c.checkLeft(a.to, a.to, back.to)
		}
	}
}
