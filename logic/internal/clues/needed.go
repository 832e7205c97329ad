package clues

import (
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// If a clue cannot be met without some digit in some of its cells, the digit is in
// one of them, and leaves each cell that sees them all. Three cells that add up to 22
// are 5+8+9 or 6+7+9, so they hold a 9; a renban of five holds a 5.

// A need is digits that must each be in one of some cells.
type need struct {
	digits variant.Digits
	places []int
}

// needs returns those of a clue that remove something, and what they remove.
func (b *board) needs(c *clue, candidates []variant.Digits) (needs []need, changes []change) {
	had := make([]variant.Digits, 0, maxStudied)
	for _, cell := range c.Cells {
		had = append(had, candidates[cell])
	}
	vital := append(make([]variant.Digits, 0, maxStudied), had...)
	c.narrow(vital, needed)
	mustHold := func(digit variant.Digits, places []int) bool {
		without := append(make([]variant.Digits, 0, maxStudied), had...)
		for _, cell := range places {
			without[slices.Index(c.Cells, cell)] &^= digit
		}
		return !c.fits(without)
	}
	for digit := range union(vital).All() {
		set := variant.DigitsOf(digit)
		places := make([]int, 0, maxStudied)
		for i, cell := range c.Cells {
			if had[i]&set != 0 && had[i] != set {
				places = append(places, cell)
			}
		}
		var held [][]int
		for _, seen := range b.views(candidates, digit, places) {
			within := func(fewer []int) bool {
				return !slices.ContainsFunc(fewer, func(cell int) bool { return !has(seen, cell) })
			}
			if slices.ContainsFunc(held, within) || !mustHold(set, seen) {
				continue
			}
			held, changes = append(held, seen), b.strike(changes, candidates, set, seen)
			if at := slices.IndexFunc(needs, func(n need) bool { return slices.Equal(n.places, seen) }); at >= 0 {
				needs[at].digits |= set
			} else {
				needs = append(needs, need{set, seen})
			}
		}
	}
	return needs, changes
}

// views returns each set of two or more places that another cell with the digit sees, the smallest first.
func (b *board) views(candidates []variant.Digits, digit uint8, places []int) (views [][]int) {
	for i := range b.sight[0] {
		var once, twice uint64
		for _, place := range places {
			once, twice = once|b.sight[place][i], twice|once&b.sight[place][i]
		}
		for ; twice != 0; twice &= twice - 1 {
			cell, seen := 64*i+bits.TrailingZeros64(twice), make([]int, 0, maxStudied)
			if !candidates[cell].Has(digit) {
				continue
			}
			for _, place := range places {
				if b.sees(cell, place) {
					seen = append(seen, place)
				}
			}
			if !slices.ContainsFunc(views, func(view []int) bool { return slices.Equal(view, seen) }) {
				views = append(views, slices.Clone(seen))
			}
		}
	}
	slices.SortStableFunc(views, func(x, y []int) int { return len(x) - len(y) })
	return views
}

func (b *board) listNeeds(needs []need) string {
	return series(each(needs, func(n need) string {
		if n.digits.Len() > 1 {
			return b.digits(n.digits, "and") + " among " + b.cells(n.places, "and")
		}
		return b.digits(n.digits, "") + " in " + b.cells(n.places, "or")
	}))
}

func findNeededDigits(r *Reasoner) *Deduction {
	const mostRemaining = 4
	var best *clue
	var needs []need
	var changes []change
	effort := func(c *clue) int {
		if c.origin != nil {
			return 6 + c.origin.effort - few.least
		}
		return r.effort(c)
	}
	for _, c := range r.withRemainders(mostRemaining) {
		if len(c.Cells) > maxStudied || best != nil && effort(c) > effort(best) || r.ctx.Err() != nil {
			continue
		}
		found, struck := r.needs(c, r.candidates)
		if struck = r.merge(struck); struck == nil || !c.fits(pick(r.candidates, c.Cells)) {
			continue
		}
		if best == nil || effort(c) < effort(best) || r.gain(struck) > r.gain(changes) {
			best, needs, changes = c, found, struck
		}
	}
	if best == nil {
		return nil
	}
	var houses []*group
	if best.origin != nil {
		houses = best.origin.houses
	}
	d := r.deduce(r.whyNeeded(best)+r.listNeeds(needs), changes, best.Cells, houses...)
	d.Rating = effort(best)
	return d
}

// whyNeeded starts a sentence that goes on with the digits that a clue needs.
func (r *Reasoner) whyNeeded(c *clue) string {
	had := pick(r.candidates, c.Cells)
	if isCage(c) {
		lead, subject := "", r.subject(c)
		if c.origin != nil {
			lead, subject = r.derivation(c)+". ", "they"
		}
		combinations := r.combinations(c, had)
		if plain := c.origin == nil || len(r.side(c.Sums[0], 1)) == len(c.Cells); !plain || len(combinations) == 0 || len(combinations) > maxListed {
			return lead + capital(subject) + " cannot be filled without "
		}
		return lead + capital(subject) + " can only be " + r.spell(c, combinations) + ". That puts "
	}
	if ways := c.ways(had, 4); ways != nil {
		return r.name(c) + " lets " + r.listWays(c, ways) + ". That puts "
	}
	if c.style == renban {
		return "every run of digits that fits " + r.name(c) + " has "
	}
	return "every way to fill " + r.name(c) + " has "
}
