package textbook

import "github.com/nonet-sudoku/nonet/variant"

// sets makes the same moves as [scan], but remembers what scan works out again and
// again: which digits each house holds, and which cells are empty.
func sets(b *board) bool {
	s := houseSets{b, make([]digitSet, len(b.cellsOf))}
	for house, cells := range b.cellsOf {
		for _, cell := range cells {
			if digit := b.grid[cell]; digit != 0 {
				s.used[house][digit] = true
			}
		}
	}
	return s.search(b.emptyCells())
}

// A digitSet has a flag for each digit. A hash set would be slower than scanning.
type digitSet [variant.MaxSize + 1]bool

type houseSets struct {
	*board
	used []digitSet
}

func (s *houseSets) search(empty []int) bool {
	if len(empty) == 0 {
		return s.solved()
	}
	cell, houses := empty[0], s.housesOf[empty[0]]
	row, column, box := &s.used[houses[0]], &s.used[houses[1]], &s.used[houses[2]]
	for digit := uint8(1); int(digit) <= s.size; digit++ {
		if !s.allowed[cell].Has(digit) || row[digit] || column[digit] || box[digit] {
			s.reject(cell, digit)
			continue
		}
		row[digit], column[digit], box[digit] = true, true, true
		if !s.place(cell, digit) || !s.search(empty[1:]) {
			return false
		}
		s.undo(cell)
		row[digit], column[digit], box[digit] = false, false, false
	}
	return true
}
