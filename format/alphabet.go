package format

import (
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet"
)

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

// spelled reports whether the digits of a grid are written as numbers.
func (a Alphabet) spelled(side int) bool { return a == Numbers || side >= len(a.symbols()) }

// symbol returns a digit, or the blank for 0, as it is written in a grid of that side.
func (a Alphabet) symbol(digit uint8, side int) string {
	if symbols := a.symbols(); digit == 0 || !a.spelled(side) && int(digit) < len(symbols) {
		return symbols[digit : digit+1]
	}
	return strconv.Itoa(int(digit))
}

// appendCells appends a digit for each of the grids' cells as one line.
func (r Record) appendCells(text []byte, digits []uint8, alphabet Alphabet) []byte {
	if r.Kind != General && alphabet == Standard && len(digits) == classicArea {
		text, _ = nonet.Grid(digits).AppendText(text) // never fails
		return text
	}
	r.Alphabet = alphabet
	l, symbols := r.layout(), r.lineSymbols()
	for i, digit := range digits {
		if l.Extras != nil {
			if rows, columns := l.Span(); l.Cell(i).Row >= rows || l.Cell(i).Column >= columns {
				continue
			}
		}
		if i > 0 && symbols == "" {
			text = append(text, ' ')
		}
		switch {
		case digit == 0 && l.IsGap(i):
			text = append(text, '-')
		case digit == 0:
			text = append(text, '.')
		case int(digit) <= len(symbols):
			text = append(text, symbols[digit-1])
		default:
			text = strconv.AppendInt(text, int64(l.Digits.Value(digit)), 10)
		}
	}
	return text
}

// digit reads a cell, giving 0 for a blank. The digit may be too high for the grid.
func (a Alphabet) digit(cell string) (digit int, ok bool) {
	if cell == "" {
		return 0, true
	}
	switch symbol := cell[0]; {
	case a == Numbers && allDigits(cell):
		digit, err := strconv.Atoi(cell)
		return digit, err == nil
	case len(cell) > 1:
		return 0, strings.Trim(cell, blanks) == ""
	case isLetter(symbol) && (a == Letters || a == LowerLetters):
		return int(symbol & 0x1f), true
	case isBlank(symbol):
		return 0, true
	case isDigit(symbol):
		digit = int(symbol - '0')
	case isLetter(symbol) && a != Numbers:
		digit = classicSide + int(symbol&0x1f)
	default:
		return 0, false
	}
	if a == Hex || a == LowerHex {
		digit++
	}
	return digit, true
}

// span names the digits of a grid, as in "1 to G".
func (a Alphabet) span(side int) string {
	return a.symbol(1, side) + " to " + a.symbol(uint8(side), side)
}
