package logic

// An Empty Rectangle is a box whose places for a digit all lie on one row and
// one column, which leaves a rectangle of four cells without it.
//
//	. 5 . | . . . | . . .     Box 1 has its 5 in row 2 or column 2, and column 8
//	5 . 5 | . . . | . 5 .     has it in r2c8 or r4c8. If r2c8 is 5, the box must
//	. 5 . | . . . | . . .     use column 2; if not, r4c8 is 5. Either way the
//	------+-------+------     cell * is not 5.
//	. * . | . . . | . 5 .

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// EmptyRectangle joins a box and a line on one digit.
const EmptyRectangle Technique = "Empty Rectangle"

func findEmptyRectangles(s *search) {
	var buffer [54]conjugate
	for digit := range nonet.AllDigits.All() {
		for _, pair := range s.conjugates(buffer[:0], digit) {
			if pair.house < boxes && s.emptyRectanglesFrom(pair, digit) {
				return
			}
		}
	}
}

// emptyRectanglesFrom tries the boxes on the line that crosses the pair at its near end.
func (s *search) emptyRectanglesFrom(pair conjugate, digit uint8) (stop bool) {
	entry, exit := crossing(pair.house, pair.near), crossing(pair.house, pair.far)
	for target := range s.placesIn(exit, digit).minus(houseSet[cellHouses[pair.far][0]]).all() {
		arm := crossing(exit, target)
		box := cellHouses[houseSet[arm].and(houseSet[entry]).first()][0]
		places := s.placesIn(box, digit)
		blocked, left := places.and(houseSet[entry]), places.minus(houseSet[entry])
		if houseSet[box].meets(pair.cells().with(target)) ||
			left.isEmpty() || !left.within(houseSet[arm]) || blocked.within(houseSet[arm]) {
			continue
		}
		s.removes(only(target), digitSet(digit))
		if s.found(find{technique: EmptyRectangle, rating: emptyRectangleRating}, func(step *Step) {
			step.markHouses(RoleBase, box, pair.house)
			step.markChain(at(pair.far, digit), at(pair.near, digit), claim{blocked, digit}, claim{left, digit})
			step.Text = fmt.Sprintf("The %d of %v must go in %s. If it is in %v, the rest of %v has none, "+
				"and %v must have its %d in %v. Either that %d or the one in %v sees %v, so %s.",
				digit, pair.house, pair.cells().either(), pair.near, entry, box, digit, arm, digit, pair.far, target, step.outcome())
		}) {
			return true
		}
	}
	return false
}

// crossing returns the line through the cell at right angles to the given one.
func crossing(line nonet.House, cell nonet.Cell) nonet.House {
	if line < columns {
		return cellHouses[cell][2]
	}
	return cellHouses[cell][1]
}
