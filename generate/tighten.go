package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// tighten takes a puzzle that would be too hard with any orbit less, and reports
// whether it could make it minimal too. Under many rules nearly every minimal
// puzzle is extreme, so sampling will not do. It trades spare orbits for others, and
// keeps each trade that leaves no more of them spare.
func (d *variantDig) tighten(ctx context.Context, orbits []orbit, guide demand, allowance int64, random *stream) (bool, error) {
	if met, err := guide.isMet(ctx, d); !met {
		return false, err
	}
	spare, err := d.spares(ctx, orbits, len(orbits))
	for idle := 0; len(spare) > 0 && idle < 3*d.filled() && d.effort < allowance && err == nil; idle++ {
		before, filled := slices.Clone(d.Givens), d.filled()
		shuffle(random, orbits)
		if err := d.trade(ctx, spare[random.below(len(spare))], orbits, guide); err != nil {
			return false, err
		}
		if d.filled() > filled { // seldom better, so not worth the searches
			d.Givens = before
			continue
		}
		var now []orbit
		switch now, err = d.spares(ctx, orbits, len(spare)); {
		case len(now) < len(spare):
			spare, idle = now, 0
		case len(now) == len(spare):
			spare = now
		default:
			d.Givens = before
		}
	}
	return len(spare) == 0, err
}

// trade digs afresh, trying first the orbit that is to go, and last the others
// that were given, so that most of those stay.
func (d *variantDig) trade(ctx context.Context, out orbit, orbits []orbit, guide demand) error {
	var given []orbit
	order := []orbit{out}
	for _, cells := range orbits {
		if !d.isGiven(cells) {
			order = append(order, cells)
		} else if cells[0] != out[0] {
			given = append(given, cells)
		}
	}
	copy(d.Givens, d.Solution)
	return d.thin(ctx, append(order, given...), guide.allows, allowance)
}

// spares returns the orbits that a short search does not show to be needed. It
// stops once it has more than most.
func (d *variantDig) spares(ctx context.Context, orbits []orbit, most int) (spare []orbit, _ error) {
	isSpare := d.searched(20 * briefBudget)
	for _, cells := range orbits {
		lifted := d.lift(cells)
		if lifted == nil {
			continue
		}
		found, err := isSpare(ctx, lifted)
		d.give(lifted)
		if found || errors.Is(err, variant.ErrBudget) {
			if spare = append(spare, cells); len(spare) > most {
				break
			}
		} else if err != nil {
			return nil, err
		}
	}
	return spare, nil
}
