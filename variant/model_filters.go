package variant

import (
	"unsafe"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// Filter states any condition on the cells, as a function that is given their
// candidates and removes some that cannot be part of a solution. It may remove
// as few as it likes, except that when each cell has one candidate left and they
// break the condition, it must leave some cell with none. No two of a puzzle's
// filters run at once.
func (m *Model) Filter(cells []Cell, narrow func(candidates []Digits)) {
	turn := &m.filtering
	m.narrowBy(m.variables(cells), func(candidates []Digits) {
		turn.Lock()
		defer turn.Unlock()
		narrow(candidates)
	})
}

// narrowBy is [Model.Filter] for any variables, by a function that keeps no state.
func (m *Model) narrowBy(variables []search.Var, narrow func(candidates []Digits)) {
	m.filter(search.Filter{Vars: variables}, func() func([]Digits) { return narrow })
}

// filter is [Model.narrowBy] with a function for each core that searches.
func (m *Model) filter(f search.Filter, newNarrow func() func(candidates []Digits)) {
	if m.checkOnly {
		return
	}
	f.New = func() func([]search.Set) {
		narrow := newNarrow()
		// The two types differ only in name, and copying took as long as a small filter does.
		return func(sets []search.Set) { narrow(unsafe.Slice((*Digits)(unsafe.SliceData(sets)), len(sets))) }
	}
	m.problem.Filters = append(m.problem.Filters, f)
}

// needs says that the cells of the last filter must have the digits among them.
func (m *Model) needs(digits Digits) {
	if !m.checkOnly {
		m.problem.Filters[len(m.problem.Filters)-1].Needs |= search.Set(digits)
	}
}
