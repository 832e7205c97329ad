package variant

import (
	"errors"
)

// A Color is the kind of a Kropki dot.
type Color uint8

// The colors.
const (
	White Color = iota + 1 // the digits differ by 1
	Black                  // one digit is twice the other
)

func (c Color) relates(a, b int) bool {
	if c == White {
		return distance(a, b) == 1
	}
	return a == 2*b || b == 2*a
}

// A Dot is a Kropki dot between two cells that share a side.
type Dot struct {
	A, B  Cell
	Color Color
}

// String implements [Rule].
func (r Dot) String() string {
	if r.Color == White {
		return between("white dot", r.A, r.B)
	}
	return between("black dot", r.A, r.B)
}

// Holds implements [Rule].
func (r Dot) Holds(p *Puzzle, g Grid) bool {
	return r.Color.relates(int(g[p.Index(r.A)]), int(g[p.Index(r.B)]))
}

// Constrain implements [Rule].
func (r Dot) Constrain(m *Model) error {
	if r.Color != White && r.Color != Black {
		return errors.New("a dot is white or black")
	}
	m.relate(r.A, r.B, m.relation(r.Color, r.Color.relates))
	return needAdjacent(r.A, r.B)
}

func (r Dot) edge() (a, b Cell) { return r.A, r.B }

// StrictKropki says that all dots are given: cells that share a side and have
// no [Dot] meet the condition of neither color.
type StrictKropki struct {
	// Only, unless it is 0, limits the rule to one color's condition.
	Only Color
}

// String implements [Rule].
func (StrictKropki) String() string { return "rule that all dots are given" }

// Holds implements [Rule].
func (r StrictKropki) Holds(p *Puzzle, g Grid) bool {
	return allPairs(p, g, unmarked[Dot](p), r.relates)
}

func (r StrictKropki) relates(a, b int) bool {
	if r.Only != 0 {
		return !r.Only.relates(a, b)
	}
	return !White.relates(a, b) && !Black.relates(a, b)
}

// Constrain implements [Rule].
func (r StrictKropki) Constrain(m *Model) error {
	if r.Only > Black {
		return errors.New("a dot is white or black")
	}
	m.relateAll(unmarked[Dot](m.Puzzle), m.relation(r, r.relates))
	return nil
}

func (r Dot) objection(p *Puzzle) (string, []Cell) {
	fault := "are not consecutive"
	if r.Color == Black {
		fault = "are not in the ratio 1 to 2"
	}
	return objectToPairs(p, along([]Cell{r.A, r.B}), r.Color.relates, fault)
}

func (r StrictKropki) objection(p *Puzzle) (string, []Cell) {
	return objectToPairs(p, unmarked[Dot](p), r.relates, "would need a dot")
}
