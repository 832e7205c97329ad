package variant_test

import (
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// Each loop may have more pieces than one variable can count.
func TestALoopOfManyPiecesMustAddUp(t *testing.T) {
	t.Parallel()
	p := &variant.Puzzle{Layout: variant.Square(16)}
	var all []variant.Cell
	for _, cell := range p.Cells() {
		all = append(all, cell)
	}
	for _, sum := range []int{31, 50} { // neither divides what the rows add up to
		p.Rules = []variant.Rule{variant.SumLine{Cells: all, Sum: sum, Loop: true}}
		solver, err := p.Compile()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := solver.Run(t.Context(), variant.Query{Limit: 1, Budget: 10}); err != nil || got.Count != 0 {
			t.Errorf("sum %d: %d solutions: %v", sum, got.Count, err)
		}
	}
}
