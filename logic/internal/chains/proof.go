package chains

import (
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// A Proof is a find spelt out: one branch for a chain or cycle, one for each
// case of a forcing or agreement, and one for each side of a contradiction.
type Proof struct {
	// Branches each start with the assumption, and list every inference after
	// its causes. A cycle ends with its start once more.
	Branches [][]Inference
	// House is the one whose places a HouseForcing tries.
	House nonet.House
}

// An Inference is a fact and the reason for it.
type Inference struct {
	Fact
	// Causes is empty for the assumption.
	Causes []Fact
	// Rule is set if the fact is off because the causes made a pattern or an
	// inner chain. Complexity is that of the inner chain.
	Rule       Rule
	Complexity int
	// Slots holds the slot that an on fact is left alone in, or a pattern's two bases.
	Slots [2]Slot
}

// A Slot is a digit in a house or, if it has no digit, a cell.
type Slot struct {
	Cell  nonet.Cell
	House nonet.House
	Digit uint8
}

func spell(k slot) Slot {
	if kindOf(k) == inCell {
		return Slot{Cell: nonet.Cell(k)}
	}
	return Slot{House: houseOf(k), Digit: uint8(k%9 + 1)}
}

// Prove spells out a find of the last search.
func (f *Finder) Prove(find *Find) Proof {
	s := &f.top
	if find.Family == Simple {
		return Proof{Branches: [][]Inference{s.provePath(find)}}
	}
	var proof Proof
	if find.Kind == HouseForcing {
		proof.House = houseOf(find.slot)
	}
	s.listBranches(find)
	for i := range s.branches {
		proof.Branches = append(proof.Branches, s.proveBranch(&s.branches[i]))
	}
	return proof
}

func (s *searcher) provePath(f *Find) []Inference {
	path := []Inference{{Fact: s.fact(f.start)}}
	add := func(next Inference) {
		if last := path[len(path)-1].Fact; next.Fact != last {
			next.Causes = []Fact{last}
			path = append(path, next)
		}
	}
	for _, h := range s.pathOf(f) {
		add(Inference{Fact: s.fact(off(h.via))})
		add(s.single(h.to, h.slot))
	}
	if f.Kind == OneDigitChain || f.Kind == MixedChain {
		add(Inference{Fact: s.fact(f.target)})
	}
	return path
}

// single returns the inference that a candidate is alone in a slot.
func (s *searcher) single(c candidate, k slot) Inference {
	return Inference{Fact: s.fact(on(c)), Slots: [2]Slot{spell(k)}}
}

func (s *searcher) proveBranch(b *branch) (inferences []Inference) {
	var done candidateSet
	var prove func(c candidate, st state)
	prove = func(c candidate, st state) {
		inference := Inference{Fact: s.fact(st.node(c))}
		switch {
		case st&innerBit != 0:
			inner := &b.inner[st.cause()]
			inference.Rule, inference.Complexity = inner.rule, inner.complexity
			if bases := b.slots[inner.slots.from:inner.slots.to]; inner.rule != InnerChain {
				inference.Slots = [2]Slot{spell(bases[0]), spell(bases[1])}
			}
		case st&onBit != 0 && st.cause() != assumed:
			inference = s.single(c, st.cause())
		}
		for _, cause := range s.causesOf(b.trace, c, st) {
			inference.Causes = append(inference.Causes, s.fact(b.states[cause].node(cause)))
			if !done.has(cause) {
				done.add(cause)
				prove(cause, b.states[cause])
			}
		}
		inferences = append(inferences, inference)
	}
	prove(b.end.candidate(), b.state)
	return inferences
}

func (s *searcher) causesOf(t *trace, c candidate, st state) []candidate {
	s.seen.clear()
	s.walked = s.walked[:0]
	s.addCauses(t, c, st)
	return slices.Clone(s.walked)
}
