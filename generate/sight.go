package generate

import "github.com/nonet-sudoku/nonet"

// A sight sums up the givens of a classic puzzle as 9-bit sets, enough to see a
// single at a glance. That settles over half of a dig's questions.
type sight struct {
	// The digits in each row, column and box.
	digits [3][9]uint16
	// The filled places along each row, column and box.
	filled [3][9]uint16
	// For each digit, from 0: the rows, the columns, the boxes in reading order
	// and the boxes by stack that hold it.
	holders [9][4]uint16
}

func sightOf(puzzle *nonet.Grid) (s sight) {
	for cell, digit := range puzzle {
		if digit != 0 {
			s.toggle(cell, digit)
		}
	}
	return s
}

// candidates returns the digits that no given rules out of an empty cell.
func (s *sight) candidates(cell int) nonet.Digits {
	row, column := uint(cell)/9, uint(cell)%9
	return nonet.AllDigits &^ nonet.Digits(s.digits[0][row]|s.digits[1][column]|s.digits[2][row/3*3+column/3])
}

// isCrowded reports whether a given in the cell's box shares its row or its column.
func (s *sight) isCrowded(cell int) bool {
	row, column := uint(cell)/9, uint(cell)%9
	return s.filled[2][row/3*3+column/3]&(7<<(row%3*3)|0o111<<(column%3)) != 0
}

// toggle adds a given, or takes it away.
func (s *sight) toggle(cell int, digit uint8) {
	row, column := uint(cell)/9, uint(cell)%9
	box := row/3*3 + column/3
	bit := uint16(1) << (digit - 1)
	s.digits[0][row] ^= bit
	s.digits[1][column] ^= bit
	s.digits[2][box] ^= bit
	s.filled[0][row] ^= 1 << column
	s.filled[1][column] ^= 1 << row
	s.filled[2][box] ^= 1 << (row%3*3 + column%3)
	holders := &s.holders[digit-1]
	holders[0] ^= 1 << row
	holders[1] ^= 1 << column
	holders[2] ^= 1 << box
	holders[3] ^= 1 << (column/3*3 + row/3)
}

// forces reports whether the digit is a naked or a hidden single in an empty
// cell where it is a candidate.
func (s *sight) forces(cell int, digit uint8) bool {
	const all = 0o777
	row, column := uint(cell)/9, uint(cell)%9
	band, stack := row/3*3, column/3*3
	box := band + column/3
	holders := &s.holders[digit-1]

	rivals := uint16(s.candidates(cell))
	inRow := all ^ (s.filled[0][row] | holders[1] | tripled(holders[2]>>band))
	inColumn := all ^ (s.filled[1][column] | holders[0] | tripled(holders[3]>>stack))
	inBox := all ^ (s.filled[2][box] | tripled(holders[0]>>band) | holders[1]>>stack&7*0o111)
	return min(rivals&(rivals-1), inRow&(inRow-1), inColumn&(inColumn-1), inBox&(inBox-1)) == 0
}

// tripled stretches the three lowest bits to nine.
func tripled(set uint16) uint16 { return (set&1 | set&2<<2 | set&4<<4) * 7 }
