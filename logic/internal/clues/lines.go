package clues

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// path returns the cells of a line in the order in which it runs.
func (r *Reasoner) path(c *clue) []int {
	return each(r.puzzle.Describe(c.Rule).Cells(), r.puzzle.Index)
}

// leftIn returns what a finding leaves of a cell.
func (f finding) leftIn(cell int) variant.Digits { return f.left[slices.Index(f.Cells, cell)] }

// Each cell of a thermometer is above the least that the one before it can be, and
// below the most that the next can be. So a bound is passed along from the cell that
// sets it, and those cells are the reason.
func (r *Reasoner) thermometerReason(f finding) string {
	path := r.path(f.clue)
	if len(path) != len(f.Cells) {
		return "" // it crosses itself
	}
	raised := func(cell int) bool { return f.leftIn(cell).Min() > r.candidates[cell].Min() }
	lowered := func(cell int) bool { return f.leftIn(cell).Max() < r.candidates[cell].Max() }
	var facts []string
	note := func(cell int, bound string, digit uint8) {
		if r.filled[cell] {
			bound = ""
		}
		facts = append(facts, r.cell(cell)+" is "+bound+r.symbol(digit))
	}
	for i, cell := range path {
		if i+1 < len(path) && !raised(cell) && raised(path[i+1]) {
			note(cell, "at least ", r.candidates[cell].Min())
		}
		if i > 0 && !lowered(cell) && lowered(path[i-1]) {
			note(cell, "at most ", r.candidates[cell].Max())
		}
	}
	if facts == nil {
		return ""
	}
	verb := "digits rise along "
	if _, slow := f.Rule.(variant.SlowThermo); slow {
		verb = "digits never fall along "
	}
	return verb + r.name(f.clue) + ", where " + series(slices.Compact(facts))
}

// A renban holds one run of digits. A run is out if a cell has none of its digits,
// or one of its digits has no cell.
func (r *Reasoner) renbanReason(f finding) string {
	var runs []variant.Digits
	var inSome variant.Digits
	inAll := r.puzzle.Digits.All()
	for run := variant.DigitsUpTo(len(f.Cells)); run&^r.puzzle.Digits.All() == 0 && run.Len() == len(f.Cells); run <<= 1 {
		if f.Fit(each(f.had, func(digits variant.Digits) variant.Digits { return digits & run })) {
			runs, inSome, inAll = append(runs, run), inSome|run, inAll&run
		}
	}
	reason := fmt.Sprintf("%s holds a run of %d digits", r.name(f.clue), len(f.Cells))
	premises := r.premises(f)
	listed := or(each(runs, func(run variant.Digits) string { return r.symbol(run.Min()) + "–" + r.symbol(run.Max()) }))
	switch {
	case runs == nil || len(runs) > maxListed:
		return ""
	case len(runs) > r.puzzle.Digits.Len()-len(f.Cells): // none is out
	case len(premises) <= 2 && premises != nil:
		reason += ". As " + r.holding(premises, false) + ", that is " + listed
	default:
		reason += ", and its candidates allow only " + listed
	}
	if !f.explains(func(_ int, digit uint8) bool { return !inSome.Has(digit) }) {
		return reason + r.homes(f, runs, inAll)
	}
	return reason
}

// homes says where the digits that a renban needs can go, of those that have one place. Failing
// that, it says which digit a removed candidate would leave without a cell in each of its runs.
func (r *Reasoner) homes(f finding, runs []variant.Digits, needed variant.Digits) string {
	var facts []string
	for digit := range needed.All() {
		if places := r.places(f.Cells, digit); len(places) == 1 && !r.filled[places[0]] {
			facts = append(facts, r.symbol(digit)+" fits only in "+r.cells(places, ""))
		}
	}
	if facts != nil {
		return ". There " + series(facts)
	}
	for i, cell := range f.Cells {
		elsewhere := union(with(f.had, i, 0))
		for digit := range (f.had[i] &^ f.left[i] & union(runs)).All() {
			own := where(runs, func(run variant.Digits) bool { return run.Has(digit) })
			homeless := each(own, func(run variant.Digits) variant.Digits { return run &^ elsewhere &^ variant.DigitsOf(digit) })
			if !slices.Contains(homeless, 0) {
				return ". Any run with " + r.symbol(digit) + " in " + r.cell(cell) + " would have no cell left for " + r.either(union(homeless))
			}
		}
	}
	return ". Each digit of it needs a cell"
}

