// Package logic solves classic Sudoku as people do, one reasoned [Step] at a time.
//
// One catalogue of techniques is used in two orders. Ratings follow the order
// of Sudoku Explainer (SE) 1.2.1, whose scale the community shares. Hints
// prefer the techniques that players learn, by the names that they use.
//
// Everything here is safe for concurrent use. The words are those of the
// glossary in package nonet, and these:
//
//   - A digit's places in a house are the cells there that have it as a candidate.
//   - A line is a row or a column.
//   - Two candidates have a strong link if at least one is true, and a weak
//     link if at most one is.
package logic

//go:generate go run ./internal/maketables
