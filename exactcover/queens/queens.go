// Package queens states the n-queens puzzle as an exact cover problem: put n queens on
// an n by n board so that no two share a row, a column or a diagonal.
package queens

import (
	"fmt"
	"slices"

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
	options []int    // of each square, in reading order
}

type square struct{ row, column int }

// New returns the puzzle for n queens. Rows and columns are primary items, and
// diagonals, which may stay empty, are secondary.
//
// The search breaks ties by number, so the numbering steers it. Central lines come
// first, as they are the first to run out of squares, which keeps the whole tree small.
// The squares of a known solution are the first options, so the search begins with that
// one, and [Puzzle.Distinct] keeps it and the many that are nearly the same. Then come
// the outer squares, as they rule out the fewest others.
func New(n int) (*Puzzle, error) {
	if n < 1 || n > MaxSide {
		return nil, fmt.Errorf("the number of queens must be from 1 to %d, not %d", MaxSide, n)
	}
	lines, diagonals := 2*n, 2*n-1
	p := &Puzzle{Problem: exactcover.New(lines, 2*diagonals), side: n}
	p.numberSquares()
	for _, s := range p.squares {
		rising, falling := s.row+s.column, s.row+n-1-s.column
		err := p.Problem.Add(2*p.fromCentre(s.row), 2*p.fromCentre(s.column)+1, lines+rising, lines+diagonals+falling)
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// numberSquares gives each square its option.
func (p *Puzzle) numberSquares() {
	n, known := p.side, staircase(p.side)
	p.squares, p.options = make([]square, 0, n*n), make([]int, n*n)
	inwards := make([]int, n)
	for row, column := range known {
		p.squares = append(p.squares, square{row, column})
		inwards[n-1-p.fromCentre(row)] = row
	}
	for _, row := range inwards {
		for _, column := range inwards {
			if column != known[row] {
				p.squares = append(p.squares, square{row, column})
			}
		}
	}
	for option, s := range p.squares {
		p.options[s.row*n+s.column] = option
	}
}

// staircase returns a column for each row: the odd ones and then the even ones, a knight's
// move apart. That is a solution unless n leaves 2 or 3 when divided by 6, and then
// moving a few queens makes it one, on any board that has one.
func staircase(n int) []int {
	var even, odd []int
	for column := range n {
		if column%2 == 0 {
			even = append(even, column)
		} else {
			odd = append(odd, column)
		}
	}
	switch {
	case n > 6 && n%6 == 2:
		return slices.Concat(odd, []int{2, 0}, even[3:], []int{4})
	case n > 6 && n%6 == 3:
		return slices.Concat(odd[1:], []int{1}, even[2:], []int{0, 2})
	}
	return slices.Concat(odd, even)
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
			row, column := motion.Apply(s.row, s.column, p.side, p.side)
			images[option] = p.options[row*p.side+column]
		}
		permutations = append(permutations, images)
	}
	return exactcover.Filter(func(solution []int) bool { return symmetry.IsLeast(solution, permutations) })
}
