package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

func puzzleToRate() nonet.Grid {
	puzzle, err := nonet.Parse("........3.......5...9.5..62.75.6..9......82...4.3....1.1..........721..6...4...29")
	if err != nil {
		log.Fatal(err)
	}
	return puzzle
}

func ExampleRate() {
	difficulty, err := logic.Rate(context.Background(), puzzleToRate())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(difficulty.ER, difficulty.Level, difficulty.Hardest)
	// Output: 3.2 hard X-Wing
}

func ExampleRateProper() {
	_, ceiling := logic.Medium.Range()
	_, err := logic.RateProper(context.Background(), puzzleToRate(), ceiling)
	fmt.Println(err)
	// Output: the puzzle's rating is above the ceiling
}

func ExampleRatingPath() {
	for step, err := range logic.RatingPath(context.Background(), nonet.Position{Givens: puzzleToRate()}) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Technique == logic.XWing {
			fmt.Println(step.Text)
		}
	}
	// Output: The 1s of columns 3 and 5 fit only in rows 2 and 5. They use up the 1s of those rows, so 1 can be removed from r2c1, r2c4, r5c1 and r5c4.
}
