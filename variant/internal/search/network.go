package search

import (
	"math/bits"
	"slices"
)

// A Tier is how much reasoning is switched on. Each includes those before it.
type Tier int

// The tiers.
const (
	Singles       Tier = iota // peers, hidden singles, and each constraint alone
	ImpliedSums               // what is left when sums nearly fill some houses
	Intersections             // a digit confined to cells that another cell sees
	Subsets                   // naked and hidden subsets of any size
	tiers
)

// A network is the part of an engine that does not change during a search.
type network struct {
	size, cells int
	initial     []Set
	links       []links
	arcs        []arc
	sight       []uint64 // for each cell, a bit for each of its peers
	sightWords  int
	propagators []propagator // each tier starts at a multiple of 64
	matchers    []subsets
	wordsUpTo   [tiers]int
	everything  []uint64 // a bit for each propagator
}

// links is what has to hear of a change to a variable.
type links struct {
	wakes []wake
	peers []Var
	arcs  []int32
}

// A wake is a set of propagators, as bits of one word of [Engine.dirty].
type wake struct {
	bits uint64
	word int
}

// New compiles a problem. It fails only if an automaton is too large.
func New(p *Problem) (*Engine, error) {
	e := &Engine{network: network{size: p.Size, cells: p.Cells}}
	wakes := make([]wake, 4*len(p.Domains))
	e.initial = slices.Clone(p.Domains)
	e.links = make([]links, len(p.Domains), len(p.Domains)+len(p.Equations)+len(p.Choices))
	for v := range e.links {
		e.links[v].wakes = wakes[4*v : 4*v : 4*v+4]
	}
	e.connectPeers(p.Groups)
	e.connectPairs(p.Pairs)

	houses := slices.DeleteFunc(slices.Clone(p.Groups), func(group []Var) bool { return len(group) != p.Size })
	for _, cells := range houses {
		e.add(&house{cells}, cells)
	}
	if K[0] == 1 {
		e.endTier(Singles)
	}
	if err := e.addConstraints(p); err != nil {
		return nil, err
	}
	if K[0] != 2 {
		e.endTier(Singles)
	}
	for _, equation := range e.impliedEquations(p) {
		e.addEquation(equation)
	}
	e.endTier(ImpliedSums)
	for _, cells := range houses {
		e.add(&intersections{cells: cells}, cells)
	}
	e.endTier(Intersections)
	e.matchers = make([]subsets, len(houses))
	for i, cells := range houses {
		e.matchers[i].cells = cells
		e.add(&e.matchers[i], cells)
	}
	e.endTier(Subsets)
	e.allocate()
	return e, nil
}

func (n *network) addConstraints(p *Problem) error {
	for _, group := range p.Groups {
		if len(group) > p.Size {
			n.initial[group[0]] = 0
		}
	}
	for _, choice := range p.Choices {
		n.addChoice(choice)
	}
	for _, equation := range p.Equations {
		n.addEquation(equation)
	}
	for _, f := range p.Filters {
		n.add(newFilter(f), f.Vars)
	}
	budget := maxTransitions
	for _, automaton := range p.Automata {
		graph, err := unfold(automaton, n.size, &budget)
		if err != nil {
			return err
		}
		n.add(newFilter(Filter{automaton.Vars, graph.narrow}), automaton.Vars)
	}
	return nil
}

func (e *Engine) allocate() {
	variables := len(e.initial)
	e.domains = make([]Set, variables)
	e.latest = make([]int32, variables)
	e.trail = make([]event, 0, 4*variables)
	e.dirty = make([]uint64, len(e.everything))
}

// add registers a propagator, to be run whenever one of the variables changes.
func (n *network) add(p propagator, variables []Var) {
	word, bit := len(n.propagators)/64, uint64(1)<<(len(n.propagators)%64)
	n.propagators = append(n.propagators, p)
	if bit == 1 {
		n.everything = append(n.everything, 0)
	}
	n.everything[word] |= bit
	for _, v := range variables {
		wakes := &n.links[v].wakes
		if len(*wakes) == 0 || (*wakes)[len(*wakes)-1].word != word {
			*wakes = append(*wakes, wake{word: word})
		}
		(*wakes)[len(*wakes)-1].bits |= bit
	}
}

func (n *network) endTier(tier Tier) {
	n.wordsUpTo[tier] = len(n.everything)
	n.propagators = append(n.propagators, make([]propagator, 64*len(n.everything)-len(n.propagators))...)
}

func (n *network) addHelper(domain Set) Var {
	n.initial = append(n.initial, domain)
	n.links = append(n.links, links{})
	return Var(len(n.initial) - 1)
}

func (n *network) connectPeers(groups [][]Var) {
	n.sightWords = (n.cells + 63) / 64
	n.sight = make([]uint64, n.cells*n.sightWords)
	members := make([]uint64, n.sightWords)
	for _, group := range groups {
		clear(members)
		for _, v := range group {
			if members[v/64]>>(v%64)&1 != 0 {
				n.initial[v] = 0 // it would have to differ from itself
			}
			members[v/64] |= 1 << (v % 64)
		}
		for _, v := range group {
			for word, seen := 0, n.seenBy(v); word < len(seen); word++ {
				seen[word] |= members[word]
			}
		}
	}
	total := 0
	for _, word := range n.sight {
		total += bits.OnesCount64(word)
	}
	peers := make([]Var, 0, total)
	for v := range Var(n.cells) {
		seen, start := n.seenBy(v), len(peers)
		seen[v/64] &^= 1 << (v % 64)
		for word, rest := range seen {
			for ; rest != 0; rest &= rest - 1 {
				peers = append(peers, Var(word*64+index(rest)))
			}
		}
		n.links[v].peers = peers[start:]
	}
}

func (n *network) seenBy(v Var) []uint64 { return n.sight[int(v)*n.sightWords:][:n.sightWords] }

// sees reports whether the two variables are cells that must differ.
func (n *network) sees(a, b Var) bool {
	return int(max(a, b)) < n.cells && n.sight[int(a)*n.sightWords+int(b>>6)]>>(b&63)&1 != 0
}
