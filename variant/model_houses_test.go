package variant_test

import (
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// Puzzles share the houses of the last layout, which its owner may since have changed.
func TestEachLayoutHasItsOwnHouses(t *testing.T) {
	p := &variant.Puzzle{Layout: variant.Square(4)}
	expect := func(name string, want int64) {
		t.Helper()
		if got, err := p.Count(t.Context(), 1000); got != want || err != nil {
			t.Errorf("%s: %d solutions and %v, want %d", name, got, err, want)
		}
	}
	expect("boxes", 288)
	p.Free = true
	expect("boxes alone", 1000)
	p.Layout = variant.Latin(4)
	expect("no boxes", 576)
	p.Regions = []int{0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3}
	expect("regions that are boxes", 288)
	for i := range p.Regions {
		p.Regions[i] = i / 4
	}
	expect("regions that are rows", 576)
}
