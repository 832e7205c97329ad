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
	census := newCensus(n.problem.Domains, equations)
	longest := max(2, maxRunCells/(n.size*n.size))
	var found []Equation
	for _, band := range n.problem.Bands {
		for start := range band {
			var total int64
			census.reset()
			for end := start + 1; end <= min(len(band), start+longest); end++ {
				census.add(band[end-1])
				digits := n.digitsOf(band[end-1])
				if digits == 0 || census.loose > maxRemainder {
					break
				}
				for ; digits != 0; digits &= digits - 1 {
					total += int64(index(digits) + 1)
				}
				if census.disjoint && census.left > maxRemainder {
					continue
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

// A census follows how long the remainder of a growing run will be, which is quicker than finding it.
type census struct {
	domains        []Set
	owners         []int32 // by variable: its last equation, counted from 1
	weights        []int64 // by variable: its weight there
	whole, changes []int64 // by equation: what taking it away adds to the length, at first and now
	disjoint       bool
	// loose counts the run's open cells that are in no equation. If those are disjoint, left is the length.
	loose, left int64
}

func newCensus(domains []Set, equations []Equation) *census {
	c := &census{domains: domains, owners: make([]int32, len(domains)), weights: make([]int64, len(domains)), whole: make([]int64, len(equations)), disjoint: true}
	for i, equation := range equations {
		for _, term := range equation.Terms {
			c.disjoint = c.disjoint && c.owners[term.Var] == 0
			c.owners[term.Var], c.weights[term.Var] = int32(i+1), term.Weight
			c.whole[i] += abs(term.Weight)
		}
	}
	return c
}

func (c *census) reset() { c.changes, c.loose, c.left = append(c.changes[:0], c.whole...), 0, 0 }

func (c *census) add(cells []Var) {
	for _, v := range cells {
		if owner := c.owners[v]; owner != 0 {
			before := c.changes[owner-1]
			after := before - 2*int64(oneIf(c.weights[v] > 0))
			c.changes[owner-1], c.left = after, c.left+1+min(after, 0)-min(before, 0)
		} else if !single(c.domains[v]) {
			c.loose, c.left = c.loose+1, c.left+1
		}
	}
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
	terms, sign := n.slabs.terms.Take(int(length))[:0], int64(1)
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
