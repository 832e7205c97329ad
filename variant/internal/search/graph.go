package search

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// ErrLimit is matched by the error for a problem that is too large.
var ErrLimit = errors.New("past the limit")

// maxTransitions bounds the work of unfolding a problem's automata, and also the
// edges that their propagators hold.
const maxTransitions = 1 << 22

// A graph is a machine unfolded over some domains, with a layer of edges for each.
// Its paths from the first layer to the last are what the machine accepts. Every
// edge is on such a path, and no two nodes have the same edges.
type graph struct {
	layers       [][]edge
	nodes, edges int
}

// An edge may be taken with any of its values.
type edge struct {
	values   Set
	from, to int32
}

// An unfolder makes the graphs of one problem, each only once.
type unfolder struct {
	tables      map[*Machine]*table
	work, edges int
	slab        Slab[edge]

	// The rest is scratch.
	stateOf []int32 // by node
	layer   []edge
	twins   map[uint64][]edge // the edges of a layer's nodes, by their hash
}

// A table numbers a machine's states as they are met, and remembers their moves.
type table struct {
	*Machine
	numbers map[int64]int32
	states  []state
	graphs  map[string]*graph // by their domains
}

type state struct {
	name  int64
	moves []edge // nil until they are needed
	node  int32  // scratch: its newest node
}

// unfoldAll gives a graph to each automaton, those in branches too.
func (u *unfolder) unfoldAll(p *Problem) error {
	var key []byte
	for i := range p.Automata {
		a := &p.Automata[i]
		key = key[:0]
		for _, v := range a.Vars {
			key = binary.AppendUvarint(key, p.Domains[v])
		}
		t := u.tables[a.Machine]
		if t == nil {
			t = &table{Machine: a.Machine, numbers: make(map[int64]int32, 4*len(a.Vars)), states: make([]state, 0, 4*len(a.Vars)), graphs: map[string]*graph{}}
			u.tables[a.Machine] = t
		}
		if a.graph = t.graphs[string(key)]; a.graph == nil {
			a.graph = u.unfold(t, a.Vars, p)
			t.graphs[string(key)] = a.graph
		}
		if u.edges += a.graph.edges; max(u.work, u.edges) > maxTransitions {
			return fmt.Errorf("the rules' automata are %w of %d transitions", ErrLimit, maxTransitions)
		}
	}
	for _, branches := range p.Disjunctions {
		for i := range branches {
			if err := u.unfoldAll(&branches[i].Problem); err != nil {
				return err
			}
		}
	}
	return nil
}

// unfold gives up, with an empty graph, once the work is past the limit.
func (u *unfolder) unfold(t *table, variables []Var, p *Problem) *graph {
	stateOf, layer := u.stateOf[:0], u.layer
	nodeOf := func(s int32, layerStart int) int32 {
		node := &t.states[s].node
		if int(*node) < layerStart || int(*node) >= len(stateOf) || stateOf[*node] != s {
			*node, stateOf = int32(len(stateOf)), append(stateOf, s)
		}
		return *node
	}
	for _, name := range t.Starts {
		nodeOf(t.number(name), 0)
	}
	layers, start := make([][]edge, len(variables)), 0
	for i, v := range variables {
		end := len(stateOf)
		layer = layer[:0]
		for from := start; from < end; from++ {
			moves := t.moves(stateOf[from], &u.slab)
			if u.work += max(len(moves), p.Size/4); u.work > maxTransitions {
				return &graph{}
			}
			for _, move := range moves {
				if values := move.values & p.Domains[v]; values != 0 {
					layer = append(layer, edge{values, int32(from), nodeOf(move.to, end)})
				}
			}
		}
		layers[i], start = u.slab.Clone(layer), end
	}
	accepted := make([]int32, len(stateOf))
	for node := start; node < len(stateOf); node++ {
		accepted[node] = int32(oneIf(t.Accept(t.states[stateOf[node]].name)))
	}
	u.stateOf, u.layer = stateOf, layer
	return u.merge(layers, accepted)
}

func (t *table) number(name int64) int32 {
	n, known := t.numbers[name]
	if !known {
		n = int32(len(t.states))
		t.numbers[name], t.states = n, append(t.states, state{name: name})
	}
	return n
}

func (t *table) moves(s int32, slab *Slab[edge]) []edge {
	if t.states[s].moves == nil {
		moves := t.Moves(t.states[s].name)
		edges := slab.Take(len(moves))
		for i, move := range moves {
			edges[i] = edge{values: move.Values, to: t.number(move.To)}
		}
		t.states[s].moves = edges
	}
	return t.states[s].moves
}

// merge works back from the last layer, dropping the nodes that lead nowhere and
// making one of those that lead to the same. It is given 1 for each node that is
// accepted and 0 for all others, and fills in their new numbers.
func (u *unfolder) merge(layers [][]edge, renamed []int32) *graph {
	g := &graph{layers: layers, nodes: 2}
	for i, rest := range slices.Backward(layers) {
		if u.twins == nil || len(u.twins) > 256 { // a map that was once large stays slow to clear
			u.twins = map[uint64][]edge{}
		}
		clear(u.twins)
		kept := rest[:0]
		for len(rest) > 0 {
			from, n := rest[0].from, 0
			for ; n < len(rest) && rest[n].from == from; n++ {
				rest[n].to = renamed[rest[n].to]
			}
			own := joinParallel(rest[:n])
			if rest = rest[n:]; len(own) == 0 {
				continue
			}
			var hash uint64
			for _, e := range own {
				hash = bits.RotateLeft64(hash^e.values, 31)*0x9e3779b97f4a7c15 + uint64(e.to)<<40
			}
			if twin := u.twins[hash]; slices.EqualFunc(own, twin, func(a, b edge) bool { return a.values == b.values && a.to == b.to }) {
				renamed[from] = twin[0].from
				continue
			}
			for _, e := range own {
				kept = append(kept, edge{e.values, int32(g.nodes), e.to})
			}
			renamed[from], u.twins[hash] = int32(g.nodes), kept[len(kept)-len(own):]
			g.nodes++
		}
		layers[i] = kept
		g.edges += len(kept)
	}
	return g
}

// joinParallel leaves one of a node's edges for each node but 0 that they lead to, in order.
func joinParallel(edges []edge) []edge {
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.to, b.to) })
	joined := edges[:0]
	for _, e := range edges {
		if last := len(joined) - 1; last >= 0 && joined[last].to == e.to {
			joined[last].values |= e.values
		} else if e.to != 0 {
			joined = append(joined, e)
		}
	}
	return joined
}
