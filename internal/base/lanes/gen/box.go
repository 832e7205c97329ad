package main

import "github.com/nonet-sudoku/nonet/internal/base/lanes/layout"

// A box is the candidates of nine cells, by row and column.
type box [3][3]*value

// A triad is the three cells that a box shares with a row or a column.
// A triads holds one value for each of a box's row triads, then column triads.
type triads [2][3]*value

const (
	rows = iota
	columns
)

// cornerOf returns the row of the top left cell of box b.
func cornerOf(b int) int { return layout.Cells + b/3*27 + b%3*3 }

func mapCells(f func(r, c int) *value) (x box) {
	for r := range 3 {
		for c := range 3 {
			x[r][c] = f(r, c)
		}
	}
	return x
}

func mapTriads(f func(way, i int) *value) (t triads) {
	for way := range 2 {
		for i := range 3 {
			t[way][i] = f(way, i)
		}
	}
	return t
}

func (x box) triad(way, i int) [3]*value {
	if way == rows {
		return x[i]
	}
	return [3]*value{x[0][i], x[1][i], x[2][i]}
}

// fold combines the nine cells.
func (x box) fold(op func(a, b *value) *value) *value {
	return fold(op, [3]*value{fold(op, x[0]), fold(op, x[1]), fold(op, x[2])})
}

func fold(op func(a, b *value) *value, x [3]*value) *value { return op(op(x[0], x[1]), x[2]) }

// others returns the two of three that are not number i.
func others(x [3]*value, i int) (next, last *value) { return x[(i+1)%3], x[(i+2)%3] }

// triadDigits returns the digits that each triad can hold.
func triadDigits(m machine, x box) triads {
	return mapTriads(func(way, i int) *value { return fold(m.or, x.triad(way, i)) })
}

// inSeveral returns the digits that two or three of x have.
func inSeveral(m machine, x [3]*value) *value {
	return m.or(m.and(x[0], x[1]), m.and(x[2], m.or(x[0], x[1])))
}

// inOne returns the digits that exactly one of x has.
func inOne(m machine, x [3]*value) *value {
	return m.andNot(m.xor(m.or(x[0], x[1]), x[2]), m.and(x[0], x[1]))
}

func loadBox(m machine, corner place) box {
	return mapCells(func(r, c int) *value { return m.load(corner.row(9*r + c)) })
}

func loadTriads(m machine, p place) triads {
	return mapTriads(func(way, i int) *value { return m.load(p.row(3*way + i)) })
}

// storeBox stores the cells and their triads, and returns the triads.
func storeBox(m machine, corner, triadRows place, x box) triads {
	for r := range 3 {
		for c := range 3 {
			m.store(corner.row(9*r+c), x[r][c])
		}
	}
	return mapTriads(func(way, i int) *value {
		digits := fold(m.or, x.triad(way, i))
		m.store(triadRows.row(3*way+i), digits)
		return digits
	})
}

// accumulate combines x into a row of the state.
func accumulate(m machine, row int, op func(a, b *value) *value, x *value) {
	p := m.state().row(row)
	m.store(p, op(m.load(p), x))
}
