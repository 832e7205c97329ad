package search

// A Pivot is a digit that some cells must hold, and whose place decides so much
// that backtracking guesses it before all else.
type Pivot struct {
	Cells []Var
	Digit Set
}

// pivot returns a guess for the open pivot that has fewest places, or false if none is open.
func (e *Engine) pivot() (guess literal, open bool) {
	// Among many sums, a long search knows better from its own dead ends.
	if p := &e.problem; e.thorough && len(p.Equations)+len(p.Choices) > len(p.Pivots) {
		return literal{}, false
	}
	fewest := e.cells + 1
	for _, p := range e.problem.Pivots {
		places, place := 0, Var(none)
		for _, v := range p.Cells {
			if e.domains[v]&p.Digit != 0 && !single(e.domains[v]) {
				if places++; place == none || e.weights.of[v] > e.weights.of[place] {
					place = v
				}
			}
		}
		if places > 0 && places < fewest {
			guess, open, fewest = literal{p.Digit, place}, true, places
		}
	}
	return guess, open
}
