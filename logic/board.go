package logic

//logic:everyboard

import (
	"iter"
)

// A board is a position seen three ways, which place and remove keep in step:
// by cell, by digit and by house. Arrays by digit leave index 0 unused.
type board struct {
	geometry
	grid   perCell[uint8]
	empty  cellSet
	givens cellSet                        // the filled cells that are not known to have been solved
	marks  perCell[digitSet]              // a cell's candidates; none once it is filled
	places [maxDigits + 1]cellSet         // the cells that have a digit as a candidate
	spots  perHouse[[maxDigits + 1]spots] // the same, house by house
}

// index works out the rest of a new board from its grid and marks.
func (b *board) index() {
	for cell := range b.allCells().all() {
		if b.grid[cell] != 0 {
			b.marks[cell], b.givens = 0, b.givens.with(cell)
			continue
		}
		alone := only(cell)
		b.empty = b.empty.or(alone)
		b.marks[cell] &= b.allDigits()
		for digit := range b.marks[cell].All() {
			b.places[digit] = b.places[digit].or(alone)
			b.setSpots(cell, digit)
		}
	}
}

// noteGivens says which digits the puzzle began with. The others were solved.
func (b *board) noteGivens(givens []uint8) {
	for cell := range b.givens.all() {
		if int(cell) >= len(givens) || givens[cell] == 0 {
			b.givens = b.givens.without(cell)
		}
	}
}

// remove takes a candidate away, if it is there.
func (b *board) remove(cell cellID, digit uint8) {
	b.marks[cell] &^= just(digit)
	b.places[digit] = b.places[digit].without(cell)
	b.clearSpots(cell, digit)
}

// place fills a cell and takes its digit from its peers.
func (b *board) place(cell cellID, digit uint8) {
	b.grid[cell] = digit
	b.empty = b.empty.without(cell)
	for other := range b.marks[cell].All() {
		b.remove(cell, other)
	}
	for peer := range b.places[digit].and(b.peers(cell)).all() {
		b.remove(peer, digit)
	}
}

// apply makes a move.
func (b *board) apply(m *move) {
	for digit := range m.digits.All() {
		for cell := range m.removed[digit].all() {
			b.remove(cell, digit)
		}
	}
	if m.placed.digit != 0 {
		b.place(m.placed.cell, m.placed.digit)
	}
}

// placesIn returns a digit's places in a house.
func (b *board) placesIn(house houseID, digit uint8) cellSet {
	return b.places[digit].and(b.cellsOf(house))
}

// emptyIn returns the empty cells of a house.
func (b *board) emptyIn(house houseID) cellSet { return b.empty.and(b.cellsOf(house)) }

// digitsIn returns every candidate that any of the cells has.
func (b *board) digitsIn(cells cellSet) (digits digitSet) {
	for cell := range cells.all() {
		digits |= b.marks[cell]
	}
	return digits
}

// cellsWith returns the cells that have exactly n candidates, for n from 1 to 3.
func (b *board) cellsWith(n int) cellSet {
	var one, two, three, four cellSet // at least so many
	for _, cells := range b.places[1 : b.size()+1] {
		four = four.or(three.and(cells))
		three = three.or(two.and(cells))
		two = two.or(one.and(cells))
		one = one.or(cells)
	}
	atLeast := [...]cellSet{one, two, three, four}
	return atLeast[n-1].minus(atLeast[n])
}

// holding returns the filled cells that hold one of the digits.
func (b *board) holding(digits digitSet) (cells cellSet) {
	for cell := range b.allCells().minus(b.empty).all() {
		if digits.Has(b.grid[cell]) {
			cells = cells.with(cell)
		}
	}
	return cells
}

// A cellGroup is some empty cells with all their candidates.
type cellGroup struct {
	cells  cellSet
	digits digitSet
}

// A subset is a cellGroup by its spots in a house, which on a large board are far cheaper to make.
type subset struct {
	spots  spots
	digits digitSet
}

func (g geometry) groupOf(house houseID, s subset) cellGroup {
	return cellGroup{g.cellsAt(house, s.spots), s.digits}
}

// subsetsOf yields the non-empty subsets of some of a house's cells: on a large board, only the small ones.
func (b *board) subsetsOf(house houseID, cells cellSet) iter.Seq[subset] {
	return func(yield func(subset) bool) {
		members := make([]subset, 0, maxDigits)
		for cell := range cells.all() {
			members = append(members, subset{b.spotOf(cell, house), b.marks[cell]})
		}
		growSubset(subset{}, members, b.largestSet(), yield)
	}
}

func growSubset(s subset, rest []subset, room int, yield func(subset) bool) bool {
	for i, member := range rest {
		grown := subset{s.spots | member.spots, s.digits | member.digits}
		if !yield(grown) || room > 1 && i+1 < len(rest) && !growSubset(grown, rest[i+1:], room-1, yield) {
			return false
		}
	}
	return true
}
