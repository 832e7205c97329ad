package clues

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/internal/dev/setter"
	"github.com/nonet-sudoku/nonet/variant"
)

func TestAssignAgreesWithTryingEveryOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		n := 1 + round%5
		worth, best := make([][]int, n), make([][]int, n)
		for cell := range n {
			best[cell] = slices.Repeat([]int{2 * n * forbidden}, n)
			for range n {
				worth[cell] = append(worth[cell], [...]int{random.IntN(21) - 10, forbidden}[random.IntN(5)/4])
			}
		}
		var fill func(digits []int, sum int)
		fill = func(digits []int, sum int) {
			for at, digit := range digits {
				if len(digits) == n {
					best[at][digit] = max(best[at][digit], sum)
				}
			}
			for digit := range n {
				if !slices.Contains(digits, digit) {
					fill(append(digits, digit), sum+worth[len(digits)][digit])
				}
			}
		}
		fill(nil, 0)
		regrets := each(worth, slices.Clone)
		most := assign(regrets)
		for cell := range n {
			if got := each(regrets[cell], func(regret int) int { return most - regret }); most != slices.Max(best[cell]) || !slices.Equal(got, best[cell]) {
				t.Fatalf("%v: got %d and %v for cell %d, want %v", worth, most, got, cell, best[cell])
			}
		}
	}
}

func TestSetEquivalenceRemovesNoTrueDigit(t *testing.T) {
	layouts, steps := append(setter.SmallLayouts(), variant.Square(6), variant.Square(9)), 0
	for k, kind := range variant.Kinds() {
		if !slices.Contains([]string{"cage", "arrow", "little-killer", "region-sum", "zipper"}, kind.Name) {
			continue
		}
		for seed := range 4 * *rounds * len(layouts) {
			s := setter.New(layouts[seed%len(layouts)], seed*1000+k)
			solution := randomPuzzle(t, s, kind)
			if solution == nil {
				continue
			}
			p := newPlayer(t, s.Puzzle, solution)
			for p.step([]Technique{technique("Set Equivalence")}) {
				steps++
			}
		}
	}
	if steps < 50 {
		t.Errorf("only %d steps were checked", steps)
	}
}
