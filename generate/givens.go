package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// largestBare is the largest size whose cages need no givens.
const largestBare = 9

// isSmall reports whether it is quick to prove that no given is spare.
func (r *variantRequest) isSmall() bool {
	return r.blank.Size <= 10 || r.blank.Size <= 12 && r.kind != NonConsecutive
}

// budget returns the most dead ends that a search may meet before an attempt is
// dropped. Starting again is quicker than the odd stubborn proof.
func (r *variantRequest) budget(attempt int) int64 {
	if r.kind == NonConsecutive { // where every proof is long
		return 200_000 * int64(attempt+1)
	}
	return 2000 * int64(attempt+1)
}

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
	case r.isSmall():
		return true, d.remove(ctx, orbits, d.searched())
	case r.level == variant.Hard:
		return true, d.remove(ctx, orbits, d.brieflySearched())
	}
	return true, d.remove(ctx, orbits, d.graded(variant.Medium))
}

// brieflySearched is the test for a large hard puzzle: a given stays unless a
// short search proves it spare.
func (d *variantDig) brieflySearched() test {
	d.budget = 10
	isSpare := d.searched()
	return func(ctx context.Context, lifted orbit) (bool, error) {
		spare, err := isSpare(ctx, lifted)
		if errors.Is(err, variant.ErrBudget) {
			return false, nil
		}
		return spare, err
	}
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
	const budget = 500 // cages that take more are seldom proper, and no fun
	outcome, err := d.solver.Run(ctx, variant.Query{Limit: 2, Budget: budget})
	if errors.Is(err, variant.ErrBudget) {
		return false, nil
	}
	return outcome.Verdict() == nonet.Unique, err
}

// joinCages digs a killer's walls, as it has no givens to dig. It stops once the puzzle is hard.
func joinCages(ctx context.Context, d *variantDig, random *stream) error {
	shuffle(random, d.Rules)
	for i := range d.Rules {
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
	return r.level == variant.Medium && !r.bounded && r.isSmall() && attempt < 100
}
