package variant

import (
	"fmt"
	"slices"
)

// Replicate makes its rules hold once for each target, moved by the step from
// Origin to that target. All must stay in the grid, or in one block of extra cells.
type Replicate struct {
	Origin  Cell
	Targets []Cell
	Rules   Rules
}

func init() { Register(Replicate{}) }

// Describe implements [Described].
func (r Replicate) Describe(l *Layout) Description {
	d := Description{
		Name: "replicate", Title: "Replicate", Shape: Composite,
		Arguments: Bind(&r, Arg("origin", &r.Origin), Arg("targets", &r.Targets), Arg("rules", &r.Rules)),
		Sentence:  "A pattern of clues holds wherever it is repeated.",
		ISS:       "Replicate~targets~origin.rules.End",
	}
	if copies, err := r.Copies(l); err == nil && len(copies) > 0 {
		d.Look, d.Sentence = l.describeAll(copies)
	}
	return d
}

// String implements [Rule].
func (r Replicate) String() string { return "repetition of the " + And{r.Rules}.String() }

// Holds implements [Rule].
func (r Replicate) Holds(p *Puzzle, g Grid) bool {
	copies, _ := r.Copies(&p.Layout) // the puzzle is valid
	return And{copies}.Holds(p, g)
}

// Constrain implements [Rule].
func (r Replicate) Constrain(m *Model) error {
	copies, err := r.Copies(&m.Puzzle.Layout)
	if err != nil {
		return err
	}
	return m.all(copies...)
}

// Copies returns the rules as they are moved to each target.
func (r Replicate) Copies(l *Layout) (copies Rules, _ error) {
	if err := (Rules{r}).fit(); err != nil {
		return nil, err
	}
	mover := mover{Layout: l, block: l.extraAt(r.Origin)}
	mover.check(r.Origin)
	for _, target := range r.Targets {
		mover.step = Cell{target.Row - r.Origin.Row, target.Column - r.Origin.Column}
		if copies = append(copies, mover.rules(r.Rules)...); !mover.check(target) {
			break
		}
	}
	return copies, mover.err
}

// A mover makes copies of rules one step away, and keeps the first error.
type mover struct {
	*Layout
	block *Extra // nil for the grids
	step  Cell
	moved int
	err   error
}

func (m *mover) check(cell Cell) bool {
	if m.moved++; m.err == nil && m.moved > maxUses {
		m.err = fmt.Errorf("its copies are %w of %d uses of a cell", ErrLimit, maxUses)
	}
	if m.err == nil && (!m.Contains(cell) || m.extraAt(cell) != m.block) {
		m.err = fmt.Errorf("%v lies outside the grid or block of its origin", cell)
	}
	return m.err == nil
}

func (m *mover) cells(cells ...Cell) []Cell {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		if cells[i] = cell.Plus(m.step); m.check(cell) {
			m.check(cells[i])
		}
	}
	return cells
}

func (m *mover) rules(rules Rules) (moved Rules) {
	for _, rule := range rules {
		if m.err == nil {
			moved = append(moved, m.rule(rule))
		}
	}
	return moved
}

func (m *mover) rule(rule Rule) Rule {
	switch r := rule.(type) {
	case Or:
		return Or{m.rules(r.Rules)}
	case And:
		return And{m.rules(r.Rules)}
	case Replicate:
		return Replicate{r.Origin, r.Targets, m.rules(r.Rules)}
	}
	d := m.Describe(rule)
	if d.into == nil || d.Shape == WholeBoard || d.Shape == Beside || d.Shape == OnSlant || d.Shape == Composite {
		m.err = fmt.Errorf("the %v cannot be moved", rule)
		return rule
	}
	for _, argument := range d.List {
		switch field := argument.Value.(type) {
		case *Cell:
			*field = m.cells(*field)[0]
		case *[]Cell:
			*field = m.cells(*field...)
		case *[][]Cell:
			*field = slices.Clone(*field)
			for i, cells := range *field {
				(*field)[i] = m.cells(cells...)
			}
		}
	}
	return d.Rule()
}
