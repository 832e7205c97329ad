package main

import "github.com/nonet-sudoku/nonet/internal/base/lanes/layout"

// A cell's score is the high byte of its key, and a lane branches on its lowest.
// Each candidate costs 3, and the digits with one place in the cell's row or
// column triad save about 2 each: trying a digit then settles triads, which the
// support rule carries furthest. That halves the hard lists' trees against choosing
// by the candidates in the cell's houses, and needs nothing from outside the box.
// Scoring by two-candidate peers, by digits with two places, or by which of the
// cell's own digits are lone or confined, saves no more than it costs. Nor do the
// neighbours' triads, the box's own counts, or nearness to the last branch: the best mix saves 6% of the rounds.
//
// Empty cells score below all open ones and filled cells above, so a lane's
// lowest key also tells whether it is dead or solved.
const (
	perCandidate = 3
	mostSaved    = 17
	triadRange   = mostSaved + layout.MaxBias
	openScore    = 2*triadRange + 1
	filledScore  = openScore + 7*perCandidate + 2*triadRange + 1

	_ = uint8(filledScore + 2*triadRange) // scores fit a byte
)

func tabulate(f func(n int) int) (table [10]uint8) {
	for n := range table {
		table[n] = uint8(f(n))
	}
	return table
}

// bestKey returns the lowest key among the cells of a box.
func bestKey(m machine, x box, triadKeys triads) *value {
	cellScores := tabulate(func(n int) int { return openScore + (n-2)*perCandidate })
	cellScores[0], cellScores[1] = 0, filledScore
	loneScores := tabulate(func(n int) int { return mostSaved - [10]int{0, 0, 2, 6, 8, 9, 11, 13, 15, 17}[n] })

	share := mapTriads(func(way, i int) *value {
		return m.add(m.byCount(inOne(m, x.triad(way, i)), loneScores), triadKeys[way][i])
	})
	var best [3]*value
	for r := range 3 {
		var keys [3]*value
		for c := range 3 {
			keys[c] = m.add(m.byCount(x[r][c], cellScores), share[columns][c])
		}
		best[r] = m.add(fold(m.min, keys), share[rows][r])
	}
	return fold(m.min, best)
}

// patience is the most digits that may move in a lane's last pass for it to
// branch. Waiting for a quiet pass costs more rounds than it saves nodes.
const patience = 2

// reportStatus tells the search loop which lanes are alive, solved and stalled.
func reportStatus(m machine) {
	row := func(n int) *value { return m.load(m.state().row(n)) }
	m.report(layout.Alive, m.or(row(layout.Faults), shortfall(m, row(layout.Key), m.all(openScore<<8))))
	m.report(layout.Solved, shortfall(m, row(layout.Key), m.all(filledScore<<8)))
	busy := shortfall(m, m.all(patience<<8), m.byCount(row(layout.Moved), tabulate(func(n int) int { return n })))
	m.store(m.state().row(layout.Busy), busy)
	m.report(layout.Stalled, busy)
}

// decide emits the start of a branch: each stalled lane looks up the candidates
// of the cell that its key names.
func decide(m machine) {
	state := m.state()
	onRow, onColumn := aim(m, m.load(state.row(layout.Key)), m.ifZero(m.load(state.row(layout.Busy)), m.all(layout.AllDigits)))
	choices := m.load(state.row(layout.Choices)) // zero, from examine
	for r := range 9 {
		found := m.and(m.load(state.row(layout.Cells+9*r)), onColumn[0])
		for c := 1; c < 9; c++ {
			found = m.or(found, m.and(m.load(state.row(layout.Cells+9*r+c)), onColumn[c]))
		}
		choices = m.or(choices, m.and(found, onRow[r]))
	}
	m.store(state.row(layout.Choices), choices)
}

// aim returns a mask for each row and column. Two of them have digits in common
// only in the lanes whose key names the cell where they cross.
func aim(m machine, key, digits *value) (onRow, onColumn []*value) {
	return masksOf(m, key, 0xf0, 9, digits), masksOf(m, m.shiftLeft(key, 4), 0xf0, 9, digits)
}

// masksOf returns n masks. Number i has the digits of the lanes where a field of x holds i.
func masksOf(m machine, x *value, field uint16, n int, digits *value) []*value {
	x = m.and(x, m.all(field))
	masks := make([]*value, n)
	for i := range masks {
		masks[i] = m.ifZero(m.xor(x, m.all(uint16(i)*(field&-field))), digits)
	}
	return masks
}
