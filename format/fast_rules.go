package format

import (
	"bytes"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
)

// This file finds the rows that the bulk path must leave to the general reader, as they may state a rule.

// mayHoldRules reports whether a field beside the grids could be an ISS string, a map of regions or words about a rule.
func (s rowShape) mayHoldRules(row []byte) bool {
	if !s.named && s.solution >= 0 && mayBeMap(row[s.solution:]) {
		return true
	}
	for _, part := range s.around(len(row)) {
		text := row[part.start:part.end]
		if len(text) > 1 && (notation.MayStateRule(text) || mayHoldISS(row, part)) {
			return true
		}
		for at := nextLongField(text, 0); at >= 0; at = nextLongField(text, at+1) {
			if hasCornerRegion(text[at:]) {
				return true
			}
		}
	}
	return false
}

// mayHoldISS reports whether part of a row has a tilde, or a word that starts with one dot.
func mayHoldISS(row []byte, part span) bool {
	for at := part.start; ; at++ {
		dot := bytes.IndexByte(row[at:part.end], '.')
		if dot < 0 {
			return bytes.IndexByte(row[part.start:part.end], '~') >= 0
		}
		if at += dot; (at == 0 || !isDigit(row[at-1]) && !isLetter(row[at-1])) && at+1 < len(row) && row[at+1] != '.' {
			return true
		}
	}
}

// mayBeMap reports whether the first of 81 cells is like a neighbour, as in a map and in no solution.
func mayBeMap(cells []byte) bool { return cells[0] == cells[1] || cells[0] == cells[classicSide] }

// nextLongField returns the first place, from one on, where 81 symbols and no more begin a field, or -1.
func nextLongField(text []byte, from int) int {
	for at := from; at+classicArea <= len(text); at++ {
		end := at + classicArea
		if at > 0 && !endsField(text[at-1]) {
			continue
		}
		if space := bytes.LastIndexByte(text[at:end], ' '); space >= 0 {
			at += space
		} else if end == len(text) || !isWordByte(text[end]) {
			return at
		}
	}
	return -1
}

// hasCornerRegion reports whether the symbol in a corner of 81 cells could fill a region.
// It tries two corners, as a slip in a map may spoil one.
func hasCornerRegion(cells []byte) bool {
	fills := func(corner, inward int) bool {
		symbol := cells[corner : corner+1]
		return (cells[corner+inward] == symbol[0] || cells[corner+inward*classicSide] == symbol[0]) &&
			bytes.Count(cells[:classicArea], symbol) <= largestRegion(classicSide)
	}
	return fills(0, 1) || fills(classicArea-1, -1)
}
