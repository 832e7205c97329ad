package search

import (
	"context"
	"math/bits"
	"slices"
)

// An Engine is a compiled problem and the memory to search it. It serves one
// goroutine at a time, and no run depends on an earlier one.
type Engine struct {
	network
	learner
	brancher
	places places // only if thorough

	domains []Set
	trail   []event
	latest  []int32 // each variable's newest event, or none
	levels  []level
	settled int      // events before this one have been propagated
	revised int      // events before this one have been shown to the clauses
	intact  int      // events before this one have stood since a divider last ran
	dirty   []uint64 // a bit for each propagator that has to run
	tier    Tier
	active  int // how many words of dirty are in use
	failure failure
	options [64]Set // scratch for matchers

	placements []Var // the first placed of these are fixed, but still among their peers' values
	placed     int
	holders    []Var    // scratch
	seen       []uint64 // scratch for views

	ctx   context.Context
	polls int
	err   error
}

const none = -1

// An event is the removal of values from a variable.
type event struct {
	removed  Set
	cause    cause
	variable Var
	previous int32 // the variable's event before this one
	level    int32
}

// A cause is what removed values: a propagator, by its index, or one of the
// kinds below. The detail is whatever it needs to explain itself later.
type cause struct{ by, detail int32 }

const (
	byGuess      = -1 - iota
	byExhaustion // the other branch has been searched
	byPeer       // detail is the peer
	byArc        // detail is the index of the arc
	byClause     // detail is the start of the clause
)

// A failure is the cause of a dead end, and the variable that it would have
// emptied, if any.
type failure struct {
	cause    cause
	variable Var
}

// A level starts with a guess.
type level struct {
	start    int32
	guess    literal
	deadEnds int64 // of the search before it
}

// A literal says that a variable takes a value in the set.
type literal struct {
	set      Set
	variable Var
}

// A propagator enforces one constraint.
type propagator interface {
	// propagate narrows domains, and returns false at a dead end.
	propagate(e *Engine, id int32) bool
	// explain passes to [Engine.because] earlier removals that rule out the
	// values of v, or that make a dead end if v is none. It returns all the
	// values of v that they rule out.
	explain(e *Engine, v Var, values Set, detail int32) Set
}

// narrow keeps only the allowed values of v. It returns false if none is left.
func (e *Engine) narrow(v Var, allowed Set, why cause) bool {
	return e.domains[v]&^allowed == 0 || e.remove(v, allowed, why)
}

func (e *Engine) narrowAll(variables []Var, allowed Set, why cause) bool {
	for _, v := range variables {
		if !e.narrow(v, allowed, why) {
			return false
		}
	}
	return true
}

func (e *Engine) remove(v Var, allowed Set, why cause) bool {
	domain := e.domains[v]
	if domain&allowed == 0 {
		e.failure = failure{why, v}
		return false
	}
	e.domains[v] = domain & allowed
	n := len(e.trail)
	e.trail = append(e.trail, event{})
	event := &e.trail[n]
	event.removed, event.cause, event.variable = domain&^allowed, why, v
	event.previous, event.level = e.latest[v], int32(len(e.levels))
	e.latest[v] = int32(n)
	e.placements[e.placed] = v
	e.placed += oneIf(single(domain & allowed))
	return true
}

// fail records a dead end that empties no variable in particular.
func (e *Engine) fail(why cause) bool {
	e.failure = failure{why, none}
	return false
}

// backtrack undoes all but the first depth guesses.
func (e *Engine) backtrack(depth int) {
	if depth >= len(e.levels) {
		return
	}
	start := int(e.levels[depth].start)
	if start < e.places.counted {
		e.places.moveTo(e.trail, start)
	}
	e.revised = min(e.revised, start)
	domains, latest, undone := e.domains, e.latest, e.trail[start:]
	for i := len(undone) - 1; i >= 0; i-- {
		event := &undone[i]
		domains[event.variable] |= event.removed
		latest[event.variable] = event.previous
	}
	e.trail, e.levels, e.settled = e.trail[:start], e.levels[:depth], start
	e.placed, e.intact = 0, min(e.intact, start)
	clear(e.dirty)
}