// On a whisper whose difference is at least half the digits, a low digit has only
// high neighbours and a high one only low, and a middle digit has none. Digits near
// the middle have one partner, which cannot stand on both sides if those see each other.
func (r *Reasoner) whisperReason(f finding) string {
	rule, ok := f.Rule.(variant.Whisper)
	if !ok {
		return ""
	}
	size := r.puzzle.Digits.Len()
	lows := variant.DigitsUpTo(size - rule.Difference)
	highs := r.puzzle.Digits.All() &^ variant.DigitsUpTo(rule.Difference)
	reason := fmt.Sprintf("neighbours on %s differ by at least %d", r.name(f.clue), rule.Difference)
	premises := r.premises(f)
	switch path := r.path(f.clue); {
	case f.explains(func(_ int, digit uint8) bool { return !(lows | highs).Has(digit) }):
		return reason + ", and no digit is that far from " + r.either(r.puzzle.Digits.All()&^(lows|highs))
	case premises == nil && f.how == inFull:
		return reason + ". A digit with only one partner cannot stand between two cells that see each other"
	case premises == nil || len(premises) > 3:
		return ""
	case lows&highs == 0 && len(path) > 2 && slices.ContainsFunc(f.changes, func(c change) bool {
		had := r.candidates[c.cell]
		return had&lows != 0 && had&highs != 0 && (c.left&lows == 0 || c.left&highs == 0)
	}):
		reason += ", which makes low and high digits take turns"
	}
	return reason + ". " + capital(r.holding(premises, false))
}

// A digit leaves one side of a dot if the other has no partner for it.
func (r *Reasoner) dotReason(f finding) string {
	sentence := r.quote(f.clue)
	if premises := r.premises(f); len(premises) == 1 {
		return sentence + "At " + r.name(f.clue) + ", " + r.holding(premises, false)
	}
	pairs := r.combinations(f.clue, f.had)
	if len(pairs) == 0 || len(pairs) > maxListed {
		return ""
	}
	spelled := each(pairs, func(pair combination) string { return r.digits(variant.DigitsOf(pair...), "and") })
	return sentence + capital(r.name(f.clue)) + " can only join " + join(spelled, "or")
}

// A quadruple's digits each take one of its four cells. If as many of them are
// confined to some cells as there are such cells, no other digit fits there.
func (r *Reasoner) quadrupleReason(f finding) string {
	rule, ok := f.Rule.(variant.Quad)
	if !ok {
		return ""
	}
	var facts []string
	var listed variant.Digits
	symbols := each(rule.Digits, func(value uint8) string {
		listed |= variant.DigitsOf(r.puzzle.Digits.Digit(int(value)))
		return r.symbol(r.puzzle.Digits.Digit(int(value)))
	})
	for digit := range listed.All() {
		places := r.places(f.Cells, digit)
		if open := r.open(places); len(open) == len(places) && len(open) < r.countOpen(f.Cells) {
			facts = append(facts, r.symbol(digit)+" fits only in "+r.cells(open, "or"))
		}
	}
	reason := r.name(f.clue) + " needs " + and(symbols) + " in its four cells"
	if facts == nil || f.explains(func(_ int, digit uint8) bool { return !listed.Has(digit) }) && len(symbols) == len(f.Cells) {
		return reason + ", which leaves no room for other digits"
	}
	return reason + ". There " + series(facts)
}
