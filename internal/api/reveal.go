package api

import (
	"context"
	"fmt"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/diagnose"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// reveal is the hint where no technique gives one. It points out a mistake, or
// else gives away an empty cell: the one asked for, or the one with fewest candidates.
func reveal(ctx context.Context, game variant.Position, asked *variant.Cell) (Hinted, error) {
	puzzle, grid := game.Puzzle, game.Grid()
	if puzzle.Check(grid) == nil {
		return solvedOutcome.hinted(game), nil
	}
	report, err := diagnose.Game(ctx, game, diagnose.Options{Symbols: puzzle.Alphabet()})
	if err != nil {
		return Hinted{}, err
	} else if report.Verdict != nonet.Unique {
		return Outcome{report.Verdict, report.String(), report}.hinted(game), nil
	}
	solution, err := puzzle.Any(ctx)
	if err != nil {
		return Hinted{}, err
	}
	cell := tightestCell(game)
	if asked != nil && puzzle.Contains(*asked) && grid[puzzle.Index(*asked)] == 0 {
		cell = *asked
	}
	digit := solution[puzzle.Index(cell)]
	where := logic.Step{
		Place: []logic.Candidate{}, Remove: []logic.Candidate{}, Pattern: []logic.Mark{{Cell: cell, Role: render.Base}}, Layout: &puzzle.Layout,
		Text: fmt.Sprintf("No technique finds a step here, so all that a hint can do is check your entries and reveal a cell. Next it reveals %v.", cell),
	}
	what := where
	what.Place = []logic.Candidate{{Cell: cell, Digit: digit}}
	what.Text = fmt.Sprintf("The solution has %s in %v.", puzzle.Symbol(digit), cell)
	return Hinted{Verdict: nonet.Found, Step: &what, Text: what.Text, Stages: []logic.Step{where}, Position: game}, nil
}

func tightestCell(game variant.Position) (tightest variant.Cell) {
	grid, candidates, fewest := game.Grid(), game.Candidates(), variant.MaxSize+1
	for i, cell := range game.Puzzle.Cells() {
		if grid[i] == 0 && candidates[i].Len() < fewest {
			tightest, fewest = cell, candidates[i].Len()
		}
	}
	return tightest
}
