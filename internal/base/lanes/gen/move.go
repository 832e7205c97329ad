package main

import "github.com/nonet-sudoku/nonet/internal/base/lanes/layout"

// refill emits the move between rounds. Free lanes load a sibling from another
// lane or a node from the stack, and drop the lowest of its Choices. A lane that
// branched keeps only that one. Nothing is ever undone.
//
// A digit left alone in the cell leaves the rest of the box here, so that the
// other boxes need not wait for this one's turn to hear of it.
func refill(m machine) {
	state, stack := m.state(), stackOf(m)
	m.routeRefill()
	fetchRow := func(row int) *value { return m.fetch(state.row(row), stack.row(row)) }
	m.store(state.row(layout.Puzzle), fetchRow(layout.Puzzle))
	loaded := m.shiftLeft(m.xor(m.load(state.row(layout.From)), m.laneNumbers()), 4)
	choices := fetchRow(layout.Choices)
	kept := m.xor(withoutLowest(m, 1, choices), m.ifZero(loaded, choices))
	placed := m.ifZero(withoutLowest(m, 1, kept), kept)
	m.store(state.row(layout.Placed), placed)
	onRow, onColumn := aim(m, fetchRow(layout.Key), m.or(m.xor(choices, kept), placed))
	for i := range 9 {
		m.store(state.row(layout.OnRow+i), onRow[i])
		m.store(state.row(layout.OnColumn+i), onColumn[i])
	}

	m.each(9, func(b int) []place {
		return []place{
			state.row(cornerOf(b)), stack.row(cornerOf(b)), state.row(layout.Triads + 6*b),
			state.row(layout.OnRow + b/3*3), state.row(layout.OnColumn + b%3*3),
		}
	}, func(at []place) {
		three := func(p place) [3]*value { return [3]*value{m.load(p), m.load(p.row(1)), m.load(p.row(2))} }
		onRow, onColumn := three(at[3]), three(at[4])
		taken := m.and(m.load(state.row(layout.Placed)), m.and(fold(m.or, onRow), fold(m.or, onColumn)))
		storeBox(m, at[0], at[2], mapCells(func(r, c int) *value {
			x := m.fetch(at[0].row(9*r+c), at[1].row(9*r+c))
			return m.andNot(x, m.xor(taken, m.and(onRow[r], onColumn[c])))
		}))
	})
}

// push emits the copy of the Leaving lanes to the columns at the operand. It
// overwrites a whole vector's width.
func push(m shuffler) {
	const rowsPerTurn = layout.NodeRows / 7
	m.routePush()
	m.each(7, func(i int) []place {
		return []place{m.state().row(i * rowsPerTurn), stackOf(m).row(i * rowsPerTurn)}
	}, func(at []place) {
		for row := range rowsPerTurn {
			m.store(at[1].row(row), m.pack(at[0].row(row)))
		}
	})
}
