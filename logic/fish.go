package logic

// A fish is n parallel lines that keep a digit within n crossing lines.
//
//	. 7 . | . . . | . 7 .     In rows 1 and 3, 7 fits only in columns 2 and 8.
//	. x . | . . . | . x .     The two rows take the 7s of both columns, so no
//	. 7 . | . . . | . 7 .     other cell of those columns (x) is 7: an X-Wing.
//
// A Swordfish has three lines and a Jellyfish four.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// The fish.
const (
	XWing     Technique = "X-Wing"
	Swordfish Technique = "Swordfish"
	Jellyfish Technique = "Jellyfish"
)

func findXWings(s *search)    { findFish(s, 2, find{technique: XWing, rating: 32}) }
func findSwordfish(s *search) { findFish(s, 3, find{technique: Swordfish, rating: 38}) }
func findJellyfish(s *search) { findFish(s, 4, find{technique: Jellyfish, rating: 52}) }

func findFish(s *search, n int, f find) {
	for turn, bases := range [...]nonet.House{columns, rows} {
		for digit := range nonet.AllDigits.All() {
			lines, unplaced := lockedSearch{size: n}, 0
			for i := range 9 {
				places := s.spots[bases+nonet.House(i)][digit]
				lines.offer(i, uint16(places), 2)
				unplaced += int(min(places, 1))
			}
			if unplaced <= n || s.asSE && unplaced < 2*n {
				continue
			}
			if !lines.choose(n, 0, func(chosen, crossing uint16) bool {
				f.cost = turn<<9 | int(chosen) // SE tries every digit on some lines before the next lines.
				return !s.foundFish(f, digit, parallels{bases, spots(chosen)}, parallels{columns - bases, spots(crossing)})
			}) {
				return
			}
		}
	}
}

func (s *search) foundFish(f find, digit uint8, base, cover parallels) (stop bool) {
	s.removes(cover.cells().minus(base.cells()), digitSet(digit))
	return s.found(f, func(step *Step) {
		step.markHouses(RoleBase, base.houses()...)
		step.markHouses(RoleCover, cover.houses()...)
		step.mark(&s.board, RoleBase, base.cells(), digitSet(digit))
		step.Text = fmt.Sprintf("The %ds of %v fit only in %v. They use up the %ds of those %s, so %s.",
			digit, base, cover, digit, cover.noun(), step.outcome())
	})
}

// parallels is some rows or some columns.
type parallels struct {
	kind  nonet.House
	which spots
}

func (p parallels) cells() (cells cellSet) {
	for i := range p.which.all() {
		cells = cells.or(houseSet[p.kind+nonet.House(i)])
	}
	return cells
}

func (p parallels) houses() (houses []nonet.House) {
	for i := range p.which.all() {
		houses = append(houses, p.kind+nonet.House(i))
	}
	return houses
}

func (p parallels) noun() string { return [...]string{"rows", "columns"}[p.kind/9] }

// String names the lines, as in "rows 1, 4 and 7".
func (p parallels) String() string {
	return p.noun() + " " + listDigits(nonet.Digits(p.which), "and")
}
