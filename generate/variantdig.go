package generate

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A variantDig is a [dig] for any size and rules. The variant solver takes one
// question at a time, so there is no batching to arrange.
type variantDig struct {
	Puzzle
	solver *variant.Solver
	// floor is the fewest givens to leave.
	floor int
	// budget is the most dead ends that one search may meet, or 0 for any number.
	budget int64
}

func newVariantDig(puzzle *variant.Puzzle, solution variant.Grid) (*variantDig, error) {
	if puzzle.Givens == nil {
		puzzle.Givens = make(variant.Grid, len(solution))
	}
	solver, err := puzzle.Compile()
	return &variantDig{Puzzle: Puzzle{puzzle, solution}, solver: solver}, err
}

func (d *variantDig) filled() (n int) {
	for _, digit := range d.Givens {
		n += int(min(digit, 1))
	}
	return n
}

// A test reports whether the puzzle will do without the cells just lifted.
type test func(ctx context.Context, lifted orbit) (spare bool, err error)

// remove takes out each orbit in turn that the test finds spare.
func (d *variantDig) remove(ctx context.Context, orbits []orbit, isSpare test) error {
	filled := d.filled()
	for _, cells := range orbits {
		lifted := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return d.Givens[cell] == 0 })
		if len(lifted) == 0 || filled-len(lifted) < d.floor {
			continue
		}
		for _, cell := range lifted {
			d.Givens[cell] = 0
		}
		spare, err := isSpare(ctx, lifted)
		if err != nil {
			return err
		}
		if spare {
			filled -= len(lifted)
			continue
		}
		for _, cell := range lifted {
			d.Givens[cell] = d.Solution[cell]
		}
	}
	return nil
}

// hasSpare reports whether the solution would stay the only one without some orbit.
func (d *variantDig) hasSpare(ctx context.Context, orbits []orbit) (found bool, err error) {
	isSpare := d.searched()
	err = d.remove(ctx, orbits, func(ctx context.Context, lifted orbit) (_ bool, err error) {
		if !found {
			found, err = isSpare(ctx, lifted)
		}
		return false, err
	})
	return found, err
}

// graded is the test that the puzzle can still be reasoned out at a level below hard.
func (d *variantDig) graded(level variant.Level) test {
	return func(ctx context.Context, _ orbit) (bool, error) { return d.level() <= level, stopped(ctx) }
}

func (d *variantDig) level() variant.Level { return d.solver.Grade(d.Givens, d.Candidates) }

// searched is the test that no solution has another digit in a lifted cell.
func (d *variantDig) searched() test {
	candidates := make([]variant.Digits, len(d.Givens))
	for i, cell := range d.Cells() {
		candidates[i] = d.Allowed(cell)
	}
	return func(ctx context.Context, lifted orbit) (bool, error) {
		for _, cell := range lifted {
			allowed := candidates[cell]
			candidates[cell] &^= variant.DigitsOf(d.Solution[cell])
			outcome, err := d.solver.Run(ctx, variant.Query{Givens: d.Givens, Candidates: candidates, Limit: 1, Budget: d.budget})
			candidates[cell] = allowed
			if err != nil || outcome.Count > 0 {
				return false, err
			}
		}
		return true, nil
	}
}
