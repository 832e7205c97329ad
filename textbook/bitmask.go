package textbook

import "github.com/nonet-sudoku/nonet/variant"

// bitmask is [sets] with each set in a machine word. Three ORs then test all the digits
// at once, so it places the same digits but never has to try one that does not fit.
func bitmask(b *board) bool { return newMasks(b).inOrder(b.emptyCells()) }

func (m *masks) inOrder(empty []int) bool {
	if len(empty) == 0 {
		return m.solved()
	}
	cell := empty[0]
	for digit := range m.candidates(cell).All() {
		if !m.put(cell, digit) || !m.inOrder(empty[1:]) {
			return false
		}
		m.take(cell, digit)
	}
	return true
}

// masks is a board that knows the digits in each house.
type masks struct {
	*board
	used []variant.Digits
}

func newMasks(b *board) *masks {
	m := &masks{b, make([]variant.Digits, len(b.cellsOf))}
	for cell, digit := range b.grid {
		if digit != 0 {
			m.flip(cell, digit)
		}
	}
	return m
}

func (m *masks) candidates(cell int) variant.Digits {
	houses := &m.housesOf[cell]
	return m.allowed[cell] &^ (m.used[houses[0]] | m.used[houses[1]] | m.used[houses[2]])
}

// put and take are place and undo, with the masks kept in step.
func (m *masks) put(cell int, digit uint8) bool {
	m.flip(cell, digit)
	return m.place(cell, digit)
}

func (m *masks) take(cell int, digit uint8) {
	m.flip(cell, digit)
	m.undo(cell)
}

func (m *masks) flip(cell int, digit uint8) {
	for _, house := range &m.housesOf[cell] {
		m.used[house] ^= only(digit)
	}
}
