package score

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

// A board knows the shape of a puzzle's grids, and reads their cells.
type board struct {
	layout        *variant.Layout
	rows, columns int
	cells         int // fewer than rows times columns if there are gaps
	symbols       string
}

func newBoard(layout *variant.Layout, symbols string) *board {
	b := &board{layout: layout, symbols: strings.ToUpper(cmp.Or(symbols, layout.Digits.Symbols()))}
	b.rows, b.columns = layout.Span()
	b.cells = b.rows * b.columns
	if layout.Grids != nil {
		for i := range b.cells {
			if !layout.InGrid(variant.Cell{Row: i / b.columns, Column: i % b.columns}) {
				b.cells--
			}
		}
	}
	return b
}

// holdsCells reports whether a word is all figures, blanks and symbols, in one letter case.
func (b *board) holdsCells(word string) bool {
	upper, lower := false, false
	for _, char := range []byte(word) {
		switch {
		case isFigure(char):
		case b.digit(char) == 0:
			return false
		default:
			upper, lower = upper || char < 'a', lower || char >= 'a'
		}
	}
	return !upper || !lower
}

// digit returns 0 for a blank, and for a figure that is not one of the board's.
func (b *board) digit(symbol byte) uint8 {
	if symbol-'a' < 26 {
		symbol -= 'a' - 'A'
	}
	if at := int(symbol - '1'); at < len(b.symbols) && b.symbols[at] == symbol {
		return uint8(at + 1)
	}
	return uint8(strings.IndexByte(b.symbols, symbol) + 1)
}

// isNoDigit reports whether a character is neither a figure nor one of the board's symbols.
func (b *board) isNoDigit(char rune) bool {
	return char >= utf8.RuneSelf || !unicode.IsDigit(char) && b.digit(byte(char)) == 0
}

// read appends the digits of the words, if they are n cells. Full stops after
// those end a sentence.
func (b *board) read(digits []uint8, words []string, n int) ([]uint8, bool) {
	length := lengthOf(words)
	for len(words) > n && strings.Trim(words[len(words)-1], ".") == "" {
		words, length = words[:len(words)-1], length-len(words[len(words)-1])
	}
	if length < n || len(words) > n {
		return digits, false
	}
	if len(words) == n && (length > n || b.symbols == "") {
		if numbers, ok := b.readNumbers(digits, words); ok {
			return numbers, true
		}
	}
	last := words[len(words)-1]
	if stops := len(last) - len(strings.TrimRight(last, ".")); length-stops > n {
		return digits, false
	}
	for _, word := range words {
		for _, symbol := range []byte(word[:min(len(word), n)]) {
			digits = append(digits, b.digit(symbol))
		}
		n -= min(len(word), n)
	}
	return digits, true
}

// readNumbers takes each word as a value, such as 12, or 8.0 as an array of floats has it.
func (b *board) readNumbers(digits []uint8, words []string) ([]uint8, bool) {
	span, worded := b.layout.Digits, false
	for _, word := range words {
		whole, fraction, _ := strings.Cut(word, ".")
		value, err := strconv.Atoi(whole)
		switch {
		case strings.Trim(word, "._") == "" || err == nil && value == 0 && span.Low > 0:
			digits = append(digits, 0)
		case err != nil || strings.Trim(fraction, "0.") != "" || value < span.Low || value > span.High:
			return nil, false
		default:
			digits, worded = append(digits, uint8(value-span.Low+1)), worded || len(word) > 1
		}
	}
	return digits, worded || b.symbols == ""
}

func lengthOf(words []string) (length int) {
	for _, word := range words {
		length += len(word)
	}
	return length
}

func isNumber(word string) bool { return strings.Trim(word, "0123456789.") == "" }

// place lays digits on the board. They may leave out its gaps.
func (b *board) place(digits []uint8) variant.Grid {
	if b.layout.Grids == nil && b.layout.Extras == nil {
		return digits
	}
	grid, withGaps := make(variant.Grid, b.layout.Area()), len(digits) > b.cells
	for i := range b.rows * b.columns {
		cell := variant.Cell{Row: i / b.columns, Column: i % b.columns}
		inGrid := b.layout.InGrid(cell)
		if inGrid {
			grid[b.layout.Index(cell)] = digits[0]
		}
		if inGrid || withGaps {
			digits = digits[1:]
		}
	}
	return grid
}
