package logic

//logic:everyboard

import (
	"math/bits"
	"slices"
)

// A setGraph holds a position's almost locked sets and, once a chain is wanted, the links between them.
type setGraph struct {
	places  [maxDigits + 1]cellSet // of the position
	sets    []almostLockedSet
	chained []chainedSet
	claims  perDigit[[]*setClaim]
	spare   []setClaim // not yet in use
	round   int        // how many searches have left trails in it
}

type chainedSet struct {
	*almostLockedSet
	size   int
	claims []*setClaim
}

// A setClaim says that a digit is among its places in a set. Sets that have the same places share one.
type setClaim struct {
	claim
	sees     cellSet
	sets     []*chainedSet
	room     [3]*chainedSet // for the first of them
	excludes []*setClaim
	on, off  trail
	// The candidates of a batch that it sees, that would make it true, and that would make it false.
	seenBy, heldBy, lostBy uint64
}

// currentSets returns the position's graph, which one technique leaves for the next.
func (s *search) currentSets() *setGraph {
	if s.lastSets == nil || s.lastSets.places != s.places {
		var stale []almostLockedSet
		if s.lastSets != nil {
			stale = s.lastSets.sets[:0]
		}
		s.lastSets = &setGraph{places: s.places, sets: s.almostLockedSets(slices.Grow(stale, 192))}
	}
	return s.lastSets
}

// link works out the sets' claims, and which of them exclude each other.
func (g *setGraph) link(b *board) {
	if g.chained != nil {
		return
	}
	g.chained, g.claims = make([]chainedSet, len(g.sets)), newPerDigit[[]*setClaim](b.geometry)
	held, rivals := make([]*setClaim, 0, 4*len(g.sets)), make([]*setClaim, 0, 8*len(g.sets))
	for i := range g.sets {
		set, first := &g.sets[i], len(held)
		for digit := range set.seen.All() {
			shared := g.share(b.claimOf(set, digit), set.sees[digit])
			shared.sets, held = append(shared.sets, &g.chained[i]), append(held, shared)
		}
		g.chained[i] = chainedSet{set, set.cells.len(), held[first:]}
	}
	for _, claims := range g.claims {
		for _, one := range claims {
			first := len(rivals)
			for _, other := range claims {
				if other.cells.within(one.sees) {
					rivals = append(rivals, other)
				}
			}
			one.excludes = rivals[first:]
		}
	}
}

// share returns the graph's claim, which it adds if need be.
func (g *setGraph) share(c claim, sees cellSet) *setClaim {
	for _, known := range slices.Backward(g.claims[c.digit]) { // sets come house by house, so it is most likely recent
		if known.cells == c.cells {
			return known
		}
	}
	if len(g.spare) == 0 {
		g.spare = make([]setClaim, 64)
	}
	added := &g.spare[0]
	added.claim, added.sees, added.sets, g.spare = c, sees, added.room[:0], g.spare[1:]
	g.claims[c.digit] = append(g.claims[c.digit], added)
	return added
}

// suspects returns the candidates that a chain of up to so many sets may remove. It
// follows a word's worth of them at once, which spares most a search of their own.
func (g *setGraph) suspects(longest int) (suspects []placement) {
	var room [64]placement
	batch := room[:0]
	for digit := range g.claims {
		for cell := range g.places[digit].all() {
			if batch = append(batch, placement{cell, uint8(digit)}); len(batch) == len(room) {
				suspects, batch = g.sift(suspects, batch, longest), batch[:0]
			}
		}
	}
	return g.sift(suspects, batch, longest)
}

// sift appends the suspects among a batch.
func (g *setGraph) sift(suspects, batch []placement, longest int) []placement {
	for _, claims := range g.claims {
		for _, c := range claims {
			c.heldBy, c.lostBy, c.seenBy = 0, 0, 0
		}
	}
	for i, p := range batch {
		for _, c := range g.claims[p.digit] {
			if c.sees.has(p.cell) {
				c.seenBy |= 1 << i
				c.lostBy = c.seenBy
			}
		}
	}
	for length, spreads := 1, true; spreads; length++ {
		for i := range g.chained {
			g.chained[i].holdTheRest()
		}
		spreads = length < longest && g.robRivals()
	}
	var refuted uint64
	for _, claims := range g.claims {
		for _, c := range claims {
			refuted |= c.heldBy & c.seenBy
		}
	}
	for ; refuted != 0; refuted &= refuted - 1 {
		suspects = append(suspects, batch[bits.TrailingZeros64(refuted)])
	}
	return suspects
}

// robRivals notes that whatever makes a claim true makes its rivals false, and reports whether that is news.
func (g *setGraph) robRivals() (news bool) {
	for _, claims := range g.claims {
		for _, c := range claims {
			lostBy := c.lostBy
			for _, rival := range c.excludes {
				lostBy |= rival.heldBy
			}
			c.lostBy, news = lostBy, news || lostBy != c.lostBy
		}
	}
	return news
}

// holdTheRest notes that whatever robs the set of one claim makes its others true.
func (set *chainedSet) holdTheRest() {
	var once, twice uint64
	for _, c := range set.claims {
		once, twice = once|c.lostBy, twice|once&c.lostBy
	}
	for _, c := range set.claims {
		c.heldBy |= twice | once&^c.lostBy
	}
}
