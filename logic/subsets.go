package logic

// A subset is n cells of a house that must hold n digits between them.
//
//	12 12 1235 | 345 ...      The first two cells hold only 1 and 2, so they use
//	                          both up and the third is left 35: a Naked Pair.
//
//	1278 129 34 | 345 ...     If 1 and 2 fit nowhere else in the row, the first two
//	                          cells have no room for 7, 8 or 9: a Hidden Pair.
//
// Triples and quads are the same with three and four. A direct hidden set is
// one that at once leaves a hidden single in its house, and places that instead.

import (
	"fmt"
	"math/bits"

	"github.com/nonet-sudoku/nonet"
)

// The subsets.
const (
	DirectHiddenPair   Technique = "Direct Hidden Pair"
	DirectHiddenTriple Technique = "Direct Hidden Triple"
	NakedPair          Technique = "Naked Pair"
	NakedTriple        Technique = "Naked Triple"
	NakedQuad          Technique = "Naked Quad"
	HiddenPair         Technique = "Hidden Pair"
	HiddenTriple       Technique = "Hidden Triple"
	HiddenQuad         Technique = "Hidden Quad"
)

// A lockedSearch looks among nine sets for some whose union has only size
// members. Naked sets, hidden sets and fish are all that: the sets are cells'
// candidates, digits' places in a house, or one digit's places in nine lines.
type lockedSearch struct {
	sets   [9]uint16
	usable uint16 // which of the sets may be chosen
	size   int
}

// offer makes a set usable if it has from least to size members.
func (l *lockedSearch) offer(i int, set uint16, least int) {
	l.sets[i] = set
	var usable uint16
	if uint(bits.OnesCount16(set)-least) <= uint(l.size-least) { // One comparison compiles to no branch.
		usable = 1
	}
	l.usable |= usable << (i & 15)
}

// choose yields each way to add n sets to start, by rising bit mask, and
// reports whether it got to the end.
func (l *lockedSearch) choose(n int, start uint16, yield func(chosen, union uint16) bool) bool {
	return bits.OnesCount16(l.usable) < n || l.extend(n, l.usable, 0, start, yield)
}

func (l *lockedSearch) extend(n int, from, chosen, union uint16, yield func(chosen, union uint16) bool) bool {
	if n == 0 {
		return bits.OnesCount16(union) != l.size || yield(chosen, union)
	}
	left := from
	for range n - 1 { // The highest of the n is chosen first, and needs the others below it.
		left &= left - 1
	}
	for ; left != 0; left &= left - 1 {
		bit := left & -left
		wider := union | l.sets[bits.TrailingZeros16(left)]
		if bits.OnesCount16(wider) <= l.size && !l.extend(n-1, from&(bit-1), chosen|bit, wider, yield) {
			return false
		}
	}
	return true
}

// nakedSets prepares to search the house's cells, less some, for n digits.
func (b *board) nakedSets(house nonet.House, n int, except cellSet) lockedSearch {
	l := lockedSearch{size: n}
	for i, cell := range &houseCells[house] {
		l.offer(i, uint16(b.marks[cell]), 2)
	}
	for cell := range except.all() {
		l.usable &^= uint16(spotOf(cell, house))
	}
	return l
}

// hiddenSets prepares to search the house's digits for n cells.
func (b *board) hiddenSets(house nonet.House, n int) lockedSearch {
	l := lockedSearch{size: n}
	for i, places := range b.spots[house][1:] {
		l.offer(i, uint16(places), 2)
	}
	return l
}

// roomFor reports whether a house has enough empty cells for a set of n to
// remove anything. SE asks for at least guard, and leaves the rest to the
// complementary set.
func (s *search) roomFor(house nonet.House, n, guard int) bool {
	empty := s.emptyIn(house).len()
	return empty > n && (!s.asSE || empty >= guard)
}

