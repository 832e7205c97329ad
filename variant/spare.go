package variant

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// IsClue reports whether a rule has a place on the board, as a cage or a dot has.
// A rule of the whole board is no clue, and nor is one with no description.
func (l *Layout) IsClue(rule Rule) bool {
	shape := l.Describe(rule).Shape
	return shape != "" && shape != WholeBoard
}

// Without returns a copy of the puzzle that lacks rule i, or nil if the puzzle's
// solution would not be one of the copy's. That can happen, since a missing clue
// may be a clue too: where all dots are given, to remove one is to deny it.
func (p *Puzzle) Without(i int, solution Grid) *Puzzle {
	fewer := p.Clone()
	fewer.Rules = slices.Delete(fewer.Rules, i, i+1)
	if fewer.Validate() != nil || fewer.Check(solution) != nil {
		return nil
	}
	return fewer
}

// StatedCells returns the cells that have a given or restricted candidates.
func (p *Puzzle) StatedCells() (cells []Cell) {
	for _, cell := range p.Cells() {
		if p.Given(cell) != 0 || p.Allowed(cell) != p.Digits.All() {
			cells = append(cells, cell)
		}
	}
	return cells
}

// SpareCells returns those of the cells that a proper puzzle could leave blank, each
// alone, with no given and no restricted candidates, and still have only its solution.
func (p *Puzzle) SpareCells(ctx context.Context, cells ...Cell) (spare []Cell, _ error) {
	engine, err := p.engine()
	if err != nil {
		return nil, err
	}
	stated := make([]Digits, p.Area())
	for index, cell := range p.Cells() {
		if stated[index] = p.Allowed(cell); p.Given(cell) != 0 {
			stated[index] = DigitsOf(p.Given(cell))
		}
	}
	// Any other solution has a digit there that the puzzle rules out.
	others, err := engine.solvable(ctx, len(cells), func(i int, trial []Digits) {
		copy(trial, stated)
		trial[p.Index(cells[i])] ^= p.Digits.All()
	})
	for i, other := range others {
		if !other {
			spare = append(spare, cells[i])
		}
	}
	return spare, err
}

// RunNear is [Solver.Run] with a limit of 1, for a query whose solutions are likely to be much
// like a known grid. It guesses that grid's digits first, and does not say which solution it found.
func (s *Solver) RunNear(ctx context.Context, q Query, near Grid) (o Outcome, err error) {
	if err := s.load(q.Givens, q.Candidates); err != nil {
		return o, err
	}
	o.DeadEnds, err = s.engine.Search(ctx, s.candidates, search.Options{Budget: q.Budget, Avoid: allBut(near)}, func([]search.Set) bool {
		o.Count++
		return false
	})
	return o, err
}

// allBut returns the digits that each cell does not have in the grid.
func allBut(grid Grid) []search.Set {
	others := make([]search.Set, len(grid))
	for index, digit := range grid {
		others[index] = ^search.Set(DigitsOf(digit))
	}
	return others
}
