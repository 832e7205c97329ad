package logic

//logic:everyboard

// An almost locked set (ALS) is some cells of one house with one candidate
// more than there are cells: if it loses a digit, it needs all the others.
// ALS-XZ takes two sets that cannot both have a digit X, because all its
// places in them see each other. One goes without X, and so has the digit Z.
//
//	12 .  . | *  *  * | . . .     One set is r1c1. The other, r2c2 and r2c5, has
//	.  13 . | .  23 . | . . .     1, 2 and 3. Only one can have the 1, so r1c1
//	.  .  . | .  .  . | . . .     or r2c5 is 2, and no cell * is.
//
// If two digits link the sets like that, each set gets one of the two and needs
// all its other digits.

// ALSXZ joins two almost locked sets.
const ALSXZ Technique = "ALS-XZ"

type almostLockedSet struct {
	cellGroup
	house houseID
	sees  perDigit[cellSet] // a digit's places that see all of its places in the set
	seen  digitSet          // the digits that have any such
}

// almostLockedSets appends those that can be of use.
func (b *board) almostLockedSets(sets []almostLockedSet) []almostLockedSet {
	for house := range b.houseCount() {
		for some := range b.subsetsOf(house, b.emptyIn(house)) {
			if some.digits.Len() != some.spots.len()+1 {
				continue
			}
			group := b.groupOf(house, some)
			if first, _ := b.houseHolding(group.cells); first != house {
				continue
			}
			set := almostLockedSet{cellGroup: group, house: house, sees: newPerDigit[cellSet](b.geometry)}
			for digit := range group.digits.All() {
				if set.sees[digit] = b.seeingAll(b.places[digit], group.cells.and(b.places[digit])); !set.sees[digit].isEmpty() {
					set.seen |= just(digit)
				}
			}
			if set.seen.Len() >= 2 { // one digit to lose, and one to hold
				sets = append(sets, set)
			}
		}
	}
	return sets
}

func findALSXZ(s *search) {
	sets := s.currentSets().chained
	linking := make([]digitSet, len(sets)) // by later set
	for i, a := range sets {
		if s.cancelled() {
			return
		}
		for _, held := range a.claims {
			for _, lost := range held.excludes {
				for _, b := range lost.sets {
					linking[b.index] |= just(held.digit)
				}
			}
		}
		for j := i + 1; j < len(sets); j++ {
			if digits := linking[j]; digits != 0 {
				if linking[j] = 0; s.alsXZ(a.almostLockedSet, sets[j].almostLockedSet, digits) {
					return
				}
			}
		}
	}
}

func (s *search) alsXZ(a, b *almostLockedSet, linking digitSet) (stop bool) {
	if (a.seen&b.seen).Len() < 2 || a.cells.meets(b.cells) {
		return false
	}
	f := find{ALSXZ, alsRating, a.cells.len() + b.cells.len()}
	if !s.improves(f) {
		return false
	}
	inEither := a.digits & b.digits &^ linking
	if linking.Len() > 1 {
		inEither = linking
		for digit := range ((a.digits | b.digits) &^ linking).All() {
			s.removes(a.sees[digit].or(b.sees[digit]).minus(a.cells).minus(b.cells), just(digit))
		}
	}
	for digit := range inEither.All() {
		s.removes(a.sees[digit].and(b.sees[digit]), just(digit))
	}
	return s.found(f, func(step *Step) { s.describeALSXZ(step, a, b, linking) })
}

func (s *search) describeALSXZ(step *Step, a, b *almostLockedSet, linking digitSet) {
	s.mark(step, RoleBase, a.cells, ^linking)
	s.mark(step, RoleCover, b.cells, ^linking)
	s.mark(step, RolePivot, a.cells.or(b.cells), linking)
	for digit := range linking.All() {
		from, to := claim{a.cells.and(s.places[digit]), digit}, claim{b.cells.and(s.places[digit]), digit}
		step.Links = append(step.Links, Link{From: s.node(from), To: s.node(to)})
	}
	sets := s.say("Two sets of cells each have just one candidate to spare: %v (%v), and %v (%v).",
		a.cells, a.digits, b.cells, b.digits)
	if linking.Len() > 1 {
		step.Text = s.say("%v They cannot share %v, whose places all see each other. "+
			"Each set therefore gets one of the two and needs all its other digits%v", sets, anyDigit(linking), s.so(step, a.cells.or(b.cells)))
		return
	}
	linked := s.places[linking.Min()]
	step.Text = s.say("%v They cannot both have %v, as its places all see each other%v, and the set that goes without needs all its other digits. "+
		"One of them therefore holds %v%v", sets, linking, s.seeing(a.cells.and(linked), b.cells.and(linked)), s.move.digits, s.so(step, a.cells.or(b.cells)))
}
