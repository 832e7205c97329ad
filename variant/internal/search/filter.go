package search

import "slices"

// A filter runs a [Filter]. It explains a removal by trial: a variable is no
// part of the reason if the function removes the same without knowing of it.
type filter struct {
	Filter
	narrow       func(domains []Set)
	known, trial []Set
}

// maxTrials is the most variables for which trials are worth their cost.
const maxTrials = 16

func (n *network) newFilter(f Filter) *filter {
	sets := n.slabs.sets.Take(2 * len(f.Vars))
	return &filter{f, f.New(), sets[:len(f.Vars)], sets[len(f.Vars):]}
}

func (f *filter) propagate(e *Engine, id int32) bool {
	domains, trial := e.domains, f.trial[:len(f.Vars)]
	for i, v := range f.Vars {
		trial[i] = domains[v]
	}
	f.narrow(trial)
	var removed Set
	for i, v := range f.Vars {
		removed |= domains[v] &^ trial[i]
	}
	if removed == 0 {
		return true
	}
	if slices.Contains(trial, 0) {
		return e.fail(cause{by: id})
	}
	for i, v := range f.Vars {
		if !e.narrow(v, trial[i], cause{id, int32(i)}) {
			return false
		}
	}
	return true
}

func (f *filter) explain(e *Engine, v Var, values Set, position int32) Set {
	for i, other := range f.Vars {
		f.known[i] = e.past(other)
	}
	for i, other := range f.Vars {
		domain := f.known[i]
		if domain != e.root[other] && len(f.Vars) <= maxTrials {
			f.known[i] = e.root[other]
			copy(f.trial, f.known)
			f.narrow(f.trial)
			if slices.Contains(f.trial, 0) || v != none && f.trial[position]&values == 0 {
				continue
			}
			f.known[i] = domain
		}
		e.because(other, ^domain)
	}
	return values
}
