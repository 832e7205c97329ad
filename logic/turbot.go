package logic

// A Turbot Fish is two houses that each have just two places for a digit,
// where a place in one sees a place in the other. Those two cannot both hold
// the digit, so one of the two far ends does.
//
//	. 5 . | . . . | 5 . .     Rows 1 and 4 have two places each for 5. Column 2
//	. . . | . . . | . * .     takes at most one of r1c2 and r4c2, so r1c7 or
//	. . . | . . . | . * .     r4c8 is 5, and no cell * that sees both can be.
//	------+-------+------
//	. 5 . | . . . | . 5 .
//
// Two parallel lines joined by a third, as here, are a Skyscraper. A row and a
// column joined in a box are a Two-String Kite.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// The patterns of two strong links on one digit.
const (
	Skyscraper    Technique = "Skyscraper"
	TwoStringKite Technique = "Two-String Kite"
	TurbotFish    Technique = "Turbot Fish"
)

// A conjugate is a house's only two places for a digit, taken in one direction.
type conjugate struct {
	house     nonet.House
	near, far nonet.Cell
}

func (c conjugate) cells() cellSet { return setOf(c.near, c.far) }

// conjugates appends the digit's conjugate pairs, each in both directions.
func (b *board) conjugates(list []conjugate, digit uint8) []conjugate {
	for house := range nonet.House(27) {
		if b.spots[house][digit].len() == 2 {
			places := b.placesIn(house, digit)
			one, other := places.first(), places.rest().first()
			list = append(list, conjugate{house, one, other}, conjugate{house, other, one})
		}
	}
	return list
}

func findTurbotFish(s *search) {
	var buffer [54]conjugate
	for digit := range nonet.AllDigits.All() {
		pairs := s.conjugates(buffer[:0], digit)
		for i, a := range pairs {
			for _, b := range pairs[i+1:] {
				if !peerSet[a.near].has(b.near) || a.cells().meets(b.cells()) {
					continue
				}
				s.removes(peerSet[a.far].and(peerSet[b.far]).without(a.near).without(b.near), digitSet(digit))
				shape, joint := turbotShape(a, b)
				if s.found(shape, func(step *Step) { describeTurbot(step, digit, a, b, joint) }) {
					return
				}
			}
		}
	}
}

// turbotShape names the pattern, and the house that joins the near ends.
func turbotShape(a, b conjugate) (find, nonet.House) {
	one, other := &cellHouses[a.near], &cellHouses[b.near]
	switch {
	case b.house < columns && one[2] == other[2]:
		return find{technique: Skyscraper, rating: skyscraperRating}, one[2]
	case a.house >= columns && b.house < boxes && one[1] == other[1]:
		return find{technique: Skyscraper, rating: skyscraperRating}, one[1]
	case a.house < columns && b.house >= columns && b.house < boxes && one[0] == other[0]:
		return find{technique: TwoStringKite, rating: kiteRating}, one[0]
	}
	return find{technique: TurbotFish, rating: turbotRating}, houseHolding(setOf(a.near, b.near))
}

func describeTurbot(step *Step, digit uint8, a, b conjugate, joint nonet.House) {
	step.markHouses(RoleBase, a.house, b.house)
	step.markHouses(RoleCover, joint)
	step.markChain(at(a.far, digit), at(a.near, digit), at(b.near, digit), at(b.far, digit))
	step.Text = fmt.Sprintf("The %d of %v must go in %s, and that of %v in %s. As %v and %v share %v, they cannot both be %d. "+
		"Either %v or %v is therefore %d, so %s.",
		digit, a.house, a.cells().either(), b.house, b.cells().either(), a.near, b.near, joint, digit,
		a.far, b.far, digit, step.outcome())
}
