package logic

//logic:everyboard

// An alternating inference chain (AIC) takes strong and weak links in turn,
// and begins and ends with a strong one. If its first candidate is false then
// its last is true, so whatever either of the two rules out can go.
//
//	12 .  . | 23 *  *  | . . .     If r1c1 is not 1, it is 2. Then r1c4 is 3,
//	.  .  . | .  34 .  | . . .     r2c5 is 4 and r3c6 is 1. Either r1c1 or r3c6
//	*  *  * | .  .  14 | . . .     is 1, so no cell * is.
//
// That is an XY-Chain: all its strong links are inside cells. An X-Chain keeps
// to one digit. In a Grouped AIC, the places that a digit has where a line
// crosses a box may act as one. If the two ends exclude each other the chain is
// a loop, in which one end of every weak link is true. Rules add weak links:
// across a white dot, a 1 excludes everything but a 2.

import (
	"slices"
)

// The alternating chains.
const (
	XChain     Technique = "X-Chain"
	XYChain    Technique = "XY-Chain"
	AIC        Technique = "AIC"
	GroupedAIC Technique = "Grouped AIC"
)

func findXChains(s *search) { findAlternating(s, XChain, xChainRating, strongInHouse) }

func findXYChains(s *search) { findAlternating(s, XYChain, xyChainRating, strongInCell) }

func findAICs(s *search) { findAlternating(s, AIC, aicRating, strongInHouse|strongInCell|weakInCell) }

func findGroupedAICs(s *search) {
	findAlternating(s, GroupedAIC, groupedAICRating, strongInHouse|strongInCell|weakInCell|strongGrouped)
}

// An aicSearch goes breadth first from each vertex, so it finds the shortest chain between any two.
type aicSearch struct {
	*search
	*linkGraph
	technique Technique
	base      Rating
	kinds     linkKinds

	// The vertex from which each was found false or true, or unreached.
	falseFrom, trueFrom []int
	falses, trues       []int // the last vertices to be found so
	chain               []*vertex
}

const unreached = -1

func findAlternating(s *search, technique Technique, base Rating, kinds linkKinds) {
	a := aicSearch{search: s, linkGraph: &s.memory().alternating, technique: technique, base: base, kinds: kinds}
	a.build(&s.board, kinds)
	a.falseFrom, a.trueFrom = make([]int, len(a.vertices)), make([]int, len(a.vertices))
	for start := range a.vertices {
		if a.cancelled() || a.from(start) {
			return
		}
	}
}

// from supposes that the start is false, and tries each vertex that is then true as the chain's end.
func (a *aicSearch) from(start int) (stop bool) {
	for i := range a.vertices {
		a.falseFrom[i], a.trueFrom[i] = unreached, unreached
	}
	a.falseFrom[start], a.falses = start, append(a.falses[:0], start)
	for length := 2; len(a.falses) > 0 && a.improves(a.rate(length, true)); length += 2 {
		a.trues = a.trues[:0]
		for _, i := range a.falses {
			a.trues = spread(a.trues, a.trueFrom, i, a.vertices[i].strong)
		}
		a.falses = a.falses[:0]
		for _, end := range a.trues {
			// A chain reads both ways, so one direction is enough.
			// One strong link is an easier technique, unless a rule has a part.
			if (length > 2 || a.vertices[start].clashes != nil || a.vertices[end].clashes != nil) && end >= start && a.conclude(start, end) {
				return true
			}
			a.falses = spread(a.falses, a.falseFrom, end, a.vertices[end].weak)
		}
	}
	return false
}

// spread appends the linked vertices that are new, and notes where they were reached from.
func spread(reached, from []int, vertex int, links []int) []int {
	for _, next := range links {
		if from[next] == unreached {
			from[next], reached = vertex, append(reached, next)
		}
	}
	return reached
}

// rate prefers short chains, and at equal length a loop, which removes more.
func (a *aicSearch) rate(length int, loop bool) find {
	f := find{a.technique, a.base + Rating(min(max(length-5, 0)/3, 9)), 2 * length}
	if !loop {
		f.cost++
	}
	return f
}

func (a *aicSearch) conclude(start, end int) (stop bool) {
	first, last := &a.vertices[start], &a.vertices[end]
	if first.digit != last.digit && a.kinds&weakInCell == 0 {
		return false
	}
	closes := last.excludes(first)
	if !closes && !a.threatens(first, last) || !a.trace(start, end) {
		return false
	}
	if closes && len(a.chain) > 2 {
		for i := 1; i < len(a.chain); i += 2 {
			a.oneIsTrue(a.chain[i], a.chain[(i+1)%len(a.chain)])
		}
		if a.found(a.rate(len(a.chain), true), func(step *Step) { a.describe(step, true) }) {
			return true
		}
	}
	a.oneIsTrue(first, last)
	return a.found(a.rate(len(a.chain), false), func(step *Step) { a.describe(step, false) })
}

// threatens reports whether two claims that can both be true rule out a candidate in common.
func (a *aicSearch) threatens(v, w *vertex) bool {
	if (v.clashes != nil || w.clashes != nil) && len(clashesOfBoth(v, w)) > 0 {
		return true
	}
	if v.digit == w.digit {
		return v.sees.meets(w.sees)
	}
	return !v.isGroup() && v.cells.within(w.sees) || !w.isGroup() && w.cells.within(v.sees)
}

// clashesOfBoth returns the candidates that both claims rule out, at least one of them by a rule.
func clashesOfBoth(v, w *vertex) (both []clash) {
	for _, c := range v.clashes {
		if w.denies(c.placement) {
			both = append(both, c)
		}
	}
	for _, c := range w.clashes {
		if v.denies(c.placement) {
			both = append(both, c)
		}
	}
	return both
}

// oneIsTrue states what follows if at least one of two claims is true.
func (a *aicSearch) oneIsTrue(v, w *vertex) {
	for _, c := range clashesOfBoth(v, w) {
		if v != w {
			a.removes(only(c.cell), just(c.digit))
		}
	}
	switch {
	case v == w && !v.isGroup():
		a.fills(v.cells.first(), v.digit)
	case v.digit == w.digit:
		a.removes(v.sees.and(w.sees), just(v.digit))
	case v.plainlyExcludes(w.claim):
		a.removes(v.cells, a.allDigits()&^(just(v.digit)|just(w.digit)))
	default:
		if !v.isGroup() {
			a.removes(v.cells.and(w.sees), just(w.digit))
		}
		if !w.isGroup() {
			a.removes(w.cells.and(v.sees), just(v.digit))
		}
	}
}

// trace sets the chain, and reports whether it is of the technique: a grouped one needs a group.
func (a *aicSearch) trace(start, end int) bool {
	a.chain = a.chain[:0]
	for on, off := end, unreached; off != start; on = a.falseFrom[off] {
		off = a.trueFrom[on]
		a.chain = append(a.chain, &a.vertices[on], &a.vertices[off])
	}
	slices.Reverse(a.chain)
	return a.kinds&strongGrouped == 0 || slices.ContainsFunc(a.chain, func(v *vertex) bool { return v.isGroup() })
}
