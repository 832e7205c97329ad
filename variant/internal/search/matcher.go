package search

import "math/bits"

// A matcher gives each of some takers a different item, with as many items as
// takers, and finds the options that no such matching uses (Régin's method).
// Let an item lead to the options of its owner: an option is of use only if it
// leads back to the item that its taker has now.
type matcher struct {
	// owners is the last complete matching, from items to takers. It stays
	// valid on backtracking, and so seldom needs repair.
	owners [64]uint8
	// After a failure, these are takers and the too few items open to them.
	crowd, scarce Set
}

// narrow removes useless options in place, and returns the takers that lost
// some. It returns false if there is no matching.
func (m *matcher) narrow(options []Set, items Set) (narrowed Set, ok bool) {
	if !m.repair(options, items) {
		return 0, false
	}
	var open Set
	for _, set := range options {
		open |= set &^ ifSingle(set)
	}
	// With three items or fewer, singles have found all there is.
	for bits.OnesCount64(open) > 3 {
		component := m.returning(options, first(open), m.reachable(options, first(open), open))
		if component == open {
			break
		}
		for rest := open; rest != 0; rest &= rest - 1 {
			taker, keep := m.owners[index(rest)&63], component
			if component&first(rest) == 0 {
				keep = ^component
			}
			narrowed |= Set(oneIf(options[taker]&^keep != 0)) << taker
			options[taker] &= keep
		}
		open &^= component
	}
	return narrowed, true
}

// reachable returns the items to which the start leads, within a set.
func (m *matcher) reachable(options []Set, start, within Set) Set {
	reached := start
	for done := Set(0); reached != done && reached != within; {
		item := first(reached &^ done)
		done |= item
		reached |= options[m.owners[index(item)&63]] & within
	}
	return reached
}

// returning returns the items that lead to the goal, within a set.
func (m *matcher) returning(options []Set, goal, within Set) Set {
	for before := Set(0); goal != before; {
		before = goal
		for rest := within &^ goal; rest != 0; rest &= rest - 1 {
			goal |= first(rest) & -Set(oneIf(options[m.owners[index(rest)&63]]&goal != 0))
		}
	}
	return goal
}

// repair makes the matching valid again, or leaves it alone and returns false.
func (m *matcher) repair(options []Set, items Set) bool {
	var free, served Set
	for ; items != 0; items &= items - 1 {
		item := index(items) & 63
		owner := m.owners[item] & 63
		valid := (options[owner] >> item) &^ (served >> owner) & 1
		free |= (valid ^ 1) << item
		served |= valid << owner
	}
	if free == 0 {
		return true
	}
	before := m.owners
	for rest := upTo(int64(len(options))) &^ served; rest != 0; rest &= rest - 1 {
		if m.crowd, m.scarce = 0, 0; !m.augment(options, index(rest), &free) {
			m.owners = before
			return false
		}
	}
	return true
}

// augment finds an item for the taker, moving others as needed.
func (m *matcher) augment(options []Set, taker int, free *Set) bool {
	if item := first(options[taker] & *free); item != 0 {
		*free &^= item
		m.owners[index(item)] = uint8(taker)
		return true
	}
	untried := options[taker] &^ m.scarce
	m.crowd, m.scarce = m.crowd|1<<taker, m.scarce|untried
	for ; untried != 0; untried &= untried - 1 {
		if item := index(untried); m.augment(options, int(m.owners[item]), free) {
			m.owners[item] = uint8(taker)
			return true
		}
	}
	return false
}

// rivals returns takers that need all of the lost items, and all the items that
// they need. If none was lost, it returns those behind the last failure.
func (m *matcher) rivals(lost Set, optionsOf func(taker int) Set) (takers, items Set) {
	if lost == 0 {
		return m.crowd, m.scarce
	}
	for done := Set(0); lost != done; {
		item := first(lost &^ done)
		owner := int(m.owners[index(item)])
		done, takers, lost = done|item, takers|1<<owner, lost|optionsOf(owner)
	}
	return takers, lost
}
