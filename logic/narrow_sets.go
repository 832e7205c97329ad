package logic

import (
	"iter"
	"math/bits"
)

// A cellSet is a bitboard: bit i of the two words stands for cell i.
type cellSet struct{ lo, hi uint64 }

// only returns the set of one cell. A shift past a word's end leaves it empty.
func only(cell cellID) cellSet { return cellSet{1 << cell, 1 << (cell - 64)} }

func (s cellSet) and(t cellSet) cellSet       { return cellSet{s.lo & t.lo, s.hi & t.hi} }
func (s cellSet) or(t cellSet) cellSet        { return cellSet{s.lo | t.lo, s.hi | t.hi} }
func (s cellSet) minus(t cellSet) cellSet     { return cellSet{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cellSet) with(cell cellID) cellSet    { return s.or(only(cell)) }
func (s cellSet) without(cell cellID) cellSet { return s.minus(only(cell)) }
func (s cellSet) has(cell cellID) bool        { return s.meets(only(cell)) }
func (s cellSet) meets(t cellSet) bool        { return !s.and(t).isEmpty() }
func (s cellSet) within(t cellSet) bool       { return s.minus(t).isEmpty() }
func (s cellSet) isEmpty() bool               { return s.lo|s.hi == 0 }
func (s cellSet) len() int                    { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the first cell in reading order. The set must not be empty.
func (s cellSet) first() cellID {
	if s.lo != 0 {
		return cellID(bits.TrailingZeros64(s.lo))
	}
	return cellID(64 + bits.TrailingZeros64(s.hi))
}

// rest returns the set without its first cell.
func (s cellSet) rest() cellSet {
	if s.lo != 0 {
		return cellSet{s.lo & (s.lo - 1), s.hi}
	}
	return cellSet{0, s.hi & (s.hi - 1)}
}

// all yields the cells in reading order.
func (s cellSet) all() iter.Seq[cellID] {
	return func(yield func(cellID) bool) {
		for left := s; !left.isEmpty() && yield(left.first()); {
			left = left.rest()
		}
	}
}

// cellsBefore returns the cells that come earlier in reading order.
func cellsBefore(cell cellID) cellSet { return cellSet{1<<cell - 1, 1<<(max(cell, 64)-64) - 1} }

// spots is a set of the nine cells of one house: bit i stands for
// houseCells[house][i]. In a row that is column i, and in a column row i.
type spots uint16

func (s spots) len() int   { return bits.OnesCount16(uint16(s)) }
func (s spots) first() int { return bits.TrailingZeros16(uint16(s)) }

// just returns the set of one digit.
func just(digit uint8) digitSet { return 1 << ((digit - 1) & 15) }

// A houseSet has a bit for each house.
type houseSet uint32

func (s houseSet) flip(t houseSet) houseSet { return s ^ t }
func (s houseSet) meets(t houseSet) bool    { return s&t != 0 }
func (s houseSet) isEmpty() bool            { return s == 0 }
func (s houseSet) first() houseID           { return houseID(bits.TrailingZeros32(uint32(s))) }
func (s houseSet) rest() houseSet           { return s & (s - 1) }

func (s cellSet) countIn(t cellSet) int { return s.and(t).len() }
