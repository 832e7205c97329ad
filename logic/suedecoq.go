package logic

// Sue de Coq starts from two or three cells where a line crosses a box, with
// at least two candidates too many. Other cells of the line soak up some of
// those digits and other cells of the box soak up different ones, until there
// are as many cells as digits.
//
//	1234 1234 . | 12 * * | * * *     Four cells hold four digits, and none can
//	34   +    + | .  . . | . . .     come twice, so each comes once. No cell *
//	+    +    + | .  . . | . . .     is 1 or 2, and no cell + is 3 or 4.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// SueDeCoq is also known as two-sector disjoint subsets.
const SueDeCoq Technique = "Sue de Coq"

// soaks returns how many of the core's digits the group must take.
func (g cellGroup) soaks(core cellGroup) int { return g.cells.len() - (g.digits &^ core.digits).Len() }

func findSueDeCoq(s *search) {
	for box := boxes; box < 27; box++ {
		for line := range boxes {
			for core := range s.groupsOf(s.emptyIn(box).and(houseSet[line])) {
				if n := core.cells.len(); n >= 2 && core.digits.Len() >= n+2 && s.sueDeCoqAround(core, line, box) {
					return
				}
			}
		}
	}
}

// sponges appends the groups of a house that soak up some of the core's digits
// and leave two for a group in the other house.
func (b *board) sponges(list []cellGroup, core cellGroup, house nonet.House) []cellGroup {
	for group := range b.groupsOf(b.emptyIn(house).minus(core.cells)) {
		if group.soaks(core) > 0 && (core.digits&^group.digits).Len() >= 2 {
			list = append(list, group)
		}
	}
	return list
}

func (s *search) sueDeCoqAround(core cellGroup, line, box nonet.House) (stop bool) {
	var lineBuffer, boxBuffer [16]cellGroup
	inLine := s.sponges(lineBuffer[:0], core, line)
	if len(inLine) == 0 {
		return false
	}
	for _, b := range s.sponges(boxBuffer[:0], core, box) {
		for _, l := range inLine {
			if l.digits&b.digits&core.digits != 0 || l.cells.meets(b.cells) ||
				l.soaks(core)+b.soaks(core) != core.digits.Len()-core.cells.len() {
				continue
			}
			lineDigits, boxDigits := l.digits|core.digits&^b.digits, b.digits|core.digits&^l.digits
			all := core.cells.or(l.cells).or(b.cells)
			s.removes(houseSet[line].minus(all), lineDigits)
			s.removes(houseSet[box].minus(all), boxDigits)
			if s.found(find{SueDeCoq, sueDeCoqRating, all.len()}, func(step *Step) {
				step.markHouses(RoleBase, line, box)
				step.mark(&s.board, RolePivot, core.cells, nonet.AllDigits)
				step.mark(&s.board, RoleBase, l.cells, nonet.AllDigits)
				step.mark(&s.board, RoleCover, b.cells, nonet.AllDigits)
				step.Text = fmt.Sprintf("Where %v crosses %v, %v can only be %s. Add %v (%s) from the line and %v (%s) from the box: "+
					"there are only just enough digits to fill these %d cells. They must hold the line's %s and the box's %s, so %s.",
					line, box, core.cells, listDigits(core.digits, "or"), l.cells, listDigits(l.digits, "or"), b.cells, listDigits(b.digits, "or"),
					all.len(), listDigits(lineDigits, "and"), listDigits(boxDigits, "and"), step.outcome())
			}) {
				return true
			}
		}
	}
	return false
}
