package variant

import (
	"fmt"
)

// An XV marks two cells that share a side and add up to Sum: 10 for an X, 5 for a V.
type XV struct {
	A, B Cell
	Sum  int
}

func init() { Register(XV{Sum: 10}, XV{Sum: 5}, StrictXV{}) }

// Describe implements [Described].
func (r XV) Describe(*Layout) Description {
	d := Description{
		Name: "xv", Title: "X", Shape: OnEdge, Family: XVFamily, Scope: OwnCells,
		Arguments: Bind(&r, Arg("a", &r.A), Arg("b", &r.B), Arg("sum", &r.Sum)),
		Sentence:  "Digits joined by X add up to 10.",
		Look:      []Mark{{Form: Tag, Cells: []Cell{r.A, r.B}, Text: "X"}},
		ISS:       "X~a~b",
		FPuzzles:  FPuzzles{Key: "xv", Value: "X"},
	}
	if r.Sum == 5 {
		d.Title, d.Sentence = "V", "Digits joined by V add up to 5."
		d.Look[0].Text, d.ISS, d.FPuzzles.Value = "V", "V~a~b", "V"
	}
	return d
}

// String implements [Rule].
func (r XV) String() string {
	if r.Sum == 5 {
		return between("V", r.A, r.B)
	}
	return between("X", r.A, r.B)
}

// Holds implements [Rule].
func (r XV) Holds(p *Puzzle, g Grid) bool { return sum(p.Values(g, r.A, r.B)) == r.Sum }

// Constrain implements [Rule].
func (r XV) Constrain(m *Model) error {
	if r.Sum != 5 && r.Sum != 10 {
		return fmt.Errorf("its sum is %d, but an X is 10 and a V is 5", r.Sum)
	}
	m.Sum([]Cell{r.A, r.B}, r.Sum)
	return needAdjacent(r.A, r.B)
}

func (r XV) edge() (a, b Cell, mark edgeMark) { return r.A, r.B, sumMark }

// StrictXV says that every X and V is given: cells that share a side and have no
// [XV] add up to neither 10 nor 5.
type StrictXV struct{}

// Describe implements [Described].
func (r StrictXV) Describe(*Layout) Description {
	return Description{
		Name: "strict-xv", Title: "All X and V given", Shape: WholeBoard,
		Arguments: Bind(&r),
		Sentence:  "Neighbours with no X or V add up to neither 10 nor 5.",
		ISS:       "StrictXV",
	}
}

// String implements [Rule].
func (StrictXV) String() string { return "rule that every X and V is given" }

func (StrictXV) negative() Negative { return Negative{Sums: Values{5, 10}} }

// Holds implements [Rule].
func (r StrictXV) Holds(p *Puzzle, g Grid) bool { return r.negative().Holds(p, g) }

// Constrain implements [Rule].
func (r StrictXV) Constrain(m *Model) error { return r.negative().Constrain(m) }

func (r XV) objection(p *Puzzle) (string, []Cell) {
	return objectToSum(p, []Cell{r.A, r.B}, int64(r.Sum), p.Sees(r.A, r.B))
}

func (r StrictXV) objection(p *Puzzle) (string, []Cell) { return r.negative().objection(p) }
