package variant

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// maxTotal is more than any cells can add up to.
const maxTotal = 1 << 28

// A Model collects the few general constraints to which rules reduce themselves.
// Sums, relations and automata speak of the values of digits, and a [Digits] of the
// digits themselves; the two differ only on a board that does not start at 1.
// Its methods return no errors: a cell outside the grid fails the rule as a whole.
type Model struct {
	// Puzzle is the puzzle being modelled. Rules must not change it.
	Puzzle *Puzzle

	problem search.Problem
	columns int
	touched []bool   // unless nil, records the cells that rules speak of
	ranking *ranking // the clues of full rank so far
	err     error

	*ledger
	// A branch of an [Or] has a model around it, some of whose variables it shares.
	outer  *Model
	shared []search.Shared
}

// model states the rules, which are some or all of the puzzle's, but not the houses.
// One that is made only to find malformed rules leaves out the relations, which cannot be.
func (p *Puzzle) model(rules []Rule, checkOnly bool) (*Model, error) {
	if len(rules) > MaxRules {
		return nil, fmt.Errorf("%d rules are %w of %d", len(rules), ErrLimit, MaxRules)
	}
	if err := Rules(rules).fit(); err != nil {
		return nil, err
	}
	m := p.emptyModel()
	m.checkOnly = checkOnly
	for _, rule := range withoutRepeats(rules) {
		if err := rule.Constrain(m); err != nil || m.err != nil {
			return nil, fmt.Errorf("%v: %w", rule, cmp.Or(m.err, err))
		}
	}
	return m, nil
}

// emptyModel has a variable for each place on the board. Those of gaps are fixed.
func (p *Puzzle) emptyModel() *Model {
	m := &Model{Puzzle: p, columns: p.Columns(), ledger: &ledger{relations: map[any]*search.Relation{}, machines: map[any]*search.Machine{}}}
	m.problem = search.Problem{Size: p.Digits.Len(), Cells: p.Area(), Domains: slices.Repeat([]search.Set{1}, p.Area())}
	for index := range p.Cells() {
		m.problem.Domains[index] = search.Set(p.Digits.All())
	}
	return m
}

func (m *Model) variable(cell Cell) search.Var {
	if m.depth == 0 && m.touched == nil && m.Puzzle.Grids == nil && m.Puzzle.gridHolds(Cell{}, cell) {
		return search.Var(cell.Row*m.columns + cell.Column)
	}
	if !m.Puzzle.Contains(cell) {
		m.err = cmp.Or(m.err, fmt.Errorf("%v is outside the grid", cell))
		cell = m.Puzzle.Corners()[0]
	}
	if m.depth > 0 {
		m.spend(1)
	}
	if m.outer != nil {
		return m.share(m.outer.variable(cell))
	}
	index := cell.Row*m.columns + cell.Column
	if m.touched != nil {
		m.touched[index] = true
	}
	return search.Var(index)
}

func (m *Model) cells(variables []search.Var) []Cell {
	cells := make([]Cell, len(variables))
	for i, v := range variables {
		cells[i] = m.Puzzle.Cell(int(v))
	}
	return cells
}

func (m *Model) variables(cells []Cell) []search.Var {
	variables := m.vars.Take(len(cells))
	for i, cell := range cells {
		variables[i] = m.variable(cell)
	}
	return variables
}

// touch reports whether the cells are all in the grid, and fails the rule if not.
func (m *Model) touch(cells []Cell) bool {
	for _, cell := range cells {
		m.variable(cell)
	}
	return m.err == nil
}

// Restrict allows the cell only these digits.
func (m *Model) Restrict(cell Cell, digits Digits) {
	v := m.variable(cell) // in a branch, this adds to the domains
	m.problem.Domains[v] &= search.Set(digits)
}

// Distinct makes the cells' digits all differ.
func (m *Model) Distinct(cells ...Cell) {
	if m.checkOnly {
		m.touch(cells)
		return
	}
	m.problem.Groups = append(m.problem.Groups, m.variables(cells))
}

// Relate allows two cells only digits that are related.
func (m *Model) Relate(a, b Cell, related func(a, b int) bool) {
	m.relate(a, b, m.tabulate(related))
}

func (m *Model) relate(a, b Cell, relation *search.Relation) {
	m.relateVariables(m.variable(a), m.variable(b), relation)
}

// relation tabulates a relation once for all the rules that give the same key.
func (m *Model) relation(key any, related func(a, b int) bool) *search.Relation {
	relation := m.relations[key]
	if relation == nil && !m.checkOnly {
		relation = m.tabulate(related)
		m.relations[key] = relation
	}
	return relation
}

func (m *Model) tabulate(related func(a, b int) bool) *search.Relation {
	if m.checkOnly {
		return nil
	}
	shift := m.shift()
	return search.NewRelation(m.problem.Size, func(a, b int) bool { return related(a+shift, b+shift) })
}

