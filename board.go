package nonet

import "fmt"

// SolveBoard fills in a board of nine rows of nine characters, in which '.' or
// '0' is an empty cell (LeetCode 37). Unless the board has exactly one solution,
// it is left untouched and the error says why.
func SolveBoard(board [][]byte) error {
	return solveInPlace(board, '0', func(symbol byte) (uint8, error) {
		if symbol == '.' {
			return 0, nil
		}
		if symbol < '0' || symbol > '9' {
			return 0, fmt.Errorf("%q is not '1' to '9', '.' or '0'", symbol)
		}
		return symbol - '0', nil
	})
}

// SolveInts is [SolveBoard] for a board of integers, in which 0 is an empty cell.
func SolveInts(board [][]int) error {
	return solveInPlace(board, 0, func(number int) (uint8, error) {
		if number < 0 || number > 9 {
			return 0, fmt.Errorf("%d is not 0 to 9", number)
		}
		return uint8(number), nil
	})
}

// solveInPlace solves a board whose digits are written as zero plus the digit.
func solveInPlace[T byte | int](board [][]T, zero T, digitOf func(T) (uint8, error)) error {
	if len(board) != 9 {
		return fmt.Errorf("the board has %d rows, but a puzzle has 9", len(board))
	}
	var puzzle Grid
	for r, row := range board {
		if len(row) != 9 {
			return fmt.Errorf("%v has %d cells, but a row has 9", Row(r), len(row))
		}
		for c, symbol := range row {
			digit, err := digitOf(symbol)
			if err != nil {
				return fmt.Errorf("%v: %w", CellAt(r, c), err)
			}
			puzzle[CellAt(r, c)] = digit
		}
	}
	solution, err := puzzle.Solve()
	if err != nil {
		return err
	}
	for cell, digit := range solution {
		board[cell/9][cell%9] = zero + T(digit)
	}
	return nil
}
