package logic

// Simple Colouring follows one digit through the houses where it has just two
// places, and gives the two opposite colours. All the cells of one colour hold
// the digit, and none of the other.
//
//	A . . | . B . | . . .     Row 1, box 2 and column 4 each have two places
//	. . . | . . . | . . .     for 5. The cell * sees both colours, so it is not
//	. . . | A . . | . . .     5: a trap. If two cells of one colour saw each
//	------+-------+------     other, that whole colour would be false: a wrap.
//	* . . | B . . | . . .

import (
	"fmt"

	"github.com/nonet-sudoku/nonet"
)

// SimpleColoring covers both the colour trap and the colour wrap.
const SimpleColoring Technique = "Simple Colouring"

// A cluster is a connected set of cells in two colours, such that linked cells differ.
type cluster struct {
	colors [2]cellSet
	parent [81]nonet.Cell // the cell that each was reached from; the first is its own
}

// paint colours every cell that the links lead to from start.
func paint(start nonet.Cell, links *[81]cellSet) cluster {
	var c cluster
	c.parent[start] = start
	for color, front := 0, only(start); !front.isEmpty(); color ^= 1 {
		c.colors[color] = c.colors[color].or(front)
		var next cellSet
		for cell := range front.all() {
			for linked := range links[cell].minus(c.cells()).minus(next).all() {
				c.parent[linked], next = cell, next.with(linked)
			}
		}
		front = next
	}
	return c
}

func (c *cluster) cells() cellSet { return c.colors[0].or(c.colors[1]) }

// trapped returns the other cells that see both colours.
func (c *cluster) trapped() cellSet {
	return c.colors[0].seen().and(c.colors[1].seen()).minus(c.cells())
}

// draw adds the colours of a digit to the step's pattern, and the links that led to them.
func (c *cluster) draw(step *Step, b *board, digit uint8) {
	step.mark(b, RoleBase, c.colors[0], digitSet(digit))
	step.mark(b, RoleCover, c.colors[1], digitSet(digit))
	for cell := range c.cells().all() {
		if from := c.parent[cell]; from != cell {
			step.Links = append(step.Links, Link{From: at(from, digit).node(), To: at(cell, digit).node(), Strong: true})
		}
	}
}

func findColorings(s *search) {
	var buffer [54]conjugate
	for digit := range nonet.AllDigits.All() {
		var links [81]cellSet
		for _, pair := range s.conjugates(buffer[:0], digit) {
			links[pair.near] = links[pair.near].with(pair.far)
		}
		for left := s.places[digit]; !left.isEmpty(); {
			c := paint(left.first(), &links)
			left = left.minus(c.cells())
			if c.cells().len() >= 3 && (s.colorWrap(&c, digit) || s.colorTrap(&c, digit)) {
				return
			}
		}
	}
}

func (s *search) colorWrap(c *cluster, digit uint8) (stop bool) {
	for _, color := range c.colors {
		clashing := color.and(color.seen())
		if clashing.isEmpty() {
			continue
		}
		s.removes(color, digitSet(digit))
		return s.foundColoring(c, digit, func() string {
			one := clashing.first()
			other := color.and(peerSet[one]).first()
			return fmt.Sprintf("But %v and %v have the same colour and share %v", one, other, houseHolding(setOf(one, other)))
		})
	}
	return false
}

func (s *search) colorTrap(c *cluster, digit uint8) (stop bool) {
	s.removes(c.trapped(), digitSet(digit))
	return s.foundColoring(c, digit, func() string {
		return fmt.Sprintf("A cell that sees both colours cannot be %d", digit)
	})
}

func (s *search) foundColoring(c *cluster, digit uint8, reason func() string) (stop bool) {
	return s.found(find{SimpleColoring, coloringRating, c.cells().len()}, func(step *Step) {
		c.draw(step, &s.board, digit)
		step.Text = fmt.Sprintf("Where a house has only two places for %d, give them opposite colours. "+
			"Then the %ds go in every cell of one colour: either %v, or else %v. %s, so %s.", digit, digit, c.colors[0], c.colors[1], reason(), step.outcome())
	})
}
