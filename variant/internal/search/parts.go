package search

import "slices"

// A Part is some of a problem's constraints, to be reasoned about without the rest.
// It has no groups: [Assemble] is told which cells differ.
type Part struct {
	// Cells are those that it speaks of, in order.
	Cells []Var
	// Equations are those of its equations that have no helpers, and the difference of
	// two near ones that end in the same helper and have no other.
	Equations []Equation
	// Size grows with the time that it takes to propagate.
	Size int

	from        *Problem
	constraints []constraint
	helped      []Equation // those that end in their only helper
}

// A constraint is one of any kind.
type constraint struct {
	vars []Var
	size int
	// state adds it to a problem that has other names for the variables.
	state func(p *Problem, vars []Var)
	sum   *Equation
}

// A Splitter takes problems apart. They share the work of unfolding automata.
type Splitter struct{ unfolder }

// Split returns the parts that have no variable in common. Any with more than so
// many cells is split further, into those that have no helper in common.
func (s *Splitter) Split(p *Problem, most int) ([]Part, error) {
	if s.tables == nil {
		s.tables = map[*Machine]*table{}
	}
	if err := s.unfoldAll(p); err != nil {
		return nil, err
	}
	if p.Partition != nil {
		whole := Part{from: p, Size: len(p.Domains)}
		for v := range Var(p.Cells) {
			whole.Cells = append(whole.Cells, v)
		}
		return []Part{whole}, nil
	}
	var parts []Part
	for _, part := range p.gather(p.constraints(), 0) {
		if len(part.Cells) <= most {
			parts = append(parts, part)
		} else {
			parts = append(parts, p.gather(part.constraints, Var(p.Cells))...)
		}
	}
	return parts, nil
}

// gather puts constraints together that share a variable, from the given one up.
func (p *Problem) gather(constraints []constraint, from Var) (parts []Part) {
	users := map[Var][]int{}
	for i, c := range constraints {
		for _, v := range c.vars {
			if v >= from {
				users[v] = append(users[v], i)
			}
		}
	}
	taken := make([]bool, len(constraints))
	for i := range constraints {
		part := Part{from: p}
		for queue := []int{i}; len(queue) > 0; queue = queue[1:] {
			if taken[queue[0]] {
				continue
			}
			c := constraints[queue[0]]
			taken[queue[0]] = true
			part.add(c)
			for _, v := range c.vars {
				queue = append(queue, users[v]...)
				delete(users, v)
			}
		}
		if slices.Sort(part.Cells); part.Cells != nil {
			part.Cells = slices.Compact(part.Cells)
			parts = append(parts, part)
		}
	}
	return parts
}

func (p *Part) add(c constraint) {
	before := len(p.Cells)
	p.constraints, p.Size = append(p.constraints, c), p.Size+len(c.vars)+c.size
	for _, v := range c.vars {
		if int(v) < p.from.Cells {
			p.Cells = append(p.Cells, v)
		}
	}
	switch cells := len(p.Cells) - before; {
	case c.sum == nil:
	case cells == len(c.vars):
		p.Equations = append(p.Equations, *c.sum)
	case cells == len(c.vars)-1 && int(c.vars[cells]) >= p.from.Cells:
		for _, other := range p.helped[max(0, len(p.helped)-8):] { // all would be too many on a long line
			if last := len(other.Terms) - 1; other.Terms[last] == c.sum.Terms[cells] {
				difference := Equation{slices.Clone(other.Terms[:last]), other.Total - c.sum.Total}
				for _, term := range c.sum.Terms[:cells] {
					difference.Terms = append(difference.Terms, Term{term.Var, -term.Weight})
				}
				p.Equations = append(p.Equations, difference)
			}
		}
		p.helped = append(p.helped, *c.sum)
	}
}

