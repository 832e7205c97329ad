package search

import "math/bits"

// A Relation says which values of two variables go together.
type Relation struct {
	forward, backward supports
	unequal           *Relation // the same, for variables that must differ
	clashes           int       // the most values that one value rules out
}

// supports holds, for each value of one variable, those of the other that go with it.
type supports []Set

// NewRelation tabulates a relation over the values 1 to size.
func NewRelation(size int, related func(a, b int) bool) *Relation {
	return newRelation(size, func(forward, backward supports) {
		for a := range size {
			for b := range size {
				holds := Set(oneIf(related(a+1, b+1)))
				forward[a], backward[b] = forward[a]|holds<<b, backward[b]|holds<<a
			}
		}
	})
}

// JustWhen is the relation in which one variable is among some values just when the other is among others.
func JustWhen(size int, a, b Set) *Relation {
	return newRelation(size, func(forward, backward supports) {
		for i := range size {
			forward[i], backward[i] = upTo(int64(size))&(b^(a>>i&1-1)), upTo(int64(size))&(a^(b>>i&1-1))
		}
	})
}

func newRelation(size int, fill func(forward, backward supports)) *Relation {
	both, sets := new([2]Relation), make(supports, 4*size)
	r := &both[0]
	*r = Relation{sets[:size], sets[size : 2*size], &both[1], 0}
	*r.unequal = Relation{forward: sets[2*size : 3*size], backward: sets[3*size:]}
	fill(r.forward, r.backward)
	for a := range size {
		r.unequal.forward[a], r.unequal.backward[a] = r.forward[a]&^(1<<a), r.backward[a]&^(1<<a)
		for i := range both {
			both[i].clashes = max(both[i].clashes, size-bits.OnesCount64(both[i].forward[a]), size-bits.OnesCount64(both[i].backward[a]))
		}
	}
	return r
}

// of returns what goes with any of the values. It may stop once it has all that is wanted.
func (s supports) of(values, wanted Set) Set {
	var supported Set
	for ; values != 0 && wanted&^supported != 0; values &= values - 1 {
		supported |= s[index(values)]
	}
	return supported
}

// allows reports whether any value goes with itself, and whether any goes with another.
func (s supports) allows() (same, different bool) {
	for i, partners := range s {
		same, different = same || partners&(1<<i) != 0, different || partners&^(1<<i) != 0
	}
	return same, different
}

// An arc is one direction of a pair. The opposite of arc i is arc i^1.
type arc struct {
	to       Var
	supports supports
}

func (n *network) connectPairs(pairs []Pair) {
	if len(pairs) == 0 {
		return
	}
	n.arcs = make([]arc, 0, 2*len(pairs))
	degrees, ids := make([]int32, len(n.links)), make([]int32, 2*len(pairs))
	for _, pair := range pairs {
		degrees[pair.A]++
		degrees[pair.B]++
	}
	for v, degree := range degrees {
		n.links[v].arcs, ids = ids[:0:degree], ids[degree:]
	}
	for _, pair := range pairs {
		if pair.A == pair.B {
			for i, partners := range pair.Relation.forward {
				n.initial[pair.A] &^= 1 << i &^ partners
			}
			continue
		}
		relation := pair.Relation
		if n.sees(pair.A, pair.B) {
			relation = relation.unequal
		}
		for i, l := range [2]*links{&n.links[pair.A], &n.links[pair.B]} {
			l.arcs, l.clashes = append(l.arcs, int32(len(n.arcs)+i)), max(l.clashes, relation.clashes)
		}
		n.arcs = append(n.arcs, arc{pair.B, relation.forward}, arc{pair.A, relation.backward})
	}
}

func (e *Engine) reviseArcs(v Var) bool {
	if bits.OnesCount64(e.domains[v]) > e.links[v].clashes {
		return true
	}
	for _, id := range e.links[v].arcs {
		arc := &e.arcs[id]
		if !e.narrow(arc.to, arc.supports.of(e.domains[v], e.domains[arc.to]), cause{byArc, id}) {
			return false
		}
	}
	return true
}

func (e *Engine) explainArc(id int32, values Set) Set {
	back := &e.arcs[id^1]
	partners := back.supports.of(values, ^Set(0))
	e.because(back.to, partners)
	return ^e.arcs[id].supports.of(e.root[back.to]&^partners, ^Set(0))
}
