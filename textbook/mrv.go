package textbook

// mrv ("minimum remaining values") is [bitmask], but fills the cell with the fewest
// candidates first. A cell with one is no guess at all, and a cell with none ends the
// branch now instead of many levels further down.
func mrv(b *board) bool { return newMasks(b).fewestFirst(b.emptyCells()) }

func (m *masks) fewestFirst(empty []int) bool {
	if len(empty) == 0 {
		return m.solved()
	}
	best := m.fewest(empty)
	cell := swapToFront(empty, best)
	for digit := range m.candidates(cell).All() {
		if !m.put(cell, digit) || !m.fewestFirst(empty[1:]) {
			return false
		}
		m.take(cell, digit)
	}
	swapToFront(empty, best) // and so back again
	return true
}

// fewest returns the place in the list of a cell with the fewest candidates.
func (m *masks) fewest(empty []int) (best int) {
	least := m.size + 1
	for i, cell := range empty {
		if n := m.candidates(cell).Len(); n < least {
			if best, least = i, n; n <= 1 {
				break // nothing could be less of a guess
			}
		}
	}
	return best
}

func swapToFront(cells []int, i int) (front int) {
	cells[0], cells[i] = cells[i], cells[0]
	return cells[0]
}
