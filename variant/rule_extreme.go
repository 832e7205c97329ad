package variant

import (
	"iter"
)

// An Extreme is a set of maximum cells or, if Minimum, of minimum cells. Each is
// greater, or less, than the cells that share a side with it and are not in the set.
type Extreme struct {
	Cells   []Cell
	Minimum bool
}

func init() { Register(Extreme{}, Extreme{Minimum: true}) }

// Describe implements [Described].
func (r Extreme) Describe(l *Layout) Description {
	title, word, relation, maker := "Maximum", "max", "greater", 102
	if r.Minimum {
		title, word, relation, maker = "Minimum", "min", "less", 103
	}
	look := []Mark{{Form: Shade, Cells: r.Cells, Ink: PaleInk}, {Form: Note, Cells: r.Cells, Text: word}}
	for low, high := range r.pairs(l) {
		look = append(look, Mark{Form: Chevron, Cells: []Cell{high, low}})
	}
	return Description{
		Name: "extreme", Title: title, Shape: InCage,
		Arguments:   Bind(&r, Arg("cells", &r.Cells), OptionalArg("minimum", &r.Minimum)),
		Sentence:    `A digit marked "` + word + `" is ` + relation + " than its neighbours across the signs.",
		Look:        look,
		SudokuMaker: maker,
	}
}

// String implements [Rule].
func (r Extreme) String() string {
	if r.Minimum {
		return located("minimum", r.Cells)
	}
	return located("maximum", r.Cells)
}

// pairs yields the cells that are compared, the lower first.
func (r Extreme) pairs(l *Layout) iter.Seq2[Cell, Cell] {
	inside := map[Cell]bool{}
	for _, cell := range r.Cells {
		inside[cell] = true
	}
	return func(yield func(low, high Cell) bool) {
		for _, cell := range r.Cells {
			for _, step := range []Cell{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
				other := cell.Plus(step)
				if inside[other] || !l.InGrid(other) || !l.InGrid(cell) {
					continue
				}
				if r.Minimum && !yield(cell, other) || !r.Minimum && !yield(other, cell) {
					return
				}
			}
		}
	}
}

// Holds implements [Rule].
func (r Extreme) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, r.pairs(&p.Layout), less) }

// Constrain implements [Rule].
func (r Extreme) Constrain(m *Model) error {
	m.touch(r.Cells)
	m.relateAll(r.pairs(&m.Puzzle.Layout), m.relation("less", less))
	return needSet(r.Cells)
}

func (r Extreme) objection(p *Puzzle) (string, []Cell) {
	return objectToPairs(p, r.pairs(&p.Layout), less, "do not increase")
}
