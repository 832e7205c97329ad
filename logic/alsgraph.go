package logic

//logic:everyboard

import "slices"

// A setGraph holds a position's almost locked sets and the links between them.
// It keeps its memory for the next position.
type setGraph struct {
	places   [maxDigits + 1]cellSet // of the position
	sets     []almostLockedSet
	chained  []chainedSet
	claims   [maxDigits + 1][]*setClaim // those past the end of a list are spare
	lists    []*setClaim                // room for the short ones
	suspects []placement                // the candidates that a chain may remove
	sifted   bool                       // whether those are known
	round    int                        // how many searches have left trails in it
}

type chainedSet struct {
	*almostLockedSet
	index, size int
	claims      []*setClaim
}

// A setClaim says that a digit is among its places in a set. Sets that have the same places share one.
type setClaim struct {
	claim
	sees     cellSet
	sets     []*chainedSet
	excludes []*setClaim
	on, off  trail
	// The candidates of a batch that it sees, that would make it true, and that would make it false.
	seenBy, heldBy, lostBy uint64
}

// currentSets returns the position's graph, which one technique leaves for the next.
func (s *search) currentSets() *setGraph {
	g := &s.memory().almostLocked
	if g.places != s.places {
		g.places, g.sets, g.sifted = s.places, s.almostLockedSets(g.sets[:0]), false
		g.link(&s.board)
	}
	return g
}

// link works out the sets' claims, and which of them exclude each other.
func (g *setGraph) link(b *board) {
	for digit := range g.claims {
		g.claims[digit] = g.claims[digit][:0]
	}
	lists := g.lists[:0]
	g.chained = slices.Grow(g.chained[:0], len(g.sets))[:len(g.sets)]
	for i := range g.sets {
		set, first := &g.sets[i], len(lists)
		for digit := range set.seen.All() {
			shared := g.share(b.claimOf(set, digit), set.sees[digit])
			shared.sets, lists = append(shared.sets, &g.chained[i]), append(lists, shared)
		}
		g.chained[i] = chainedSet{set, i, set.cells.len(), lists[first:]}
	}
	for _, claims := range g.claims {
		for _, one := range claims {
			first := len(lists)
			for _, other := range claims {
				if other.cells.within(one.sees) {
					lists = append(lists, other)
				}
			}
			one.excludes = lists[first:]
		}
	}
	g.lists = lists
}

// share returns the graph's claim, which it adds if need be.
func (g *setGraph) share(c claim, sees cellSet) *setClaim {
	claims := g.claims[c.digit]
	for _, known := range slices.Backward(claims) { // sets come house by house, so it is most likely recent
		if known.cells == c.cells {
			return known
		}
	}
	last := len(claims)
	if claims = slices.Grow(claims, 1)[:last+1]; claims[last] == nil {
		claims[last] = new(setClaim)
	}
	added := claims[last]
	added.claim, added.sees, added.sets, g.claims[c.digit] = c, sees, added.sets[:0], claims
	return added
}

// allSuspects follows a word's worth of candidates at once, which spares most a search of their own.
func (g *setGraph) allSuspects() []placement {
	if g.sifted {
		return g.suspects
	}
	var room [64]placement
	batch := room[:0]
	g.suspects, g.sifted = g.suspects[:0], true
	for digit := range g.claims {
		for cell := range g.places[digit].all() {
			if batch = append(batch, placement{cell, uint8(digit)}); len(batch) == len(room) {
				g.sift(batch)
				batch = batch[:0]
			}
		}
	}
	g.sift(batch)
	return g.suspects
}

// sift notes the suspects among a batch.
func (g *setGraph) sift(batch []placement) {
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
		spreads = length < setsInChain && g.robRivals()
	}
	var refuted uint64
	for _, claims := range g.claims {
		for _, c := range claims {
			refuted |= c.heldBy & c.seenBy
		}
	}
	for i, p := range batch {
		if refuted>>i&1 != 0 {
			g.suspects = append(g.suspects, p)
		}
	}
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
