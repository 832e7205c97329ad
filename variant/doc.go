// Package variant solves Sudoku of any size under any mix of rules.
//
//	puzzle := &variant.Puzzle{Layout: variant.Square(6)}
//	puzzle.Rules = append(puzzle.Rules, variant.AntiKnight{})
//	solution, err := puzzle.Solve(ctx)
//
// A [Puzzle] is a [Layout], givens and a list of rules. Each rule is plain data,
// and a type of your own becomes one by implementing [Rule]. To solve one set of
// rules under many different givens, [Puzzle.Compile] it to a [Solver].
//
// No answer depends on the processor, the clock or the number of threads.
//
// # Glossary
//
// The words of package nonet keep their meaning, and these are added:
//
//   - The size is the number of digits, and so of cells in a house.
//   - A region is a box, or the irregular house that replaces it in a jigsaw.
//   - The board is the smallest rectangle that holds all of a puzzle's grids.
//   - A gap is a place on the board where no grid lies, as in a samurai.
package variant
