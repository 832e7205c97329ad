// Package format reads and writes Sudoku puzzles in the forms that people have.
//
//	record, err := format.Parse(pasted)
//
// One [Reader] takes lines, grids, forum posts, CSV data sets, spreadsheets,
// JSON, XML, pencil marks, app files, links and variant notations, plain or
// compressed. It decides by content, streams in constant memory, and never
// mends what is nearly a puzzle: that is a [Record] of the kind Invalid, with
// its line and cause, and the reading goes on. [Reader.Records] suits most
// uses, and [Reader.ReadBatch] fills a slice of grids for [nonet.SolveAll].
//
// A [Format] appends one record to a buffer, and a [Writer] writes a file.
//
// The file docs/formats.md describes each form and how doubts are decided.
package format
