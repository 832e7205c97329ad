package logic

// SE gives the players' techniques no rating. These place each among the
// techniques of SE that take about as much effort. They never affect a puzzle's rating.
const (
	remotePairsRating     Rating = 40
	skyscraperRating      Rating = 40
	kiteRating            Rating = 41
	turbotRating          Rating = 42
	wWingRating           Rating = 44
	emptyRectangleRating  Rating = 45
	finnedXWingRating     Rating = 45 // 0.1 more if sashimi
	finnedSizeRating      Rating = 6  // more for each further line
	coloringRating        Rating = 47
	hiddenRectangleRating Rating = 48
	xChainRating          Rating = 65 // chains get up to 0.9 more for length
	xyChainRating         Rating = 66
	sueDeCoqRating        Rating = 68
	aicRating             Rating = 70
	groupedAICRating      Rating = 73
	alsRating             Rating = 75
)

// playerTechniques are those that players use and SE does not know.
var playerTechniques = []entry{
	{technique: RemotePairs, rating: remotePairsRating, find: findRemotePairs},
	{technique: Skyscraper, rating: skyscraperRating, find: findTurbotFish},
	{technique: TwoStringKite, rating: kiteRating, find: findTurbotFish},
	{technique: TurbotFish, rating: turbotRating, find: findTurbotFish},
	{technique: WWing, rating: wWingRating, find: findWWings},
	{technique: EmptyRectangle, rating: emptyRectangleRating, find: findEmptyRectangles},
	{technique: FinnedXWing, rating: finnedXWingRating, find: findFinnedXWings},
	{technique: SashimiXWing, rating: finnedXWingRating + 1, find: findFinnedXWings},
	{technique: SimpleColoring, rating: coloringRating, find: findColorings},
	{technique: HiddenRectangle, rating: hiddenRectangleRating, find: findHiddenRectangles, unique: true},
	{technique: FinnedSwordfish, rating: finnedXWingRating + finnedSizeRating, find: findFinnedSwordfish},
	{technique: SashimiSwordfish, rating: finnedXWingRating + finnedSizeRating + 1, find: findFinnedSwordfish},
	{technique: FinnedJellyfish, rating: finnedXWingRating + 2*finnedSizeRating, find: findFinnedJellyfish},
	{technique: SashimiJellyfish, rating: finnedXWingRating + 2*finnedSizeRating + 1, find: findFinnedJellyfish},
	{technique: XChain, rating: xChainRating, find: findXChains},
	{technique: XYChain, rating: xyChainRating, find: findXYChains},
	{technique: SueDeCoq, rating: sueDeCoqRating, find: findSueDeCoq},
	{technique: AIC, rating: aicRating, find: findAICs},
	{technique: GroupedAIC, rating: groupedAICRating, find: findGroupedAICs},
	{technique: ALSXZ, rating: alsRating, find: findALSXZ},
}
