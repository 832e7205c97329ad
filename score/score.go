// Package score marks an answer to a puzzle, such as a language model's.
//
// It is made to serve as a reward. Which grid of a text counts depends on the
// text and the shape of the board alone, so listing guesses gains nothing, and
// an answer is judged by the rules, not by a solution that came with the puzzle.
package score

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Mark is what an answer earns.
type Mark struct {
	// Verdict is "right", "wrong" or "unreadable".
	Verdict nonet.Verdict `json:"verdict"`
	// Filled is the share of the puzzle's blanks that are filled correctly, from 0 to 1.
	Filled float64 `json:"filled"`
	// Broken counts the houses with a repeat or an empty cell, the changed givens
	// and the broken rules. It is 0 for an unreadable answer, but for no wrong one.
	Broken int `json:"broken"`
}

// Text marks the grid that [Find] takes from a text. symbols is as for Find.
func Text(ctx context.Context, puzzle *variant.Puzzle, text, symbols string) (Mark, error) {
	grid := Find(puzzle, text, symbols)
	if grid == nil {
		return Mark{Verdict: nonet.Unreadable}, nil
	}
	return Grid(ctx, puzzle, grid)
}

// Grid marks a grid, which may leave out the extra cells. Any solution is right.
// If the puzzle has none, the error is [nonet.ErrNoSolution].
func Grid(ctx context.Context, puzzle *variant.Puzzle, grid variant.Grid) (Mark, error) {
	if err := (variant.Position{Puzzle: puzzle, Entries: grid}).Validate(); err != nil {
		return Mark{}, err
	} else if grid == nil {
		return Mark{Verdict: nonet.Unreadable}, nil
	}
	grid, err := puzzle.Completed(ctx, grid)
	if err != nil {
		return Mark{}, err
	}
	broken := brokenCells(puzzle, grid) + brokenHouses(puzzle, grid) + brokenRules(puzzle, grid)
	if broken == 0 {
		return Mark{Verdict: nonet.Right, Filled: 1}, nil
	}
	filled, err := bestShare(ctx, puzzle, grid)
	return Mark{nonet.Wrong, filled, broken}, err
}

// brokenCells counts the changed givens, and the digits that a cell may not take.
func brokenCells(puzzle *variant.Puzzle, grid variant.Grid) (broken int) {
	for i, digit := range grid {
		changed := puzzle.Givens != nil && puzzle.Givens[i] != 0 && puzzle.Givens[i] != digit
		if changed || digit != 0 && puzzle.Candidates != nil && !puzzle.Candidates[i].Has(digit) {
			broken++
		}
	}
	return broken
}

var classicHouses = sync.OnceValue(variant.FromGrid(nonet.Grid{}).Houses)

func brokenHouses(puzzle *variant.Puzzle, grid variant.Grid) (broken int) {
	houses, columns := classicHouses(), puzzle.Columns()
	if !puzzle.Plain() {
		houses = puzzle.Houses()
	}
	for _, house := range houses {
		var seen variant.Digits
		for _, cell := range house.Cells {
			seen |= variant.DigitsOf(grid[cell.Row*columns+cell.Column])
		}
		if seen.Len() < len(house.Cells) {
			broken++
		}
	}
	return broken
}

// brokenRules counts every rule against an unfinished grid, since a rule speaks
// only of finished ones, and leaving cells empty must not pay.
func brokenRules(puzzle *variant.Puzzle, grid variant.Grid) (broken int) {
	if puzzle.Plain() {
		return 0
	}
	puzzle = puzzle.Clone()
	puzzle.DropRepeats()
	for i := range puzzle.Cells() {
		if grid[i] == 0 {
			return max(len(puzzle.Rules), 1)
		}
	}
	for _, rule := range puzzle.Rules {
		if !rule.Holds(puzzle, grid) {
			broken++
		}
	}
	return broken
}

// maxCompared is how many of a puzzle's solutions a wrong answer is held against.
const maxCompared = 1000

// bestShare returns the share of blanks on which the grid agrees with the nearest
// solution. Of several it looks at the first ones, and at one that keeps all the
// grid's digits that clash with no other.
func bestShare(ctx context.Context, puzzle *variant.Puzzle, grid variant.Grid) (best float64, _ error) {
	solution, err := puzzle.Solve(ctx)
	if err == nil {
		return share(puzzle, grid, solution), nil
	} else if !errors.Is(err, nonet.ErrMultiple) {
		return 0, err
	}
	for _, p := range []*variant.Puzzle{puzzle, withSoundDigits(puzzle, grid)} {
		compared := 0
		for solution, err := range p.Solutions(ctx) {
			if err != nil {
				return 0, err
			}
			best = max(best, share(puzzle, grid, solution))
			if compared++; compared == maxCompared {
				break
			}
		}
	}
	return best, nil
}

// withSoundDigits returns the puzzle with those of the grid's digits given that no group repeats.
func withSoundDigits(puzzle *variant.Puzzle, grid variant.Grid) *variant.Puzzle {
	sound := slices.Clone(grid)
	for _, conflict := range puzzle.Repeats(grid) {
		for _, cell := range conflict.Cells {
			sound[puzzle.Index(cell)] = 0
		}
	}
	narrowed := puzzle.Clone()
	narrowed.Givens = variant.Position{Puzzle: puzzle, Entries: sound}.Grid()
	return narrowed
}

func share(puzzle *variant.Puzzle, grid, solution variant.Grid) float64 {
	blanks, right := 0, 0
	for i, digit := range solution {
		isBlank := digit != 0 && (puzzle.Givens == nil || puzzle.Givens[i] == 0)
		if !isBlank || puzzle.Extras != nil && !puzzle.InGrid(puzzle.Cell(i)) {
			continue
		}
		if blanks++; grid[i] == digit {
			right++
		}
	}
	return float64(right) / float64(max(blanks, 1))
}
