package variant

import (
	"cmp"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// Clues are a puzzle's rules, taken apart so that one can be reasoned about at a
// time. They serve one goroutine.
type Clues struct {
	// All leaves out what only makes cells differ, as the Groups say that.
	All []*Clue
	// Groups are those of [Puzzle.Groups].
	Groups []House

	puzzle   *Puzzle
	groupsAt [][]int // by cell
	blank    *Model
	splitter search.Splitter
}

// A Clue is a rule by itself, or a piece of one that lies all over the board. Beyond
// that it knows only which of its cells must differ. Its methods take the
// candidates of just its cells.
type Clue struct {
	// Rule is nil if the clue was made by [Clues.Derive] or [Clues.Join].
	Rule Rule
	// Cells are indexes into a [Grid], in order.
	Cells []int
	// Sums are those that the rule states.
	Sums []Equation
	// Size grows with the time that its methods take.
	Size int

	of      *Clues
	parts   []search.Part
	engine  *search.Engine // made on first use
	domains []search.Set
}

// An Equation says that the values of some cells, each times its weight, add up to Total.
// The cells are indexes into a [Grid].
type Equation struct {
	Cells, Weights []int
	Total          int
}

const (
	// maxClueCells is the most cells of a rule that is kept in one piece, unless it is a line.
	maxClueCells = 20
	// maxGuesses bounds each search for a way to fill a clue.
	maxGuesses = 100
)

// Clues takes the rules apart.
func (p *Puzzle) Clues() (*Clues, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	c := &Clues{Groups: p.Groups(), puzzle: p, groupsAt: make([][]int, p.Area()), blank: p.emptyModel()}
	for i, group := range c.Groups {
		for _, cell := range group.Cells {
			c.groupsAt[p.Index(cell)] = append(c.groupsAt[p.Index(cell)], i)
		}
	}
	var divided *Model // the rules about regions that are to be found share their ties
	for _, rule := range p.ungrouped(withoutRepeats(p.Rules)) {
		m := c.model()
		err := rule.Constrain(m)
		switch {
		case m.problem.Partition == nil:
			err = cmp.Or(err, c.add(rule, m))
		case divided == nil:
			divided = m
		default:
			err = rule.Constrain(divided)
		}
		if err != nil {
			return nil, err
		}
	}
	if chaos, _ := p.Chaos(); divided != nil {
		return c, c.add(chaos, divided)
	}
	return c, nil
}

// model returns an empty one, in which even gaps may take any digit.
func (c *Clues) model() *Model {
	m := *c.blank
	m.problem.Domains = slices.Repeat([]search.Set{search.Set(c.puzzle.Digits.All())}, m.problem.Cells)
	return &m
}

func (c *Clues) add(rule Rule, m *Model) error {
	most := maxClueCells
	if shape := c.puzzle.Describe(rule).Shape; shape == WholeBoard {
		most = 0
	} else if shape == OnLine {
		most = m.problem.Cells
	}
	parts, err := c.splitter.Split(&m.problem, most)
	for _, part := range parts {
		clue := c.clue(nil, part)
		clue.Rule, c.All = rule, append(c.All, clue)
	}
	return err
}

func (c *Clues) clue(cells []int, parts ...search.Part) *Clue {
	clue := &Clue{Cells: slices.Clone(cells), Size: len(cells), of: c, parts: parts}
	for _, part := range parts {
		clue.Size += part.Size
		for _, v := range part.Cells {
			clue.Cells = append(clue.Cells, int(v))
		}
		for _, equation := range part.Equations {
			stated := Equation{Total: int(equation.Total)}
			for _, term := range equation.Terms {
				stated.Cells, stated.Weights = append(stated.Cells, int(term.Var)), append(stated.Weights, int(term.Weight))
				stated.Total += int(term.Weight) * c.blank.shift()
			}
			clue.Sums = append(clue.Sums, stated)
		}
	}
	slices.Sort(clue.Cells)
	clue.Cells = slices.Compact(clue.Cells)
	return clue
}

// Derive returns a clue for a sum that is no rule of the puzzle, but follows from several.
func (c *Clues) Derive(sum Equation) *Clue {
	m, terms := c.model(), make([]Term, len(sum.Cells))
	for i, cell := range sum.Cells {
		terms[i] = Term{c.puzzle.Cell(cell), sum.Weights[i]}
	}
	m.Linear(terms, sum.Total)
	parts, _ := c.splitter.Split(&m.problem, m.problem.Cells) // only automata can fail
	return c.clue(nil, parts...)
}

// Join returns a clue that says all that some others do, and takes in more cells,
// of which it knows only which differ. None may be a [Chaos] construction's.
func (c *Clues) Join(cells []int, clues ...*Clue) *Clue {
	var parts []search.Part
	for _, clue := range clues {
		parts = append(parts, clue.parts...)
	}
	return c.clue(cells, parts...)
}

// load compiles the clue if need be, and returns the candidates as the search has them.
func (c *Clue) load(candidates []Digits) []search.Set {
	if c.engine == nil {
		cells, members := make([]search.Var, len(c.Cells)), make([][]search.Var, len(c.of.Groups))
		for i, cell := range c.Cells {
			cells[i] = search.Var(cell)
			for _, group := range c.of.groupsAt[cell] {
				members[group] = append(members[group], search.Var(i))
			}
		}
		groups := slices.DeleteFunc(members, func(group []search.Var) bool { return len(group) < 2 })
		c.engine, c.domains = search.Assemble(c.of.puzzle.Digits.Len(), cells, groups, c.parts), make([]search.Set, len(cells))
	}
	for i, digits := range candidates {
		c.domains[i] = search.Set(digits)
	}
	return c.domains
}

func (c *Clue) store(candidates []Digits, ok bool) bool {
	for i, domain := range c.domains {
		candidates[i] = Digits(domain)
	}
	return ok
}

// Narrow removes in place what the clue rules out at a glance. If it returns
// false, the clue cannot be met and the candidates mean nothing.
func (c *Clue) Narrow(candidates []Digits) bool {
	domains := c.load(candidates)
	return c.store(candidates, c.engine.Deduce(domains, search.Singles))
}

// Refine is [Clue.Narrow], but also removes each candidate with which the clue does not [Clue.Fit].
func (c *Clue) Refine(candidates []Digits) bool {
	domains := c.load(candidates)
	return c.store(candidates, c.engine.Refine(domains, maxGuesses))
}

// Fit returns false if a short search shows that there is no way to fill the clue.
func (c *Clue) Fit(candidates []Digits) bool {
	domains := c.load(candidates)
	return c.engine.Fits(domains, maxGuesses)
}

// Fill is [Clue.Fit], but also narrows the candidates to the way that it finds, if it finds one.
func (c *Clue) Fill(candidates []Digits) bool { return c.store(candidates, c.Fit(candidates)) }
