package search

import (
	"context"
	"math/bits"
)

// Fits reports whether a small problem has a solution among the candidates, and narrows them to the one
// that it finds. After so many guesses it gives the benefit of the doubt, and leaves them as they are.
func (e *Engine) Fits(candidates []Set, guesses int) bool {
	d := dive{e, make([]Set, e.cells), guesses}
	fits := e.start(context.Background(), candidates, Singles) && d.finish()
	if fits && d.guesses >= 0 {
		copy(candidates, d.seen)
	}
	return fits
}

// Refine is [Engine.Deduce], but also removes each value that [Engine.Fits] no solution.
func (e *Engine) Refine(candidates []Set, guesses int) bool {
	if !e.start(context.Background(), candidates, Singles) {
		return false
	}
	d := dive{Engine: e, seen: make([]Set, e.cells)}
	for v := range Var(e.cells) {
		for e.domains[v]&^d.seen[v] != 0 {
			value := first(e.domains[v] &^ d.seen[v])
			if d.guesses = guesses; d.try(v, value) {
				d.seen[v] |= value
			} else if !e.remove(v, ^value, cause{by: byExhaustion}) || !e.propagate() {
				return false
			}
		}
	}
	copy(candidates, e.domains)
	return true
}

// A dive is plain backtracking over the cells, which prefers values that no solution has had.
type dive struct {
	*Engine
	seen    []Set
	guesses int
}

func (d *dive) try(v Var, value Set) bool {
	depth := len(d.levels)
	d.levels = append(d.levels, level{start: int32(len(d.trail)), guess: literal{value, v}})
	solved := d.narrow(v, value, cause{by: byGuess}) && d.propagate() && d.finish()
	d.backtrack(depth)
	return solved
}

func (d *dive) finish() bool {
	next, fewest := Var(none), 65
	for v, domain := range d.domains[:d.cells] {
		if count := bits.OnesCount64(domain); count > 1 && count < fewest {
			next, fewest = Var(v), count
		}
	}
	if next == none {
		for v := range d.seen {
			d.seen[v] |= d.domains[v]
		}
		return true
	}
	for _, values := range [...]Set{d.domains[next] &^ d.seen[next], d.domains[next] & d.seen[next]} {
		for ; values != 0; values &= values - 1 {
			if d.guesses--; d.guesses < 0 || d.try(next, first(values)) {
				return true
			}
		}
	}
	return false
}
