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

func newFilter(f Filter) *filter {
	return &filter{f, f.New(), make([]Set, len(f.Vars)), make([]Set, len(f.Vars))}
}

func (f *filter) propagate(e *Engine, id int32) bool {
	for i, v := range f.Vars {
		f.trial[i] = e.domains[v]
	}
	f.narrow(f.trial)
	if slices.Contains(f.trial, 0) {
		return e.fail(cause{by: id})
	}
	for i, v := range f.Vars {
		if !e.narrow(v, f.trial[i], cause{id, int32(i)}) {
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
