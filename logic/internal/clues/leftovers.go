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
	gain := 0
	for _, l := range r.allLeftovers() {
		innies, outies, effort := l.innies, l.outies, len(l.innies)-1
		if best != nil && effort > best.Rating {
			continue
		}
		whyOut, changes := r.mirror(innies, outies)
		whyIn, more := r.mirror(outies, innies)
		if changes = append(changes, more...); changes == nil || best != nil && effort == best.Rating && r.gain(changes) <= gain {
			continue
		}
		reason := func() string {
			return fmt.Sprintf("%s %s the same digits as %s. Leaving out the cells that they share, %s must match %s. %s",
				houseNames(l.lines), plural(len(l.lines), "holds", "hold"), houseNames(l.regions),
				r.cells(innies, "and"), r.cells(outies, "and"), capital(series(append(whyOut, whyIn...))))
		}
		best, gain = r.deduce(reason, changes, slices.Concat(innies, outies), slices.Concat(l.lines, l.regions)...), r.gain(changes)
		best.Rating = effort
	}
	return best
}

// A leftover is some lines and as many regions, with the cells that are only in the lines and only in the regions.
type leftover struct {
	lines, regions []*group
	innies, outies []int
}

// allLeftovers returns those of a jigsaw that are small enough to see.
func (r *Reasoner) allLeftovers() []leftover {
	const mostCells = 5
	if r.leftovers != nil || r.puzzle.Regions == nil {
		return r.leftovers
	}
	r.leftovers = []leftover{}
	regions := r.regions()
	for _, a := range r.allAreas() {
		if !a.lines || len(a.houses) > len(regions) {
			continue
		}
		nearest := nearestRegions(regions, a)
		covered := cellsIn(nearest)
		innies := where(a.cells, func(cell int) bool { return !has(covered, cell) })
		outies := where(covered, func(cell int) bool { return !has(a.cells, cell) })
		if innies != nil && len(innies) <= mostCells {
			r.leftovers = append(r.leftovers, leftover{a.houses, nearest, innies, outies})
		}
	}
	return r.leftovers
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
	var wanted, spent variant.Digits
	for _, cell := range r.open(to) {
		wanted |= r.candidates[cell]
	}
	for digit := range wanted.All() {
		sources, places := r.places(from, digit), r.places(to, digit)
		placed, open := where(sources, r.isFilled), r.open(places)
		switch {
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
