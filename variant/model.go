package variant

import (
	"cmp"
	"fmt"
	"iter"
)

const maxTotal = 1 << 28

// A Model collects the constraints to which rules reduce themselves.
type Model struct {
	// Puzzle is the puzzle being modelled. Rules must not change it.
	Puzzle *Puzzle
	err    error
}

func (p *Puzzle) model() (*Model, error) {
	if len(p.Rules) > MaxRules {
		return nil, fmt.Errorf("%d rules are past the limit of %d", len(p.Rules), MaxRules)
	}
	m := &Model{Puzzle: p}
	for _, rule := range p.Rules {
		if err := rule.Constrain(m); err != nil || m.err != nil {
			return nil, fmt.Errorf("%v: %w", rule, cmp.Or(m.err, err))
		}
	}
	return m, nil
}

func (m *Model) touch(cells []Cell) bool {
	for _, cell := range cells {
		if m.err == nil && !m.Puzzle.Contains(cell) {
			m.err = fmt.Errorf("%v is outside the grid", cell)
		}
	}
	return m.err == nil
}

type Term struct {
	Cell   Cell
	Weight int
}
type Relation struct{}

func weighted(cells []Cell, weight int) (terms []Term) {
	for _, cell := range cells {
		terms = append(terms, Term{cell, weight})
	}
	return terms
}
func (m *Model) Restrict(cell Cell, _ Digits)          { m.touch([]Cell{cell}) }
func (m *Model) Distinct(cells ...Cell)                { m.touch(cells) }
func (m *Model) Sum(cells []Cell, _ int)               { m.touch(cells) }
func (m *Model) OneOf(cells []Cell, _ []Digits)        { m.touch(cells) }
func (m *Model) Contain(cells []Cell, _ []uint8)       { m.touch(cells) }
func (m *Model) Filter(cells []Cell, _ func([]Digits)) { m.touch(cells) }
func (m *Model) EqualSums([][]Cell)                    {}
func (m *Model) Relation(func(a, b int) bool) Relation { return Relation{} }
func (m *Model) Relate(a, b Cell, _ Relation)          { m.touch([]Cell{a, b}) }
func (m *Model) Linear(terms []Term, _ int) {
	for _, term := range terms {
		m.touch([]Cell{term.Cell})
	}
}
func (m *Model) Automaton(cells []Cell, _ int64, _ func(int64, int) (int64, bool), _ func(int64) bool) {
	m.touch(cells)
}
func (m *Model) relateAll(pairs iter.Seq2[Cell, Cell], related func(a, b int) bool) {
	relation := m.Relation(related)
	for a, b := range pairs {
		m.Relate(a, b, relation)
	}
}
