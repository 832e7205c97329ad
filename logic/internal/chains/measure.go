package chains

import "slices"

// A meter walks proofs from their conclusions back to their assumptions.
type meter struct {
	walked   []candidate // by the last walk, the conclusion's first
	seen     stamps
	counted  []uint64 // the inner chains that the proof has paid for
	branches []branch
}

// A branch is one node of a trace, with all that it rests on.
type branch struct {
	*trace
	end   node
	state state
}

func (t *trace) branchTo(end node) branch { return branch{t, end, t.states[end.candidate()]} }

// measure returns the complexity of s.branches together, or anything above limit if it is.
func (s *searcher) measure(limit int) int {
	total := 0
	for _, b := range s.branches {
		total += b.state.depth()
	}
	if s.family == Multiple { // A static branch is a single path.
		return total
	}
	s.counted = s.counted[:0]
	for i := 0; i < len(s.branches) && total <= limit; i++ {
		total -= s.branches[i].state.depth()
		total += s.walk(&s.branches[i], limit-total)
	}
	return total
}

// walk lists a branch's nodes in s.walked and returns its complexity, giving up above limit.
func (s *searcher) walk(b *branch, limit int) int {
	s.seen.clear()
	s.walked = append(s.walked[:0], b.end.candidate())
	extra := s.addCauses(b.trace, b.end.candidate(), b.state)
	for i := 1; i < len(s.walked) && len(s.walked)+extra <= limit; i++ {
		extra += s.addCauses(b.trace, s.walked[i], b.states[s.walked[i]])
	}
	return len(s.walked) + extra
}

// addCauses adds to s.walked what a node rests on, and returns the complexity
// of the inner chain behind it if that is yet to be counted.
func (s *searcher) addCauses(t *trace, c candidate, st state) int {
	switch cause := st.cause(); {
	case cause == assumed:
	case st&onBit != 0:
		for left := s.base[cause]; left != 0; left &= left - 1 {
			if other := s.first(cause, left); other != c {
				s.addWalked(other)
			}
		}
	case st&innerBit == 0:
		s.addWalked(cause)
	default:
		inner := &t.inner[cause]
		for _, premise := range t.premises[inner.premises.from:inner.premises.to] {
			s.addWalked(premise)
		}
		if inner.complexity > 0 && !slices.Contains(s.counted, inner.identity) {
			s.counted = append(s.counted, inner.identity)
			return inner.complexity
		}
	}
	return 0
}

func (s *searcher) addWalked(c candidate) {
	if s.seen.add(c) {
		s.walked = append(s.walked, c)
	}
}
