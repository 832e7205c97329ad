package search

import (
	"cmp"
	"math/bits"
	"slices"
)

// addEquation enforces a reduced equation, as a choice of sets where it can.
func (n *network) addEquation(equation Equation) {
	variables, unit := n.slabs.vars.Take(len(equation.Terms)), true
	var digits Set
	for i, term := range equation.Terms {
		variables[i] = term.Var
		digits |= n.initial[term.Var]
		unit = unit && abs(term.Weight) == 1
	}
	if unit && len(variables) > 1 && n.isClique(equation.Terms) {
		total := min(max(equation.Total*equation.Terms[0].Weight, 0), 1<<16)
		if sets, ok := Combinations(&n.slabs.sets, digits, len(variables), int(total)); ok {
			n.addChoice(Choice{variables, sets})
			return
		}
	}
	n.add(&linear{n.cliquesOf(equation.Terms), equation.Total, unit, n.slabs.terms.Take(len(variables) + 1)}, variables)
}

func (n *network) isClique(terms []Term) bool {
	for i, a := range terms {
		for _, b := range terms[:i] {
			if a.Weight != b.Weight || !n.sees(a.Var, b.Var) {
				return false
			}
		}
	}
	return len(terms) <= 64
}

// reduce returns the equation with one term for each variable that is still
// open, in their order.
func (n *network) reduce(equation Equation) Equation {
	sorted := n.slabs.terms.Clone(equation.Terms)
	slices.SortFunc(sorted, func(a, b Term) int { return cmp.Compare(a.Var, b.Var) })
	terms, total := sorted[:0], equation.Total
	for _, term := range sorted {
		if domain, last := n.problem.Domains[term.Var], len(terms)-1; single(domain) {
			total -= term.Weight * int64(bits.Len64(domain))
		} else if last >= 0 && terms[last].Var == term.Var {
			terms[last].Weight += term.Weight
		} else {
			terms = append(terms, term)
		}
	}
	return Equation{slices.DeleteFunc(terms, func(term Term) bool { return term.Weight == 0 }), total}
}

// cliquesOf splits the terms into cliques, trying for large ones.
func (n *network) cliquesOf(all []Term) []clique {
	cliques, variables := make([]clique, 0, 8), n.slabs.vars.Take(len(all))[:0]
	for terms := range slices.Chunk(all, 64) {
		var fellows [64]uint64
		for i, a := range terms {
			for j, b := range terms[:i] {
				if a.Weight == b.Weight && n.sees(a.Var, b.Var) {
					fellows[i] |= 1 << j
					fellows[j] |= 1 << i
				}
			}
		}
		for left := upTo(int64(len(terms))); left != 0; {
			start, member := len(variables), 0
			for eligible := left; eligible != 0; eligible &= fellows[member] {
				member = bestConnected(&fellows, eligible)
				variables = append(variables, terms[member].Var)
				left &^= 1 << member
			}
			cliques = append(cliques, clique{variables: variables[start:], weight: terms[member].Weight})
		}
	}
	return n.slabs.cliques.Clone(cliques)
}

func bestConnected(fellows *[64]uint64, among uint64) (best int) {
	most := -1
	for rest := among; rest != 0; rest &= rest - 1 {
		if count := bits.OnesCount64(fellows[index(rest)] & among); count > most {
			best, most = index(rest), count
		}
	}
	return best
}

func (q Equation) equal(other Equation) bool {
	return q.Total == other.Total && slices.Equal(q.Terms, other.Terms)
}

func abs(n int64) int64 { return max(n, -n) }
