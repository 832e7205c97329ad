package variant

import (
	"context"
	"math"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// TrueCandidates returns the digits that each cell takes in some solution,
// indexed as a [Grid] is. If there is none it returns [nonet.ErrNoSolution].
func (p *Puzzle) TrueCandidates(ctx context.Context) ([]Digits, error) {
	return p.takenDigits(ctx, MaxSize, math.MaxInt64)
}

// Differing returns the cells that do not hold the same digit in all solutions. It ends
// with [ErrBudget] after some seconds' work, which is the same on every machine.
func (p *Puzzle) Differing(ctx context.Context) (cells []Cell, _ error) {
	taken, err := p.takenDigits(ctx, 2, maxEffort)
	if err != nil {
		return nil, err
	}
	for index, cell := range p.Cells() {
		if taken[index].Len() > 1 {
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// takenDigits returns each cell's true candidates, or at least enough of them. The effort is in dead ends.
func (p *Puzzle) takenDigits(ctx context.Context, enough int, effort int64) ([]Digits, error) {
	s, err := p.loaded()
	if err != nil {
		return nil, err
	}
	possible, seen := slices.Clone(s.candidates), make([]search.Set, len(s.candidates))
	// Each search asks for a digit not yet seen in one cell, and prefers such
	// digits in all the others.
	for index := 0; index < len(possible); {
		trial := slices.Clone(possible)
		if trial[index] &^= seen[index]; trial[index] == 0 || Digits(seen[index]).Len() >= enough {
			index++
			continue
		}
		found := false
		deadEnds, err := s.engine.Search(ctx, trial, search.Options{Avoid: seen, Budget: max(effort, 1)}, func(cells []search.Set) bool {
			for i, digit := range cells {
				seen[i] |= digit
			}
			found = true
			return false
		})
		switch effort -= deadEnds; {
		case err != nil:
			return nil, err
		case !found && seen[index] == 0:
			return nil, nonet.ErrNoSolution
		case !found:
			possible[index] = seen[index]
		}
	}
	candidates := make([]Digits, len(seen))
	for index := range p.Cells() {
		candidates[index] = Digits(seen[index])
	}
	if slices.Contains(seen, 0) {
		return nil, nonet.ErrNoSolution
	}
	return candidates, nil
}
