package exactcover

import (
	"math/rand/v2"
	"testing"
)

// A shape is a problem as plain data, so that tests can solve it by other means.
type shape struct {
	primary, secondary int
	options            [][]Use
}

func (s *shape) add(items ...int) {
	var uses []Use
	for _, item := range items {
		uses = append(uses, Use{Item: item})
	}
	s.options = append(s.options, uses)
}

func (s shape) build(tb testing.TB) *Problem {
	tb.Helper()
	p := New(s.primary, s.secondary)
	for _, option := range s.options {
		if err := p.AddColored(option...); err != nil {
			tb.Fatal(err)
		}
	}
	return p
}

// random has options of up to length primary items and up to two secondary ones.
func random(seed uint64, primary, secondary, options, length int) shape {
	r := rand.New(rand.NewPCG(seed, 0))
	s := shape{primary: primary, secondary: secondary}
	for range options {
		var uses []Use
		for _, item := range r.Perm(secondary)[:min(secondary, r.IntN(3))] {
			uses = append(uses, Use{primary + item, r.IntN(3)})
		}
		for _, item := range r.Perm(primary)[:min(primary, 1+r.IntN(length))] {
			uses = append(uses, Use{Item: item})
		}
		s.options = append(s.options, uses)
	}
	return s
}

// dominoes tiles a rectangle: sparse, with long runs of forced choices.
func dominoes(rows, columns int) shape {
	s := shape{primary: rows * columns}
	for cell := range s.primary {
		if (cell+1)%columns != 0 {
			s.add(cell, cell+1)
		}
		if cell+columns < s.primary {
			s.add(cell, cell+columns)
		}
	}
	return s
}

// latin finds the Latin squares whose first row is in order: many items, short options.
func latin(n int) shape {
	s := shape{primary: 3 * n * n}
	for cell := range n * n {
		for digit := range n {
			if cell >= n || cell == digit {
				s.add(cell, n*n+cell/n*n+digit, 2*n*n+cell%n*n+digit)
			}
		}
	}
	return s
}

// ring labels the edges of a cycle so that neighbours differ. A vertex's option gives
// the colours of its two edges. There are (k-1)^n + (-1)^n (k-1) solutions.
func ring(n, k int) shape {
	s := shape{primary: n, secondary: n}
	for vertex := range n {
		for pair := range k * k {
			if a, b := pair/k+1, pair%k+1; a != b {
				s.options = append(s.options, []Use{{vertex, 0}, {n + vertex, a}, {n + (vertex+1)%n, b}})
			}
		}
	}
	return s
}

// padded adds items that clash with nothing, until the problem is too large for bit
// sets. With one option each they are covered first and leave the solutions as many.
// With plenty they are covered last, so the real search is left to dancing links.
func (s shape) padded(optionsEach int) shape {
	const extra = 4000
	big := shape{primary: s.primary + extra, secondary: s.secondary}
	for _, option := range s.options {
		var uses []Use
		for _, use := range option {
			uses = append(uses, Use{use.Item + extra, use.Color})
		}
		big.options = append(big.options, uses)
	}
	for i := range extra * optionsEach {
		big.add(i % extra)
	}
	return big
}

// bruteForce tries every subset of the options.
func (s shape) bruteForce() (solutions [][]int) {
	for subset := range 1 << len(s.options) {
		var chosen []int
		for o := range s.options {
			if subset>>o&1 == 1 {
				chosen = append(chosen, o)
			}
		}
		if s.solves(chosen) {
			solutions = append(solutions, chosen)
		}
	}
	return solutions
}

func (s shape) solves(chosen []int) bool {
	uses, colors := make([]int, s.primary+s.secondary), make([]int, s.primary+s.secondary)
	for _, o := range chosen {
		for _, use := range s.options[o] {
			if uses[use.Item] > 0 && (use.Color == 0 || use.Color != colors[use.Item]) {
				return false
			}
			uses[use.Item]++
			colors[use.Item] = use.Color
		}
	}
	for _, n := range uses[:s.primary] {
		if n != 1 {
			return false
		}
	}
	return true
}
