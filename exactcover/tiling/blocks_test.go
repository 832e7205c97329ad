package tiling_test

import (
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/exactcover/tiling"
)

func TestLargeRectanglesAreTiledWithoutBacktracking(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rows, columns int
		pieces        string
	}{{40, 44, "###\n.#."}, {99, 37, "##\n#."}, {30, 50, "####\n.#.."}, {17, 35, ""}} {
		puzzle, err := newPuzzle(rectangle(c.rows, c.columns), c.pieces, tiling.Unlimited)
		if err != nil {
			t.Fatal(err)
		}
		for step, err := range puzzle.Problem.Trace(t.Context()) {
			if err != nil || step.Kind == exactcover.Unchoose {
				t.Fatalf("%dx%d by %q: the search went back, with error %v", c.rows, c.columns, c.pieces, err)
			} else if step.Kind == exactcover.Solved {
				break
			}
		}
		solution, err := puzzle.Problem.Any(t.Context(), puzzle.Distinct())
		if err != nil || strings.Contains(strings.Join(puzzle.Draw(solution), ""), ".") {
			t.Errorf("%dx%d by %q: not covered, with error %v", c.rows, c.columns, c.pieces, err)
		}
	}
}

func TestBlocksLeaveTheCountAlone(t *testing.T) {
	t.Parallel()
	puzzle, err := newPuzzle(rectangle(2, 20), "##", tiling.Unlimited)
	if err != nil {
		t.Fatal(err)
	}
	const fibonacci21 = 10946
	if count, err := puzzle.Problem.Count(t.Context()); count != fibonacci21 || err != nil {
		t.Errorf("%d tilings, with error %v; want %d", count, err, fibonacci21)
	}
}
