package chains

import (
	"math/bits"
	"slices"
)

// findCycles offers every way in which the search from a candidate comes back to it.
func (s *searcher) findCycles(c candidate, kind Kind, limit int) {
	closings := 0
	s.begin(on(c))
	for i := 0; i < len(s.visits) && int(s.visits[i].nodes) < limit; i++ {
		from := s.visits[i]
		for _, h := range s.hopsFrom(from.to) {
			if s.visit(h, i, from.nodes+2) || h.to != c || i == 0 {
				continue
			}
			if cuts := len(s.cuts); s.cutCycle(i, h) {
				closings++
				f := Find{Kind: kind, Complexity: int(from.nodes) + 1, order: s.simpleOrder(c, 0, closings), start: on(c), path: s.savePath(i)}
				s.paths = append(s.paths, h)
				f.path.to++
				s.offer(&f, cuts)
			}
		}
	}
}

// cutCycle adds to s.cuts what the cycle through visit i and a closing hop
// removes, and reports whether there is any: each candidate outside its cells
// that sees both an on and an off node of its digit.
func (s *searcher) cutCycle(i int, closing hop) bool {
	for j := i; j > 0; j = int(s.visits[j].parent) {
		if s.visits[j].via == closing.via {
			return false // The path only doubles back.
		}
	}
	var seesOn, seesOff [9]cellSet
	var inside cellSet
	var digits uint16
	for h := closing; ; h, i = s.visits[i].hop, int(s.visits[i].parent) {
		to, via := &s.where[h.to], &s.where[h.via]
		s.addSeen(&seesOn[to.digit()], to)
		s.addSeen(&seesOff[via.digit()], via)
		inside.add(to.cell())
		inside.add(via.cell())
		digits |= to.bits[inCell]
		if i == 0 {
			break
		}
	}
	from := len(s.cuts)
	for ; digits != 0; digits &= digits - 1 {
		digit := lowest(digits)
		for word := range inside {
			for cells := seesOn[digit][word] & seesOff[digit][word] &^ inside[word]; cells != 0; cells &= cells - 1 {
				if c := s.members[64*word+bits.TrailingZeros64(cells)][digit]; s.blank[c] != absent {
					s.cuts = append(s.cuts, c)
				}
			}
		}
	}
	slices.Sort(s.cuts[from:])
	return len(s.cuts) > from
}

// addSeen adds the places that a candidate's digit has in its three houses.
func (g *graph) addSeen(cells *cellSet, at *location) {
	box, row, column := &g.cells[at.slots[inBox]], &g.cells[at.slots[inRow]], &g.cells[at.slots[inColumn]]
	cells[0] |= box[0] | row[0] | column[0]
	cells[1] |= box[1] | row[1] | column[1]
}
