package logic

import (
	"iter"
	"math/bits"

	"github.com/nonet-sudoku/nonet"
)

// A cellSet is a bitboard: bit i of the two words stands for cell i.
type cellSet struct{ lo, hi uint64 }

func allCells() cellSet { return cellSet{1<<64 - 1, 1<<17 - 1} }

// only returns the set of one cell. A shift past a word's end leaves it empty.
func only(cell nonet.Cell) cellSet { return cellSet{1 << cell, 1 << (cell - 64)} }

func setOf(cells ...nonet.Cell) (set cellSet) {
	for _, cell := range cells {
		set = set.with(cell)
	}
	return set
}

func (s cellSet) and(t cellSet) cellSet           { return cellSet{s.lo & t.lo, s.hi & t.hi} }
func (s cellSet) or(t cellSet) cellSet            { return cellSet{s.lo | t.lo, s.hi | t.hi} }
func (s cellSet) minus(t cellSet) cellSet         { return cellSet{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cellSet) with(cell nonet.Cell) cellSet    { return s.or(only(cell)) }
func (s cellSet) without(cell nonet.Cell) cellSet { return s.minus(only(cell)) }
func (s cellSet) has(cell nonet.Cell) bool        { return s.meets(only(cell)) }
func (s cellSet) meets(t cellSet) bool            { return !s.and(t).isEmpty() }
func (s cellSet) within(t cellSet) bool           { return s.minus(t).isEmpty() }
func (s cellSet) isEmpty() bool                   { return s.lo|s.hi == 0 }
func (s cellSet) len() int                        { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the first cell in reading order. The set must not be empty.
func (s cellSet) first() nonet.Cell {
	if s.lo != 0 {
		return nonet.Cell(bits.TrailingZeros64(s.lo))
	}
	return nonet.Cell(64 + bits.TrailingZeros64(s.hi))
}

// rest returns the set without its first cell.
func (s cellSet) rest() cellSet {
	if s.lo != 0 {
		return cellSet{s.lo & (s.lo - 1), s.hi}
	}
	return cellSet{0, s.hi & (s.hi - 1)}
}

// all yields the cells in reading order.
func (s cellSet) all() iter.Seq[nonet.Cell] {
	return func(yield func(nonet.Cell) bool) {
		for left := s; !left.isEmpty() && yield(left.first()); {
			left = left.rest()
		}
	}
}

// commonPeers returns the cells that see every cell of the set.
func (s cellSet) commonPeers() cellSet {
	common := allCells()
	for cell := range s.all() {
		common = common.and(peerSet[cell])
	}
	return common
}

// seen returns the cells that see any cell of the set.
func (s cellSet) seen() cellSet {
	once, _ := s.seenBy()
	return once
}

// seenBy returns the cells that see at least one cell of the set, and at least two.
func (s cellSet) seenBy() (once, twice cellSet) {
	for cell := range s.all() {
		twice = twice.or(once.and(peerSet[cell]))
		once = once.or(peerSet[cell])
	}
	return once, twice
}

// cellsBefore returns the cells that come earlier in reading order.
func cellsBefore(cell nonet.Cell) cellSet { return cellSet{1<<cell - 1, 1<<(max(cell, 64)-64) - 1} }

// spots is a set of the nine cells of one house: bit i stands for
// houseCells[house][i]. In a row that is column i, and in a column row i.
type spots uint16

func (s spots) len() int   { return bits.OnesCount16(uint16(s)) }
func (s spots) first() int { return bits.TrailingZeros16(uint16(s)) }

// all yields the indexes in increasing order.
func (s spots) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := s; left != 0 && yield(left.first()); {
			left &= left - 1
		}
	}
}

// in returns the cells that the spots are in a house.
func (s spots) in(house nonet.House) (cells cellSet) {
	for i := range s.all() {
		cells = cells.with(houseCells[house][i])
	}
	return cells
}

// digitSet returns the set of one digit.
func digitSet(digit uint8) nonet.Digits { return 1 << ((digit - 1) & 15) }

// The first house of each kind.
const (
	rows    nonet.House = 0
	columns nonet.House = 9
	boxes   nonet.House = 18
)

// boxesColumnsRows is the order in which SE takes houses for singles and sets.
var boxesColumnsRows = [27]nonet.House{18, 19, 20, 21, 22, 23, 24, 25, 26, 9, 10, 11, 12, 13, 14, 15, 16, 17, 0, 1, 2, 3, 4, 5, 6, 7, 8}

// houseHolding returns a house that holds all the cells, a line if there is one.
// There must be such a house.
func houseHolding(cells cellSet) nonet.House {
	houses := cells.first().Houses()
	for _, line := range houses[:2] {
		if cells.within(houseSet[line]) {
			return line
		}
	}
	return houses[2]
}

// spotOf returns the spot of a cell in one of its houses.
func spotOf(cell nonet.Cell, house nonet.House) spots { return cellSpots[cell][(house/9+1)%3] }
