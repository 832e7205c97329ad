package logic

import (
	"context"
	"slices"
	"sync"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic/internal/clues"
)

// A Technique is a way to deduce something, by the name that players use.
type Technique string

// An entry is a technique's line in the catalogue.
type entry struct {
	technique Technique
	rating    Rating          // the lowest that it gets
	find      finder          // may find other techniques too
	wide      wideFinder      // the same for other boards, unless it is only classic
	after     Technique       // if set, one that hints try earlier by the very same search
	unique    bool            // holds only in a puzzle with one solution
	upTo      int             // if not 0, the most digits of a board on which it is worth its search
	linked    bool            // follows the links that rules make
	clue      clues.Technique // in place of the finders, if it reasons from rules
	keep      keeping         // which find the rating order takes, if it names the technique
}

// explainerTechniques are those that SE knows.
var explainerTechniques = []entry{
	{technique: FullHouse, rating: 10, find: findFullHouses, wide: wideFindFullHouses},
	{technique: HiddenSingle, rating: 12, find: findHiddenSingles, wide: wideFindHiddenSingles},
	{technique: DirectPointing, rating: 17, find: findDirectPointing, keep: keepBest},
	{technique: DirectClaiming, rating: 19, find: findDirectClaiming, keep: keepBest},
	{technique: DirectHiddenPair, rating: 20, find: findDirectHiddenPairs},
	{technique: NakedSingle, rating: 23, find: findNakedSingles, wide: wideFindNakedSingles},
	{technique: DirectHiddenTriple, rating: 25, find: findDirectHiddenTriples},
	{technique: Pointing, rating: 26, find: findPointing, wide: wideFindPointing, keep: keepBest},
	{technique: Claiming, rating: 28, find: findClaiming, wide: wideFindClaiming, keep: keepBest},
	{technique: NakedPair, rating: 30, find: findNakedPairs, wide: wideFindNakedPairs},
	{technique: XWing, rating: 32, find: findXWings, wide: wideFindXWings, keep: keepBest},
	{technique: HiddenPair, rating: 34, find: findHiddenPairs, wide: wideFindHiddenPairs},
	{technique: NakedTriple, rating: 36, find: findNakedTriples, wide: wideFindNakedTriples},
	{technique: Swordfish, rating: 38, find: findSwordfish, wide: wideFindSwordfish, keep: keepBest},
	{technique: HiddenTriple, rating: 40, find: findHiddenTriples, wide: wideFindHiddenTriples},
	{technique: XYWing, rating: 42, find: findXYWings, wide: wideFindXYWings},
	{technique: XYZWing, rating: 44, find: findXYZWings, wide: wideFindXYZWings},
	{technique: UniqueRectangle1, rating: 45, find: findUniqueLoops, wide: wideFindUniqueLoops, unique: true, keep: keepBest},
	{technique: UniqueRectangle2, rating: 45, find: findUniqueLoops, wide: wideFindUniqueLoops, after: UniqueRectangle1, unique: true},
	{technique: UniqueRectangle3, rating: 45, find: findUniqueLoops, wide: wideFindUniqueLoops, after: UniqueRectangle1, unique: true},
	{technique: UniqueRectangle4, rating: 45, find: findUniqueLoops, wide: wideFindUniqueLoops, after: UniqueRectangle1, unique: true},
	{technique: UniqueLoop1, rating: 46, find: findUniqueLoops, wide: wideFindUniqueLoops, unique: true},
	{technique: UniqueLoop2, rating: 46, find: findUniqueLoops, wide: wideFindUniqueLoops, after: UniqueLoop1, unique: true},
	{technique: UniqueLoop3, rating: 46, find: findUniqueLoops, wide: wideFindUniqueLoops, after: UniqueLoop1, unique: true},
	{technique: UniqueLoop4, rating: 46, find: findUniqueLoops, wide: wideFindUniqueLoops, after: UniqueLoop1, unique: true},
	{technique: NakedQuad, rating: 50, find: findNakedQuads, wide: wideFindNakedQuads},
	{technique: Jellyfish, rating: 52, find: findJellyfish, wide: wideFindJellyfish, keep: keepBest},
	{technique: HiddenQuad, rating: 54, find: findHiddenQuads, wide: wideFindHiddenQuads},
	{technique: BUG1, rating: 56, find: findBUGs, wide: wideFindBUGs, unique: true},
	{technique: BUG2, rating: 57, find: findBUGs, wide: wideFindBUGs, unique: true},
	{technique: BUG4, rating: 57, find: findBUGs, wide: wideFindBUGs, unique: true},
	{technique: BUG3, rating: 58, find: findBUGs, wide: wideFindBUGs, unique: true},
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

// catalogue returns every technique's entry, SE's first.
var catalogue = sync.OnceValue(func() []entry { return slices.Concat(explainerTechniques, playerTechniques, ruleEntries()) })

func (t Technique) entry() (entry, bool) {
	if i := t.index(); i >= 0 {
		return catalogue()[i], true
	}
	return entry{}, false
}

// index returns the technique's place in the catalogue, or -1.
func (t Technique) index() int {
	entries := catalogue()
	for i := range entries {
		if entries[i].technique == t {
			return i
		}
	}
	return -1
}

func checkKnown(techniques []Technique) error {
	for _, technique := range techniques {
		if technique.index() < 0 {
			return unknownTechnique(string(technique))
		}
	}
	return nil
}

func entriesOf(order []Technique) []entry {
	entries := make([]entry, len(order))
	for i, technique := range order {
		entries[i], _ = technique.entry()
	}
	return entries
}

// Techniques lists those of classic puzzles, easiest first. See also [RuleTechniques].
func Techniques() []Technique {
	entries := slices.Concat(explainerTechniques, playerTechniques)
	slices.SortStableFunc(entries, func(a, b entry) int { return int(a.rating) - int(b.rating) })
	return techniquesIn(entries)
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
	if e.find == nil || e.unique && !isProper(position.Givens) {
		return nil, nil
	}
	s := search{board: newBoard(position.Grid(), position.Candidates()), ctx: ctx, keep: keepAll, explain: true, sole: technique}
	s.noteGivens(position.Givens[:])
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
