package logic

// Four cells in two rows, two columns and two boxes cannot end up with just
// two digits unless one is a given: the digits could be swapped for a second
// solution. A Hidden Rectangle avoids that when only one corner is bare.
//
//	38  .  . | 358  . . | . . .     Row 2 and column 4 have 3 only inside the
//	138 .  . | 2389 . . | . . .     rectangle. If r2c4 were 8, then r2c1 and
//	.   .  . | .    . . | . . .     r1c4 would be 3 and r1c1 8. So r2c4 is not 8.
//
// The two corners in between may have lost the 8 already.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// HiddenRectangle holds only in a puzzle with one solution.
const HiddenRectangle Technique = "Hidden Rectangle"

func findHiddenRectangles(s *search) {
	for bare := range s.cellsWith(2).all() {
		for digit := range s.marks[bare].All() {
			other := (s.marks[bare] &^ digitSet(digit)).Min()
			for far := range s.places[digit].and(s.places[other]).minus(peerSet[bare]).without(bare).all() {
				if s.hiddenRectangle(bare, far, digit, other) {
					return
				}
			}
		}
	}
}

// hiddenRectangle tries the rectangle with two opposite corners, for a digit
// that is confined to it and the other that the far corner would lose.
func (s *search) hiddenRectangle(bare, far nonet.Cell, digit, other uint8) (stop bool) {
	row, column := cellHouses[far][1], cellHouses[far][2]
	sides := setOf(nonet.CellAt(far.Row(), bare.Column()), nonet.CellAt(bare.Row(), far.Column()))
	inTwoBoxes := sides.meets(houseSet[cellHouses[bare][0]])
	if !inTwoBoxes || s.placesIn(row, digit).or(s.placesIn(column, digit)) != sides.with(far) {
		return false
	}
	s.removes(only(far), digitSet(other))
	return s.found(find{technique: HiddenRectangle, rating: hiddenRectangleRating}, func(step *Step) {
		corners := sides.with(bare).with(far)
		step.markHouses(RoleCover, row, column)
		step.mark(&s.board, RoleBase, corners, s.marks[bare])
		for side := range sides.all() {
			step.Links = append(step.Links, Link{From: at(far, digit).node(), To: at(side, digit).node(), Strong: true})
		}
		step.Text = fmt.Sprintf("The %ds of %v and %v can only go in corners of the rectangle %v. If %v were %d, then %v would be %d "+
			"and %v would be %d, and the two digits could be swapped for a second solution. The puzzle has only one, so %s.",
			digit, row, column, corners, far, other, sides, digit, bare, other, step.outcome())
	})
}
