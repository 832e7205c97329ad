package clues

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// One of a digit's places in a house is true, and so is one of a cell's candidates.
// A candidate that each of them forbids is false, whether by a rule or by being the
// same digit in sight. If 5 must be in one of two cells that touch, and consecutive
// digits may not touch, neither cell is 4 or 6.

// A ban is the digits of one cell that a clue does not allow with some candidate.
type ban struct {
	cell   int
	digits variant.Digits
	by     *clue
}

// bans holds those of each candidate, in the order of their clues.
type bans struct {
	*board
	lists [][]ban
}

func (b bans) of(c choice) *[]ban { return &b.lists[c.cell*b.puzzle.Digits.Len()+int(c.digit)-1] }

func (b bans) add(c, victim choice, by *clue) {
	list := b.of(c)
	for i := len(*list) - 1; i >= 0 && (*list)[i].by == by; i-- {
		if known := &(*list)[i]; known.cell == victim.cell {
			known.digits |= variant.DigitsOf(victim.digit)
			return
		}
	}
	*list = append(*list, ban{victim.cell, variant.DigitsOf(victim.digit), by})
}

// bans returns those of the position, in the memory of the last.
func (r *Reasoner) bans() bans {
	if r.banned == nil {
		r.banned = make([][]ban, len(r.candidates)*r.puzzle.Digits.Len())
	}
	for i := range r.banned {
		r.banned[i] = r.banned[i][:0]
	}
	all := bans{&r.board, r.banned}
	for _, c := range r.clues {
		if r.ctx.Err() != nil {
			break
		}
		for a, b := range r.linksOf(c) {
			all.add(a, b, c)
			all.add(b, a, c)
		}
	}
	return all
}

// plainlyForbidden returns the digits that a candidate takes from a cell without any rule: by being there, or in sight.
func (b *board) plainlyForbidden(c choice, cell int) variant.Digits {
	switch {
	case c.cell == cell:
		return ^variant.DigitsOf(c.digit)
	case b.sees(c.cell, cell):
		return variant.DigitsOf(c.digit)
	}
	return 0
}

// forbidden adds those that it takes by a rule.
func (b bans) forbidden(c choice, cell int) variant.Digits {
	digits := b.plainlyForbidden(c, cell)
	for _, ban := range *b.of(c) {
		if ban.cell == cell {
			digits |= ban.digits
		}
	}
	return digits
}

// forbiddenBy returns what each of the cases rules out, and at least one of them by a rule.
func (r *Reasoner) forbiddenBy(cases []choice, bans bans) (changes []change) {
	for _, banning := range cases {
		for _, ban := range *bans.of(banning) {
			for i := 0; i < len(cases) && ban.digits != 0; i++ {
				ban.digits &= bans.forbidden(cases[i], ban.cell)
			}
			if ban.digits != 0 {
				changes = append(changes, change{ban.cell, ^ban.digits})
			}
		}
	}
	if changes == nil {
		return nil
	}
	return r.merge(changes)
}

// forbiddenReason says how each case rules out the first of the candidates that go.
func (r *Reasoner) forbiddenReason(cases []choice, bans bans, changes []change) string {
	gone := r.gone(changes[0])
	victim := choice{changes[0].cell, gone.Min()}
	means := func(c choice) string {
		if r.plainlyForbidden(c, victim.cell).Has(victim.digit) {
			return "directly"
		}
		return "by " + r.name(where(*bans.of(c), func(b ban) bool { return b.cell == victim.cell && b.digits.Has(victim.digit) })[0].by)
	}
	clauses := each(groupBy(cases, means), func(alike []choice) string {
		digits := variant.DigitsOf(each(alike, func(c choice) uint8 { return c.digit })...)
		return r.either(digits) + " in " + r.cells(cellsAmong(alike), "or") + " does so " + means(alike[0])
	})
	reason := plural(len(cases)-1, "Either", "Each") + " way rules out " + r.symbol(victim.digit) + " in " + r.cells([]int{victim.cell}, "")
	if len(changes) > 1 || gone.Len() > 1 {
		reason += ", among others"
	}
	if len(clauses) == 1 {
		return reason + ", " + means(cases[0])
	}
	return reason + " (" + strings.Join(clauses, "; ") + ")"
}

func cellsAmong(choices []choice) []int {
	return sorted(each(choices, func(c choice) int { return c.cell }))
}

func findForbidden(r *Reasoner) (best *Deduction) {
	const mostEffort = 10
	bans, gain := r.bans(), 0
	consider := func(cases []choice, lead func() string, houses ...*group) {
		effort := 2 * (len(cases) - 2)
		if effort < 0 || min(effort, mostEffort) >= r.room || best != nil && effort > best.Rating {
			return
		}
		changes := r.forbiddenBy(cases, bans)
		if changes == nil || best != nil && effort == best.Rating && r.gain(changes) <= gain {
			return
		}
		reason := func() string { return lead() + " " + r.forbiddenReason(cases, bans, changes) }
		best, gain = r.deduce(reason, changes, cellsAmong(cases), houses...), r.gain(changes)
		best.Rating = min(effort, mostEffort)
	}
	for _, house := range r.houses {
		for digit := range r.puzzle.Digits.All().All() {
			places := r.places(house.cells, digit)
			consider(each(places, func(cell int) choice { return choice{cell, digit} }), func() string {
				return house.Name + " has its " + r.symbol(digit) + " in " + r.cells(places, "or") + "."
			}, house)
		}
	}
	for cell, digits := range r.candidates {
		consider(each(slices.Collect(digits.All()), func(digit uint8) choice { return choice{cell, digit} }), func() string {
			return r.holding([]change{{cell, digits}}, false) + "."
		})
	}
	return best
}
