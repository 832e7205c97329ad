package variant_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/variant"
)

func rounds(full int) int {
	if testing.Short() {
		return full / 5
	}
	return full
}

func compile(t testing.TB, p *variant.Puzzle) *variant.Solver {
	t.Helper()
	solver, err := p.Compile()
	if err != nil {
		t.Fatal(err)
	}
	return solver
}

func randomGrid(t *testing.T, layout variant.Layout, seed int) variant.Grid {
	t.Helper()
	p := &variant.Puzzle{Layout: layout}
	outcome, err := compile(t, p).Run(t.Context(), variant.Query{Limit: 1, Random: newRandom(seed)})
	if err == nil {
		err = p.Check(outcome.First)
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return outcome.First
}

// smallPuzzle has a few rules of the kinds, and a few clues.
func smallPuzzle(t *testing.T, seed int, kinds ...variant.Kind) *variant.Puzzle {
	t.Helper()
	layouts := setter.SmallLayouts()
	s := setter.New(layouts[seed%len(layouts)], seed)
	grid := randomGrid(t, s.Layout, seed)
	for range 1 + s.IntN(4) {
		if rule, _ := s.Rule(kinds[s.IntN(len(kinds))], grid); rule != nil {
			s.Rules = append(s.Rules, rule)
		}
	}
	// Those with the most solutions need the most givens.
	s.Reveal(grid, (s.Area()-16)/2+8*(s.Digits.Len()-min(s.Height, s.Width)))
	s.Restrict(s.AnyCell(), variant.Digits(s.Uint64()|s.Uint64()))
	return s.Puzzle
}

func solutionsOf(t *testing.T, p *variant.Puzzle) []variant.Grid {
	t.Helper()
	var solutions []variant.Grid
	for solution, err := range p.Solutions(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		solutions = append(solutions, solution)
	}
	slices.SortFunc(solutions, slices.Compare)
	return solutions
}

func compareWithBruteForce(t *testing.T, p *variant.Puzzle) {
	t.Helper()
	want := bruteForce(p)
	if got := solutionsOf(t, p); !reflect.DeepEqual(got, want) {
		t.Fatalf("%#v: %d solutions, want %d", p, len(got), len(want))
	}
	if count, err := p.Count(t.Context(), 3); err != nil || count != int64(min(len(want), 3)) {
		t.Errorf("%#v: Count = %d, %v with %d solutions", p, count, err, len(want))
	}
	if _, err := p.Solve(t.Context()); !errors.Is(err, nonet.Verdict(min(len(want), 2)).Err()) {
		t.Errorf("%#v: Solve gives %v with %d solutions", p, err, len(want))
	}
	union := make([]variant.Digits, p.Area())
	for _, solution := range want {
		for index, digit := range solution {
			union[index] |= variant.DigitsOf(digit)
		}
	}
	got, err := p.TrueCandidates(t.Context())
	if want == nil && !errors.Is(err, nonet.ErrNoSolution) || want != nil && !slices.Equal(got, union) {
		t.Errorf("%#v: TrueCandidates = %v, %v, want %v", p, got, err, union)
	}
	if level := compile(t, p).Grade(p.Givens, p.Candidates); level != nonet.Hard && len(want) != 1 {
		t.Errorf("%#v is graded %v with %d solutions", p, level, len(want))
	}
	checkBlame(t, p, want != nil)
}

// checkBlame checks that rules are blamed when they are the cause, and never in vain.
func checkBlame(t *testing.T, p *variant.Puzzle, solvable bool) {
	t.Helper()
	blame, err := p.Impossible(t.Context())
	switch {
	case err != nil:
		t.Fatal(err)
	case blame == nil && !solvable && bruteForce(&variant.Puzzle{Layout: p.Layout, Givens: p.Givens, Candidates: p.Candidates}) != nil:
		t.Errorf("%#v: no rule is blamed", p)
	case blame != nil && solvable:
		t.Errorf("%#v has a solution, but %v", p, blame)
	}
}

func TestEachRuleAgainstBruteForce(t *testing.T) {
	for _, kind := range variant.Kinds() {
		t.Run(kind.Title, func(t *testing.T) {
			t.Parallel()
			for seed := range rounds(55) {
				compareWithBruteForce(t, smallPuzzle(t, seed, kind))
			}
		})
	}
}

// Hints swap digits wherever a rule's scope says that it would not notice.
func TestRulesKeepToTheirScopes(t *testing.T) {
	for _, kind := range variant.Kinds() {
		for seed := 0; seed < rounds(55) && kind.Scope != variant.AnyCells; seed++ {
			p := smallPuzzle(t, seed, kind)
			if p.Rules = p.Rules[:min(len(p.Rules), 1)]; len(p.Rules) == 0 {
				continue
			}
			rule, before := p.Rules[0], randomGrid(t, p.Layout, seed)
			after := randomGrid(t, p.Layout, seed+1000)
			want := p.Repeats(after) == nil
			if kind.Scope == variant.OwnCells {
				for _, cell := range p.Describe(rule).Cells() {
					after[p.Index(cell)] = before[p.Index(cell)]
				}
				want = rule.Holds(p, before)
			}
			if rule.Holds(p, after) != want {
				t.Errorf("the %v sees more than its scope in %v", rule, after)
			}
		}
	}
}

func TestMixedRulesAgainstBruteForce(t *testing.T) {
	t.Parallel()
	kinds := variant.Kinds()
	for seed := range rounds(300) {
		compareWithBruteForce(t, smallPuzzle(t, seed, kinds...))
	}
}

// Rules made for a known grid must leave a solution, at sizes past brute force.
func TestPlantedPuzzlesAreSolved(t *testing.T) {
	t.Parallel()
	kinds := variant.Kinds()
	for seed := range rounds(20) {
		s := setter.New(variant.Square([]int{9, 12, 16, 20}[seed%4]), seed)
		grid := randomGrid(t, s.Layout, seed)
		for range 4 * s.Width {
			if rule, obeyed := s.Rule(kinds[s.IntN(len(kinds))], grid); obeyed {
				s.Rules = append(s.Rules, rule)
			}
		}
		s.Reveal(grid, s.Area()*(s.Width-7)/(s.Width+4))
		solution, err := s.Any(t.Context())
		if err == nil {
			err = s.Check(solution)
		}
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for want, p := range map[int64]*variant.Puzzle{
		288:    {Layout: variant.Square(4)},
		576:    {Layout: variant.Latin(4)},
		161280: {Layout: variant.Latin(5)},
		8640:   {Layout: variant.Square(6), Rules: []variant.Rule{variant.Diagonal{}, variant.Diagonal{Rising: true}}},
		72:     {Layout: variant.Square(9), Rules: []variant.Rule{variant.AntiKing{}, variant.AntiKnight{}, variant.NonConsecutive{}}},
	} {
		if got, err := p.Count(t.Context(), 0); got != want || err != nil {
			t.Errorf("%+v: Count = %d, %v, want %d", p, got, err, want)
		}
	}
}

func TestEverySizeCanBeFilled(t *testing.T) {
	t.Parallel()
	for _, size := range []int{4, 7, 10, 16, 25, 33, 36}[:rounds(3)+4] {
		randomGrid(t, variant.Square(size), size)
	}
	randomGrid(t, variant.Samurai(), 0)
}

func TestLargestSize(t *testing.T) {
	p := &variant.Puzzle{Layout: variant.Square(64)}
	want := make(variant.Grid, p.Area())
	for index, cell := range p.Cells() {
		if want[index] = uint8((cell.Row*8+cell.Row/8+cell.Column)%64 + 1); cell.Row > 0 {
			p.Give(cell, want[index])
		}
	}
	p.Rules = []variant.Rule{
		variant.Cage{Cells: cells("r1c62 r1c63 r1c64"), Sum: 189},
		variant.Renban{Cells: cells("r1c63 r1c64")},
		variant.Sandwich{Sum: 64*65/2 - 65},
		variant.Arrow{Bulb: cells("r1c64"), Shaft: cells("r1c1 r1c63")},
	}
	if got, err := p.Solve(t.Context()); err != nil || !slices.Equal(got, want) {
		t.Errorf("Solve = %v, %v", got, err)
	}
}

func TestClassicPuzzle(t *testing.T) {
	givens, _ := nonet.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	want, _ := givens.Solve()
	p := variant.FromGrid(givens)
	if back, ok := p.Classic(); !ok || back != givens {
		t.Errorf("Classic = %v, %v", back, ok)
	}
	for _, p := range []*variant.Puzzle{p, variant.FromCandidates(givens.Candidates())} {
		if got, err := p.Solve(t.Context()); err != nil || nonet.Grid(got) != want {
			t.Errorf("Solve = %v, %v", got, err)
		}
		if got := solutionsOf(t, p); len(got) != 1 || nonet.Grid(got[0]) != want {
			t.Errorf("Solutions = %v", got)
		}
	}
	if p.Restrict(variant.Cell{Column: 2}, variant.DigitsOf(1, 2)); solutionsOf(t, p) != nil {
		t.Error("a restriction is ignored")
	}
	if _, ok := p.Classic(); ok {
		t.Error("a restricted puzzle counts as classic")
	}
}

func TestRunsAreIndependent(t *testing.T) {
	p := &variant.Puzzle{Layout: variant.Square(9), Rules: []variant.Rule{variant.NonConsecutive{}, variant.AntiKnight{}}}
	used := compile(t, p)
	for seed := range 4 {
		got, gotErr := used.Run(t.Context(), variant.Query{Limit: 2, Budget: 1500, Random: newRandom(seed)})
		want, wantErr := compile(t, p).Run(t.Context(), variant.Query{Limit: 2, Budget: 1500, Random: newRandom(seed)})
		if !reflect.DeepEqual(got, want) || !errors.Is(gotErr, wantErr) {
			t.Errorf("seed %d: a used solver gives %v, %v and a new one %v, %v", seed, got, gotErr, want, wantErr)
		}
	}
	if outcome, err := used.Run(t.Context(), variant.Query{Budget: 150}); !errors.Is(err, variant.ErrBudget) || outcome.DeadEnds != 151 {
		t.Errorf("with a budget of 150: %d dead ends, %v", outcome.DeadEnds, err)
	}
}

// expiring is a context that ends after it has been asked so many times.
type expiring struct {
	context.Context
	polls int
}

func (c *expiring) Err() error {
	if c.polls--; c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellation(t *testing.T) {
	p := &variant.Puzzle{Layout: variant.Square(9), Rules: []variant.Rule{variant.NonConsecutive{}}}
	for _, polls := range []int{0, 1, 10, 100, 3000} {
		ctx := &expiring{t.Context(), polls}
		if _, err := p.Count(ctx, 0); !errors.Is(err, context.Canceled) || ctx.polls != -1 {
			t.Errorf("after %d polls: %v, and %d more", polls, err, -1-ctx.polls)
		}
	}
	if _, err := p.TrueCandidates(&expiring{t.Context(), 10}); !errors.Is(err, context.Canceled) {
		t.Errorf("TrueCandidates: %v", err)
	}
}

func TestGrade(t *testing.T) {
	solver := compile(t, &variant.Puzzle{Layout: variant.Square(9)})
	seen := map[nonet.Level]bool{}
	for seed := range 30 {
		givens := randomGrid(t, variant.Square(9), seed)
		for _, index := range newRandom(seed).Perm(81) {
			digit := givens[index]
			givens[index] = 0
			if _, err := nonet.Grid(givens).Solve(); err != nil {
				givens[index] = digit
			}
		}
		level := solver.Grade(givens, nil)
		if seen[level] = true; (level == nonet.Easy) != fallsToSingles(nonet.Grid(givens)) {
			t.Errorf("%v is graded %v", nonet.Grid(givens), level)
		}
	}
	if len(seen) != 3 {
		t.Errorf("levels seen: %v", seen)
	}
}

func fallsToSingles(grid nonet.Grid) bool {
	for filled := -1; filled < grid.Filled(); {
		filled = grid.Filled()
		marks := grid.Candidates()
		for house := range nonet.House(27) {
			for _, cell := range house.Cells() {
				only := marks[cell]
				for _, other := range house.Cells() {
					if other != cell && marks[cell].Len() > 1 {
						only &^= marks[other]
					}
				}
				if only.Len() == 1 {
					grid[cell] = only.Min()
				}
			}
		}
	}
	return grid.Filled() == 81
}
