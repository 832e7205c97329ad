package generate

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Symmetry is a way in which the pattern of givens looks the same when moved.
// The zero value is [NoSymmetry].
type Symmetry string

// The symmetries.
const (
	NoSymmetry   Symmetry = "none"
	Rotate180    Symmetry = "rotate180"    // a half turn
	Rotate90     Symmetry = "rotate90"     // a quarter turn
	Mirror       Symmetry = "mirror"       // left and right
	Flip         Symmetry = "flip"         // top and bottom
	MirrorFlip   Symmetry = "mirror-flip"  // both of those
	Diagonal     Symmetry = "diagonal"     // across the diagonal from r1c1
	AntiDiagonal Symmetry = "antidiagonal" // across the other one
	Diagonals    Symmetry = "diagonals"    // both of those
	Full         Symmetry = "full"         // every turn and reflection
)

// Symmetries lists them all.
func Symmetries() []Symmetry {
	return []Symmetry{NoSymmetry, Rotate180, Rotate90, Mirror, Flip, MirrorFlip, Diagonal, AntiDiagonal, Diagonals, Full}
}

// images returns where the moves that generate the symmetry take a cell.
func (s Symmetry) images(cell variant.Cell, rows, columns int) []variant.Cell {
	top, left, bottom, right := cell.Row, cell.Column, rows-1-cell.Row, columns-1-cell.Column
	at := func(row, column int) variant.Cell { return variant.Cell{Row: row, Column: column} }
	switch s {
	case Rotate180:
		return []variant.Cell{at(bottom, right)}
	case Rotate90:
		return []variant.Cell{at(left, bottom)}
	case Mirror:
		return []variant.Cell{at(top, right)}
	case Flip:
		return []variant.Cell{at(bottom, left)}
	case MirrorFlip:
		return []variant.Cell{at(top, right), at(bottom, left)}
	case Diagonal:
		return []variant.Cell{at(left, top)}
	case AntiDiagonal:
		return []variant.Cell{at(right, bottom)}
	case Diagonals:
		return []variant.Cell{at(left, top), at(right, bottom)}
	case Full:
		return []variant.Cell{at(left, top), at(top, right)}
	}
	return nil
}

// An orbit is the indices of cells that a symmetry maps onto each other. They
// are all given or all empty.
type orbit []int

// orbits divides the cells of a layout into orbits.
func (s Symmetry) orbits(layout *variant.Layout) ([]orbit, error) {
	var orbits []orbit
	rows, columns := layout.Rows(), layout.Columns()
	seen := make([]bool, rows*columns)
	for first := range layout.Cells() {
		if seen[first] {
			continue
		}
		cells := orbit{first}
		for i := 0; i < len(cells); i++ {
			seen[cells[i]] = true
			for _, image := range s.images(layout.Cell(cells[i]), rows, columns) {
				if !layout.Contains(image) {
					return nil, fmt.Errorf("the board itself lacks the symmetry %s", s)
				}
				if !slices.Contains(cells, layout.Index(image)) {
					cells = append(cells, layout.Index(image))
				}
			}
		}
		orbits = append(orbits, cells)
	}
	return orbits, nil
}

// totals returns, for each number of givens, whether some orbits add up to it.
func totals(orbits []orbit) []bool {
	possible := []bool{true}
	for _, cells := range orbits {
		possible = append(possible, make([]bool, len(cells))...)
		for total := len(possible) - 1; total >= len(cells); total-- {
			possible[total] = possible[total] || possible[total-len(cells)]
		}
	}
	return possible
}
