package variant

import "github.com/nonet-sudoku/nonet/variant/internal/search"

// This file lets a rule speak of what is no cell, such as the digit that a row lacks.

// unknown adds a variable. Its constraints must leave it one value once the cells are filled.
func (m *Model) unknown(values Digits) search.Var {
	m.problem.Domains = append(m.problem.Domains, search.Set(values))
	return search.Var(len(m.problem.Domains) - 1)
}

func (m *Model) relateVariables(a, b search.Var, relation *search.Relation) {
	if !m.checkOnly {
		m.problem.Pairs = append(m.problem.Pairs, search.Pair{A: a, B: b, Relation: relation})
	}
}

// pivot has the search start by guessing where among the cells a digit stands.
func (m *Model) pivot(cells []Cell, digit Digits) {
	m.problem.Pivots = append(m.problem.Pivots, search.Pivot{Cells: m.variables(cells), Digit: search.Set(digit)})
}

// quotasOn is [Model.quotas] for any variables.
func (m *Model) quotasOn(variables []search.Var, quotas ...quota) {
	m.narrowBy(variables, func(candidates []Digits) { meetQuotas(candidates, quotas) })
}

// eachOnce shares out the digits among as many variables. Unlike a house, they need not be cells.
func (m *Model) eachOnce(variables []search.Var, digits Digits) {
	m.narrowBy(variables, func(domains []Digits) {
		var once, twice, placed, clashing Digits
		for _, domain := range domains {
			once, twice = once|domain, twice|once&domain
			if isSingle(domain) {
				placed, clashing = placed|domain, clashing|placed&domain
			}
		}
		if clashing != 0 || once != digits {
			domains[0] = 0
			return
		}
		for i, domain := range domains {
			switch hidden := domain &^ twice; {
			case !isSingle(hidden):
				domains[i] = 0
			case hidden != 0:
				domains[i] = hidden
			case !isSingle(domain):
				domains[i] &^= placed
			}
		}
	})
}
