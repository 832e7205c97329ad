package logic

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// A Technique is a way to deduce something, by the name that players use.
type Technique string

// An entry is a technique's line in the catalogue.
type entry struct {
	technique Technique
	rating    Rating  // the lowest that it gets
	find      finder  // may find other techniques too
	unique    bool    // holds only in a puzzle with one solution
	keep      keeping // which find the rating order takes, if it names the technique
}

// explainerTechniques are those that SE knows.
var explainerTechniques = []entry{
	{technique: FullHouse, rating: 10, find: findFullHouses},
	{technique: HiddenSingle, rating: 12, find: findHiddenSingles},
	{technique: DirectPointing, rating: 17, find: findDirectPointing},
	{technique: DirectClaiming, rating: 19, find: findDirectClaiming},
	{technique: DirectHiddenPair, rating: 20, find: findDirectHiddenPairs},
	{technique: NakedSingle, rating: 23, find: findNakedSingles},
	{technique: DirectHiddenTriple, rating: 25, find: findDirectHiddenTriples},
	{technique: Pointing, rating: 26, find: findPointing},
	{technique: Claiming, rating: 28, find: findClaiming},
	{technique: NakedPair, rating: 30, find: findNakedPairs},
	{technique: XWing, rating: 32, find: findXWings, keep: keepBest},
	{technique: HiddenPair, rating: 34, find: findHiddenPairs},
	{technique: NakedTriple, rating: 36, find: findNakedTriples},
	{technique: Swordfish, rating: 38, find: findSwordfish, keep: keepBest},
	{technique: HiddenTriple, rating: 40, find: findHiddenTriples},
	{technique: XYWing, rating: 42, find: findXYWings},
	{technique: XYZWing, rating: 44, find: findXYZWings},
	{technique: UniqueRectangle1, rating: 45, find: findUniqueLoops, unique: true, keep: keepBest},
	{technique: UniqueRectangle2, rating: 45, find: findUniqueLoops, unique: true},
	{technique: UniqueRectangle3, rating: 45, find: findUniqueLoops, unique: true},
	{technique: UniqueRectangle4, rating: 45, find: findUniqueLoops, unique: true},
	{technique: UniqueLoop1, rating: 46, find: findUniqueLoops, unique: true},
	{technique: UniqueLoop2, rating: 46, find: findUniqueLoops, unique: true},
	{technique: UniqueLoop3, rating: 46, find: findUniqueLoops, unique: true},
	{technique: UniqueLoop4, rating: 46, find: findUniqueLoops, unique: true},
	{technique: NakedQuad, rating: 50, find: findNakedQuads},
	{technique: Jellyfish, rating: 52, find: findJellyfish, keep: keepBest},
	{technique: HiddenQuad, rating: 54, find: findHiddenQuads},
	{technique: BUG1, rating: 56, find: findBUGs, unique: true},
	{technique: BUG2, rating: 57, find: findBUGs, unique: true},
	{technique: BUG4, rating: 57, find: findBUGs, unique: true},
	{technique: BUG3, rating: 58, find: findBUGs, unique: true},
	{technique: AlignedPairExclusion, rating: 62, find: findAlignedPairs},
	{technique: XCycle, rating: 65, find: findSimpleChains, keep: keepBest},
	{technique: YCycle, rating: 65, find: findSimpleChains},
	{technique: ForcingXChain, rating: 66, find: findSimpleChains},
	{technique: MixedCycle, rating: 70, find: findSimpleChains},
	{technique: ForcingChain, rating: 70, find: findSimpleChains},
	{technique: AlignedTripleExclusion, rating: 75, find: findAlignedTriples},
	{technique: Nishio, rating: 75, find: findNishio, keep: keepBest},
	{technique: CellForcingChains, rating: 80, find: findMultipleChains, keep: keepBest},
	{technique: HouseForcingChains, rating: 80, find: findMultipleChains},
	{technique: DynamicForcingChains, rating: 85, find: findDynamicChains, keep: keepBest},
	{technique: DynamicForcingChainsPlus, rating: 90, find: findDynamicChainsPlus, keep: keepBest},
	{technique: NestedForcingChains, rating: 95, find: findNestedChains, keep: keepBest},
}

// catalogue returns every technique's entry.
func catalogue() []entry { return slices.Concat(explainerTechniques, playerTechniques) }

func (t Technique) entry() (entry, bool) {
	for _, list := range [...][]entry{explainerTechniques, playerTechniques} {
		if i := slices.IndexFunc(list, func(e entry) bool { return e.technique == t }); i >= 0 {
			return list[i], true
		}
	}
	return entry{}, false
}

func entriesOf(order []Technique) []entry {
	entries := make([]entry, len(order))
	for i, technique := range order {
		entries[i], _ = technique.entry()
	}
	return entries
}

// Techniques lists the catalogue, easiest first.
func Techniques() []Technique {
	entries := catalogue()
	slices.SortStableFunc(entries, func(a, b entry) int { return int(a.rating) - int(b.rating) })
	techniques := make([]Technique, len(entries))
	for i, e := range entries {
		techniques[i] = e.technique
	}
	return techniques
}

// Rating returns the lowest rating that a step of the technique gets, or 0 if it is unknown.
func (t Technique) Rating() Rating {
	e, _ := t.entry()
	return e.rating
}

// Find lists every instance of a technique in a position, whether or not
// something easier is there too. A technique that relies on uniqueness finds
// nothing unless the givens have exactly one solution.
func Find(ctx context.Context, position nonet.Position, technique Technique) ([]Step, error) {
	e, known := technique.entry()
	if !known {
		return nil, unknownTechnique(string(technique))
	}
	if e.unique && !isProper(position.Givens) {
		return nil, nil
	}
	s := search{board: newBoard(position.Grid(), position.Candidates()), ctx: ctx, keep: keepAll, explain: true, sole: technique}
	s.run(e.find)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.steps, nil
}

func isProper(puzzle nonet.Grid) bool {
	_, err := puzzle.Solve()
	return err == nil
}
