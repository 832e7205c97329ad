package screens

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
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

func TestEveryLessonStandsAloneWithItsMoveAndAnExample(t *testing.T) {
	type lesson struct{ Technique, Background, Text, Move string }
	var lessons []lesson
	text, err := os.ReadFile("../page/lessons.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &lessons); err != nil {
		t.Fatal(err)
	}
	leans := regexp.MustCompile(`(?im)^(the same|likewise|these|this|that|it)\b|\b(the same[,.]|same way|above|as before|previous)|--\w`)
	move, namesACell := regexp.MustCompile(`^(Place|Remove) .+\.$`), regexp.MustCompile(`r\dc\d`)
	for _, technique := range drillTechniques() {
		i := slices.IndexFunc(lessons, func(l lesson) bool { return l.Technique == string(technique) })
		if i < 0 {
			t.Fatalf("%s has no lesson", technique)
		}
		if l := lessons[i]; l.Text == "" || leans.MatchString(l.Background+"\n"+l.Text+"\n"+l.Move) || !move.MatchString(l.Move) {
			t.Errorf("a lesson leans on another, or lacks its move: %+v", l)
		}
		example := ask[Drilled](t, "drill", object{"technique": technique, "seed": 1}) // as lesson.js asks for it
		if !example.Answer.Pencilled || example.Answer.SVG == example.Board.SVG || !namesACell.MatchString(example.Answer.Text) {
			t.Errorf("%s has no drawn example: %s", technique, example.Answer.Text)
		}
	}
}
