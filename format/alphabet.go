package format

import "strconv"

// An Alphabet is a way to write the digits of a grid.
type Alphabet uint8

// The alphabets. They differ only for sides above 9.
const (
	Standard      Alphabet = iota // 1 to 9, then A for 10 up to P for 25
	Letters                       // A for 1 up to Y for 25
	Hex                           // 0 for 1 up to F for 16
	Numbers                       // decimal numbers, with spaces between
	LowerStandard                 // Standard in lower case
	LowerLetters                  // Letters in lower case
	LowerHex                      // Hex in lower case
)

// maxSymbolSide is the largest side whose digits have a symbol each.
const maxSymbolSide = 25

// symbols returns the blank, and then the symbol of each digit.
func (a Alphabet) symbols() string {
	switch a {
	case Letters:
		return ".ABCDEFGHIJKLMNOPQRSTUVWXY"
	case Hex:
		return ".0123456789ABCDEF"
	case LowerStandard:
		return ".123456789abcdefghijklmnop"
	case LowerLetters:
		return ".abcdefghijklmnopqrstuvwxy"
	case LowerHex:
		return ".0123456789abcdef"
	default:
		return ".123456789ABCDEFGHIJKLMNOP"
	}
}

// appendCells appends cells as one line, in numbers if the side needs them.
func (a Alphabet) appendCells(text []byte, cells []uint8, side int) []byte {
	symbols := a.symbols()
	numbers := a == Numbers || side >= len(symbols)
	for i, digit := range cells {
		if numbers && i > 0 {
			text = append(text, ' ')
		}
		if numbers && digit != 0 {
			text = strconv.AppendUint(text, uint64(digit), 10)
		} else {
			text = append(text, symbols[digit])
		}
	}
	return text
}
