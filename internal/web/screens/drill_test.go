package screens

import (
	"testing"

	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

func TestADrillTakesOnlyThePlacementsThatAnInstanceLeaves(t *testing.T) {
	for _, technique := range []logic.Technique{logic.BUG1, logic.UniqueRectangle1, logic.XYChain} {
		exercise, err := newDrill(t.Context(), technique, 3)
		if err != nil {
			t.Fatal(err)
		}
		cell := exercise.Answers[0].Remove[0].Cell
		candidates := exercise.Position.Candidates()[exercise.Position.Puzzle.Index(cell)]
		for digit := range exercise.Position.Puzzle.Digits.All().All() {
			want := false
			for _, answer := range exercise.Answers {
				left := candidates
				for _, removed := range answer.Remove {
					if removed.Cell == cell {
						left &^= variant.DigitsOf(removed.Digit)
					}
				}
				want = want || left == variant.DigitsOf(digit)
			}
			request := object{"technique": technique, "seed": 3, "place": []logic.Candidate{{Cell: cell, Digit: digit}}}
			if got := ask[Drilled](t, "drill", request).Correct; got != want {
				t.Errorf("%s: placing %d in %v is correct: %t", technique, digit, cell, got)
			}
		}
	}
}