// propagate draws every consequence, the cheap ones first. It returns false at
// a dead end, or with e.err set if the context has ended.
func (e *Engine) propagate() bool {
	next := 0
	for e.settle() {
		word := 0
		for word < e.active && e.dirty[word] == 0 {
			word++
		}
		if word == e.active {
			return true
		}
		// Taking turns lets changes pile up before a propagator runs again.
		next = (next + index(bits.RotateLeft64(e.dirty[word], -next))) & 63
		e.dirty[word] &^= 1 << next
		id := word*64 + next
		next++
		if e.interrupted(1+len(e.scopes[id])/16) || !e.propagators[id].propagate(e, int32(id)) {
			break
		}
	}
	return false
}

// settle draws the consequences that need no propagator. Clauses come last: they
// seldom have anything to say, and a dead end that is found before them spares the look.
func (e *Engine) settle() bool {
	for e.spread() {
		switch end := len(e.trail); {
		case e.places.eager && e.places.counted < end:
			if !e.placeHiddenSingles() {
				return false
			}
		case len(e.clauses) > 0 && e.revised < end:
			if !e.reviseClauses() {
				return false
			}
		default:
			return true
		}
	}
	return false
}

// spread passes new events on to peers and relations, and wakes propagators.
func (e *Engine) spread() bool {
	for e.settled < len(e.trail) {
		if !e.clearPlacements() {
			return false
		}
		dirty := e.dirty
		for ; e.settled < len(e.trail) && e.placed == 0; e.settled++ {
			v := e.trail[e.settled].variable
			for _, wake := range e.links[v].awake {
				dirty[wake.word] |= wake.bits
			}
			// A variable's newest event can stand for the earlier ones.
			if len(e.arcs) > 0 && int(e.latest[v]) == e.settled && !e.reviseArcs(v) {
				return false
			}
		}
	}
	return true
}

// clearPlacements clears the peers of every newly fixed variable. Backtracking
// does best with the newest first. Learning, which has the top tier on, gets
// shorter chains of reasons from the oldest first.
func (e *Engine) clearPlacements() bool {
	for oldest := 0; oldest < e.placed; {
		next := oldest
		if e.tier == Subsets {
			oldest++
		} else {
			e.placed--
			next = e.placed
		}
		if !e.clearPeers(e.placements[next]) {
			return false
		}
	}
	e.placed = 0
	return true
}

// gatherHolders lists the variables that have a value, without a branch, as that is
// unpredictable. Inlined, it would run short of registers.
//
//go:noinline
func gatherHolders(holders, variables []Var, domains []Set, place int) (count int) {
	for _, v := range variables {
		holders[count] = v
		count += int(domains[v] >> (place & 63) & 1)
	}
	return count
}

// clearPeers removes a variable's only value from its peers.
func (e *Engine) clearPeers(v Var) bool {
	domains, latest, peers := e.domains, e.latest, e.links[v].peers
	digit := domains[v]
	holders, count := e.holders, gatherHolders(e.holders, peers, domains, index(digit))
	at, placed, level := len(e.trail), e.placed, int32(len(e.levels))
	trail := slices.Grow(e.trail, count)[:at+count]
	for _, peer := range holders[:count] {
		domain := domains[peer] &^ digit
		if domain == 0 {
			e.trail, e.failure = trail[:at], failure{cause{byPeer, int32(v)}, peer}
			return false
		}
		domains[peer] = domain
		event := &trail[at]
		event.removed, event.cause, event.variable = digit, cause{byPeer, int32(v)}, peer
		event.previous, event.level = latest[peer], level
		latest[peer] = int32(at)
		at++
		e.placements[placed] = peer
		placed += oneIf(single(domain))
	}
	e.trail, e.placed = trail, placed
	return true
}

// oneIf compiles without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// interrupted looks at the context once enough work has been done, counted in
// runs of a propagator over a few variables.
func (e *Engine) interrupted(work int) bool {
	if e.polls += work; e.polls < 128 {
		return false
	}
	e.polls, e.err = 0, e.ctx.Err()
	return e.err != nil
}
