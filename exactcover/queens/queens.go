// Package queens states the n-queens puzzle as an exact cover problem: put n queens on
// an n by n board so that no two share a row, a column or a diagonal.
package queens

import (
	"fmt"

	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/exactcover/internal/symmetry"
)

// MaxSide is the side of the largest board, which has a million options.
const MaxSide = 1000

// A Puzzle is the n-queens puzzle for one n.
type Puzzle struct {
	// Problem has an option for each square, in reading order.
	Problem *exactcover.Problem
	side    int
}

// New returns the puzzle for n queens. Rows and columns are primary items, and
// diagonals, which may stay empty, are secondary.
func New(n int) (*Puzzle, error) {
	if n < 1 || n > MaxSide {
		return nil, fmt.Errorf("the number of queens must be from 1 to %d, not %d", MaxSide, n)
	}
	lines, diagonals := 2*n, 2*n-1
	problem := exactcover.New(lines, 2*diagonals)
	for row := range n {
		for column := range n {
			rising, falling := row+column, row+n-1-column
			err := problem.Add(2*fromCentre(row, n), 2*fromCentre(column, n)+1, lines+rising, lines+diagonals+falling)
			if err != nil {
				return nil, err
			}
		}
	}
	return &Puzzle{problem, n}, nil
}

// fromCentre ranks n lines from the centre outwards. The search breaks ties by item
// number, and a central queen rules out the most squares.
func fromCentre(line, n int) int {
	offset := 2*line - (n - 1)
	if offset > 0 {
		return offset
	}
	return max(-offset-1, 0)
}

// Columns returns the column of the queen in each row, counted from 0.
func (p *Puzzle) Columns(solution []int) []int {
	columns := make([]int, p.side)
	for _, square := range solution {
		columns[square/p.side] = square % p.side
	}
	return columns
}

// Distinct returns the setting that keeps one of each set of solutions that are
// rotations or reflections of each other.
func (p *Puzzle) Distinct() exactcover.Setting {
	n := p.side
	var permutations [][]int
	for motion := symmetry.Motion(1); motion < symmetry.Motions; motion++ {
		images := make([]int, n*n)
		for square := range images {
			row, column := motion.Apply(square/n, square%n, n, n)
			images[square] = row*n + column
		}
		permutations = append(permutations, images)
	}
	return exactcover.Filter(func(solution []int) bool { return symmetry.IsLeast(solution, permutations) })
}
