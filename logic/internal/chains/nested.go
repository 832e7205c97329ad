package chains

import (
	"math"
	"slices"
)

// applyNested searches the working grid for chains, and queues the removals of
// the first family that has any.
func (s *searcher) applyNested(t *trace) bool {
	if s.family < Level2 || s.ctx.Err() != nil {
		return false
	}
	if s.inner == nil {
		s.inner = new(searcher)
	}
	inner := s.inner
	for k, members := range &s.work {
		if members >= taken {
			members = 0
		}
		inner.base[k] = members
	}
	inner.start(s.ctx, s.graph)
	for _, family := range nested[s.family] {
		if family == Simple && !slices.ContainsFunc(inner.strong, s.isNew) {
			continue // Only a new strong link can make such a chain depend on the assumption.
		}
		inner.search(family, AllKinds, true)
		for i := range inner.finds {
			s.adopt(t, &inner.finds[i])
		}
		if s.offNext < s.offCount {
			return true
		}
	}
	return false
}

func (s *searcher) isNew(link strongLink) bool { return count(s.base[link.slot]) > 2 }

// adopt queues the removals of an inner find. They rest on what the assumption
// took from the slot behind each of the find's on nodes.
func (s *searcher) adopt(t *trace, f *Find) {
	inner, find := s.inner, t.newInner(InnerChain)
	find.complexity, find.identity = f.Complexity, scramble(uint16(f.Kind), uint16(f.target))
	rely := func(c candidate, k slot) {
		find.identity += scramble(c, k)
		t.slots = append(t.slots, k)
		for gone := s.base[k] &^ s.work[k]; gone != 0; gone &= gone - 1 {
			t.premises = append(t.premises, s.first(k, gone))
		}
	}
	if f.Family == Simple {
		for _, h := range inner.pathOf(f) {
			rely(h.to, h.slot)
		}
	} else {
		inner.eachSlotUsed(f, rely)
	}
	s.queueInner(t, find, inner.cutsOf(f))
}

// eachSlotUsed visits the slots whose being complete a forcing find relies on,
// each with the candidate that it turns on.
func (s *searcher) eachSlotUsed(f *Find, visit func(c candidate, k slot)) {
	s.listBranches(f)
	for i := range s.branches {
		b := &s.branches[i]
		s.walk(b, math.MaxInt32)
		for j, c := range s.walked {
			st := b.states[c]
			if j == 0 {
				st = b.state
			}
			switch {
			case st&innerBit != 0:
				used := b.inner[st.cause()].slots
				for _, k := range b.slots[used.from:used.to] {
					visit(c, k)
				}
			case st&onBit == 0:
			case st.cause() != assumed:
				visit(c, st.cause())
			case f.Kind == CellForcing || f.Kind == HouseForcing:
				visit(c, f.slot)
			}
		}
	}
}

// scramble spreads two small numbers over a word, so that sums tell sets apart.
func scramble(a, b uint16) uint64 {
	x := (uint64(a)<<16 | uint64(b) + 1) * 0x9e3779b97f4a7c15
	return (x ^ x>>29) * 0xbf58476d1ce4e5b9
}
