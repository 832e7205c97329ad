package textbook_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

func ExampleSearch_Solve() {
	grid, _ := nonet.Parse("8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2")
	for _, algorithm := range []textbook.Algorithm{textbook.Scan, textbook.MRV} {
		search, err := textbook.New(algorithm, variant.FromGrid(grid))
		if err != nil {
			log.Fatal(err)
		}
		solution, err := search.Solve(context.Background())
		fmt.Printf("%s %d %v %d\n", algorithm, solution[:9], err, search.Effort.Nodes)
	}
	// Output:
	// scan [8 7 4 5 9 2 1 3 6] <nil> 125686
	// mrv [8 7 4 5 9 2 1 3 6] <nil> 118
}

func ExampleSearch_Moves() {
	puzzle := &variant.Puzzle{Layout: variant.Square(4), Givens: variant.Grid{
		1, 0, 3, 4,
		3, 4, 1, 2,
		2, 1, 4, 3,
		4, 3, 2, 1,
	}}
	search, err := textbook.New(textbook.Scan, puzzle)
	if err != nil {
		log.Fatal(err)
	}
	for move, err := range search.Moves(context.Background()) {
		if err != nil || move.Action == textbook.Solved {
			break
		}
		fmt.Println(move.Action, move.Cell, move.Digit)
	}
	// Output:
	// try r1c2 1
	// reject r1c2 1
	// try r1c2 2
	// place r1c2 2
}
