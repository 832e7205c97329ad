package logic

// A family is a place in the rating order.
type family struct {
	// reach is the lowest rating that a puzzle can have once it needs this
	// family or a later one.
	reach Rating
	find  finder
	keep  keeping
}

// ratingOrder is the order in which SE 1.2.1 tries its techniques.
var ratingOrder = [...]family{
	{10, findFullHouses, keepFirst},
	{12, findHiddenSingles, keepFirst},
	{17, findDirectPointing, keepFirst},
	{19, findDirectClaiming, keepFirst},
	{20, findDirectHiddenPairs, keepFirst},
	{23, findNakedSingles, keepFirst},
	{25, findDirectHiddenTriples, keepFirst},
	{26, findPointing, keepFirst},
	{28, findClaiming, keepFirst},
	{30, findNakedPairs, keepFirst},
	{32, findXWings, keepBest},
	{34, findHiddenPairs, keepFirst},
	{36, findNakedTriples, keepFirst},
	{38, findSwordfish, keepBest},
	{40, findHiddenTriples, keepFirst},
	{42, findXYWings, keepFirst},
	{44, findXYZWings, keepFirst},
	{45, findUniqueLoops, keepBest},
	{50, findNakedQuads, keepFirst},
	{52, findJellyfish, keepBest},
	{54, findHiddenQuads, keepFirst},
	{56, findBUGs, keepFirst},
	{62, findAlignedPairs, keepFirst},
	{65, findSimpleChains, keepBest},
	{75, findAlignedTriples, keepFirst},
	{75, findNishio, keepBest},
	{80, findMultipleChains, keepBest},
	{85, findDynamicChains, keepBest},
	{90, findDynamicChainsPlus, keepBest},
	{95, findNestedChains, keepBest},
}
