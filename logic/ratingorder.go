package logic

import "sync"

// ratingOrder is the order in which SE 1.2.1 tries its families. Each is named by
// its easiest technique, whose finder finds the whole family, and whose rating
// is the lowest that a puzzle can have once the search gets this far.
var ratingOrder = []Technique{
	FullHouse, HiddenSingle, DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, DirectHiddenTriple,
	Pointing, Claiming,
	NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple,
	XYWing, XYZWing, UniqueRectangle1,
	NakedQuad, Jellyfish, HiddenQuad,
	BUG1, AlignedPairExclusion, XCycle, AlignedTripleExclusion,
	Nishio, CellForcingChains, DynamicForcingChains, DynamicForcingChainsPlus, NestedForcingChains,
}

var ratingEntries = sync.OnceValue(func() []entry { return entriesOf(ratingOrder) })
