package variant

import "github.com/nonet-sudoku/nonet/variant/internal/search"

// Filter states any condition on the cells, as a function that is given their
// candidates and removes some that cannot be part of a solution. It may remove
// as few as it likes, except that when each cell has one candidate left and they
// break the condition, it must leave some cell with none. No two of a puzzle's
// filters run at once.
func (m *Model) Filter(cells []Cell, narrow func(candidates []Digits)) {
	turn := &m.filtering
	m.filter(m.variables(cells), stateless(func(candidates []Digits) {
		turn.Lock()
		defer turn.Unlock()
		narrow(candidates)
	}))
}

// filter is [Model.Filter] for any variables, with a function for each core that searches.
func (m *Model) filter(variables []search.Var, newNarrow func() func(candidates []Digits)) {
	m.addFilter(search.Filter{Vars: variables}, newNarrow)
}

// addFilter is [Model.filter] for one of which more is known than its variables.
func (m *Model) addFilter(f search.Filter, newNarrow func() func(candidates []Digits)) {
	size := len(f.Vars)
	f.New = func() func([]search.Set) {
		narrow, candidates := newNarrow(), make([]Digits, size)
		return func(domains []search.Set) {
			for i, domain := range domains {
				candidates[i] = Digits(domain)
			}
			narrow(candidates)
			for i, digits := range candidates {
				domains[i] &= search.Set(digits)
			}
		}
	}
	m.problem.Filters = append(m.problem.Filters, f)
}

// needs says that the cells of the last filter must have the digits among them.
func (m *Model) needs(digits Digits) {
	m.problem.Filters[len(m.problem.Filters)-1].Needs |= search.Set(digits)
}

// narrowBy is [Model.filter] on the search's own sets, by a function that keeps no state.
func (m *Model) narrowBy(variables []search.Var, narrow func(domains []search.Set)) {
	m.problem.Filters = append(m.problem.Filters, search.Filter{Vars: variables, New: stateless(narrow)})
}

// stateless lets every core use one function.
func stateless[Narrow any](narrow Narrow) func() Narrow { return func() Narrow { return narrow } }
