package variant

import (
	"fmt"
	"strconv"
)

// A Cage is a killer cage: its digits all differ and add up to Sum. A Sum of 0
// means that none is given, so the digits only differ.
type Cage struct {
	Cells []Cell
	Sum   int
}

func init() { Register(Cage{}) }

// Describe implements [Described].
func (r Cage) Describe(*Layout) Description {
	fence := Mark{Form: Fence, Cells: r.Cells}
	if r.Sum != 0 {
		fence.Text = strconv.Itoa(r.Sum)
	}
	return Description{
		Name: "cage", Title: "Cage", Shape: InCage, Family: CageFamily, Scope: OwnCells,
		Arguments:   Bind(&r, Arg("cells", &r.Cells), OptionalArg("sum", &r.Sum)),
		Sentence:    "The digits in a dashed cage all differ, and add up to the number in its corner.",
		Look:        []Mark{fence},
		ISS:         "Cage~sum~cells | AllDifferent~cells",
		FPuzzles:    FPuzzles{Key: "killercage", Value: "sum"},
		SudokuMaker: 301,
	}
}

// String implements [Rule].
func (r Cage) String() string { return located("cage", r.Cells) }

// Holds implements [Rule].
func (r Cage) Holds(p *Puzzle, g Grid) bool {
	return distinct(p.Read(g, r.Cells...)) && (r.Sum == 0 || sum(p.Values(g, r.Cells...)) == r.Sum)
}

// Constrain implements [Rule].
func (r Cage) Constrain(m *Model) error {
	if r.Sum < 0 {
		return fmt.Errorf("its sum of %d is negative", r.Sum)
	}
	m.Distinct(r.Cells...)
	if r.Sum != 0 {
		m.Sum(r.Cells, r.Sum)
	}
	return needSet(r.Cells)
}

func (r Cage) objection(p *Puzzle) (string, []Cell) {
	if why, cells := objectToRepeats(p, r.Cells); why != "" || r.Sum == 0 {
		return why, cells
	}
	return objectToSum(p, r.Cells, int64(r.Sum), true)
}
