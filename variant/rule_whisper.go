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

func init() { Register(Whisper{Difference: 5}) }

// Describe implements [Described].
func (r Whisper) Describe(l *Layout) Description {
	d := Description{
		Name: "whisper", Title: "Whisper", Shape: OnLine, Family: WhisperFamily, Scope: OwnCells,
		Arguments:   Bind(&r, Arg("cells", &r.Cells), Arg("difference", &r.Difference)),
		Sentence:    "Neighbours on a green line differ by at least {}.",
		Number:      r.Difference,
		Look:        []Mark{{Form: Stroke, Cells: r.Cells, Ink: GreenInk, Width: 14}},
		ISS:         "Whisper~difference~cells | Whisper~cells",
		SudokuMaker: 401,
	}
	// The script for f-puzzles knows two differences, and drops a line with any other.
	switch german := (l.Digits.Len() + 1) / 2; r.Difference {
	case german:
		d.FPuzzles = FPuzzles{Key: "whispers", Value: "difference", Script: "German Whispers", Color: "#67F067"}
	case german - 1:
		d.FPuzzles = FPuzzles{Key: "whispers", Value: "difference", Script: "Dutch Whispers", Color: "#FF9A00"}
	}
	return d
}

// String implements [Rule].
func (r Whisper) String() string { return located("whisper line", r.Cells) }

// Holds implements [Rule].
func (r Whisper) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, along(r.Cells), r.relates) }

func (r Whisper) relates(a, b int) bool { return distance(a, b) >= r.Difference }

// Constrain implements [Rule].
func (r Whisper) Constrain(m *Model) error {
	if r.Difference < 0 {
		return fmt.Errorf("its difference of %d is negative", r.Difference)
	}
	type gap int
	m.touch(r.Cells)
	m.relateAll(along(r.Cells), m.relation(gap(r.Difference), r.relates))
	return needCells(r.Cells, 1)
}

func (r Whisper) objection(p *Puzzle) (string, []Cell) {
	if r.Difference >= p.Digits.Len() && len(r.Cells) > 1 {
		return fmt.Sprintf("asks for a difference of %d, but digits differ by %d at most", r.Difference, p.Digits.Len()-1), nil
	}
	return objectToPairs(p, along(r.Cells), r.relates, fmt.Sprint("differ by less than ", r.Difference))
}
