package variant_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

func puzzleOf(t *testing.T, text string) *variant.Puzzle {
	t.Helper()
	record, err := format.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return record.Puzzle()
}

// wantCounts checks the search and, if brute force can cope, the rules' definitions too.
func wantCounts(t *testing.T, counts map[string]int64) {
	t.Helper()
	for text, want := range counts {
		p := puzzleOf(t, text)
		if got, err := p.Count(t.Context(), 0); got != want || err != nil {
			t.Errorf("%s: %d, %v, want %d", text, got, err, want)
		}
		if p.Extras == nil && p.Digits.Len()*p.Area() <= 80 && int64(len(bruteForce(p))) != want {
			t.Errorf("%s: brute force finds %d, want %d", text, len(bruteForce(p)), want)
		}
	}
}

func TestOutsideClues(t *testing.T) {
	wantCounts(t, map[string]int64{
		// Of the orders of a row, 12 grids have each.
		".Shape~4x4.XSum~R1~10~":                    6 * 12,
		".Shape~4x4.XSum~C2~~5":                     2 * 12,
		".Shape~4x4.XSum~R1~2~":                     0,
		".Shape~4x4.Skyscraper~R1~2~":               11 * 12,
		".Shape~4x4.Skyscraper~C4~~4":               12,
		".Shape~4x4.Skyscraper~R1~2000000000~":      0,
		".Shape~4x4~0-3.Skyscraper~R1~3~":           4 * 12,
		".Shape~4x4~0-3.Skyscraper~R1~4~":           0,
		".Shape~4x4.HiddenSkyscraper~R1~3~":         5 * 12,
		".Shape~4x4.HiddenSkyscraper~R1~4~":         0,
		".Shape~4x4.NumberedRoom~R1~1~":             12 * 12,
		".Shape~4x4~0-3.NumberedRoom~R1~0~":         4 * 12,
		".Shape~1x3~1-5.XSum~R1~5~":                 3,
		".Shape~1x3~1-5.Skyscraper~R1~3~":           10,
		".Shape~4x4.Indexing~C~R1C1":                12 * 12,
		".Shape~4x4.Indexing~R~R1C1~R2C1~R3C1~R4C1": 10 * 12,
		`{"nonet":1,"size":4,"rules":[{"rule":"box-indexer","cells":["r1c3","r1c4","r2c3","r2c4"]}]}`: 10 * 12,
	})
}

func TestRanks(t *testing.T) {
	wantCounts(t, map[string]int64{
		".Shape~4x4.FullRank~R1~2~":                                 9,
		".Shape~4x4.FullRank~R1~2~.FullRankTies~any":                9,
		".Shape~4x4.FullRank~R1~1~.FullRank~C1~1~":                  0,
		".Shape~4x4.FullRank~R1~1~.FullRank~C1~1~.FullRankTies~any": 0,
		".Shape~4x4.FullRankTies~none":                              96,
		".Shape~4x4~0-3.FullRank~C2~~7":                             9,
		".Shape~4x4.FullRank~R1~17~":                                0,
	})
}

func TestRanksAgainstTheirDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	grids := bruteForce(&variant.Puzzle{Layout: variant.Latin(4)})
	for range 300 {
		p := &variant.Puzzle{Layout: variant.Latin(4), Rules: []variant.Rule{variant.RankTies{Allowed: variant.Ties(random.IntN(3))}}}
		lowest := 1 + 4*random.IntN(3) // so that clues often share a first digit
		for range 1 + random.IntN(3) {
			view := variant.View{Vertical: random.IntN(2) == 0, Index: random.IntN(4), Backwards: random.IntN(2) == 0}
			p.Rules = append(p.Rules, variant.FullRank{View: view, Rank: lowest + random.IntN(8)})
		}
		want := slices.DeleteFunc(slices.Clone(grids), func(g variant.Grid) bool { return p.Check(g) != nil })
		if got := solutionsOf(t, p); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%+v: %d solutions, want %d", p.Rules, len(got), len(want))
		}
	}
}

func TestWholeBoardRules(t *testing.T) {
	wantCounts(t, map[string]int64{
		".Shape~2x3~9.GlobalEntropy":                        55404,
		".Shape~2x3~0-8.GlobalMod":                          55404,
		".Shape~2x3~5.AntiTaxicab":                          1308,
		".Shape~3x1~9.DutchFlatmates":                       363,
		".Shape~2x3~5.RegionSameValues":                     120,
		".Shape~4x4~0-4.Doppelganger":                       768,
		".Shape~3x3~0-3.Doppelganger":                       0,
		".Shape~4x4~0-4.Doppelganger.Thermo~DGR1~DGC2~R1C2": 32,
		".Shape~4x4~0-4.Doppelganger.Thermo~DGZ~R1C2~DGB2":  192,
	})
}

func TestBoardsOfISS(t *testing.T) {
	wantCounts(t, map[string]int64{
		".Shape~4x4~5.Jigsaw~0001011111111111.RegionSameValues":   720,
		".Shape~2x2.Windoku.DisjointSets":                         2,
		".Shape~4x4~5.Windoku.~R1C1_1~R1C2_2~R2C1_3":              2776,
		".Shape~4x4~5.RegionSize~4.Windoku.~R1C1_1~R1C2_2~R2C1_3": 1774,
		".Shape~4x4.NoBoxes.Jigsaw~0001021122312333.DisjointSets": 0,
		".Shape~4x4.NoBoxes.Jigsaw~0000111122223333.DisjointSets": 288,
		".Shape~3x3.RegionSize~4":                                 12,
		".Shape~4x4.RegionSize~8":                                 0,
		".Shape~1x2.Var~A~~0":                                     4,
		".Shape~2x2.Jigsaw~0000":                                  2,
	})
}

func TestRulesRefuseBoardsThatDoNotSuitThem(t *testing.T) {
	free := variant.Layout{Height: 4, Width: 4, Digits: variant.Range{Low: 1, High: 4}, Free: true}
	for _, c := range []struct {
		layout variant.Layout
		rule   variant.Rule
	}{
		{free, variant.XSum{Sum: 3}},
		{free, variant.SameDigits{}},
		{variant.Samurai(), variant.Skyscraper{Seen: 3}},
		{variant.Square(4), variant.NumberedRoom{View: variant.View{Index: 4}, Digit: 1}},
		{variant.Square(4), variant.Doppelganger{}},
		{variant.Square(4), variant.GlobalGroups{Groups: []variant.Values{{1}, {5}}}},
		{variant.Oblong(4, 6), variant.FullRank{Rank: 1}},
		{variant.Latin(5), variant.Indexer{Cells: cells("r1c1"), Of: variant.BoxIndex}},
	} {
		if p := (variant.Puzzle{Layout: c.layout, Rules: []variant.Rule{c.rule}}); p.Validate() == nil {
			t.Errorf("the %v is accepted on %+v", c.rule, c.layout)
		}
	}
	if p := (variant.Puzzle{Layout: variant.Square(64), Rules: []variant.Rule{variant.AntiTaxicab{}}}); !errors.Is(p.Validate(), variant.ErrLimit) {
		t.Errorf("anti-taxicab on the largest board: %v", p.Validate())
	}
}
