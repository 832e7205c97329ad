package search

// subsets finds every naked and hidden subset of a house at once, by matching
// its cells with its digits.
type subsets struct {
	house
	matcher
}

func (s *subsets) propagate(e *Engine, id int32) bool {
	options := e.options[:len(s.cells)]
	for i, v := range s.cells {
		options[i] = e.domains[v]
	}
	narrowed, ok := s.narrow(options, s.digits)
	if !ok {
		return e.fail(cause{by: id})
	}
	for ; narrowed != 0; narrowed &= narrowed - 1 {
		e.remove(s.cells[index(narrowed)], options[index(narrowed)], cause{by: id})
	}
	return true
}

// explain names a naked subset: cells that use up the digits.
func (s *subsets) explain(e *Engine, _ Var, digits Set, _ int32) Set {
	cells, digits := s.rivals(digits, func(i int) Set { return e.past(s.cells[i]) })
	for ; cells != 0; cells &= cells - 1 {
		e.because(s.cells[index(cells)], ^digits)
	}
	return digits
}
