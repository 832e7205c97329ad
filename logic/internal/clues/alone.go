package clues

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// One clue alone rules out each candidate with which it cannot be met, given that
// cells which see each other differ. That holds for every rule, so one search serves
// them all. The techniques differ in which clues they look at, and in their words.

// A finding is what one clue rules out.
type finding struct {
	*clue
	how       depth
	had, left []variant.Digits // of the clue's cells
	changes   []change
}

// reason gives a finding's reason as players of its rule do, or else as for any rule.
func (r *Reasoner) reason(f finding) (reason string) {
	if r.Quiet {
		return ""
	}
	switch f.family {
	case variant.CageFamily, variant.FactorFamily, variant.XVFamily:
		reason = r.cageReason(f)
	case variant.ThermoFamily:
		reason = r.thermometerReason(f)
	case variant.ArrowFamily:
		reason = r.arrowReason(f)
	case variant.RenbanFamily:
		reason = r.renbanReason(f)
	case variant.WhisperFamily:
		reason = r.whisperReason(f)
	case variant.DotFamily:
		reason = r.dotReason(f)
	case variant.SandwichFamily:
		reason = r.sandwichReason(f)
	case variant.QuadFamily:
		reason = r.quadrupleReason(f)
	}
	if reason == "" {
		return r.anyReason(f)
	}
	return reason
}

// look returns what a clue rules out. Mostly that is nothing, and then it allocates nothing.
func (r *Reasoner) look(c *clue, how depth) finding {
	r.scratch = r.scratch[:0]
	for _, cell := range c.Cells {
		r.scratch = append(r.scratch, r.candidates[cell])
	}
	f := finding{clue: c, how: how}
	if c.narrow(r.scratch, how) {
		f.changes = r.changes(c.Cells, r.scratch)
	}
	if f.changes != nil {
		f.had, f.left = pick(r.candidates, c.Cells), slices.Clone(r.scratch)
	}
	return f
}

// effort grows with the cells that have to be kept in mind.
func (r *Reasoner) effort(c *clue) int { return min(max(r.countOpen(c.Cells)-2, 0), 5) }

// best returns the finding of the least effort, and of those the one that gains most.
func (r *Reasoner) best(clues []*clue, how depth) (best finding, found bool) {
	for _, c := range clues {
		if effort := r.effort(c); effort >= r.room || found && effort > r.effort(best.clue) || r.ctx.Err() != nil {
			continue
		}
		f := r.look(c, how)
		if f.changes != nil && (!found || r.effort(c) < r.effort(best.clue) || r.gain(f.changes) > r.gain(best.changes)) {
			best, found = f, true
		}
	}
	return best, found
}

// findAlone looks for what the clues of a family rule out at a glance. Rather than nibble,
// it takes a few that each do little in one step, and gives no reason twice.
func findAlone(family variant.Family) finder {
	const little, mostAtOnce = 12, 4
	return func(r *Reasoner) *Deduction {
		clues := where(r.clues, func(c *clue) bool { return c.family == family })
		first, found := r.best(clues, glance)
		if !found || r.gain(first.changes) >= little && len(first.Cells) > 1 {
			return r.tell(first, found)
		}
		var reasons []string
		changes, d := map[string][]change{}, &Deduction{Rating: r.effort(first.clue)}
		for f, count := first, 0; found && (count < mostAtOnce || len(f.Cells) == 1); count++ {
			reason := r.reason(f)
			if changes[reason] == nil {
				reasons = append(reasons, reason)
			}
			changes[reason], d.Cells = append(changes[reason], f.changes...), append(d.Cells, r.named(r.shown(f))...)
			clues = where(clues, func(c *clue) bool {
				return r.effort(c) == d.Rating && (len(c.Cells) == 1) == (len(f.Cells) == 1) &&
					!slices.ContainsFunc(f.changes, func(changed change) bool { return has(c.Cells, changed.cell) })
			})
			f, found = r.best(clues, glance)
		}
		for _, reason := range reasons {
			part := r.deduce(func() string { return reason }, changes[reason], nil)
			if d.Text != "" { // A rule that both quote is quoted once.
				part.Text = " " + strings.TrimPrefix(part.Text, r.quote(first.clue))
			}
			d.Text, d.Place, d.Remove = d.Text+part.Text, append(d.Place, part.Place...), append(d.Remove, part.Remove...)
		}
		return d
	}
}

// findLastCell looks for a clue that decides the only cell that it has left.
func findLastCell(r *Reasoner) *Deduction {
	f, found := r.best(where(r.clues, func(c *clue) bool { return r.countOpen(c.Cells) == 1 }), glance)
	return r.tell(f, found && f.changes[0].left.Len() == 1)
}

// findFillings goes through the ways to fill a clue, for what a glance misses.
func findFillings(r *Reasoner) *Deduction { return r.tell(r.best(r.clues, inFull)) }

func (r *Reasoner) tell(f finding, found bool) *Deduction {
	if !found {
		return nil
	}
	d := r.deduce(func() string { return r.reason(f) }, f.changes, r.shown(f))
	d.Rating = r.effort(f.clue)
	return d
}

