package variant

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// This file states rules that hold other rules.

// maxUses bounds how often the rules that a short text can multiply may speak of cells.
const maxUses = 1 << 20

// A ledger is what a model has in common with those of its branches.
type ledger struct {
	relations map[any]*search.Relation
	pointings []*search.Relation // by two digits
	machines  map[any]*search.Machine
	vars      search.Slab[search.Var]
	terms     search.Slab[search.Term]
	// checkOnly says that the model will not be searched.
	checkOnly    bool
	uses         int        // spent of maxUses
	productSteps int64      // spent of maxProductSteps
	filtering    sync.Mutex // held by the function of a [Model.Filter]
	depth        int        // of the rules around the one being stated
}

// isChecked reports whether a rule that is sound need say no more: the model will not
// be searched, and no limit on nested rules is being counted.
func (m *Model) isChecked() bool { return m.checkOnly && m.depth == 0 }

// spend reports whether so many more uses of cells are within the limit, and fails the rule if not.
func (m *Model) spend(uses int) bool {
	if m.uses += min(uses, maxUses+1); m.uses > maxUses {
		m.err = cmp.Or(m.err, fmt.Errorf("the rules expand %w of %d uses of a cell", ErrLimit, maxUses))
	}
	return m.err == nil
}

// all states rules that lie inside another.
func (m *Model) all(rules ...Rule) error {
	m.depth++
	defer func() { m.depth-- }()
	for _, rule := range rules {
		if err := cmp.Or(rule.Constrain(m), m.err); err != nil {
			if m.err = nil; errors.Is(err, ErrLimit) {
				return err
			}
			return fmt.Errorf("%v: %w", rule, err)
		}
	}
	return nil
}

// either makes one of at most [search.MaxBranches] rules hold. Each is stated to
// a model of its own, which has variables only for the cells that it speaks of.
func (m *Model) either(rules []Rule) error {
	branches := make([]search.Branch, len(rules))
	for i, rule := range rules {
		inner := &Model{Puzzle: m.Puzzle, ledger: m.ledger, columns: m.columns, outer: m}
		inner.problem.Size = m.problem.Size
		inner.problem.Domains, inner.shared = make([]search.Set, 0, 16), make([]search.Shared, 0, 16)
		// An engine's table of peers grows with the square of its variables.
		if err := inner.all(rule); err != nil || !m.spend(len(inner.shared)*len(inner.shared)/64) {
			return err
		}
		branches[i] = search.Branch{Problem: inner.problem, Shared: inner.shared}
	}
	m.problem.Disjunctions = append(m.problem.Disjunctions, branches)
	return nil
}

// share returns a branch's variable for one of the model around it.
func (m *Model) share(outer search.Var) search.Var {
	for _, s := range m.shared {
		if s.Outer == outer {
			return s.Inner
		}
	}
	v := m.unknown(m.Puzzle.Digits.All())
	m.shared = append(m.shared, search.Shared{Inner: v, Outer: outer})
	return v
}
