package variant

// Diagonal forbids a repeated digit on one long diagonal of each grid: the one
// that starts at the top left or, if Rising, at the bottom left.
type Diagonal struct{ Rising bool }

func init() { Register(Diagonal{}, Diagonal{Rising: true}) }

// Describe implements [Described].
func (r Diagonal) Describe(l *Layout) Description {
	d := Description{
		Name: "diagonal", Title: "Falling diagonal", Shape: WholeBoard, Scope: NoCells,
		Arguments:   Bind(&r, OptionalArg("rising", &r.Rising)),
		Sentence:    "No digit repeats on a marked diagonal.",
		Look:        marking(r.Groups(l), Mark{Form: Sweep, Ink: BlueInk, Width: 3}),
		ISS:         "Diagonal~-1",
		FPuzzles:    FPuzzles{Key: "diagonal-"},
		SudokuMaker: 10,
	}
	if r.Rising {
		d.Title, d.ISS, d.FPuzzles.Key = "Rising diagonal", "Diagonal~1 | Diagonal~+1", "diagonal+"
		d.SudokuMaker = 11
	}
	return d
}

// String implements [Rule].
func (r Diagonal) String() string {
	if r.Rising {
		return "rising diagonal"
	}
	return "falling diagonal"
}

// Groups returns the cells of the diagonal in each grid, from left to right.
func (r Diagonal) Groups(l *Layout) [][]Cell {
	var groups [][]Cell
	for _, corner := range l.Corners() {
		cells := make([]Cell, l.Height)
		for i := range cells {
			cells[i] = corner.Plus(Cell{i, i})
			if r.Rising {
				cells[i].Row = corner.Row + l.Height - 1 - i
			}
		}
		groups = append(groups, cells)
	}
	return groups
}

// Holds implements [Rule].
func (r Diagonal) Holds(p *Puzzle, g Grid) bool { return allDistinct(p, g, r.Groups(&p.Layout)) }

// Constrain implements [Rule].
func (r Diagonal) Constrain(m *Model) error {
	m.distinctAll(r.Groups(&m.Puzzle.Layout))
	return needSquare(&m.Puzzle.Layout)
}

func (r Diagonal) objection(p *Puzzle) (string, []Cell) {
	return objectToGroups(p, r.Groups(&p.Layout))
}
