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
func (r *Reasoner) forbidden(c choice, cell int) variant.Digits {
	digits := r.plainlyForbidden(c, cell)
	for _, ban := range *r.bansOf(c) {
		if ban.cell == cell {
			digits |= ban.digits
		}
	}
	return digits
}

// forbiddenBy returns what each of the cases rules out, and at least one of them by a rule.
func (r *Reasoner) forbiddenBy(cases []choice) (changes []change) {
	for _, banning := range cases {
		for _, ban := range *r.bansOf(banning) {
			for i := 0; i < len(cases) && ban.digits != 0; i++ {
				ban.digits &= r.forbidden(cases[i], ban.cell)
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
func (r *Reasoner) forbiddenReason(cases []choice, changes []change) string {
	gone := r.gone(changes[0])
	victim := choice{changes[0].cell, gone.Min()}
	means := func(c choice) string {
		if r.plainlyForbidden(c, victim.cell).Has(victim.digit) {
			return "directly"
		}
		return "by " + r.name(where(*r.bansOf(c), func(b ban) bool { return b.cell == victim.cell && b.digits.Has(victim.digit) })[0].by)
	}
	clauses := each(groupBy(cases, means), func(alike []choice) string {
		digits := variant.DigitsOf(each(alike, func(c choice) uint8 { return c.digit })...)
		return r.either(digits) + " in " + r.cells(cellsAmong(alike), "or") + " does so " + means(alike[0])
	})
	reason := plural(len(cases)-1, "Either", "Each") + " way rules out " + r.symbol(victim.digit) + " in " + r.cell(victim.cell)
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
	r.findBans()
	gain := 0
	consider := func(cases []choice, lead func() string, houses ...*group) {
		effort := 2 * (len(cases) - 2)
		if effort < 0 || min(effort, mostEffort) >= r.room || best != nil && effort > best.Rating {
			return
		}
		changes := r.forbiddenBy(cases)
		if changes == nil || best != nil && effort == best.Rating && r.gain(changes) <= gain {
			return
		}
		reason := func() string { return lead() + " " + r.forbiddenReason(cases, changes) }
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
