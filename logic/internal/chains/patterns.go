package chains

import (
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// A Rule is what turned a candidate off inside an assumption, other than a foe.
type Rule uint8

// The rules, in the order tried.
const (
	NoRule Rule = iota
	Intersection
	HiddenPair
	NakedPair
	XWing
	InnerChain
)

// A pattern is one or two base slots whose members all lie in as many cover
// slots, which therefore lose their other members. In terms of slots the four
// patterns of Level1 differ only in the kinds of slot involved.
type pattern struct {
	order         int
	bases, covers [2]slot
}

// patterns finds those that an assumption makes. A new one must have a base
// that has lost members, so only such slots are looked at.
type patterns struct {
	narrowed  []slot // slots that were left with two or three members
	noted     int    // how many off nodes narrowed accounts for
	looked    [InnerChain]int
	listed    stamps
	matches   []pattern
	removable []candidate
}

func (p *patterns) reset() { p.narrowed, p.noted, p.looked = p.narrowed[:0], 0, [InnerChain]int{} }

// applyPatterns queues the removals of the first rule that has any.
func (s *searcher) applyPatterns(t *trace) bool {
	s.noteNarrowed()
	for rule := Intersection; rule <= XWing; rule++ {
		s.matches = s.matches[:0]
		for _, k := range s.narrowed[s.looked[rule]:] {
			s.match(rule, k)
		}
		s.looked[rule] = len(s.narrowed)
		slices.SortFunc(s.matches, func(a, b pattern) int { return a.order - b.order })
		for i := range s.matches {
			s.applyPattern(t, rule, &s.matches[i])
		}
		if s.offNext < s.offCount {
			return true
		}
	}
	return false
}

func (s *searcher) noteNarrowed() {
	s.listed.clear()
	for _, c := range s.offs[s.noted:s.offCount] {
		for _, k := range &s.where[c].slots {
			if members := s.work[k]; members < taken && count(members) <= 3 && s.listed.add(k) {
				s.narrowed = append(s.narrowed, k)
			}
		}
	}
	s.noted = s.offCount
}

func (s *searcher) match(rule Rule, k slot) {
	members := s.work[k]
	switch n := count(members); {
	case members >= taken || n < 2 || (kindOf(k) == inCell) != (rule == NakedPair):
	case rule == Intersection:
		s.matchIntersection(k, members)
	case n > 2:
	case rule == HiddenPair:
		s.matchHiddenPairs(k, members)
	case rule == NakedPair:
		s.matchNakedPairs(k, members)
	case kindOf(k) != inBox:
		s.matchXWings(k, members)
	}
}

func (s *searcher) matchIntersection(k slot, members uint16) {
	const boxColumn = 0b001001001
	at := &s.where[s.first(k, members)]
	var cover slot
	var turn int
	switch kind, inThird := kindOf(k), members&^thirdOf(members) == 0; {
	case kind == inBox && inThird:
		cover, turn = at.slots[inRow], 1
	case kind == inBox && members&^(boxColumn<<(lowest(members)%3)) == 0:
		cover, turn = at.slots[inColumn], 0
	case inThird:
		cover, turn = at.slots[inBox], 5-kind // Columns come before rows.
	default:
		return
	}
	if count(s.work[cover]) > count(members) {
		s.matches = append(s.matches, pattern{turn<<16 | int(houseOf(k))<<10 | int(cover), [2]slot{k, k}, [2]slot{cover, cover}})
	}
}

// setOrder is SE's order for pairs: boxes, columns, rows, then by bit mask.
func setOrder(house nonet.House, mask uint16) int {
	return (2-int(house/9))<<16 | int(house)<<9 | int(mask)
}

// matchPair adds the pattern of slot k, which has two members, and a twin.
// The covers are those members' slots of one kind.
func (s *searcher) matchPair(order int, k, twin slot, kind int) {
	members := s.work[k]
	a, b := s.where[s.first(k, members)].slots[kind], s.where[s.first(k, members&(members-1))].slots[kind]
	if count(s.work[a])+count(s.work[b]) > 4 {
		s.matches = append(s.matches, pattern{order, [2]slot{k, twin}, [2]slot{a, b}})
	}
}

func (s *searcher) matchHiddenPairs(k slot, members uint16) {
	house := houseOf(k)
	first := houseSlot(house, 0)
	for twin := first; twin < first+9; twin++ {
		if s.work[twin] == members && twin != k && s.emptyIn[house] > 4 {
			s.matchPair(setOrder(house, 1<<(k-first)|1<<(twin-first)), k, twin, inCell)
		}
	}
}

func (s *searcher) matchNakedPairs(k slot, members uint16) {
	c := s.first(k, members)
	at := &s.where[c]
	for _, foe := range s.foesOf(c, true) {
		twin := &s.where[foe]
		if s.work[twin.slots[inCell]] != members {
			continue
		}
		for kind := inBox; kind <= inColumn; kind++ {
			if house := houseOf(at.slots[kind]); at.slots[kind] == twin.slots[kind] && s.emptyIn[house] >= 4 {
				s.matchPair(setOrder(house, at.bits[kind]|twin.bits[kind]), k, twin.slots[inCell], kind)
			}
		}
	}
}

func (s *searcher) matchXWings(k slot, members uint16) {
	line, digit := houseOf(k), int(k%9)
	first := line / 9 * 9
	for other := first; other < first+9; other++ {
		if twin := houseSlot(other, digit); s.work[twin] == members && twin != k && s.unplaced[digit] >= 4 {
			lines := 1<<(line-first) | 1<<(other-first)
			s.matchPair(int(9-first)<<16|lines<<4|digit, k, twin, inRow+inColumn-kindOf(k))
		}
	}
}

func (s *searcher) applyPattern(t *trace, rule Rule, p *pattern) {
	find := t.newInner(rule)
	t.slots = append(t.slots, p.bases[:]...)
	s.removable = s.removable[:0]
	for i := range 2 {
		base, cover := p.bases[i], p.covers[i]
		t.premises = s.appendOutside(t.premises, base, s.base[base]&^s.work[base], p.covers)
		s.removable = s.appendOutside(s.removable, cover, s.work[cover], p.bases)
		if rule == Intersection {
			break
		}
	}
	slices.Sort(s.removable)
	s.queueInner(t, find, s.removable)
}

// appendOutside appends those of some members of slot k that lie in neither of two others.
func (s *searcher) appendOutside(list []candidate, k slot, members uint16, others [2]slot) []candidate {
	for ; members != 0; members &= members - 1 {
		if c := s.first(k, members); !s.where[c].in(others[0]) && !s.where[c].in(others[1]) {
			list = append(list, c)
		}
	}
	return list
}
