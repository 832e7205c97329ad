package textbook

import "slices"

// scan is backtracking at its plainest. It finds the first empty cell, tries each digit
// there, and searches on from every digit that fits. It keeps nothing but the grid, so
// it has to look through three houses for each digit.
func scan(b *board) bool {
	cell := slices.Index(b.grid, 0)
	if cell < 0 {
		return b.solved()
	}
	for digit := uint8(1); int(digit) <= b.size; digit++ {
		if !b.allowed[cell].Has(digit) || peerHolds(b, cell, digit) {
			b.reject(cell, digit)
			continue
		}
		if !b.place(cell, digit) || !scan(b) {
			return false
		}
		b.undo(cell)
	}
	return true
}

func peerHolds(b *board, cell int, digit uint8) bool {
	for _, house := range b.housesOf[cell] {
		for _, other := range b.cellsOf[house] {
			if b.grid[other] == digit {
				return true
			}
		}
	}
	return false
}
