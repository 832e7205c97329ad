package variant

// An ExtraRegion is shaded cells whose digits all differ.
type ExtraRegion struct{ Cells []Cell }

func init() { Register(ExtraRegion{}) }

// Describe implements [Described].
func (r ExtraRegion) Describe(*Layout) Description {
	return Description{
		Name: "extra-region", Title: "Extra region", Shape: InCage, Scope: NoCells,
		Arguments:   Bind(&r, Arg("cells", &r.Cells)),
		Sentence:    "No digit repeats in a shaded cage.",
		Look:        []Mark{{Form: Shade, Cells: r.Cells, Ink: PaleInk}, {Form: Fence, Cells: r.Cells}},
		ISS:         "AllDifferent~cells",
		FPuzzles:    FPuzzles{Key: "extraregion"},
		SudokuMaker: 305,
	}
}

// String implements [Rule].
func (r ExtraRegion) String() string { return located("extra region", r.Cells) }

// Holds implements [Rule].
func (r ExtraRegion) Holds(p *Puzzle, g Grid) bool { return distinct(p.Read(g, r.Cells...)) }

// Constrain implements [Rule].
func (r ExtraRegion) Constrain(m *Model) error {
	m.Distinct(r.Cells...)
	return needSet(r.Cells)
}

func (r ExtraRegion) objection(p *Puzzle) (string, []Cell) { return objectToRepeats(p, r.Cells) }
