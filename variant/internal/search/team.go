package search

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A team is the runs that share one search. Whenever a core is spare, a run takes its
// oldest guess for granted and hands the other branch to a new run, with all that it has learned.
type team struct {
	ctx  context.Context
	stop context.CancelFunc
	runs sync.WaitGroup

	mutex    sync.Mutex
	found    func(cells []Set) bool // nil once it has had enough
	idle     []*Engine
	deadEnds int64
	err      error
}

// shareInterval is the dead ends that a run meets between two looks for a spare core.
const shareInterval = 100

// sharers counts the runs of the process that may share, so that many searches at
// once take no more cores than there are.
var sharers atomic.Int32

func claimCore() bool {
	taken := sharers.Load()
	return int(taken) < runtime.GOMAXPROCS(0) && sharers.CompareAndSwap(taken, taken+1)
}

// report passes a solution on, one run at a time.
func (t *team) report(cells []Set) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.found != nil && !t.found(cells) {
		t.found = nil
		t.stop()
	}
	return t.found != nil
}

// leave records the end of a run.
func (t *team) leave(r *run) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.idle, t.deadEnds, t.err = append(t.idle, r.Engine), t.deadEnds+r.deadEnds-r.inherited, cmp.Or(t.err, r.err)
}

// wait returns the dead ends of all the runs, once they have ended.
func (t *team) wait() (int64, error) {
	t.runs.Wait()
	if t.stop(); t.found == nil {
		return t.deadEnds, nil
	}
	return t.deadEnds, t.err
}

// engine returns one that numbers its variables as the others do.
func (t *team) engine(p Problem) (e *Engine) {
	t.mutex.Lock()
	if last := len(t.idle) - 1; last >= 0 {
		e, t.idle = t.idle[last], t.idle[:last]
	}
	t.mutex.Unlock()
	if e == nil {
		return compile(p, true)
	}
	e.detach()
	return e
}

// share gives the other branch of the oldest guess to a new run, on a core that was claimed.
func (r *run) share() {
	if r.team == nil {
		r.team = &team{found: r.found}
		r.team.ctx, r.team.stop = context.WithCancel(r.ctx)
		r.ctx, r.found = r.team.ctx, r.team.report
	}
	team, problem, tier, guess := r.team, r.problem, r.tier, r.levels[0].guess
	domains := r.domainsBefore(r.levels[0].start)
	domains[guess.variable] &^= guess.set
	clauses, lessons := r.copyClauses(), r.cloneBrancher()
	other := &run{plan: r.plan, turns: turns{wideAt: never}, options: r.options, found: r.found, team: team, solutions: r.solutions}
	other.deadEnds, other.inherited, other.shareAt, other.shelved = r.deadEnds, r.deadEnds, r.shareAt, cloneClauses(r.shelved)
	r.grantOldestGuess()
	team.runs.Go(func() {
		defer sharers.Add(-1)
		other.Engine = team.engine(problem)
		defer team.leave(other)
		if other.start(team.ctx, domains, tier) {
			other.prepareLearning()
			other.brancher, other.mark = lessons, len(other.trail)
			if copy(other.root, other.domains); other.attach(clauses) && other.propagate() {
				other.finish()
			}
		}
	})
}

// grantOldestGuess makes that guess and all that followed from it part of the problem.
func (r *run) grantOldestGuess() {
	for at := r.levels[0].start; int(at) < len(r.trail); at++ {
		r.trail[at].level--
	}
	r.levels, r.mark = slices.Delete(r.levels, 0, 1), len(r.trail)
	if len(r.levels) > 0 {
		r.mark = int(r.levels[0].start)
	}
	r.root = r.domainsBefore(int32(r.mark))
}

// domainsBefore returns the domains as they were before an event.
func (e *Engine) domainsBefore(at int32) []Set {
	domains := slices.Clone(e.domains)
	for _, event := range e.trail[at:] {
		domains[event.variable] |= event.removed
	}
	return domains
}

// copyClauses returns those in force, and leaves them so.
func (e *Engine) copyClauses() []clause {
	clauses := slices.Clone(e.clauses)
	for i := range clauses {
		clauses[i].literals = e.literalsAt(clauses[i].start)
	}
	return cloneClauses(clauses)
}

func cloneClauses(clauses []clause) []clause {
	clauses = slices.Clone(clauses)
	for i := range clauses {
		clauses[i].literals = slices.Clone(clauses[i].literals)
	}
	return clauses
}
