package logic

// Aligned exclusion lists every way to fill two or three base cells, and
// strikes out those that repeat a digit in a house or empty a cell that sees
// them all. A candidate that no remaining way uses is false.
//
//	123 45 . | 14 . . | 15 . .     With r1c1 as 1, r1c2 as 4 would empty r1c4
//	                               and r1c2 as 5 would empty r1c7. So r1c1 is not 1.

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// The aligned exclusions.
const (
	AlignedPairExclusion   Technique = "Aligned Pair Exclusion"
	AlignedTripleExclusion Technique = "Aligned Triple Exclusion"
)

// alignedPairs yields each two base cells that both see two or more of the
// small cells, and those cells: by the later base cell, then the earlier.
func (b *board) alignedPairs(small cellSet, yield func(early, late nonet.Cell, excluders cellSet) bool) {
	var before cellSet
	for late := range b.empty.minus(b.cellsWith(1)).all() {
		seen := small.and(peerSet[late])
		var once, twice cellSet
		for excluder := range seen.all() {
			twice = twice.or(once.and(peerSet[excluder]))
			once = once.or(peerSet[excluder])
		}
		for early := range twice.and(before).all() {
			if !yield(early, late, seen.and(peerSet[early])) {
				return
			}
		}
		before = before.with(late)
	}
}

func findAlignedPairs(s *search) {
	s.alignedPairs(s.cellsWith(2), func(early, late nonet.Cell, excluders cellSet) bool {
		var used [2]nonet.Digits
		for digit := range s.marks[early].All() {
			if left := s.leftFor(late, s.taken(early, digit, late), digitSet(digit), excluders); left != 0 {
				used[0] |= digitSet(digit)
				used[1] |= left
			}
		}
		return !s.foundAligned(find{technique: AlignedPairExclusion, rating: 62}, []nonet.Cell{early, late}, used[:], excluders)
	})
}

func findAlignedTriples(s *search) {
	small := s.cellsWith(2).or(s.cellsWith(3))
	s.alignedPairs(small, func(early, late nonet.Cell, excluders cellSet) bool {
		var once, twice cellSet
		for excluder := range excluders.all() {
			twice = twice.or(once.and(peerSet[excluder]))
			once = once.or(peerSet[excluder])
		}
		thirds := twice.and(small).without(early).without(late)
		for _, base := range [...]nonet.Cell{early, late} {
			var fruitful cellSet
			for third := range thirds.and(peerSet[base]).all() {
				if cells := [...]nonet.Cell{early, late, third}; s.excludesAny(cells, excluders.and(peerSet[third])) {
					fruitful = fruitful.with(third)
				}
			}
			if !fruitful.isEmpty() && s.foundTriples(early, late, base, fruitful, excluders) {
				return false
			}
			thirds = thirds.minus(peerSet[base])
		}
		return true
	})
}

// foundTriples reports the pair with each of the third cells, in the order of the base's peers.
func (s *search) foundTriples(early, late, base nonet.Cell, thirds, excluders cellSet) (stop bool) {
	for _, third := range &peerCells[base] {
		if !thirds.has(third) {
			continue
		}
		cells, common := [...]nonet.Cell{early, late, third}, excluders.and(peerSet[third])
		used := s.usedByTriple(cells, common)
		if s.foundAligned(find{technique: AlignedTripleExclusion, rating: 75}, cells[:], used[:], common) {
			return true
		}
	}
	return false
}

func (b *board) excludesAny(cells [3]nonet.Cell, excluders cellSet) bool {
	return b.usedByTriple(cells, excluders) != [...]nonet.Digits{b.marks[cells[0]], b.marks[cells[1]], b.marks[cells[2]]}
}

// usedByTriple returns the digits that each cell takes in some allowed combination.
func (b *board) usedByTriple(cells [3]nonet.Cell, excluders cellSet) (used [3]nonet.Digits) {
	for first := range b.marks[cells[0]].All() {
		for second := range (b.marks[cells[1]] &^ b.taken(cells[0], first, cells[1])).All() {
			if used[0].Has(first) && used[1].Has(second) && used[2] == b.marks[cells[2]] {
				continue
			}
			taken := b.taken(cells[0], first, cells[2]) | b.taken(cells[1], second, cells[2])
			if left := b.leftFor(cells[2], taken, digitSet(first)|digitSet(second), excluders); left != 0 {
				used[0] |= digitSet(first)
				used[1] |= digitSet(second)
				used[2] |= left
			}
		}
	}
	return used
}

// taken returns what a digit in one cell denies to another.
func (*board) taken(cell nonet.Cell, digit uint8, other nonet.Cell) nonet.Digits {
	if peerSet[cell].has(other) {
		return digitSet(digit)
	}
	return 0
}

// leftFor returns the digits, other than those taken, that the last base cell
// can have without emptying an excluder once the others have the chosen digits.
func (b *board) leftFor(last nonet.Cell, taken, chosen nonet.Digits, excluders cellSet) nonet.Digits {
	left := b.marks[last] &^ taken
	for excluder := range excluders.all() {
		rest := b.marks[excluder] &^ chosen
		if rest == 0 {
			return 0
		}
		if rest&(rest-1) == 0 {
			left &^= rest
		}
	}
	return left
}

func (s *search) foundAligned(f find, cells []nonet.Cell, used []nonet.Digits, excluders cellSet) (stop bool) {
	for i, cell := range cells {
		s.removes(only(cell), s.marks[cell]&^used[i])
	}
	return s.found(f, func(step *Step) {
		base := setOf(cells...)
		var relevant cellSet
		for excluder := range excluders.all() {
			if s.marks[excluder]&^s.digitsIn(base) == 0 {
				relevant = relevant.with(excluder)
			}
		}
		step.mark(&s.board, RoleBase, base, nonet.AllDigits)
		step.mark(&s.board, RoleCover, relevant, nonet.AllDigits)
		fault := "repeats a digit in a house"
		if !relevant.isEmpty() {
			fault += " or leaves nothing for " + relevant.either()
		}
		step.Text = fmt.Sprintf("Every way to fill %v that has %s %s, so %s.", base, joined(step.Remove, "or"), fault, step.outcome())
	})
}
