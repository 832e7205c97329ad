package queens_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/nonet-sudoku/nonet/exactcover/queens"
)

func Example() {
	puzzle, err := queens.New(4)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Problem.First(context.Background(), puzzle.Distinct())
	fmt.Println(puzzle.Columns(solution), err)
	// Output: [1 3 0 2] <nil>
}

// The counts are OEIS A000170 and A002562.
func TestCounts(t *testing.T) {
	t.Parallel()
	for i, want := range [][2]int64{{1, 1}, {0, 0}, {0, 0}, {2, 1}, {10, 2}, {4, 1}, {40, 6}, {92, 12}, {352, 46}, {724, 92}, {2680, 341}} {
		puzzle, err := queens.New(i + 1)
		if err != nil {
			t.Fatal(err)
		}
		all, _ := puzzle.Problem.Count(t.Context())
		distinct, _ := puzzle.Problem.Count(t.Context(), puzzle.Distinct())
		if got := [2]int64{all, distinct}; got != want {
			t.Errorf("%d queens: all and distinct %v, want %v", i+1, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for _, n := range []int{-1, 0, queens.MaxSide + 1} {
		if _, err := queens.New(n); err == nil {
			t.Errorf("%d queens were accepted", n)
		}
	}
}
