package generate

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

const shortestLine, longestLine = 3, 7

// lines lays lines of one kind, the longest first, that neither meet nor cross any other.
func (c *canvas) lines(d variant.Description) (rules []variant.Rule) {
	room := max(shortestLine, c.cellCount()*5/6/c.lineKinds)
	for shortest := min(c.Width/2+1, 5); shortest >= shortestLine; shortest-- {
		for _, start := range shuffledCells(&c.Layout, c.random) {
			if c.taken[spot(start, start)] || room < shortest {
				continue
			}
			if cells := c.longestFrom(start, d, min(room, longestLine, c.Width)); len(cells) >= shortest {
				c.take(cells)
				rules, room = append(rules, along(d, cells)), room-len(cells)
			}
		}
	}
	return rules
}

func (c *canvas) cellCount() (n int) {
	for range c.Cells() {
		n++
	}
	return n
}

// along returns the rule on a line. Of two lists of cells, the first is the head.
func along(d variant.Description, cells []variant.Cell) variant.Rule {
	var last *[]variant.Cell
	for _, argument := range d.List {
		if list, ok := argument.Value.(*[]variant.Cell); ok {
			if last != nil {
				*last, cells = cells[:1:1], cells[1:]
			}
			*list, last = cells, list
		}
	}
	return d.Rule()
}

// longestFrom returns the longest line that holds, among some random walks from a cell.
// A line may hold though its start does not, so no walk is cut short.
func (c *canvas) longestFrom(start variant.Cell, d variant.Description, most int) (longest []variant.Cell) {
	const walks = 40
	for range walks {
		walk := c.walk(start, most)
		for n := len(walk); n >= max(shortestLine, len(longest)+1); n-- {
			if c.holds(along(d, walk[:n])) {
				longest = walk[:n:n]
			}
		}
	}
	return longest
}

// walk wanders over free cells by king's moves, and never turns by more than a right angle.
func (c *canvas) walk(start variant.Cell, most int) []variant.Cell {
	cells, heading := []variant.Cell{start}, variant.Cell{}
	var corners []variant.Cell
	for tries := 0; len(cells) < most && tries < 4*most; tries++ {
		step, last := variant.Cell{Row: c.random.below(3) - 1, Column: c.random.below(3) - 1}, cells[len(cells)-1]
		next := last.Plus(step)
		if step.Row*heading.Row+step.Column*heading.Column < 0 || !c.Contains(next) || slices.Contains(cells, next) ||
			c.taken[spot(next, next)] || c.taken[spot(last, next)] || slices.Contains(corners, spot(last, next)) {
			continue
		}
		cells, corners, heading = append(cells, next), append(corners, spot(last, next)), step
	}
	return cells
}

// take marks the cells of a line, and the edges and corners that it passes.
func (c *canvas) take(cells []variant.Cell) {
	for i, cell := range cells {
		c.taken[spot(cell, cell)], c.taken[spot(cell, cells[max(i-1, 0)])] = true, true
	}
}

// thermometers lays thermometers over up to half the board. They need no trial and
// error, since the smallest rise always leaves the most room to go on.
func (c *canvas) thermometers() (rules []variant.Rule) {
	room := min(c.Area()/2, c.cellCount()*5/6/c.lineKinds)
	for shortest := min(c.Width/2+1, 5); shortest >= shortestLine; shortest-- {
		for _, bulb := range shuffledCells(&c.Layout, c.random) {
			cells := []variant.Cell{bulb}
			for !c.taken[spot(bulb, bulb)] && len(cells) < longestLine {
				last := cells[len(cells)-1]
				higher := slices.DeleteFunc(neighbours(&c.Layout, last, c.random), func(next variant.Cell) bool {
					return c.taken[spot(next, next)] || c.digit(next) <= c.digit(last)
				})
				if len(higher) == 0 {
					break
				}
				cells = append(cells, slices.MinFunc(higher, func(a, b variant.Cell) int { return int(c.digit(a)) - int(c.digit(b)) }))
			}
			if len(cells) >= shortest && len(cells) <= room {
				c.take(cells)
				rules, room = append(rules, variant.Thermo{Cells: cells}), room-len(cells)
			}
		}
	}
	return rules
}
