package logic

// A wing is a pivot cell that sees two pincers with two candidates each.
//
//	12 .  .  | 23 . .     If the pivot r1c1 is 1 then r2c2 is 3, and if it is 2
//	.  13 .  | x  x x     then r1c4 is 3. No cell that sees both pincers (x, and
//	                      r1c2 and r1c3) is 3: an XY-Wing.
//
// In an XYZ-Wing the pivot has the 3 as well, so a cell must see all three.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// The wings.
const (
	XYWing  Technique = "XY-Wing"
	XYZWing Technique = "XYZ-Wing"
)

func findXYWings(s *search)  { findWings(s, 2, find{technique: XYWing, rating: 42}) }
func findXYZWings(s *search) { findWings(s, 3, find{technique: XYZWing, rating: 44}) }

// findWings takes as pivots the cells with n candidates.
func findWings(s *search, n int, f find) {
	pairs := s.cellsWith(2)
	for pivot := range s.cellsWith(n).all() {
		if pairs.and(peerSet[pivot]).len() < 2 {
			continue
		}
		pincers := make([]nonet.Cell, 0, 20)
		for _, peer := range &peerCells[pivot] {
			if pairs.has(peer) && (s.marks[peer]|s.marks[pivot]).Len() == 3 {
				pincers = append(pincers, peer)
			}
		}
		for i, a := range pincers {
			for _, b := range pincers[i+1:] {
				both := s.marks[a] | s.marks[b]
				if both.Len() == 3 && both&s.marks[pivot] == s.marks[pivot] && s.foundWing(f, pivot, a, b) {
					return
				}
			}
		}
	}
}

func (s *search) foundWing(f find, pivot, a, b nonet.Cell) (stop bool) {
	shared := s.marks[a] & s.marks[b]
	holders := setOf(pivot, a, b).and(s.places[shared.Min()])
	s.removes(holders.commonPeers(), shared)
	return s.found(f, func(step *Step) {
		step.mark(&s.board, RolePivot, only(pivot), nonet.AllDigits)
		step.mark(&s.board, RoleBase, setOf(a, b), nonet.AllDigits)
		step.Text = fmt.Sprintf("The pivot %v is %s.", pivot, listDigits(s.marks[pivot], "or"))
		for branch, pincer := range [...]nonet.Cell{a, b} {
			digit := (s.marks[pincer] &^ shared).Min()
			step.Links = append(step.Links,
				Link{From: at(pivot, digit).node(), To: at(pincer, digit).node(), Branch: branch},
				Link{From: at(pincer, digit).node(), To: at(pincer, shared.Min()).node(), Strong: true, Branch: branch})
			step.Text += fmt.Sprintf(" If it is %d, then %v is %v.", digit, pincer, shared)
		}
		step.Text += fmt.Sprintf(" Whichever it is, %s is %v, so %s.", holders.either(), shared, step.outcome())
	})
}
