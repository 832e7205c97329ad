package generate

import (
	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A canvas is a solved grid on which clues are drawn so that none hides another.
// It knows shapes, not rules: it sets a blank's arguments, and asks if it then holds.
type canvas struct {
	Puzzle
	level  nonet.Level
	random *stream
	// lineKinds is how many kinds of line share the board.
	lineKinds int
	// taken holds the spots that are drawn on. Each is the sum of two cells: of one
	// with itself, of the two that share an edge, or of two across a corner.
	taken map[variant.Cell]bool
}

func spot(a, b variant.Cell) variant.Cell { return a.Plus(b) }

// drawClues adds a kind's clues to a solved puzzle, and reports whether each part got some.
func drawClues(p Puzzle, k kind, level nonet.Level, random *stream) bool {
	c := &canvas{Puzzle: p, level: level, random: random, taken: map[variant.Cell]bool{}}
	c.lineKinds = k.count(func(each part) bool { return each.hasClues() && p.Describe(each.clues[0]).Shape == variant.OnLine })
	for _, each := range k.parts {
		if !each.hasClues() {
			continue
		}
		clues := c.draw(each)
		if clues == nil {
			return false
		}
		if p.Rules = append(p.Rules, clues...); each.negative != nil && k.count(part.hasClues) == 1 {
			p.Rules = append(p.Rules, each.negative)
		}
	}
	return true
}

func (c *canvas) draw(p part) []variant.Rule {
	if p.draw != nil {
		return p.draw(c)
	}
	switch blank := c.Describe(p.clues[0]); blank.Shape {
	case variant.OnLine:
		return c.lines(blank)
	case variant.OnEdge:
		return c.edges(p.clues)
	case variant.Beside:
		return c.besides(blank)
	default:
		return c.slants(blank)
	}
}

func (c *canvas) holds(rule variant.Rule) bool { return rule.Holds(c.Puzzle.Puzzle, c.Solution) }

func set[T any](d variant.Description, argument string, value T) { *d.Field(argument).(*T) = value }

// edges marks every free edge on which one of the blanks holds.
func (c *canvas) edges(blanks []variant.Rule) (rules []variant.Rule) {
	for _, a := range c.Cells() {
		for _, b := range []variant.Cell{{Row: a.Row, Column: a.Column + 1}, {Row: a.Row + 1, Column: a.Column}} {
			if !c.Contains(b) || c.taken[spot(a, b)] {
				continue
			}
			var fitting []variant.Rule
			for _, blank := range blanks {
				d := c.Describe(blank)
				set(d, "a", a)
				if set(d, "b", b); c.holds(d.Rule()) {
					fitting = append(fitting, d.Rule())
				}
			}
			if fitting != nil {
				rules, c.taken[spot(a, b)] = append(rules, fitting[c.random.below(len(fitting))]), true
			}
		}
	}
	return rules
}

// besides puts a clue beside every row and column.
func (c *canvas) besides(d variant.Description) (rules []variant.Rule) {
	for i := range 2 * c.Width {
		set(d, "vertical", i >= c.Width)
		set(d, "index", variant.Ordinal(i%c.Width))
		rules = append(rules, c.inMargin(d)...)
	}
	return rules
}

// slants puts a clue on every diagonal of two cells or more that has a free end.
func (c *canvas) slants(d variant.Description) (rules []variant.Rule) {
	last := c.Width - 1
	for i := range last {
		// Going clockwise round the border, each diagonal gets a place of its own.
		for side, start := range []variant.Cell{{Column: i}, {Row: i, Column: last}, {Row: last, Column: last - i}, {Row: last - i}} {
			if i == 0 && side >= 2 { // the long diagonals have had their turn
				continue
			}
			up, left := side >= 2, side == 1 || side == 2
			set(d, "start", start)
			set(d, "up", up)
			set(d, "left", left)
			clue := c.inMargin(d)
			if clue == nil {
				set(d, "start", farEnd(start, side, last))
				set(d, "up", !up)
				set(d, "left", !left)
				clue = c.inMargin(d)
			}
			rules = append(rules, clue...)
		}
	}
	return rules
}

// farEnd mirrors a cell of the border across the long diagonal that its own crosses.
func farEnd(start variant.Cell, side, last int) variant.Cell {
	if side%2 == 1 {
		return variant.Cell{Row: start.Column, Column: start.Row}
	}
	return variant.Cell{Row: last - start.Column, Column: last - start.Row}
}

// inMargin returns the outside clue with the sum that holds, or none if its place is taken.
func (c *canvas) inMargin(d variant.Description) []variant.Rule {
	place := c.Describe(d.Rule()).Look[0].Cells[0]
	for sum := 0; sum <= c.Area() && !c.taken[spot(place, place)]; sum++ {
		if set(d, "sum", sum); c.holds(d.Rule()) {
			c.taken[spot(place, place)] = true
			return []variant.Rule{d.Rule()}
		}
	}
	return nil
}
