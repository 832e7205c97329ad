package clues

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

func TestRememberedAnswersAreTheCluesOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{4, 9, 25} { // one word, and several
		thermo := variant.SlowThermo{Cells: at("r1c1 r2c2 r3c3 r4c4 r4c3 r3c2 r2c1 r3c1")}
		p := newPlayer(t, puzzleOf(variant.Latin(size), "", thermo), nil)
		c, all := p.clues[0], p.puzzle.Digits.All()
		questions := make([][]variant.Digits, 2*maxSlots)
		for i := range questions {
			questions[i] = each(c.Cells, func(int) variant.Digits { return variant.Digits(random.Uint64()|random.Uint64()) & all })
		}
		for range 2 * len(questions) {
			question := questions[random.IntN(len(questions))]
			want := slices.Clone(question)
			if !c.Narrow(want) {
				want = nil
			}
			if got := c.left(question, glance); !slices.Equal(got, want) {
				t.Fatalf("of %v, got %v, want %v", question, got, want)
			}
		}
	}
}
