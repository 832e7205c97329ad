package search

import (
	"math/bits"
	"slices"
)

// A plan decides how the search goes on when it stalls.
//
// Every search starts by backtracking. At the first stall the problem is
// compiled again, thoroughly and without what the givens have settled. From then
// on a problem with few sums is left to learning, which wins by far there. Clauses
// about sums are long and seldom apply twice, so with sums the two take turns,
// and learning's share grows with how hopeless backtracking looks.
//
// All of it is counted in dead ends, never in time.
type plan struct {
	scan
	learning bool
	since    int64 // the dead ends at the last restart or solution
	patience int64 // how many more backtracking may meet; with none, learning does all
	mark     int   // the length of the trail at the last restart

	learnUntil, forgetAt int64
	rounds               int64    // of forgetting, so far
	shelved              []clause // learned, but too slow to keep while backtracking
}

const (
	// firstPatience is the dead ends that cost about as much as compiling again.
	firstPatience = 100
	// Learning restarts at intervals that grow between these. Shorter ones, with more
	// forgetting, won a fifth on the 25x25 puzzles that they were chosen on, and nothing on others.
	restartInterval, maxRestartInterval = 200, 2000
	// Learning forgets at intervals that start with the first and grow by the second.
	forgetInterval, forgetGrowth = 1000, 100
	// Learning gets one dead end for this many that backtracking is expected to need.
	learningOdds = 4000
	// minProgress is the part of its tree that backtracking must have covered, not to start again with better guesses.
	minProgress = 0.04
	// minTurn is the fewest dead ends for which it is worth taking up learning.
	minTurn = 300
	// cheapLength is the length of an automaton beyond which learning's turns shrink.
	cheapLength = 10
	// maxCrowd limits how much more patient backtracking gets from finding solutions.
	maxCrowd = 100
	// maxBacktrackSize is the largest size at which backtracking can compete.
	maxBacktrackSize = 12
)

// stalled reports whether it is time to start again from no guesses.
func (r *run) stalled() bool {
	if r.learning {
		return r.deadEnds >= min(r.since+min(restartInterval+r.since/4, maxRestartInterval), r.learnUntil)
	}
	// Even among many solutions, a barrier is best learned, and a lead best followed.
	if r.problem.hasShapes() || len(r.leads) > 1 {
		return r.deadEnds-r.since > r.patience
	}
	return r.deadEnds-r.since > r.patience*min(1+r.solutions/2, maxCrowd)
}

func (r *run) stopLearning() {
	if r.since = r.deadEnds; r.learning {
		r.learning = false
		r.setTier(Triads)
	}
}

// restart picks the way to go on, and takes back every guess unless that is to
// carry on backtracking. It returns false if no solution is left.
func (r *run) restart() bool {
	if !r.learning {
		turn := r.learningTurn()
		if turn < minTurn && r.thorough && r.progress() >= minProgress {
			return true
		}
		r.learnUntil = r.deadEnds + turn*int64(oneIf(turn >= minTurn))
	}
	// Even a few clauses slow backtracking by more than the little that it has covered
	// is worth, so they are kept for learning, unless a solution could be found twice.
	var exhausted []clause
	if r.solutions > 0 {
		exhausted = r.exhausted(0)
	} else if r.thorough {
		r.shelved = append(r.shelved, r.exhausted(1)...)
	}
	r.backtrack(0)
	if !r.thorough && !r.recompile() {
		return false
	}
	copy(r.root, r.domains)
	wasLearning := r.learning
	r.learning, r.since, r.mark = r.deadEnds < r.learnUntil, r.deadEnds, len(r.trail)
	if wasLearning && r.learning && r.deadEnds < r.forgetAt {
		return true
	}
	clauses := slices.Concat(exhausted, r.detach(), r.shelved)
	r.shelved = nil
	if !r.learning {
		r.setTier(Triads)
		r.shelved = clauses[permanent(clauses):]
		return r.attach(clauses[:permanent(clauses)])
	}
	if len(clauses)-permanent(clauses) >= forgetInterval {
		clauses = forget(clauses)
		r.rounds++
	}
	r.forgetAt = r.deadEnds + forgetInterval + forgetGrowth*r.rounds
	if !wasLearning {
		r.startScan()
	}
	r.setTier(Subsets)
	return r.attach(clauses)
}

