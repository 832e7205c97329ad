package variant

import "fmt"

// DutchFlatmates puts the lowest digit just above each middle digit, or the
// highest just below it: a 1 above each 5, or a 9 below.
type DutchFlatmates struct{}

func init() { Register(DutchFlatmates{}) }

// Describe implements [Described].
func (r DutchFlatmates) Describe(l *Layout) Description {
	d := Description{
		Name: "dutch-flatmates", Title: "Dutch flatmates", Shape: WholeBoard,
		Arguments: Bind(&r),
		Sentence:  fmt.Sprintf("Every %d has the digit %d just above it, or %d just below it.", l.Digits.middle(), l.Digits.Low, l.Digits.High),
	}
	if l.Digits.Low == 1 {
		d.ISS = "DutchFlatmates"
	}
	return d
}

// String implements [Rule].
func (DutchFlatmates) String() string { return "Dutch flatmates rule" }

// Holds implements [Rule].
func (DutchFlatmates) Holds(p *Puzzle, g Grid) bool {
	holds := func(cell Cell, value int) bool { return p.InGrid(cell) && p.Value(g, cell) == value }
	for _, cell := range p.Cells() {
		if holds(cell, p.Digits.middle()) && !holds(cell.Plus(Cell{-1, 0}), p.Digits.Low) && !holds(cell.Plus(Cell{1, 0}), p.Digits.High) {
			return false
		}
	}
	return true
}

// Constrain implements [Rule].
func (DutchFlatmates) Constrain(m *Model) error {
	const plain, underLowest, needsHighest = 0, 1, 2
	p := m.Puzzle
	next := func(state int64, value int) (int64, bool) {
		var after int64
		if value == p.Digits.Low {
			after |= underLowest
		}
		if value == p.Digits.middle() && state&underLowest == 0 {
			after |= needsHighest
		}
		return after, state&needsHighest == 0 || value == p.Digits.High
	}
	machine := m.machine(plain, next, func(state int64) bool { return state&needsHighest == 0 })
	for _, top := range p.Cells() {
		if !p.InGrid(top) || p.InGrid(top.Plus(Cell{-1, 0})) {
			continue
		}
		var column []Cell
		for cell := top; p.InGrid(cell); cell.Row++ {
			column = append(column, cell)
		}
		m.run(m.variables(column), machine)
	}
	return nil
}

// middle returns the middle value, or the lower of the two.
func (r Range) middle() int { return (r.Low + r.High) / 2 }
