package logic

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
// a loop, in which one end of every weak link is true.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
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
	a := aicSearch{search: s, linkGraph: newLinkGraph(&s.board, kinds), technique: technique, base: base, kinds: kinds}
	a.falseFrom, a.trueFrom = make([]int, len(a.vertices)), make([]int, len(a.vertices))
	for start := range a.vertices {
		if a.from(start) {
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
			if length > 2 && end >= start && a.conclude(start, end) {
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
	if closes {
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
	if v.digit == w.digit {
		return v.sees.meets(w.sees)
	}
	return !v.isGroup() && v.cells.within(w.sees) || !w.isGroup() && w.cells.within(v.sees)
}

// oneIsTrue states what follows if at least one of two claims is true.
func (a *aicSearch) oneIsTrue(v, w *vertex) {
	switch {
	case v == w && !v.isGroup():
		a.fills(v.cells.first(), v.digit)
	case v.digit == w.digit:
		a.removes(v.sees.and(w.sees), digitSet(v.digit))
	case v.excludes(w):
		a.removes(v.cells, nonet.AllDigits&^nonet.DigitsOf(v.digit, w.digit))
	default:
		if !v.isGroup() {
			a.removes(v.cells.and(w.sees), digitSet(w.digit))
		}
		if !w.isGroup() {
			a.removes(w.cells.and(v.sees), digitSet(v.digit))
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

func (a *aicSearch) describe(step *Step, loop bool) {
	chain := make([]claim, len(a.chain))
	for i, v := range a.chain {
		chain[i] = v.claim
	}
	step.Complexity = len(chain)
	step.markChain(chain...)
	var text strings.Builder
	fmt.Fprintf(&text, "If %s, %s. ", chain[0].denial(), a.consequence(chain[0], chain[1]))
	for i := 2; i < len(chain); i += 2 {
		fmt.Fprintf(&text, "Then %s, so %s. ", chain[i].denial(), a.consequence(chain[i], chain[i+1]))
	}
	first, last := chain[0], chain[len(chain)-1]
	switch {
	case loop:
		step.Links = append(step.Links, Link{From: last.node(), To: first.node()})
		fmt.Fprintf(&text, "Then %s, which closes a loop: either all of this holds or all of it is the other way round. "+
			"Both cases rule out the same candidates", first.denial())
	case first == last:
		text.WriteString("That contradicts the start")
	case first.isGroup() || last.isGroup():
		fmt.Fprintf(&text, "Either %v, or else %v", first, last)
	default:
		fmt.Fprintf(&text, "Either %v or %v", first, last)
	}
	step.Text = text.String() + ", so " + step.outcome() + "."
}

// consequence says what a strong link makes true once off is false.
func (b *board) consequence(off, on claim) string {
	if off.digit != on.digit {
		return fmt.Sprintf("it is %d", on.digit)
	}
	both := off.cells.or(on.cells)
	houses := both.first().Houses()
	house := houses[slices.IndexFunc(houses[:], func(h nonet.House) bool { return b.placesIn(h, on.digit) == both })]
	return fmt.Sprintf("%v has its %d in %s", house, on.digit, on.cells.either())
}
