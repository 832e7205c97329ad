package search

import (
	"math/bits"
	"slices"
)

// A Tier is how much reasoning is switched on. Each includes those before it.
type Tier int

// The tiers.
const (
	Singles       Tier = iota // peers, hidden singles, and each constraint alone
	ImpliedSums               // what is left when sums nearly fill some houses
	Triads                    // on a 9x9, locked candidates without their reasons
	Intersections             // a digit confined to cells that another cell sees
	Subsets                   // naked and hidden subsets of any size
	tiers
)

// A network is the part of an engine that does not change during a search.
type network struct {
	problem     Problem
	thorough    bool // compiled for one stalled search, and used by no other
	onlyHouses  bool // whether it has no constraints but houses and peers
	size, cells int
	initial     []Set
	links       []links
	arcs        []arc
	sight       []uint64 // for each cell, a bit for each of its peers
	sightWords  int
	propagators []propagator // each tier starts at a multiple of 64
	scopes      [][]Var      // each propagator's variables
	houses      []house
	matchers    []subsets
	wordsUpTo   [tiers]int // how many words of everything each tier switches on
	ended       Tier       // the last that has all its propagators
	everything  []uint64   // a bit for each propagator

	rulesFrom, rulesTo int // the propagators that are neither the houses' nor implied

	slabs struct {
		vars    Slab[Var]
		sets    Slab[Set]
		terms   Slab[Term]
		wakes   Slab[wake]
		cliques Slab[clique]
		choices Slab[choice]
		views   Slab[view]
	}

	disjunctions []*disjunction
	height       int // how deep they nest
	guessable    int // the variables before their selectors
}

// links is what has to hear of a change to a variable.
type links struct {
	wakes []wake // of all tiers
	awake []wake // of those switched on
	peers []Var
	arcs  []int32
	// With more values than this, the variable has a partner for each value across every arc.
	clashes int
}

// A wake is a set of propagators, as bits of one word of [Engine.dirty].
type wake struct {
	bits uint64
	word int
}

// New compiles a problem. It fails only if its automata are too large.
func New(p Problem) (*Engine, error) {
	u := unfolder{tables: map[*Machine]*table{}}
	if err := u.unfoldAll(&p); err != nil {
		return nil, err
	}
	return compile(p, false), nil
}

// compile leaves out what the domains have already settled. If thorough, it
// spends longer on looking for implied equations.
func compile(p Problem, thorough bool) *Engine {
	e := &Engine{network: network{thorough: thorough, problem: p, size: p.Size, cells: p.Cells}}
	helpers := 2*len(p.Equations) + len(p.Choices) + len(p.Disjunctions) // about as many as there will be
	e.initial = append(make([]Set, 0, len(p.Domains)+helpers), p.Domains...)
	own := 3*p.Size*oneIf(p.Bands != nil) + len(p.Choices) + len(p.Equations) + len(p.Filters) + len(p.Automata) + len(p.Disjunctions) + 1
	if len(p.Equations) > p.Size {
		own += 64 + len(p.Equations) // for the next tier
	}
	e.propagators, e.scopes = make([]propagator, 0, own), make([][]Var, 0, own)
	room := 2 + 2*oneIf(thorough)
	wakes := make([]wake, room*len(p.Domains))
	e.links = make([]links, len(p.Domains), len(p.Domains)+helpers)
	for v := range e.links {
		e.links[v].wakes = wakes[room*v : room*v : room*(v+1)]
	}
	e.connectPeers(&p)
	e.connectPairs(p.Pairs)
	equations := make([]Equation, len(p.Equations))
	for i, equation := range p.Equations {
		equations[i] = e.reduce(equation)
	}

	e.addHouses(&p)
	e.rulesFrom = len(e.propagators)
	for _, choice := range p.Choices {
		e.addChoice(choice)
	}
	for _, equation := range equations {
		e.addEquation(equation)
	}
	for _, f := range p.Filters {
		e.add(e.newFilter(f), f.Vars)
	}
	for _, a := range p.Automata {
		e.add(newAutomaton(a), a.Vars)
	}
	for _, c := range p.Headcounts {
		e.addHeadcount(c)
	}
	for _, branches := range p.Disjunctions {
		e.addDisjunction(branches)
	}
	e.addShapes(p)
	e.rulesTo = len(e.propagators)
	implied := e.remainders(equations)
	if thorough {
		// It never grades, and does better if implied sums wait for nothing.
		implied = append(implied, e.mergers(equations)...)
	} else {
		e.endTier(Singles)
	}
	for _, equation := range implied {
		e.addEquation(equation)
	}
	for _, f := range p.Filters {
		if f.Needs != 0 && len(f.Vars) <= 64 {
			e.add(&intersections{house: house{f.Vars, f.Needs}}, f.Vars)
		}
	}
	e.endTier(ImpliedSums)
	e.endTier(Triads)
	if thorough {
		e.addHouseLogic()
	}
	e.addSelectors()
	e.allocate()
	return e
}

