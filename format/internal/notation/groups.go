package notation

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file finds the cells that belong together.

func inReadingOrder(cells []variant.Cell) []variant.Cell {
	return slices.SortedFunc(slices.Values(cells), variant.Cell.Compare)
}

// block returns the rectangle between two corners, in reading order.
func block(from, to variant.Cell) (cells []variant.Cell) {
	for row := from.Row; row <= to.Row; row++ {
		for column := from.Column; column <= to.Column; column++ {
			cells = append(cells, variant.Cell{Row: row, Column: column})
		}
	}
	return cells
}

// square returns the 2x2 square with that top left cell, in reading order.
func square(corner variant.Cell) []variant.Cell {
	return block(corner, variant.Cell{Row: corner.Row + 1, Column: corner.Column + 1})
}

func withoutRepeats(cells []variant.Cell) []variant.Cell {
	seen := map[variant.Cell]bool{}
	return slices.DeleteFunc(slices.Clone(cells), func(cell variant.Cell) (repeat bool) {
		repeat, seen[cell] = seen[cell], true
		return repeat
	})
}

// partition groups the cells by label, in the order of each group's first cell.
// It also returns the group of each cell.
func partition[L comparable](l *variant.Layout, labels []L) (groups [][]variant.Cell, numbers []int) {
	known := map[L]int{}
	numbers = make([]int, len(labels))
	for index, label := range labels {
		group, ok := known[label]
		if !ok {
			group = len(groups)
			known[label], groups = group, append(groups, make([]variant.Cell, 0, 4))
		}
		numbers[index], groups[group] = group, append(groups[group], l.Cell(index))
	}
	return groups, numbers
}

// regionsOf returns the region of each place on the board, or -1 for none.
func regionsOf(l *variant.Layout) []int {
	regions := slices.Repeat([]int{-1}, l.Area())
	for index, cell := range l.Cells() {
		regions[index] = l.Region(cell)
	}
	return regions
}

// regionSum returns the rule for lines that form one figure: each piece that hangs together in a region has the same sum.
func regionSum(l *variant.Layout, lines [][]variant.Cell) variant.Rule {
	if cells := slices.Concat(lines...); len(lines) == 1 && len(withoutRepeats(cells)) == len(cells) {
		return variant.RegionSum{Cells: cells}
	}
	var steps [][]variant.Cell
	for _, line := range lines {
		for i, cell := range line {
			if steps = append(steps, line[i:i+1]); i > 0 && l.Region(line[i-1]) == l.Region(cell) {
				steps = append(steps, line[i-1:i+1])
			}
		}
	}
	var pieces [][]variant.Cell
	for _, piece := range touching(steps) {
		pieces = append(pieces, withoutRepeats(slices.Concat(piece...)))
	}
	if len(pieces) == 1 {
		return variant.RegionSum{Cells: pieces[0]}
	}
	return variant.EqualSum{Groups: pieces}
}

// touching sorts lists of cells into the sets that hang together by shared cells.
func touching(lists [][]variant.Cell) (sets [][][]variant.Cell) {
	through := map[variant.Cell][]int{}
	for i, list := range lists {
		for _, cell := range list {
			through[cell] = append(through[cell], i)
		}
	}
	taken := make([]bool, len(lists))
	for first := range lists {
		var set [][]variant.Cell
		for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
			if i := queue[0]; !taken[i] {
				taken[i], set = true, append(set, lists[i])
				for _, cell := range lists[i] {
					queue, through[cell] = append(queue, through[cell]...), nil
				}
			}
		}
		if set != nil {
			sets = append(sets, set)
		}
	}
	return sets
}

// patches returns the sets of cells that hang together by their sides, each in reading order.
func patches(cells []variant.Cell) (all [][]variant.Cell) {
	var links [][]variant.Cell
	for _, cell := range cells {
		links = append(links, []variant.Cell{cell})
		for _, next := range square(cell)[1:3] {
			if slices.Contains(cells, next) {
				links = append(links, []variant.Cell{cell, next})
			}
		}
	}
	for _, patch := range touching(links) {
		all = append(all, inReadingOrder(withoutRepeats(slices.Concat(patch...))))
	}
	return all
}
