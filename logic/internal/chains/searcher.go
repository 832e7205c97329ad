package chains

import (
	"cmp"
	"context"
	"slices"
)

// A searcher looks for one family at a time in one grid: the position's, or
// what an assumption of the searcher above it has left.
type searcher struct {
	*graph
	ctx   context.Context // of the search under way
	base  grid
	alive []candidate // the candidates that base has
	blank []state     // how a trace starts: every other candidate is absent

	family Family
	kinds  Kinds

	// With each set, the best find for each removal is kept, not the best of all.
	each   bool
	best   rank
	bestOf [maxCandidates]rank
	finds  []Find
	paths  []hop
	cuts   []candidate

	links
	propagation
	traces
	meter
	closure
	inner *searcher
}

// start prepares for searches in base, which the caller has filled in.
func (s *searcher) start(ctx context.Context, g *graph) {
	s.ctx, s.graph = ctx, g
	s.alive = s.alive[:0]
	s.blank = slices.Grow(s.blank[:0], g.size)[:g.size]
	for c := range s.blank {
		s.blank[c] = absent
		if at := &g.where[c]; s.base[at.slots[inCell]]&at.bits[inCell] != 0 {
			s.blank[c] = unreached
			s.alive = append(s.alive, candidate(c))
		}
	}
	s.listStrongLinks()
}

// search leaves in s.finds the best find or, if each is set, every find that
// is the best for some removal, best first.
func (s *searcher) search(family Family, kinds Kinds, each bool) {
	s.reset(family, kinds, each)
	if family == Simple {
		s.findSimple()
	} else {
		s.findForcing()
	}
	s.dropBeaten()
}

func (s *searcher) reset(family Family, kinds Kinds, each bool) {
	s.family, s.kinds, s.each, s.best = family, kinds, each, unranked
	s.finds, s.paths, s.cuts = s.finds[:0], s.paths[:0], s.cuts[:0]
	if each {
		for c := range s.bestOf[:s.size] {
			s.bestOf[c] = unranked
		}
	}
}

// toBeat returns the rank that a find with a conclusion must get under.
func (s *searcher) toBeat(target node) rank {
	if !s.each {
		return s.best
	}
	if !target.isOn() {
		return s.bestOf[target.candidate()]
	}
	var worst rank
	for _, c := range s.cellMates(target.candidate()) {
		if s.blank[c] != absent {
			worst = max(worst, s.bestOf[c])
		}
	}
	return worst
}

func (s *searcher) cellMates(c candidate) []candidate { return s.foes[c].list[:s.foes[c].cellMates] }

// conclude offers a find that settles its target.
func (s *searcher) conclude(f *Find) {
	if f.rank() >= s.toBeat(f.target) {
		return
	}
	from := len(s.cuts)
	if f.target.isOn() {
		for _, c := range s.cellMates(f.target.candidate()) {
			if s.blank[c] != absent {
				s.cuts = append(s.cuts, c)
			}
		}
	} else {
		s.cuts = append(s.cuts, f.target.candidate())
	}
	s.offer(f, from)
}

// offer keeps a find that removes s.cuts[from:] if it beats those before it.
func (s *searcher) offer(f *Find, from int) {
	rank := f.rank()
	kept := rank < s.best
	s.best = min(s.best, rank)
	if s.each {
		for _, c := range s.cuts[from:] {
			kept = kept || rank < s.bestOf[c]
			s.bestOf[c] = min(s.bestOf[c], rank)
		}
	}
	if !kept {
		s.cuts = s.cuts[:from]
		return
	}
	f.cuts, f.ranked = span{int32(from), int32(len(s.cuts))}, rank
	s.finds = append(s.finds, *f)
}

func (s *searcher) cutsOf(f *Find) []candidate { return s.cuts[f.cuts.from:f.cuts.to] }

func (s *searcher) dropBeaten() {
	if !s.each {
		s.finds = s.finds[:copy(s.finds, s.finds[max(len(s.finds)-1, 0):])]
		return
	}
	s.finds = slices.DeleteFunc(s.finds, func(f Find) bool {
		return !slices.ContainsFunc(s.cutsOf(&f), func(c candidate) bool { return s.bestOf[c] == f.ranked })
	})
	slices.SortFunc(s.finds, func(a, b Find) int { return cmp.Compare(a.ranked, b.ranked) })
}
