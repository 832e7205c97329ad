package search

import (
	"context"
	"sync"
)

// dealtPasses is how many each core makes before the nodes are dealt again.
const dealtPasses = 16

// advance makes a few passes, and returns how many. If it may, it deals the nodes out
// to spare cores for that time. What those learn is dropped, as they learn much the same.
func (w *wideSearch) advance(ctx context.Context, mayShare bool) (passes int, err error) {
	hands := []*wideSearch{w}
	for mayShare && claimCore() {
		hands = append(hands, w.helper(len(hands)-1))
	}
	if len(hands) == 1 {
		return w.makePasses(ctx)
	}
	// In turn, so that each gets some of every depth.
	nodes, length := w.stack, w.words+1
	w.stack = nodes[:0]
	for i := range len(nodes) / length {
		hand := hands[i%len(hands)]
		hand.stack = append(hand.stack, nodes[i*length:][:length]...)
	}
	var helping sync.WaitGroup
	for _, h := range hands[1:] {
		helping.Go(func() {
			defer sharers.Add(-1)
			_, _ = h.makePasses(ctx) // what it leaves undone comes back
		})
	}
	passes, err = w.makePasses(ctx)
	helping.Wait()
	for _, h := range hands[1:] {
		w.stack, w.solutions, w.deadEnds = append(w.stack, h.stack...), append(w.solutions, h.solutions...), w.deadEnds+h.deadEnds
		h.stack, h.solutions, h.deadEnds = h.stack[:0], nil, 0
	}
	return max(passes, 1) * len(hands), err
}

// makePasses stops early at a solution.
func (w *wideSearch) makePasses(ctx context.Context) (passes int, err error) {
	for ; passes < dealtPasses && len(w.stack) > 0 && len(w.solutions) == 0 && err == nil; passes++ {
		w.pass()
		// A [Meter] counts the work by these calls.
		for range w.passCost() {
			err = ctx.Err()
		}
	}
	return passes, err
}

// helper returns the ith search that can take some of the nodes, with the same records.
func (w *wideSearch) helper(i int) *wideSearch {
	if i == len(w.helpers) {
		w.helpers = append(w.helpers, newWideSearch(w.circuit, make([]float64, len(w.places))))
	}
	copy(w.helpers[i].records, w.records)
	return w.helpers[i]
}
