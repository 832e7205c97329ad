package logic

// An intersection is the three cells that a box and a line share.
//
//	4 4 . | x x x | x x x     In box 1, 4 fits only in row 1. Whichever cell
//	1 2 3 | . . . | . . .     takes it, the rest of row 1 cannot (x): Pointing.
//	5 6 7 | . . . | . . .
//
// Claiming is the reverse: a line keeps the digit inside one box, so the rest
// of that box loses it. The direct forms are those that at once leave a hidden
// single. They place it and forget the removals, as a player without pencil
// marks would.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// The intersections.
const (
	DirectPointing Technique = "Direct Pointing"
	DirectClaiming Technique = "Direct Claiming"
	Pointing       Technique = "Pointing"
	Claiming       Technique = "Claiming"
)

// An intersection is a digit whose places in the base house all lie in the cover house.
type intersection struct {
	base, cover nonet.House
	digit       uint8
}

// thirds holds the candidates in each third of each of nine parallel lines.
type thirds [9][3]nonet.Digits

func (b *board) thirds(lines nonet.House) (t thirds) {
	for line := range t {
		cells := &houseCells[lines+nonet.House(line)]
		for i := range 3 {
			t[line][i] = b.marks[cells[3*i]] | b.marks[cells[3*i+1]] | b.marks[cells[3*i+2]]
		}
	}
	return t
}

// elsewhere returns the candidates in the rest of a third's line and in the rest of its box.
func (t *thirds) elsewhere(line, third int) (inLine, inBox nonet.Digits) {
	band := line / 3 * 3
	return t[line][(third+1)%3] | t[line][(third+2)%3], t[band+(line+1)%3][third] | t[band+(line+2)%3][third]
}

// pointing yields the intersections with a box as base that remove something, in SE's order.
func (b *board) pointing(yield func(intersection) bool) {
	for _, lines := range [...]nonet.House{columns, rows} {
		t := b.thirds(lines)
		for box := range 9 {
			band, third := box/3, box%3
			if lines == columns {
				band, third = third, band
			}
			for line := 3 * band; line < 3*band+3; line++ {
				inLine, inBox := t.elsewhere(line, third)
				digits := t[line][third] & inLine &^ inBox
				if digits != 0 && !b.yieldLocked(nonet.Box(box), lines+nonet.House(line), digits, yield) {
					return
				}
			}
		}
	}
}

// claiming yields the intersections with a line as base that remove something, in SE's order.
func (b *board) claiming(yield func(intersection) bool) {
	for _, lines := range [...]nonet.House{columns, rows} {
		t := b.thirds(lines)
		for line := range 9 {
			base := lines + nonet.House(line)
			for third := range 3 {
				inLine, inBox := t.elsewhere(line, third)
				digits := t[line][third] & inBox &^ inLine
				if digits != 0 && !b.yieldLocked(base, cellHouses[houseCells[base][3*third]][0], digits, yield) {
					return
				}
			}
		}
	}
}

func (b *board) yieldLocked(base, cover nonet.House, digits nonet.Digits, yield func(intersection) bool) bool {
	for digit := range digits.All() {
		if b.spots[base][digit].len() > 1 && !yield(intersection{base, cover, digit}) {
			return false
		}
	}
	return true
}

func findPointing(s *search) {
	s.pointing(func(x intersection) bool { return !x.remove(s, find{technique: Pointing, rating: 26}) })
}

func findClaiming(s *search) {
	s.claiming(func(x intersection) bool { return !x.remove(s, find{technique: Claiming, rating: 28}) })
}

func findDirectPointing(s *search) {
	s.pointing(func(x intersection) bool { return !x.place(s, find{technique: DirectPointing, rating: 17}) })
}

func findDirectClaiming(s *search) {
	s.claiming(func(x intersection) bool { return !x.place(s, find{technique: DirectClaiming, rating: 19}) })
}

func (x intersection) remove(s *search, f find) (stop bool) {
	s.removes(houseSet[x.cover].minus(houseSet[x.base]), digitSet(x.digit))
	return s.found(f, func(step *Step) { step.Text = x.describe(s, step) + ", so " + step.outcome() + "." })
}

// place looks for a hidden single in the base's two neighbours along the cover.
func (x intersection) place(s *search, f find) (stop bool) {
	first := x.base / 9 * 9
	for house := first; house < first+9; house++ {
		places := s.placesIn(house, x.digit)
		left := places.minus(houseSet[x.cover])
		if house == x.base || left == places || left.len() != 1 {
			continue
		}
		s.fills(left.first(), x.digit)
		if s.found(f, func(step *Step) {
			step.Text = fmt.Sprintf("%s. That leaves one place for %d in %v, so %s.", x.describe(s, step), x.digit, house, step.outcome())
			step.markHouses(RoleCover, house)
			step.mark(&s.board, RoleOff, places.minus(left), digitSet(x.digit))
		}) {
			return true
		}
	}
	return false
}

func (x intersection) describe(s *search, step *Step) string {
	places := s.placesIn(x.base, x.digit)
	step.markHouses(RoleBase, x.base)
	step.markHouses(RoleCover, x.cover)
	step.mark(&s.board, RoleBase, places, digitSet(x.digit))
	return fmt.Sprintf("The %d of %v must go in %s, which makes it the %d of %v too", x.digit, x.base, places.either(), x.digit, x.cover)
}
