package search

import "math/bits"

// A scan is how learning sets out on a board that is still wide open: it guesses
// the cells in reading order. Guesses all over such a board leave scattered gaps that
// nothing fits, while whole rows can nearly always be continued.
type scan struct {
	scanUntil int64  // the dead ends at which to give it up
	leads     []lead // the first is being followed
	sought    bool   // whether leads have been looked for
}

const (
	// minScanSize is the least size at which an open board can stall without having leads.
	minScanSize = 10
	// openValues is the mean number of a cell's values from which any board is wide open.
	// Hard proper puzzles have about half as many.
	openValues = 7
	// scanPatience is several times the dead ends that a scan meets if it succeeds.
	scanPatience = 50
)

// startScan starts one if the cells have openValues left, or half of all digits.
func (r *run) startScan() {
	values := 0
	for _, domain := range r.domains[:r.cells] {
		values += bits.OnesCount64(domain)
	}
	if values < r.cells*min(r.size, 2*openValues)/2 || r.problem.hasShapes() {
		return
	}
	if !r.sought && r.options.Random == nil {
		r.leads, r.sought = r.findLeads(), true
	} else if len(r.leads) > 0 {
		r.leads = r.leads[1:]
	}
	if r.size >= minScanSize || len(r.leads) > 0 {
		r.scanUntil = r.deadEnds + scanPatience
	}
}

// nextInScan returns a guess for the first open cell, or false if there is no such cell or no scan.
func (r *run) nextInScan() (literal, bool) {
	if r.scanning = r.deadEnds < r.scanUntil; !r.scanning {
		return literal{}, false
	}
	for v, values := range r.domains[:r.cells] {
		if single(values) {
			continue
		}
		if len(r.leads) > 0 && values&r.leads[0].at(Var(v)) != 0 {
			values = r.leads[0].at(Var(v))
		}
		return literal{r.options.pick(v, values), Var(v)}, true
	}
	return literal{}, false
}
