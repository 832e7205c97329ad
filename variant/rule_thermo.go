package variant

// A Thermo is a thermometer: its digits strictly increase from the first cell.
type Thermo struct{ Cells []Cell }

// String implements [Rule].
func (r Thermo) String() string { return located("thermometer", r.Cells) }

// Holds implements [Rule].
func (r Thermo) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, along(r.Cells), less) }

// Constrain implements [Rule].
func (r Thermo) Constrain(m *Model) error {
	m.Distinct(r.Cells...)
	m.relateAll(along(r.Cells), m.relation("less", less))
	return needLine(r.Cells)
}

func less(a, b int) bool { return a < b }
