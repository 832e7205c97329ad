package chains

import "slices"

// A hop leads from a candidate that is on, through a foe that it turns off, to
// the one that a strong link then turns on.
type hop struct {
	via, to candidate
	slot    slot // of the strong link
}

// A pass is the links that one round of the Simple search may follow.
type pass uint32

const (
	oneDigit  pass = iota // links in houses only
	cellLinks             // strong links in cells only
	allLinks
)

// links is a breadth-first search along hops.
type links struct {
	pass     pass
	partners [maxCandidates]partners
	hopsOf   [maxCandidates]span // listed on first use
	hops     []hop

	visits  []visit
	visited stamps
}

// partners holds the hops that go via one candidate.
type partners struct {
	list  [4]hop
	count uint16
}

// A visit is a candidate that the search has turned on.
type visit struct {
	hop
	parent int16  // an index in visits, or -1
	nodes  uint16 // on the path from the start to here
}

// stamps is a set of candidates that is emptied in constant time.
type stamps struct {
	now uint64
	at  [maxCandidates]uint64
}

func (s *stamps) clear() { s.now++ }

// add reports whether the candidate is new.
func (s *stamps) add(c candidate) bool {
	fresh := s.at[c] != s.now
	s.at[c] = s.now
	return fresh
}

func (s *searcher) findSimple() {
	if !s.closeStatic() {
		return // Whatever a cycle removes, some chain removes too.
	}
	s.runPass(oneDigit, OneDigitCycle, OneDigitChain)
	s.runPass(cellLinks, CellCycle, noKind)
	s.runPass(allLinks, MixedCycle, MixedChain)
}

func (s *searcher) runPass(p pass, cycle, chain Kind) {
	if s.limit(cycle)+s.limit(chain) == 0 {
		return
	}
	s.listPartners(p)
	for _, c := range s.alive {
		if s.doomed.has(c) {
			s.findChain(on(c), chain)
		}
		partners := s.partners[c].list[:s.partners[c].count]
		if slices.ContainsFunc(partners, func(h hop) bool { return s.doomed.has(h.to) }) {
			s.findChain(off(c), chain)
		}
	}
	if s.kinds.has(chain) && s.best == unranked {
		return // Again: no chain, no cycle.
	}
	limit := s.limit(cycle)
	for _, c := range s.alive {
		if s.partners[c].count > 0 {
			found := len(s.finds)
			if s.findCycles(c, cycle, limit); len(s.finds) > found {
				limit = s.limit(cycle)
			}
		}
	}
}

// limit returns the highest complexity at which a find of a kind could still be kept.
func (s *searcher) limit(kind Kind) int {
	worst := s.best
	if s.each {
		for _, c := range s.alive {
			if s.doomed.has(c) {
				worst = max(worst, s.bestOf[c])
			}
		}
	}
	return s.limitFor(kind, worst)
}

func (s *searcher) limitFor(kind Kind, toBeat rank) int {
	if !s.kinds.has(kind) {
		return 0
	}
	if toBeat == unranked {
		return maxCandidates * 2
	}
	spare := toBeat.rating() - baseRating(Simple, kind)
	if kind == OneDigitChain { // It may win at an equal rating even if longer.
		return longest(spare)
	}
	return min(longest(spare), max(toBeat.complexity(), longest(spare-1)))
}

func (s *searcher) listPartners(p pass) {
	s.pass, s.hops = p, s.hops[:0]
	for c := range s.size {
		s.partners[c].count, s.hopsOf[c].to = 0, -1
	}
	for _, link := range s.strong {
		if ofCell := kindOf(link.slot) == inCell; p == allLinks || ofCell == (p == cellLinks) {
			s.partners[link.a].add(hop{link.a, link.b, link.slot})
			s.partners[link.b].add(hop{link.b, link.a, link.slot})
		}
	}
}

func (p *partners) add(h hop) {
	for _, known := range p.list[:p.count] {
		if known.to == h.to {
			return
		}
	}
	p.list[p.count] = h
	p.count++
}

// hopsFrom returns the hops from a candidate, in SE's order.
func (s *searcher) hopsFrom(c candidate) []hop {
	if s.hopsOf[c].to < 0 {
		s.listHops(c)
	}
	return s.hops[s.hopsOf[c].from:s.hopsOf[c].to]
}

func (s *searcher) listHops(c candidate) {
	foes := s.foesOf(c, s.pass == oneDigit)
	from := len(s.hops)
	hops := slices.Grow(s.hops, 4*len(foes))
	hops = hops[:cap(hops)]
	n := from
	for _, foe := range foes { // Copying all four is quicker than a loop of uncertain length.
		*(*[4]hop)(hops[n:]) = s.partners[foe].list
		n += int(s.partners[foe].count)
	}
	s.hops, s.hopsOf[c] = hops[:n], span{int32(from), int32(n)}
}

func (s *searcher) begin(start node) {
	s.visited.clear()
	s.visits = s.visits[:0]
	c := start.candidate()
	if start.isOn() {
		s.visit(hop{to: c}, -1, 1)
		return
	}
	for _, h := range s.partners[c].list[:s.partners[c].count] {
		s.visit(h, -1, 2)
	}
}

// visit queues the end of a hop and reports whether it is new.
func (s *searcher) visit(h hop, parent int, nodes uint16) bool {
	if !s.visited.add(h.to) {
		return false
	}
	s.visits = append(s.visits, visit{h, int16(parent), nodes})
	return true
}

// findChain looks for the shortest way from a node to its opposite.
func (s *searcher) findChain(start node, kind Kind) {
	limit := s.limitFor(kind, s.toBeat(start.opposite()))
	c, closing := start.candidate(), int(start&1) // After its last hop, a chain from on has one node to go.
	s.begin(start)
	for i := 0; i < len(s.visits) && int(s.visits[i].nodes)+2+closing <= limit; i++ {
		from := s.visits[i]
		for _, h := range s.hopsFrom(from.to) {
			if !s.visit(h, i, from.nodes+2) || start.isOn() && !s.areFoes(c, h.to) || !start.isOn() && h.to != c {
				continue
			}
			s.conclude(&Find{
				Kind: kind, Complexity: int(from.nodes) + 2 + closing, order: s.simpleOrder(c, 2-closing, 0),
				start: start, target: start.opposite(), path: s.savePath(len(s.visits) - 1),
			})
			return
		}
	}
}

func (s *searcher) areFoes(a, b candidate) bool {
	return s.where[a].sharesHouse(&s.where[b]) || s.pass != oneDigit && s.where[a].cell() == s.where[b].cell()
}

// simpleOrder is SE's order: by pass, by candidate, then its cycles, its chain from on and its chain from off.
func (s *searcher) simpleOrder(c candidate, stage, nth int) uint32 {
	return uint32(s.pass)<<24 | uint32(c)<<14 | uint32(stage)<<12 | uint32(nth)
}

// savePath adds to s.paths the hops that led to a visit.
func (s *searcher) savePath(i int) span {
	from := len(s.paths)
	for ; i >= 0 && s.visits[i].nodes > 1; i = int(s.visits[i].parent) {
		s.paths = append(s.paths, s.visits[i].hop)
	}
	slices.Reverse(s.paths[from:])
	return span{int32(from), int32(len(s.paths))}
}

func (s *searcher) pathOf(f *Find) []hop { return s.paths[f.path.from:f.path.to] }
