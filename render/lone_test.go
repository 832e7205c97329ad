package render

import (
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

func TestALoneCandidateIsDrawnAsAGiven(t *testing.T) {
	puzzle := &variant.Puzzle{Layout: variant.Square(4)}
	puzzle.Restrict(variant.Cell{}, variant.DigitsOf(3))
	puzzle.Restrict(variant.Cell{Column: 1}, variant.DigitsOf(1, 2))
	if got := (&Drawing{Puzzle: puzzle}).contents(); got[0].digit != 3 || !got[0].given || got[1].digit != 0 || got[1].marks.Len() != 2 {
		t.Errorf("got %+v", got[:2])
	}
}
