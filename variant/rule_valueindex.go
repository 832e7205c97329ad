package variant

// A ValueIndex is a line on which the digit of the first cell stands again. The
// second cell says how many cells after itself that is.
type ValueIndex struct{ Cells []Cell }

func init() { Register(ValueIndex{}) }

// Describe implements [Described].
func (r ValueIndex) Describe(*Layout) Description {
	return Description{
		Name: "value-index", Title: "Value indexing", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  "The digit in the diamond of a dashed arrow stands on the arrow again. The next cell says how many cells further on.",
		Look:      []Mark{{Form: Pointer, Cells: r.Cells, Ink: PencilInk, Width: 4, Dashed: true}, {Form: Diamond, Cells: head(r.Cells), Ink: PencilInk}},
		ISS:       "ValueIndexing~cells",
	}
}

// String implements [Rule].
func (r ValueIndex) String() string { return located("indexing arrow", r.Cells) }

// Holds implements [Rule].
func (r ValueIndex) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	at := 1 + values[1]
	return 1 < at && at < len(values) && values[at] == values[0]
}

// Constrain implements [Rule].
func (r ValueIndex) Constrain(m *Model) error {
	if err := needCells(r.Cells, 3); err != nil || !m.touch(r.Cells) {
		return err
	}
	p := m.Puzzle
	steps := p.Digits.Where(func(step int) bool {
		return step > 0 && 1+step < len(r.Cells) && !p.Sees(r.Cells[0], r.Cells[1+step])
	})
	offset := 1 + m.shift() // from the second cell's digit to the place that it names
	m.narrowBy(m.variables(r.Cells), func(line []Digits) {
		var found, possible Digits
		for step := range (line[1] & steps).All() {
			if shared := line[0] & line[offset+int(step)]; shared != 0 {
				found, possible = found|shared, possible|DigitsOf(step)
			}
		}
		if line[0], line[1] = found, possible; possible.Len() == 1 {
			line[offset+int(possible.Min())] = found
		}
	})
	return nil
}
