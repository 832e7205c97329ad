package search

import (
	"math/bits"
	"slices"
)

// places keeps, for each house and digit, the cells that still have the digit. It follows the
// trail, so that a thorough search looks only at digits that have changed, and not over whole houses.
// What it finds goes under the name of the house's own propagators, which explain it.
type places struct {
	of      []uint64 // by house and digit: positions among the house's cells
	seats   [][]seat // by variable
	counted int      // events before this one are in the table
	crossed int      // events before this one have been shown to [confinement]
	eager   bool     // whether hidden singles are found here, and not by [chutes]
	found   []spot   // scratch
}

// A seat is where a cell lies in one house.
type seat struct {
	position uint64 // as a bit
	first    int32  // the house's first entry in the table
	house    int32
}

// A spot names an entry of the table.
type spot struct{ house, digit int32 }

// countPlaces fills the table from the domains.
func (e *Engine) countPlaces() {
	p := &e.places
	if p.seats == nil {
		p.seats, p.of = make([][]seat, len(e.domains)), make([]uint64, len(e.houses)*e.size)
		room := make([]seat, 3*e.cells)
		for v := range e.cells {
			p.seats[v] = room[3*v : 3*v : 3*v+3]
		}
		for h, house := range e.houses {
			for i, v := range house.cells {
				p.seats[v] = append(p.seats[v], seat{1 << i, int32(h * e.size), int32(h)})
			}
		}
	}
	clear(p.of)
	for v, domain := range e.domains {
		p.toggle(Var(v), domain)
	}
	p.counted, p.crossed, p.eager = len(e.trail), len(e.trail), !e.problem.hasChutes()
}

// toggle enters a cell as a place for the digits, or takes it out again.
func (p *places) toggle(v Var, digits Set) {
	for seats, of := p.seats[v], p.of; digits != 0; digits &= digits - 1 {
		for _, s := range seats {
			of[int(s.first)+index(digits)] ^= s.position
		}
	}
}

// moveTo brings the table to the moment before an event, from either side.
func (p *places) moveTo(trail []event, at int) {
	between := trail[min(at, p.counted):max(at, p.counted)]
	for i := range between {
		p.toggle(between[i].variable, between[i].removed)
	}
	p.counted, p.crossed = at, min(p.crossed, at)
}

// placeHiddenSingles enters new events in the table, and places the digits that they leave one cell.
func (e *Engine) placeHiddenSingles() bool {
	p := &e.places
	of, found, n := p.of, p.found, 0
	events := e.trail[p.counted:]
	for i := range events {
		seats := p.seats[events[i].variable]
		if most := n + 64*len(seats); most > len(found) {
			found = slices.Grow(found, most)[:most]
		}
		for digits := events[i].removed; digits != 0; digits &= digits - 1 {
			digit := index(digits)
			for _, s := range seats {
				left := of[int(s.first)+digit] ^ s.position
				of[int(s.first)+digit], found[n] = left, spot{s.house, int32(digit)}
				n += oneIf(single(left))
			}
		}
	}
	p.counted, p.found = len(e.trail), found
	e.polls += len(events) / 2 // a [Meter] counts the runs of houses that this stands for
	for _, at := range found[:n] {
		h, digit := &e.houses[at.house], Set(1)<<at.digit
		left := of[int(at.house)*e.size+int(at.digit)]
		switch why := (cause{at.house, at.digit}); {
		case h.digits&digit == 0:
		case left == 0:
			return e.fail(why)
		case !e.narrow(h.cells[index(left)], digit, why):
			return false
		}
	}
	return true
}

// confinement finds the intersections of all houses, which are the propagators just before it.
//
// It also wakes a house's matcher, but only when a digit is down to two places there. The subsets
// that this misses are so few that the search meets no more dead ends, with half the runs.
// A scan needs them all.
type confinement struct {
	houses  []intersections
	viewsAt []uint64 // by house and position: a bit for each of the first 64 views that see it
}

func (c *confinement) propagate(e *Engine, id int32) bool {
	if c.viewsAt == nil {
		c.findViews(e)
	}
	p := &e.places
	p.moveTo(e.trail, len(e.trail))
	of, viewsAt, matchers := p.of, c.viewsAt, e.dirty[e.wordsUpTo[Intersections]:]
	always := oneIf(e.scanning)
	for _, event := range e.trail[p.crossed:] {
		for seats, digits := p.seats[event.variable], event.removed; digits != 0; digits &= digits - 1 {
			for _, s := range seats {
				left := of[int(s.first)+index(digits)]
				matchers[s.house>>6] |= uint64(oneIf(bits.OnesCount64(left) == 2)|always) << (s.house & 63)
				// A view that has just come to see all the places sees the outermost, and not the lost one.
				at := viewsAt[s.first:]
				views := at[index(left)] & at[bits.Len64(left|1)-1] &^ at[index(s.position)] & -Set(oneIf(!single(left)))
				if views != 0 && !c.houses[s.house].confineTo(e, left, first(digits), views, id-int32(len(c.houses))+s.house) {
					return false
				}
			}
		}
	}
	p.crossed = p.counted
	return true
}

func (c *confinement) findViews(e *Engine) {
	c.viewsAt = make([]uint64, len(e.places.of)+65) // room to look up the first of no places
	for h := range c.houses {
		for i, view := range c.houses[h].viewsIn(e) {
			for rest := view.seen; rest != 0; rest &= rest - 1 {
				c.viewsAt[h*e.size+index(rest)] |= 1 << i
			}
		}
	}
}

func (*confinement) explain(*Engine, Var, Set, int32) Set {
	panic("search: confinement removes nothing itself")
}
