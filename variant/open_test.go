package variant_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// sprinkle gives a few digits at random, none of which repeats in a house.
func sprinkle(p *variant.Puzzle, givens int) {
	random := rand.New(rand.NewPCG(1, 2))
	p.Givens = make(variant.Grid, p.Area())
	for range givens {
		cell := random.IntN(p.Area())
		if p.Givens[cell] = uint8(1 + random.IntN(p.Width)); p.Repeats(p.Givens) != nil {
			p.Givens[cell] = 0
		}
	}
}

func TestWideOpenBoardsTakeFewDeadEnds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		size, givens int
		rules        []variant.Rule
	}{
		{49, 0, nil},
		{60, 3, nil},
		{36, 200, nil},
		{49, 900, nil},
		{12, 0, []variant.Rule{variant.StrictKropki{}}},
		{12, 2, []variant.Rule{variant.StrictKropki{}}},
		{16, 0, []variant.Rule{variant.StrictKropki{}}},
		{13, 0, []variant.Rule{variant.AntiKnight{}, variant.NonConsecutive{}}},
		{14, 1, []variant.Rule{variant.AntiKnight{}, variant.NonConsecutive{}}},
	} {
		p := &variant.Puzzle{Layout: variant.Square(c.size), Rules: c.rules}
		sprinkle(p, c.givens)
		solver, err := p.Compile()
		if err != nil {
			t.Fatal(err)
		}
		got, err := solver.Run(t.Context(), variant.Query{Givens: p.Givens, Limit: 2, Budget: 400})
		if err != nil || got.Count != 2 || p.Check(got.First) != nil || p.Check(got.Second) != nil || slices.Equal(got.First, got.Second) {
			t.Errorf("%v: %d solutions, or wrong ones: %v", c, got.Count, err)
		}
	}
}

func TestAnOpenBoardListsNoSolutionTwice(t *testing.T) {
	t.Parallel()
	p := &variant.Puzzle{Layout: variant.Square(12), Rules: []variant.Rule{variant.StrictKropki{}}}
	seen := map[string]bool{}
	for solution, err := range p.Solutions(t.Context()) {
		if err != nil || seen[string(solution)] || p.Check(solution) != nil {
			t.Fatalf("solution %d is wrong or repeated: %v", len(seen), err)
		}
		if seen[string(solution)] = true; len(seen) == 50 {
			return
		}
	}
	t.Errorf("only %d solutions", len(seen))
}

func TestDifferingCellsHaveSeveralTrueCandidates(t *testing.T) {
	t.Parallel()
	for givens := range 12 {
		p := &variant.Puzzle{Layout: variant.Square(6)}
		sprinkle(p, 2*givens)
		candidates, wantErr := p.TrueCandidates(t.Context())
		var want []variant.Cell
		for index, digits := range candidates {
			if digits.Len() > 1 {
				want = append(want, p.Cell(index))
			}
		}
		if got, err := p.Differing(t.Context()); (err == nil) != (wantErr == nil) || !slices.Equal(got, want) {
			t.Errorf("%v: got %v, %v; want %v, %v", p.Givens, got, err, want, wantErr)
		}
	}
}

// A stepCounter counts a search's looks at its context, which come at even steps of work.
// Dead ends would not do, as those of a wide search are ten times as cheap.
type stepCounter struct {
	context.Context
	steps int
}

func (c *stepCounter) Err() error {
	c.steps++
	return c.Context.Err()
}

func TestRareSolutionsAreCountedAfterTheFirstCrowd(t *testing.T) {
	t.Parallel()
	p := &variant.Puzzle{Layout: variant.Square(9), Rules: []variant.Rule{variant.AntiKing{}, variant.NonConsecutive{}}}
	ctx := &stepCounter{Context: t.Context()}
	if count, err := p.Count(ctx, 700); err != nil || count != 700 || ctx.steps > 120_000 {
		t.Errorf("%d solutions in %d steps: %v", count, ctx.steps, err)
	}
}
