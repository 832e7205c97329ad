package logic

//logic:everyboard

import "slices"

// An ALS Chain is an XY-Chain with almost locked sets for its cells. A set that
// loses one digit holds all its others, and one of those is lost to the next
// set, because all its places in the two see each other.
//
//	12 .  . | .  .  . | . . .     If r1c1 is not 2, it is 1. Then r2c2 and r2c5
//	.  13 . | .  34 . | . . .     lose the 1, so r2c5 is 4, and r3c4 is 2. Either
//	*  *  * | 24 .  . | . . .     way no cell * is 2.
//
// Sets may overlap. With three, the chain is an ALS-XY-Wing.

// The chains of almost locked sets.
const (
	ALSXYWing Technique = "ALS-XY-Wing"
	ALSChain  Technique = "ALS Chain"
)

// The number of sets in a wing, and in the longest chain that a player is asked to follow.
const (
	setsInWing  = 3
	setsInChain = 7
)

// A trail is the best way found to make a claim true or false.
type trail struct {
	round       int // the search that it belongs to
	sets, cells int // how many it has passed through
	from        *setClaim
	through     *chainedSet // to a true claim
}

// A setLink is a set of a chain, with the digit that it loses and the one that it then holds.
type setLink struct {
	set          *almostLockedSet
	loses, holds uint8
}

// A setChainSearch supposes each candidate true in turn, and looks breadth
// first for a chain from a set that it robs to a set that would remove it.
type setChainSearch struct {
	*search
	technique         Technique
	shortest, longest int
	graph             *setGraph
	ons, offs         []*setClaim
	reported          map[move]bool
}

func findALSXYWings(s *search) {
	(&setChainSearch{search: s, technique: ALSXYWing, shortest: setsInWing, longest: setsInWing}).findAll()
}

func findALSChains(s *search) {
	(&setChainSearch{search: s, technique: ALSChain, shortest: setsInWing + 1, longest: setsInChain}).findAll()
}

func (c *setChainSearch) findAll() {
	c.reported = map[move]bool{}
	c.graph = c.currentSets()
	for _, target := range c.graph.allSuspects() {
		if c.cancelled() || c.refute(target) {
			return
		}
	}
}

// refute reports the chains that remove a candidate.
func (c *setChainSearch) refute(target placement) (stop bool) {
	c.graph.round++
	c.offs = c.offs[:0]
	for _, robbed := range c.graph.claims[target.digit] {
		if robbed.sees.has(target.cell) {
			c.offs = robbed.reach(&robbed.off, trail{round: c.graph.round}, c.offs)
		}
	}
	for length := 1; length <= c.longest; length++ {
		c.ons = c.ons[:0]
		for _, lost := range c.offs {
			if c.extend(lost, length, target) {
				return true
			}
		}
		c.offs = c.offs[:0]
		for _, held := range c.ons {
			for _, lost := range held.excludes {
				c.offs = lost.reach(&lost.off, trail{c.graph.round, length, held.on.cells, held, nil}, c.offs)
			}
		}
	}
	return false
}

// extend makes each set that loses a claim the next of a chain, which then has the length.
func (c *setChainSearch) extend(lost *setClaim, length int, target placement) (stop bool) {
	mayEnd := length >= c.shortest && lost.digit != target.digit
	for _, set := range lost.sets {
		f := find{c.technique, alsWingRating + Rating(max(length, c.shortest)-setsInWing), lost.off.cells + set.size}
		if !c.improves(f) {
			continue
		}
		if mayEnd && set.sees[target.digit].has(target.cell) && c.report(f, set, lost) {
			return true
		}
		if length == c.longest {
			continue
		}
		for _, held := range set.claims {
			if held != lost {
				c.ons = held.reach(&held.on, trail{c.graph.round, length, f.cost, lost, set}, c.ons)
			}
		}
	}
	return false
}

// reach keeps the better of two trails to the claim, and queues it if it had none.
func (c *setClaim) reach(known *trail, next trail, queue []*setClaim) []*setClaim {
	if known.round != next.round {
		*known = next
		return append(queue, c)
	}
	if known.sets == next.sets && next.cells < known.cells {
		*known = next
	}
	return queue
}

// report offers the chain that ends with a set losing a claim, unless it uses a set twice.
func (c *setChainSearch) report(f find, last *chainedSet, lost *setClaim) (stop bool) {
	chain := []setLink{{set: last.almostLockedSet, loses: lost.digit}}
	for held := lost.off.from; held != nil; held = held.on.from.off.from {
		set := held.on.through.almostLockedSet
		if slices.ContainsFunc(chain, func(link setLink) bool { return link.set == set }) {
			return false
		}
		chain = append(chain, setLink{set, held.on.from.digit, held.digit})
	}
	slices.Reverse(chain)
	first := chain[0]
	for digit := range (first.set.digits & last.digits &^ just(first.holds) &^ just(lost.digit)).All() {
		c.removes(first.set.sees[digit].and(last.sees[digit]), just(digit))
	}
	return c.foundOnce(c.reported, f, func(step *Step) { c.describeSetChain(step, chain) })
}

// foundOnce is found for a technique that has many ways to one move: a list of all instances gets only the first.
func (s *search) foundOnce(reported map[move]bool, f find, describe func(*Step)) (stop bool) {
	if s.keep == keepAll {
		if reported[s.pending] {
			s.pending = move{}
			return false
		}
		reported[s.pending] = true
	}
	return s.found(f, describe)
}
