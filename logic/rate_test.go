package logic

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet"
)

// ratedPuzzles are our own, one for each sort of family.
var ratedPuzzles = []struct {
	puzzle  string
	er      Rating
	hardest Technique
}{
	{".......9.53..2...6....54...8.5......7.6...4.....9.6.8.4....56.3.7.2....93.8......", 12, HiddenSingle},
	{".........68.2.1...97.68.4..42......1..7915.........5..............492.7........36", 17, DirectPointing},
	{"........3.......5...9.5..62.75.6..9......82...4.3....1.1..........721..6...4...29", 32, XWing},
	{"....89..4.26....7..8....5...4..58.3..38.4..6.....6..1....8..6..7..........5..37..", 46, UniqueLoop2},
	{"5....2.......457.8....7...6..6....2.2.8......9...5..4....72.9..7..3..5..489......", 57, BUG4},
	{"......2..1......4.725.......8.6..93.....85...9.4.2...7456............496.....7.51", 65, XCycle},
	{"............6.4.9....92.65..2...94..9.4.6...71.8..2..94.75.....6..7....3.....8...", 71, ForcingChain},
	{"..5...7.8.2.7.43......2.4..9.1...8.......6.....7.3..1..98.6...53.....14...2..5...", 75, AlignedTripleExclusion},
	{"..82......1.....3....1.76.87.9..4.....2...4.....3.2..9..5.........9...6..8..1.5.3", 76, Nishio},
	{".....1.4...2637...893......5..7..6.....1......46..39.....2.9..6.25...3.........7.", 82, HouseForcingChains},
	{"...7.4.......5..4......186.86.5...9.1.29..6..9.....1.8.5......77...92..1.......2.", 88, DynamicForcingChains},
}

func TestRateAgreesWithItsPath(t *testing.T) {
	for _, want := range ratedPuzzles {
		puzzle := parsePuzzle(t, want.puzzle)
		got, err := Rate(t.Context(), puzzle)
		if err != nil || got.ER != want.er || got.Hardest != want.hardest || got.Level != want.er.Level() {
			t.Errorf("%v rates %+v (%v), want %v by %s", puzzle, got, err, want.er, want.hardest)
		}
		var used []Technique
		var highest Rating
		for step, err := range RatingPath(t.Context(), nonet.Position{Givens: puzzle}) {
			if err != nil {
				t.Fatal(err)
			}
			used, highest = append(used, step.Technique), max(highest, step.Rating)
		}
		if highest != got.ER {
			t.Errorf("%v: the path rates %v, and the puzzle %v", puzzle, highest, got.ER)
		}
		for _, technique := range Techniques() {
			if got.Uses(technique) != slices.Contains(used, technique) {
				t.Errorf("%v: Uses(%s) is %t, which the path denies", puzzle, technique, got.Uses(technique))
			}
		}
		if fromMarks, err := RatePosition(t.Context(), nonet.Position{Givens: puzzle, Marks: puzzle.Candidates()}); err != nil || fromMarks != got {
			t.Errorf("%v with plain pencil marks rates %+v (%v), want %+v", puzzle, fromMarks, err, got)
		}
	}
}

func TestCeilingRefusesExactlyWhatIsAboveIt(t *testing.T) {
	for _, want := range ratedPuzzles {
		puzzle := parsePuzzle(t, want.puzzle)
		if got, err := RateProper(t.Context(), puzzle, want.er); err != nil || got.ER != want.er {
			t.Errorf("%v under its own rating: %v, %v", puzzle, got.ER, err)
		}
		if _, err := RateProper(t.Context(), puzzle, want.er-1); !errors.Is(err, ErrTooHard) {
			t.Errorf("%v under %v: %v, want ErrTooHard", puzzle, want.er-1, err)
		}
	}
}

func TestImproperPuzzlesGetNoRating(t *testing.T) {
	for puzzle, want := range map[nonet.Grid]error{{}: nonet.ErrMultiple, {1, 1}: nonet.ErrNoSolution} {
		if _, err := Rate(t.Context(), puzzle); !errors.Is(err, want) {
			t.Errorf("Rate(%v): %v, want %v", puzzle, err, want)
		}
		if _, err := RatePosition(t.Context(), nonet.Position{Givens: puzzle}); !errors.Is(err, want) {
			t.Errorf("RatePosition(%v): %v, want %v", puzzle, err, want)
		}
		for _, err := range RatingPath(t.Context(), nonet.Position{Givens: puzzle}) {
			if !errors.Is(err, want) {
				t.Errorf("RatingPath(%v): %v, want %v", puzzle, err, want)
			}
		}
	}
}

func TestRatingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Rate(ctx, parsePuzzle(t, ratedPuzzles[len(ratedPuzzles)-1].puzzle)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestRatingAllocatesNothing(t *testing.T) {
	for _, rated := range ratedPuzzles {
		if rated.er >= XCycle.Rating() {
			continue // The chains' memory comes from a pool, which the race detector empties at random.
		}
		puzzle := parsePuzzle(t, rated.puzzle)
		if allocations := testing.AllocsPerRun(20, func() { _, _ = RateProper(t.Context(), puzzle, nonet.MaxRating) }); allocations > 0 {
			t.Errorf("%v: %v allocations", puzzle, allocations)
		}
	}
}

func TestEveryTechniqueHasABit(t *testing.T) {
	for _, e := range catalogue() {
		var rated tally
		if rated.note(find{technique: e.technique}, false); !rated.result.Uses(e.technique) {
			t.Errorf("%s does not fit in Difficulty.used", e.technique)
		}
	}
}

func TestScale(t *testing.T) {
	for text, want := range map[string]nonet.Level{"1": Easy, "1.5": Easy, "1.7": Medium, "2.8": Medium, "4.4": Hard, "7.0": Expert, " 7.1": Extreme, "20": Extreme} {
		rating, err := nonet.ParseRating(text)
		if low, high := want.Range(); err != nil || rating.Level() != want || rating < low || rating > high {
			t.Errorf("%q is %v, %v (%v), want %v", text, rating, rating.Level(), err, want)
		}
		if level, err := nonet.ParseLevel(want.String()); err != nil || level != want {
			t.Errorf("ParseLevel(%q) = %v, %v", want, level, err)
		}
	}
	for _, text := range []string{"", "hard", "-1", "26", "NaN"} {
		if rating, err := nonet.ParseRating(text); err == nil {
			t.Errorf("ParseRating(%q) = %v, want an error", text, rating)
		}
	}
}
