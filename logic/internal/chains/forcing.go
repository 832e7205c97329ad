package chains

import (
	"math/bits"
	"slices"
)

// traces holds the traces of one search, each made when first asked for.
type traces struct {
	ofOn   []trace
	traced candidateSet
	ofOff  trace // only the latest is kept
}

// The stages of SE's work on one candidate, for the order of finds.
const (
	stageFromOn = iota
	stageFromOff
	stageAgreement
	stageHouses // its box, row and column
	stageCell   = stageHouses + 3
)

func forcingOrder(c candidate, stage int) uint32 { return uint32(c)<<16 | uint32(stage)<<12 }

func (s *searcher) forgetTraces() {
	s.traced = candidateSet{}
	if missing := s.size - len(s.ofOn); missing > 0 {
		s.ofOn = append(s.ofOn, make([]trace, missing)...)
	}
}

func (s *searcher) traceOf(start node) *trace {
	c := start.candidate()
	if !start.isOn() {
		s.propagate(&s.ofOff, start)
		return &s.ofOff
	}
	if !s.traced.has(c) {
		s.traced.add(c)
		s.propagate(&s.ofOn[c], start)
	}
	return &s.ofOn[c]
}

// findForcing searches any family but Simple. The order of a find is part of
// its rank, so the cheap kinds can go first and set a limit for the rest.
func (s *searcher) findForcing() {
	s.forgetTraces()
	if s.family == Multiple {
		s.markPromising()
	} else {
		for _, c := range s.alive {
			if s.family >= Level2 && s.ctx.Err() != nil {
				return
			}
			s.tryCandidate(c)
		}
	}
	for k := range slot(slotCount) {
		if s.family >= Dynamic || s.family == Multiple && s.promising[k] {
			s.trySlot(k)
		}
	}
}

// tryCandidate looks for contradictions and agreements.
func (s *searcher) tryCandidate(c candidate) {
	digits := count(s.base[s.where[c].slots[inCell]])
	if digits < 2 {
		return
	}
	whenOn := s.traceOf(on(c))
	s.tryContradiction(whenOn, stageFromOn)
	if s.family < Level1 && !s.hasStrongLink(c) {
		return // Nothing follows from its being off.
	}
	whenOff := s.traceOf(off(c))
	s.tryContradiction(whenOff, stageFromOff)
	if digits > 2 && s.family != Nishio {
		s.tryCommon(Find{Kind: Agreement, start: on(c), order: forcingOrder(c, stageAgreement)}, whenOn, whenOff)
	}
}

func (s *searcher) hasStrongLink(c candidate) bool {
	return slices.ContainsFunc(s.where[c].slots[:], func(k slot) bool { return count(s.base[k]) == 2 })
}

func (s *searcher) tryContradiction(t *trace, stage int) {
	if t.failed && s.kinds.has(Contradiction) {
		s.branches = t.appendSides(s.branches[:0])
		s.try(&Find{Kind: Contradiction, start: t.start, target: t.start.opposite(), order: forcingOrder(t.start.candidate(), stage)})
	}
}

// appendSides appends the two sides of the trace's contradiction.
func (t *trace) appendSides(branches []branch) []branch {
	return append(branches, t.branchTo(t.clash.opposite()), branch{t, t.clash, t.clashState})
}

// trySlot looks for nodes that every member of a slot leads to.
func (s *searcher) trySlot(k slot) {
	members := s.base[k]
	if count(members) < 2 {
		return
	}
	first := s.first(k, members)
	if s.family == Multiple && count(s.base[s.where[first].slots[inCell]]) < 3 {
		return
	}
	cases := make([]*trace, 0, 9)
	for ; members != 0; members &= members - 1 {
		cases = append(cases, s.traceOf(on(s.first(k, members))))
	}
	f := Find{Kind: HouseForcing, slot: k, order: forcingOrder(first, stageHouses+kindOf(k)-inBox)}
	if kindOf(k) == inCell {
		f.Kind, f.order = CellForcing, forcingOrder(cases[len(cases)-1].start.candidate(), stageCell)
	}
	s.tryCommon(f, cases...)
}

// tryCommon tries each node that all the cases reach as the conclusion.
func (s *searcher) tryCommon(f Find, cases ...*trace) {
	if !s.kinds.has(f.Kind) {
		return
	}
	order := f.order
	for word, common := range cases[0].reached {
		for _, t := range cases[1:] {
			common &= t.reached[word]
		}
		for ; common != 0; common &= common - 1 {
			f.target = node(word*64 + bits.TrailingZeros64(common))
			s.branches = s.branches[:0]
			for _, t := range cases {
				s.branches = append(s.branches, t.branchTo(f.target))
			}
			// Placements come first, each sort in the order that the first case reached them.
			f.order = order | uint32(^f.target&1)<<11 | s.branches[0].state.turn()
			s.try(&f)
		}
	}
}

// try measures the proof in s.branches, and offers the find if it is short enough.
func (s *searcher) try(f *Find) {
	limit := s.toBeat(f.target).complexity()
	if f.Family, f.Complexity = s.family, s.measure(limit); f.Complexity <= limit {
		s.conclude(f)
	}
}

// listBranches puts the proof of a find of the last search in s.branches.
func (s *searcher) listBranches(f *Find) {
	s.branches = s.branches[:0]
	switch f.Kind {
	case Contradiction:
		s.branches = s.traceOf(f.start).appendSides(s.branches)
	case Agreement:
		s.branches = append(s.branches, s.traceOf(f.start).branchTo(f.target), s.traceOf(f.start.opposite()).branchTo(f.target))
	default:
		for left := s.base[f.slot]; left != 0; left &= left - 1 {
			s.branches = append(s.branches, s.traceOf(on(s.first(f.slot, left))).branchTo(f.target))
		}
	}
}
