// Package exactcover solves exact cover problems with secondary items and
// colours: tilings, packings, timetables and most pencil puzzles.
//
//	problem := exactcover.New(7, 0)
//	err := problem.Add(2, 4) // and so on for each option
//	count, err := problem.Count(ctx)
//	for solution, err := range problem.Solutions(ctx) { ... }
//
// Package knuth reads problems from text; packages queens and tiling build them.
//
// # Glossary
//
//   - An item is something to be covered. Items are numbered from 0, the primary ones first.
//   - An option is a set of items. Options are numbered from 0 in the order they are added.
//   - A solution is a set of options that uses each primary item exactly once, and each
//     secondary item either at most once or with the same colour each time.
//   - During a search an item is open until a chosen option covers it, and an option is
//     live until it clashes with a chosen one.
//
// # Order
//
// The search is Knuth's Algorithm X. It branches on the first open item with the
// fewest live options, and tries those in order. That rule alone fixes the order of
// the solutions: it does not depend on the number of threads, nor on when the search
// moves from dancing links to bit sets.
package exactcover
