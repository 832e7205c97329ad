package variant

// Diagonal forbids a repeated digit on one long diagonal of each grid: the one
// that starts at the top left or, if Rising, at the bottom left.
type Diagonal struct{ Rising bool }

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
		cells := make([]Cell, l.Size)
		for i := range cells {
			cells[i] = corner.plus(Cell{i, i})
			if r.Rising {
				cells[i].Row = corner.Row + l.Size - 1 - i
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
	for _, cells := range r.Groups(&m.Puzzle.Layout) {
		m.Distinct(cells...)
	}
	return nil
}

func (r Diagonal) objection(p *Puzzle) (string, []Cell) {
	return objectToGroups(p, r.Groups(&p.Layout))
}
