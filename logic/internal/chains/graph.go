// Package chains finds the chains of SE's rating order, from cycles to nested
// forcing chains, and measures them as SE does.
//
// It sees a grid as candidates and slots. A slot is something that exactly one
// candidate must fill: a cell, or a digit in a house. Each candidate lies in
// four. A node is a candidate that is on (true) or off (false). A candidate
// that is on turns off its foes, the other members of its slots, and a slot
// with one member left turns that member on.
package chains

import (
	"math/bits"

	"github.com/nonet-sudoku/nonet"
)

const (
	maxCandidates = 729
	slotCount     = 81 + 27*9
)

// A candidate is an index among those that the grid has, by cell and then by digit.
type candidate = uint16

// A slot is a cell (0 to 80) or a digit in a house.
type slot = uint16

func houseSlot(house nonet.House, digit int) slot { return 81 + slot(house)*9 + slot(digit) }
func houseOf(k slot) nonet.House                  { return nonet.House((k - 81) / 9) }

// The kinds of slot, in the order that SE follows them.
const (
	inCell = iota
	inBox
	inRow
	inColumn
)

func kindOf(k slot) int { return [...]int{inCell, inRow, inColumn, inBox}[k/81] }

// A grid says which members each slot has left: a bit for each digit of a
// cell, or for each cell of a house.
type grid [slotCount]uint16

func count(members uint16) int  { return bits.OnesCount16(members) }
func lowest(members uint16) int { return bits.TrailingZeros16(members) & 15 }

// A node is a candidate and its state.
type node uint16

func on(c candidate) node           { return node(c<<1 | 1) }
func off(c candidate) node          { return node(c << 1) }
func (n node) candidate() candidate { return candidate(n >> 1) }
func (n node) isOn() bool           { return n&1 != 0 }
func (n node) opposite() node       { return n ^ 1 }

// A location is a candidate's four slots, and its bit in each.
type location struct {
	slots [4]slot
	bits  [4]uint16
}

func (l *location) cell() nonet.Cell { return nonet.Cell(l.slots[inCell]) }
func (l *location) digit() int       { return lowest(l.bits[inCell]) }
func (l *location) in(k slot) bool   { return l.slots[kindOf(k)] == k }

// sharesHouse reports whether the two are one digit in one house.
func (l *location) sharesHouse(other *location) bool {
	return l.slots[inBox] == other.slots[inBox] || l.slots[inRow] == other.slots[inRow] || l.slots[inColumn] == other.slots[inColumn]
}

// A graph is the candidates of one position and how they are linked. The
// searches nested inside an assumption share it, each with a smaller grid.
type graph struct {
	size    int
	grid    grid
	where   [maxCandidates]location
	members [slotCount][16]candidate
	cells   [slotCount]cellSet // where the members are
	foes    [maxCandidates]foes

	// SE's size guards count these, and an assumption does not change them.
	emptyIn  [27]uint8
	unplaced [9]uint8
}

type cellSet [2]uint64

func (s *cellSet) add(cell nonet.Cell) { s[cell/64&1] |= 1 << (cell % 64) }

// foes lists the other members of a candidate's cell, box, row and column, each once.
type foes struct {
	list      [28]candidate
	cellMates uint8
	total     uint8
}

func (g *graph) load(marks *[81]nonet.Digits) {
	g.size, g.grid, g.emptyIn, g.unplaced = 0, grid{}, [27]uint8{}, [9]uint8{}
	clear(g.cells[:])
	for cell := range nonet.Cell(81) {
		if marks[cell] != 0 {
			g.addCell(cell, marks[cell])
		}
	}
	for i, members := range g.grid[houseSlot(0, 0):houseSlot(9, 0)] {
		g.unplaced[i%9] += uint8(min(members, 1))
	}
	for c := range candidate(g.size) {
		g.listFoes(c)
	}
}

func (g *graph) addCell(cell nonet.Cell, digits nonet.Digits) {
	row, column := cell.Row(), cell.Column()
	box := nonet.Box(cell.Box())
	g.emptyIn[box]++
	g.emptyIn[nonet.Row(row)]++
	g.emptyIn[nonet.Column(column)]++
	for left := uint16(digits); left != 0; left &= left - 1 {
		digit, at := lowest(left), &g.where[g.size]
		at.slots = [4]slot{slot(cell), houseSlot(box, digit), houseSlot(nonet.Row(row), digit), houseSlot(nonet.Column(column), digit)}
		for kind, i := range [4]int{digit, row%3*3 + column%3, column, row} {
			at.bits[kind] = 1 << (i & 15)
			g.grid[at.slots[kind]] |= 1 << (i & 15)
			g.members[at.slots[kind]][i&15] = candidate(g.size)
			g.cells[at.slots[kind]].add(cell)
		}
		g.size++
	}
}

func (g *graph) listFoes(c candidate) {
	at, f := &g.where[c], &g.foes[c]
	n := 0
	for kind, k := range &at.slots {
		skip := at.bits[kind]
		if kind >= inRow {
			skip = thirdOf(skip) // The box has listed those.
		}
		for left := g.grid[k] &^ skip; left != 0; left &= left - 1 {
			f.list[n] = g.members[k][lowest(left)]
			n++
		}
	}
	f.cellMates, f.total = uint8(count(g.grid[at.slots[inCell]])-1), uint8(n)
}

// thirdOf returns the three neighbouring bits that include the lowest of members.
func thirdOf(members uint16) uint16 { return 7 << (lowest(members) / 3 * 3) }

// foesOf returns a candidate's foes, or only those of its own digit.
func (g *graph) foesOf(c candidate, oneDigit bool) []candidate {
	f := &g.foes[c]
	if oneDigit {
		return f.list[f.cellMates:f.total]
	}
	return f.list[:f.total]
}

// first returns the first of some members of a slot.
func (g *graph) first(k slot, members uint16) candidate { return g.members[k][lowest(members)] }
