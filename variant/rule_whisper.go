package variant

import (
	"fmt"
)

// A Whisper is a line on which neighbours differ by at least Difference. That
// is 5 for a German whisper on a 9x9 grid.
type Whisper struct {
	Cells      []Cell
	Difference int
}

// String implements [Rule].
func (r Whisper) String() string { return located("whisper line", r.Cells) }

// Holds implements [Rule].
func (r Whisper) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, along(r.Cells), r.relates) }

func (r Whisper) relates(a, b int) bool { return distance(a, b) >= r.Difference }

// Constrain implements [Rule].
func (r Whisper) Constrain(m *Model) error {
	if r.Difference < 1 {
		return fmt.Errorf("its difference is %d, but must be at least 1", r.Difference)
	}
	type gap int
	m.relateAll(along(r.Cells), m.relation(gap(r.Difference), r.relates))
	return needLine(r.Cells)
}

func (r Whisper) objection(p *Puzzle) (string, []Cell) {
	if r.Difference >= p.Size {
		return fmt.Sprintf("asks for a difference of %d, but digits differ by %d at most", r.Difference, p.Size-1), nil
	}
	return objectToPairs(p, along(r.Cells), r.relates, fmt.Sprint("differ by less than ", r.Difference))
}
