package search

import "math"

// turns lets a wide search take turns with a run's own. Either would find every solution
// alone, so the run ends when one does. The wide one wins by far on sums and on some other
// puzzles, while learning may need a thousand times fewer dead ends. So the longer the
// wide search expects to take, the longer the other's turns are.
type turns struct {
	wide   *wideStack
	wideAt int64           // the run's own dead ends at which it has its next turn
	passes int             // that it had made when its last turn ended
	known  map[string]bool // the solutions so far, which are not to be reported again
}

// widePatience is the dead ends that cost about as much as building a circuit and its first turn. Tests lower it.
var widePatience int64 = 1000

const (
	never = math.MaxInt64
	// firstPasses reach the leaves of most trees, so that there is an estimate.
	firstPasses   = 48
	usualPassCost = 20
	// With maxKnown solutions, the search that found the last goes on alone. To settle
	// that after a few dozen was ten times as slow where the rest were rare.
	maxKnown = 1 << 14
	// Each solution after the first puts off the next wide turn by so many dead ends, as backtracking lists a crowd fastest.
	solutionWorth = 10
)

// firstWideTurn is never under a budget, which is set for dead ends of the usual cost, or where the order of guesses matters.
func (e *Engine) firstWideTurn(options Options) int64 {
	if options.Budget > 0 || options.Random != nil || options.Avoid != nil || e.size > maxBacktrackSize || e.problem.hasShapes() {
		return never
	}
	return widePatience
}

// report passes a solution on, unless it is known.
func (r *run) report(cells []Set) bool {
	if r.wide == nil && r.wideAt == never {
		return r.found(cells)
	}
	key := make([]byte, 0, 256)
	for _, cell := range cells {
		key = append(key, byte(index(cell)))
	}
	if r.known[string(key)] {
		return true
	}
	if r.wideAt != never {
		r.known[string(key)] = true
		if r.wideAt += solutionWorth * int64(oneIf(len(r.known) > 1)); len(r.known) == maxKnown {
			r.wideAt = never
		}
	}
	return r.found(cells)
}

// startWide returns false if that ends the search. It works on another engine, so that the run can carry on.
func (r *run) startWide() bool {
	e, solvable := r.recompiled()
	if !solvable {
		r.err = e.err
		return false
	}
	// It cannot follow pivots, which are worth more than its speed.
	if _, pivoting := e.pivot(); pivoting {
		r.wideAt = never
	} else if c := e.circuit(); c != nil {
		r.wide = newWideStack(newWideSearch(c, firstRecords(c, e.weights.of)))
		// Many filters make a turn so dear that it should wait.
		r.wideAt = widePatience * int64(r.wide.own.passCost()) / usualPassCost
	} else {
		r.wideAt = never
	}
	return true
}

// wideIsDue reports whether its turn has come, or has to be now as spare cores have found something.
func (r *run) wideIsDue() bool {
	return r.deadEnds >= r.wideAt || r.wideAt != never && r.wide != nil && r.wide.news.Load()
}

// wideTurn makes as many passes as all before. It returns false if that ends the search.
func (r *run) wideTurn() bool {
	if r.wide == nil {
		return r.startWide()
	}
	before := len(r.known)
	for until := r.passes + max(firstPasses, r.passes); ; {
		if r.wideAt == never {
			until = math.MaxInt
		}
		solutions, done, err := r.wide.advance(r.ctx, until, r.options.Share)
		for _, solution := range solutions {
			if !r.report(solution[:r.cells]) {
				return false
			}
		}
		if r.err = err; err != nil || done {
			return false
		}
		if len(solutions) == 0 {
			break
		}
	}
	passes, outlook := r.wide.review()
	turn, share := passes-r.passes, r.ownShare(outlook)
	if len(r.known) > before+1 { // a count may reach its limit, however far off the end is
		share /= 8
	}
	r.passes, r.wideAt = passes, r.deadEnds+int64(share*float64(turn*r.wide.own.passCost()))
	return true
}

// ownShare returns the dead ends that the run may meet for each that a wide turn cost.
// Backtracking can hardly win, but may take up learning, which is four times as slow.
func (r *run) ownShare(outlook float64) float64 {
	if r.learning {
		return min(max(outlook/20, 1.0/64), 2)
	}
	return min(max(outlook/300, 1.0/16), 2)
}
