package search

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/nonet-sudoku/nonet/variant/internal/gates"
)

// A wideStack holds the nodes of a wide search, and what has come of them. Each core that
// works on it has a [wideSearch] of its own, which takes nodes from it and puts their branches back.
type wideStack struct {
	own     *wideSearch // of the goroutine that runs the search
	helpers sync.WaitGroup
	// news says that there are solutions or no nodes, so that the run should look.
	news atomic.Bool

	mutex     sync.Mutex
	returned  sync.Cond // signalled after each pass
	nodes     []uint64
	busy      int // passes under way
	round     int // of restarts, so that a pass from before one is dropped
	closed    bool
	idle      []*wideSearch
	depths    []fanOut
	solutions [][]Set // not yet reported
	passes    int
	deadEnds  int64
}

// A fanOut counts the nodes of one depth that have had their pass, and what they left on the stack.
type fanOut struct{ nodes, branches float64 }

// The search starts again if it expects to need this many times what it has had. It
// expects too little, as a rule.
const restartOutlook = 3

func newWideStack(own *wideSearch) *wideStack {
	s := &wideStack{own: own, nodes: own.root()}
	s.returned.L = &s.mutex
	return s
}

// advance makes passes until there have been so many in all, or there is news. If it may, it sets spare
// cores to work too, and they carry on after it returns. It returns the new solutions, and whether those are the last.
func (s *wideStack) advance(ctx context.Context, until int, mayShare bool) (solutions [][]Set, done bool, err error) {
	s.mutex.Lock()
	for s.passes < until && !s.news.Load() && err == nil {
		if mayShare && len(s.nodes) > gates.Lanes*(s.own.words+1) && claimCore() {
			s.hire(ctx)
		}
		err = s.step(ctx, s.own)
	}
	solutions, s.solutions, done = s.solutions, nil, s.exhausted()
	s.news.Store(done)
	s.mutex.Unlock()
	return solutions, done, err
}

func (s *wideStack) exhausted() bool { return len(s.nodes) == 0 && s.busy == 0 }

// hire starts a helper on a core that was claimed. It begins with the same records, and then keeps its own.
func (s *wideStack) hire(ctx context.Context) {
	var w *wideSearch
	if last := len(s.idle) - 1; last >= 0 {
		w, s.idle = s.idle[last], s.idle[:last]
	}
	records := slices.Clone(s.own.records)
	s.helpers.Go(func() {
		defer sharers.Add(-1)
		if w == nil {
			w = newWideSearch(s.own.circuit, records)
		}
		s.mutex.Lock()
		for !s.closed && !s.news.Load() {
			if s.step(ctx, w) != nil {
				break
			}
		}
		s.idle = append(s.idle, w)
		s.mutex.Unlock()
	})
}

// step makes a pass over the newest nodes or, if others have taken all, waits for them. It lets go of the mutex meanwhile.
func (s *wideStack) step(ctx context.Context, w *wideSearch) (err error) {
	if len(s.nodes) == 0 {
		s.returned.Wait()
		return nil
	}
	kept, round := max(0, len(s.nodes)-gates.Lanes*(w.words+1)), s.round
	w.taken, s.nodes = append(w.taken[:0], s.nodes[kept:]...), s.nodes[:kept]
	s.busy++
	s.mutex.Unlock()
	w.pass()
	// A [Meter] counts the work by these calls.
	for range w.passCost() {
		err = ctx.Err()
	}
	s.mutex.Lock()
	s.busy--
	if s.passes, s.deadEnds = s.passes+1, s.deadEnds+w.deadEnds; round == s.round {
		s.nodes, s.solutions = append(s.nodes, w.branches...), append(s.solutions, w.solutions...)
		s.depths = append(s.depths, make([]fanOut, max(0, len(w.depths)-len(s.depths)))...)
		for depth, f := range w.depths {
			s.depths[depth].nodes += f.nodes
			s.depths[depth].branches += f.branches
		}
	}
	s.news.Store(len(s.solutions) > 0 || s.exhausted())
	s.returned.Broadcast()
	return err
}

// review returns the passes so far, and how many times that the search expects to need. If that is too many, it starts again.
func (s *wideStack) review() (passes int, outlook float64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if outlook = s.passesLeft() / float64(s.passes); outlook > restartOutlook && !s.news.Load() {
		s.nodes, s.depths = s.own.root(), nil
		s.round++
	}
	return s.passes, outlook
}

// passesLeft estimates them from how the nodes of each depth have branched so far.
func (s *wideStack) passesLeft() float64 {
	sizes := slices.Repeat([]float64{1}, len(s.depths)+1)
	for depth, f := range slices.Backward(s.depths) {
		sizes[depth] += f.branches * sizes[depth+1] / max(1, f.nodes)
	}
	nodes := 0.0
	for node := range slices.Chunk(s.nodes, s.own.words+1) {
		nodes += sizes[min(depthOf(node), len(s.depths))]
	}
	return nodes / float64(gates.Lanes)
}

// close waits for the helpers to stop, and returns the dead ends that all have met.
func (s *wideStack) close() int64 {
	s.mutex.Lock()
	s.closed = true
	s.mutex.Unlock()
	s.helpers.Wait()
	return s.deadEnds
}
