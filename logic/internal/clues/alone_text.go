package clues

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// reason gives a finding's reason as players of its rule do, or else as for any rule.
func (r *Reasoner) reason(f finding) (reason string) {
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

func (r *Reasoner) openPremises(f finding) []change {
	return where(r.premises(f), func(c change) bool { return !r.filled[c.cell] })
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
			return "the " + kind + " at " + r.cell(drawn[0])
		}
		return "the " + kind + " that reaches " + r.cell(c.Cells[0])
	case c.namesake && len(r.path(c)) > 1:
		path := r.path(c)
		return "the " + kind + " from " + spot + " to " + r.cell(path[len(path)-1])
	}
	return "the " + c.Rule.String()
}

// names lists clues, and says only once what those of one kind are.
func (r *Reasoner) names(clues []*clue) string {
	var kinds []string
	spots := map[string][]string{}
	for _, c := range clues {
		kind, spot, located := strings.Cut(c.Rule.String(), " at ")
		if !located || len(clues) == 1 {
			kind, spot = strings.TrimPrefix(r.name(c), "the "), ""
		}
		if spots[kind] == nil {
			kinds = append(kinds, kind)
		}
		if !slices.Contains(spots[kind], spot) {
			spots[kind] = append(spots[kind], spot)
		}
	}
	return series(each(kinds, func(kind string) string {
		if spots[kind][0] == "" {
			return "the " + kind
		}
		return "the " + kind + plural(len(spots[kind]), "", "s") + " at " + and(spots[kind])
	}))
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
