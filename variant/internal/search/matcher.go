package search

import "math/bits"

// A matcher gives each of some takers a different item, with as many items as
// takers, and finds the options that no such matching uses (Régin's method).
// Let an item lead to the options of its owner: an option is of use only if it
// leads back to the item that its taker has now.
type matcher struct {
	matching // the last complete one, which stays valid on backtracking and so seldom needs repair
	// After a failure, these are takers and the too few items open to them.
	crowd, scarce Set
}

type matching struct {
	held   [64]Set   // by taker
	owners [64]uint8 // by item
}

// narrow removes useless options in place, and returns the takers that lost
// some. It returns false if there is no matching. Singles must have been cleared from the others.
func (m *matcher) narrow(options []Set, items Set) (narrowed Set, ok bool) {
	var open, served Set
	held := m.held[:len(options)]
	for i, set := range options {
		open, served = open|set&^ifSingle(set), served|set&held[i]
	}
	if served != items && !m.repair(options, items&^served) {
		return 0, false
	}
	// With three items or fewer, singles have found all there is.
	for bits.OnesCount64(open) > 3 {
		component := componentOf(options, held, open)
		if component == open {
			break
		}
		for i, set := range options {
			options[i] &= component ^ -Set(oneIf(component&held[i] == 0))
			narrowed |= Set(oneIf(options[i] != set)) << (i & 63)
		}
		open &^= component
	}
	return narrowed, true
}

// componentOf returns the items that lead to the first open one, and to which it leads.
// A few sweeps without a branch are quicker than a search.
func componentOf(options, held []Set, open Set) Set {
	ahead, behind := first(open), first(open)
	for before := [2]Set{}; before != [2]Set{ahead, behind} && ahead&behind != open; {
		before = [2]Set{ahead, behind}
		for i, set := range options {
			item := held[i]
			further, earlier := ahead|set, behind|item
			if ahead&item != 0 {
				ahead = further
			}
			if behind&set != 0 {
				behind = earlier
			}
		}
	}
	return ahead & behind
}

// repair gives out the free items, or leaves the matching alone and returns false.
func (m *matcher) repair(options []Set, free Set) bool {
	var unserved Set
	for i, set := range options {
		unserved |= Set(oneIf(set&m.held[i] == 0)) << (i & 63)
	}
	before := m.matching
	for ; unserved != 0; unserved &= unserved - 1 {
		if m.crowd, m.scarce = 0, 0; !m.augment(options, index(unserved), &free) {
			m.matching = before
			return false
		}
	}
	return true
}

// augment finds an item for the taker, moving others as needed.
func (m *matcher) augment(options []Set, taker int, free *Set) bool {
	if item := first(options[taker] & *free); item != 0 {
		*free &^= item
		m.owners[index(item)], m.held[taker] = uint8(taker), item
		return true
	}
	untried := options[taker] &^ m.scarce
	m.crowd, m.scarce = m.crowd|1<<taker, m.scarce|untried
	for ; untried != 0; untried &= untried - 1 {
		if item := index(untried); m.augment(options, int(m.owners[item]), free) {
			m.owners[item], m.held[taker] = uint8(taker), first(untried)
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
