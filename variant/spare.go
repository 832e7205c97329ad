package variant

import (
	"context"
	"slices"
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
