package search

import (
	"math/bits"
	"slices"
)

// Peers are the cells that must differ under some groups. They never change, so
// the problems that start with those groups can share them.
type Peers struct {
	groups int
	sight  []uint64
	links  []links
}

// NewPeers works them out for groups that list no cell twice.
func NewPeers(cells int, groups [][]Var) *Peers {
	n := network{cells: cells, initial: slices.Repeat([]Set{1}, cells), links: make([]links, cells)}
	n.connectPeers(&Problem{Groups: groups})
	return &Peers{len(groups), n.sight, n.links}
}

// connectPeers finds the cells that must differ.
func (n *network) connectPeers(p *Problem) {
	n.sightWords = (n.cells + 63) / 64
	n.sight = make([]uint64, n.cells*n.sightWords)
	groups, known := p.Groups, p.Peers
	if known != nil {
		copy(n.sight, known.sight)
		groups = groups[known.groups:]
	}
	n.seeGroups(groups)
	if n.thorough {
		n.seePairs(p.Pairs)
		known = nil // the lists are shorter without what is settled
	}
	total := 0
	for v := range Var(n.cells) {
		if seen := n.seenBy(v); known != nil && slices.Equal(seen, known.sight[int(v)*len(seen):][:len(seen)]) {
			n.links[v].peers = known.links[v].peers
			continue
		}
		for _, word := range n.seenBy(v) {
			total += bits.OnesCount64(word)
		}
	}
	peers := make([]Var, 0, total)
	for v := range Var(n.cells) {
		if n.links[v].peers != nil {
			continue
		}
		start := len(peers)
		for word, rest := range n.seenBy(v) {
			for ; rest != 0; rest &= rest - 1 {
				if peer := Var(word*64 + index(rest)); n.initial[v]&n.initial[peer] != 0 {
					peers = append(peers, peer)
				}
			}
		}
		n.links[v].peers = peers[start:]
	}
}

func (n *network) seeGroups(groups [][]Var) {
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
			seen := n.seenBy(v)
			for word := range seen {
				seen[word] |= members[word]
			}
			seen[v/64] &^= 1 << (v % 64)
		}
	}
}

// seePairs makes peers of cells whose relation keeps them apart, and gives each
// of two cells that are equal the peers of the other.
func (n *network) seePairs(pairs []Pair) {
	var twins []Pair
	for _, pair := range pairs {
		switch same, different := pair.Relation.forward.allows(); {
		case int(max(pair.A, pair.B)) >= n.cells || pair.A == pair.B:
		case !same:
			n.see(pair.A, pair.B)
		case !different:
			twins = append(twins, pair)
		}
	}
	for _, pair := range twins {
		for peer := range Var(n.cells) {
			if peer != pair.A && peer != pair.B && n.sees(pair.A, peer) != n.sees(pair.B, peer) {
				n.see(pair.A, peer)
				n.see(pair.B, peer)
			}
		}
	}
}

func (n *network) see(a, b Var) {
	n.seenBy(a)[b/64] |= 1 << (b % 64)
	n.seenBy(b)[a/64] |= 1 << (a % 64)
}

func (n *network) seenBy(v Var) []uint64 { return n.sight[int(v)*n.sightWords:][:n.sightWords] }

// sees reports whether the two variables are cells that must differ.
func (n *network) sees(a, b Var) bool {
	return int(max(a, b)) < n.cells && n.sight[int(a)*n.sightWords+int(b>>6)]>>(b&63)&1 != 0
}
