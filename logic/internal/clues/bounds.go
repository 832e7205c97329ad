package clues

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A cell of a sum can be no larger than the total less the least that the others
// make, and no smaller than the total less the most. Cells that see each other
// differ, so three of them make at least 1+2+3. An arrow is a sum whose total is
// itself only bounded, by the candidates of its circle.

// rest returns a sum without its filled cells.
func (r *Reasoner) rest(sum variant.Equation) variant.Equation {
	open := r.countOpen(sum.Cells)
	rest := variant.Equation{Cells: make([]int, 0, open), Weights: make([]int, 0, open), Total: sum.Total}
	for i, cell := range sum.Cells {
		if r.filled[cell] {
			rest.Total -= sum.Weights[i] * r.value(r.candidates[cell].Min())
		} else {
			rest.Cells, rest.Weights = append(rest.Cells, cell), append(rest.Weights, sum.Weights[i])
		}
	}
	return rest
}

func (b *board) value(digit uint8) int { return b.puzzle.Digits.Value(digit) }

// side returns the cells of a sum that have a weight.
func side(sum variant.Equation, weight int) (cells []int) {
	for i, cell := range sum.Cells {
		if sum.Weights[i] == weight {
			cells = append(cells, cell)
		}
	}
	return cells
}

// isPlain reports whether a sum only adds cells, each once.
func isPlain(sum variant.Equation) bool {
	return !slices.ContainsFunc(sum.Weights, func(weight int) bool { return weight != 1 })
}

// isUnweighted is [isPlain] for a sum that may also subtract cells.
func isUnweighted(sum variant.Equation) bool {
	return !slices.ContainsFunc(sum.Weights, func(weight int) bool { return weight != 1 && weight != -1 })
}

// equation writes a sum with no term subtracted, as in "r1c1 + r1c2 = r2c3 + 4".
func (b *board) equation(sum variant.Equation) string {
	var sides [2][]string
	for i, weight := range sum.Weights {
		text, side := b.cell(sum.Cells[i]), oneIf(weight < 0)
		if times := max(weight, -weight); times > 1 {
			text = fmt.Sprint(times, "×", text)
		}
		sides[side] = append(sides[side], text)
	}
	if sum.Total > 0 || sides[1] == nil {
		sides[1] = append(sides[1], fmt.Sprint(sum.Total))
	} else if sum.Total < 0 {
		sides[0] = append(sides[0], fmt.Sprint(-sum.Total))
	}
	return strings.Join(sides[0], " + ") + " = " + strings.Join(sides[1], " + ")
}

// span returns the least and the most that cells add up to.
func (r *Reasoner) span(cells []int) (least, most int) { return r.least(cells, 1), -r.least(cells, -1) }

// least returns the lowest sum of the cells' values times a sign. If that is hard to
// find, it settles for the sum as if all digits could repeat.
func (r *Reasoner) least(cells []int, sign int) int {
	floors := make([]int, len(cells)+1) // of the cells from each on
	for i, cell := range slices.Backward(cells) {
		floors[i] = floors[i+1] + min(sign*r.value(r.candidates[cell].Min()), sign*r.value(r.candidates[cell].Max()))
	}
	const unreached = 1 << 30
	best, tries, chosen := unreached, 20_000, make([]variant.Digits, len(cells))
	var fill func(at, sum int)
	fill = func(at, sum int) {
		if tries--; tries < 0 || sum+floors[at] >= best {
			return
		}
		if at == len(cells) {
			best = sum
			return
		}
		free := r.candidates[cells[at]]
		for i, cell := range cells[:at] {
			if r.sees(cell, cells[at]) {
				free &^= chosen[i]
			}
		}
		for digit := range free.All() {
			chosen[at] = variant.DigitsOf(digit)
			fill(at+1, sum+sign*r.value(digit))
		}
	}
	if fill(0, 0); tries < 0 || best == unreached {
		return floors[0]
	}
	return best
}

// bounds says how far the other cells of a sum reach, if that accounts for a finding.
// The cells of weight 1 must make the total more than those of weight -1 do.
func (r *Reasoner) bounds(f finding, sum variant.Equation) string {
	if !isUnweighted(sum) {
		return ""
	}
	sides := [2][]int{side(sum, 1), side(sum, -1)}
	var facts []string
	without := map[string][]int{} // the cells beside each of which a fact holds
	note := func(fact string, cells ...int) {
		if !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
		without[fact] = sorted(append(without[fact], cells...))
	}
	explained := f.explains(func(cell int, digit uint8) bool {
		own, far, total := sides[0], sides[1], sum.Total
		if slices.Contains(far, cell) {
			own, far, total = far, own, -total
		}
		others := where(own, func(other int) bool { return other != cell })
		least, most := r.span(others)
		farLeast, farMost := r.span(far)
		near, across := fmt.Sprint("at least ", least), fmt.Sprint("at most ", farMost)
		if r.value(digit)+most < total+farLeast {
			near, across = fmt.Sprint("at most ", most), fmt.Sprint("at least ", farLeast)
		} else if r.value(digit)+least <= total+farMost {
			return false
		}
		if far != nil {
			note(r.sideName(far, slices.Equal(far, sides[0])) + " is " + across)
		}
		if len(others) == 1 {
			note(r.cells(others, "") + " is " + near)
		} else if others != nil {
			note("the rest make "+near, cell)
		}
		return true
	})
	if !explained {
		return ""
	}
	return series(each(facts, func(fact string) string {
		if without[fact] == nil {
			return fact
		}
		return "with " + r.cells(without[fact], "or") + " left out " + fact
	}))
}

// sideName names one side of a sum.
func (b *board) sideName(cells []int, left bool) string {
	switch {
	case len(cells) == 1:
		return b.cells(cells, "")
	case left:
		return "the left side"
	}
	return "the right side"
}

// balanceReason accounts for a finding about a sum that has cells on both sides.
// It continues a sentence that has stated the sum.
func (r *Reasoner) balanceReason(f finding, sum variant.Equation) string {
	const mostWays, mostPremises = 5, 3
	if len(sum.Cells) == 1 {
		return ""
	}
	if bounds := r.bounds(f, sum); bounds != "" {
		return ". " + capital(bounds)
	}
	premises := r.openPremises(f)
	if ways := f.ways(f.had, mostWays); len(premises) != 1 && len(ways) > 1 {
		return ". That lets " + r.listWays(f.clue, ways)
	}
	if premises != nil && len(premises) <= mostPremises {
		return ". " + capital(r.holding(premises, false))
	}
	return ", and cells that see each other differ"
}

func (r *Reasoner) arrowReason(f finding) string {
	if len(f.Sums) != 1 {
		return ""
	}
	sum := r.rest(f.Sums[0])
	switch {
	case len(sum.Cells) == 1:
		filled := where(f.Cells, r.isFilled)
		known := each(filled, func(cell int) change { return change{cell, r.candidates[cell]} })
		return r.name(f.clue) + " adds up to its circle. " + capital(r.holding(known, false))
	case isPlain(sum):
		return fmt.Sprintf("%s has %d left to make. ", r.name(f.clue), sum.Total) + capital(r.sumReason(f, "its empty cells"))
	}
	return "by " + r.name(f.clue) + ", " + r.equation(upright(sum)) + r.balanceReason(f, sum)
}

// upright turns a sum round if it only subtracts.
func upright(sum variant.Equation) variant.Equation {
	if !slices.ContainsFunc(sum.Weights, func(weight int) bool { return weight > 0 }) {
		sum.Weights, sum.Total = each(sum.Weights, func(weight int) int { return -weight }), -sum.Total
	}
	return sum
}
