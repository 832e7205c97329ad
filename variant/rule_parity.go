package variant

// Odd returns the digits whose values are odd.
func (r Range) Odd() Digits { return r.All() & (0x5555555555555555 << (1 - r.Low%2)) }

// Odd makes a cell's digit odd.
type Odd struct{ Cell Cell }

func init() { Register(Odd{}, Even{}) }

// Describe implements [Described].
func (r Odd) Describe(*Layout) Description {
	return Description{
		Name: "odd", Title: "Odd", Shape: InCell, Scope: OwnCells,
		Arguments:   Bind(&r, Arg("cell", &r.Cell)),
		Sentence:    "A grey disc holds an odd digit.",
		Look:        []Mark{{Form: Disc, Cells: []Cell{r.Cell}, Ink: GreyInk, Width: 78}},
		FPuzzles:    FPuzzles{Key: "odd"},
		SudokuMaker: 101,
	}
}

// String implements [Rule].
func (r Odd) String() string { return "odd cell at " + r.Cell.String() }

// Holds implements [Rule].
func (r Odd) Holds(p *Puzzle, g Grid) bool { return p.Value(g, r.Cell)%2 == 1 }

// Constrain implements [Rule].
func (r Odd) Constrain(m *Model) error {
	m.Restrict(r.Cell, m.Puzzle.Digits.Odd())
	return nil
}

// Even makes a cell's digit even.
type Even struct{ Cell Cell }

// Describe implements [Described].
func (r Even) Describe(*Layout) Description {
	return Description{
		Name: "even", Title: "Even", Shape: InCell, Scope: OwnCells,
		Arguments:   Bind(&r, Arg("cell", &r.Cell)),
		Sentence:    "A grey square holds an even digit.",
		Look:        []Mark{{Form: Tile, Cells: []Cell{r.Cell}, Ink: GreyInk, Width: 74}},
		FPuzzles:    FPuzzles{Key: "even"},
		SudokuMaker: 100,
	}
}

// String implements [Rule].
func (r Even) String() string { return "even cell at " + r.Cell.String() }

// Holds implements [Rule].
func (r Even) Holds(p *Puzzle, g Grid) bool { return p.Value(g, r.Cell)%2 == 0 }

// Constrain implements [Rule].
func (r Even) Constrain(m *Model) error {
	m.Restrict(r.Cell, ^m.Puzzle.Digits.Odd())
	return nil
}

// WithParityRules restates the puzzle's limits on candidates as odd and even
// cells, if that is all they are. Some notations have no other way to say it.
func (p *Puzzle) WithParityRules() *Puzzle {
	if p.Candidates == nil {
		return p
	}
	restated := p.Clone()
	restated.Candidates = nil
	for _, cell := range p.Cells() {
		switch p.Allowed(cell) {
		case p.Digits.All():
		case p.Digits.Odd():
			restated.Rules = append(restated.Rules, Odd{cell})
		case p.Digits.All() &^ p.Digits.Odd():
			restated.Rules = append(restated.Rules, Even{cell})
		default:
			return p
		}
	}
	return restated
}
