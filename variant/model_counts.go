package variant

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// This file holds the ways to state which digits some cells hold, in any order.

// A quota bounds how many of some cells hold one of the digits.
type quota struct {
	digits      Digits
	least, most int
}

// maxCountedArea is the largest board on which quotas are worth a headcount.
const maxCountedArea = 256

// quotas makes the cells meet each quota. No two of those may share a digit.
func (m *Model) quotas(cells []Cell, quotas []quota) {
	m.quotasOn(m.variables(cells), quotas...)
	for _, q := range quotas {
		if q.least > 0 && q.digits.Len() == 1 {
			m.needs(q.digits)
		}
	}
	// A digit that is needed several times fits only once into each house.
	var counters []search.Counter
	for _, q := range quotas {
		if q.least > 1 && q.least == q.most && q.digits.Len() == 1 && m.Puzzle.Area() <= maxCountedArea {
			counters = append(counters, search.Counter{Digit: search.Set(q.digits), Var: m.unknown(DigitsOf(2)), Step: q.least})
		}
	}
	m.count(cells, counters)
}

// count ties each counter to how many of the cells hold its digit.
func (m *Model) count(cells []Cell, counters []search.Counter) {
	if len(counters) > 0 {
		m.problem.Headcounts = append(m.problem.Headcounts, search.Headcount{Vars: m.variables(cells), Counters: counters})
	}
}

func meetQuotas(cells []Digits, quotas []quota) {
	var owed Digits
	needed := 0
	for _, q := range quotas {
		sure, possible := tally(cells, q.digits)
		if possible < q.least || sure > q.most || q.least > q.most {
			cells[0] = 0
			return
		}
		if sure < possible && possible == q.least {
			keepWherePossible(cells, q.digits)
		} else if sure < possible && sure == q.most {
			for i, digits := range cells {
				if digits&^q.digits != 0 {
					cells[i] &^= q.digits
				}
			}
		}
		if sure < q.least {
			owed, needed = owed|q.digits, needed+q.least
		}
	}
	// The quotas that are not yet met compete for the cells.
	if _, possible := tally(cells, owed); possible < needed {
		cells[0] = 0
	} else if possible == needed {
		keepWherePossible(cells, owed)
	}
}

// tally returns how many of the cells must hold one of the digits, and how many can.
func tally(cells []Digits, digits Digits) (sure, possible int) {
	for _, candidates := range cells {
		sure, possible = sure+oneIf(candidates&^digits == 0), possible+oneIf(candidates&digits != 0)
	}
	return sure, possible
}

// oneIf compiles without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func keepWherePossible(cells []Digits, digits Digits) {
	for i, candidates := range cells {
		if candidates&digits != 0 {
			cells[i] &= digits
		}
	}
}

// settled returns the digits of the cells that have only one.
func settled(cells []Digits) (digits Digits) {
	for _, candidates := range cells {
		digits |= onlyOne(candidates)
	}
	return digits
}

// distinctWhere makes the cells' digits all differ and form a set that fits. Each
// part of a set that fits must fit too.
func (m *Model) distinctWhere(cells []Cell, fits func(Digits) bool) {
	if m.isChecked() {
		m.touch(cells)
		return
	}
	all := m.Puzzle.Digits.All()
	if sets, listed := fittingSets(all, len(cells), fits); listed {
		m.OneOf(cells, sets)
		return
	}
	m.Distinct(cells...)
	m.narrowBy(m.variables(cells), func(candidates []Digits) {
		placed, allowed := settled(candidates), Digits(0)
		for digit := range all.All() {
			if fits(placed | DigitsOf(digit)) {
				allowed |= DigitsOf(digit)
			}
		}
		for i := range candidates {
			candidates[i] &= allowed
		}
	})
}

// fittingSets returns the sets of so many digits that fit. It returns false if
// there are more than [Model.OneOf] takes, or if they are hard to find.
func fittingSets(digits Digits, size int, fits func(Digits) bool) (sets []Digits, listed bool) {
	steps := 2048
	var extend func(set, rest Digits) bool
	extend = func(set, rest Digits) bool {
		if set.Len() == size {
			sets = append(sets, set)
			return len(sets) <= 64
		}
		for ; set.Len()+rest.Len() >= size; rest &= rest - 1 {
			larger := set | rest&-rest
			if steps--; steps < 0 || fits(larger) && !extend(larger, rest&(rest-1)) {
				return false
			}
		}
		return true
	}
	listed = extend(0, digits)
	return sets, listed
}

// fewestDigits returns a number of different digits that the houses force on the cells.
func (l *Layout) fewestDigits(cells []Cell) (fewest int) {
	for _, house := range []func(Cell) int{l.Region, func(c Cell) int { return c.Row }, func(c Cell) int { return c.Column }} {
		var clique []Cell
		for _, cell := range slices.SortedStableFunc(slices.Values(cells), func(a, b Cell) int { return house(a) - house(b) }) {
			if slices.ContainsFunc(clique, func(other Cell) bool { return house(other) != house(cell) || !l.Sees(cell, other) }) {
				clique = clique[:0]
			}
			clique = append(clique, cell)
			fewest = max(fewest, len(clique))
		}
	}
	return fewest
}
