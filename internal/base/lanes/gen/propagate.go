package main

import "github.com/nonet-sudoku/nonet/internal/base/lanes/layout"

// sweep emits a light pass over the boxes, with only the rules that pay most.
// Seeking singles twice in each box loses a tenth.
func sweep(m machine) {
	eachBox(m, func(at boxPlaces) {
		x := restrict(m, loadBox(m, at.cells), support(m, at))
		placed := singles(m, x)
		storeBox(m, at.cells, at.triads, settle(m, x, placed, placed.fold(m.or)))
	})
}

// examine emits a full pass, which also looks for contradictions and scores the
// cells, and then reports each lane's status.
//
// A lane is solved when every cell has one candidate and every box all nine
// digits. Rows and columns need no test: of any two boxes in a band or stack,
// the later one in the pass was cut by the support of the earlier's final state.
func examine(m machine) {
	for _, row := range []int{layout.Moved, layout.Faults, layout.Choices} {
		m.store(m.state().row(row), m.all(0))
	}
	m.store(m.state().row(layout.Key), m.all(0xffff))
	eachBox(m, func(at boxPlaces) {
		before := loadTriads(m, at.triads)
		x := restrict(m, loadBox(m, at.cells), fullTriads(m, before, support(m, at)))
		placed := singles(m, x)
		taken := placed.fold(m.or)
		accumulate(m, layout.Faults, m.or, m.xor(placed.fold(m.add), taken)) // a repeat carries
		x = settle(m, x, placed, taken)
		after := storeBox(m, at.cells, at.triads, x)
		accumulate(m, layout.Faults, m.or, m.andNot(m.all(layout.AllDigits), fold(m.or, after[rows])))
		for i := range 3 {
			accumulate(m, layout.Moved, m.or, m.xor(before[rows][i], after[rows][i]))
		}
		accumulate(m, layout.Key, m.min, bestKey(m, x, loadTriads(m, at.keys)))
	})
	reportStatus(m)
}

// boxPlaces is what one box step reads and writes.
type boxPlaces struct {
	cells, triads, keys place
	// neighbours holds the triads of the band's two other boxes, then the stack's.
	neighbours [2][2]place
}

// eachBox loops over the boxes. Unrolled, a round overflows the micro-op cache.
func eachBox(m machine, step func(boxPlaces)) {
	// Boxes on a diagonal share no house, so the processor overlaps their steps.
	order := [9]int{0, 4, 8, 1, 5, 6, 2, 3, 7}
	triadsOf := func(b int) place { return m.state().row(layout.Triads + 6*b) }
	m.each(9, func(i int) []place {
		b := order[i]
		return []place{
			m.state().row(cornerOf(b)), triadsOf(b),
			triadsOf(b/3*3 + (b+1)%3), triadsOf(b/3*3 + (b+2)%3), triadsOf((b + 3) % 9), triadsOf((b + 6) % 9),
		}
	}, func(at []place) {
		step(boxPlaces{at[0], at[1], at[1].row(layout.TriadKeys - layout.Triads), [2][2]place{{at[2], at[3]}, {at[4], at[5]}}})
	})
}

// support returns the digits that fit each triad. A digit fits one row of a box
// only if the band's two other boxes can take the two other rows. This one rule
// covers eliminations along rows and columns, pointing and claiming.
func support(m machine, at boxPlaces) triads {
	return mapTriads(func(way, i int) *value {
		a1, a2 := others(loadTriads(m, at.neighbours[way][0])[way], i)
		b1, b2 := others(loadTriads(m, at.neighbours[way][1])[way], i)
		return m.or(m.and(a1, b2), m.and(a2, b1))
	})
}

// fullTriads narrows the support: a triad that is the box's only place for
// three digits has room for no other. The only place for four is a fault.
// Removing naked triples as well saves no more than it costs, nor does this rule in a sweep.
func fullTriads(m machine, held, supported triads) triads {
	possible := mapTriads(func(way, i int) *value { return m.and(held[way][i], supported[way][i]) })
	return mapTriads(func(way, i int) *value {
		confined := m.andNot(possible[way][i], m.or(others(possible[way], i)))
		accumulate(m, layout.Faults, m.or, m.ifAtLeast(4, confined, confined))
		return m.andNot(possible[way][i], m.ifAtLeast(3, confined, m.xor(possible[way][i], confined)))
	})
}

// restrict keeps in each cell the digits that both its triads allow.
func restrict(m machine, x box, allowed triads) box {
	return mapCells(func(r, c int) *value { return m.and(m.and(x[r][c], allowed[rows][r]), allowed[columns][c]) })
}

// singles returns the digit that each cell must take, if any: its last
// candidate, or one that has no other place in the box.
func singles(m machine, x box) box {
	digits := triadDigits(m, x)
	spread := m.or(inSeveral(m, digits[rows]), inSeveral(m, digits[columns]))
	return mapCells(func(r, c int) *value { return m.andNot(x[r][c], m.ifAtLeast(2, x[r][c], spread)) })
}

// settle fills in the placed digits, and removes those taken from the other cells.
func settle(m machine, x, placed box, taken *value) box {
	return mapCells(func(r, c int) *value {
		return m.or(placed[r][c], m.andNot(m.ifZero(placed[r][c], x[r][c]), taken))
	})
}
