package chains

import (
	"math/bits"
	"slices"
)

// A closure follows 64 assumptions at once, one to a bit, to learn where they
// lead without recording how. That tells the searches which chains are worth
// building: most are not.
type closure struct {
	strong  []strongLink
	filled  [slotCount]uint64 // the assumptions under which some member of a slot is on
	emptied [slotCount]uint64 // those under which every member is off

	doomed    candidateSet    // the candidates that turn themselves off
	promising [slotCount]bool // the slots that a forcing may start from
}

// A strongLink is the two members of a slot that has no others.
type strongLink struct {
	a, b candidate
	slot slot
}

type candidateSet [(maxCandidates + 63) / 64]uint64

func (s *candidateSet) has(c candidate) bool { return s[c/64]>>(c%64)&1 != 0 }
func (s *candidateSet) add(c candidate)      { s[c/64] |= 1 << (c % 64) }

// listStrongLinks lists them by kind of slot, in SE's order.
func (s *searcher) listStrongLinks() {
	s.strong = s.strong[:0]
	for _, from := range [...]slot{0, houseSlot(18, 0), houseSlot(0, 0), houseSlot(9, 0)} {
		for i, members := range s.base[from : from+81] {
			if k := from + slot(i); count(members) == 2 {
				s.strong = append(s.strong, strongLink{s.first(k, members), s.first(k, members&(members-1)), k})
			}
		}
	}
}

// closeStatic follows every candidate along the links of the grid as it
// stands, fills in doomed and reports whether any is.
func (s *searcher) closeStatic() (found bool) {
	s.doomed = candidateSet{}
	for batch := range slices.Chunk(s.alive, 64) {
		s.assume(batch)
		for failed := s.spread(); failed != 0; failed &= failed - 1 {
			s.doomed.add(batch[bits.TrailingZeros64(failed)])
			found = true
		}
	}
	return found
}

// markPromising finds the slots that can start a Multiple chain. Static links
// work both ways, so if every member of a slot turns some candidate off, that
// candidate turns off every member.
func (s *searcher) markPromising() {
	s.promising = [slotCount]bool{}
	for batch := range slices.Chunk(s.alive, 64) {
		s.assume(batch)
		failed := s.spread()
		for k := range s.emptied {
			s.emptied[k] = ^s.filled[k]
		}
		for _, c := range s.alive {
			slots, settled := &s.where[c].slots, s.settled(c)
			s.emptied[slots[0]] &= settled
			s.emptied[slots[1]] &= settled
			s.emptied[slots[2]] &= settled
			s.emptied[slots[3]] &= settled
		}
		for k, lanes := range &s.emptied {
			if lanes|failed != 0 { // Past a contradiction the closure proves nothing.
				s.promising[k] = true
			}
		}
	}
}

func (s *searcher) assume(batch []candidate) {
	clear(s.filled[:])
	for lane, c := range batch {
		s.turnOn(c, 1<<(lane&63))
	}
}

func (s *searcher) turnOn(c candidate, lanes uint64) {
	slots := &s.where[c].slots
	s.filled[slots[0]] |= lanes
	s.filled[slots[1]] |= lanes
	s.filled[slots[2]] |= lanes
	s.filled[slots[3]] |= lanes
}

// settled returns the assumptions under which a candidate is on or off.
func (s *searcher) settled(c candidate) uint64 {
	slots := &s.where[c].slots
	return s.filled[slots[0]] | s.filled[slots[1]] | s.filled[slots[2]] | s.filled[slots[3]]
}

// spread follows the strong links to the end and returns the assumptions that contradict themselves.
func (s *searcher) spread() (failed uint64) {
	for changed := true; changed; {
		changed = false
		for _, link := range s.strong {
			a, b := s.settled(link.a), s.settled(link.b)
			open := ^(s.filled[link.slot] | failed)
			failed |= a & b & open
			if (a^b)&open != 0 {
				s.turnOn(link.a, b&^a&open)
				s.turnOn(link.b, a&^b&open)
				changed = true
			}
		}
	}
	return failed
}