// learningTurn returns for how many dead ends to learn, now that backtracking has stalled.
func (r *run) learningTurn() int64 {
	if r.problem.hasShapes() || !r.problem.mostlySums() || r.size > maxBacktrackSize || r.patience == 0 {
		return 1 << 60
	}
	// Each reason from an automaton takes a walk along all of it. Going by its edges starved learning on some long loops.
	length := cheapLength
	for _, a := range r.problem.Automata {
		length = max(length, len(a.Vars))
	}
	spent := float64((r.deadEnds - r.since) * cheapLength / int64(length))
	r.patience = min(2*r.patience, 1<<40)
	return int64(spent / max(1, learningOdds*r.progress()))
}

// mostlySums reports whether there are sums, or costly filters, whose reasons are as dear, and they speak
// of variables at least half as often as other filters, automata and disjunctions do, whose reasons are short.
func (p *Problem) mostlySums() bool {
	sums, others := 0, 0
	for _, equation := range p.Equations {
		sums += len(equation.Terms)
	}
	for _, choice := range p.Choices {
		sums += len(choice.Vars)
	}
	for _, f := range p.Filters {
		if f.Costly {
			sums += len(f.Vars)
		} else {
			others += len(f.Vars)
		}
	}
	for _, a := range p.Automata {
		others += len(a.Vars)
	}
	for _, c := range p.Headcounts {
		others += len(c.Vars) * len(c.Counters)
	}
	for _, b := range slices.Concat(p.Disjunctions...) {
		others += len(b.Shared)
	}
	return sums > 0 && 2*sums >= others
}

// progress estimates what part of its tree backtracking has covered since the
// last restart, as if all the values of a variable took equally long.
func (r *run) progress() float64 {
	done, ahead := 1e-30, 1.0
	for at := r.mark; at < len(r.trail); at++ {
		event := &r.trail[at]
		if event.cause.by != byGuess && event.cause.by != byExhaustion {
			continue
		}
		r.moment = int32(at)
		share := ahead / float64(bits.OnesCount64(r.past(event.variable)))
		if event.cause.by == byGuess {
			ahead = share
		} else {
			done, ahead = done+share, ahead-share
		}
	}
	return done
}

// recompile moves the search to a thorough engine.
func (r *run) recompile() (solvable bool) {
	if r.Engine, solvable = r.recompiled(); solvable {
		r.prepareLearning()
	}
	return solvable
}

// recompiled returns a thorough engine for what was open before the first guess, and whether that may have a solution.
func (e *Engine) recompiled() (*Engine, bool) {
	problem, start := e.problem, int32(len(e.trail))
	if len(e.levels) > 0 {
		start = e.levels[0].start
	}
	problem.Domains = e.domainsBefore(start)[:len(problem.Domains)]
	thorough := compile(problem, true)
	if !thorough.start(e.ctx, nil, Triads) {
		return thorough, false
	}
	thorough.resetWeights()
	copy(thorough.weights.of[:e.cells], e.weights.of)
	return thorough, true
}

// exhausted returns clauses that rule out all that backtracking has covered, so
// that no work is done twice and no solution is found twice.
func (e *Engine) exhausted(glue int32) []clause {
	var clauses []clause
	for _, event := range e.trail {
		if event.cause.by != byExhaustion || event.level == 0 {
			continue
		}
		literals := []literal{{^event.removed, event.variable}}
		for _, level := range slices.Backward(e.levels[:event.level]) {
			literals = append(literals, literal{^level.guess.set, level.guess.variable})
		}
		clauses = append(clauses, clause{literals: literals, glue: glue})
	}
	return clauses
}
