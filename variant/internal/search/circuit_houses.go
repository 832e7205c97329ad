package search

import (
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/gates"
)

// addHouses adds naked singles and intersections a digit at a time, and then hidden singles.
func (c *circuit) addHouses(e *Engine) {
	// movable says, by cell and value, whether each of the cell's houses has another place for it.
	movable := make([][]wire, e.cells)
	for v := range movable {
		for range bits.OnesCount64(c.places[v].domain) {
			movable[v] = append(movable[v], c.keep())
		}
	}
	strangers, views := e.strangers(), make([][]view, len(e.houses))
	for i, h := range e.houses {
		views[i] = e.viewsOf(h.cells)
	}
	for digit := Set(1); digit < 1<<e.size; digit <<= 1 {
		c.addNakedSingles(digit, e.houses, strangers)
		for v, elsewhere := range c.addPlaces(digit, e, views) {
			if domain := c.places[v].domain; domain&digit != 0 {
				all := c.and(elsewhere...)
				c.set(movable[v][bits.OnesCount64(domain&(digit-1))], c.yes, gates.Term{all, all})
			}
		}
		c.enforce()
	}
	for v := range Var(e.cells) {
		rest := c.places[v].domain
		for _, unclaimed := range allButOne(c.and, movable[v]) {
			c.require(unclaimed, first(rest), v)
			rest &= rest - 1
		}
		c.enforce()
		c.checkLeft(v)
	}
}

// strangers returns each cell's peers that share no house with it.
func (e *Engine) strangers() [][]Var {
	strangers := make([][]Var, e.cells)
	for v := range strangers {
		strangers[v] = slices.Clone(e.links[v].peers)
	}
	for _, h := range e.houses {
		for _, v := range h.cells {
			strangers[v] = slices.DeleteFunc(strangers[v], func(peer Var) bool { return slices.Contains(h.cells, peer) })
		}
	}
	return strangers
}

// addNakedSingles leaves a cell the digit only if each of its peers can take another.
func (c *circuit) addNakedSingles(digit Set, houses []house, strangers [][]Var) {
	another := slices.Repeat([]wire{c.yes}, len(strangers))
	for v := range another {
		if c.places[v].domain&digit != 0 {
			another[v] = c.anyOf(^digit, Var(v))
			c.require(another[v], digit, strangers[v]...)
		}
	}
	for _, h := range houses {
		wires := make([]wire, len(h.cells))
		for i, v := range h.cells {
			wires[i] = another[v]
		}
		for i, free := range allButOne(c.and, wires) {
			c.require(free, digit, h.cells[i])
		}
	}
	c.enforce()
}

// addPlaces requires that no cell takes the digit from all its places in a house. It
// returns, for each cell and each of its houses, whether that has another place for it.
func (c *circuit) addPlaces(digit Set, e *Engine, views [][]view) [][]wire {
	elsewhere := make([][]wire, e.cells)
	for i, h := range e.houses {
		if h.digits&digit == 0 {
			continue
		}
		wires := make([]wire, len(h.cells))
		for j, v := range h.cells {
			wires[j] = c.value(v, digit)
		}
		for j, another := range allButOne(c.or, wires) {
			elsewhere[h.cells[j]] = append(elsewhere[h.cells[j]], another)
		}
		for _, view := range views[i] {
			c.require(c.anyOf(digit, view.unseen...), digit, view.viewers...)
		}
	}
	return elsewhere
}
