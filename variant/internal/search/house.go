package search

// A house finds hidden singles: digits that have one place left.
type house struct {
	cells  []Var
	digits Set
}

func (h *house) propagate(e *Engine, id int32) bool {
	var once, twice, placed Set
	domains := e.domains
	for _, v := range h.cells {
		domain := domains[v]
		twice |= once & domain
		once |= domain
		placed |= ifSingle(domain)
	}
	if missing := h.digits &^ once; missing != 0 {
		return e.fail(cause{id, int32(index(missing))})
	}
	hidden := once &^ twice &^ placed
	for i := 0; hidden != 0; i++ {
		v := h.cells[i]
		if here := domains[v] & hidden; here != 0 {
			// If two digits need this cell, the next run finds one missing.
			e.remove(v, first(here), cause{id, int32(index(here))})
			hidden &^= here
		}
	}
	return true
}

// ifSingle returns the set if it has one value, and otherwise none.
func ifSingle(s Set) Set { return s & -Set(oneIf(single(s))) }

func (h *house) explain(e *Engine, v Var, _ Set, digit int32) Set {
	for _, other := range h.cells {
		if other != v {
			e.because(other, 1<<digit)
		}
	}
	return ^(1 << digit)
}
