package search

import (
	"math/bits"
	"slices"
)

// A Headcount counts how many of some cells hold each of some digits.
type Headcount struct {
	Vars     []Var
	Counters []Counter
}

// A Counter is a variable whose value less 1, times Step, is how often a digit occurs.
type Counter struct {
	Digit Set
	Var   Var
	Step  int
}

// A headcount enforces a [Headcount] over one way to split its cells into wards.
type headcount struct {
	wards    []ward
	counters []Counter
}

// A ward is the counted cells of one group, which so hold a digit once at most.
type ward struct {
	inside, outside []Var
	digits          Set // that the whole group must hold
	sure, possible  Set // scratch
}

// maxSplits is enough for rows, columns and regions.
const maxSplits = 3

func (n *network) addHeadcount(c Headcount) {
	for _, wards := range n.splits(c.Vars) {
		scope := slices.Grow(slices.Clone(c.Vars), len(c.Counters)+len(wards)*n.size)
		for _, counter := range c.Counters {
			scope = append(scope, counter.Var)
		}
		for _, w := range wards {
			scope = append(scope, w.outside...)
		}
		n.add(&headcount{wards, c.Counters}, scope)
	}
}

// splits returns the ways to split cells that take the fewest wards. One always takes
// the group with most cells left, and each of the others a run of disjoint groups.
func (n *network) splits(cells []Var) (splits [][]ward) {
	left := make([]uint8, len(n.initial))
	var wards []ward
	start := func() {
		for _, v := range cells {
			left[v] = 1
		}
	}
	share := func(group []Var) (count int) {
		for _, v := range group {
			count += int(left[v])
		}
		return count
	}
	take := func(group []Var) {
		members, inside := n.slabs.vars.Clone(group), 0
		for i, v := range members {
			if left[v] != 0 {
				members[i], members[inside], left[v] = members[inside], v, 0
				inside++
			}
		}
		wards = append(wards, ward{inside: members[:inside], outside: members[inside:], digits: n.digitsOf(group)})
	}
	finish := func() {
		for i, v := range cells { // one that is in no group, or is listed again, is a ward by itself
			if left[v] != 0 {
				wards = append(wards, ward{inside: cells[i : i+1]})
			}
			left[v] = 1
		}
		splits, wards = append(splits, wards), nil
	}
	start()
	var groups [][]Var
	var shares []int
	for _, group := range n.problem.Groups {
		if count := share(group); count > 0 {
			groups, shares = append(groups, group), append(shares, count)
		}
	}
	for i := 0; i < len(groups) && len(splits) < maxSplits; finish() {
		for ; i < len(groups) && share(groups[i]) == shares[i]; i++ {
			take(groups[i])
		}
	}
	for len(groups) > 0 {
		best := slices.MaxFunc(groups, func(a, b []Var) int { return share(a) - share(b) })
		if share(best) == 0 {
			break
		}
		take(best)
	}
	finish()
	slices.SortStableFunc(splits, func(a, b []ward) int { return len(a) - len(b) })
	return splits[:min(len(splits), maxSplits)]
}

// Why a headcount removes values. The ward's number follows in the detail.
const (
	tooFew    = iota // for a counter
	tooMany          // likewise
	enough           // the digit is in as many wards as it may be
	noSpare          // it has no wards to spare
	lastPlace        // and only this cell in one
	headcountReasons
)

