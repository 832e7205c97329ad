package api

import (
	"context"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// Solved is the result of solving a puzzle.
type Solved struct {
	// Verdict is "unique", "none" or "multiple", or "solved" for a solution
	// that need not be the only one.
	Verdict nonet.Verdict `json:"verdict"`
	// Solution is a line in the alphabet of the puzzle.
	Solution string `json:"solution,omitempty"`
	// Grid is the solution as digits, or nil.
	Grid variant.Grid `json:"-"`
}

// UniqueSolution is the result for a solution proved to be the only one.
func UniqueSolution(record format.Record, solution variant.Grid) Solved {
	var room nonet.Grid
	return Solved{nonet.Unique, string(record.AppendSolution(room[:0], solution)), solution}
}

// SomeSolution is the result for a solution that may be one of several.
func SomeSolution(record format.Record, solution variant.Grid) Solved {
	solved := UniqueSolution(record, solution)
	solved.Verdict = nonet.Solved
	return solved
}

// A Solver is a record's puzzle, or a textbook algorithm set to work on it.
type Solver interface {
	Solve(context.Context) (variant.Grid, error)
	Any(context.Context) (variant.Grid, error)
}

// Solve finds the solution and proves that there is no other or, with anyOne,
// stops at the first: for the engine on a classic puzzle, the smallest.
func Solve(ctx context.Context, record format.Record, solver Solver, anyOne bool) (Solved, error) {
	search, result := solver.Solve, UniqueSolution
	if anyOne {
		search, result = solver.Any, SomeSolution
	}
	switch solution, err := search(ctx); {
	case err == nil:
		return result(record, solution), nil
	case nonet.IsImproper(err):
		return Solved{Verdict: FailureOf(err).Verdict}, nil
	default:
		return Solved{}, err
	}
}
