package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

func puzzleToTeach() nonet.Grid {
	puzzle, err := nonet.Parse("...3..98.....4.2.56.....3...3.9..8..78.1...3...6..5..7.65......9...67.5......1...")
	if err != nil {
		log.Fatal(err)
	}
	return puzzle
}

func ExampleHint() {
	step, err := logic.Hint(context.Background(), nonet.Position{Givens: puzzleToTeach()})
	if err != nil {
		log.Fatal(err)
	}
	for detail := logic.WhereToLook; detail <= logic.TheMove; detail++ {
		fmt.Println(step.Reveal(detail).Text)
	}
	// Output:
	// Look at box 4.
	// Look at box 4. The technique to use is Hidden Single.
	// There is a Hidden Single in r4c1. Which digit goes there?
	// There is only one place for 5 in box 4, so r4c1 is 5.
}

func ExampleExplain() {
	for step, err := range logic.Explain(context.Background(), nonet.Position{Givens: puzzleToTeach()}) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Rating.Level() >= logic.Hard {
			fmt.Println(step.Technique, step.Remove)
		}
	}
	// Output:
	// Naked Pair [1 in r6c2 2 in r6c2]
	// Hidden Pair [1 in r8c3 2 in r8c3 4 in r8c3 1 in r8c9 2 in r8c9 4 in r8c9]
	// X-Wing [4 in r6c8 4 in r8c4]
	// Two-String Kite [2 in r9c8]
	// Unique Rectangle Type 1 [8 in r2c3 9 in r2c3]
	// W-Wing [9 in r6c8 9 in r7c9 9 in r9c9]
}

func ExampleNeeds() {
	for _, technique := range []logic.Technique{logic.XWing, logic.Swordfish} {
		needed, err := logic.Needs(context.Background(), puzzleToTeach(), technique)
		fmt.Println(technique, needed, err)
	}
	// Output:
	// X-Wing true <nil>
	// Swordfish false <nil>
}

func ExampleNewDrill() {
	drill, err := logic.NewDrill(context.Background(), logic.Skyscraper, 1)
	if err != nil {
		log.Fatal(err)
	}
	step, right := drill.Check(nil, drill.Answers[0].Remove[:1])
	fmt.Println(step.Technique, right)
	// Output: Skyscraper true
}
