package clues

import (
	"encoding/binary"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A clue remembers its answers, as a step changes few cells and trials repeat each other.
type clue struct {
	*variant.Clue
	style    style
	origin   *working // of a sum that the rule of 45 gives
	piece    bool     // whether it is one of many of a rule on the whole board
	namesake bool     // whether another rule has its name
	answers  map[string][]variant.Digits
	key      []byte
}

// A depth is how hard a clue is looked at.
type depth byte

const (
	glance depth = iota // [variant.Clue.Narrow]
	inFull              // [variant.Clue.Refine]
	anyWay              // [variant.Clue.Fit], which removes nothing
)

const (
	maxAnswers = 1 << 16 // the candidates that a clue remembers
	maxStudied = 24      // the most cells of a clue whose fillings are searched
)

// left returns what the clue leaves of its cells' candidates, which the caller
// must not change. It returns nil if the clue cannot be met.
func (c *clue) left(candidates []variant.Digits, how depth) []variant.Digits {
	if len(c.Cells) > maxStudied {
		how = glance
	}
	c.key = append(c.key[:0], byte(how))
	for _, digits := range candidates {
		c.key = binary.AppendUvarint(c.key, uint64(digits))
	}
	if left, known := c.answers[string(c.key)]; known {
		return left
	}
	left := slices.Clone(candidates)
	if !([...]func([]variant.Digits) bool{c.Narrow, c.Refine, c.Fit}[how])(left) {
		left = nil
	}
	if c.answers == nil || len(c.answers)*len(c.Cells) > maxAnswers {
		c.answers = map[string][]variant.Digits{}
	}
	c.answers[string(c.key)] = left
	return left
}

// fits reports whether the clue can be filled from the candidates.
func (c *clue) fits(candidates []variant.Digits) bool { return c.left(candidates, anyWay) != nil }

// ways lists the ways to fill a clue's cells, or returns nil if there are more than so many.
func (c *clue) ways(candidates []variant.Digits, most int) (ways [][]variant.Digits) {
	tries := 20 * most
	var fill func(candidates []variant.Digits) bool
	fill = func(candidates []variant.Digits) bool {
		if tries--; !c.Narrow(candidates) {
			return tries > 0
		}
		at := slices.IndexFunc(candidates, func(digits variant.Digits) bool { return digits.Len() > 1 })
		if at < 0 {
			ways = append(ways, candidates)
			return len(ways) <= most
		}
		for digit := range candidates[at].All() {
			if !fill(with(candidates, at, variant.DigitsOf(digit))) {
				return false
			}
		}
		return true
	}
	if len(c.Cells) > maxStudied || !fill(slices.Clone(candidates)) {
		return nil
	}
	return ways
}

// with returns a copy of the candidates that differs in one place.
func with(candidates []variant.Digits, at int, digits variant.Digits) []variant.Digits {
	changed := slices.Clone(candidates)
	changed[at] = digits
	return changed
}
