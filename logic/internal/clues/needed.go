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

// A view is some of a clue's cells: bit i stands for the ith.
type view uint32

// An onlooker is a cell, and those of a clue that it sees.
type onlooker struct {
	cell   int
	sees   view
	inside int // its index among the clue's cells, or -1
}

// onlookersOf returns the cells that see two or more of a clue's.
func (b *board) onlookersOf(c *clue) []onlooker {
	if c.onlookers == nil {
		sees := make([]view, len(b.peers))
		for i, cell := range c.Cells {
			for _, peer := range b.peers[cell] {
				sees[peer] |= 1 << i
			}
		}
		c.onlookers = []onlooker{}
		for cell, v := range sees {
			if v.len() > 1 {
				c.onlookers = append(c.onlookers, onlooker{cell, v, slices.Index(c.Cells, cell)})
			}
		}
	}
	return c.onlookers
}

func (v view) len() int { return bits.OnesCount32(uint32(v)) }

// of returns the cells that the view stands for.
func (v view) of(c *clue) (cells []int) {
	for ; v != 0; v &= v - 1 {
		cells = append(cells, c.Cells[bits.TrailingZeros32(uint32(v))])
	}
	return cells
}

// needs returns those of a clue that remove something, and what they remove.
func (b *board) needs(c *clue, candidates []variant.Digits) (needs []need, changes []change) {
	var room [4][maxStudied]variant.Digits
	had := room[0][:0]
	for _, cell := range c.Cells {
		had = append(had, candidates[cell])
	}
	vital, viable := append(room[1][:0], had...), append(room[2][:0], had...)
	if !c.narrow(vital, needed) || !c.narrow(viable, inFull) {
		return nil, nil
	}
	for left := union(vital); left != 0; left &= left - 1 {
		digit := left & -left
		var held []view
		for _, seen := range b.views(c, candidates, viable, digit) {
			without := append(room[3][:0], had...)
			for i := range without {
				without[i] &^= digit * variant.Digits(seen>>i&1)
			}
			if slices.ContainsFunc(held, func(fewer view) bool { return fewer&^seen == 0 }) || c.narrow(without, anyWay) {
				continue
			}
			places := seen.of(c)
			held, changes = append(held, seen), b.strike(changes, candidates, digit, places)
			if at := slices.IndexFunc(needs, func(n need) bool { return slices.Equal(n.places, places) }); at >= 0 {
				needs[at].digits |= digit
			} else {
				needs = append(needs, need{digit, places})
			}
		}
	}
	return needs, changes
}

// views returns each set of two or more of a digit's places that another cell with it sees, the smallest first.
// It leaves out those that the clue can plainly spare, as some way to fill it has the digit in sight of them all.
func (b *board) views(c *clue, candidates, viable []variant.Digits, digit variant.Digits) (views []view) {
	var places view
	for i, cell := range c.Cells {
		if candidates[cell]&digit != 0 && candidates[cell] != digit {
			places |= 1 << i
		}
	}
	spared := make([]view, 0, maxStudied)
	for _, w := range b.onlookersOf(c) {
		seen := w.sees & places
		if candidates[w.cell]&digit == 0 || seen.len() < 2 {
			continue
		}
		if w.inside >= 0 && viable[w.inside]&digit != 0 {
			spared = append(spared, seen)
		} else if !slices.Contains(views, seen) {
			views = append(views, seen)
		}
	}
	views = slices.DeleteFunc(views, func(v view) bool {
		return slices.ContainsFunc(spared, func(more view) bool { return v&^more == 0 })
	})
	slices.SortStableFunc(views, func(x, y view) int { return x.len() - y.len() })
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
		if len(c.Cells) > maxStudied || effort(c) >= r.room || best != nil && effort(c) > effort(best) || r.ctx.Err() != nil {
			continue
		}
		found, struck := r.needs(c, r.candidates)
		if struck = r.merge(struck); struck == nil {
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
	d := r.deduce(func() string { return r.whyNeeded(best) + r.listNeeds(needs) }, changes, best.Cells, houses...)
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
		if plain := c.origin == nil || isPlain(c.Sums[0]); !plain || len(combinations) == 0 || len(combinations) > maxListed {
			return lead + capital(subject) + " cannot be filled without "
		}
		return lead + capital(subject) + " can only be " + r.spell(c, combinations) + ". That puts "
	}
	if ways := c.ways(had, 4); ways != nil {
		return r.name(c) + " lets " + r.listWays(c, ways) + ". That puts "
	}
	if c.family == variant.RenbanFamily {
		return "every run of digits that fits " + r.name(c) + " has "
	}
	return "every way to fill " + r.name(c) + " has "
}