// constraints lists all but the groups, and one for each cell that has lost values.
func (p *Problem) constraints() (all []constraint) {
	add := func(vars []Var, size int, state func(*Problem, []Var)) {
		all = append(all, constraint{vars: vars, size: size, state: state})
	}
	for v, domain := range p.Domains[:p.Cells] {
		if domain != upTo(int64(p.Size)) {
			add([]Var{Var(v)}, 0, func(*Problem, []Var) {})
		}
	}
	for _, c := range p.Pairs {
		add([]Var{c.A, c.B}, 0, func(q *Problem, vars []Var) { q.Pairs = append(q.Pairs, Pair{vars[0], vars[1], c.Relation}) })
	}
	for _, c := range p.Choices {
		add(c.Vars, 0, func(q *Problem, vars []Var) { q.Choices = append(q.Choices, Choice{vars, c.Sets}) })
	}
	for _, c := range p.Filters {
		add(c.Vars, len(c.Vars), func(q *Problem, vars []Var) {
			q.Filters = append(q.Filters, Filter{vars, c.New, c.Needs, c.Costly})
		})
	}
	for _, c := range p.Automata {
		add(c.Vars, c.graph.edges/16, func(q *Problem, vars []Var) {
			q.Automata = append(q.Automata, Automaton{vars, c.Machine, c.graph})
		})
	}
	for _, c := range p.Connections {
		add(c.Vars, 0, func(q *Problem, vars []Var) {
			renamed := c
			renamed.Vars = vars
			q.Connections = append(q.Connections, renamed)
		})
	}
	for _, c := range p.Headcounts {
		all = append(all, c.constraint())
	}
	for _, c := range p.Equations {
		all = append(all, c.constraint())
	}
	for _, c := range p.Disjunctions {
		all = append(all, anyOf(c))
	}
	return all
}

func (q Equation) constraint() constraint {
	c := constraint{sum: &q, state: func(p *Problem, vars []Var) {
		terms := slices.Clone(q.Terms)
		for i := range terms {
			terms[i].Var = vars[i]
		}
		p.Equations = append(p.Equations, Equation{terms, q.Total})
	}}
	for _, term := range q.Terms {
		c.vars = append(c.vars, term.Var)
	}
	return c
}

func (c Headcount) constraint() constraint {
	vars := slices.Clone(c.Vars)
	for _, counter := range c.Counters {
		vars = append(vars, counter.Var)
	}
	return constraint{vars: vars, size: len(vars), state: func(p *Problem, vars []Var) {
		counters := slices.Clone(c.Counters)
		for i, v := range vars[len(c.Vars):] {
			counters[i].Var = v
		}
		p.Headcounts = append(p.Headcounts, Headcount{vars[:len(c.Vars)], counters})
	}}
}

func anyOf(branches []Branch) constraint {
	c := constraint{state: func(p *Problem, vars []Var) {
		renamed := slices.Clone(branches)
		for i, b := range branches {
			renamed[i].Shared = make([]Shared, len(b.Shared))
			for j, s := range b.Shared {
				renamed[i].Shared[j], vars = Shared{s.Inner, vars[0]}, vars[1:]
			}
		}
		p.Disjunctions = append(p.Disjunctions, renamed)
	}}
	for _, b := range branches {
		for _, inner := range b.constraints() {
			c.size += len(inner.vars) + inner.size
		}
		for _, s := range b.Shared {
			c.vars = append(c.vars, s.Outer)
		}
	}
	return c
}

// Assemble compiles parts together. The engine's variables are the cells, which are
// in order and include the parts' own; the groups speak of them by their positions.
// A part with a partition must be alone.
func Assemble(size int, cells []Var, groups [][]Var, parts []Part) *Engine {
	p := Problem{Size: size, Cells: len(cells), Domains: slices.Repeat([]Set{upTo(int64(size))}, len(cells))}
	for _, part := range parts {
		if part.from.Partition != nil {
			p = *part.from
		}
		helpers := map[Var]Var{}
		rename := func(v Var) Var {
			if int(v) < part.from.Cells {
				at, _ := slices.BinarySearch(cells, v)
				p.Domains[at] &= part.from.Domains[v]
				return Var(at)
			}
			if _, known := helpers[v]; !known {
				helpers[v], p.Domains = Var(len(p.Domains)), append(p.Domains, part.from.Domains[v])
			}
			return helpers[v]
		}
		for _, c := range part.constraints {
			vars := make([]Var, len(c.vars))
			for i, v := range c.vars {
				vars[i] = rename(v)
			}
			c.state(&p, vars)
		}
	}
	p.Groups, p.Peers = groups, nil
	return compile(p, false)
}
