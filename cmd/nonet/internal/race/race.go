// Package race times the textbook algorithms and the engine on the same puzzles, and
// checks that they agree.
package race

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

// Engine is the name of the engine's row.
const Engine = "engine"

// A Race says who runs, and for how long.
type Race struct {
	Algorithms []textbook.Algorithm
	// Limit is the time that each runner gets.
	Limit time.Duration
	// Any stops the algorithms at the first solution. The engine always proves uniqueness.
	Any bool
	// Finished is called after each runner.
	Finished func()
}

// A Row is one runner's result. Its means count the work on a puzzle that was cut
// short, and are lower bounds if no puzzle was finished.
type Row struct {
	Name     string `json:"algorithm"`
	Puzzles  int    `json:"puzzles"`
	Finished int    `json:"finished"`
	Wrong    int    `json:"wrong"`
	// Seconds, Nodes and Backtracks are means for a puzzle. The engine counts no nodes.
	Seconds    float64 `json:"seconds"`
	Nodes      float64 `json:"nodes"`
	Backtracks float64 `json:"backtracks"`
	// SpeedUp is over the slowest runner.
	SpeedUp float64 `json:"speed_up"`
}

// An answer is a solution, or the error that says why there is not just one.
type answer struct {
	solution variant.Grid
	err      error
}

// Run returns a row for each algorithm and then the engine's. The engine's answers are
// the reference, so it is an error if the engine itself runs out of time.
func (r Race) Run(ctx context.Context, puzzles []*variant.Puzzle) ([]Row, error) {
	engine := Row{Name: Engine, Puzzles: len(puzzles), Finished: len(puzzles)}
	want := make([]answer, len(puzzles))
	elapsed, err := r.measure(ctx, enginePass(puzzles, want))
	if err != nil {
		return nil, err
	}
	engine.Seconds = elapsed / float64(len(puzzles))

	var rows []Row
	for _, algorithm := range r.Algorithms {
		row, err := r.runAlgorithm(ctx, algorithm, puzzles, want)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	rows = append(rows, engine)
	slowest := 0.0
	for _, row := range rows {
		slowest = max(slowest, row.Seconds)
	}
	for i := range rows {
		rows[i].SpeedUp = slowest / rows[i].Seconds
	}
	return rows, nil
}

// measure returns the seconds that a pass takes. It repeats a pass that is too quick
// for the clock.
func (r Race) measure(ctx context.Context, pass func(context.Context) error) (seconds float64, err error) {
	const longEnough = 20 * time.Millisecond
	defer r.Finished()
	limited, cancel := context.WithTimeout(ctx, r.Limit)
	defer cancel()
	start, passes := time.Now(), 1
	for err = pass(limited); err == nil && time.Since(start) < longEnough; passes++ {
		err = pass(ctx)
	}
	return max(time.Since(start), 1).Seconds() / float64(passes), err
}

// enginePass returns a function that solves the puzzles into answers: side by side in
// the vector lanes if they are all classic.
func enginePass(puzzles []*variant.Puzzle, answers []answer) func(context.Context) error {
	grids := make([]nonet.Grid, 0, len(puzzles))
	for _, puzzle := range puzzles {
		if grid, ok := puzzle.Classic(); ok {
			grids = append(grids, grid)
		}
	}
	if len(grids) == len(puzzles) {
		results := make([]nonet.Result, len(grids))
		return func(ctx context.Context) error {
			err := nonet.SolveAll(ctx, grids, results, nonet.Threads(1))
			for i := range results {
				answers[i] = answer{results[i].Solution[:], results[i].Verdict.Err()}
			}
			return err
		}
	}
	return func(ctx context.Context) error {
		for i, puzzle := range puzzles {
			if answers[i].solution, answers[i].err = puzzle.Solve(ctx); !isVerdict(answers[i].err) {
				return answers[i].err
			}
		}
		return nil
	}
}

func isVerdict(err error) bool { return err == nil || nonet.IsImproper(err) }

func (r Race) runAlgorithm(ctx context.Context, algorithm textbook.Algorithm, puzzles []*variant.Puzzle, want []answer) (Row, error) {
	solve := (*textbook.Search).Solve
	if r.Any {
		solve = (*textbook.Search).Any
	}
	var got []answer
	var effort textbook.Effort
	elapsed, err := r.measure(ctx, func(ctx context.Context) error {
		got, effort = got[:0], textbook.Effort{}
		for _, puzzle := range puzzles {
			search, err := textbook.New(algorithm, puzzle)
			if err != nil {
				return err
			}
			solution, err := solve(search, ctx)
			effort.Nodes += search.Effort.Nodes
			effort.Backtracks += search.Effort.Backtracks
			if !isVerdict(err) {
				return err
			}
			got = append(got, answer{solution, err})
		}
		return nil
	})
	if err != nil && (ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded)) {
		return Row{}, err
	}
	n := float64(max(len(got), 1))
	row := Row{
		Name: string(algorithm), Puzzles: len(puzzles), Finished: len(got),
		Seconds: elapsed / n, Nodes: float64(effort.Nodes) / n, Backtracks: float64(effort.Backtracks) / n,
	}
	for i := range got {
		if !r.agrees(puzzles[i], got[i], want[i]) {
			row.Wrong++
		}
	}
	return row, nil
}

func (r Race) agrees(puzzle *variant.Puzzle, got, want answer) bool {
	switch {
	case r.Any && errors.Is(want.err, nonet.ErrMultiple):
		return got.err == nil && puzzle.Check(got.solution) == nil
	case got.err != nil:
		return errors.Is(want.err, got.err)
	}
	return want.err == nil && slices.Equal(got.solution, want.solution)
}
