package search_test

import (
	"math/rand/v2"
	"testing"

	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/variant"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// Small puzzles end long before a wide search would start, so here it starts at once.
func TestCircuitsCountAsEachRuleDoes(t *testing.T) {
	layouts := setter.SmallLayouts()
	count := func(p *variant.Puzzle, widePatience int64) int64 {
		search.SetWidePatience(t, widePatience)
		n, err := p.Count(t.Context(), 2000)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	for i, kind := range variant.Kinds() {
		for seed := 6 * i; seed < 6*i+6; seed++ {
			s := setter.New(layouts[seed%len(layouts)], seed)
			solver, _ := s.Compile()
			empty, _ := solver.Run(t.Context(), variant.Query{Limit: 1, Random: rand.New(s.Rand)})
			for range 3 {
				if rule, obeyed := s.Rule(kind, empty.First); obeyed || rule != nil && len(s.Rules) == 0 {
					s.Rules = append(s.Rules, rule)
				}
			}
			s.Reveal(empty.First, (s.Area()-16)/2+8*(s.Digits.Len()-min(s.Height, s.Width)))
			if got, want := count(s.Puzzle, 0), count(s.Puzzle, 1<<40); got != want {
				t.Errorf("%s, seed %d: %d solutions, want %d", kind.Title, seed, got, want)
			}
		}
	}
}
