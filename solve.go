package nonet

import (
	"context"

	"github.com/nonet-sudoku/nonet/internal/base/lanes"
)

// A Result is the answer to one puzzle of [SolveAll].
type Result struct {
	// Solution is empty unless the verdict is [Unique].
	Solution Grid
	Verdict  Verdict
}

// Solve returns the only solution, or [ErrNoSolution] or [ErrMultiple].
func (g Grid) Solve() (Grid, error) { return solveOne(g) }

// Solve is [Grid.Solve] from pencil marks.
func (c Candidates) Solve() (Grid, error) { return solveOne(c) }

func solveOne[P Puzzle](puzzle P) (Grid, error) {
	s := newSearch()
	defer s.Release()
	var results [1]Result
	solveBatch(context.Background(), s, []P{puzzle}, results[:])
	return results[0].Solution, results[0].Verdict.Err()
}

// SolveAll solves each puzzle into the result of the same index, on all cores,
// and proves each solution unique. It fails only if results is too short or ctx
// ends, and the results then mean nothing.
func SolveAll[P Puzzle](ctx context.Context, puzzles []P, results []Result, options ...Option) error {
	if err := checkRoom(len(puzzles), len(results)); err != nil {
		return err
	}
	const worthAGoroutine = 64
	return inBatches(ctx, len(puzzles), worthAGoroutine, merge(options).threads, func(s *lanes.Search, start, end int) {
		solveBatch(ctx, s, puzzles[start:end], results[start:end])
	})
}

func solveBatch[P Puzzle](ctx context.Context, s *lanes.Search, puzzles []P, results []Result) {
	job := jobOf(puzzles, int64(Multiple))
	job.Keep, job.Found = 1, func(i int, solution *[81]uint8) { results[i].Solution, results[i].Verdict = *solution, Unique }
	job.Answers = bytesOf(results)
	job.Poll = func(int64) bool { return ctx.Err() == nil }
	for i, count := range s.Run(&job) {
		if Verdict(count) != Unique {
			results[i] = Result{Verdict: Verdict(count)}
		}
	}
}
