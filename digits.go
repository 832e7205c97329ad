package nonet

import (
	"iter"
	"math/bits"
)

// Digits is a set of digits: bit 0 stands for 1 and bit 8 for 9.
type Digits uint16

// AllDigits is the set of the digits 1 to 9.
const AllDigits Digits = 1<<9 - 1

// DigitsOf returns the set of the digits given. It ignores values outside 1 to 9.
func DigitsOf(digits ...uint8) Digits {
	var set Digits
	for _, digit := range digits {
		set |= 1 << (digit - 1)
	}
	return set & AllDigits
}

// Has reports whether the digit is in the set.
func (s Digits) Has(digit uint8) bool { return s>>(digit-1)&1 != 0 }

// Len returns the number of digits in the set.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// Min returns the lowest digit in the set, or 0 if it is empty.
func (s Digits) Min() uint8 { return uint8(bits.Len16(uint16(s & -s))) }

// All yields the digits in increasing order.
func (s Digits) All() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := s; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}

// String writes the digits side by side, as in "149".
func (s Digits) String() string {
	text := make([]byte, 0, 9)
	for digit := range (s & AllDigits).All() {
		text = append(text, '0'+digit)
	}
	return string(text)
}
