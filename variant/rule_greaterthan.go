package variant

// GreaterThan is an inequality sign between two cells that share a side: the
// digit of A is greater than that of B.
type GreaterThan struct{ A, B Cell }

func init() { Register(GreaterThan{}) }

// Describe implements [Described].
func (r GreaterThan) Describe(*Layout) Description {
	return Description{
		Name: "greater-than", Title: "Greater than", Shape: OnEdge, Scope: OwnCells,
		Arguments: Bind(&r, Arg("a", &r.A), Arg("b", &r.B)),
		Sentence:  "A sign between two cells opens towards the greater digit.",
		Look:      []Mark{{Form: Chevron, Cells: []Cell{r.A, r.B}}},
		ISS:       "GreaterThan~a~b",
	}
}

// String implements [Rule].
func (r GreaterThan) String() string { return between("greater-than sign", r.A, r.B) }

// Holds implements [Rule].
func (r GreaterThan) Holds(p *Puzzle, g Grid) bool { return p.Value(g, r.A) > p.Value(g, r.B) }

// Constrain implements [Rule].
func (r GreaterThan) Constrain(m *Model) error {
	m.Distinct(r.B, r.A)
	m.relate(r.B, r.A, m.relation("less", less))
	return needAdjacent(r.A, r.B)
}

func (r GreaterThan) objection(p *Puzzle) (string, []Cell) {
	return objectToPairs(p, along([]Cell{r.B, r.A}), less, "do not increase")
}
