package variant

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A sandwichFilter tries every two digits as the crusts, which are the lowest and
// the highest of a line, in every two places, with every filling of that length.
type sandwichFilter struct {
	sum, shift int
	breads     []bread
	sets       search.Slab[search.Set]
	allowed    []Digits
	from       []stretch // each cell on
}

// A bread is one choice of crusts.
type bread struct {
	crusts, middle Digits
	fillings       []filling // by length; found on first use
}

// A filling lists the sets of digits that reach the sum, unless there are too many.
type filling struct {
	sets   []search.Set
	listed bool
}

func newSandwichFilter(digits Range, cells, sum int) *sandwichFilter {
	s := &sandwichFilter{sum: sum, shift: digits.Low - 1, allowed: make([]Digits, cells), from: make([]stretch, cells+1)}
	for high := 2; high <= digits.Len(); high++ {
		for low := 1; low < high && high-low+1 >= cells; low++ {
			s.breads = append(s.breads, bread{crusts: DigitsOf(uint8(low), uint8(high)), middle: DigitsUpTo(high-1) &^ DigitsUpTo(low)})
		}
	}
	return s
}

// A stretch sums up some cells: the digits that they may hold, and that they do.
type stretch struct{ offered, placed Digits }

func (s stretch) with(cell Digits) stretch {
	return stretch{s.offered | cell, s.placed | onlyOne(cell)}
}

func (s *sandwichFilter) narrow(line []Digits) {
	clear(s.allowed)
	for i, cell := range slices.Backward(line) {
		s.from[i] = s.from[i+1].with(cell)
	}
	for i := range s.breads {
		b := &s.breads[i]
		if s.from[0].placed&^(b.crusts|b.middle) != 0 || b.crusts&^s.from[0].offered != 0 || !eachMeets(line, b.crusts|b.middle) {
			continue
		}
		for length := len(b.fillings); length <= len(line)-2; length++ {
			sets, listed := search.Combinations(&s.sets, search.Set(b.middle), length, s.sum-length*s.shift)
			b.fillings = append(slices.Grow(b.fillings, len(line)-1-length), filling{sets, listed})
		}
		if s.tryPlaces(b, line) {
			return
		}
	}
	copy(line, s.allowed)
}

// tryPlaces tries the crusts in every two places. It stops, and returns true,
// once no candidate is left to remove.
func (s *sandwichFilter) tryPlaces(b *bread, line []Digits) bool {
	var before stretch
	for left := 0; left < len(line) && before.placed&b.crusts == 0; before, left = before.with(line[left]), left+1 {
		if line[left]&b.crusts == 0 {
			continue
		}
		var inner stretch
		for right := left + 1; right < len(line) && inner.placed&b.crusts == 0; inner, right = inner.with(line[right]), right+1 {
			if filling := &b.fillings[right-left-1]; line[right]&b.crusts == 0 || len(filling.sets) == 0 && filling.listed {
				continue
			}
			outer := stretch{before.offered | s.from[right+1].offered, before.placed | s.from[right+1].placed}
			if (line[left]|line[right])&b.crusts != b.crusts || outer.placed&b.crusts != 0 {
				continue
			}
			if inside, outside, fits := s.fill(b, line, left, right, inner, outer); fits && s.allow(line, left, right, b.crusts, inside, outside) {
				return true
			}
		}
	}
	return false
}

// fill returns the digits that may lie between crusts in these places, and beyond them.
func (s *sandwichFilter) fill(b *bread, line []Digits, left, right int, inner, outer stretch) (inside, outside Digits, fits bool) {
	between, beyond := line[left+1:right], len(line)-(right-left+1)
	leaves := func(rest Digits) bool {
		return (rest&outer.offered).Len() >= beyond && eachMeets(line[:left], rest) && eachMeets(line[right+1:], rest)
	}
	filling := &b.fillings[len(between)]
	if !filling.listed {
		inside = s.withinReach(b.middle, between)
		return inside, b.middle, inside != 0 && leaves(b.middle)
	}
	barred := outer.placed | ^inner.offered
	for _, digits := range filling.sets {
		if set := Digits(digits); set&barred|inner.placed&^set == 0 && eachMeets(between, set) && leaves(b.middle&^set) {
			inside, outside, fits = inside|set, outside|b.middle&^set, true
		}
	}
	return inside, outside, fits
}

// allow adds one way to lay the line out, and reports whether all its candidates now have one.
func (s *sandwichFilter) allow(line []Digits, left, right int, crusts, inside, outside Digits) bool {
	var wanting Digits
	for i := range line {
		switch {
		case i == left || i == right:
			s.allowed[i] |= crusts &^ onlyOne(line[left+right-i]&crusts)
		case left < i && i < right:
			s.allowed[i] |= inside
		default:
			s.allowed[i] |= outside
		}
		wanting |= line[i] &^ s.allowed[i]
	}
	return wanting == 0
}

// withinReach returns the digits that the bounds of the sum leave to the cells.
func (s *sandwichFilter) withinReach(middle Digits, inner []Digits) Digits {
	least, most := len(inner)*s.shift, len(inner)*s.shift
	for _, digits := range inner {
		least += int((digits & middle).Min())
		most += int((digits & middle).Max())
	}
	var reach Digits
	for _, digits := range inner {
		if digits &= middle; digits == 0 || least > s.sum || most < s.sum {
			return 0
		}
		reach |= digits & DigitsUpTo(int(digits.Min())+s.sum-least) &^ DigitsUpTo(int(digits.Max())+s.sum-most-1)
	}
	return reach
}

// eachMeets reports whether every cell can take a digit of the set.
func eachMeets(cells []Digits, set Digits) bool {
	for _, digits := range cells {
		if digits&set == 0 {
			return false
		}
	}
	return true
}
