package search

import (
	"math/bits"
	"slices"
)

const (
	// maxRemainder is the most cells in a remainder that prunes more than it costs.
	maxRemainder = 7
	// maxRunCells limits the runs of houses on big grids, which have very many.
	maxRunCells = 4000
	// maxTerms is the most terms to sift for each run.
	maxTerms = 1 << 14
)

// remainders finds the "innies and outies" of killer solvers. A run of houses
// has a known sum. Take from it every equation that lies mostly inside, and what
// is left is a new equation, which is worth keeping if it is short.
func (n *network) remainders(equations []Equation) []Equation {
	terms := 0
	for _, equation := range equations {
		terms += len(equation.Terms)
	}
	if terms == 0 || terms > maxTerms {
		return nil
	}
	weights := make([]int64, len(n.problem.Domains))
	summed := make([]bool, len(weights))
	for _, equation := range equations {
		for _, term := range equation.Terms {
			summed[term.Var] = true
		}
	}
	longest := max(2, maxRunCells/(n.size*n.size))
	var found []Equation
	for _, band := range n.problem.Bands {
		for start := range band {
			var total int64
			loose := 0 // open cells that no equation can take away
			for end := start + 1; end <= min(len(band), start+longest); end++ {
				for _, v := range band[end-1] {
					loose += oneIf(!summed[v] && !single(n.problem.Domains[v]))
				}
				digits := n.digitsOf(band[end-1])
				if digits == 0 || loose > maxRemainder {
					break
				}
				for ; digits != 0; digits &= digits - 1 {
					total += int64(index(digits) + 1)
				}
				left, ok := n.remainder(band[start:end], total, equations, weights)
				if ok && !slices.ContainsFunc(found, left.equal) {
					found = append(found, left)
				}
			}
		}
	}
	return found
}

// remainder returns what is left of the houses' sum, and whether it is of any use.
func (n *network) remainder(houses [][]Var, total int64, equations []Equation, weights []int64) (Equation, bool) {
	clear(weights)
	var length int64
	for _, cells := range houses {
		for _, v := range cells {
			fixed := ifSingle(n.problem.Domains[v])
			weights[v] = int64(oneIf(fixed == 0))
			length, total = length+weights[v], total-int64(bits.Len64(fixed))
		}
	}
	whole := length
	for _, equation := range equations {
		var change int64
		for _, term := range equation.Terms {
			change += abs(weights[term.Var]-term.Weight) - abs(weights[term.Var])
		}
		if change < 0 {
			for _, term := range equation.Terms {
				weights[term.Var] -= term.Weight
			}
			length, total = length+change, total-equation.Total
		}
	}
	if length == whole || length > maxRemainder || length == 0 && total == 0 {
		return Equation{}, false
	}
	// The first weight is made positive, so that duplicates can be seen.
	terms, sign := make([]Term, 0, length), int64(1)
	for v, weight := range weights {
		if weight < 0 && len(terms) == 0 {
			sign = -1
		}
		if weight != 0 {
			terms = append(terms, Term{Var(v), sign * weight})
		}
	}
	return Equation{terms, sign * total}, true
}

// A strain is an equation, with how far its total is from the least that its
// terms can reach, or from the greatest.
type strain struct {
	Equation
	slack int64
}

// maxStrains bounds the work of mergers, which is cubic.
const maxStrains = 24

// mergers adds up equations that all need high digits, or all low ones, and
// compete for them. Two neighbouring diagonals may each be able to reach 45 and
// yet not reach 90 together, since they pass through the same boxes.
func (n *network) mergers(equations []Equation) []Equation {
	var found []Equation
	for _, sign := range [2]int64{1, -1} {
		var strains []strain
		for _, equation := range equations {
			if len(strains) == maxStrains {
				break
			}
			s := n.strainOf(equation, sign)
			if len(n.cliquesOf(s.Terms)) > 1 && s.slack < n.strainOf(equation, -sign).slack {
				strains = append(strains, s)
			}
		}
		for {
			i, j, merged := n.bestMerger(strains, sign)
			if j == 0 {
				break
			}
			if merged.slack <= max(strains[i].slack, strains[j].slack) {
				found = append(found, merged.Equation)
			}
			strains[i] = merged
			strains = slices.Delete(strains, j, j+1)
		}
	}
	return found
}

// bestMerger returns the two strains whose sum loses most slack, or 0 and 0.
func (n *network) bestMerger(strains []strain, sign int64) (first, second int, merged strain) {
	bestLoss := int64(1) // less is not worth a propagator
	for j, b := range strains {
		for i, a := range strains[:j] {
			if len(a.Terms)+len(b.Terms) > 64 {
				continue
			}
			sum := n.strainOf(n.reduce(Equation{slices.Concat(a.Terms, b.Terms), a.Total + b.Total}), sign)
			if loss := a.slack + b.slack - sum.slack; loss > bestLoss {
				first, second, merged, bestLoss = i, j, sum, loss
			}
		}
	}
	return first, second, merged
}

func (n *network) strainOf(equation Equation, sign int64) strain {
	slack := sign * equation.Total
	var domains []Set
	for _, c := range n.cliquesOf(equation.Terms) {
		domains = domains[:0]
		for _, v := range c.variables {
			domains = append(domains, n.initial[v])
		}
		slack -= leastSum(domains, sign*c.weight)
	}
	return strain{equation, slack}
}
