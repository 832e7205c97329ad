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

// mayBeMap reports whether a corner of 81 cells is like a neighbour, as in a map and in no solution.
// It tries two corners, as a slip in a map may spoil one.
func mayBeMap(cells []byte) bool {
	return isLikeNeighbour(cells, 0, 1) || isLikeNeighbour(cells, classicArea-1, -1)
}

func isLikeNeighbour(cells []byte, corner, inward int) bool {
	return cells[corner] == cells[corner+inward] || cells[corner] == cells[corner+inward*classicSide]
}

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

// hasCornerRegion is [mayBeMap] for cells that need not be a solution: blanks and masks are too many for a region.
func hasCornerRegion(cells []byte) bool {
	fills := func(corner, inward int) bool {
		return isLikeNeighbour(cells, corner, inward) && bytes.Count(cells[:classicArea], cells[corner:corner+1]) <= largestRegion(classicSide)
	}
	return fills(0, 1) || fills(classicArea-1, -1)
}
