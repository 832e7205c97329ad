package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

const (
	// largestMinimal is the largest size whose puzzles are dug until no given is spare.
	largestMinimal = 12
	// largestBare is the largest size whose cages need no givens.
	largestBare = 9
)

// Budgets of dead ends keep one stubborn proof from stalling a puzzle.
const (
	bareBudget  = 500
	largeBudget = 10
)

// chooseGivens gives a puzzle that has none its givens, and reports whether it is then proper.
func (r *variantRequest) chooseGivens(ctx context.Context, d *variantDig, random *stream) (bool, error) {
	if (r.kind == Killer || r.kind == KenKen) && d.Size <= largestBare && !r.bounded {
		return r.standsBare(ctx, d, random)
	}
	copy(d.Givens, d.Solution)
	floors := r.floors(d.filled())
	d.floor = floors.low + random.below(floors.high-floors.low+1)
	orbits := slices.Clone(r.orbits)
	shuffle(random, orbits)

	switch {
	case r.level == variant.Easy || r.level == variant.Medium:
		return true, d.remove(ctx, orbits, d.graded(r.level))
	case d.Size <= largestMinimal:
		return true, d.remove(ctx, orbits, d.searched(0))
	case r.level == variant.Hard:
		return true, d.remove(ctx, orbits, d.searched(largeBudget))
	}
	return true, d.remove(ctx, orbits, d.graded(variant.Medium))
}

// standsBare reports whether the cages make a proper puzzle with no givens.
func (r *variantRequest) standsBare(ctx context.Context, d *variantDig, random *stream) (bool, error) {
	if r.level == variant.Easy || r.level == variant.Medium {
		return d.level() <= r.level, nil
	}
	proper, err := d.isProper(ctx)
	if proper && r.kind == Killer && r.level == variant.Hard {
		err = joinCages(ctx, d, random)
	}
	return proper, err
}

func (d *variantDig) isProper(ctx context.Context) (bool, error) {
	outcome, err := d.solver.Run(ctx, variant.Query{Limit: 2, Budget: bareBudget})
	if errors.Is(err, variant.ErrBudget) {
		return false, nil
	}
	return outcome.Verdict() == nonet.Unique, err
}

// joinCages digs a killer's walls, as it has no givens to dig. It stops once the puzzle is hard.
func joinCages(ctx context.Context, d *variantDig, random *stream) error {
	shuffle(random, d.Rules)
	for i := 0; i < len(d.Rules); i++ {
		for j := i + 1; j < len(d.Rules); j++ {
			cage, ok := joined(d.Puzzle, d.Rules[i].(variant.Cage), d.Rules[j].(variant.Cage))
			if !ok {
				continue
			}
			if d.level() == variant.Hard {
				return nil
			}
			puzzle := d.Clone()
			puzzle.Rules[i] = cage
			puzzle.Rules = slices.Delete(puzzle.Rules, j, j+1)
			fewer, err := newVariantDig(puzzle, d.Solution)
			if err != nil {
				return err
			}
			if proper, err := fewer.isProper(ctx); err != nil {
				return err
			} else if proper {
				*d = *fewer
				j--
			}
		}
	}
	return nil
}

// floors returns the numbers of givens at which digging may stop. An easy puzzle
// keeps the share that a newspaper's does, or less if its rules give digits away.
func (r *variantRequest) floors(cells int) span[int] {
	switch {
	case r.bounded:
		return r.givens
	case r.level != variant.Easy || r.kind == Kropki:
		return span[int]{}
	case r.kind.weighsDigits():
		return span[int]{cells / 5, cells / 4}
	}
	return span[int]{cells * easyGivens().low / 81, cells * easyGivens().high / 81}
}

// insistsOnMinimal reports whether a medium puzzle with a spare given, one that
// is needed only to keep it medium, is still to be thrown away. Under some rules
// nearly every minimal puzzle is hard, so the insisting has to end.
func (r *variantRequest) insistsOnMinimal(attempt int) bool {
	if r.kind == NonConsecutive && r.blank.Size > 8 {
		return false // hopeless, and each attempt is slow
	}
	return r.level == variant.Medium && !r.bounded && r.blank.Size <= largestMinimal && attempt < 100
}
