// Package symmetry tells apart solutions that are rotations or reflections of each other.
package symmetry

import "slices"

// A Motion is one of the rotations and reflections of a square, from 0 to Motions-1.
// Motion 0 moves nothing.
type Motion int

// Motions is the number of motions.
const Motions Motion = 8

// Apply moves a cell of a box with the given height and width. The box keeps its top
// left corner, and its sides are swapped by the motions that transpose.
func (m Motion) Apply(row, column, height, width int) (newRow, newColumn int) {
	if m&1 != 0 {
		row = height - 1 - row
	}
	if m&2 != 0 {
		column = width - 1 - column
	}
	if m&4 != 0 {
		return column, row
	}
	return row, column
}

// IsLeast reports whether no permutation turns a sorted set into one that comes before
// it. If the permutations are a group, that holds for one set in each orbit.
func IsLeast(set []int, permutations [][]int) bool {
	image := make([]int, 0, 32)
	for _, permutation := range permutations {
		image = image[:0]
		for _, member := range set {
			image = append(image, permutation[member])
		}
		slices.Sort(image)
		if slices.Compare(image, set) < 0 {
			return false
		}
	}
	return true
}
