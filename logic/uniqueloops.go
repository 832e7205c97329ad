package logic

// A unique loop is an even number of cells that could swap two digits among
// themselves, because every house that they touch holds two of them. A puzzle
// with one solution cannot end that way, so one of the cells takes another
// digit, an extra. A loop of four is a rectangle.
//
//	12 . . | 12  . .     Were r2c4 1 or 2, the four cells could be filled in two
//	12 . . | 125 . .     ways. So it is neither: type 1.
//
// Type 2: the cells with extras all have the same one, so one of them is that digit.
// Type 3: two cells with extras act as one cell of a naked or hidden set.
// Type 4: two cells with extras must hold one loop digit, so they cannot hold the other.

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// The unique rectangles and loops.
const (
	UniqueRectangle1 Technique = "Unique Rectangle Type 1"
	UniqueRectangle2 Technique = "Unique Rectangle Type 2"
	UniqueRectangle3 Technique = "Unique Rectangle Type 3"
	UniqueRectangle4 Technique = "Unique Rectangle Type 4"
	UniqueLoop1      Technique = "Unique Loop Type 1"
	UniqueLoop2      Technique = "Unique Loop Type 2"
	UniqueLoop3      Technique = "Unique Loop Type 3"
	UniqueLoop4      Technique = "Unique Loop Type 4"
)

var (
	rectangleTypes = [...]Technique{UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4}
	loopTypes      = [...]Technique{UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4}
)

// A uniqueLoop is a path that grows depth first until it closes.
type uniqueLoop struct {
	digits  nonet.Digits
	usable  cellSet // the cells that have both digits, or for a player's rectangle either
	bare    cellSet // the cells that have both and nothing else
	viable  cellSet // those of them that could be in a loop
	pairs   cellSet // the cells with two candidates
	longest int

	start  nonet.Cell
	cells  cellSet
	length int
	houses [2]uint32 // those of the path's even cells, and of its odd cells

	listed []cellGroup // under keepAll, the loops reported so far
}

func findUniqueLoops(s *search) {
	l := uniqueLoop{longest: 4, pairs: s.cellsWith(2)}
	if slices.ContainsFunc(loopTypes[:], s.wants) {
		l.longest = 18
	}
	for start := range l.pairs.all() {
		l.start, l.digits = start, s.marks[start]
		low, high := s.places[l.digits.Min()], s.places[(l.digits&(l.digits-1)).Min()]
		l.usable, l.bare = low.and(high), low.and(high).and(l.pairs)
		if !s.asSE && l.longest == 4 {
			// A corner may have lost one of the digits to an earlier step.
			l.usable = low.or(high).minus(s.holding(l.digits).seen())
		}
		l.viable = l.withoutDeadEnds()
		if l.viable.has(start) && l.grow(s, start, -1, 0, 0) {
			return
		}
	}
}

// withoutDeadEnds returns the usable cells that have a partner in each of their houses.
func (l *uniqueLoop) withoutDeadEnds() cellSet {
	alive := l.usable
	for before := (cellSet{}); alive != before && alive.has(l.start); {
		before = alive
		for cell := range before.all() {
			others, houses := alive.without(cell), &cellHouses[cell]
			if !others.meets(houseSet[houses[0]]) || !others.meets(houseSet[houses[1]]) || !others.meets(houseSet[houses[2]]) {
				alive = others
			}
		}
	}
	return alive
}

// canClose reports whether every house that the path has entered once still has a cell to offer.
func (l *uniqueLoop) canClose(impure int, extras nonet.Digits) bool {
	free := l.viable.minus(l.cells)
	if impure >= 2 && extras.Len() > 1 {
		free = free.and(l.pairs)
	}
	for open := l.houses[0] ^ l.houses[1]; open != 0; open &= open - 1 {
		if !free.meets(houseSet[bits.TrailingZeros32(open)]) {
			return false
		}
	}
	return true
}

// grow adds a cell, entered by one kind of house, and tries each way on. So
// far the path has impure cells with extras, which are the digits in extras.
func (l *uniqueLoop) grow(s *search, cell nonet.Cell, enteredBy, impure int, extras nonet.Digits) (stop bool) {
	houses := &cellHouses[cell]
	mine, parity := uint32(1)<<houses[0]|1<<houses[1]|1<<houses[2], l.length%2
	if l.houses[parity]&mine != 0 || l.length == l.longest {
		return false
	}
	l.houses[parity] ^= mine
	l.cells = l.cells.with(cell)
	l.length++
	stop = l.canClose(impure, extras) && l.branch(s, cell, enteredBy, impure, extras)
	l.length--
	l.cells = l.cells.without(cell)
	l.houses[parity] ^= mine
	return stop
}

func (l *uniqueLoop) branch(s *search, cell nonet.Cell, enteredBy, impure int, extras nonet.Digits) (stop bool) {
	for kind, house := range &cellHouses[cell] {
		if kind == enteredBy {
			continue
		}
		for next := range l.usable.and(houseSet[house]).all() {
			if l.cells.has(next) {
				if next == l.start && l.length >= 4 && l.houses[0] == l.houses[1] && l.report(s) {
					return true
				}
				continue
			}
			own := s.marks[next] &^ l.digits
			seen, count := extras|own, impure+int(min(own, 1))
			if s.asSE {
				extras = seen // SE's flaw: it remembers the extras of cells that it only tried.
			}
			if l.viable.has(next) && (own == 0 || count <= 2 || seen.Len() == 1) && l.grow(s, next, kind, count, seen) {
				return true
			}
		}
	}
	return false
}

