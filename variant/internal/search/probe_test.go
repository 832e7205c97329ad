package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Guesses are tried out only where houses are all there is, as in a Latin square with some values ruled out.
func TestTrialsLoseNoSolution(t *testing.T) {
	const size = 11
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 2))
		p := Problem{Size: size, Cells: size * size, Groups: make([][]Var, 2*size)}
		for v := range Var(p.Cells) {
			row, column := v/size, v%size
			p.Groups[row], p.Groups[size+column] = append(p.Groups[row], v), append(p.Groups[size+column], v)
			p.Domains = append(p.Domains, upTo(size)&random.Uint64()&random.Uint64()|1<<random.IntN(size)|1<<((row+column)%size))
		}
		if !compile(p, true).onlyHouses {
			t.Fatal("no guess would be tried out")
		}
		e := compile(p, false)
		want := solutions(t, e, 1<<40)
		if got := solutions(t, e, 0); len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("seed %d: %d solutions, want %d", seed, len(got), len(want))
		}
	}
}
