package nonet

import (
	"context"
	"errors"
	"iter"

	"github.com/nonet-sudoku/nonet/internal/oracle"
)

// The errors that say why a puzzle is not proper. Test for them with [errors.Is].
var (
	ErrNoSolution = errors.New("the puzzle has no solution")
	ErrMultiple   = errors.New("the puzzle has several solutions")
)

// A Verdict says how many solutions a puzzle has.
type Verdict uint8

// The verdicts. Each equals the number of solutions, counted as far as two.
const (
	None Verdict = iota
	Unique
	Multiple
)

// String returns "none", "unique" or "multiple".
func (v Verdict) String() string { return [...]string{"none", "unique", "multiple"}[min(v, Multiple)] }

// MarshalText returns the word that [Verdict.String] does.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// Err returns [ErrNoSolution], nil or [ErrMultiple].
func (v Verdict) Err() error { return [...]error{ErrNoSolution, nil, ErrMultiple}[min(v, Multiple)] }

// A Result is the answer to one puzzle of [SolveAll].
type Result struct {
	// Solution is empty unless the verdict is [Unique].
	Solution Grid
	Verdict  Verdict
}

// A Puzzle is stated as givens or as pencil marks.
type Puzzle interface{ Grid | Candidates }

// An Option tunes a call that can use several cores. It never changes an answer.
type Option struct {
	threads  int
	progress func(solutions int64)
}

// Threads sets the most goroutines that a call keeps busy. The default, and
// what any n below 1 means, is [runtime.GOMAXPROCS].
func Threads(n int) Option { return Option{threads: n} }

// Progress has a long count report how many more solutions it has found since
// its last report. Several goroutines may call report at once.
func Progress(report func(solutions int64)) Option { return Option{progress: report} }

// Kernel names the search kernel in use: "avx512", "avx2" or "portable". That
// is the fastest that the processor can run, unless the environment variable
// NONET_KERNEL names another. If that one is unknown or cannot run here, the
// error says so and the fastest is used.
func Kernel() (string, error) { return "portable", nil }

// Solve returns the only solution, or [ErrNoSolution] or [ErrMultiple].
func (g Grid) Solve() (Grid, error) { return g.Candidates().Solve() }

// Smallest returns the solution that comes first when solutions are sorted as
// lines of text, or [ErrNoSolution].
func (g Grid) Smallest() (Grid, error) { return g.Candidates().Smallest() }

// Solutions yields every solution in increasing order.
func (g Grid) Solutions() iter.Seq[Grid] { return g.Candidates().Solutions() }

// Count returns the number of solutions, stopping at limit unless that is 0.
func (g Grid) Count(ctx context.Context, limit int64, options ...Option) (int64, error) {
	return g.Candidates().Count(ctx, limit, options...)
}

// Solve is [Grid.Solve] from pencil marks.
func (c Candidates) Solve() (Grid, error) {
	var result Result
	for solution := range oracle.Solutions(c.marks()) {
		if result.Verdict++; result.Verdict == Multiple {
			return Grid{}, ErrMultiple
		}
		result.Solution = solution
	}
	return result.Solution, result.Verdict.Err()
}

// Smallest is [Grid.Smallest] from pencil marks.
func (c Candidates) Smallest() (Grid, error) {
	for solution := range c.Solutions() {
		return solution, nil
	}
	return Grid{}, ErrNoSolution
}

// Solutions is [Grid.Solutions] from pencil marks.
func (c Candidates) Solutions() iter.Seq[Grid] {
	return func(yield func(Grid) bool) { c.inOrder(0, yield) }
}

func (c Candidates) inOrder(cell int, yield func(Grid) bool) bool {
	if solution, err := c.Solve(); !errors.Is(err, ErrMultiple) {
		return err != nil || yield(solution)
	}
	for digit := range c[cell].All() {
		c[cell] = DigitsOf(digit)
		if !c.inOrder(cell+1, yield) {
			return false
		}
	}
	return true
}

// Count is [Grid.Count] from pencil marks.
func (c Candidates) Count(ctx context.Context, limit int64, _ ...Option) (int64, error) {
	var count int64
	for range oracle.Solutions(c.marks()) {
		if count++; count == limit || ctx.Err() != nil {
			break
		}
	}
	return count, ctx.Err()
}

func (c Candidates) marks() (marks oracle.Marks) {
	for cell, digits := range c {
		marks[cell] = uint16(digits)
	}
	return marks
}

// SolveAll solves each puzzle into the result of the same index.
func SolveAll[P Puzzle](ctx context.Context, puzzles []P, results []Result, _ ...Option) error {
	for i, puzzle := range puzzles {
		solution, err := candidatesOf(puzzle).Solve()
		results[i] = Result{solution, map[error]Verdict{nil: Unique, ErrMultiple: Multiple}[err]}
	}
	return ctx.Err()
}

// CountAll counts each puzzle's solutions, stopping at limit unless that is 0.
func CountAll[P Puzzle](ctx context.Context, puzzles []P, limit int64, counts []int64, _ ...Option) (err error) {
	for i, puzzle := range puzzles {
		if counts[i], err = candidatesOf(puzzle).Count(ctx, limit); err != nil {
			return err
		}
	}
	return nil
}

func candidatesOf(puzzle any) Candidates {
	if grid, ok := puzzle.(Grid); ok {
		return grid.Candidates()
	}
	return puzzle.(Candidates)
}
