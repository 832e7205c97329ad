package notation

import (
	"fmt"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

const samuraiArea = 21 * 21

func isSamurai(text string) bool {
	return len(text) == samuraiArea && strings.Trim(text, decimal+".-") == ""
}

// parseSamurai reads the 21 rows of 21 of a samurai: digits, '.' or '0' for an
// empty cell, and '-' or a blank where no grid lies. White space is ignored.
func parseSamurai(text string) (*variant.Puzzle, error) {
	symbols := []rune(Compact(text))
	if len(symbols) != samuraiArea {
		return nil, fmt.Errorf("%d symbols, but a samurai has %d", len(symbols), samuraiArea)
	}
	p := &variant.Puzzle{Layout: variant.Samurai(), Givens: make(variant.Grid, samuraiArea)}
	for index, symbol := range symbols {
		switch {
		case '1' <= symbol && symbol <= '9':
			p.Givens[index] = uint8(symbol - '0')
		case symbol != '.' && symbol != '0' && symbol != '-':
			return nil, fmt.Errorf("unexpected %q in %v: use 1 to 9, . for an empty cell and - where no grid lies", symbol, p.Cell(index))
		}
	}
	return validated(p)
}