// shown returns the cells to draw: of a large clue, only those that matter.
func (r *Reasoner) shown(f finding) []int {
	if len(f.Cells) > maxStudied {
		return sorted(cellsOf(append(r.premises(f), f.changes...)))
	}
	return f.Cells
}

// premises returns the cells whose candidates matter: if any of them could take
// every digit, the clue would rule out less.
func (r *Reasoner) premises(f finding) (premises []change) {
	known := slices.Clone(f.had)
	suffices := func(candidates []variant.Digits) bool {
		left := f.clue.left(candidates, f.how)
		for i := range left {
			if left[i]&f.had[i]&^f.left[i] != 0 {
				return false
			}
		}
		return true
	}
	// Filled cells make the plainest reasons, so they are given up last.
	for _, filled := range []bool{false, true} {
		for i, cell := range f.Cells {
			if wider := with(known, i, r.puzzle.Digits.All()); r.filled[cell] == filled && suffices(wider) {
				known = wider
			}
		}
	}
	for i, digits := range slices.Clone(known) {
		if digits == r.puzzle.Digits.All() {
			continue
		}
		// It may be plainer to say which digits the cell lacks.
		wider := known
		for digit := range (r.puzzle.Digits.All() &^ digits).All() {
			if next := with(wider, i, wider[i]|variant.DigitsOf(digit)); digits.Len() > 2 && len(known) <= maxStudied && suffices(next) {
				wider = next
			}
		}
		if r.lacksFew(wider[i]) && r.puzzle.Digits.Len()-wider[i].Len() < digits.Len() {
			known = wider
		}
		premises = append(premises, change{f.Cells[i], known[i]})
	}
	return premises
}

// quote returns the sentence that tells a clue's rule, and a space, or "" if there is none.
func (r *Reasoner) quote(c *clue) string {
	if d := r.puzzle.Describe(c.Rule); d.Name != "" {
		return d.Told() + " "
	}
	return ""
}

// anyReason quotes the rule, and says what is known of the cells that matter.
func (r *Reasoner) anyReason(f finding) string {
	const mostPremises, mostWays = 4, 4
	rule := r.quote(f.clue)
	premises, ways := r.premises(f), f.ways(f.had, mostWays)
	switch {
	case rule != "" && len(f.Cells) == 1 && len(r.path(f.clue)) == 1:
		return strings.TrimSuffix(rule, ". ")
	case len(premises) > 2 && ways != nil && r.countOpen(f.Cells) > 1:
		return rule + capital(r.name(f.clue)) + " lets " + r.listWays(f.clue, ways)
	case len(premises) > mostPremises:
		return rule + capital(r.name(f.clue)) + " must be met with what is left in " + r.brief(cellsOf(premises))
	case premises != nil && f.piece && rule != "":
		return rule + r.holding(premises, false)
	case premises != nil:
		return rule + "For " + r.name(f.clue) + ", " + r.holding(premises, false)
	}
	return rule + "Not every digit can meet " + r.name(f.clue)
}

// listWays spells out the few ways to fill a clue's open cells.
func (r *Reasoner) listWays(c *clue, ways [][]variant.Digits) string {
	spelled := each(ways, func(way []variant.Digits) string {
		var symbols []string
		for i, digit := range way {
			if !r.filled[c.Cells[i]] {
				symbols = append(symbols, r.symbol(digit.Min()))
			}
		}
		return "(" + strings.Join(symbols, ", ") + ")"
	})
	return r.cells(r.open(c.Cells), "and") + " be only " + or(spelled)
}

// name returns what a sentence calls a clue.
func (r *Reasoner) name(c *clue) string {
	if c.Rule == nil {
		return "the sum " + r.equation(c.Sums[0]) + " from " + houseNames(c.origin.houses)
	}
	d := r.puzzle.Describe(c.Rule)
	if isCage(c) && d.Shape == variant.InCage && len(d.Look) > 0 { // it goes by the number in its corner
		return "the " + d.Look[0].Text + " " + c.Rule.String()
	}
	// A rule that lies in several places is named for the first, and two may start in one cell.
	kind, spot, _ := strings.Cut(c.Rule.String(), " at ")
	switch cell, err := variant.ParseCell(spot); {
	case err != nil:
	case !has(c.Cells, r.puzzle.Index(cell)):
		drawn := where(r.path(c), func(cell int) bool { return has(c.Cells, cell) })
		if drawn != nil && d.Shape != variant.OnLine {
			return "the " + kind + " at " + r.cells(drawn[:1], "")
		}
		return "the " + kind + " that reaches " + r.cells(c.Cells[:1], "")
	case c.namesake && len(r.path(c)) > 1:
		path := r.path(c)
		return "the " + kind + " from " + spot + " to " + r.cells(path[len(path)-1:], "")
	}
	return "the " + c.Rule.String()
}

// explains reports whether a test rules out each candidate that a finding removes.
func (f finding) explains(rulesOut func(cell int, digit uint8) bool) bool {
	for i, cell := range f.Cells {
		for digit := range (f.had[i] &^ f.left[i]).All() {
			if !rulesOut(cell, digit) {
				return false
			}
		}
	}
	return true
}
