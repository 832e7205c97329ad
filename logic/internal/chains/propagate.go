package chains

import "slices"

// A state says whether and how an assumption reached a candidate:
//
//	bit 31  30     29..22  21..11  10..0
//	    on  inner  depth   cause   turn
//
// The cause of an on node is the slot that it is left alone in. That of an off
// node is the candidate that turned it off or, with the inner bit, an index in
// trace.inner. Depth, the length of one path to the node, is a lower bound of
// its complexity. Turn is its place in its queue.
type state uint32

const (
	unreached state = 0
	absent    state = 1 // not in the grid
	onBit     state = 1 << 31
	innerBit  state = 1 << 30
	oneDeeper state = 1 << 22
	depthBits       = 255 * oneDeeper
	assumed         = 1<<11 - 1 // the cause of the assumption itself
)

func causedBy(cause uint16) state { return state(cause) << 11 }
func (st state) cause() uint16    { return uint16(st >> 11 & assumed) }
func (st state) depth() int       { return int(st & depthBits / oneDeeper) }
func (st state) turn() uint32     { return uint32(st & (1<<11 - 1)) }

func (st state) node(c candidate) node { return off(c) | node(st/onBit) }

// A trace is everything that one assumption led to.
type trace struct {
	start   node
	states  []state
	reached []uint64 // a bit for each node

	failed     bool  // whether it ended in a contradiction:
	clash      node  // the node whose opposite was reached already,
	clashState state // and how it came about

	inner    []innerFind
	premises []candidate
	slots    []slot
}

// An innerFind is a pattern or chain that appeared under an assumption.
type innerFind struct {
	rule       Rule
	complexity int    // 0 for a pattern
	identity   uint64 // equal for equal chains
	premises   span   // the removals that made it, in trace.premises
	slots      span   // the slots that it needs no more members of, in trace.slots
}

// propagation follows one assumption as SE does: two first-in-first-out
// queues, with an off node taken only when no on node waits.
type propagation struct {
	work grid // base, less the off nodes taken so far

	ons, offs         [maxCandidates + 1]candidate
	onCount, offCount int
	onNext, offNext   int

	patterns
}

// taken is set in the working grid's slots that have a member on, so that they never again look like a single.
const taken = 3 << 14

func (s *searcher) propagate(t *trace, start node) {
	t.start, t.failed = start, false
	t.states = append(t.states[:0], s.blank...)
	t.inner, t.premises, t.slots = t.inner[:0], t.premises[:0], t.slots[:0]
	s.work = s.base
	s.onCount, s.offCount, s.onNext, s.offNext = 0, 0, 0, 0
	s.patterns.reset()

	c := start.candidate()
	t.states[c] = oneDeeper | causedBy(assumed)
	if start.isOn() {
		t.states[c] |= onBit
		s.ons[0], s.onCount = c, 1
	} else {
		s.offs[0], s.offCount = c, 1
	}
	for s.drain(t) && s.family >= Level1 {
		if !s.applyPatterns(t) && !s.applyNested(t) {
			break
		}
	}
	s.listReached(t)
}

func (s *searcher) listReached(t *trace) {
	words := (s.size + 31) / 32
	t.reached = slices.Grow(t.reached[:0], words)[:words]
	clear(t.reached)
	for _, c := range s.ons[:s.onCount] {
		t.reached[c/32] |= 2 << (c % 32 * 2)
	}
	for _, c := range s.offs[:s.offCount] {
		t.reached[c/32] |= 1 << (c % 32 * 2)
	}
}

// drain works through both queues. It returns false at a contradiction.
func (s *searcher) drain(t *trace) bool {
	for {
		for ; s.onNext < s.onCount; s.onNext++ {
			if !s.takeOn(t, s.ons[s.onNext]) {
				return false
			}
		}
		if !s.takeOffs(t) {
			return false
		}
		if s.onNext == s.onCount {
			return true
		}
	}
}

// takeOn turns off a candidate's foes.
func (s *searcher) takeOn(t *trace, c candidate) bool {
	states, n := t.states, s.offCount
	because := states[c]&depthBits + oneDeeper | causedBy(c)
	for _, foe := range s.foesOf(c, s.family == Nishio) {
		old := states[foe]
		if old&onBit != 0 {
			s.offCount = n
			return t.fail(off(foe), because)
		}
		// Whether a foe is new cannot be predicted, so this compiles to no branch.
		next, fresh := because|state(n), 1
		if old != unreached {
			next, fresh = old, 0
		}
		states[foe], s.offs[n] = next, foe
		n += fresh
	}
	s.offCount = n
	for _, k := range &s.where[c].slots {
		s.work[k] |= taken
	}
	return true
}

// takeOffs takes off nodes from the queue until one of them turns something on.
func (s *searcher) takeOffs(t *trace) bool {
	static := s.family == Multiple
	for s.offNext < s.offCount && s.onNext == s.onCount {
		c := s.offs[s.offNext]
		s.offNext++
		at := &s.where[c]
		for kind := range 4 {
			k := at.slots[kind]
			left := s.work[k] &^ at.bits[kind]
			if !static {
				s.work[k] = left
			}
			if left&(left-1) == 0 && left != 0 && (kind != inCell || s.family != Nishio) && !s.reachOn(t, s.first(k, left), k, c) {
				return false
			}
		}
	}
	return true
}

// reachOn queues a candidate that the removal of another has left alone in a slot.
func (s *searcher) reachOn(t *trace, c candidate, k slot, removed candidate) bool {
	because := t.states[removed]&depthBits + oneDeeper | onBit | causedBy(k)
	switch old := t.states[c]; {
	case old == unreached:
		t.states[c], s.ons[s.onCount] = because|state(s.onCount), c
		s.onCount++
	case old&onBit == 0:
		return t.fail(on(c), because)
	}
	return true
}

func (t *trace) fail(clash node, because state) bool {
	t.failed, t.clash, t.clashState = true, clash, because
	return false
}

// newInner starts an inner find, whose premises and slots the caller then appends.
func (t *trace) newInner(rule Rule) innerFind {
	return innerFind{rule: rule, premises: span{from: int32(len(t.premises))}, slots: span{from: int32(len(t.slots))}}
}

// queueInner turns off whichever of the candidates are new. A find without
// premises does not depend on the assumption, and SE leaves it out.
func (s *searcher) queueInner(t *trace, find innerFind, cuts []candidate) {
	find.premises.to, find.slots.to = int32(len(t.premises)), int32(len(t.slots))
	before := s.offCount
	for _, c := range cuts {
		if t.states[c] == unreached && find.premises.to > find.premises.from {
			t.states[c] = innerBit | oneDeeper | causedBy(uint16(len(t.inner))) | state(s.offCount)
			s.offs[s.offCount] = c
			s.offCount++
		}
	}
	if s.offCount > before {
		t.inner = append(t.inner, find)
	}
}
