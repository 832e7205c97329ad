package logic

import (
	"iter"

	"github.com/nonet-sudoku/nonet"
)

// A board is a position seen three ways, which place and remove keep in step:
// by cell, by digit and by house. Arrays by digit leave index 0 unused.
type board struct {
	grid   nonet.Grid
	empty  cellSet
	marks  [81]nonet.Digits // a cell's candidates; none once it is filled
	places [10]cellSet      // the cells that have a digit as a candidate
	spots  [27][10]spots    // the same, house by house
}

// newBoard returns the board with the grid's digits placed and, in its empty
// cells, the candidates in marks.
func newBoard(grid nonet.Grid, marks nonet.Candidates) board {
	b := board{grid: grid}
	for cell := range nonet.Cell(81) {
		if grid[cell] != 0 {
			continue
		}
		b.empty = b.empty.with(cell)
		b.marks[cell] = marks[cell] & nonet.AllDigits
		for digit := range b.marks[cell].All() {
			b.places[digit] = b.places[digit].with(cell)
			for kind, house := range &cellHouses[cell] {
				b.spots[house][digit] |= cellSpots[cell][kind]
			}
		}
	}
	return b
}

// remove takes a candidate away, if it is there.
func (b *board) remove(cell nonet.Cell, digit uint8) {
	b.marks[cell] &^= digitSet(digit)
	b.places[digit] = b.places[digit].without(cell)
	houses, at := &cellHouses[cell], &cellSpots[cell]
	b.spots[houses[0]][digit] &^= at[0]
	b.spots[houses[1]][digit] &^= at[1]
	b.spots[houses[2]][digit] &^= at[2]
}

// place fills a cell and takes its digit from its peers.
func (b *board) place(cell nonet.Cell, digit uint8) {
	b.grid[cell] = digit
	b.empty = b.empty.without(cell)
	for other := range b.marks[cell].All() {
		b.remove(cell, other)
	}
	for peer := range b.places[digit].and(peerSet[cell]).all() {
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
	if m.placed.Digit != 0 {
		b.place(m.placed.Cell, m.placed.Digit)
	}
}

// placesIn returns a digit's places in a house.
func (b *board) placesIn(house nonet.House, digit uint8) cellSet {
	return b.places[digit].and(houseSet[house])
}

// emptyIn returns the empty cells of a house.
func (b *board) emptyIn(house nonet.House) cellSet { return b.empty.and(houseSet[house]) }

// digitsIn returns every candidate that any of the cells has.
func (b *board) digitsIn(cells cellSet) (digits nonet.Digits) {
	for cell := range cells.all() {
		digits |= b.marks[cell]
	}
	return digits
}

// cellsWith returns the cells that have exactly n candidates, for n from 1 to 3.
func (b *board) cellsWith(n int) cellSet {
	var one, two, three, four cellSet // at least so many
	for _, cells := range b.places[1:] {
		four = four.or(three.and(cells))
		three = three.or(two.and(cells))
		two = two.or(one.and(cells))
		one = one.or(cells)
	}
	atLeast := [...]cellSet{one, two, three, four}
	return atLeast[n-1].minus(atLeast[n])
}

// holding returns the filled cells that hold one of the digits.
func (b *board) holding(digits nonet.Digits) (cells cellSet) {
	for cell := range allCells().minus(b.empty).all() {
		if digits.Has(b.grid[cell]) {
			cells = cells.with(cell)
		}
	}
	return cells
}

// A cellGroup is some empty cells with all their candidates.
type cellGroup struct {
	cells  cellSet
	digits nonet.Digits
}

// groupsOf yields every non-empty subset of a house's cells.
func (b *board) groupsOf(cells cellSet) iter.Seq[cellGroup] {
	return func(yield func(cellGroup) bool) { b.growGroup(cellGroup{}, cells, yield) }
}

func (b *board) growGroup(group cellGroup, rest cellSet, yield func(cellGroup) bool) bool {
	for ; !rest.isEmpty(); rest = rest.rest() {
		grown := cellGroup{group.cells.with(rest.first()), group.digits | b.marks[rest.first()]}
		if !yield(grown) || !b.growGroup(grown, rest.rest(), yield) {
			return false
		}
	}
	return true
}
