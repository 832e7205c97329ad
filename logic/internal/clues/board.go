package clues

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A board says which cells differ. A cell is its index in a [variant.Grid].
type board struct {
	puzzle *variant.Puzzle
	gaps   []bool
	groups []*group   // of more than two cells
	houses []*group   // the groups that hold every digit
	peers  [][]int    // by cell, in order
	sight  [][]uint64 // by cell, a bit for each peer
}

// A group is cells that all differ.
type group struct {
	variant.House
	cells []int
}

// NamedApart returns a puzzle's groups, with those of one rule named for their first cells.
func NamedApart(groups []variant.House) []variant.House {
	namesakes := map[string]int{}
	for _, g := range groups {
		namesakes[g.Name]++
	}
	return each(groups, func(g variant.House) variant.House {
		if len(g.Cells) > 2 && namesakes[g.Name] > 1 {
			kind := strings.TrimSuffix(strings.TrimSuffix(g.Name, " rule"), " groups")
			g.Name = kind + " group at " + g.Cells[0].String()
		}
		return g
	})
}

func newBoard(p *variant.Puzzle, groups []variant.House) board {
	b := board{puzzle: p, gaps: make([]bool, p.Area()), peers: make([][]int, p.Area())}
	for _, house := range NamedApart(groups) {
		g := &group{house, sorted(each(house.Cells, p.Index))}
		if len(g.cells) > 2 {
			b.groups = append(b.groups, g)
		}
		if len(g.cells) == p.Digits.Len() {
			b.houses = append(b.houses, g)
		}
		for _, cell := range g.cells {
			b.peers[cell] = append(b.peers[cell], g.cells...)
		}
	}
	words := p.Area()/64 + 1
	b.sight = slices.Collect(slices.Chunk(make([]uint64, p.Area()*words), words))
	for cell, peers := range b.peers {
		slices.Sort(peers)
		b.peers[cell] = slices.DeleteFunc(slices.Compact(peers), func(peer int) bool { return peer == cell })
		b.gaps[cell] = p.IsGap(cell)
		for _, peer := range b.peers[cell] {
			b.sight[cell][peer/64] |= 1 << (peer % 64)
		}
	}
	return b
}

func (b *board) sees(cell, other int) bool {
	return b.sight[cell][uint(other)/64]>>(uint(other)%64)&1 != 0
}

func (b *board) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !b.sees(cell, other) {
			return false
		}
	}
	return true
}

// strike appends the changes that take digits from each cell that sees all of some others.
func (b *board) strike(changes []change, candidates []variant.Digits, digits variant.Digits, seen []int) []change {
	for i, peers := range b.sight[seen[0]] {
		for _, other := range seen[1:] {
			peers &= b.sight[other][i]
		}
		for ; peers != 0; peers &= peers - 1 {
			if peer := 64*i + bits.TrailingZeros64(peers); candidates[peer]&digits != 0 {
				changes = append(changes, change{peer, candidates[peer] &^ digits})
			}
		}
	}
	return changes
}

// allDiffer reports whether any two of the cells see each other.
func (b *board) allDiffer(cells []int) bool {
	for i, cell := range cells {
		if !b.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func (b *board) named(cells []int) []variant.Cell { return each(cells, b.puzzle.Cell) }

// has reports whether a cell is among some that are in order.
func has(cells []int, cell int) bool {
	_, found := slices.BinarySearch(cells, cell)
	return found
}

func pick(candidates []variant.Digits, cells []int) []variant.Digits {
	return each(cells, func(cell int) variant.Digits { return candidates[cell] })
}
