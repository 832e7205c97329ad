package tiling_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/exactcover/tiling"
)

func Example() {
	board, _ := tiling.Rectangle(3, 20)
	puzzle, err := tiling.New(board, tiling.Pentominoes(), tiling.Once)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Problem.Any(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(puzzle.Draw(solution), "\n"))
	// Output:
	// UUXIIIIINNNFTWYYYYZV
	// UXXXPPLNNFFFTWWYZZZV
	// UUXPPPLLLLFTTTWWZVVV
}

func newPuzzle(board, pieces string, supply tiling.Supply) (*tiling.Puzzle, error) {
	shape, err := tiling.ReadBoard(strings.NewReader(board))
	if err != nil {
		return nil, err
	}
	set := tiling.Pentominoes()
	if pieces != "" {
		if set, err = tiling.ReadPieces(strings.NewReader(pieces)); err != nil {
			return nil, err
		}
	}
	return tiling.New(shape, set, supply)
}

func rectangle(rows, columns int) string {
	return strings.Repeat(strings.Repeat("#", columns)+"\n", rows)
}

func TestCounts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		board, pieces string
		supply        tiling.Supply
		all, distinct int64
	}{
		"pentominoes":        {rectangle(3, 20), "", tiling.Once, 8, 2},
		"dominoes":           {rectangle(4, 4), "##", tiling.Unlimited, 36, 9},
		"eight dominoes":     {rectangle(4, 4), "aabbccdd\neeffgghh", tiling.Once, 36, 9},
		"copies of 2 shapes": {rectangle(1, 10), "## ## ## # # # #", tiling.Once, 35, 19},            // 7!/(3! 4!), of which 3 palindromes
		"copies of 3 shapes": {rectangle(12, 1), "### ### ## ## # #", tiling.Once, 90, 48},           // 6!/(2! 2! 2!), of which 6
		"no symmetry":        {"\ufeff\r\n  ###\r\n  ##.\r\n\r\n", "## #", tiling.Unlimited, 10, 10}, // the matchings of a square with a tail
		"ring":               {"ooo\no o\nooo", "##", tiling.Unlimited, 2, 1},
		"too large a piece":  {rectangle(2, 2), "####", tiling.Once, 0, 0},
	} {
		puzzle, err := newPuzzle(c.board, c.pieces, c.supply)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		all, _ := puzzle.Problem.Count(t.Context())
		distinct, _ := puzzle.Problem.Count(t.Context(), puzzle.Distinct())
		if all != c.all || distinct != c.distinct {
			t.Errorf("%s: %d solutions, %d distinct; want %d and %d", name, all, distinct, c.all, c.distinct)
		}
	}
}

func TestDistinctKeepsTheFirstTilingOfALargeBoard(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{20, 21}, {60, 7}, {15, 16}} {
		puzzle, err := newPuzzle(rectangle(size[0], size[1]), "##\n#.", tiling.Unlimited)
		if err != nil {
			t.Fatal(err)
		}
		// Reports follow the work done, not the clock.
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		solution, err := puzzle.Problem.Any(ctx, puzzle.Distinct(), exactcover.Threads(1), exactcover.Progress(func(int64, float64) {
			if reports++; reports > 500 {
				cancel()
			}
		}))
		if cancel(); err != nil || 3*len(solution) != size[0]*size[1] {
			t.Errorf("%v: %d tiles: %v", size, len(solution), err)
		}
	}
}

func TestDrawingsReadBackAsTheirTiles(t *testing.T) {
	t.Parallel()
	puzzle, err := newPuzzle("####\n#.##\n####", "xx y", tiling.Unlimited)
	if err != nil {
		t.Fatal(err)
	}
	for solution, err := range puzzle.Problem.Solutions(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		rows := puzzle.Draw(solution)
		pieces, err := tiling.ReadPieces(strings.NewReader(strings.Join(rows, "\n")))
		if err != nil || len(pieces) != len(solution) || rows[1][1] != '.' {
			t.Fatalf("%q shows %d of %d tiles: %v", rows, len(pieces), len(solution), err)
		}
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	for want, c := range map[string][2]string{
		"the board has 64 cells, but the pieces have 60": {rectangle(8, 8), ""},
		"line 2: the board has both '1' and '0'":         {"11\n10", ""},
		`line 1: '\t' is neither`:                        {"#\t#", ""},
		`line 1: '\x1b' is neither`:                      {"#", "\x1b"},
		"has no cells":                                   {"...\n", ""},
		"limit of 1 MiB":                                 {rectangle(1100, 1000), ""},
		"spans more than the limit":                      {rectangle(1, 2000) + rectangle(2000, 1), ""},
		"places would hold more than the limit":          {rectangle(200, 200), rectangle(100, 400)},
	} {
		if _, err := newPuzzle(c[0], c[1], tiling.Once); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