// shift is what turns a digit, which the search works with, into its value.
func (m *Model) shift() int { return m.Puzzle.Digits.Low - 1 }

func (m *Model) relateAll(pairs iter.Seq2[Cell, Cell], relation *search.Relation) {
	for a, b := range pairs {
		m.relate(a, b, relation)
	}
}

// A Term is a cell's digit times a weight.
type Term struct {
	Cell   Cell
	Weight int
}

func weighted(cells []Cell, weight int) []Term {
	terms := make([]Term, len(cells))
	for i, cell := range cells {
		terms[i] = Term{cell, weight}
	}
	return terms
}

// Sum makes the cells' digits add up to the total.
func (m *Model) Sum(cells []Cell, total int) {
	terms := make([]Term, 0, 16)
	for _, cell := range cells {
		terms = append(terms, Term{cell, 1})
	}
	m.Linear(terms, min(total, maxTotal))
}

// Linear makes the terms add up to the total. Weights and total must lie within ±2²⁸.
func (m *Model) Linear(terms []Term, total int) {
	equation := search.Equation{Terms: m.terms.Take(len(terms)), Total: int64(total)}
	inRange := -maxTotal <= total && total <= maxTotal
	for i, term := range terms {
		equation.Terms[i] = search.Term{Var: m.variable(term.Cell), Weight: int64(term.Weight)}
		equation.Total -= int64(term.Weight) * int64(m.shift())
		inRange = inRange && -maxTotal <= term.Weight && term.Weight <= maxTotal
	}
	if !inRange {
		m.err = cmp.Or(m.err, fmt.Errorf("a weight or total is %w of %d", ErrLimit, maxTotal))
	}
	m.problem.Equations = append(m.problem.Equations, equation)
}

// EqualSums makes each group of cells add up to the same.
func (m *Model) EqualSums(groups [][]Cell) {
	if len(groups) < 2 {
		return
	}
	shortest := slices.MinFunc(groups, func(a, b []Cell) int { return len(a) - len(b) })
	spread := len(shortest)*(m.problem.Size-1) + 1
	if len(groups) == 2 || spread > MaxSize {
		for i, group := range groups[1:] {
			m.Linear(append(weighted(groups[i], 1), weighted(group, -1)...), 0)
		}
		return
	}
	// A variable for the common sum lets what one group allows reach all the others.
	common := search.Term{Var: m.unknown(DigitsUpTo(spread)), Weight: -1}
	for _, group := range groups {
		m.Sum(group, len(shortest)*m.Puzzle.Digits.Low-1)
		equation := &m.problem.Equations[len(m.problem.Equations)-1]
		equation.Terms = append(equation.Terms, common)
	}
}

// OneOf makes the cells' digits all differ and form one of at most 64 sets.
func (m *Model) OneOf(cells []Cell, sets []Digits) {
	choice := search.Choice{Vars: m.variables(cells)}
	for _, set := range sets {
		if set.Len() == len(cells) && int(set.Max()) <= m.problem.Size && !slices.Contains(choice.Sets, search.Set(set)) {
			choice.Sets = append(choice.Sets, search.Set(set))
		}
		if len(choice.Sets) > 64 {
			m.err = cmp.Or(m.err, errors.New("it offers more than 64 sets of digits"))
			return
		}
	}
	m.problem.Groups = append(m.problem.Groups, choice.Vars)
	m.problem.Choices = append(m.problem.Choices, choice)
}

// Automaton makes the cells' digits, read in order, lead from the start to a
// state that is accepted. For a digit that may not come next, next returns false.
func (m *Model) Automaton(cells []Cell, start int64, next func(state int64, value int) (int64, bool), accept func(state int64) bool) {
	m.run(m.variables(cells), m.machine(start, next, accept))
}

// machine is that of [Model.Automaton]. Rules that share one have it unfolded only once.
func (m *Model) machine(start int64, next func(state int64, value int) (int64, bool), accept func(state int64) bool) *search.Machine {
	size, shift := m.problem.Size, m.shift()
	var moves []search.Move
	return &search.Machine{Starts: []int64{start}, Accept: accept, Moves: func(state int64) []search.Move {
		moves = slices.Grow(moves[:0], size)
		for digit := 1; digit <= size; digit++ {
			to, ok := next(state, digit+shift)
			if last := len(moves) - 1; ok && last >= 0 && moves[last].To == to {
				moves[last].Values |= 1 << (digit - 1)
			} else if ok {
				moves = append(moves, search.Move{Values: 1 << (digit - 1), To: to})
			}
		}
		return moves
	}}
}

func (m *Model) run(variables []search.Var, machine *search.Machine) {
	if len(variables) == 0 {
		m.err = cmp.Or(m.err, errors.New("its automaton reads no cells"))
	}
	m.problem.Automata = append(m.problem.Automata, search.Automaton{Vars: variables, Machine: machine})
}
