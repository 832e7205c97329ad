package clues

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant"
)

// Only some combinations of digits make a cage's number: two cells that add up to 16
// are 7+9, and three that multiply to 20 are 1×4×5 or 2×2×5. A digit that is in no
// combination leaves the cage, and one that is in some leaves each cell from which
// the rest of them cannot be placed.

// maxListed is the most combinations that a sentence lists.
const maxListed = 6

// A combination is the digits of a clue's open cells, in increasing order.
type combination []uint8

// combinations returns those that fit among the candidates, or nil if they are hard to list.
func (r *Reasoner) combinations(c *clue, candidates []variant.Digits) (all []combination) {
	const mostWays, mostDigits = 500, 12
	open := r.open(c.Cells)
	var offered variant.Digits
	for _, cell := range open {
		offered |= candidates[slices.Index(c.Cells, cell)]
	}
	if len(open) > 3 && offered.Len() <= mostDigits && r.allDiffer(open) {
		for set := offered; set != 0; set = (set - 1) & offered {
			if set.Len() == len(open) && c.Fit(r.within(c, candidates, set)) {
				all = append(all, slices.Collect(set.All()))
			}
		}
	} else {
		all = each(c.ways(candidates, mostWays), func(way []variant.Digits) combination {
			digits := each(open, func(cell int) uint8 { return way[slices.Index(c.Cells, cell)].Min() })
			return slices.Sorted(slices.Values(digits))
		})
	}
	slices.SortFunc(all, slices.Compare)
	return slices.CompactFunc(all, slices.Equal)
}

// within narrows the candidates of a clue's open cells to a set.
func (r *Reasoner) within(c *clue, candidates []variant.Digits, set variant.Digits) []variant.Digits {
	narrowed := slices.Clone(candidates)
	for i, cell := range c.Cells {
		if !r.filled[cell] {
			narrowed[i] &= set
		}
	}
	return narrowed
}

// spell lists combinations with the clue's operation, as in "1+6 or 2+5".
func (r *Reasoner) spell(c *clue, combinations []combination) string {
	sign := "+"
	if kenken, ok := c.Rule.(variant.KenKen); ok {
		sign = kenken.Operation.Sign()
	}
	return or(each(combinations, func(digits combination) string {
		symbols := each(digits, r.symbol)
		if sign == "−" || sign == "÷" {
			slices.Reverse(symbols)
		}
		return strings.Join(symbols, sign)
	}))
}

// subject names a cage or, once some of it is filled, the rest.
func (r *Reasoner) subject(c *clue) string {
	if r.countOpen(c.Cells) == len(c.Cells) {
		return r.name(c)
	}
	return "the rest of " + r.name(c)
}

func (r *Reasoner) cageReason(f finding) string {
	placed := where(f.Cells, r.isFilled)
	symbols := each(placed, func(cell int) string { return r.symbol(r.candidates[cell].Min()) })
	switch open := len(f.Cells) - len(placed); {
	case len(f.Cells) == 1:
		return r.name(f.clue) + " has only one cell"
	case open == 1 && len(placed) > 1 && f.Sums != nil:
		total := f.Sums[0].Total
		return fmt.Sprintf("%s has %s = %d so far", r.name(f.clue), strings.Join(symbols, "+"), total-r.rest(f.Sums[0]).Total)
	case open == 1:
		return r.name(f.clue) + " already has " + prose.List(symbols, "and")
	case placed != nil && f.Sums != nil:
		return fmt.Sprintf("%s has %d left to make. ", r.name(f.clue), r.rest(f.Sums[0]).Total) + capital(r.sumReason(f, "its empty cells"))
	}
	return r.sumReason(f, r.subject(f.clue))
}

// sumReason takes the plainest argument that accounts for all that a finding removes.
func (r *Reasoner) sumReason(f finding, subject string) string {
	const mostWays, mostPremises = 4, 2
	combinations := r.combinations(f.clue, f.had)
	listed := subject + " can only be " + r.spell(f.clue, combinations)
	premises := r.openPremises(f)
	given := ""
	if len(premises) > mostPremises {
		given = "with the candidates that are left, "
	} else if premises != nil {
		given = "as " + r.holding(premises, false) + ", "
	}
	if len(combinations) == 0 || len(combinations) > maxListed {
		if len(f.Sums) == 1 {
			if bounds := r.bounds(f, r.rest(f.Sums[0])); bounds != "" {
				if f.origin == nil && r.countOpen(f.Cells) == len(f.Cells) { // or else the total has been said
					return fmt.Sprintf("%s must make %d. %s", subject, f.Sums[0].Total, capital(bounds))
				}
				return bounds
			}
		}
		return given + subject + " cannot be completed with " + r.refused(f.changes)
	}
	if f.explains(func(_ int, digit uint8) bool { return !anyHas(combinations, digit) }) {
		return given + listed
	}
	if premises != nil && len(premises) <= mostPremises && (r.countOpen(f.Cells) == 2 || len(combinations) == 1) {
		return listed + ". " + capital(r.holding(premises, false))
	}
	if misfits := r.misfits(f, combinations); misfits != "" {
		return listed + ". " + capital(misfits)
	}
	if ways := f.ways(f.had, mostWays); ways != nil {
		return listed + ". The candidates let " + r.listWays(f.clue, ways)
	}
	// A digit that is in none of them needs no more words.
	misplaced := r.merge(each(f.changes, func(c change) change {
		return change{c.cell, c.left | ^variant.DigitsOf(slices.Concat(combinations...)...)}
	}))
	return given + listed + ", and none of those can be arranged with " + r.refused(misplaced)
}

// refused names a few of the candidates that changes remove.
func (r *Reasoner) refused(changes []change) string {
	if len(changes) > 4 {
		return "certain digits in " + r.cells(cellsOf(changes), "and")
	}
	return join(each(changes, func(c change) string {
		return r.either(r.gone(c)) + " in " + r.cell(c.cell)
	}), "or")
}

// misfits says what the other cells would have to be, for each removed digit that is
// in a combination. It returns "" if that would be long.
func (r *Reasoner) misfits(f finding, combinations []combination) string {
	const most = 3
	var clauses []string
	for digit := range union(f.had).All() {
		cells := cellsOf(where(f.changes, func(c change) bool { return r.gone(c).Has(digit) }))
		var rests []combination
		for _, digits := range combinations {
			if at := slices.Index(digits, digit); at >= 0 {
				rests = append(rests, slices.Delete(slices.Clone(digits), at, at+1))
			}
		}
		if len(cells) == 0 || rests == nil {
			continue
		}
		if len(rests) > most || len(clauses) == most {
			return ""
		}
		clauses = append(clauses, r.spell(f.clue, rests)+" beside "+r.symbol(digit)+" in "+r.cells(cells, "or"))
	}
	return "the other cells cannot take " + join(clauses, "nor")
}

func anyHas(combinations []combination, digit uint8) bool {
	return slices.ContainsFunc(combinations, func(digits combination) bool { return slices.Contains(digits, digit) })
}
