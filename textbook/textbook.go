// Package textbook holds the classic ways to solve a Sudoku, written to be read and
// watched. Each has a file of its own that shows only its idea. In the order to read them:
//
//	scan.go  sets.go  bitmask.go  mrv.go  lcv.go  propagate.go  dlx.go
//
// They share the board in board.go and the moves in move.go. They work on a grid of
// any size with boxes or jigsaw regions. For speed use packages nonet and variant.
package textbook

import (
	"fmt"
	"strings"
)

// An Algorithm is the name of a way to search.
type Algorithm string

// The algorithms.
const (
	Scan      Algorithm = "scan"
	Sets      Algorithm = "sets"
	Bitmask   Algorithm = "bitmask"
	MRV       Algorithm = "mrv"
	LCV       Algorithm = "lcv"
	Propagate Algorithm = "propagate"
	DLX       Algorithm = "dlx"
)

// Algorithms lists the algorithms, from the plainest on.
func Algorithms() []Algorithm { return []Algorithm{Scan, Sets, Bitmask, MRV, LCV, Propagate, DLX} }

// ParseAlgorithm reads an algorithm's name in either letter case.
func ParseAlgorithm(name string) (Algorithm, error) {
	algorithm := Algorithm(strings.ToLower(strings.TrimSpace(name)))
	if search, _ := algorithm.entry(); search != nil {
		return algorithm, nil
	}
	var names []string
	for _, known := range Algorithms() {
		names = append(names, string(known))
	}
	return "", fmt.Errorf("unknown algorithm %q: choose from %s", name, strings.Join(names, ", "))
}

// Method describes the algorithm in a line.
func (a Algorithm) Method() string {
	_, method := a.entry()
	return method
}

// entry returns the function that searches a board. Like every search in this package,
// it reports whether it ran to its end: false means that it was told to stop.
func (a Algorithm) entry() (search func(*board) bool, method string) {
	switch a {
	case Scan:
		return scan, "backtracking that scans the row, column and box for each digit it tries"
	case Sets:
		return sets, "a set of digits for each house, and a list of the empty cells"
	case Bitmask:
		return bitmask, "a bit mask of digits for each house"
	case MRV:
		return mrv, "bit masks, taking the cell with the fewest candidates first"
	case LCV:
		return lcv, "mrv, trying the least constraining digit first"
	case Propagate:
		return propagate, "arc consistency and hidden singles at each node, then mrv"
	case DLX:
		return dlx, "Algorithm X with dancing links"
	}
	return nil, ""
}
