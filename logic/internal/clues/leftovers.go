package clues

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// The law of leftovers: some rows hold each digit as often as the same number of a
// jigsaw's regions do. Leave out the cells that they share, and the two sets of
// cells that are left over hold the same digits. So a digit that one set cannot take
// leaves the other, and one that is placed in one set needs a cell in the other.
func findLeftovers(r *Reasoner) (best *Deduction) {
	const mostCells = 5
	regions, gain := r.regions(), 0
	if r.puzzle.Regions == nil {
		return nil
	}
	for _, a := range r.allAreas() {
		if !a.lines || len(a.houses) > len(regions) {
			continue
		}
		nearest := nearestRegions(regions, a)
		covered := cellsIn(nearest)
		innies := where(a.cells, func(cell int) bool { return !has(covered, cell) })
		outies := where(covered, func(cell int) bool { return !has(a.cells, cell) })
		effort := len(innies) - 1
		if innies == nil || len(innies) > mostCells || best != nil && effort > best.Rating {
			continue
		}
		whyOut, changes := r.mirror(innies, outies)
		whyIn, more := r.mirror(outies, innies)
		if changes = append(changes, more...); changes == nil || best != nil && effort == best.Rating && r.gain(changes) <= gain {
			continue
		}
		reason := func() string {
			return fmt.Sprintf("%s %s the same digits as %s. Leaving out the cells that they share, %s must match %s. %s",
				houseNames(a.houses), plural(len(a.houses), "holds", "hold"), houseNames(nearest),
				r.cells(innies, "and"), r.cells(outies, "and"), capital(series(append(whyOut, whyIn...))))
		}
		best, gain = r.deduce(reason, changes, slices.Concat(innies, outies), slices.Concat(a.houses, nearest)...), r.gain(changes)
		best.Rating = effort
	}
	return best
}

// nearestRegions returns as many regions as an area has houses: those that overlap it most.
func nearestRegions(regions []*group, a area) []*group {
	overlap := map[*group]int{}
	for _, region := range regions {
		overlap[region] = len(where(region.cells, func(cell int) bool { return has(a.cells, cell) }))
	}
	ranked := slices.SortedStableFunc(slices.Values(regions), func(x, y *group) int { return overlap[y] - overlap[x] })
	return where(regions, func(region *group) bool { return slices.Contains(ranked[:len(a.houses)], region) })
}

// mirror returns what follows for some cells from their holding the digits of some others.
func (r *Reasoner) mirror(from, to []int) (why []string, changes []change) {
	var spent variant.Digits
	for digit := range r.puzzle.Digits.All().All() {
		sources, places := r.places(from, digit), r.places(to, digit)
		placed, open := where(sources, r.isFilled), r.open(places)
		switch {
		case open == nil:
		case len(sources) == len(places)-len(open):
			spent |= variant.DigitsOf(digit)
		case len(placed) == len(places):
			why = append(why, "the "+r.symbol(digit)+" in "+r.cells(placed, "and")+" can be matched only in "+r.cells(places, "and"))
			changes = append(changes, each(open, func(cell int) change { return change{cell, variant.DigitsOf(digit)} })...)
		}
	}
	if spent != 0 && len(changes) < r.countOpen(to) {
		why = append(why, "there is no match for "+plural(len(to), "", "a new ")+r.digits(spent, "or")+" in "+r.cells(from, "or"))
		changes = append(changes, each(r.open(to), func(cell int) change { return change{cell, ^spent} })...)
	}
	return why, r.merge(changes)
}
