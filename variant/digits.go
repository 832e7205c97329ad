package variant

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

// A Range is the values that a board's digits stand for. Digits always count
// from 1, so that 0 is free to mean an empty cell: on a board of 0 to 8, digit 1
// has the value 0.
type Range struct{ Low, High int }

// Len returns the number of digits.
func (r Range) Len() int { return r.High - r.Low + 1 }

// All returns the set of all the digits.
func (r Range) All() Digits { return DigitsUpTo(r.Len()) }

// Value returns the number that a digit stands for.
func (r Range) Value(digit uint8) int { return int(digit) + r.Low - 1 }

// Digit returns the digit that has the value, or 0 if none has.
func (r Range) Digit(value int) uint8 {
	if value < r.Low || value > r.High {
		return 0
	}
	return uint8(value - r.Low + 1)
}

// Set returns the digits that have the values, or names a value that none has.
func (r Range) Set(values ...int) (set Digits, err error) {
	for _, value := range values {
		if r.Digit(value) == 0 {
			return 0, fmt.Errorf("%d is out of range (%v)", value, r)
		}
		set |= DigitsOf(r.Digit(value))
	}
	return set, nil
}

// Where returns the digits whose values pass a test.
func (r Range) Where(passes func(value int) bool) (set Digits) {
	for value := r.Low; value <= r.High; value++ {
		if passes(value) {
			set |= DigitsOf(r.Digit(value))
		}
	}
	return set
}

// Values returns the values of a set of digits, in increasing order.
func (r Range) Values(set Digits) []int {
	values := make([]int, 0, set.Len())
	for digit := range set.All() {
		values = append(values, r.Value(digit))
	}
	return values
}

// Symbols returns a character for each digit: its value, with A for 10. It
// returns "" if they run past P, and so are written as numbers.
func (r Range) Symbols() string {
	const symbols = "0123456789ABCDEFGHIJKLMNOP"
	if r.High >= len(symbols) {
		return ""
	}
	return symbols[r.Low : r.High+1]
}

// String writes the range as in "1 to 9".
func (r Range) String() string { return fmt.Sprintf("%d to %d", r.Low, r.High) }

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

func sum(values []int) int {
	total := 0
	for _, value := range values {
		total += value
	}
	return total
}

func distinct(digits []uint8) bool { return DigitsOf(digits...).Len() == len(digits) }

// isSingle reports whether the set has at most one digit.
func isSingle(s Digits) bool { return s&(s-1) == 0 }

func onlyOne(s Digits) Digits {
	if isSingle(s) {
		return s
	}
	return 0
}

// overLowest returns the digits that are higher than some digit of the set, and underHighest those that are lower.
func overLowest(s Digits) Digits   { return -(s & -s) << 1 }
func underHighest(s Digits) Digits { return 1<<(((s|1).Max()-1)&63) - 1 }
