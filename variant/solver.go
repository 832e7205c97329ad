package variant

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// ErrBudget says that a search used up its [Query.Budget].
var ErrBudget = search.ErrBudget

// A Solver holds a layout and its rules, ready to be solved under any givens.
// It serves one goroutine at a time. No answer depends on earlier queries.
type Solver struct {
	layout     Layout
	engine     *search.Engine
	candidates []search.Set
}

// Compile prepares the layout and the rules. It leaves out the givens and the
// candidates, which each [Query] brings.
func (p *Puzzle) Compile() (*Solver, error) { return p.compile(p.Rules) }

func (p *Puzzle) compile(rules []Rule) (*Solver, error) {
	if err := p.Layout.Validate(); err != nil {
		return nil, err
	}
	m, err := p.model(rules, false)
	if err != nil {
		return nil, err
	}
	m.addHouses()
	engine, err := search.New(m.problem)
	if err != nil {
		return nil, err
	}
	return &Solver{p.Layout, engine, make([]search.Set, p.Area())}, nil
}

// loaded returns a solver that holds the puzzle's own givens and candidates.
func (p *Puzzle) loaded() (*Solver, error) {
	s, err := p.Compile()
	if err != nil {
		return nil, err
	}
	return s, s.load(p.Givens, p.Candidates)
}

// A Query is one question to a [Solver].
type Query struct {
	// Givens and Candidates are as in a [Puzzle]. Either may be nil.
	Givens     Grid
	Candidates []Digits
	// Limit is the number of solutions at which to stop: 1 for any, 2 to prove
	// that there is only one, 0 to count them all.
	Limit int64
	// Budget, unless it is 0, is the most dead ends that the search may meet
	// before it gives up with [ErrBudget]. Unlike a timeout, it gives the same
	// result on every machine.
	Budget int64
	// Random, unless it is nil, makes the search guess digits at random.
	Random *rand.Rand

	// shared lets a long search use spare cores, after which First and Second are any two.
	shared bool
	// avoid, unless it is nil, holds the digits of each cell that are to be guessed last.
	avoid []search.Set
}

// An Outcome is the answer to a [Query], or as much as was found before an error.
type Outcome struct {
	// Count is the number of solutions found.
	Count int64
	// First and Second are the first two of them, or nil.
	First, Second Grid
	// DeadEnds is the number of wrong guesses, a measure of the search's effort.
	DeadEnds int64
}

// Verdict says whether no, one or several solutions were found.
func (o Outcome) Verdict() nonet.Verdict { return nonet.Verdict(min(o.Count, 2)) }

// Run answers a query.
func (s *Solver) Run(ctx context.Context, q Query) (o Outcome, err error) {
	o.DeadEnds, err = s.search(ctx, q, func(cells []search.Set) bool {
		switch o.Count++; o.Count {
		case 1:
			o.First = s.grid(cells)
		case 2:
			o.Second = s.grid(cells)
		}
		return o.Count != q.Limit
	})
	return o, err
}

// RunNear is [Solver.Run] with a limit of 1, for a query whose solutions are likely to be much
// like a known grid. It guesses that grid's digits first, and does not say which solution it found.
func (s *Solver) RunNear(ctx context.Context, q Query, near Grid) (o Outcome, err error) {
	q.avoid, q.Random = allBut(near), nil
	o.DeadEnds, err = s.search(ctx, q, func([]search.Set) bool {
		o.Count++
		return false
	})
	return o, err
}

// allBut returns the digits that each cell does not have in the grid.
func allBut(grid Grid) []search.Set {
	others := make([]search.Set, len(grid))
	for index, digit := range grid {
		others[index] = ^search.Set(DigitsOf(digit))
	}
	return others
}

func (s *Solver) search(ctx context.Context, q Query, found func(cells []search.Set) bool) (deadEnds int64, err error) {
	if err := s.load(q.Givens, q.Candidates); err != nil {
		return 0, err
	}
	return s.engine.Search(ctx, s.candidates, search.Options{Budget: q.Budget, Random: q.Random, Avoid: q.avoid, Share: q.shared}, found)
}

// load merges givens and candidates into s.candidates.
func (s *Solver) load(givens Grid, candidates []Digits) error {
	if err := s.layout.validateClues(givens, candidates); err != nil {
		return err
	}
	for index := range s.candidates {
		allowed := ^Digits(0)
		if candidates != nil && !s.layout.IsGap(index) {
			allowed = candidates[index]
		}
		if givens != nil && givens[index] != 0 {
			allowed &= DigitsOf(givens[index])
		}
		s.candidates[index] = search.Set(allowed)
	}
	return nil
}

func (s *Solver) grid(cells []search.Set) Grid {
	grid := make(Grid, len(cells))
	for index, digit := range cells {
		if !s.layout.IsGap(index) {
			grid[index] = Digits(digit).Max()
		}
	}
	return grid
}

// Grade returns how much the engine needs for these givens and candidates: easy if
// the puzzle falls to singles and to what each rule says on its own, medium if it also needs
// intersections, subsets or implied sums, and otherwise hard. It never searches, so
// it is quick. Easy and medium prove that there is exactly one solution, while a
// puzzle with none or several comes out as hard.
func (s *Solver) Grade(givens Grid, candidates []Digits) nonet.Level {
	if s.load(givens, candidates) != nil {
		return nonet.Hard
	}
	for i, tier := range [...]search.Tier{search.Singles, search.Subsets} {
		if !s.engine.Deduce(s.candidates, tier) {
			break
		}
		if !slices.ContainsFunc(s.candidates, func(set search.Set) bool { return Digits(set).Len() > 1 }) {
			return nonet.Easy + nonet.Level(i)
		}
	}
	return nonet.Hard
}
