package variant

import "fmt"

// A Thermo is a thermometer: its digits strictly increase from the first cell.
type Thermo struct{ Cells []Cell }

func init() { Register(Thermo{}, SlowThermo{}) }

// Describe implements [Described].
func (r Thermo) Describe(*Layout) Description {
	return Description{
		Name: "thermo", Title: "Thermo", Shape: OnLine, Family: ThermoFamily, Scope: OwnCells,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  "Digits rise along a thermometer, from its bulb.",
		Look: []Mark{
			{Form: Stroke, Cells: r.Cells, Ink: GreyInk, Width: 26},
			{Form: Disc, Cells: head(r.Cells), Ink: GreyInk, Width: 76},
		},
		ISS:      "Thermo~cells",
		FPuzzles: FPuzzles{Key: "thermometer"},
	}
}

// String implements [Rule].
func (r Thermo) String() string { return located("thermometer", r.Cells) }

// Holds implements [Rule].
func (r Thermo) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, along(r.Cells), less) }

// Constrain implements [Rule].
func (r Thermo) Constrain(m *Model) error {
	m.Distinct(r.Cells...)
	m.relateAll(along(r.Cells), m.relation("less", less))
	return needCells(r.Cells, 1)
}

func less(a, b int) bool { return a < b }

func (r Thermo) objection(p *Puzzle) (string, []Cell) {
	if why, cells := objectToRepeats(p, r.Cells); why != "" {
		return why, cells
	}
	for i, cell := range r.Cells {
		least, most := p.Digits.Low+i, p.Digits.High-(len(r.Cells)-1-i)
		if given := p.Digits.Value(p.Given(cell)); p.Given(cell) != 0 && (given < least || given > most) {
			return fmt.Sprintf("has %d in %v, but only %d to %d leave room for its other cells", given, cell, least, most), []Cell{cell}
		}
	}
	return objectToPairs(p, along(r.Cells), less, "do not increase")
}

// A SlowThermo is a thermometer on which a digit may also equal the one before it.
type SlowThermo struct{ Cells []Cell }

// Describe implements [Described].
func (r SlowThermo) Describe(*Layout) Description {
	return Description{
		Name: "slow-thermo", Title: "Slow thermo", Shape: OnLine, Family: ThermoFamily,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  "Digits rise or stay the same along a hollow thermometer, from its bulb.",
		Look: []Mark{
			{Form: Stroke, Cells: r.Cells, Ink: GreyInk, Width: 28},
			{Form: Disc, Cells: head(r.Cells), Ink: GreyInk, Width: 76},
			{Form: Stroke, Cells: r.Cells, Ink: PaperInk, Width: 14},
			{Form: Disc, Cells: head(r.Cells), Ink: PaperInk, Width: 62},
		},
		FPuzzles: FPuzzles{Key: "slowthermometer", Script: "Slow Thermometer", Color: "#6495ED"},
	}
}

// String implements [Rule].
func (r SlowThermo) String() string { return located("slow thermometer", r.Cells) }

// Holds implements [Rule].
func (r SlowThermo) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, along(r.Cells), atMost) }

// Constrain implements [Rule].
func (r SlowThermo) Constrain(m *Model) error {
	m.touch(r.Cells)
	m.relateAll(along(r.Cells), m.relation("at most", atMost))
	return needCells(r.Cells, 1)
}

func atMost(a, b int) bool { return a <= b }

func (r SlowThermo) objection(p *Puzzle) (string, []Cell) {
	return objectToPairs(p, along(r.Cells), atMost, "decrease")
}