func (l *uniqueLoop) report(s *search) (stop bool) {
	if s.keep == keepAll {
		if slices.Contains(l.listed, cellGroup{l.cells, l.digits}) {
			return false
		}
		l.listed = append(l.listed, cellGroup{l.cells, l.digits})
	}
	impure := l.cells.minus(l.bare)
	extras := s.digitsIn(impure) &^ l.digits
	switch {
	case impure.len() == 1:
		s.removes(impure, l.digits)
		return s.found(l.find(1, 0), func(step *Step) {
			l.describe(s, step, fmt.Sprintf("Only %v has another candidate", impure))
		})
	case extras.Len() == 1:
		s.removes(impure.commonPeers(), extras)
		if s.found(l.find(2, 0), func(step *Step) {
			l.describe(s, step, fmt.Sprintf("To avoid that, %s must be %v", impure.either(), extras))
		}) {
			return true
		}
	}
	return impure.len() == 2 && (l.reportType3(s, impure, extras) || l.reportType4(s, impure))
}

func (l *uniqueLoop) reportType3(s *search, impure cellSet, extras nonet.Digits) (stop bool) {
	for n := extras.Len(); n >= 2 && n <= 7; n++ {
		for _, house := range &cellHouses[impure.first()] {
			if !impure.within(houseSet[house]) {
				continue
			}
			if s.roomFor(house, n, 2*n) && l.reportNakedSets(s, house, n, impure, extras) ||
				s.roomFor(house, n, 2*n+1) && l.reportHiddenSets(s, house, n, impure, extras) {
				return true
			}
		}
	}
	return false
}

func (l *uniqueLoop) reportNakedSets(s *search, house nonet.House, n int, impure cellSet, extras nonet.Digits) (stop bool) {
	inBoth := extras & s.marks[impure.first()] & s.marks[impure.rest().first()]
	sets := s.nakedSets(house, n, impure)
	return !sets.choose(n-1, uint16(extras), func(chosen, union uint16) bool {
		cells, digits := spots(chosen).in(house), nonet.Digits(union)
		if s.asSE && s.digitsIn(cells)|inBoth != digits {
			return true
		}
		s.removes(houseSet[house].minus(cells).minus(impure), digits)
		return !s.found(l.find(3, n-1), func(step *Step) {
			l.describe(s, step, "To avoid that, "+describeSharedSet(s, step, house, impure, cells, extras))
		})
	})
}

// describeSharedSet explains a naked set in which one cell is whichever of the impure cells takes an extra.
func describeSharedSet(s *search, step *Step, house nonet.House, impure, cells cellSet, extras nonet.Digits) string {
	step.markHouses(RoleCover, house)
	step.mark(&s.board, RoleCover, cells, nonet.AllDigits)
	return fmt.Sprintf("%s must be %s. Together with %v, that cell uses up %s in %v",
		impure.either(), listDigits(extras, "or"), cells, listDigits(extras|s.digitsIn(cells), "and"), house)
}

func (l *uniqueLoop) reportHiddenSets(s *search, house nonet.House, n int, impure cellSet, extras nonet.Digits) (stop bool) {
	sets := lockedSearch{size: n}
	var start spots
	for digit := range (nonet.AllDigits &^ extras).All() {
		places := s.spots[house][digit] &^ spotOf(impure.first(), house) // The two cells count as one.
		if l.digits.Has(digit) {
			start |= places
		} else {
			sets.offer(int(digit-1), uint16(places), 1)
		}
	}
	return !sets.choose(n-2, uint16(start), func(chosen, union uint16) bool {
		cells, digits := spots(union).in(house).minus(impure), nonet.Digits(chosen)|l.digits
		s.removes(cells, nonet.AllDigits&^digits)
		return !s.found(l.find(3, n-2), func(step *Step) {
			step.markHouses(RoleCover, house)
			step.mark(&s.board, RoleCover, cells, digits)
			l.describe(s, step, fmt.Sprintf("Thus %v hold at most one of %s, and in %v the rest must fill %v",
				impure, listDigits(digits, "and"), house, cells))
		})
	})
}

func (l *uniqueLoop) reportType4(s *search, impure cellSet) (stop bool) {
	for digit := range l.digits.All() {
		for _, house := range &cellHouses[impure.first()] {
			if s.placesIn(house, digit) != impure {
				continue
			}
			other := l.digits &^ digitSet(digit)
			s.removes(impure, other)
			return s.found(l.find(4, 0), func(step *Step) {
				step.markHouses(RoleCover, house)
				l.describe(s, step, fmt.Sprintf("The %d of %v must go in %s, and the other cell being %v would complete the pattern",
					digit, house, impure.either(), other))
			})
		}
	}
	return false
}

// find rates the loop as a type from 1 to 4, with some tenths added for a set.
func (l *uniqueLoop) find(kind, added int) find {
	f := find{technique: loopTypes[kind-1], rating: 50, cost: kind}
	if l.length < 10 {
		f.rating = Rating(43 + l.length/2)
	}
	f.rating += Rating(added)
	switch {
	case l.length == 4:
		f.technique = rectangleTypes[kind-1]
	case l.length == 6 && (f.rating == 47 || f.rating == 49):
		f.cost = 0 // In SE's floating point these two sums fall just short of their rivals.
	}
	return f
}

func (l *uniqueLoop) describe(s *search, step *Step, argument string) {
	step.mark(&s.board, RoleBase, l.cells, l.digits)
	step.mark(&s.board, RoleExtra, l.cells, nonet.AllDigits&^l.digits)
	step.Text = fmt.Sprintf("If %v held only %s, the two digits could be swapped and the puzzle would have two solutions. %s, so %s.",
		l.cells, listDigits(l.digits, "and"), argument, step.outcome())
}
