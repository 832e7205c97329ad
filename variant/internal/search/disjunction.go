package search

import (
	"context"
	"slices"
)

// MaxBranches is the most that one disjunction may have.
const MaxBranches = 64

// maxTraced is the most levels of disjunctions inside a branch through which its
// reasons are traced, as the work multiplies with each.
const maxTraced = 2

// A disjunction keeps the values that some branch allows. Each branch is a small
// engine of its own, so it can hold any constraint.
//
// The selector's values are the branches not known to fail. Clauses can speak of it,
// but it is never guessed, or a solution would be found once for each branch that holds.
type disjunction struct {
	branches []branch
	selector Var
	id       int       // of the propagator
	doomed   []literal // scratch
}

type branch struct {
	*Engine
	shared []Shared
	// given is what the shared variables were at the last run, and left what it
	// left of them. Between the two, another run would find nothing new.
	given, left []Set
	ran, holds  bool
}

func (n *network) addDisjunction(branches []Branch) {
	d := &disjunction{branches: make([]branch, len(branches)), id: len(n.propagators)}
	var scope []Var
	for i, b := range branches {
		sets := make([]Set, 2*len(b.Shared))
		d.branches[i] = branch{Engine: n.compileBranch(b), shared: b.Shared, given: sets[:len(b.Shared)], left: sets[len(b.Shared):]}
		n.height = max(n.height, d.branches[i].height+1)
		for _, s := range b.Shared {
			scope = append(scope, s.Outer)
		}
	}
	slices.Sort(scope)
	n.add(d, slices.Compact(scope))
	n.disjunctions = append(n.disjunctions, d)
}

// compileBranch tells the branch what is known outside: the domains, and which variables differ.
func (n *network) compileBranch(b Branch) *Engine {
	p := b.Problem
	p.Cells, p.Domains, p.Groups = len(p.Domains), slices.Clone(p.Domains), append(make([][]Var, 0, len(p.Groups)+4*len(b.Shared)), p.Groups...)
	for i, s := range b.Shared {
		p.Domains[s.Inner] &= n.initial[s.Outer]
		for _, other := range b.Shared[:i] {
			if n.sees(s.Outer, other.Outer) {
				p.Groups = append(p.Groups, n.slabs.vars.Clone([]Var{s.Inner, other.Inner}))
			}
		}
	}
	e := compile(p, false)
	e.ctx = context.Background()
	return e
}

// addSelectors comes after all the variables that may be guessed.
func (n *network) addSelectors() {
	n.guessable = len(n.initial)
	for _, d := range n.disjunctions {
		d.selector = n.addHelper(upTo(int64(len(d.branches))))
		n.links[d.selector].wakes = []wake{{1 << (d.id % 64), d.id / 64}}
	}
}

func (d *disjunction) forget() {
	for i := range d.branches {
		d.branches[i].ran = false
	}
}

// propagate runs branches only until, between them, they allow every value.
func (d *disjunction) propagate(e *Engine, id int32) bool {
	live, found := e.domains[d.selector], false
	doomed := d.doomed[:0] // what all that hold so far rule out
	for rest := live; rest != 0 && (!found || len(doomed) > 0); rest &= rest - 1 {
		switch b := &d.branches[index(rest)]; {
		case !b.run(e):
			live &^= first(rest)
		case !found:
			found = true
			for i, s := range b.shared {
				doomed = append(doomed, literal{e.domains[s.Outer] &^ b.left[i], s.Outer})
			}
		default:
			for i := range doomed {
				doomed[i].set &^= b.allows(doomed[i].variable)
			}
		}
		doomed = slices.DeleteFunc(doomed, func(l literal) bool { return l.set == 0 })
	}
	d.doomed = doomed
	why := cause{by: id}
	if !e.narrow(d.selector, live, why) {
		return false
	}
	for _, l := range doomed {
		e.remove(l.variable, ^l.set, why)
	}
	return true
}

func (b *branch) allows(v Var) Set {
	for i, s := range b.shared {
		if s.Outer == v {
			return b.left[i]
		}
	}
	return ^Set(0)
}

// run reports whether the branch can hold within the outer engine's domains.
func (b *branch) run(outer *Engine) bool {
	var news Set
	for i, s := range b.shared {
		domain := outer.domains[s.Outer]
		news |= domain&^b.given[i] | b.left[i]&^domain
	}
	if b.ran && news == 0 {
		return b.holds
	}
	b.ran, b.holds = true, b.enter(outer.domains) && b.propagate()
	outer.polls += 1 + len(b.shared)/16
	for i, s := range b.shared {
		b.given[i], b.left[i] = outer.domains[s.Outer], b.domains[s.Inner]&-Set(oneIf(b.holds))
	}
	return b.holds
}

// enter starts the branch's engine from outer domains, and reports whether none is empty.
func (b *branch) enter(outer []Set) bool {
	copy(b.domains, b.initial)
	for _, s := range b.shared {
		if b.domains[s.Inner] &= outer[s.Outer]; b.domains[s.Inner] == 0 {
			return false
		}
	}
	return b.reset(ImpliedSums)
}

func (d *disjunction) explain(e *Engine, v Var, values Set, _ int32) Set {
	refuted := values
	if v != d.selector {
		refuted = e.past(d.selector)
		e.because(d.selector, ^refuted)
	}
	for ; refuted != 0; refuted &= refuted - 1 {
		d.branches[index(refuted)].refute(e, v, values)
	}
	return values
}

// refute says why the branch could not hold with v among the values. It runs the
// branch again, with what was missing outside as guesses, and follows the dead end
// back to those.
func (b *branch) refute(outer *Engine, v Var, values Set) {
	if !b.enter(outer.root) {
		return
	}
	if b.root == nil {
		b.root, b.blamed = make([]Set, len(b.domains)), make([]Set, len(b.domains))
	}
	copy(b.root, b.domains)
	for _, s := range b.shared {
		domain := values
		if s.Outer != v {
			domain = outer.past(s.Outer)
		}
		if !b.narrow(s.Inner, domain, cause{by: byGuess}) {
			if s.Outer != v {
				outer.because(s.Outer, b.domains[s.Inner])
			}
			return
		}
	}
	// A propagator that knows more can find less, so the dead end may not come again.
	if b.height > maxTraced || b.propagate() {
		for _, s := range b.shared {
			outer.because(s.Outer, ^outer.past(s.Outer))
		}
		return
	}
	b.blameGuesses()
	for _, s := range b.shared {
		if s.Outer != v {
			outer.because(s.Outer, b.blamed[s.Inner])
		}
	}
}

// blameGuesses leaves in blamed the values whose removal by guesses led to the dead end.
func (e *Engine) blameGuesses() {
	clear(e.blamed)
	e.explainFailure()
	for at := int32(len(e.trail)) - 1; at >= 0; at-- {
		for _, l := range e.reasons {
			e.blamed[l.variable] |= l.set
		}
		e.reasons = e.reasons[:0]
		event := &e.trail[at]
		if values := event.removed & e.blamed[event.variable]; values != 0 && event.cause.by != byGuess {
			e.blamed[event.variable] &^= values
			e.explain(at, event.cause, event.variable, values)
		}
	}
}
