package clues

import (
	"flag"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/variant"
)

var rounds = flag.Int("rounds", 1, "how many puzzles to make of each kind of rule on each layout; 1 takes only some layouts")

// randomPuzzle has a few rules of a kind, and one of another. It may have many
// solutions, of which one is returned, or nil.
func randomPuzzle(t *testing.T, s setter.Setter, kind variant.Kind) variant.Grid {
	t.Helper()
	solve := func() variant.Grid {
		solver, err := s.Compile()
		if err != nil {
			return nil
		}
		outcome, _ := solver.Run(t.Context(), variant.Query{Limit: 1, Budget: 200, Random: s.Rand})
		return outcome.First
	}
	grid, kinds := solve(), variant.Kinds()
	for _, kind := range []variant.Kind{kind, kind, kind, kinds[s.IntN(len(kinds))]} {
		if rule, obeyed := s.Rule(kind, grid); rule != nil && (obeyed || s.Rules == nil) {
			if s.Rules = append(s.Rules, rule); !obeyed {
				grid = solve()
			}
		}
		if grid == nil || s.Rules == nil {
			return nil
		}
	}
	if s.Reveal(grid, s.Area()/3); s.Validate() != nil {
		return nil
	}
	return grid
}

func TestNoDeductionRemovesATrueDigit(t *testing.T) {
	layouts, steps := append(setter.SmallLayouts(), variant.Square(6)), 0
	for k, kind := range variant.Kinds() {
		for seed := range *rounds * len(layouts) {
			if *rounds == 1 && (seed+k)%3 != 0 {
				continue
			}
			s := setter.New(layouts[seed%len(layouts)], seed*1000+k)
			solution := randomPuzzle(t, s, kind)
			if solution == nil {
				continue
			}
			p, techniques := newPlayer(t, s.Puzzle, solution), Techniques()
			for found := true; found; steps++ {
				for link := range p.Links(t.Context(), p.grid, p.marks) {
					if p.isTrue(link.A) && p.isTrue(link.B) {
						t.Fatalf("%v: a link between true candidates: %v", s.Rules, link)
					}
				}
				// In any order, so that the hard techniques get their turn.
				s.Shuffle(len(techniques), func(i, j int) { techniques[i], techniques[j] = techniques[j], techniques[i] })
				found = p.step(techniques)
			}
		}
	}
	if steps < 2*len(variant.Kinds()) {
		t.Errorf("only %d steps were checked", steps)
	}
}

func TestTechniquesComeEasiestFirst(t *testing.T) {
	if !slices.IsSortedFunc(Techniques(), func(a, b Technique) int { return a.Rating - b.Rating }) {
		t.Error(Techniques())
	}
}
