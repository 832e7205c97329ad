package nonet

import (
	"bytes"
	"slices"
)

// Canonical returns the one disguise that stands for them all: two grids have
// the same canonical form exactly if one is a disguise of the other (see
// [Grid.Disguise]). It takes any grid, whether proper, improper or full.
//
// The form is not the "minlex" of other tools, which takes far longer to find.
// Compare only forms made by the same release.
func (g Grid) Canonical() Grid {
	var buffer [81]filledCell
	givens := g.filledCells(&buffer)
	colours := colour(givens)
	if colours.ties() == 0 {
		return g.arranged(colours.order())
	}
	search := tieBreaker{grid: &g, givens: givens, paths: map[outcome][18]uint8{}}
	search.descend(&colours, 0)
	return search.best
}

// Fingerprint returns a hash that no disguise changes. Grids with different
// fingerprints are different puzzles. Grids with the same one are nearly always
// disguises of each other, and [Grid.Canonical] settles it.
func (g Grid) Fingerprint() uint64 {
	var buffer [81]filledCell
	givens := g.filledCells(&buffer)
	colours := colour(givens)
	colours.spread(givens) // with every line told apart, this takes in the whole grid
	var sum uint64
	for _, digit := range colours.digits {
		sum += mix(digit)
	}
	return sum
}

// arranged reorders the lines, and numbers the digits as they then appear.
func (g *Grid) arranged(order lineOrder) Grid {
	grid := order.apply(g)
	var first [11]uint64
	for cell := len(grid) - 1; cell >= 0; cell-- {
		first[min(grid[cell], 10)] = uint64(len(grid) - cell)
	}
	var labels [10]uint8
	for digit := 1; digit <= 9; digit++ {
		label := uint64(1)
		for _, other := range first[1:10] {
			label += below(first[digit], other)
		}
		labels[digit] = uint8(label)
	}
	grid.relabel(&labels)
	return grid
}

// A tieBreaker finds the canonical form of a grid whose colouring has ties. It
// singles out each of some like lines in turn, refines, and goes on until no tie
// is left. The smallest grid that any such path leads to is the form.
type tieBreaker struct {
	grid   *Grid
	givens []filledCell
	path   [18]uint8 // the lines singled out
	paths  map[outcome][18]uint8
	best   Grid
}

// An outcome is where a path of the tieBreaker leads.
type outcome struct {
	grid   Grid
	places [18]uint8 // where the lines of the path stand in the grid, from 1
}

// descend explores the paths that begin with path[:depth], and returns the depth
// at which the search should go on.
func (t *tieBreaker) descend(colours *colouring, depth int) int {
	if colours.ties() == 0 {
		return t.arrive(colours.order(), depth)
	}
	tied := colours.commonest()
	for line, colour := range colours.lines {
		if colour != tied {
			continue
		}
		next := *colours
		next.lines[line] = mix(colour)
		next.refine(t.givens)
		t.path[depth] = uint8(line)
		if resume := t.descend(&next, depth+1); resume < depth {
			return resume
		}
	}
	return depth
}

// arrive weighs the end of a path. To meet an outcome again shows a
// symmetry of the puzzle that turns one path into the other, so all that follows
// their parting mirrors what has been searched. Skipping it is what makes the
// empty grid, with its three million symmetries, quick.
func (t *tieBreaker) arrive(order lineOrder, depth int) int {
	reached := outcome{grid: t.grid.arranged(order)}
	for i, line := range t.path[:depth] {
		reached.places[i] = uint8(1 + slices.Index(order[:], line))
	}
	if earlier, ok := t.paths[reached]; ok {
		parted := 0
		for t.path[parted] == earlier[parted] {
			parted++
		}
		return parted
	}
	if len(t.paths) == 0 || bytes.Compare(reached.grid[:], t.best[:]) < 0 {
		t.best = reached.grid
	}
	t.paths[reached] = t.path
	return depth
}

// commonest returns the colour that most lines have, and of several the lowest.
func (c *colouring) commonest() (commonest uint64) {
	most := 0
	for _, colour := range c.lines {
		n := 0
		for _, other := range c.lines {
			if other == colour {
				n++
			}
		}
		if n > most || n == most && colour < commonest {
			most, commonest = n, colour
		}
	}
	return commonest
}
