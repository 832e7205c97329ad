package search

import "slices"

// maxLookBack is how many reasons deep to look for a literal that can be dropped.
const maxLookBack = 8

// condense blames a placed digit, instead of its removal from two or more peers
// before the event at start. The clause says less, but is far shorter.
func (e *Engine) condense(start int32) {
	removals := e.order[:0]
	for _, v := range e.suspects {
		if e.blamed[v] == 0 || !single(e.blamed[v]) {
			continue
		}
		if at := e.lastRemoval(literal{e.blamed[v], v}); at < start && e.trail[at].cause.by == byPeer {
			removals = append(removals, at)
			e.cleared[e.trail[at].cause.detail]++
		}
	}
	for _, at := range removals {
		event := &e.trail[at]
		if peer := Var(event.cause.detail); e.cleared[peer] > 1 {
			e.blamed[event.variable] = 0
			e.because(peer, ^event.removed)
		}
	}
	for _, at := range removals {
		e.cleared[e.trail[at].cause.detail] = 0
	}
	e.order = removals
	e.blameReasons()
}

// minimize returns the clause without the literals that follow from older ones,
// newest first, with the number of levels it spans and the second highest.
func (e *Engine) minimize() (literals []literal, glue int32, depth int) {
	order := e.order[:0]
	for _, v := range e.suspects {
		if e.blamed[v] != 0 {
			order = append(order, e.lastRemoval(literal{e.blamed[v], v}))
		}
	}
	slices.Sort(order)
	order = slices.Compact(order)
	e.marks = append(e.marks[:0], make([]bool, len(e.trail))...)
	e.inClause = append(e.inClause[:0], make([]bool, len(e.levels)+1)...)
	kept := order[:0]
	for i, at := range order {
		v, level := e.trail[at].variable, e.trail[at].level
		if i == len(order)-1 || !e.follows(literal{e.blamed[v], v}, maxLookBack) {
			kept = append(kept, at)
			if !e.inClause[level] {
				e.inClause[level] = true
				glue++
			}
		}
		e.imply(v, e.blamed[v])
	}
	e.learned = e.learned[:0]
	for _, at := range slices.Backward(kept) {
		v := e.trail[at].variable
		e.learned = append(e.learned, literal{e.blamed[v], v})
	}
	if len(kept) > 1 {
		depth = int(e.trail[kept[len(kept)-2]].level)
	}
	for _, v := range e.suspects {
		e.blamed[v] = 0
	}
	for _, v := range e.touched {
		e.implied[v] = 0
	}
	e.order, e.suspects, e.touched = order, e.suspects[:0], e.touched[:0]
	return e.learned, glue, depth
}

func (e *Engine) imply(v Var, values Set) {
	e.implied[v] |= values
	e.touched = append(e.touched, v)
}

// follows reports whether the removal of the literal's values follows from
// those already implied, looking back through at most depth reasons.
func (e *Engine) follows(l literal, depth int) bool {
	v := l.variable
	for at := e.latest[v]; l.set&^e.implied[v] != 0; at = e.trail[at].previous {
		event := &e.trail[at]
		values := event.removed & l.set &^ e.implied[v]
		if values == 0 {
			continue
		}
		if depth == 0 || e.marks[at] || !e.inClause[event.level] || event.cause.by == byGuess {
			return false
		}
		mark := len(e.reasons)
		excluded := e.explain(at, event.cause, v, values)
		for i, end := mark, len(e.reasons); i < end; i++ {
			if reason := e.reasons[i]; reason.set&^e.implied[reason.variable] != 0 && !e.follows(reason, depth-1) {
				e.marks[at], e.reasons = true, e.reasons[:mark]
				return false
			}
		}
		e.reasons = e.reasons[:mark]
		e.imply(v, values|excluded)
	}
	return true
}
