package textbook

import (
	"sync"

	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/variant"
)

// dlx states the puzzle as an exact cover problem, and lets dancing links solve it.
// The items are the things that must happen exactly once: each cell is filled, and each
// house gets each digit. An option puts a digit in a cell, and so does four of them.
// A 9x9 has 324 items and 729 options.
//
// Taking the item with the fewest options is [mrv] over cells and houses' digits alike,
// so hidden singles come free.
func dlx(b *board) bool {
	e, err := encodingOf(b)
	if b.fail(err); b.stopped {
		return false
	}
	var givens []int
	for option, c := range e.choices {
		if b.grid[c.cell] == c.digit {
			givens = append(givens, option)
		}
	}
	for step, err := range e.problem.Trace(b.ctx, givens...) {
		switch {
		case err != nil:
			b.fail(err)
		case step.Kind == exactcover.Choose:
			b.place(e.choices[step.Option].cell, e.choices[step.Option].digit)
		case step.Kind == exactcover.Unchoose:
			b.undo(e.choices[step.Option].cell)
		case step.Kind == exactcover.Solved:
			b.solved()
		}
		if b.stopped {
			return false
		}
	}
	return true
}

// An encoding is an empty board as an exact cover problem.
type encoding struct {
	problem *exactcover.Problem
	choices []choice // what each option means
}

type choice struct {
	cell  int
	digit uint8
}

func encode(b *board) (encoding, error) {
	cells := len(b.grid)
	e := encoding{problem: exactcover.New(cells+len(b.cellsOf)*b.size, 0)}
	for cell, houses := range b.housesOf {
		for digit := range b.allowed[cell].All() {
			item := func(house int) int { return cells + house*b.size + int(digit-1) }
			if err := e.problem.Add(cell, item(houses[0]), item(houses[1]), item(houses[2])); err != nil {
				return e, err
			}
			e.choices = append(e.choices, choice{cell, digit})
		}
	}
	return e, nil
}

// Encoding takes about as long as searching, so classic puzzles share one.
var classicEncoding = sync.OnceValues(func() (encoding, error) {
	return encode(newBoard(&variant.Puzzle{Layout: variant.Square(9)}))
})

func encodingOf(b *board) (encoding, error) {
	if b.classic {
		return classicEncoding()
	}
	return encode(b)
}
