package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A clue remembers its answers, as a step changes few cells and trials repeat each other.
type clue struct {
	*variant.Clue
	width     int // the puzzle's number of digits
	family    variant.Family
	origin    *working   // of a sum that the rule of 45 gives
	piece     bool       // whether it is one of many of a rule on the whole board
	namesake  bool       // whether another rule has its name
	onlookers []onlooker // made when they are first needed
	answers   [depths]memo
}

// A depth is how hard a clue is looked at.
type depth byte

const (
	glance depth = iota // [variant.Clue.Narrow]
	inFull              // [variant.Clue.Refine]
	anyWay              // [variant.Clue.Fit], which removes nothing
	needed              // [clue.keepNeeded]
	depths
)

// maxStudied is the most cells of a clue whose fillings are searched.
const maxStudied = 24

// left returns what the clue leaves of its cells' candidates, or nil if it cannot be met.
func (c *clue) left(candidates []variant.Digits, how depth) []variant.Digits {
	if left := slices.Clone(candidates); c.narrow(left, how) {
		return left
	}
	return nil
}

// narrow is [clue.left] in place. It reports whether anything is left.
func (c *clue) narrow(candidates []variant.Digits, how depth) bool {
	if len(c.Cells) > maxStudied {
		how = glance
	}
	width := c.width
	answer, known := c.answers[how].find(pack(make([]uint64, 0, 8), candidates, width))
	if known {
		unpack(candidates, answer, width)
	} else {
		if !c.ask(candidates, how) {
			clear(candidates)
		}
		pack(answer[:0], candidates, width)
	}
	return union(candidates) != 0
}

func (c *clue) ask(candidates []variant.Digits, how depth) bool {
	switch how {
	case glance:
		return c.Narrow(candidates)
	case inFull:
		return c.Refine(candidates)
	case anyWay:
		return c.Fit(candidates)
	default:
		c.keepNeeded(candidates)
		return true
	}
}

// keepNeeded removes each digit that the clue can do without, or that has only one open place.
func (c *clue) keepNeeded(candidates []variant.Digits) {
	var spared variant.Digits
	without := make([]variant.Digits, maxStudied)[:len(candidates)]
	for digit := range union(candidates).All() {
		set, places := variant.DigitsOf(digit), 0
		for i, digits := range candidates {
			if without[i] = digits; digits != set && digits&set != 0 {
				without[i], places = digits&^set, places+1
			}
		}
		if places < 2 {
			spared |= set
		} else if spared&set == 0 && c.Fill(without) {
			spared |= set | ^union(without) // one way does without many digits
		}
	}
	for i := range candidates {
		candidates[i] &^= spared
	}
}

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
