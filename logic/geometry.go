package logic

//logic:everyboard

import "iter"

func setOf(cells ...cellID) (set cellSet) {
	for _, cell := range cells {
		set = set.with(cell)
	}
	return set
}

// all yields the indexes in increasing order.
func (s spots) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := s; left != 0 && yield(left.first()); {
			left &= left - 1
		}
	}
}

// cellsAt returns the cells that some spots are in a house.
func (g geometry) cellsAt(house houseID, which spots) (cells cellSet) {
	for i := range which.all() {
		cells = cells.with(g.cellList(house)[i])
	}
	return cells
}

// commonPeers returns the cells that see every cell of the set.
func (g geometry) commonPeers(cells cellSet) cellSet { return g.seeingAll(g.allCells(), cells) }

// seeingAll returns those among some cells that see each of some others.
func (g geometry) seeingAll(among, others cellSet) cellSet {
	for other := range others.all() {
		if among = among.and(g.peers(other)); among.isEmpty() {
			break
		}
	}
	return among
}

// seen returns the cells that see any cell of the set.
func (g geometry) seen(cells cellSet) (seen cellSet) {
	for cell := range cells.all() {
		seen = seen.or(g.peers(cell))
	}
	return seen
}

// houseHolding returns the first house that holds all the cells: a line if there is one.
func (g geometry) houseHolding(cells cellSet) (first houseID, ok bool) {
	for _, house := range g.housesOf(cells.first()) {
		if (!ok || house < first) && cells.within(g.cellsOf(house)) {
			first, ok = house, true
		}
	}
	return first, ok
}

// houseOf returns a house of a kind that holds all the cells.
func (g geometry) houseOf(kind houseKind, cells cellSet) (houseID, bool) {
	for _, house := range g.housesOf(cells.first()) {
		if g.kindOf(house) == kind && cells.within(g.cellsOf(house)) {
			return house, true
		}
	}
	return 0, false
}

func (g geometry) isLine(house houseID) bool { return g.kindOf(house) <= columnKind }

// crossing returns the line at right angles to a line through one of its cells.
func (g geometry) crossing(line houseID, cell cellID) houseID {
	return g.across(line) + houseID(g.spotOf(cell, line).first())
}

// A placement is a digit in a cell.
type placement struct {
	cell  cellID
	digit uint8
}

// A clash is a candidate that a rule forbids together with another.
type clash struct {
	placement
	rule string
}
