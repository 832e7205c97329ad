package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

const (
	// largestBare is the largest size whose cages need no givens.
	largestBare = 9
	// bareRating is the least at which cages alone are often enough.
	bareRating logic.Rating = 26
	// largestMinimal is the largest size that is dug until no given is spare.
	largestMinimal = 12
	// allowance is the effort, a few seconds' worth, that may go into leaving no
	// given spare. It is what keeps any seed from stalling.
	allowance = 300_000
	// tighteningAllowance is the effort that may go into a puzzle both minimal and of its level.
	tighteningAllowance = allowance / 3
)

// chooseGivens gives a puzzle that has none its givens, and reports whether it is
// then proper and worth keeping. Earlier attempts have spent some effort.
func (r *variantRequest) chooseGivens(ctx context.Context, d *variantDig, spent int64, random *stream) (_ bool, err error) {
	if r.kind.pruned() {
		return r.balance(ctx, d, random)
	}
	if (r.kind.name == Killer || r.kind.name == KenKen) && d.Width <= largestBare && !r.bounded && r.demand.ceiling() >= bareRating {
		return r.standsBare(ctx, d, random)
	}
	switch orbits, guide := r.giveAll(d, random), r.guide(); {
	case guide != nil:
		err = r.thin(ctx, d, orbits, guide)
		if err == nil && r.canTighten() && spent < tighteningAllowance {
			return d.tighten(ctx, orbits, r.demand, tighteningAllowance-spent, random)
		}
	case d.Width <= largestMinimal:
		err = d.minimize(ctx, orbits, allowance)
		return d.effort < allowance || spent >= allowance, err // a stubborn grid is dropped, but only once
	default:
		_, err = d.remove(ctx, orbits, d.searched(briefBudget))
	}
	return true, err
}

// thin digs as far as the guide allows. A large grid is slow to rate, so there the engine
// first sifts out the orbits that are likely to go. The others get a turn only if they must.
func (r *variantRequest) thin(ctx context.Context, d *variantDig, orbits []orbit, guide ruleTest) error {
	if d.Width <= largestMinimal || !r.demand.steers() || r.level() == Easy {
		return d.thin(ctx, orbits, guide, allowance)
	}
	sieve := d.searched(briefBudget)
	if r.level() < Expert {
		sieve = d.deduced(r.level() - 1)
	}
	if _, err := d.remove(ctx, orbits, sieve); err != nil {
		return err
	}
	likely := slices.DeleteFunc(slices.Clone(orbits), d.isGiven)
	copy(d.Givens, d.Solution)
	if err := d.thin(ctx, likely, guide, allowance/4); err != nil {
		return err
	}
	return d.thin(ctx, slices.DeleteFunc(orbits, func(cells orbit) bool { return !d.isGiven(cells) }), guide, 0)
}

// guide returns the test that holds a dig back, or nil if it may go as far as one
// solution allows. A large grid of no particular level stays fit for a person.
func (r *variantRequest) guide() ruleTest {
	switch {
	case r.demand.steers():
		return r.demand.allows
	case r.demand == demand{rating: anyRating()} && r.blank.Width > largestMinimal:
		return proper(1)
	}
	return nil
}

// giveAll fills the grid, sets the floor, and returns the orbits in the order to dig them.
func (r *variantRequest) giveAll(d *variantDig, random *stream) []orbit {
	copy(d.Givens, d.Solution)
	floors := r.floors(d.filled())
	d.floor, d.most = floors.low+random.below(floors.high-floors.low+1), r.givens.high
	orbits := slices.Clone(r.orbits)
	shuffle(random, orbits)
	return orbits
}

// standsBare reports whether the cages make a proper puzzle with no givens.
func (r *variantRequest) standsBare(ctx context.Context, d *variantDig, random *stream) (bool, error) {
	ok, err := r.demand.allows(ctx, d)
	if ok && r.kind.name == Killer && r.level() > Medium {
		err = d.digCages(ctx, r.demand.floor(), random)
	}
	return ok, err
}

func (d *variantDig) isProper(ctx context.Context) (bool, error) {
	const budget = 500 // puzzles that take more are seldom proper, and no fun
	ok, err := proper(budget)(ctx, d)
	if errors.Is(err, variant.ErrBudget) {
		return false, nil
	}
	return ok, err
}

// floors returns the numbers of givens at which digging may stop. An easy puzzle
// keeps the share that a newspaper's does, or less if its rules give digits away.
func (r *variantRequest) floors(cells int) span[int] {
	switch {
	case r.bounded:
		return r.givens
	case r.level() != Easy:
		return span[int]{}
	case r.kind.weighsDigits():
		return span[int]{cells / 5, cells / 4}
	}
	return span[int]{cells * easyGivens().low / 81, cells * easyGivens().high / 81}
}

// canTighten reports whether there is hope of a puzzle that is both of its level and minimal.
func (r *variantRequest) canTighten() bool {
	largest := largestMinimal
	if r.kind.name == NonConsecutive { // reasoning needs far more givens there than uniqueness does
		largest = 8
	}
	return r.level() > Easy && !r.bounded && r.blank.Width <= largest && len(r.kind.parts) < 2
}
