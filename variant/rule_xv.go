package variant

import (
	"fmt"
)

// An XV marks two cells that share a side and add up to Sum: 10 for an X, 5 for a V.
type XV struct {
	A, B Cell
	Sum  int
}

// String implements [Rule].
func (r XV) String() string {
	if r.Sum == 5 {
		return between("V", r.A, r.B)
	}
	return between("X", r.A, r.B)
}

// Holds implements [Rule].
func (r XV) Holds(p *Puzzle, g Grid) bool { return sum(p.Read(g, r.A, r.B)) == r.Sum }

// Constrain implements [Rule].
func (r XV) Constrain(m *Model) error {
	if r.Sum != 5 && r.Sum != 10 {
		return fmt.Errorf("its sum is %d, but an X is 10 and a V is 5", r.Sum)
	}
	m.Sum([]Cell{r.A, r.B}, r.Sum)
	return needAdjacent(r.A, r.B)
}

func (r XV) edge() (a, b Cell) { return r.A, r.B }

// StrictXV says that every X and V is given: cells that share a side and have no
// [XV] add up to neither 10 nor 5.
type StrictXV struct{}

// String implements [Rule].
func (StrictXV) String() string { return "rule that every X and V is given" }

// Holds implements [Rule].
func (StrictXV) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, unmarked[XV](p), neitherXNorV) }

// Constrain implements [Rule].
func (StrictXV) Constrain(m *Model) error {
	m.relateAll(unmarked[XV](m.Puzzle), m.relation("neither X nor V", neitherXNorV))
	return nil
}

func neitherXNorV(a, b int) bool { return a+b != 5 && a+b != 10 }

func (r XV) objection(p *Puzzle) (string, []Cell) {
	return objectToSum(p, []Cell{r.A, r.B}, int64(r.Sum), p.Sees(r.A, r.B))
}

func (StrictXV) objection(p *Puzzle) (string, []Cell) {
	return objectToPairs(p, unmarked[XV](p), neitherXNorV, "would need an X or a V")
}
