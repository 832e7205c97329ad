package queens_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/exactcover/queens"
)

func Example() {
	puzzle, err := queens.New(4)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Problem.Any(context.Background(), puzzle.Distinct())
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

func TestEveryBoardHasItsFirstSolutionsAtOnce(t *testing.T) {
	t.Parallel()
	const wanted = 3
	for n := 7; n < 200; n += 1 + n/70*12 {
		puzzle, err := queens.New(n)
		if err != nil {
			t.Fatal(err)
		}
		// Reports follow the work done, not the clock.
		ctx, cancel := context.WithCancel(t.Context())
		reports, found := 0, 0
		meter := exactcover.Progress(func(int64, float64) {
			if reports++; reports > 500 {
				cancel()
			}
		})
		for solution, err := range puzzle.Problem.Solutions(ctx, exactcover.Threads(1), exactcover.Limit(wanted), meter, puzzle.Distinct()) {
			if found++; err != nil {
				t.Fatalf("%d queens: %v", n, err)
			}
			checkPeace(t, puzzle.Columns(solution))
		}
		if cancel(); found != wanted {
			t.Errorf("%d queens: %d solutions", n, found)
		}
	}
}

func checkPeace(t *testing.T, columns []int) {
	t.Helper()
	for row, column := range columns {
		for above, other := range columns[:row] {
			if gap := row - above; other == column || other == column-gap || other == column+gap {
				t.Fatalf("%d queens: those of rows %d and %d attack each other", len(columns), above, row)
			}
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
