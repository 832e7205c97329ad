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
	// Problem has an option for each square.
	Problem *exactcover.Problem
	side    int
	squares []square // of each option
}

type square struct{ row, column int }

// New returns the puzzle for n queens. Rows and columns are primary items, and
// diagonals, which may stay empty, are secondary.
//
// The search breaks ties by number, so the numbering steers it. Central lines come
// first, as they are the first to run out of squares, which keeps the whole tree small.
// Within a line the outer squares come first, as they rule out the fewest others, which
// leads to a first solution almost without backtracking.
func New(n int) (*Puzzle, error) {
	if n < 1 || n > MaxSide {
		return nil, fmt.Errorf("the number of queens must be from 1 to %d, not %d", MaxSide, n)
	}
	lines, diagonals := 2*n, 2*n-1
	p := &Puzzle{Problem: exactcover.New(lines, 2*diagonals), side: n, squares: make([]square, n*n)}
	for row := range n {
		for column := range n {
			p.squares[p.option(row, column)] = square{row, column}
		}
	}
	for _, s := range p.squares {
		rising, falling := s.row+s.column, s.row+n-1-s.column
		err := p.Problem.Add(2*p.fromCentre(s.row), 2*p.fromCentre(s.column)+1, lines+rising, lines+diagonals+falling)
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// option numbers the squares from the edges inwards.
func (p *Puzzle) option(row, column int) int {
	return len(p.squares) - 1 - (p.fromCentre(row)*p.side + p.fromCentre(column))
}

// fromCentre ranks the rows, or the columns, from the centre outwards.
func (p *Puzzle) fromCentre(line int) int {
	offset := 2*line - (p.side - 1)
	if offset > 0 {
		return offset
	}
	return max(-offset-1, 0)
}

// Columns returns the column of the queen in each row, counted from 0.
func (p *Puzzle) Columns(solution []int) []int {
	columns := make([]int, p.side)
	for _, option := range solution {
		columns[p.squares[option].row] = p.squares[option].column
	}
	return columns
}

// Distinct returns the setting that keeps one of each set of solutions that are
// rotations or reflections of each other.
func (p *Puzzle) Distinct() exactcover.Setting {
	var permutations [][]int
	for motion := symmetry.Motion(1); motion < symmetry.Motions; motion++ {
		images := make([]int, len(p.squares))
		for option, s := range p.squares {
			images[option] = p.option(motion.Apply(s.row, s.column, p.side, p.side))
		}
		permutations = append(permutations, images)
	}
	return exactcover.Filter(func(solution []int) bool { return symmetry.IsLeast(solution, permutations) })
}
