package variant

const oddDigits Digits = 0x5555555555555555

// Odd makes a cell's digit odd.
type Odd struct{ Cell Cell }

// String implements [Rule].
func (r Odd) String() string { return "odd cell at " + r.Cell.String() }

// Holds implements [Rule].
func (r Odd) Holds(p *Puzzle, g Grid) bool { return g[p.Index(r.Cell)]%2 == 1 }

// Constrain implements [Rule].
func (r Odd) Constrain(m *Model) error {
	m.Restrict(r.Cell, oddDigits)
	return nil
}

// Even makes a cell's digit even.
type Even struct{ Cell Cell }

// String implements [Rule].
func (r Even) String() string { return "even cell at " + r.Cell.String() }

// Holds implements [Rule].
func (r Even) Holds(p *Puzzle, g Grid) bool { return g[p.Index(r.Cell)]%2 == 0 }

// Constrain implements [Rule].
func (r Even) Constrain(m *Model) error {
	m.Restrict(r.Cell, ^oddDigits)
	return nil
}
