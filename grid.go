package nonet

import "bytes"

// A Grid is a puzzle or a solution: a digit for each cell in reading order,
// with 0 for an empty cell. Grids can be copied, compared and used as map keys.
type Grid [81]uint8

// Filled returns the number of cells that hold a digit.
func (g Grid) Filled() int { return len(g) - bytes.Count(g[:], []byte{0}) }

// Candidates returns the plain pencil marks: a filled cell has its own digit,
// and an empty cell every digit that none of its peers holds.
func (g Grid) Candidates() Candidates {
	var marks Candidates
	var rows, columns [9]Digits
	var boxes [3][3]Digits
	for row := range 9 {
		for column := range 9 {
			digit := DigitsOf(g[9*row+column])
			marks[9*row+column] = digit
			rows[row] |= digit
			columns[column] |= digit
			boxes[row/3][column/3] |= digit
		}
	}
	for row := range 9 {
		for column := range 9 {
			mark, free := marks[9*row+column], AllDigits&^(rows[row]|columns[column]|boxes[row/3][column/3])
			if g[9*row+column] == 0 {
				mark = free
			}
			marks[9*row+column] = mark
		}
	}
	return marks
}

// Candidates is a puzzle stated as pencil marks: for each cell in reading
// order, the digits that it may take. A cell with no digit has no solution.
type Candidates [81]Digits

// A Position is a game in progress.
type Position struct {
	// Givens is the puzzle.
	Givens Grid
	// Entries holds the digits that the player placed, right or wrong.
	Entries Grid
	// Marks holds the player's pencil marks. An empty set means that the
	// player has noted nothing in that cell, so nothing is ruled out.
	Marks Candidates
}

// Grid returns the givens and the entries together.
func (p Position) Grid() Grid {
	grid := p.Givens
	for cell, entry := range p.Entries {
		if grid[cell] == 0 {
			grid[cell] = entry
		}
	}
	return grid
}

// Candidates returns what the filled cells leave, less what the player's
// pencil marks rule out.
func (p Position) Candidates() Candidates {
	grid := p.Grid()
	marks := grid.Candidates()
	for cell, noted := range p.Marks {
		if grid[cell] == 0 && noted != 0 {
			marks[cell] &= noted
		}
	}
	return marks
}