// addHouses adds the first propagators, as [chutes] expects.
func (n *network) addHouses(p *Problem) {
	n.houses = n.openHouses(p.Groups)
	chuted := p.hasChutes()
	guarded := chuteHouses * oneIf(chuted)
	if n.thorough && !chuted {
		guarded = len(n.houses)
	}
	for i := range n.houses {
		n.addFor(&n.houses[i], n.houses[i].cells, i < guarded)
	}
	if chuted {
		n.add(chutes{}, slices.Concat(p.Groups[:9]...))
	}
}

// addFor adds a house's propagator. If it is guarded, another says when it has to run.
func (n *network) addFor(p propagator, cells []Var, guarded bool) {
	n.add(p, cells[:len(cells)*oneIf(!guarded)])
	n.scopes[len(n.scopes)-1] = cells
}

// housed returns the cells that lie in a house.
func (n *network) housed() (cells []Var) {
	for _, h := range n.houses {
		cells = append(cells, h.cells...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// addHouseLogic adds the last two tiers, which a search needs only once it has stalled.
func (n *network) addHouseLogic() {
	n.onlyHouses = len(n.propagators) == len(n.houses) && len(n.arcs) == 0
	crossings := make([]intersections, len(n.houses))
	for i, house := range n.houses {
		crossings[i].house = house
		n.addFor(&crossings[i], house.cells, n.thorough)
	}
	if n.thorough {
		n.add(&confinement{houses: crossings}, n.housed())
	}
	n.endTier(Intersections)
	n.matchers = make([]subsets, len(n.houses))
	for i, house := range n.houses {
		n.matchers[i].house = house
		n.addFor(&n.matchers[i], house.cells, n.thorough)
	}
	n.endTier(Subsets)
}

// openHouses returns the groups that hold every digit, less their fixed cells. If
// rows are shorter than that, a group of their length need only hold all that it can.
func (n *network) openHouses(groups [][]Var) []house {
	houses, shortest := make([]house, 0, min(len(groups), 3*n.size)), n.size
	for _, band := range n.problem.Bands {
		for _, cells := range band {
			shortest = min(shortest, len(cells))
		}
	}
	for _, cells := range groups {
		if len(cells) > n.size {
			n.initial[cells[0]] = 0
		}
		if len(cells) < shortest {
			continue
		}
		h := house{cells, n.digitsOf(cells)}
		if h.digits == 0 {
			continue
		}
		for _, v := range cells {
			h.digits &^= ifSingle(n.initial[v])
		}
		if bits.OnesCount64(h.digits) < len(cells) {
			h.cells = slices.DeleteFunc(n.slabs.vars.Clone(cells), func(v Var) bool { return single(n.initial[v]) })
		}
		houses = append(houses, h)
	}
	return houses
}

// digitsOf returns those that a group holds if it has no others to choose from, or else none.
func (n *network) digitsOf(group []Var) (digits Set) {
	if len(group) == n.size {
		return upTo(int64(n.size))
	}
	for _, v := range group {
		digits |= n.problem.Domains[v]
	}
	return digits & -Set(oneIf(bits.OnesCount64(digits) == len(group)))
}

func (e *Engine) allocate() {
	variables := len(e.initial)
	e.domains = make([]Set, variables)
	e.placements, e.holders = make([]Var, variables+1), make([]Var, variables)
	e.latest = make([]int32, variables)
}

// add registers a propagator, to be run whenever one of the variables changes.
func (n *network) add(p propagator, variables []Var) {
	if gap := 64*n.wordsUpTo[n.ended] - len(n.propagators); gap > 0 {
		n.propagators = slices.Grow(n.propagators, gap+16)[:len(n.propagators)+gap]
		n.scopes = slices.Grow(n.scopes, gap+16)[:len(n.propagators)]
	}
	word, bit := len(n.propagators)/64, uint64(1)<<(len(n.propagators)%64)
	n.propagators, n.scopes = append(n.propagators, p), append(n.scopes, variables)
	if bit == 1 {
		n.everything = append(n.everything, 0)
	}
	n.everything[word] |= bit
	for _, v := range variables {
		wakes := &n.links[v].wakes
		if len(*wakes) == 0 || (*wakes)[len(*wakes)-1].word != word {
			*wakes = append(*wakes, wake{word: word})
		}
		(*wakes)[len(*wakes)-1].bits |= bit
	}
}

func (n *network) endTier(tier Tier) { n.wordsUpTo[tier], n.ended = len(n.everything), tier }

// setTier switches the tiers up to this one on, and has them all run.
func (e *Engine) setTier(tier Tier) {
	if tier > e.ended {
		e.addHouseLogic()
	}
	e.dirty = append(e.dirty[:0], e.everything...)
	if e.tier = tier; e.active == e.wordsUpTo[tier] {
		return
	}
	e.active = e.wordsUpTo[tier]
	for v := range e.links {
		awake := e.links[v].wakes
		for len(awake) > 0 && awake[len(awake)-1].word >= e.active {
			awake = awake[:len(awake)-1]
		}
		e.links[v].awake = awake
	}
}

func (n *network) addHelper(domain Set) Var {
	n.initial = append(n.initial, domain)
	n.links = append(n.links, links{wakes: n.slabs.wakes.Take(1)[:0]})
	return Var(len(n.initial) - 1)
}
