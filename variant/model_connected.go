package variant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// maxConnected bounds the cells of all of a puzzle's connected groups together.
const maxConnected = 1 << 18

// Connect makes those of the cells that hold one of the digits form one group,
// joined by their sides: of so many cells or, if size is 0, of at least one.
func (m *Model) Connect(cells []Cell, digits Digits, size int) {
	if len(cells) == 0 {
		m.err = cmp.Or(m.err, errors.New("it connects no cells"))
		return
	}
	if len(cells)*(len(m.problem.Connections)+1) > maxConnected {
		m.err = fmt.Errorf("the rules that connect digits are %w of %d cells", ErrLimit, maxConnected)
		return
	}
	positions, neighbours := map[Cell]int32{}, make([][]int32, len(cells))
	for i, cell := range cells {
		positions[cell] = int32(i)
	}
	for i, cell := range cells {
		for _, step := range sides {
			if next, ok := positions[cell.Plus(step)]; ok {
				neighbours[i] = append(neighbours[i], next)
			}
		}
	}
	connection := search.Connection{Vars: m.variables(cells), Neighbours: neighbours, Values: search.Set(digits), Size: min(size, len(cells)+1)}
	if others := m.problem.Connections; len(others) < maxUncrossed {
		for _, other := range others {
			if other.Values&connection.Values == 0 && slices.Equal(other.Vars, connection.Vars) {
				m.keepUncrossed(rings(cells, positions), other.Values, connection.Values)
			}
		}
	}
	m.problem.Connections = append(m.problem.Connections, connection)
}

// maxUncrossed is how many connected groups are told not to cross each other.
const maxUncrossed = 3

// keepUncrossed says that two connected groups cannot take turns round a ring, as
// one would cut the other in two. Learning would have to try every way round.
func (m *Model) keepUncrossed(rings [][]Cell, a, b search.Set) {
	// A state is twice the turns taken, plus 1 if the last was b's.
	machine := &search.Machine{Starts: []int64{0}, Accept: func(state int64) bool { return state/2 < 4 }, Moves: func(state int64) []search.Move {
		moves := []search.Move{{Values: ^(a | b), To: state}, {Values: a, To: state}, {Values: b, To: state}}
		for group := range int64(2) {
			if state == 0 || state%2 != group {
				moves[1+group].To = min(state/2+1, 4)*2 + group
			}
		}
		return moves
	}}
	for _, ring := range rings {
		m.run(m.variables(ring), machine)
	}
}

// rings returns each 2x2 square of the cells and, if they fill a rectangle, its border.
func rings(cells []Cell, has map[Cell]int32) (rings [][]Cell) {
	add := func(corner Cell, height, width int) {
		ring, cell := make([]Cell, 0, 2*(height+width)), corner
		for side, step := range [...]Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			for range [...]int{width, height}[side%2] - 1 {
				ring, cell = append(ring, cell), cell.Plus(step)
			}
		}
		if !slices.ContainsFunc(ring, func(cell Cell) bool { _, ok := has[cell]; return !ok }) {
			rings = append(rings, ring)
		}
	}
	first, last := cells[0], cells[0]
	for _, cell := range cells {
		add(cell, 2, 2)
		first, last = Cell{min(first.Row, cell.Row), min(first.Column, cell.Column)}, Cell{max(last.Row, cell.Row), max(last.Column, cell.Column)}
	}
	if height, width := last.Row-first.Row+1, last.Column-first.Column+1; min(height, width) > 1 {
		add(first, height, width)
	}
	return rings
}
