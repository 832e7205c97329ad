package generate

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// A dig takes the givens of a proper classic puzzle out one orbit at a time, and
// puts back those without which it has several solutions. One pass leaves none
// to spare, since a given that is needed stays needed as others go.
type dig struct {
	puzzle, solution nonet.Grid
	// floor is the fewest givens to leave.
	floor int

	order  [81]uint8 // of the orbits
	next   int       // the orbit in question, as an index into order
	filled int
	lifted [8]uint8 // what the cells of that orbit held
	sight  sight
}

// start prepares to go through a number of orbits in a random order.
func (d *dig) start(puzzle, solution *nonet.Grid, orbits int, random *stream) {
	*d = dig{puzzle: *puzzle, solution: *solution, filled: puzzle.Filled(), sight: sightOf(puzzle)}
	for i := range orbits {
		d.order[i] = uint8(i)
	}
	shuffle(random, d.order[:orbits])
}

// leftBySingles returns how many cells singles leave empty: in two puzzles of
// five, none. With the solution at hand, that is far quicker to see than a rating.
func (d *dig) leftBySingles() int {
	seen, empty := d.sight, make([]uint8, 0, len(d.puzzle))
	for cell, digit := range &d.puzzle {
		if digit == 0 {
			empty = append(empty, uint8(cell))
		}
	}
	for before := len(d.puzzle); len(empty) < before; {
		before = len(empty)
		empty = slices.DeleteFunc(empty, func(cell uint8) bool {
			forced := seen.forces(int(cell), d.solution[cell])
			if forced {
				seen.toggle(int(cell), d.solution[cell])
			}
			return forced
		})
	}
	return len(empty)
}

// A digger runs many digs in step, so that the solver gets their questions in
// batches. What a dig leaves does not depend on the others.
type digger struct {
	orbits []orbit
	// single says that every orbit is one cell. The question is then whether a
	// solution has another digit there, which is quicker than counting to two.
	single bool

	active    []*dig
	questions []nonet.Candidates // of the active dig of the same index
	counts    []int64
}

func newDigger(orbits []orbit) *digger { return &digger{orbits: orbits, single: len(orbits) == 81} }

// run finishes the digs.
func (g *digger) run(ctx context.Context, digs []dig) error {
	g.active, g.questions, g.counts = g.active[:0], resized(g.questions, len(digs)), resized(g.counts, len(digs))
	for i := range digs {
		question := &g.questions[len(g.active)]
		for cell, digit := range &digs[i].puzzle {
			question[cell] = allowed(digit)
		}
		if g.advance(&digs[i], question) {
			g.active = append(g.active, &digs[i])
		}
	}
	limit := int64(2)
	if g.single {
		limit = 1
	}
	for n := len(g.active); n > 0; {
		if err := nonet.CountAll(ctx, g.questions[:n], limit, g.counts[:n], nonet.Threads(1)); err != nil {
			return err
		}
		for i := n - 1; i >= 0; i-- {
			d, question := g.active[i], &g.questions[i]
			g.settle(d, question, g.counts[i] == limit)
			if !g.advance(d, question) {
				n--
				g.active[i], *question = g.active[n], g.questions[n]
			}
		}
	}
	return nil
}

// allowed returns the candidates of a cell that holds the digit, or is empty.
func allowed(digit uint8) nonet.Digits {
	return [16]nonet.Digits{nonet.AllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256}[digit&15]
}

// advance lifts orbits until it takes a search to know whether one is spare, and
// reports false if none is left. The question always shows the dig's puzzle.
func (g *digger) advance(d *dig, question *nonet.Candidates) bool {
	for ; d.next < len(g.orbits); d.next++ {
		cells := g.orbits[d.order[d.next]]
		if d.filled-len(cells) < d.floor {
			continue
		}
		plainlySpare := true
		for i, cell := range cells {
			digit := d.puzzle[cell]
			if d.lifted[i] = digit; digit != 0 {
				d.puzzle[cell], question[cell] = 0, nonet.AllDigits
				d.filled--
				d.sight.toggle(cell, digit)
				plainlySpare = plainlySpare && d.sight.forces(cell, digit)
			}
		}
		if plainlySpare {
			continue
		}
		if g.single {
			question[cells[0]] &^= allowed(d.lifted[0])
		}
		return true
	}
	return false
}

// settle leaves the orbit in question out or, if it is needed, puts it back.
func (g *digger) settle(d *dig, question *nonet.Candidates, needed bool) {
	for i, cell := range g.orbits[d.order[d.next]] {
		if digit := d.lifted[i]; needed && digit != 0 {
			d.puzzle[cell] = digit
			d.filled++
			d.sight.toggle(cell, digit)
		}
		question[cell] = allowed(d.puzzle[cell])
	}
	d.next++
}

// resized returns a slice of a length, in the old memory if there is room.
func resized[T any](items []T, n int) []T {
	if n > cap(items) {
		return make([]T, n)
	}
	return items[:n]
}
