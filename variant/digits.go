package variant

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/prose"
)

// Digits is a set of digits: bit 0 stands for 1 and bit 63 for 64.
type Digits uint64

// DigitsOf returns the set of the digits given. It ignores values outside 1 to 64.
func DigitsOf(digits ...uint8) Digits {
	var set Digits
	for _, digit := range digits {
		set |= 1 << (digit - 1)
	}
	return set
}

// DigitsUpTo returns the set of the digits 1 to n.
func DigitsUpTo(n int) Digits { return 1<<max(n, 0) - 1 }

// Has reports whether the digit is in the set.
func (s Digits) Has(digit uint8) bool { return s>>(digit-1)&1 != 0 }

// Len returns the number of digits in the set.
func (s Digits) Len() int { return bits.OnesCount64(uint64(s)) }

// Min returns the lowest digit in the set, or 0 if it is empty.
func (s Digits) Min() uint8 { return (s & -s).Max() }

// Max returns the highest digit in the set, or 0 if it is empty.
func (s Digits) Max() uint8 { return uint8(bits.Len64(uint64(s))) }

// All yields the digits in increasing order.
func (s Digits) All() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := s; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}

// String lists the digits, as in "1, 4, 12".
func (s Digits) String() string { return prose.List(slices.Collect(s.All()), "") }

func sum(digits []uint8) int {
	total := 0
	for _, digit := range digits {
		total += int(digit)
	}
	return total
}

func distinct(digits []uint8) bool { return DigitsOf(digits...).Len() == len(digits) }
