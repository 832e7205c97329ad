package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// An area is some houses that do not overlap, and that a player sees as one shape.
type area struct {
	houses []*group
	cells  []int
	lines  bool // whether the houses are rows or columns
}

// The most houses in an area.
const (
	maxLines   = 8
	maxRegions = 4
)

// allAreas returns each house, each run of rows or columns, and regions that touch: the smallest first.
func (r *Reasoner) allAreas() []area {
	if r.areas != nil {
		return r.areas
	}
	add := func(houses []*group, lines bool) {
		r.areas = append(r.areas, area{houses: houses, cells: cellsIn(houses), lines: lines})
	}
	for i, house := range r.houses {
		add(r.houses[i:i+1], across(house) != variant.Cell{})
		for end := i + 1; end < min(len(r.houses), i+maxLines) && follows(r.houses[end-1], r.houses[end]); end++ {
			add(r.houses[i:end+1], true)
		}
	}
	regions := r.regions()
	for _, cluster := range clusters(regions) {
		add(each(cluster, func(i int) *group { return regions[i] }), false)
	}
	slices.SortStableFunc(r.areas, func(a, b area) int { return len(a.houses) - len(b.houses) })
	return r.areas
}

func cellsIn(houses []*group) []int {
	return sorted(slices.Concat(each(houses, func(h *group) []int { return h.cells })...))
}

// regions returns the boxes or a jigsaw's pieces, if each holds every digit.
func (b *board) regions() []*group {
	return where(b.houses, func(h *group) bool { return h.Kind == variant.BoxHouse || h.Kind == variant.RegionHouse })
}

// across returns the step from a row or column to the next, or none for any other house.
func across(h *group) variant.Cell {
	switch h.Kind {
	case variant.RowHouse:
		return variant.Cell{Row: 1}
	case variant.ColumnHouse:
		return variant.Cell{Column: 1}
	default:
		return variant.Cell{}
	}
}

func follows(line, next *group) bool {
	step, from := across(line), line.Cells[0]
	return step != variant.Cell{} && across(next) == step && next.Cells[0] == variant.Cell{Row: from.Row + step.Row, Column: from.Column + step.Column}
}

// clusters returns each set of two or more regions that hang together, by their indexes.
func clusters(regions []*group) [][]int {
	neighbours := make([][]int, len(regions))
	for i, region := range regions {
		for j, other := range regions {
			if i != j && slices.ContainsFunc(region.Cells, func(cell variant.Cell) bool { return slices.ContainsFunc(other.Cells, cell.Adjacent) }) {
				neighbours[i] = append(neighbours[i], j)
			}
		}
	}
	var all [][]int
	for i := range regions {
		all = append(all, []int{i})
	}
	seen := map[[maxRegions]int]bool{}
	for at := 0; at < len(all) && len(all[at]) < maxRegions; at++ {
		for _, member := range all[at] {
			for _, next := range neighbours[member] {
				var larger [maxRegions]int // in order, so the zeros that pad it are no members
				place, isMember := slices.BinarySearch(all[at], next)
				copy(larger[:], all[at][:place])
				larger[place] = next
				copy(larger[place+1:], all[at][place:])
				if !isMember && !seen[larger] {
					seen[larger], all = true, append(all, slices.Clone(larger[:len(all[at])+1]))
				}
			}
		}
	}
	return all[len(regions):]
}
