package generate

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// balance digs both the givens and the clues of a puzzle, the givens first so that few
// stay. It reports whether the puzzle is worth keeping.
func (r *variantRequest) balance(ctx context.Context, d *variantDig, random *stream) (bool, error) {
	orbits := r.giveAll(d, random)
	if guide := r.guide(); guide != nil {
		if err := r.thin(ctx, d, orbits, guide); err != nil || r.level() == Easy { // singles would spare nearly every clue
			return true, err
		}
		return true, r.prune(ctx, d, random, guide)
	}
	// Givens alone are dug only while the proofs stay short: a puzzle that takes the
	// engine longer is no fun. From there on the cheapest of either sort go first.
	const fairBudget = 16 * briefBudget
	var err error
	for budget := int64(briefBudget); err == nil && d.effort < allowance; budget *= 4 {
		if orbits, err = d.remove(ctx, orbits, d.searched(budget)); err != nil || budget < fairBudget && d.Width <= largestMinimal {
			continue
		}
		undecided, isProper := len(orbits) > 0, proper(budget)
		err = r.prune(ctx, d, random, func(ctx context.Context, fewer *variantDig) (bool, error) {
			spare, err := isProper(ctx, fewer)
			undecided = undecided || errors.Is(err, variant.ErrBudget)
			return spare, err
		})
		if !undecided || d.Width > largestMinimal {
			break
		}
	}
	return true, err
}

// prune takes out clues that the test finds spare. A kenken keeps its cages, every
// kind keeps a clue, and a puzzle whose givens were asked for keeps them all.
func (r *variantRequest) prune(ctx context.Context, d *variantDig, random *stream, willDo ruleTest) error {
	if r.bounded {
		return nil
	}
	clues := slices.DeleteFunc(d.clues(random), func(i int) bool { return sameSort(d.Rules[i], variant.KenKen{}) })
	return d.prune(ctx, clues, func(ctx context.Context, fewer *variantDig) (bool, error) {
		lost := func(p part) bool {
			return p.hasClues() && !slices.ContainsFunc(fewer.Rules, func(rule variant.Rule) bool { return sameSort(rule, p.clues[0]) })
		}
		if r.kind.count(lost) > 0 || d.effort >= allowance {
			return false, nil
		}
		return willDo(ctx, fewer)
	})
}

func sameSort(a, b variant.Rule) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// clues returns the indices of the rules that are clues, in a random order.
func (d *variantDig) clues(random *stream) (indices []int) {
	for i, rule := range d.Rules {
		if d.IsClue(rule) {
			indices = append(indices, i)
		}
	}
	shuffle(random, indices)
	return indices
}

// A ruleTest reports whether a puzzle with a rule or a given less will do. It may return
// [variant.ErrBudget] if it cannot tell.
type ruleTest func(ctx context.Context, fewer *variantDig) (bool, error)

// prune takes out each of these rules in turn that the test finds spare.
func (d *variantDig) prune(ctx context.Context, indices []int, willDo ruleTest) error {
	for n, i := range indices {
		puzzle := d.Without(i, d.Solution)
		if puzzle == nil {
			continue
		}
		fewer, err := newVariantDig(puzzle, d.Solution)
		if err != nil {
			return err
		}
		spare, err := willDo(ctx, fewer)
		if d.effort += fewer.effort; ctx.Err() != nil || err != nil && !errors.Is(err, variant.ErrBudget) {
			return cmp.Or(ctx.Err(), err)
		}
		if !spare {
			continue
		}
		d.Puzzle, d.solver, d.met = fewer.Puzzle, fewer.solver, fewer.met
		for later := n + 1; later < len(indices); later++ {
			if indices[later] > i {
				indices[later]--
			}
		}
	}
	return nil
}

// proper is the test that one solution is left, within a budget unless that is 0.
func proper(budget int64) ruleTest {
	return func(ctx context.Context, d *variantDig) (bool, error) {
		outcome, err := d.solver.Run(ctx, variant.Query{Givens: d.Givens, Candidates: d.Candidates, Limit: 2, Budget: budget})
		d.effort += startEffort + outcome.DeadEnds
		return err == nil && outcome.Verdict() == nonet.Unique, err
	}
}
