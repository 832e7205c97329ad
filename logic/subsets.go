package logic

//logic:everyboard

// A subset is n cells of a house that must hold n digits between them.
//
//	12 12 1235 | 345 ...      The first two cells hold only 1 and 2, so they use
//	                          both up and the third is left 35: a Naked Pair.
//
//	1278 129 34 | 345 ...     If 1 and 2 fit nowhere else in the row, the first two
//	                          cells have no room for 7, 8 or 9: a Hidden Pair.
//
// Triples and quads are the same with three and four. A naked set works in any
// house, and a hidden one only in a full house.

// The subsets.
const (
	NakedPair    Technique = "Naked Pair"
	NakedTriple  Technique = "Naked Triple"
	NakedQuad    Technique = "Naked Quad"
	HiddenPair   Technique = "Hidden Pair"
	HiddenTriple Technique = "Hidden Triple"
	HiddenQuad   Technique = "Hidden Quad"
)

// A lockedSearch looks among sets for some whose union has only size
// members. Naked sets, hidden sets and fish are all that: the sets are cells'
// candidates, digits' places in a house, or one digit's places in parallel lines.
type lockedSearch struct {
	sets   [maxDigits]spots
	usable spots // which of the sets may be chosen
	size   int
}

// offer makes a set usable if it has from least to size members.
func (l *lockedSearch) offer(i int, set spots, least int) {
	l.sets[i] = set
	var usable spots
	if uint(set.len()-least) <= uint(l.size-least) { // One comparison compiles to no branch.
		usable = 1
	}
	l.usable |= usable << (i & (spotBits - 1))
}

// choose yields each way to add n sets to start, by rising bit mask, and
// reports whether it got to the end.
func (l *lockedSearch) choose(n int, start spots, yield func(chosen, union spots) bool) bool {
	return l.usable.len() < n || l.extend(n, l.usable, 0, start, yield)
}

func (l *lockedSearch) extend(n int, from, chosen, union spots, yield func(chosen, union spots) bool) bool {
	if n == 0 {
		return union.len() != l.size || yield(chosen, union)
	}
	left := from
	for range n - 1 { // The highest of the n is chosen first, and needs the others below it.
		left &= left - 1
	}
	for ; left != 0; left &= left - 1 {
		bit := left & -left
		wider := union | l.sets[left.first()]
		if wider.len() <= l.size && !l.extend(n-1, from&(bit-1), chosen|bit, wider, yield) {
			return false
		}
	}
	return true
}

// nakedSets prepares to search the house's cells, less some, for n digits.
func (b *board) nakedSets(house houseID, n int, except cellSet) lockedSearch {
	l := lockedSearch{size: n}
	for i, cell := range b.cellList(house) {
		l.offer(i, spots(b.marks[cell]), 2)
	}
	for cell := range except.all() {
		l.usable &^= b.spotOf(cell, house)
	}
	return l
}

// hiddenSets prepares to search the house's digits for n cells.
func (b *board) hiddenSets(house houseID, n int) lockedSearch {
	l := lockedSearch{size: n}
	for i, places := range b.spots[house][1 : b.size()+1] {
		l.offer(i, places, 2)
	}
	return l
}

// roomFor reports whether a house has enough empty cells for a set of n to
// remove anything. SE asks for at least guard, and leaves the rest to the
// complementary set.
func (s *search) roomFor(house houseID, n, guard int) bool {
	empty := s.empty.countIn(s.cellsOf(house))
	return empty > n && (!s.asSE || empty >= guard)
}

func findNakedPairs(s *search)   { findNakedSets(s, 2, find{technique: NakedPair, rating: 30}) }
func findNakedTriples(s *search) { findNakedSets(s, 3, find{technique: NakedTriple, rating: 36}) }
func findNakedQuads(s *search)   { findNakedSets(s, 4, find{technique: NakedQuad, rating: 50}) }

func findNakedSets(s *search, n int, f find) {
	for _, house := range s.searchOrder() {
		if !s.roomFor(house, n, 2*n) {
			continue
		}
		sets := s.nakedSets(house, n, cellSet{})
		if !sets.choose(n, 0, func(chosen, union spots) bool {
			cells, digits := s.cellsAt(house, chosen), digitSet(union)
			s.removes(s.cellsOf(house).minus(cells), digits)
			return !s.found(f, func(step *Step) {
				s.markHouses(step, RoleBase, house)
				s.mark(step, RoleBase, cells, digits)
				step.Text = s.say("The cells %v can hold only %v. They use those digits up in %v, so %v.",
					cells, digits, house, step.outcome())
			})
		}) {
			return
		}
	}
}

// A hiddenSet is some digits that fit in only as many cells of a house.
type hiddenSet struct {
	house  houseID
	digits digitSet
	spots  spots
}

func (s *search) eachHiddenSet(n, guard int, report func(hiddenSet) (stop bool)) {
	for _, house := range s.searchOrder() {
		if !s.roomFor(house, n, guard) || !s.isFull(house) {
			continue
		}
		sets := s.hiddenSets(house, n)
		if !sets.choose(n, 0, func(chosen, union spots) bool {
			return !report(hiddenSet{house, digitSet(chosen), union})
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
		s.removes(s.cellsAt(set.house, set.spots), s.allDigits()&^set.digits)
		return s.found(f, func(step *Step) { step.Text = set.describe(s, step) + ", so " + step.outcome() + "." })
	})
}

func (set hiddenSet) describe(s *search, step *Step) string {
	cells := s.cellsAt(set.house, set.spots)
	s.markHouses(step, RoleBase, set.house)
	s.mark(step, RoleBase, cells, set.digits)
	return s.say("The %v of %v fit only in %v and must fill those cells", set.digits, set.house, cells)
}
