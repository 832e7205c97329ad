package textbook

// mrv ("minimum remaining values") is [bitmask], but fills the cell with the fewest
// candidates first. A cell with one is no guess at all, and a cell with none ends the
// branch now instead of many levels further down.
func mrv(b *board) bool { return newMasks(b).fewestFirst(b.emptyCells()) }

func (m *masks) fewestFirst(empty []int) bool {
	if len(empty) == 0 {
		return m.solved()
	}
	cell, rest := m.takeFewest(empty)
	for digit := range m.candidates(cell).All() {
		if !m.put(cell, digit) || !m.fewestFirst(rest) {
			return false
		}
		m.take(cell, digit)
	}
	return true
}

// takeFewest swaps a cell with the fewest candidates to the front of the list, and
// returns it and the others.
func (m *masks) takeFewest(empty []int) (cell int, rest []int) {
	best, fewest := 0, m.size+1
	for i, cell := range empty {
		if n := m.candidates(cell).Len(); n < fewest {
			if best, fewest = i, n; n <= 1 {
				break // nothing could be less of a guess
			}
		}
	}
	empty[0], empty[best] = empty[best], empty[0]
	return empty[0], empty[1:]
}
