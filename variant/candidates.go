package variant

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// TrueCandidates returns the digits that each cell takes in some solution,
// indexed as a [Grid] is. If there is none it returns [nonet.ErrNoSolution].
func (p *Puzzle) TrueCandidates(ctx context.Context) ([]Digits, error) {
	s, err := p.Compile()
	if err != nil {
		return nil, err
	}
	if err := s.load(p.Givens, p.Candidates); err != nil {
		return nil, err
	}
	possible, seen := slices.Clone(s.candidates), make([]search.Set, len(s.candidates))
	// Each search asks for a digit not yet seen in one cell, and prefers such
	// digits in all the others.
	for index := 0; index < len(possible); {
		trial := slices.Clone(possible)
		if trial[index] &^= seen[index]; trial[index] == 0 {
			index++
			continue
		}
		found := false
		_, err := s.engine.Search(ctx, trial, search.Options{Avoid: seen}, func(cells []search.Set) bool {
			for i, digit := range cells {
				seen[i] |= digit
			}
			found = true
			return false
		})
		switch {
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
