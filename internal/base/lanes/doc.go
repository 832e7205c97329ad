// Package lanes is the vector search behind the classic solver.
//
// Each 16-bit lane of a vector holds one search node, and all lanes go through
// the same straight-line code. A node may come from any puzzle of a batch, so one
// kernel serves a million easy puzzles, one hard one, and counting.
//
//	            lane 0     lane 1          lane 31     stack, a column a node
//	r1c1      [ 5        | 1 4 9    | … | 2 3      ]   [ … ]
//	r1c2      [ 3 7      | 8        | … | 6        ]   [ … ]
//	…
//	r9c9      [ 1 2 4    | 6 7      | … | 9        ]   [ … ]
//	puzzle    [ 17       | 17       | … | 40       ]   [ … ]
//
// Rows, columns and boxes are different vectors, so propagation needs no shuffle.
// A round propagates, then regroups: a stalled lane tries one digit of a cell,
// and its sibling, the same node without that digit, goes to a free lane or onto
// the stack. The invariant is that the lanes and the stack together cover every
// solution not yet counted, each exactly once.
//
// Dives may settle a puzzle before it reaches the search: see dive.go.
//
// The order in which solutions are found depends on the number of lanes, so it
// must never reach a user. Counts and unique solutions do not depend on it.
//
// The routines that touch vectors are written by ./gen. The loop around them is
// ordinary Go, so goroutines stay preemptible.
package lanes

//go:generate go run ./gen
