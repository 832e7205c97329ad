package logic

import (
	"slices"
	"strings"
	"sync"
)

// hintOrder is the order in which players learn the techniques, except that a
// special case comes before the technique that would hide it: every chain of
// Remote Pairs holds a Turbot Fish or an X-Chain, for one.
var hintOrder = []Technique{
	FullHouse, HiddenSingle, NakedSingle,
	Pointing, Claiming,
	NakedPair, HiddenPair, NakedTriple, HiddenTriple,
	XWing, NakedQuad, Swordfish,
	XYWing, RemotePairs, Skyscraper, TwoStringKite, XYZWing,
	UniqueRectangle1, UniqueRectangle2, UniqueRectangle4, BUG1,
	WWing, TurbotFish, EmptyRectangle, FinnedXWing, SashimiXWing, SimpleColouring,
	UniqueRectangle3, HiddenRectangle, HiddenQuad, Jellyfish,
	UniqueLoop1, UniqueLoop2, UniqueLoop4, UniqueLoop3, BUG2, BUG4, BUG3,
	FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish,
	XChain, XYChain, SueDeCoq, AIC, GroupedAIC, ALSXZ,
	Nishio, CellForcingChains, HouseForcingChains, DynamicForcingChains, DynamicForcingChainsPlus, NestedForcingChains,
}

// hintEntries returns the catalogue's entries in the hint order.
var hintEntries = sync.OnceValue(func() []entry {
	entries := make([]entry, len(hintOrder))
	for i, technique := range hintOrder {
		entries[i], _ = technique.entry()
	}
	return entries
})

// HintTechniques lists the techniques of hints in the order that they are
// tried. It leaves out those that only ratings use.
func HintTechniques() []Technique { return slices.Clone(hintOrder) }

// hintRank returns the technique's index in the hint order, or -1.
func (t Technique) hintRank() int { return slices.Index(hintOrder, t) }

// ParseFamily is [ParseTechnique] for a name that may stand for several
// techniques: "uniqueness" for all that rely on it, or words that their names
// share, such as "unique rectangle", "finned" or "forcing".
func ParseFamily(name string) ([]Technique, error) {
	technique, err := ParseTechnique(name)
	if err == nil {
		return []Technique{technique}, nil
	}
	var family []Technique
	const shortest = len("als")
	words := squash(name)
	if len(words) > shortest {
		words = strings.TrimSuffix(words, "s")
	}
	for _, e := range catalogue() {
		if e.unique && squash(name) == "uniqueness" || len(words) >= shortest && strings.Contains(squash(string(e.technique)), words) {
			family = append(family, e.technique)
		}
	}
	if len(family) == 0 {
		return nil, err
	}
	return family, nil
}

// IsSingle reports whether the technique is one of the three singles.
func (t Technique) IsSingle() bool { return t == FullHouse || t == HiddenSingle || t == NakedSingle }
