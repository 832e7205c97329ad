package clues

import (
	"fmt"
	"slices"
	"strings"
)

func (r *Reasoner) remainderReason(f finding) string {
	reason, sum := r.derivation(f.clue), f.Sums[0]
	switch {
	case len(sum.Cells) == 1:
		return reason
	case isPlain(sum):
		return reason + ". " + capital(r.sumReason(f, "they"))
	}
	return reason + r.balanceReason(f, sum)
}

// derived puts the arithmetic before a reason that names a clue, if that is a remainder.
func (r *Reasoner) derived(c *clue, reason string) string {
	if c.origin == nil {
		return reason
	}
	return r.derivation(c) + ". " + capital(strings.ReplaceAll(reason, r.name(c), "that sum"))
}

// derivation shows the arithmetic that leads to a remainder.
func (r *Reasoner) derivation(c *clue) string {
	o, sum := c.origin, c.Sums[0]
	whole := len(o.houses) * r.houseSum()
	text := fmt.Sprintf("%s %s up to %d", houseNames(o.houses), plural(len(o.houses), "adds", "add"), whole)
	if o.placed > 0 {
		text += fmt.Sprintf(", of which %d is placed", o.placed)
	}
	taken := r.names(o.taken)
	makes := fmt.Sprintf("%s %d", plural(len(o.taken), "makes", "make"), o.needed)
	if slices.ContainsFunc(o.taken, func(c *clue) bool { return r.countOpen(c.Cells) < len(c.Cells) }) {
		makes = fmt.Sprintf("%s %d still to make", plural(len(o.taken), "has", "have"), o.needed)
	}
	innies := where(c.Cells, func(cell int) bool { return has(o.cells, cell) })
	outies := where(c.Cells, func(cell int) bool { return !has(o.cells, cell) })
	switch {
	case !o.onlyCages:
		return fmt.Sprintf("%s. Allowing for %s leaves %s", text, taken, r.equation(sum))
	case outies == nil:
		return fmt.Sprintf("%s. Inside, %s %s, which leaves %d for %s", text, taken, makes, sum.Total, r.cells(innies, "and"))
	case innies == nil:
		return fmt.Sprintf("%s. Covering that, %s %s, which leaves %d for %s outside", text, taken, makes, sum.Total, r.cells(outies, "and"))
	}
	return fmt.Sprintf("%s. %s %s, with %s outside and without %s inside: %s",
		text, capital(taken), makes, r.cells(outies, "and"), r.cells(innies, "and"), r.equation(sum))
}
