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

// bans holds, for each candidate, those that a rule does not allow with it.
type bans map[choice]map[choice]*clue

func (r *Reasoner) bans() bans {
	all := bans{}
	add := func(a, b choice, c *clue) {
		if all[a] == nil {
			all[a] = map[choice]*clue{}
		}
		if all[a][b] == nil {
			all[a][b] = c
		}
	}
	for _, c := range r.clues {
		if r.ctx.Err() != nil {
			break
		}
		for a, b := range r.linksOf(c) {
			add(a, b, c)
			add(b, a, c)
		}
	}
	return all
}

// plainlyForbids reports whether two candidates are in one cell, or are one digit in sight of itself.
func (b *board) plainlyForbids(c, other choice) bool {
	return c.cell == other.cell || c.digit == other.digit && b.sees(c.cell, other.cell)
}

// forbiddenBy returns what each of the cases rules out.
func (r *Reasoner) forbiddenBy(cases []choice, bans bans) (changes []change) {
	for _, banned := range cases {
		for victim := range bans[banned] {
			if !slices.ContainsFunc(cases, func(c choice) bool { return c == victim || bans[c][victim] == nil && !r.plainlyForbids(c, victim) }) {
				changes = append(changes, change{victim.cell, ^variant.DigitsOf(victim.digit)})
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
	gone := r.candidates[changes[0].cell] &^ changes[0].left
	victim := choice{changes[0].cell, gone.Min()}
	means := func(c choice) string {
		if r.plainlyForbids(c, victim) {
			return "directly"
		}
		return "by " + r.name(bans[c][victim])
	}
	var clauses []string
	for rest := slices.Clone(cases); len(rest) > 0; {
		how := means(rest[0])
		alike := func(c choice) bool { return means(c) == how }
		some := where(rest, alike)
		digits, cells := variant.DigitsOf(each(some, func(c choice) uint8 { return c.digit })...), sorted(each(some, func(c choice) int { return c.cell }))
		clauses, rest = append(clauses, r.either(digits)+" in "+r.cells(cells, "or")+" does so "+how), slices.DeleteFunc(rest, alike)
	}
	reason := plural(len(cases)-1, "Either", "Each") + " way rules out " + r.symbol(victim.digit) + " in " + r.cells([]int{victim.cell}, "")
	if len(changes) > 1 || gone.Len() > 1 {
		reason += ", among others"
	}
	if len(clauses) == 1 {
		return reason + ", " + means(cases[0])
	}
	return reason + " (" + strings.Join(clauses, "; ") + ")"
}

func findForbidden(r *Reasoner) (best *Deduction) {
	bans, gain := r.bans(), 0
	consider := func(cases []choice, lead func() string, houses ...*group) {
		effort := 2 * (len(cases) - 2)
		if len(bans) == 0 || effort < 0 || best != nil && effort > best.Rating {
			return
		}
		changes := r.forbiddenBy(cases, bans)
		if changes == nil || best != nil && effort == best.Rating && r.gain(changes) <= gain {
			return
		}
		cells := sorted(each(cases, func(c choice) int { return c.cell }))
		reason := lead() + " " + r.forbiddenReason(cases, bans, changes)
		best, gain = r.deduce(reason, changes, cells, houses...), r.gain(changes)
		best.Rating = min(effort, 10)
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
