package main

import "github.com/nonet-sudoku/nonet/internal/base/lanes/layout"

// guess emits a sweep that also fills in a cell of each box, and forgets the
// other choices. It reports as solved the lanes that had no open cell.
//
// A box waits until its triads hold still, since a guess made while news is on
// its way mostly ends in a contradiction. Waiting also for the grid's fewest
// candidates fails less often, but takes too many passes.
func guess(m shuffler) {
	m.store(m.state().row(layout.Moved), m.all(0))
	eachBox(m, func(at boxPlaces) {
		before := loadTriads(m, at.triads)
		x := restrict(m, loadBox(m, at.cells), support(m, at))
		placed := singles(m, x)
		taken := placed.fold(m.or)
		key := fewestKey(m, x)
		choices := m.and(key, m.all(layout.AllDigits))
		accumulate(m, layout.Moved, m.or, m.andNot(choices, taken))
		unrest := m.and(choices, taken)
		for way, digits := range triadDigits(m, x) {
			for i := range digits {
				unrest = m.or(unrest, m.xor(before[way][i], digits[i]))
			}
		}
		liked := m.and(choices, m.load(m.state().row(layout.Liked)))
		digit := m.ifZero(unrest, lowestDigit(m, m.or(liked, m.ifZero(liked, choices))))
		cell := m.shiftLeft(key, layout.DigitShift)
		onRow, onColumn := masksOf(m, cell, 0xc0, 3, digit), masksOf(m, cell, 0x30, 3, digit)
		placed = mapCells(func(r, c int) *value { return m.or(placed[r][c], m.and(onRow[r], onColumn[c])) })
		storeBox(m, at.cells, at.triads, settle(m, x, placed, m.or(taken, digit)))
	})
	m.report(layout.Solved, m.load(m.state().row(layout.Moved)))
}

// closedRank fills the three bits above the digits.
const closedRank = 7 << 5

// fewestKey names the open cell with the fewest candidates, as rank<<8 | candidates | row<<2 | column.
func fewestKey(m machine, x box) *value {
	ranks := tabulate(func(n int) int { return min(n-2, 6) << 5 })
	ranks[0], ranks[1] = closedRank, closedRank
	return mapCells(func(r, c int) *value {
		return m.or(m.or(m.byCount(x[r][c], ranks), x[r][c]), m.all(uint16(r<<2|c)))
	}).fold(m.min)
}

// swap emits a search for a second solution beside each lane's own. Two rows of
// a band can trade their digits in any set of columns where they hold the same
// digits, and likewise two columns of a stack. The operand is the puzzles, which
// must allow the trade.
func swap(m shuffler) {
	found := m.state().row(layout.Moved)
	m.store(found, m.all(0))
	for _, steps := range [][2]int{{9, 1}, {1, 9}} {
		across, along := steps[0], steps[1]
		m.each(9, func(line int) []place {
			a, b := layout.Cells+line*across, layout.Cells+(line/3*3+(line+1)%3)*across
			return []place{m.state().row(a), m.state().row(b), stackOf(m).row(a), stackOf(m).row(b)}
		}, func(at []place) {
			pairs := mapCells(func(r, c int) *value {
				load := func(line int) *value { return m.load(at[line].row((3*r + c) * along)) }
				pair := m.or(load(0), load(1))
				return m.ifZero(m.andNot(pair, m.and(load(2), load(3))), pair)
			})
			accumulate(m, layout.Moved, m.or, inCycles(m, pairs))
		})
	}
	m.report(layout.Rigid, m.load(found))
}

// inCycles takes pairs of digits, with each digit in two at most, and returns the
// digits of those that close a cycle. It drops the pairs at the loose ends twice
// over, and gives up if ends remain: going on finds hardly any more.
func inCycles(m machine, pairs box) *value {
	for range 2 {
		loose := pairs.fold(m.xor)
		pairs = mapCells(func(r, c int) *value { return m.ifZero(m.and(pairs[r][c], loose), pairs[r][c]) })
	}
	return m.ifZero(pairs.fold(m.xor), pairs.fold(m.or))
}
