package logic

// Singles place a digit because nothing else is left.
//
//	. . . | 5 . . | . . .     The 5s in rows 1 and 2 leave box 1 only its
//	. . . | . . . | . 5 .     third row, and there r3c2 alone is empty:
//	1 * 2 | . . . | . . .     a Hidden Single.
//
// A Naked Single is a cell with one candidate, and a Full House is the last
// empty cell of a house.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// The singles.
const (
	FullHouse    Technique = "Full House"
	HiddenSingle Technique = "Hidden Single"
	NakedSingle  Technique = "Naked Single"
)

func findFullHouses(s *search) {
	for _, house := range &boxesColumnsRows {
		empty := s.emptyIn(house)
		if empty.len() != 1 {
			continue
		}
		cell := empty.first()
		s.fills(cell, s.marks[cell].Min())
		if s.found(find{technique: FullHouse, rating: 10}, func(step *Step) {
			step.markHouses(RoleBase, house)
			step.mark(&s.board, RoleBase, empty, nonet.AllDigits)
			step.Text = fmt.Sprintf("Only one cell of %v is empty and only %v is missing, so %s.", house, s.marks[cell], step.outcome())
		}) {
			return
		}
	}
}

func findHiddenSingles(s *search) {
	for _, house := range &boxesColumnsRows {
		var once, twice nonet.Digits
		for _, cell := range &houseCells[house] {
			twice |= once & s.marks[cell]
			once |= s.marks[cell]
		}
		for digit := range (once &^ twice).All() {
			cell := houseCells[house][s.spots[house][digit].first()]
			f := find{technique: HiddenSingle, rating: 12}
			if house < boxes {
				f.rating = 15
			}
			s.fills(cell, digit)
			if s.found(f, func(step *Step) {
				step.markHouses(RoleBase, house)
				step.mark(&s.board, RoleBase, only(cell), digitSet(digit))
				step.markCells(RoleWitness, s.witnesses(s.emptyIn(house).without(cell), digit))
				step.Text = fmt.Sprintf("There is only one place for %d in %v, so %s.", digit, house, step.outcome())
			}) {
				return
			}
		}
	}
}

// witnesses returns a few filled cells that keep the digit out of the cells,
// as far as filled cells do.
func (b *board) witnesses(cells cellSet, digit uint8) (chosen cellSet) {
	for holders := b.holding(digitSet(digit)); ; {
		best, most := nonet.Cell(0), 0
		for cell := range holders.all() {
			if seen := cells.and(peerSet[cell]).len(); seen > most {
				best, most = cell, seen
			}
		}
		if most == 0 {
			return chosen
		}
		chosen, cells = chosen.with(best), cells.minus(peerSet[best])
	}
}

func findNakedSingles(s *search) {
	for cell := range s.cellsWith(1).all() {
		digit := s.marks[cell].Min()
		s.fills(cell, digit)
		if s.found(find{technique: NakedSingle, rating: 23}, func(step *Step) {
			step.mark(&s.board, RoleBase, only(cell), nonet.AllDigits)
			for other := range (nonet.AllDigits &^ s.marks[cell]).All() {
				step.markCells(RoleWitness, s.witnesses(only(cell), other))
			}
			step.Text = fmt.Sprintf("Every digit but %d is ruled out of %v, so %s.", digit, cell, step.outcome())
		}) {
			return
		}
	}
}
