package variant_test

import (
	"context"
	"fmt"

	"github.com/nonet-sudoku/nonet/variant"
)

func ExamplePuzzle_Solve() {
	puzzle := &variant.Puzzle{Layout: variant.Square(4), Rules: []variant.Rule{
		variant.Thermo{Cells: []variant.Cell{{Column: 0}, {Column: 1}, {Column: 2}, {Column: 3}}},
		variant.Diagonal{},
		variant.Diagonal{Rising: true},
	}}
	puzzle.Give(variant.Cell{Row: 1, Column: 0}, 3)
	fmt.Println(puzzle.Solve(context.Background()))
	// Output: [1 2 3 4 3 4 1 2 4 3 2 1 2 1 4 3] <nil>
}

func ExamplePuzzle_Impossible() {
	cage := variant.Cage{Cells: []variant.Cell{{Column: 0}, {Column: 1}}, Sum: 18}
	puzzle := &variant.Puzzle{Layout: variant.Square(9), Rules: []variant.Rule{cage}}
	why, _ := puzzle.Impossible(context.Background())
	fmt.Println(why)
	// Output: the cage at r1c1 has sum 18, but 2 cells can reach 17 at most
}

func ExampleSolver_Run() {
	solver, _ := (&variant.Puzzle{Layout: variant.Square(4)}).Compile()
	givens := make(variant.Grid, 16)
	for index := range 4 {
		outcome, _ := solver.Run(context.Background(), variant.Query{Givens: givens})
		fmt.Println(index, "givens:", outcome.Count, "solutions")
		givens[index] = uint8(index + 1)
	}
	// Output:
	// 0 givens: 288 solutions
	// 1 givens: 72 solutions
	// 2 givens: 24 solutions
	// 3 givens: 12 solutions
}

// sameParity is a rule of the user's own: two cells are both odd or both even.
type sameParity struct{ a, b variant.Cell }

func (r sameParity) String() string { return "parity link at " + r.a.String() }

func (r sameParity) Holds(p *variant.Puzzle, g variant.Grid) bool {
	return g[p.Index(r.a)]%2 == g[p.Index(r.b)]%2
}

func (r sameParity) Constrain(m *variant.Model) error {
	m.Relate(r.a, r.b, func(a, b int) bool { return a%2 == b%2 })
	return nil
}

func ExampleRule() {
	link := sameParity{variant.Cell{Column: 0}, variant.Cell{Column: 1}}
	puzzle := &variant.Puzzle{Layout: variant.Square(4), Rules: []variant.Rule{link}}
	fmt.Println(puzzle.Count(context.Background(), 0))
	// Output: 96 <nil>
}
