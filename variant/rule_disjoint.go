package variant

import "errors"

// Disjoint makes the cells differ that have the same place, in reading order, in
// their regions. A board with no regions, and any under ByBoxes, goes by the usual boxes.
type Disjoint struct{ ByBoxes bool }

func init() { Register(Disjoint{}) }

// Describe implements [Described].
func (r Disjoint) Describe(l *Layout) Description {
	d := Description{
		Name: "disjoint", Title: "Disjoint groups", Shape: WholeBoard, Scope: NoCells,
		Arguments:   Bind(&r, OptionalArg("by_boxes", &r.ByBoxes)),
		Sentence:    "No digit has the same place in two boxes.",
		ISS:         "DisjointSets",
		FPuzzles:    FPuzzles{Key: "disjointgroups"},
		SudokuMaker: 14,
	}
	// f-puzzles goes by the regions, and ISS by its own boxes.
	height, width := l.UsualBox(max(l.Height, l.Width))
	switch {
	case l.Regions != nil && !r.ByBoxes:
		d.Sentence, d.ISS = "No digit has the same place, in reading order, in two regions.", ""
	case l.BoxHeight == 0:
		d.FPuzzles.Key = ""
	case l.boxShape() != [2]int{height, width}:
		d.ISS = ""
	}
	return d
}

// String implements [Rule].
func (Disjoint) String() string { return "disjoint groups rule" }

// Groups returns the cells at each place of the regions.
func (r Disjoint) Groups(l *Layout) (groups [][]Cell) {
	regions := *l
	if r.ByBoxes || l.Regions == nil {
		shape := l.boxShape()
		regions.BoxHeight, regions.BoxWidth, regions.Regions = shape[0], shape[1], nil
	}
	for _, cells := range regions.regions() {
		for place, cell := range cells {
			if place == len(groups) {
				groups = append(groups, nil)
			}
			groups[place] = append(groups[place], cell)
		}
	}
	return groups
}

// Holds implements [Rule].
func (r Disjoint) Holds(p *Puzzle, g Grid) bool { return allDistinct(p, g, r.Groups(&p.Layout)) }

// Constrain implements [Rule].
func (r Disjoint) Constrain(m *Model) error {
	groups := r.Groups(&m.Puzzle.Layout)
	if groups == nil || len(m.Puzzle.Grids) > 1 {
		return errors.New("it needs a single grid that can be cut into boxes")
	}
	m.distinctAll(groups)
	return nil
}

func (r Disjoint) objection(p *Puzzle) (string, []Cell) {
	return objectToGroups(p, r.Groups(&p.Layout))
}
