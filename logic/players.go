package logic

// SE gives the players' techniques no rating. These place each among the
// techniques of SE that take about as much effort. They never affect a puzzle's rating.
const (
	remotePairsRating      Rating = 40
	skyscraperRating       Rating = 40
	kiteRating             Rating = 41
	turbotRating           Rating = 42
	wWingRating            Rating = 44
	emptyRectangleRating   Rating = 45
	finnedXWingRating      Rating = 45 // 0.1 more if sashimi
	finnedSizeRating       Rating = 6  // more for each further line
	coloringRating         Rating = 47
	uniqueRectangle6Rating Rating = 46
	hiddenRectangleRating  Rating = 48
	avoidableRating        Rating = 47 // 0.1 more for type 2
	multiColoringRating    Rating = 60
	xChainRating           Rating = 65 // chains get up to 0.9 more for length
	xyChainRating          Rating = 66
	sueDeCoqRating         Rating = 68
	aicRating              Rating = 70
	groupedAICRating       Rating = 73
	alsRating              Rating = 75
	alsWingRating          Rating = 77 // 0.1 more for each further set
	deathBlossomRating     Rating = 81
)

// playerTechniques are those that players use and SE does not know.
var playerTechniques = []entry{
	{technique: RemotePairs, rating: remotePairsRating, find: findRemotePairs, wide: wideFindRemotePairs},
	{technique: Skyscraper, rating: skyscraperRating, find: findTurbotFish, wide: wideFindTurbotFish},
	{technique: TwoStringKite, rating: kiteRating, find: findTurbotFish, wide: wideFindTurbotFish, after: Skyscraper},
	{technique: TurbotFish, rating: turbotRating, find: findTurbotFish, wide: wideFindTurbotFish, after: Skyscraper},
	{technique: WWing, rating: wWingRating, find: findWWings, wide: wideFindWWings},
	{technique: EmptyRectangle, rating: emptyRectangleRating, find: findEmptyRectangles, wide: wideFindEmptyRectangles},
	{technique: FinnedXWing, rating: finnedXWingRating, find: findFinnedXWings, wide: wideFindFinnedXWings},
	{technique: SashimiXWing, rating: finnedXWingRating + 1, find: findFinnedXWings, wide: wideFindFinnedXWings, after: FinnedXWing},
	{technique: SimpleColoring, rating: coloringRating, find: findColorings, wide: wideFindColorings},
	{technique: UniqueRectangle6, rating: uniqueRectangle6Rating, find: findUniqueRectangles6, wide: wideFindUniqueRectangles6, unique: true},
	{technique: AvoidableRectangle1, rating: avoidableRating, find: findAvoidableRectangles, wide: wideFindAvoidableRectangles, unique: true},
	{technique: AvoidableRectangle2, rating: avoidableRating + 1, find: findAvoidableRectangles, wide: wideFindAvoidableRectangles, after: AvoidableRectangle1, unique: true},
	{technique: HiddenRectangle, rating: hiddenRectangleRating, find: findHiddenRectangles, wide: wideFindHiddenRectangles, unique: true},
	{technique: FinnedSwordfish, rating: finnedXWingRating + finnedSizeRating, find: findFinnedSwordfish, wide: wideFindFinnedSwordfish, upTo: 25},
	{technique: SashimiSwordfish, rating: finnedXWingRating + finnedSizeRating + 1, find: findFinnedSwordfish, wide: wideFindFinnedSwordfish, after: FinnedSwordfish, upTo: 25},
	{technique: FinnedJellyfish, rating: finnedXWingRating + 2*finnedSizeRating, find: findFinnedJellyfish, wide: wideFindFinnedJellyfish, upTo: 16},
	{technique: SashimiJellyfish, rating: finnedXWingRating + 2*finnedSizeRating + 1, find: findFinnedJellyfish, wide: wideFindFinnedJellyfish, after: FinnedJellyfish, upTo: 16},
	{technique: MultiColoring, rating: multiColoringRating, find: findMultiColorings, wide: wideFindMultiColorings},
	{technique: XChain, rating: xChainRating, find: findXChains, wide: wideFindXChains},
	{technique: XYChain, rating: xyChainRating, find: findXYChains, wide: wideFindXYChains},
	{technique: SueDeCoq, rating: sueDeCoqRating, find: findSueDeCoq, wide: wideFindSueDeCoq, upTo: 16},
	{technique: AIC, rating: aicRating, find: findAICs, wide: wideFindAICs, linked: true},
	{technique: GroupedAIC, rating: groupedAICRating, find: findGroupedAICs, wide: wideFindGroupedAICs, linked: true, upTo: 25},
	{technique: ALSXZ, rating: alsRating, find: findALSXZ, wide: wideFindALSXZ},
	{technique: ALSXYWing, rating: alsWingRating, find: findALSXYWings, wide: wideFindALSXYWings},
	{technique: ALSChain, rating: alsWingRating + 1, find: findALSChains, wide: wideFindALSChains},
	{technique: DeathBlossom, rating: deathBlossomRating, find: findDeathBlossoms, wide: wideFindDeathBlossoms},
}
