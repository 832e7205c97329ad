package textbook

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// lcv ("least constraining value") is [mrv], but first tries the digit that takes the
// fewest candidates from the cell's peers, hoping to meet a solution sooner. That cannot
// shorten a search that has to try every digit anyway, as a proof of uniqueness does.
func lcv(b *board) bool {
	l := lenient{newMasks(b), b.peers()}
	return l.search(b.emptyCells())
}

type lenient struct {
	*masks
	peers [][]int
}

func (l *lenient) search(empty []int) bool {
	if len(empty) == 0 {
		return l.solved()
	}
	best := l.fewest(empty)
	cell := swapToFront(empty, best)
	digits := make([]uint8, 0, variant.MaxSize)
	for digit := range l.candidates(cell).All() {
		digits = append(digits, digit)
	}
	if len(digits) > 1 {
		l.sortByHarm(cell, digits)
	}
	for _, digit := range digits {
		if !l.put(cell, digit) || !l.search(empty[1:]) {
			return false
		}
		l.take(cell, digit)
	}
	swapToFront(empty, best)
	return true
}

// sortByHarm orders digits by how many empty peers of the cell have them as candidates.
func (l *lenient) sortByHarm(cell int, digits []uint8) {
	var harm [variant.MaxSize + 1]int
	own := l.candidates(cell)
	for _, peer := range l.peers[cell] {
		if l.grid[peer] == 0 {
			for digit := range (l.candidates(peer) & own).All() {
				harm[digit]++
			}
		}
	}
	slices.SortStableFunc(digits, func(a, b uint8) int { return harm[a] - harm[b] })
}
