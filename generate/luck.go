package generate

import (
	"context"
	"sync"
)

const (
	// mostDigs is a batch that fills the solver's lanes many times over and
	// still fits the cache.
	mostDigs = 256
	// fewestDigs is a batch worth wasting some digs on.
	fewestDigs = 32
)

// luck is the method of digging random grids until one will do. Puzzle i is the
// first of its own numbered attempts that the request accepts, however the
// attempts are batched.
type luck struct {
	*classicRequest
	seed      uint64
	workshops sync.Pool
}

// A workshop is one goroutine's scratch memory, and its idea of the odds.
type workshop struct {
	*digger
	digs         []dig
	tried, found float64
}

// An order is a puzzle being looked for.
type order struct {
	index    uint64
	attempts uint64
	puzzle   Puzzle // once found
}

func (l *luck) make(ctx context.Context, first uint64, count int, yield func(Puzzle) bool) error {
	w, ok := l.workshops.Get().(*workshop)
	if !ok {
		w = &workshop{digger: newDigger(l.orbits)}
	}
	defer l.workshops.Put(w)

	var orders, open []*order // all not yet yielded, and those of them not yet found
	for placed := 0; placed < count || len(orders) > 0; {
		// Attempts after a puzzle's first success are wasted, so each gets a
		// fraction of what it is likely to need.
		likely := int(min((w.tried+1)/(w.found+1), 8*mostDigs))
		each := max(1, likely/8)
		for ; placed < count && len(open)*each < mostDigs; placed++ {
			o := &order{index: first + uint64(placed)}
			orders, open = append(orders, o), append(open, o)
		}
		each = max(each, min(likely, fewestDigs/len(open)))

		var err error
		if open, err = l.attempt(ctx, w, open, each); err != nil {
			return err
		}
		for ; len(orders) > 0 && orders[0].puzzle.Puzzle != nil; orders = orders[1:] {
			if !yield(orders[0].puzzle) {
				return nil
			}
		}
	}
	return nil
}

// attempt makes the next attempts at each order, and returns those still open.
func (l *luck) attempt(ctx context.Context, w *workshop, orders []*order, each int) ([]*order, error) {
	w.digs = resized(w.digs, len(orders)*each)
	for i := range w.digs {
		o := orders[i/each]
		random := newStream(l.seed, o.index, o.attempts)
		o.attempts++
		l.begin(&w.digs[i], &random)
	}
	if err := w.run(ctx, w.digs); err != nil {
		return nil, err
	}
	open := orders[:0]
	for i, o := range orders {
		for j := i * each; j < (i+1)*each && o.puzzle.Puzzle == nil; j++ {
			w.tried++
			if ok, err := l.accepts(ctx, &w.digs[j]); err != nil {
				return nil, err
			} else if ok {
				w.found++
				o.puzzle = w.digs[j].result()
			}
		}
		if o.puzzle.Puzzle == nil {
			open = append(open, o)
		}
	}
	return open, ctx.Err()
}
