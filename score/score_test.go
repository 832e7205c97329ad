package score_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/score"
	"github.com/nonet-sudoku/nonet/variant"
)

func ExampleText() {
	puzzle := &variant.Puzzle{Layout: variant.Square(4), Givens: variant.Grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 0, 0, 4, 0, 0, 1}}
	for _, answer := range []string{"<answer>1234 3412 2143 4321</answer>", "1234 3412 2143 4331", "It is too hard."} {
		fmt.Println(score.Text(context.Background(), puzzle, answer, ""))
	}
	// Output:
	// {right 1 0} <nil>
	// {wrong 0.75 3} <nil>
	// {unreadable 0 0} <nil>
}

func TestMarks(t *testing.T) {
	const two = "87459..3636987..54215364798426937581938145627157286943642753819781429365593618472"
	knight := `{"nonet":1,"size":4,"rules":[{"rule":"anti-knight"},{"rule":"anti-knight"}]}`
	for _, c := range []struct {
		puzzle, answer string
		want           score.Mark
	}{
		{givens, mistaken, score.Mark{nonet.Wrong, 54.0 / 56, 2}},
		{givens, "80" + solution[2:], score.Mark{nonet.Wrong, 55.0 / 56, 3}},
		{givens, "9" + solution[1:], score.Mark{nonet.Wrong, 1, 4}},
		{givens, solution + "\n" + mistaken, score.Mark{nonet.Wrong, 54.0 / 56, 2}},
		{"12..............", "2134341212434321", score.Mark{nonet.Wrong, 12.0 / 14, 2}},
		{two, solution, score.Mark{nonet.Right, 1, 0}},
		{two, "874591236369872154" + solution[18:], score.Mark{nonet.Right, 1, 0}},
		{two, "874591236369872554" + solution[18:], score.Mark{nonet.Wrong, 0.75, 3}},
		{strings.Repeat(".", 81), "9" + solution[1:], score.Mark{nonet.Wrong, 80.0 / 81, 3}},
		{strings.Repeat(".", 16), strings.Repeat("1", 16), score.Mark{nonet.Wrong, 0.25, 12}},
		{knight, "1234341221434321", score.Mark{nonet.Wrong, 0.25, 1}},
	} {
		if got, err := score.Text(t.Context(), parse(t, c.puzzle), c.answer, ""); got != c.want || err != nil {
			t.Errorf("%s for %s: got %v, %v; want %v", c.answer, c.puzzle, got, err, c.want)
		}
	}
	if _, err := score.Text(t.Context(), parse(t, "11.............."), "1234341221434321", ""); !errors.Is(err, nonet.ErrNoSolution) {
		t.Errorf("a puzzle with no solution gave %v", err)
	}
}

func TestOnlySolutionsOfVariantsAreRight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []generate.Variant{"killer", "thermo", "jigsaw", "x"} {
		generator, err := generate.New(generate.Options{Seed: 1, Size: 6, Variant: kind})
		if err != nil {
			t.Fatal(err)
		}
		made, err := generator.Puzzle(t.Context(), 0)
		if err != nil {
			t.Fatal(err)
		}
		for range 30 {
			grid := append(variant.Grid{}, made.Solution...)
			for range random.IntN(3) {
				grid[random.IntN(len(grid))] = uint8(random.IntN(7))
			}
			mark, err := score.Grid(t.Context(), made.Puzzle, grid)
			if solves := made.Check(grid) == nil; err != nil || solves != (mark.Verdict == nonet.Right) || solves != (mark.Broken == 0) {
				t.Errorf("%s: got %v, %v for %v", kind, mark, err, grid)
			}
		}
	}
}
