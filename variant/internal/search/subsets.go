package search

import "math/bits"

// subsets finds every naked and hidden subset of a house at once, by Régin's
// method. Match each digit with a cell, and let a digit lead to the candidates
// of its cell. A candidate then takes part in some complete matching only if it
// leads back to the digit that its cell is matched with.
type subsets struct {
	house
	// owners is the last complete matching, from digits to positions among the
	// cells. It stays valid on backtracking, and so seldom needs repair.
	owners matching
	// crowded is set at a dead end: more cells than it has digits lie within it.
	crowded Set
}

type matching [64]uint8

func (s *subsets) propagate(e *Engine, id int32) bool {
	var open Set
	leads := &e.leads
	if !s.match(e) {
		return e.fail(cause{by: id})
	}
	for rest := s.digits; rest != 0; rest &= rest - 1 {
		digit := index(rest) & 63
		domain := e.domains[s.cells[s.owners[digit]]]
		leads[digit] = domain
		open |= domain &^ ifSingle(domain)
	}
	for bits.OnesCount64(open) > 3 {
		component := returning(leads, first(open), reachable(leads, first(open), open))
		if component == open {
			break
		}
		for rest := component; rest != 0; rest &= rest - 1 {
			e.narrow(s.cells[s.owners[index(rest)]], component, cause{by: id})
		}
		open &^= component
		for rest := open; rest != 0; rest &= rest - 1 {
			e.narrow(s.cells[s.owners[index(rest)]], ^component, cause{by: id})
		}
	}
	return true
}

// reachable returns the digits to which the start leads, within a set.
func reachable(leads *[64]Set, start, within Set) Set {
	reached := start
	for done := Set(0); reached != done && reached != within; {
		digit := first(reached &^ done)
		done |= digit
		reached |= leads[index(digit)&63] & within
	}
	return reached
}

// returning returns the digits that lead to the goal, within a set.
func returning(leads *[64]Set, goal, within Set) Set {
	for before := Set(0); goal != before; {
		before = goal
		for rest := within &^ goal; rest != 0; rest &= rest - 1 {
			if leads[index(rest)&63]&goal != 0 {
				goal |= first(rest)
			}
		}
	}
	return goal
}

// match repairs the matching, or leaves it alone and returns false.
func (s *subsets) match(e *Engine) bool {
	var free, matched Set
	for rest := s.digits; rest != 0; rest &= rest - 1 {
		digit := index(rest) & 63
		owner := s.owners[digit] & 63
		valid := (e.domains[s.cells[owner]] >> digit) &^ (matched >> owner) & 1
		free |= (valid ^ 1) << digit
		matched |= valid << owner
	}
	if free == 0 {
		return true
	}
	before := s.owners
	for rest := upTo(int64(len(s.cells))) &^ matched; rest != 0; rest &= rest - 1 {
		if s.crowded = 0; !s.augment(e, index(rest), &free) {
			s.owners = before
			return false
		}
	}
	return true
}

// augment finds a digit for the cell at a position, moving others as needed.
func (s *subsets) augment(e *Engine, position int, free *Set) bool {
	domain := e.domains[s.cells[position]]
	if digit := first(domain & *free); digit != 0 {
		*free &^= digit
		s.owners[index(digit)] = uint8(position)
		return true
	}
	untried := domain &^ s.crowded
	for s.crowded |= domain; untried != 0; untried &= untried - 1 {
		if digit := index(untried); s.augment(e, int(s.owners[digit]), free) {
			s.owners[digit] = uint8(position)
			return true
		}
	}
	return false
}

// explain names a naked subset: cells that use up the digits.
func (s *subsets) explain(e *Engine, v Var, digits Set, _ int32) Set {
	if v == none {
		for _, cell := range s.cells {
			if e.domains[cell]&^s.crowded == 0 {
				e.because(cell, ^s.crowded)
			}
		}
		return 0
	}
	for done := Set(0); digits != done; {
		digit := first(digits &^ done)
		done |= digit
		digits |= e.past(s.cells[s.owners[index(digit)]])
	}
	for rest := digits; rest != 0; rest &= rest - 1 {
		e.because(s.cells[s.owners[index(rest)]], ^digits)
	}
	return digits
}
