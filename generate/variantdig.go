package generate

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A variantDig is a [dig] for any size and rules. The variant solver takes one
// question at a time, so there is no batching to arrange.
type variantDig struct {
	Puzzle
	solver *variant.Solver
	// floor is the fewest givens to leave, and most the most that will do.
	floor, most int
	// effort counts the work done so far in dead ends, which are the same on every machine.
	effort int64
	// hardEnough says that the puzzle has reached the rating asked for.
	hardEnough bool
	// met are givens that are known to meet the demand under the present rules, or nil.
	met variant.Grid
}

// What it costs, roughly, to start a search and to prepare a puzzle's rules.
const startEffort, compileEffort = 5, 50

func newVariantDig(puzzle *variant.Puzzle, solution variant.Grid) (*variantDig, error) {
	if puzzle.Givens == nil {
		puzzle.Givens = make(variant.Grid, len(solution))
	}
	solver, err := puzzle.Compile()
	return &variantDig{Puzzle: Puzzle{puzzle, solution}, solver: solver}, err
}

func (d *variantDig) filled() int { return len(d.Givens) - bytes.Count(d.Givens, []byte{0}) }

// A test reports whether the puzzle will do without the cells just lifted. It
// returns [variant.ErrBudget] if it cannot tell.
type test func(ctx context.Context, lifted orbit) (spare bool, err error)

// give fills in the cells from the solution.
func (d *variantDig) give(cells orbit) {
	for _, cell := range cells {
		d.Givens[cell] = d.Solution[cell]
	}
}

func (d *variantDig) isGiven(cells orbit) bool { return d.Givens[cells[0]] != 0 }

// lift empties the cells, and returns those that held a given.
func (d *variantDig) lift(cells orbit) (lifted orbit) {
	for _, cell := range cells {
		if d.Givens[cell] != 0 {
			d.Givens[cell], lifted = 0, append(lifted, cell)
		}
	}
	return lifted
}

// remove takes out each orbit in turn that the test finds spare. It leaves in,
// and returns, those that the test cannot decide.
func (d *variantDig) remove(ctx context.Context, orbits []orbit, isSpare test) (undecided []orbit, _ error) {
	filled := d.filled()
	for _, cells := range orbits {
		lifted := d.lift(cells)
		if len(lifted) == 0 || filled-len(lifted) < d.floor {
			d.give(lifted)
			continue
		}
		switch spare, err := isSpare(ctx, lifted); {
		case errors.Is(err, variant.ErrBudget):
			undecided = append(undecided, cells)
		case err != nil:
			return nil, err
		case spare:
			filled -= len(lifted)
			continue
		}
		d.give(lifted)
	}
	return undecided, nil
}

// briefBudget is the dead ends of a search that is hardly longer than a deduction.
const briefBudget = 10

// minimize leaves no orbit spare, unless the dig's effort reaches the allowance
// first. It puts off the long searches: once the plainly spare givens are gone,
// most of the others are plainly needed.
func (d *variantDig) minimize(ctx context.Context, orbits []orbit, allowance int64) (err error) {
	const longBudget = 1000 // each round starts its searches afresh, so small steps would waste most of the work
	for budget := int64(briefBudget); len(orbits) > 0 && d.effort < allowance && err == nil; budget = max(4*budget, longBudget) {
		isSpare := d.searched(budget)
		orbits, err = d.remove(ctx, orbits, func(ctx context.Context, lifted orbit) (bool, error) {
			if d.effort >= allowance {
				return false, nil
			}
			return isSpare(ctx, lifted)
		})
	}
	return err
}

// thin takes out each orbit in turn that the puzzle can spare and still pass the
// test, or fewer if it is hard enough and the effort has reached the allowance. The orbits must all be given.
func (d *variantDig) thin(ctx context.Context, orbits []orbit, willDo ruleTest, allowance int64) (err error) {
	// Tests are slow and most orbits go, so it tries several at once while all goes well.
	for run, streak := len(orbits)/2, 0; len(orbits) > 0 && d.effort < patience; {
		if d.hardEnough && d.effort >= allowance && d.filled() <= d.most {
			break
		}
		run = min(max(run, 1), len(orbits))
		lifted := d.lift(slices.Concat(orbits[:run]...))
		spare := d.filled() >= d.floor
		if spare {
			if spare, err = willDo(ctx, d); err != nil && !errors.Is(err, variant.ErrBudget) {
				return err
			}
		}
		if spare {
			orbits, streak = orbits[run:], streak+run
			run = min(2*run, streak/2)
			continue
		}
		if d.give(lifted); run == 1 {
			orbits, streak = orbits[1:], 0
		}
		run /= 2
	}
	return ctx.Err()
}

// deduced is the test that the engine needs no more than a level: see [variant.Solver.Grade].
func (d *variantDig) deduced(level nonet.Level) test {
	return func(ctx context.Context, _ orbit) (bool, error) {
		return d.solver.Grade(d.Givens, d.Candidates) <= level, ctx.Err()
	}
}

// searched is the test that no solution has another digit in a lifted cell. The
// budget is the most dead ends that one search may meet.
func (d *variantDig) searched(budget int64) test {
	candidates := make([]variant.Digits, len(d.Givens))
	for i, cell := range d.Cells() {
		candidates[i] = d.Allowed(cell)
	}
	return func(ctx context.Context, lifted orbit) (bool, error) {
		for _, cell := range lifted {
			allowed := candidates[cell]
			candidates[cell] &^= variant.DigitsOf(d.Solution[cell])
			outcome, err := d.solver.RunNear(ctx, variant.Query{Givens: d.Givens, Candidates: candidates, Budget: budget}, d.Solution)
			candidates[cell] = allowed
			d.effort += startEffort + outcome.DeadEnds
			if err != nil || outcome.Count > 0 {
				return false, err
			}
		}
		return true, nil
	}
}
