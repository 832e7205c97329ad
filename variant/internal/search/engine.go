package search

import (
	"context"
	"math/bits"
)

// An Engine is a compiled problem and the memory to search it. It serves one
// goroutine at a time, and no run depends on an earlier one.
type Engine struct {
	network
	learner
	brancher

	domains []Set
	trail   []event
	latest  []int32 // each variable's newest event, or none
	levels  []level
	settled int      // events before this one have been propagated
	dirty   []uint64 // a bit for each propagator that has to run
	active  int      // how many words of dirty are in use
	failure failure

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
	byClause     // detail is the index of the clause
)

// A failure is the cause of a dead end, and the variable that it would have
// emptied, if any.
type failure struct {
	cause    cause
	variable Var
}

// A level starts with a guess.
type level struct {
	start int32
	guess literal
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
	domains, latest, undone := e.domains, e.latest, e.trail[start:]
	for i := len(undone) - 1; i >= 0; i-- {
		event := &undone[i]
		domains[event.variable] |= event.removed
		latest[event.variable] = event.previous
	}
	e.trail, e.levels, e.settled = e.trail[:start], e.levels[:depth], start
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
		if e.interrupted() || !e.propagators[id].propagate(e, int32(id)) {
			break
		}
	}
	return false
}

// settle passes new events on to peers, relations and clauses, and wakes propagators.
func (e *Engine) settle() bool {
	for ; e.settled < len(e.trail); e.settled++ {
		v := e.trail[e.settled].variable
		if int(e.latest[v]) != e.settled {
			continue // a later event will stand for this one
		}
		links := &e.links[v]
		for _, wake := range links.wakes {
			e.dirty[wake.word] |= wake.bits
		}
		if domains, digit := e.domains, e.domains[v]; single(digit) {
			for _, peer := range links.peers {
				if domains[peer]&digit != 0 && !e.remove(peer, ^digit, cause{byPeer, int32(v)}) {
					return false
				}
			}
		}
		if len(links.arcs) > 0 && !e.reviseArcs(v) {
			return false
		}
		if len(e.clauses) > 0 && !e.visitWatches(v) {
			return false
		}
	}
	return true
}

// interrupted looks at the context now and then.
func (e *Engine) interrupted() bool {
	if e.polls++; e.polls&127 != 0 {
		return false
	}
	e.err = e.ctx.Err()
	return e.err != nil
}
