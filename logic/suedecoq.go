package logic

import "strings"

//logic:everyboard

// Sue de Coq starts from two or three cells where a line crosses a box, with
// at least two candidates too many. Other cells of the line soak up some of
// those digits and other cells of the box soak up different ones, until there
// are as many cells as digits.
//
//	1234 1234 . | 12 * * | * * *     Four cells hold four digits, and none can
//	34   +    + | .  . . | . . .     come twice, so each comes once. No cell *
//	+    +    + | .  . . | . . .     is 1 or 2, and no cell + is 3 or 4.

// SueDeCoq is also known as two-sector disjoint subsets.
const SueDeCoq Technique = "Sue de Coq"

// soaks returns how many of the core's digits the subset must take.
func (s subset) soaks(core cellGroup) int { return s.spots.len() - (s.digits &^ core.digits).Len() }

func findSueDeCoq(s *search) {
	for box := range s.houseCount() {
		if s.kindOf(box) != regionKind || s.cancelled() {
			continue
		}
		for line := houseID(0); s.isLine(line); line++ {
			for core := range s.subsetsOf(box, s.emptyIn(box).and(s.cellsOf(line))) {
				spare := core.digits.Len() - core.spots.len()
				if core.spots.len() >= 2 && spare >= 2 && spare <= 2*s.largestSet() && s.sueDeCoqAround(s.groupOf(box, core), line, box) {
					return
				}
			}
		}
	}
}

// sponges appends the groups of a house that soak up some of the core's digits
// and leave two for a group in the other house.
func (b *board) sponges(list []subset, core cellGroup, house houseID) []subset {
	leavesTwo := func(digits digitSet) bool { return (core.digits &^ digits).Len() >= 2 }
	cells := b.emptyIn(house).minus(core.cells)
	for cell := range cells.all() {
		if !leavesTwo(b.marks[cell]) {
			cells = cells.without(cell)
		}
	}
	for group := range b.subsetsOf(house, cells) {
		if group.soaks(core) > 0 && leavesTwo(group.digits) {
			list = append(list, group)
		}
	}
	return list
}

func (s *search) sueDeCoqAround(core cellGroup, line, box houseID) (stop bool) {
	var lineBuffer, boxBuffer [16]subset
	inLine := s.sponges(lineBuffer[:0], core, line)
	if len(inLine) == 0 {
		return false
	}
	for _, ofBox := range s.sponges(boxBuffer[:0], core, box) {
		for _, ofLine := range inLine {
			if ofLine.digits&ofBox.digits&core.digits != 0 || ofLine.soaks(core)+ofBox.soaks(core) != core.digits.Len()-core.cells.len() {
				continue
			}
			l, b := s.groupOf(line, ofLine), s.groupOf(box, ofBox)
			if l.cells.meets(b.cells) {
				continue
			}
			lineDigits, boxDigits := l.digits|core.digits&^b.digits, b.digits|core.digits&^l.digits
			all := core.cells.or(l.cells).or(b.cells)
			s.removes(s.cellsOf(line).minus(all), lineDigits)
			s.removes(s.cellsOf(box).minus(all), boxDigits)
			if s.found(find{SueDeCoq, sueDeCoqRating, all.len()}, func(step *Step) {
				s.markHouses(step, RoleBase, line, box)
				s.mark(step, RolePivot, core.cells, s.allDigits())
				s.mark(step, RoleBase, l.cells, s.allDigits())
				s.mark(step, RoleCover, b.cells, s.allDigits())
				noun, _, _ := strings.Cut(s.named(box).Name, " ")
				step.Text = s.say("Where %v crosses %v, %v can only be %v. Add %v (%v) from the line and %v (%v) from the %v: "+
					"there are only just enough digits to fill these %v cells. They must hold the line's %v and the %v's %v, so %v.",
					line, box, core.cells, anyDigit(core.digits), l.cells, anyDigit(l.digits), b.cells, anyDigit(b.digits), noun,
					all.len(), lineDigits, noun, boxDigits, step.outcome())
			}) {
				return true
			}
		}
	}
	return false
}
