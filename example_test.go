package nonet_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/nonet-sudoku/nonet"
)

const (
	proper    = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	unsound   = "9....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	ambiguous = "87459..3636987..54215364798426937581938145627157286943642753819781429365593618472"
)

func parse(text string) nonet.Grid {
	grid, err := nonet.Parse(text)
	if err != nil {
		log.Fatal(err)
	}
	return grid
}

func Example() {
	puzzle, err := nonet.Parse("8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution)
	// Output: 874592136369871254215364798426937581938145627157286943642753819781429365593618472
}

func ExampleParse() {
	_, err := nonet.Parse("8..O.2136")
	fmt.Println(err)
	_, err = nonet.Parse("8....2136")
	fmt.Println(err)
	// Output:
	// unexpected 'O' in r1c4: use 1 to 9, and . or 0 for an empty cell
	// 9 cells, but a puzzle has 81
}

func ExampleGrid_Solve() {
	_, err := parse(unsound).Solve()
	fmt.Println(errors.Is(err, nonet.ErrNoSolution))
	_, err = parse(ambiguous).Solve()
	fmt.Println(errors.Is(err, nonet.ErrMultiple))
	// Output:
	// true
	// true
}

func ExampleIsImproper() {
	for _, text := range []string{proper, unsound, ambiguous} {
		_, err := parse(text).Solve()
		fmt.Println(nonet.IsImproper(err))
	}
	// Output:
	// false
	// true
	// true
}

func ExampleGrid_Validate() {
	var grid nonet.Grid
	grid[nonet.CellAt(0, 0)] = 5
	grid[nonet.CellAt(0, 6)] = 5
	var conflict nonet.Conflict
	if errors.As(grid.Validate(), &conflict) {
		fmt.Println(conflict.Cells[0], conflict.Cells[1])
		fmt.Println(conflict)
	}
	// Output:
	// r1c1 r1c7
	// 5 is repeated in row 1 (r1c1, r1c7)
}

func ExampleGrid_Conflicts() {
	for _, conflict := range (nonet.Grid{0: 5, 1: 5}).Conflicts() {
		fmt.Println(conflict.House)
	}
	// Output:
	// row 1
	// box 1
}

func ExampleGrid_Smallest() {
	fmt.Println(nonet.Grid{}.Smallest())
	// Output: 123456789456789123789123456214365897365897214897214365531642978642978531978531642 <nil>
}

func ExampleGrid_Solutions() {
	for solution := range parse(ambiguous).Solutions() {
		fmt.Println(solution.String()[:18])
	}
	// Output:
	// 874591236369872154
	// 874592136369871254
}

func ExampleEnumerate() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	for solution, err := range nonet.Enumerate(ctx, nonet.Grid{}) {
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Println(solution)
		cancel()
	}
	// Output:
	// 123456789456789123789123456214365897365897214897214365531642978642978531978531642
	// context canceled
}

func ExampleGrid_Count() {
	fmt.Println(parse(ambiguous).Count(context.Background(), 0))
	fmt.Println(nonet.Grid{}.Count(context.Background(), 100_000))
	// Output:
	// 2 <nil>
	// 100000 <nil>
}

func ExampleCandidates_Solve() {
	marks := parse(ambiguous).Candidates()
	marks[nonet.CellAt(0, 5)] &^= nonet.DigitsOf(1)
	fmt.Println(marks.Solve())
	// Output: 874592136369871254215364798426937581938145627157286943642753819781429365593618472 <nil>
}

func ExamplePosition() {
	position := nonet.Position{Givens: parse(proper)}
	cell := nonet.CellAt(0, 1)
	fmt.Println(position.Candidates()[cell])
	position.Entries[nonet.CellAt(0, 2)] = 4
	position.Marks[cell] = nonet.DigitsOf(4, 5, 7)
	fmt.Println(position.Candidates()[cell])
	// Output:
	// 4579
	// 57
}

func ExampleSolveAll() {
	puzzles := []nonet.Grid{parse(proper), parse(unsound), parse(ambiguous)}
	results := make([]nonet.Result, len(puzzles))
	if err := nonet.SolveAll(context.Background(), puzzles, results); err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		fmt.Println(result.Verdict, result.Solution.Filled())
	}
	// Output:
	// unique 81
	// none 0
	// multiple 0
}

func ExampleCountAll() {
	puzzles := []nonet.Grid{parse(proper), parse(unsound), parse(ambiguous), {}}
	counts := make([]int64, len(puzzles))
	err := nonet.CountAll(context.Background(), puzzles, 1000, counts, nonet.Threads(2))
	fmt.Println(counts, err)
	// Output: [1 0 2 1000] <nil>
}

func ExampleSolveBoard() {
	board := [][]byte{
		[]byte("8....2136"),
		[]byte("...87...."),
		[]byte("...3...9."),
		[]byte(".....7..."),
		[]byte(".....5.27"),
		[]byte("1..28...."),
		[]byte("6.2.....9"),
		[]byte(".....9.65"),
		[]byte("5.3.....2"),
	}
	err := nonet.SolveBoard(board)
	fmt.Println(string(board[0]), err)
	// Output: 874592136 <nil>
}

func ExampleSolveInts() {
	board := [][]int{
		{8, 0, 0, 0, 0, 2, 1, 3, 6},
		{0, 0, 0, 8, 7, 0, 0, 0, 0},
		{0, 0, 0, 3, 0, 0, 0, 9, 0},
		{0, 0, 0, 0, 0, 7, 0, 0, 0},
		{0, 0, 0, 0, 0, 5, 0, 2, 7},
		{1, 0, 0, 2, 8, 0, 0, 0, 0},
		{6, 0, 2, 0, 0, 0, 0, 0, 9},
		{0, 0, 0, 0, 0, 9, 0, 6, 5},
		{5, 0, 3, 0, 0, 0, 0, 0, 2},
	}
	err := nonet.SolveInts(board)
	fmt.Println(board[0], err)
	// Output: [8 7 4 5 9 2 1 3 6] <nil>
}

func ExampleKernel() {
	name, err := nonet.Kernel()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("searching with", name)
}
