package search

import (
	"math/bits"
	"slices"
)

// intersections removes a digit that some cells must hold from every outside
// cell that sees all the places left for it. Across a box and a row that is
// "locked candidates", but it serves any shape of house, cage or chess move.
type intersections struct {
	house
	views []view // found on first use, since easy puzzles never get that far
}

// A view is a set of outside cells that see the same two or more of the cells.
type view struct {
	seen            uint64 // by position among the cells
	unseen, viewers []Var
}

func (x *intersections) propagate(e *Engine, id int32) bool {
	open := x.digits
	for _, v := range x.cells {
		open &^= ifSingle(e.domains[v])
	}
	return open == 0 || x.confine(e, open, id)
}

// confine draws the consequences of the cells holding all of the digits.
func (x *intersections) confine(e *Engine, digits Set, id int32) bool {
	domains := e.domains
	for i := range x.viewsIn(e) {
		view, confined := &x.views[i], digits
		for _, v := range view.unseen {
			confined &^= domains[v]
		}
		if confined != 0 && !e.narrowAll(view.viewers, ^confined, cause{id, int32(i)}) {
			return false
		}
	}
	return true
}

// confineTo is confine for one digit whose places are known, and for some of the views.
func (x *intersections) confineTo(e *Engine, places uint64, digit Set, views uint64, id int32) bool {
	for ; views != 0 && x.digits&digit != 0; views &= views - 1 {
		if view := &x.views[index(views)]; places&^view.seen == 0 && !e.narrowAll(view.viewers, ^digit, cause{id, int32(index(views))}) {
			return false
		}
	}
	return true
}

func (x *intersections) viewsIn(e *Engine) []view {
	if x.views == nil {
		x.views = e.viewsOf(x.cells)
	}
	return x.views
}

func (x *intersections) explain(e *Engine, _ Var, digits Set, view int32) Set {
	for _, v := range x.views[view].unseen {
		e.because(v, digits)
	}
	return digits
}

func (e *Engine) viewsOf(cells []Var) []view {
	e.seen = append(e.seen[:0], make([]uint64, e.cells)...)
	seen := e.seen
	for i, v := range cells {
		for _, peer := range e.links[v].peers {
			seen[peer] |= 1 << i
		}
	}
	for _, v := range cells {
		seen[v] = 0
	}
	views := make([]view, 0, 16)
	for viewer, positions := range seen {
		if single(positions) || single(e.initial[viewer]) {
			continue
		}
		at := slices.IndexFunc(views, func(v view) bool { return v.seen == positions })
		if at < 0 {
			at = len(views)
			unseen := len(cells) - bits.OnesCount64(positions)
			room := e.slabs.vars.Take(unseen + e.size)[:0]
			for i, v := range cells {
				if positions>>i&1 == 0 {
					room = append(room, v)
				}
			}
			views = append(views, view{positions, room, room[unseen:]})
		}
		views[at].viewers = append(views[at].viewers, Var(viewer))
	}
	return e.slabs.views.Clone(views)
}
