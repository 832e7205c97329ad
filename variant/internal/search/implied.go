package search

import "slices"

// impliedEquations finds the "innies and outies" of killer solvers. A run of
// houses has a known sum. Take from it every equation that lies mostly inside,
// and what is left is a new equation, which is worth keeping if it is short.
func (n *network) impliedEquations(p *Problem) []Equation {
	if len(p.Equations) == 0 {
		return nil
	}
	r := remainder{problem: p, weights: make([]int64, len(p.Domains))}
	houseSum := int64(p.Size * (p.Size + 1) / 2)
	longest := max(2, maxRunCells/(p.Size*p.Size))
	var implied []Equation
	for _, band := range p.Bands {
		for start := range band {
			for end := start + 1; end <= min(len(band), start+longest); end++ {
				equation, ok := r.of(band[start:end], int64(end-start)*houseSum)
				if ok && !slices.ContainsFunc(implied, equation.equal) {
					implied = append(implied, equation)
				}
			}
		}
	}
	return implied
}

// maxRunCells limits the length of runs on big grids, which have very many.
const maxRunCells = 4000

type remainder struct {
	problem *Problem
	weights []int64
}

// of returns what is left of the houses' sum, and whether that is of any use.
func (r *remainder) of(houses [][]Var, total int64) (Equation, bool) {
	clear(r.weights)
	for _, cells := range houses {
		for _, v := range cells {
			r.weights[v] = 1
		}
	}
	length, used := int64(len(houses)*r.problem.Size), false
	for _, equation := range r.problem.Equations {
		var change int64
		for _, term := range equation.Terms {
			weight := r.weights[term.Var]
			change += abs(weight-term.Weight) - abs(weight)
		}
		if change < 0 {
			for _, term := range equation.Terms {
				r.weights[term.Var] -= term.Weight
			}
			length, total, used = length+change, total-equation.Total, true
		}
	}
	if !used || length > int64(K[1]) || length == 0 && total == 0 {
		return Equation{}, false
	}
	left := Equation{make([]Term, 0, length), total}
	for v, weight := range r.weights {
		if weight != 0 {
			left.Terms = append(left.Terms, Term{Var(v), weight})
		}
	}
	if length > 0 && left.Terms[0].Weight < 0 {
		left.Total = -left.Total
		for i := range left.Terms {
			left.Terms[i].Weight = -left.Terms[i].Weight
		}
	}
	return left, true
}

func (q Equation) equal(other Equation) bool {
	return q.Total == other.Total && slices.Equal(q.Terms, other.Terms)
}

func abs(n int64) int64 { return max(n, -n) }
