package generate

import (
	"math/bits"
	"sync"

	"github.com/nonet-sudoku/nonet"
)

// resistance guesses how hard a very hard puzzle is, far faster than it can be rated.
// Round after round it tries every wrong candidate, and strikes out those from which singles
// lead to a contradiction. It counts the survivors of the first few rounds, and reports
// whether some would survive them all.
//
// Plainer guesses, such as counts of candidates or of strong links, lead a walk astray.
func (d *dig) resistance() (survivors int, unbroken bool) {
	const countedRounds = 3
	b := newSinglesBoard(&d.puzzle)
	for round := 0; ; round++ {
		// Subsets are easy, yet can do what no trial does.
		for b.settle(); b.strikeSubsets(); {
			b.settle()
		}
		before := b
		left := b.strikeRefuted(&d.solution)
		if left == 0 || b == before {
			return survivors + left*max(countedRounds-round, 0), left > 0
		}
		if round < countedRounds {
			survivors += left
		}
	}
}

// A singlesBoard is a classic position that knows only singles.
type singlesBoard struct {
	open   [81]nonet.Digits // the candidates of the empty cells
	placed [27]nonet.Digits // by house
	*geometry
}

type geometry struct {
	houses   [27][9]nonet.Cell
	housesOf [81][3]nonet.House
	peers    [81][20]nonet.Cell
}

var classicGeometry = sync.OnceValue(func() *geometry {
	g := new(geometry)
	for house := range g.houses {
		g.houses[house] = nonet.House(house).Cells()
	}
	for cell := range nonet.Cell(81) {
		g.housesOf[cell] = cell.Houses()
		peers := g.peers[cell][:0]
		for other := range nonet.Cell(81) {
			if cell.Sees(other) {
				peers = append(peers, other)
			}
		}
	}
	return g
})

// newSinglesBoard returns the position at the start of a proper puzzle.
func newSinglesBoard(puzzle *nonet.Grid) singlesBoard {
	b := singlesBoard{geometry: classicGeometry()}
	for cell := range b.open {
		b.open[cell] = nonet.AllDigits
	}
	for cell, digit := range puzzle {
		if digit != 0 && b.open[cell] != 0 {
			b.place(cell, allowed(digit))
		}
	}
	return b
}

// place fills a cell with one of its candidates, and then the peers that this leaves
// only one. It returns false at a contradiction.
func (b *singlesBoard) place(cell int, digit nonet.Digits) bool {
	b.open[cell] = 0
	for _, house := range b.housesOf[cell] {
		b.placed[house] |= digit
	}
	var singles [20]nonet.Cell
	n := 0
	for _, peer := range &b.peers[cell] {
		before := b.open[peer]
		if before&digit == 0 {
			continue
		}
		after := before &^ digit
		if b.open[peer] = after; after == 0 {
			return false
		}
		if after&(after-1) == 0 {
			singles[n], n = peer, n+1
		}
	}
	for _, peer := range singles[:n] {
		if b.open[peer] != 0 && !b.place(int(peer), b.open[peer]) {
			return false
		}
	}
	return true
}

// settle places singles until none is left. It returns false at a contradiction.
func (b *singlesBoard) settle() bool {
	for house, quiet := 0, 0; quiet < len(b.houses); house, quiet = (house+1)%len(b.houses), quiet+1 {
		var once, twice nonet.Digits
		for _, cell := range &b.houses[house] {
			once, twice = once|b.open[cell], twice|once&b.open[cell]
		}
		if once|b.placed[house] != nonet.AllDigits {
			return false
		}
		if once == twice {
			continue
		}
		for _, cell := range &b.houses[house] {
			if digits := b.open[cell] & once &^ twice; digits != 0 && !b.place(int(cell), digits&-digits) {
				return false
			}
		}
		quiet = -1
	}
	return true
}

// strikeRefuted removes the candidates that singles refute, and returns how many wrong ones are left.
func (b *singlesBoard) strikeRefuted(solution *nonet.Grid) (left int) {
	start := *b
	for cell, digits := range &start.open {
		for rest := digits &^ allowed(solution[cell]); rest != 0; rest &= rest - 1 {
			if trial := start; trial.place(cell, rest&-rest) && trial.settle() {
				left++
			} else {
				b.open[cell] &^= rest & -rest
			}
		}
	}
	return left
}

// strikeSubsets applies every naked subset, and so every hidden one. It reports whether any did something.
func (b *singlesBoard) strikeSubsets() (struck bool) {
	var unions [1 << 9]nonet.Digits
	for house := range b.houses {
		cells := make([]nonet.Cell, 0, 9)
		for _, cell := range &b.houses[house] {
			if b.open[cell] != 0 {
				cells = append(cells, cell)
			}
		}
		for subset := uint(1); subset < 1<<len(cells)-1; subset++ {
			unions[subset] = unions[subset&(subset-1)] | b.open[cells[bits.TrailingZeros(subset)]]
			if unions[subset].Len() != bits.OnesCount(subset) {
				continue
			}
			for i, cell := range cells {
				if subset>>i&1 == 0 && b.open[cell]&unions[subset] != 0 {
					b.open[cell], struck = b.open[cell]&^unions[subset], true
				}
			}
		}
	}
	return struck
}
