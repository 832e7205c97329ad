package search

import (
	"iter"
	"slices"
)

// A lead is a grid that may well be a solution, for a scan to follow.
//
// Relations between all neighbours can leave an empty board so few solutions that no search
// comes upon one. But such rules are the same everywhere, so they often allow a grid whose rows
// are all one row, rotated. To find that row is a far smaller problem.
type lead struct {
	rotation
	row []Set
}

func (l lead) at(cell Var) Set { return l.row[l.place(cell)] }

// A rotation says how far each row of a square grid is turned.
type rotation []int

// place returns where the common row has a cell's digit.
func (r rotation) place(cell Var) Var { return Var((int(cell) + r[int(cell)/len(r)]) % len(r)) }

// The limits of the search for leads.
const (
	maxLeads     = 1024
	maxRotations = 32
	rowBudget    = 200 // dead ends for each rotation
)

// findLeads heeds only domains, peers and relations. The search itself checks the rest.
func (e *Engine) findLeads() (leads []lead) {
	if e.cells != e.size*e.size || len(e.problem.Pairs) < e.cells {
		return nil
	}
	tried := 0
	for turns := range rotations(e.size) {
		if !e.keepsPeersApart(turns) {
			continue
		}
		// If the budget or the context ends, the leads so far will do.
		_, _ = compile(e.rowProblem(turns), false).Search(e.ctx, nil, Options{Budget: rowBudget}, func(row []Set) bool {
			leads = append(leads, lead{turns, slices.Clone(row)})
			return len(leads) < maxLeads
		})
		if tried++; tried == maxRotations || len(leads) == maxLeads {
			break
		}
	}
	return leads
}

// rotations yields those that turn each row one step further, and each band of rows another.
func rotations(size int) iter.Seq[rotation] {
	return func(yield func(rotation) bool) {
		for band := 2; band <= size; band++ {
			if size%band != 0 {
				continue
			}
			bandSteps := size
			if band == size {
				bandSteps = 1
			}
			for steps := range size * bandSteps {
				turns := make(rotation, size)
				for row := range turns {
					turns[row] = steps%size*row + steps/size*(row/band)
				}
				if !yield(turns) {
					return
				}
			}
		}
	}
}

func (e *Engine) keepsPeersApart(turns rotation) bool {
	for cell := range Var(e.cells) {
		place := turns.place(cell)
		if slices.ContainsFunc(e.links[cell].peers, func(peer Var) bool { return turns.place(peer) == place }) {
			return false
		}
	}
	return true
}

// rowProblem folds the grid onto its common row.
func (e *Engine) rowProblem(turns rotation) Problem {
	p := Problem{Size: e.size, Cells: e.size, Domains: slices.Repeat([]Set{^Set(0)}, e.size), Groups: make([][]Var, 1)}
	for place := range Var(e.size) {
		p.Groups[0] = append(p.Groups[0], place)
	}
	for cell, domain := range e.domains[:e.cells] {
		p.Domains[turns.place(Var(cell))] &= domain
	}
	known := map[Pair]bool{}
	for _, pair := range e.problem.Pairs {
		if int(max(pair.A, pair.B)) >= e.cells {
			continue
		}
		if pair.A, pair.B = turns.place(pair.A), turns.place(pair.B); !known[pair] {
			p.Pairs, known[pair] = append(p.Pairs, pair), true
		}
	}
	return p
}
