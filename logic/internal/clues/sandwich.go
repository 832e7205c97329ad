package clues

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A sandwich's sum says how many cells can lie between its crusts, the lowest and
// the highest digit, and so where those can stand. Once they are placed the filling
// is a cage, and the digits that it needs leave the cells outside.
func (r *Reasoner) sandwichReason(f finding) string {
	const mostSpots = 4
	size := r.puzzle.Digits.Len()
	rule, ok := f.Rule.(variant.Sandwich)
	if !ok || len(f.Cells) != size || size > maxStudied {
		return "" // its crusts are not known digits
	}
	crusts := variant.DigitsOf(1, uint8(size))
	both := "the " + r.digits(crusts, "and")
	var spots [][2]int
	var lengths []int
	for last := range f.Cells {
		for first := range last {
			if f.Fit(with(with(f.had, first, f.had[first]&crusts), last, f.had[last]&crusts)) {
				spots, lengths = append(spots, [2]int{first, last}), append(lengths, last-first-1)
			}
		}
	}
	lengths = sorted(lengths)
	reason := r.name(f.clue) + " needs " + or(each(lengths, func(n int) string { return fmt.Sprint(n) })) +
		plural(slices.Max(append(lengths, 0)), " cell", " cells") + " between " + both
	if len(spots) == 0 {
		return ""
	}
	if len(spots) <= mostSpots {
		reason += ", which can only stand in " + join(each(spots, func(spot [2]int) string {
			return r.cells([]int{f.Cells[spot[0]], f.Cells[spot[1]]}, "and")
		}), "or")
	} else if premises := where(r.premises(f), func(c change) bool { return c.left&^crusts == 0 }); premises != nil {
		reason += ". " + capital(r.holding(premises, false))
	}
	if f.explains(func(_ int, digit uint8) bool { return crusts.Has(digit) }) || len(spots) > mostSpots {
		return reason
	}
	return reason + r.fillings(f, spots, rule.Sum)
}

// fillings lists the combinations that can lie between the crusts, if they are few.
func (r *Reasoner) fillings(f finding, spots [][2]int, total int) string {
	var all []combination
	for _, spot := range spots {
		inside := f.Cells[spot[0]+1 : spot[1]]
		if len(inside) == 0 {
			return ""
		}
		filling := r.clueFor(variant.Equation{Cells: inside, Weights: slices.Repeat([]int{1}, len(inside)), Total: total})
		crusts := variant.DigitsOf(1, uint8(len(f.Cells)))
		placed := each(where(inside, r.isFilled), func(cell int) uint8 { return r.candidates[cell].Min() })
		for _, rest := range r.combinations(filling, r.within(filling, pick(r.candidates, inside), ^crusts)) {
			all = append(all, slices.Sorted(slices.Values(append(rest, placed...))))
		}
	}
	slices.SortFunc(all, slices.Compare)
	if all = slices.CompactFunc(all, slices.Equal); len(all) == 0 || len(all) > maxListed {
		return ""
	}
	return ". Its filling is " + r.spell(f.clue, all)
}
