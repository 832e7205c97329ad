package clues

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant"
)

// symbol writes a digit as the board does.
func (b *board) symbol(digit uint8) string { return b.puzzle.Symbol(digit) }

// digits lists them, as in "1, 4 and 9".
func (b *board) digits(digits variant.Digits, conjunction string) string {
	return prose.List(each(slices.Collect(digits.All()), b.symbol), conjunction)
}

// either lists digits as alternatives, as in "1, 4 or 9" or "2 to 7".
func (b *board) either(digits variant.Digits) string {
	if n := digits.Len(); n > 3 && int(digits.Max()-digits.Min()) == n-1 {
		return b.symbol(digits.Min()) + " to " + b.symbol(digits.Max())
	}
	return b.digits(digits, "or")
}

func (b *board) cell(cell int) string { return b.puzzle.Cell(cell).String() }

func (b *board) cells(cells []int, conjunction string) string {
	return prose.List(b.named(cells), conjunction)
}

// holding says what cells are left with, as in "r1c2 is 5, and r1c3 and r1c4 are 1 or 2".
// It says "can only be" of those with a choice, if that is news.
func (b *board) holding(changes []change, news bool) string {
	return series(each(groupBy(changes, func(c change) variant.Digits { return c.left }), func(alike []change) string {
		digits, verb := alike[0].left, plural(len(alike), " is ", " are ")
		if b.lacksFew(digits) && !news {
			verb, digits = " cannot be ", b.puzzle.Digits.All()&^digits
		} else if news && digits.Len() > 1 {
			verb = " can only be "
		}
		return b.cells(cellsOf(alike), "and") + verb + b.either(digits)
	}))
}

// lacksFew reports whether it is shorter to say which digits a set lacks.
func (b *board) lacksFew(digits variant.Digits) bool {
	lacks := b.puzzle.Digits.Len() - digits.Len()
	return lacks > 0 && lacks < digits.Len()
}

// outcome says what changes, by what is left or by what goes, whichever is shorter.
func (r *Reasoner) outcome(changes []change) string {
	placed := where(changes, func(c change) bool { return c.left.Len() == 1 })
	thinned := where(changes, func(c change) bool { return c.left.Len() > 1 })
	var removals []string
	verb := " can be removed"
	for _, alike := range groupBy(thinned, r.gone) {
		removals, verb = append(removals, r.digits(r.gone(alike[0]), "and")+verb+" from "+r.cells(cellsOf(alike), "and")), ""
	}
	kept, removed := r.holding(append(placed, thinned...), true), series(removals)
	switch {
	case thinned == nil:
		return kept
	case placed != nil && len(removals) > 1:
		removed = r.holding(placed, true) + "; " + removed
	case placed != nil:
		removed = r.holding(placed, true) + ", and " + removed
	}
	if len(kept) < len(removed) && !slices.ContainsFunc(thinned, func(c change) bool { return c.left.Len() > 3*r.gone(c).Len() }) {
		return kept
	}
	return removed
}

// series joins clauses, with more than an "and" between those that have their own.
func series(clauses []string) string { return join(clauses, "and") }

func join(clauses []string, conjunction string) string {
	last := len(clauses) - 1
	contain := func(text string) bool {
		return slices.ContainsFunc(clauses, func(clause string) bool { return strings.Contains(clause, text) })
	}
	switch {
	case last > 1 && contain(","):
		return strings.Join(clauses[:last], "; ") + "; " + conjunction + " " + clauses[last]
	case last > 0 && (contain(" and ") || contain(" or ")):
		return strings.Join(clauses[:last], ", ") + ", " + conjunction + " " + clauses[last]
	}
	return prose.List(clauses, conjunction)
}

func cellsOf(changes []change) []int { return each(changes, func(c change) int { return c.cell }) }

func plural(count int, one, several string) string {
	if count == 1 {
		return one
	}
	return several
}

// capital starts a sentence, but leaves the name of a cell as it is.
func capital(text string) string {
	if len(text) < 2 || text[0] < 'a' || text[0] > 'z' || '0' <= text[1] && text[1] <= '9' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func or(items []string) string { return prose.List(items, "or") }

func (b *board) brief(cells []int) string { return prose.Brief(b.named(cells)) }

func and(items []string) string { return prose.List(items, "and") }

// houseNames lists houses of one kind, as in "boxes 1 and 2".
func houseNames(houses []*group) string {
	names := each(houses, func(h *group) string { return h.Name })
	kind := string(houses[0].Kind)
	if len(names) == 1 || kind == "" || strings.Count(names[0], " ") > 1 {
		return and(names)
	}
	numbers := each(names, func(name string) string { return strings.TrimPrefix(name, kind+" ") })
	if houses[0].Kind == variant.BoxHouse {
		kind += "e"
	}
	return kind + "s " + and(numbers)
}

func byLength(a, b string) int { return len(a) - len(b) }
