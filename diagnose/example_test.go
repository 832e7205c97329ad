package diagnose_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/diagnose"
)

func ExampleGrid() {
	puzzle, err := nonet.Parse("9....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2")
	if err != nil {
		log.Fatal(err)
	}
	report, err := diagnose.Grid(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict, report.Changes)
	// Output: none [r1c1=4 r1c1=8]
}

func ExamplePosition() {
	puzzle, err := nonet.Parse("8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2")
	if err != nil {
		log.Fatal(err)
	}
	game := nonet.Position{Givens: puzzle}
	game.Entries[nonet.CellAt(0, 1)] = 5
	report, err := diagnose.Position(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report)
	// Output: The entry r1c2=5 is wrong.
}