func findNakedPairs(s *search)   { findNakedSets(s, 2, find{technique: NakedPair, rating: 30}) }
func findNakedTriples(s *search) { findNakedSets(s, 3, find{technique: NakedTriple, rating: 36}) }
func findNakedQuads(s *search)   { findNakedSets(s, 4, find{technique: NakedQuad, rating: 50}) }

func findNakedSets(s *search, n int, f find) {
	for _, house := range &boxesColumnsRows {
		if !s.roomFor(house, n, 2*n) {
			continue
		}
		sets := s.nakedSets(house, n, cellSet{})
		if !sets.choose(n, 0, func(chosen, union uint16) bool {
			cells, digits := spots(chosen).in(house), nonet.Digits(union)
			s.removes(houseSet[house].minus(cells), digits)
			return !s.found(f, func(step *Step) {
				step.markHouses(RoleBase, house)
				step.mark(&s.board, RoleBase, cells, digits)
				step.Text = fmt.Sprintf("The cells %v can hold only %s. They use those digits up in %v, so %s.",
					cells, listDigits(digits, "and"), house, step.outcome())
			})
		}) {
			return
		}
	}
}

// A hiddenSet is some digits that fit in only as many cells of a house.
type hiddenSet struct {
	house  nonet.House
	digits nonet.Digits
	spots  spots
}

func (s *search) eachHiddenSet(n, guard int, report func(hiddenSet) (stop bool)) {
	for _, house := range &boxesColumnsRows {
		if !s.roomFor(house, n, guard) {
			continue
		}
		sets := s.hiddenSets(house, n)
		if !sets.choose(n, 0, func(chosen, union uint16) bool {
			return !report(hiddenSet{house, nonet.Digits(chosen), spots(union)})
		}) {
			return
		}
	}
}

func findHiddenPairs(s *search)   { findHiddenSets(s, 2, find{technique: HiddenPair, rating: 34}) }
func findHiddenTriples(s *search) { findHiddenSets(s, 3, find{technique: HiddenTriple, rating: 40}) }
func findHiddenQuads(s *search)   { findHiddenSets(s, 4, find{technique: HiddenQuad, rating: 54}) }

func findHiddenSets(s *search, n int, f find) {
	s.eachHiddenSet(n, 2*n+1, func(set hiddenSet) bool {
		s.removes(set.spots.in(set.house), nonet.AllDigits&^set.digits)
		return s.found(f, func(step *Step) { step.Text = set.describe(s, step) + ", so " + step.outcome() + "." })
	})
}

func findDirectHiddenPairs(s *search) {
	findDirectHiddenSets(s, 2, find{technique: DirectHiddenPair, rating: 20})
}
func findDirectHiddenTriples(s *search) {
	findDirectHiddenSets(s, 3, find{technique: DirectHiddenTriple, rating: 25})
}

func findDirectHiddenSets(s *search, n int, f find) {
	s.eachHiddenSet(n, n+1, func(set hiddenSet) bool { return set.place(s, f) })
}

// place looks for a hidden single that the set leaves in its house.
func (set hiddenSet) place(s *search, f find) (stop bool) {
	for digit := range (nonet.AllDigits &^ set.digits).All() {
		places := s.spots[set.house][digit]
		left := places &^ set.spots
		if left == places || left.len() != 1 {
			continue
		}
		s.fills(houseCells[set.house][left.first()], digit)
		if s.found(f, func(step *Step) {
			step.Text = fmt.Sprintf("%s. That leaves one place for %d, so %s.", set.describe(s, step), digit, step.outcome())
			step.mark(&s.board, RoleOff, set.spots.in(set.house), digitSet(digit))
		}) {
			return true
		}
	}
	return false
}

func (set hiddenSet) describe(s *search, step *Step) string {
	cells := set.spots.in(set.house)
	step.markHouses(RoleBase, set.house)
	step.mark(&s.board, RoleBase, cells, set.digits)
	return fmt.Sprintf("The %s of %v fit only in %v and must fill those cells", listDigits(set.digits, "and"), set.house, cells)
}
