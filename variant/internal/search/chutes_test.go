package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// boxedProblem returns a 9x9 with boxes, some givens, and random constraints, equal cells among them.
func boxedProblem(random *rand.Rand) Problem {
	p := Problem{Size: 9, Cells: 81, Domains: slices.Repeat([]Set{upTo(9)}, 81), Groups: make([][]Var, 27)}
	grid, names := make([]int, 81), random.Perm(9)
	for v := range grid {
		row, column := v/9, v%9
		grid[v] = names[(row%3*3+row/3+column)%9] + 1
		for _, house := range []int{row, 9 + column, 18 + row/3*3 + column/3} {
			p.Groups[house] = append(p.Groups[house], Var(v))
		}
	}
	for _, v := range random.Perm(81)[:6] {
		p.Domains[v] = 1 << (grid[v] - 1)
	}
	for range 32 {
		plant(&p, grid, random)
		if a, b := random.IntN(81), random.IntN(81); grid[a] == grid[b] {
			p.Pairs = append(p.Pairs, Pair{Var(a), Var(b), NewRelation(9, func(x, y int) bool { return x == y })})
		}
	}
	return p
}

// Houses in another order have no chutes, and each looks after itself.
func TestChutesMissNothing(t *testing.T) {
	for seed := range uint64(40) {
		p := boxedProblem(rand.New(rand.NewPCG(seed, 1)))
		guarded, _ := New(p)
		plain := p
		plain.Groups = slices.Concat(p.Groups[9:], p.Groups[:9])
		unguarded, _ := New(plain)
		if !p.hasChutes() || plain.hasChutes() {
			t.Fatal("the order of the houses does not decide on chutes")
		}
		want := solutions(t, unguarded, 1<<40)
		for _, patience := range []int64{0, 1, 1 << 40} {
			if got := solutions(t, guarded, patience); len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("seed %d, patience %d: %d solutions, want %d", seed, patience, len(got), len(want))
			}
		}

		p.Pairs, p.Equations, p.Automata, p.Disjunctions = nil, nil, nil, nil
		plain.Pairs, plain.Equations, plain.Automata, plain.Disjunctions = nil, nil, nil, nil
		random := rand.New(rand.NewPCG(seed, 2))
		got := slices.Clone(want[0])
		for v := range got {
			got[v] |= random.Uint64() & random.Uint64()
		}
		narrowed := slices.Clone(got)
		compile(p, true).Deduce(got, Triads)
		if compile(plain, true).Deduce(narrowed, Intersections); !slices.Equal(got, narrowed) {
			t.Errorf("seed %d: chutes leave %b, want %b", seed, got, narrowed)
		}
	}
}
