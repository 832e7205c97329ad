package variant

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"

	"github.com/nonet-sudoku/nonet"
)

// ErrBudget says that a search used up its [Query.Budget].
var ErrBudget = errors.New("the search used up its budget")

// Solve returns the only solution, or [nonet.ErrNoSolution] or [nonet.ErrMultiple].
func (p *Puzzle) Solve(ctx context.Context) (Grid, error) { return nil, errors.ErrUnsupported }

// Any returns a solution, the same one every time, or [nonet.ErrNoSolution].
func (p *Puzzle) Any(ctx context.Context) (Grid, error) { return nil, errors.ErrUnsupported }

// Count returns the number of solutions, stopping at limit unless that is 0.
func (p *Puzzle) Count(ctx context.Context, limit int64) (int64, error) {
	return 0, errors.ErrUnsupported
}

// Solutions yields every solution. If the search cannot finish, the last pair holds the error.
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) { yield(nil, errors.ErrUnsupported) }
}

// TrueCandidates returns the digits that each cell takes in some solution.
func (p *Puzzle) TrueCandidates(ctx context.Context) ([]Digits, error) {
	return nil, errors.ErrUnsupported
}

// An Impossibility names rules that cannot hold, and says why.
type Impossibility struct {
	Rules  []Rule
	Cells  []Cell
	Reason string
}

func (i *Impossibility) Error() string { return i.Reason }
func (*Impossibility) Unwrap() error   { return nonet.ErrNoSolution }

// Impossible looks for the rules to blame in a puzzle that has no solution.
func (p *Puzzle) Impossible(ctx context.Context) (*Impossibility, error) {
	return nil, errors.ErrUnsupported
}

// A Solver holds a layout and its rules, ready to be solved under any givens.
type Solver struct{}

// Compile prepares the layout and the rules, but not the givens or candidates.
func (p *Puzzle) Compile() (*Solver, error) { return &Solver{}, p.Validate() }

// A Query is one question to a [Solver].
type Query struct {
	Givens     Grid
	Candidates []Digits
	Limit      int64
	Budget     int64
	Random     *rand.Rand
}

// An Outcome is the answer to a [Query].
type Outcome struct {
	Count         int64
	First, Second Grid
	DeadEnds      int64
}

// Verdict says whether there are no, one or several solutions.
func (o Outcome) Verdict() nonet.Verdict { return nonet.Verdict(min(o.Count, 2)) }

// Run answers a query.
func (s *Solver) Run(ctx context.Context, q Query) (Outcome, error) {
	return Outcome{}, errors.ErrUnsupported
}

// A Level says how much reasoning a puzzle needs.
type Level uint8

// The levels.
const (
	Easy Level = iota + 1
	Medium
	Hard
)

// String returns "easy", "medium" or "hard".
func (l Level) String() string { return [...]string{"", "easy", "medium", "hard"}[min(l, Hard)] }

// Grade returns the level of the puzzle with these givens and candidates.
func (s *Solver) Grade(givens Grid, candidates []Digits) Level { return Hard }
