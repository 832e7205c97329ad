package logic

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant"
)

// listDigits lists digits, as in "1, 4 and 9".
func listDigits(layout *variant.Layout, digits variant.Digits, conjunction string) string {
	symbols := make([]string, 0, digits.Len())
	for digit := range digits.All() {
		symbols = append(symbols, symbol(layout, digit))
	}
	return prose.List(symbols, conjunction)
}

// aside puts a list in brackets, as in " (by the anti-king rule)", if there are any.
func aside(lead string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return " (" + lead + prose.List(items, "and") + ")"
}

// outcome says what the step changes, as a clause to follow "so": "r1c2 is 5",
// or "5 can be removed from r1c2 and r1c3, and 6 and 7 from r1c4".
func (s *Step) outcome() string {
	if len(s.Place) > 0 {
		return s.Place[0].Cell.String() + " is " + symbol(s.Layout, s.Place[0].Digit)
	}
	var losers [variant.MaxSize + 1][]variant.Cell
	var left variant.Digits
	for _, c := range s.Remove {
		losers[c.Digit] = append(losers[c.Digit], c.Cell)
		left |= variant.DigitsOf(c.Digit)
	}
	var clauses []string
	verb := " can be removed"
	for left != 0 {
		cells := losers[left.Min()]
		var symbols []string
		for digit := range left.All() {
			if slices.Equal(losers[digit], cells) {
				symbols, left = append(symbols, symbol(s.Layout, digit)), left&^variant.DigitsOf(digit)
			}
		}
		clauses = append(clauses, prose.List(symbols, "and")+verb+" from "+prose.List(cells, "and"))
		verb = ""
	}
	if last := len(clauses) - 1; last > 0 {
		clauses[last] = "and " + clauses[last]
	}
	return strings.Join(clauses, ", ")
}

// Symbol writes a digit as the step's board does.
func (s Step) Symbol(digit uint8) string { return symbol(s.Layout, digit) }

// symbol writes a digit as a board does. Nil is the classic one.
func symbol(layout *variant.Layout, digit uint8) string {
	return cmp.Or(layout, &classicLayout).Symbol(digit)
}
