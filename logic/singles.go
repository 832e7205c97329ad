package logic

//logic:everyboard

// Singles place a digit because nothing else is left.
//
//	. . . | 5 . . | . . .     The 5s in rows 1 and 2 leave box 1 only its
//	. . . | . . . | . 5 .     third row, and there r3c2 alone is empty:
//	1 * 2 | . . . | . . .     a Hidden Single.
//
// A Naked Single is a cell with one candidate, and a Full House is the last
// empty cell of a house.

// The singles.
const (
	FullHouse    Technique = "Full House"
	HiddenSingle Technique = "Hidden Single"
	NakedSingle  Technique = "Naked Single"
)

func findFullHouses(s *search) {
	for _, house := range s.searchOrder() {
		if s.empty.countIn(s.cellsOf(house)) != 1 || !s.isFull(house) {
			continue
		}
		empty := s.emptyIn(house)
		cell := empty.first()
		s.fills(cell, s.marks[cell].Min())
		if s.found(find{technique: FullHouse, rating: 10}, func(step *Step) {
			s.markHouses(step, RoleBase, house)
			s.mark(step, RoleBase, empty, s.allDigits())
			step.Text = s.say("Only one cell of %v is empty and only %v is missing, so %v.", house, s.marks[cell], step.outcome())
		}) {
			return
		}
	}
}

func findHiddenSingles(s *search) {
	for _, house := range s.searchOrder() {
		if !s.isFull(house) {
			continue
		}
		var once, twice digitSet
		for _, cell := range s.cellList(house) {
			twice |= once & s.marks[cell]
			once |= s.marks[cell]
		}
		for digit := range (once &^ twice).All() {
			cell := s.cellList(house)[s.spots[house][digit].first()]
			f := find{technique: HiddenSingle, rating: 12}
			if s.kindOf(house) != regionKind {
				f.rating = 15
			}
			s.fills(cell, digit)
			if s.found(f, func(step *Step) {
				s.markHouses(step, RoleBase, house)
				s.mark(step, RoleBase, only(cell), just(digit))
				s.markCells(step, RoleWitness, s.witnesses(s.emptyIn(house).without(cell), digit))
				step.Text = s.say("There is only one place for %v in %v, so %v.", digit, house, step.outcome())
			}) {
				return
			}
		}
	}
}

// witnesses returns a few filled cells that keep the digit out of the cells,
// as far as filled cells do.
func (b *board) witnesses(cells cellSet, digit uint8) (chosen cellSet) {
	for holders := b.holding(just(digit)); ; {
		best, most := cellID(0), 0
		for cell := range holders.all() {
			if seen := cells.and(b.peers(cell)).len(); seen > most {
				best, most = cell, seen
			}
		}
		if most == 0 {
			return chosen
		}
		chosen, cells = chosen.with(best), cells.minus(b.peers(best))
	}
}

func findNakedSingles(s *search) {
	for cell := range s.cellsWith(1).all() {
		digit := s.marks[cell].Min()
		s.fills(cell, digit)
		if s.found(find{technique: NakedSingle, rating: 23}, func(step *Step) {
			s.mark(step, RoleBase, only(cell), s.allDigits())
			for other := range (s.allDigits() &^ s.marks[cell]).All() {
				s.markCells(step, RoleWitness, s.witnesses(only(cell), other))
			}
			step.Text = s.say("Every digit but %v is ruled out of %v, so %v.", digit, cell, step.outcome())
		}) {
			return
		}
	}
}
