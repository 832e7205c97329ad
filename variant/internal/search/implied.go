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
	if terms == 0 || terms > maxTerms || n.problem.Bands == nil {
		return nil
	}
	c := newCensus(n.problem.Domains, equations)
	longest := max(2, maxRunCells/(n.size*n.size))
	var found []Equation
	for _, band := range n.problem.Bands {
		for start := range band {
			c.reset()
			for _, cells := range band[start:min(len(band), start+longest)] {
				digits := n.digitsOf(cells)
				if c.add(cells, digits); digits == 0 || c.loose > maxRemainder {
					break
				}
				left := c.remainder()
				if left.length == c.open || left.length > maxRemainder || left.length == 0 && left.total == 0 {
					continue
				}
				if equation := left.equation(c.terms); !slices.ContainsFunc(found, equation.equal) {
					found = append(found, Equation{n.slabs.terms.Clone(equation.Terms), equation.Total})
				}
			}
		}
	}
	return found
}

// A denseSum is an equation with a weight for every variable.
type denseSum struct {
	weights       []int64
	total, length int64 // the length adds up the sizes of the weights
}

// take subtracts an equation, which changes the length by so much.
func (s *denseSum) take(equation Equation, change int64) {
	for _, term := range equation.Terms {
		s.weights[term.Var] -= term.Weight
	}
	s.total, s.length = s.total-equation.Total, s.length+change
}

// equation writes the terms into room, which must hold one more than there
// are. The first weight is made positive, so that duplicates can be seen.
func (s *denseSum) equation(room []Term) Equation {
	count := 0
	for v, weight := range s.weights {
		room[count] = Term{Var(v), weight}
		count += oneIf(weight != 0)
	}
	if count == 0 || room[0].Weight > 0 {
		return Equation{room[:count], s.total}
	}
	for i := range count {
		room[i].Weight *= -1
	}
	return Equation{room[:count], -s.total}
}

// A census follows the sum of a growing run. Equations that are disjoint it takes away as
// soon as that pays, since it then always will.
type census struct {
	domains        []Set
	equations      []Equation
	disjoint       bool
	owners         []int32 // by variable: its last equation, counted from 1
	gains          []int64 // by variable: by how much its joining the run lowers that equation's change
	whole, changes []int64 // by equation: what taking it away adds to the length, at first and now
	open, loose    int64   // the run's open cells, and those of them that are in no equation
	sum, spare     denseSum
	terms          []Term
}

func newCensus(domains []Set, equations []Equation) *census {
	c := &census{
		domains: domains, equations: equations, disjoint: true, terms: make([]Term, maxRemainder+1),
		owners: make([]int32, len(domains)), gains: make([]int64, len(domains)), whole: make([]int64, len(equations)),
		sum: denseSum{weights: make([]int64, len(domains))},
	}
	for i, equation := range equations {
		for _, term := range equation.Terms {
			c.disjoint = c.disjoint && c.owners[term.Var] == 0
			c.owners[term.Var], c.gains[term.Var] = int32(i+1), 2*int64(oneIf(term.Weight > 0))
			c.whole[i] += abs(term.Weight)
		}
	}
	return c
}

func (c *census) reset() {
	clear(c.sum.weights)
	c.changes, c.open, c.loose, c.sum.total, c.sum.length = append(c.changes[:0], c.whole...), 0, 0, 0, 0
}

// add extends the run by a house that holds these digits.
func (c *census) add(cells []Var, digits Set) {
	for ; digits != 0; digits &= digits - 1 {
		c.sum.total += int64(index(digits) + 1)
	}
	for _, v := range cells {
		if single(c.domains[v]) {
			c.sum.total -= int64(bits.Len64(c.domains[v]))
			continue
		}
		c.sum.weights[v]++
		c.sum.length, c.open = c.sum.length+1, c.open+1
		if owner := c.owners[v] - 1; owner < 0 {
			c.loose++
		} else if c.disjoint {
			before := c.changes[owner]
			after := before - c.gains[v]
			c.changes[owner], c.sum.length = after, c.sum.length+min(after, 0)-min(before, 0)
			if after < 0 && before >= 0 {
				c.sum.take(c.equations[owner], 0)
			}
		}
	}
}

// remainder returns the run's sum less each equation that shortens it.
func (c *census) remainder() *denseSum {
	if c.disjoint {
		return &c.sum
	}
	left := &c.spare
	*left = denseSum{append(left.weights[:0], c.sum.weights...), c.sum.total, c.sum.length}
	for _, equation := range c.equations {
		var change int64
		for _, term := range equation.Terms {
			change += abs(left.weights[term.Var]-term.Weight) - abs(left.weights[term.Var])
		}
		if change < 0 {
			left.take(equation, change)
		}
	}
	return left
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