func (c *headcount) propagate(e *Engine, id int32) bool {
	domains := e.domains
	for i := range c.wards {
		w := &c.wards[i]
		var offered, placed, elsewhere Set
		for _, v := range w.inside {
			offered, placed = offered|domains[v], placed|ifSingle(domains[v])
		}
		for _, v := range w.outside {
			elsewhere |= domains[v]
		}
		w.sure, w.possible = placed|w.digits&^elsewhere, offered
	}
	for i, counter := range c.counters {
		least, most, place := 0, 0, index(counter.Digit)&63
		for j := range c.wards {
			least, most = least+int(c.wards[j].sure>>place&1), most+int(c.wards[j].possible>>place&1)
		}
		why := func(reason, ward int) cause { return cause{id, int32((ward*headcountReasons+reason)<<6 | i)} }
		if counter.least(domains[counter.Var]) < least && !e.narrow(counter.Var, ^upTo(int64((least+counter.Step-1)/counter.Step)), why(tooFew, 0)) ||
			counter.most(domains[counter.Var]) > most && !e.narrow(counter.Var, upTo(int64(most/counter.Step+1)), why(tooMany, 0)) {
			return false
		}
		isEnough, isTight := least == counter.most(domains[counter.Var]), most == counter.least(domains[counter.Var])
		for j := 0; j < len(c.wards) && least < most && (isEnough || isTight); j++ {
			switch w := &c.wards[j]; {
			case w.possible&^w.sure&counter.Digit == 0:
			case isEnough:
				if !e.narrowAll(w.inside, ^counter.Digit, why(enough, j)) {
					return false
				}
			default:
				if !e.narrowAll(w.outside, ^counter.Digit, why(noSpare, j)) {
					return false
				}
				if v, only := e.onlyPlace(w.inside, counter.Digit); only {
					e.narrow(v, counter.Digit, why(lastPlace, j))
				}
			}
		}
	}
	return true
}

func (c Counter) least(values Set) int { return index(values) * c.Step }
func (c Counter) most(values Set) int  { return (bits.Len64(values) - 1) * c.Step }

func (e *Engine) onlyPlace(cells []Var, digit Set) (place Var, only bool) {
	places := 0
	for _, v := range cells {
		if e.domains[v]&digit != 0 {
			place, places = v, places+1
		}
	}
	return place, places == 1
}

func (c *headcount) explain(e *Engine, v Var, values Set, detail int32) Set {
	counter, reason, own := c.counters[detail&63], int(detail>>6)%headcountReasons, int(detail>>6)/headcountReasons
	switch counts := e.past(counter.Var); reason {
	case tooFew:
		c.explainSure(e, counter.Digit, counter.most(values)+1, none)
		return upTo(int64(bits.Len64(values)))
	case tooMany:
		c.explainLacking(e, counter.Digit, len(c.wards)+1-counter.least(values), none)
		return -first(values)
	case enough:
		e.because(counter.Var, ^upTo(int64(bits.Len64(counts))))
		c.explainSure(e, counter.Digit, counter.most(counts), own)
	default:
		e.because(counter.Var, first(counts)-1)
		c.explainLacking(e, counter.Digit, len(c.wards)-counter.least(counts), own)
	}
	if reason != lastPlace {
		return counter.Digit
	}
	for _, other := range c.wards[own].inside {
		if other != v {
			e.because(other, counter.Digit)
		}
	}
	return ^counter.Digit
}

// explainSure says why so many wards hold the digit, leaving one out.
func (c *headcount) explainSure(e *Engine, digit Set, wards, except int) {
	for i := 0; i < len(c.wards) && wards > 0; i++ {
		w := &c.wards[i]
		if at := slices.IndexFunc(w.inside, func(v Var) bool { return e.past(v) == digit }); i != except && at >= 0 {
			e.because(w.inside[at], ^digit)
			wards--
		} else if i != except && w.digits&digit != 0 && e.blameLack(w.outside, digit) {
			wards--
		}
	}
}

// explainLacking says why so many wards lack the digit, leaving one out.
func (c *headcount) explainLacking(e *Engine, digit Set, wards, except int) {
	for i := 0; i < len(c.wards) && wards > 0; i++ {
		wards -= oneIf(i != except && e.blameLack(c.wards[i].inside, digit))
	}
}

// blameLack reports whether all the cells lacked the digit, and if so gives that as a reason.
func (e *Engine) blameLack(cells []Var, digit Set) bool {
	if slices.ContainsFunc(cells, func(v Var) bool { return e.past(v)&digit != 0 }) {
		return false
	}
	for _, v := range cells {
		e.because(v, digit)
	}
	return true
}
