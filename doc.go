// Package nonet solves, counts and validates classic 9x9 Sudoku.
//
//	puzzle, err := nonet.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
//	solution, err := puzzle.Solve()
//
// [Grid.Solve] proves that the solution is the only one. For many puzzles,
// [SolveAll] is several times faster than a loop even on one core, because it
// searches them side by side in the processor's vector lanes.
//
// Everything here is safe for concurrent use, and no answer depends on the
// processor or the number of threads.
//
// # Glossary
//
//   - A cell is one of the 81 squares, named r1c1 to r9c9 by row and column.
//   - A digit is 1 to 9.
//   - A house is a row, a column or a 3x3 box. It holds each digit once.
//   - A cell's peers are the 20 other cells of its three houses.
//   - A given is a digit that the puzzle supplies; an entry is one that a player wrote.
//   - A candidate, or pencil mark, is a digit still possible in a cell.
//   - A proper puzzle has exactly one solution.
package nonet
