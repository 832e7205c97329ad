package search

// An automaton keeps the values that lie on a path through its graph.
//
// Each layer has its live edges in front, so that a run looks only at those, and
// only in the layers that a change reaches. Edges come back by a count being
// restored. The search does not say when it backtracks: a run undoes earlier ones
// until no domain has a value that they did without.
type automaton struct {
	layers  []layer
	history []layerChange
	runs    []int32  // where each run's changes start
	marks   []uint64 // by node: the last pass that reached it
	pass    uint64
}

type layer struct {
	edges    []edge // the live ones; the others follow
	values   Set    // on the live edges, as far as the domain had them
	variable Var
	thinned  bool // scratch: it has lost edges in this run
}

// A layerChange holds what a layer was before a run.
type layerChange struct {
	values      Set
	layer, live int32
}

func newAutomaton(a Automaton) *automaton {
	p := &automaton{layers: make([]layer, len(a.Vars)), marks: make([]uint64, a.graph.nodes)}
	p.history = make([]layerChange, 0, 4*len(a.Vars))
	edges := make([]edge, 0, a.graph.edges)
	for i, own := range a.graph.layers {
		edges = append(edges, own...)
		p.layers[i] = layer{edges: edges[len(edges)-len(own):], variable: a.Vars[i]}
		for _, e := range own {
			p.layers[i].values |= e.values
		}
	}
	return p
}

// rewind brings back all edges that the domains allow, and perhaps more.
func (a *automaton) rewind(domains []Set) {
	for i := range a.layers {
		for l := &a.layers[i]; domains[l.variable]&^l.values != 0 && len(a.runs) > 0; {
			a.undo()
		}
	}
}

func (a *automaton) undo() {
	start := int(a.runs[len(a.runs)-1])
	for i := len(a.history) - 1; i >= start; i-- {
		change := &a.history[i]
		l := &a.layers[change.layer]
		l.edges, l.values = l.edges[:change.live], change.values
	}
	a.history, a.runs = a.history[:start], a.runs[:len(a.runs)-1]
}

func (a *automaton) save(i int) {
	a.history = append(a.history, layerChange{a.layers[i].values, int32(i), int32(len(a.layers[i].edges))})
}

func (a *automaton) propagate(e *Engine, id int32) bool {
	a.rewind(e.domains)
	start := len(a.history)
	alive := a.forward(e.domains)
	if len(a.history) > start {
		if a.runs = append(a.runs, int32(start)); !alive {
			a.undo()
			return e.fail(cause{by: id})
		}
		a.backward()
	}
	for i := range a.layers {
		if l := &a.layers[i]; !e.narrow(l.variable, l.values, cause{id, int32(i)}) {
			return false
		}
	}
	return true
}

// forward drops the edges that can no longer be reached or taken. It returns false
// if a layer has none left.
func (a *automaton) forward(domains []Set) bool {
	a.pass++
	marks, pass, needed := a.marks, a.pass, uint64(0)
	for i := range a.layers {
		l := &a.layers[i]
		domain := domains[l.variable] & l.values
		if l.thinned = false; domain == l.values && needed == 0 {
			continue
		}
		a.save(i)
		edges, live := l.edges, 0
		for j, e := range edges {
			edges[j], edges[live] = edges[live], e
			live += oneIf(e.values&domain != 0) & oneIf(marks[e.from] >= needed)
		}
		if live == 0 {
			return false
		}
		l.edges, l.values, l.thinned, needed = edges[:live], domain, live < len(edges), 0
		if l.thinned {
			for _, e := range l.edges {
				marks[e.to] = pass
			}
			needed = pass
		}
	}
	return true
}

// backward drops the edges that lead to no live one.
func (a *automaton) backward() {
	a.pass++
	marks, pass, pruning := a.marks, a.pass, false
	for i := len(a.layers) - 1; i >= 0; i-- {
		l := &a.layers[i]
		if pruning {
			edges, live := l.edges, 0
			for j, e := range edges {
				edges[j], edges[live] = edges[live], e
				live += oneIf(marks[e.to] == pass)
			}
			if live < len(edges) {
				a.save(i)
				l.edges, l.thinned = edges[:live], true
			}
		}
		if pruning = l.thinned; pruning {
			var values Set
			for _, e := range l.edges {
				marks[e.from], values = pass, values|e.values
			}
			l.values &= values
		}
	}
}

// explain cuts every path as late as it can. It marks the nodes from which the end
// could be reached, and then walks from the start over all edges, even those that
// were gone, blaming only the values that would have led to a marked node.
func (a *automaton) explain(e *Engine, v Var, values Set, position int32) Set {
	if v == none {
		position = none
	}
	a.rewind(e.root)
	a.pass += 2
	marks, finishing, reached := a.marks, a.pass-1, a.pass
	marks[1] = finishing
	for i := len(a.layers) - 1; i > 0; i-- {
		domain := values
		if i != int(position) {
			domain = e.past(a.layers[i].variable)
		}
		for _, edge := range a.layers[i].edges {
			marks[edge.from] = max(marks[edge.from], finishing*uint64(oneIf(edge.values&domain != 0)&oneIf(marks[edge.to] == finishing)))
		}
	}
	for i, needed := 0, uint64(0); i < len(a.layers); i, needed = i+1, reached {
		l, allowed := &a.layers[i], values
		if i != int(position) {
			var cut Set
			for _, edge := range l.edges {
				cut |= edge.values & -Set(oneIf(marks[edge.from] >= needed)&oneIf(marks[edge.to] == finishing))
			}
			e.because(l.variable, cut)
			allowed = e.root[l.variable] &^ cut
		}
		for _, edge := range l.edges {
			marks[edge.to] = max(marks[edge.to], reached*uint64(oneIf(edge.values&allowed != 0)&oneIf(marks[edge.from] >= needed)))
		}
	}
	return values
}
