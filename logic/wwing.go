package logic

// A W-Wing is two cells with the same two candidates, and a house that would
// have no place for one of those digits if both cells took it.
//
//	47 .  .  | *  *  *  | . . .     Row 3 has its 4 in r3c2 or r3c6. One sees
//	*  *  *  | 47 .  .  | . . .     r1c1 and the other r2c4, so those cannot
//	.  4  .  | .  .  4  | . . .     both be 4. One is 7, and no cell * can be.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// WWing is two like cells joined by a strong link.
const WWing Technique = "W-Wing"

func findWWings(s *search) {
	pairCells := s.cellsWith(2)
	var buffer [54]conjugate
	for digit := range nonet.AllDigits.All() {
		for _, bridge := range s.conjugates(buffer[:0], digit) {
			wings := pairCells.and(s.places[digit]).minus(bridge.cells())
			if bridge.near < bridge.far && s.wWingsOn(bridge, digit, wings) {
				return
			}
		}
	}
}

func (s *search) wWingsOn(bridge conjugate, digit uint8, wings cellSet) (stop bool) {
	for a := range wings.and(peerSet[bridge.near]).all() {
		other := (s.marks[a] &^ digitSet(digit)).Min()
		for b := range wings.and(peerSet[bridge.far]).and(s.places[other]).minus(peerSet[a]).without(a).all() {
			s.removes(peerSet[a].and(peerSet[b]), digitSet(other))
			if s.found(find{technique: WWing, rating: wWingRating}, func(step *Step) {
				step.markHouses(RoleCover, bridge.house)
				step.markChain(at(a, other), at(a, digit), at(bridge.near, digit), at(bridge.far, digit), at(b, digit), at(b, other))
				step.Text = fmt.Sprintf("Both %v and %v must be %s. If both were %d, they would rule out %v, "+
					"the only places for %d in %v. One of them is therefore %d, so %s.",
					a, b, listDigits(s.marks[a], "or"), digit, bridge.cells(), digit, bridge.house, other, step.outcome())
			}) {
				return true
			}
		}
	}
	return false
}
