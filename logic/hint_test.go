package logic

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/dev/testkit"
)

// stockPuzzle returns a puzzle whose hints use the technique.
func stockPuzzle(tb testing.TB, technique Technique) nonet.Grid {
	tb.Helper()
	puzzle, err := nonet.Parse(stockFor(technique)[0])
	if err != nil {
		tb.Fatal(err)
	}
	return puzzle
}

// techniquesOf returns the techniques of an explanation, and the error that ends it.
func techniquesOf(ctx context.Context, position nonet.Position, off ...Technique) (used []Technique, _ error) {
	for step, err := range Explain(ctx, position, off...) {
		if err != nil {
			return used, err
		}
		used = append(used, step.Technique)
	}
	return used, nil
}

func TestHintOrderHoldsEveryPlayersTechniqueOnce(t *testing.T) {
	for i, technique := range hintOrder {
		if _, known := technique.entry(); !known || technique.hintRank() != i {
			t.Errorf("%s is unknown or repeated", technique)
		}
	}
	for _, e := range playerTechniques {
		if e.technique.hintRank() < 0 {
			t.Errorf("nothing uses %s", e.technique)
		}
	}
}

func TestHintAfterHintIsTheExplanation(t *testing.T) {
	position := nonet.Position{Givens: stockPuzzle(t, GroupedAIC)}
	for want, err := range Explain(t.Context(), position) {
		got, hintErr := Hint(t.Context(), position)
		if err != nil || hintErr != nil || got.Text != want.Text {
			t.Fatalf("hint %q, %v; explanation %q, %v", got.Text, hintErr, want.Text, err)
		}
		position = got.Apply(position)
	}
	if _, err := Hint(t.Context(), position); !errors.Is(err, ErrSolved) {
		t.Errorf("at the end: %v", err)
	}
}

func TestHintRefusesWhatItCannotReasonFrom(t *testing.T) {
	puzzle, solution := minimalPuzzle(1)
	cell := nonet.Cell(slices.Index(puzzle[:], 0))
	wrong := solution[cell]%9 + 1
	entry, mark, fullButWrong := nonet.Position{Givens: puzzle}, nonet.Position{Givens: puzzle}, nonet.Position{Givens: puzzle, Entries: solution}
	entry.Entries[cell], mark.Marks[cell], fullButWrong.Entries[cell] = wrong, just(wrong), wrong
	for name, test := range map[string]struct {
		position nonet.Position
		want     error
	}{
		"wrong entry":     {entry, ErrMistake},
		"wrong mark":      {mark, ErrMistake},
		"full but wrong":  {fullButWrong, ErrMistake},
		"no solution":     {nonet.Position{Givens: entry.Grid()}, nonet.ErrNoSolution},
		"clashing givens": {nonet.Position{Givens: nonet.Grid{1, 1}}, nonet.ErrNoSolution},
		"empty grid":      {nonet.Position{}, nonet.ErrMultiple},
	} {
		if _, err := Hint(t.Context(), test.position); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
	if _, err := Hint(t.Context(), nonet.Position{Givens: puzzle}, "Guessing"); err == nil {
		t.Error("an unknown technique was switched off")
	}
}

func TestStepsHoldInEverySolutionOfAnImproperPuzzle(t *testing.T) {
	for seed := range uint64(scaled(40)) {
		puzzle, _ := minimalPuzzle(seed)
		puzzle[slices.IndexFunc(puzzle[:], func(digit uint8) bool { return digit != 0 })] = 0
		solutions := slices.Collect(puzzle.Solutions())
		position := nonet.Position{Givens: puzzle}
		var end error
		for step, err := range Explain(t.Context(), position) {
			if end = err; err != nil {
				break
			}
			if step.Caveat != SeveralSolutions {
				t.Fatalf("%v: a step has the caveat %d", puzzle, step.Caveat)
			}
			for _, solution := range solutions[:min(len(solutions), 50)] {
				checkStep(t, position, solution, step)
			}
			position = step.Apply(position)
		}
		if !errors.Is(end, nonet.ErrMultiple) {
			t.Errorf("%v ends with %v", puzzle, end)
		}
	}
}

func TestTechniquesCanBeSwitchedOff(t *testing.T) {
	for _, technique := range []Technique{HiddenSingle, XWing, Skyscraper, UniqueRectangle1, AIC} {
		used, err := techniquesOf(t.Context(), nonet.Position{Givens: stockPuzzle(t, technique)}, technique)
		if err != nil || slices.Contains(used, technique) {
			t.Errorf("without %s: %v, %v", technique, used, err)
		}
	}
	if _, err := techniquesOf(t.Context(), nonet.Position{Givens: stockPuzzle(t, XWing)}, hintOrder[XWing.hintRank():]...); !errors.Is(err, ErrStuck) {
		t.Errorf("without all that could help: %v", err)
	}
}

func TestHintCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Hint(ctx, nonet.Position{Givens: stockPuzzle(t, AIC)}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestNeedsAndSufficesAgreeWithTheExplanation(t *testing.T) {
	for seed := range uint64(scaled(40)) {
		puzzle, _ := minimalPuzzle(seed)
		used, err := techniquesOf(t.Context(), nonet.Position{Givens: puzzle})
		if err != nil {
			t.Fatal(err)
		}
		for rank, technique := range hintOrder {
			reached := slices.IndexFunc(used, func(u Technique) bool { return u.hintRank() >= rank })
			if got, err := Needs(t.Context(), puzzle, technique); err != nil || got != (reached >= 0 && used[reached] == technique) {
				t.Errorf("Needs(%v, %s) = %v, %v", puzzle, technique, got, err)
			}
			passed := slices.ContainsFunc(used, func(u Technique) bool { return u.hintRank() > rank })
			if got, err := Suffices(t.Context(), puzzle, technique); err != nil || got == passed {
				t.Errorf("Suffices(%v, %s) = %v, %v", puzzle, technique, got, err)
			}
		}
	}
}

func TestParseFamily(t *testing.T) {
	for name, want := range map[string][]Technique{
		"x-wing":            {XWing},
		"Simple Coloring":   {SimpleColoring},
		"y-wing":            {XYWing},
		"als":               {ALSXZ, ALSXYWing, ALSChain, DeathBlossom},
		"aic":               {AIC},
		"Finned":            {FinnedXWing, FinnedSwordfish, FinnedJellyfish},
		"unique rectangles": {UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle6},
		"singles":           {FullHouse, HiddenSingle, NakedSingle},
		"locked candidates": {DirectPointing, DirectClaiming, Pointing, Claiming},
		"subsets":           {DirectHiddenPair, DirectHiddenTriple, NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad},
		"fish":              {XWing, Swordfish, Jellyfish, FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish},
		"wings":             {XYWing, XYZWing, WWing, ALSXYWing},
		"":                  nil,
		"guess":             nil,
	} {
		if got, err := ParseFamily(name); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q: got %v, %v", name, got, err)
		}
	}
	if got, _ := ParseFamily("uniqueness"); !slices.Contains(got, BUG1) || !slices.Contains(got, HiddenRectangle) {
		t.Errorf("uniqueness: got %v", got)
	}
	if got, _ := ParseFamily("chains"); !containsAll(got, []Technique{XChain, GroupedAIC, Nishio, NestedForcingChains}) {
		t.Errorf("chains: got %v", got)
	}
}

func TestStagesKeepTheMoveBack(t *testing.T) {
	for _, technique := range DrillTechniques() {
		drill, err := FindDrill(t.Context(), stockPuzzle(t, technique), technique)
		if err != nil {
			t.Fatal(technique, err)
		}
		step := drill.Answers[0]
		for detail := WhereToLook; detail < TheMove; detail++ {
			shown := step.Reveal(detail)
			if len(shown.Place)+len(shown.Remove) > 0 || strings.Contains(shown.Text, "so "+step.outcome()+".") ||
				(shown.Technique != "") != (detail >= WhichTechnique) || (len(shown.Pattern) > 0) != (detail == ThePattern) ||
				detail < ThePattern && len(shown.Houses) == 0 {
				t.Errorf("%s at detail %d: %+v", technique, detail, shown)
			}
		}
	}
}

// BenchmarkHint asks afresh for every hint of each puzzle rated below 9, and
// reports the slowest. One over 1 ms gets up to three tries, to keep the scheduler out of it.
func BenchmarkHint(b *testing.B) {
	for _, name := range []string{"typical.tsv", "se.tsv"} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				for _, line := range testkit.SharedLines(b, "ratings/"+name) {
					if fields := strings.Fields(line); fields[1] < "9" {
						times = appendHintTimes(b, times, fields[0])
					}
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
			b.ReportMetric(float64(times[len(times)*999/1000].Microseconds()), "p99.9-µs")
			b.ReportMetric(float64(times[len(times)-1].Microseconds()), "worst-µs")
			b.ReportMetric(float64(len(times)/b.N), "hints")
		})
	}
}

func appendHintTimes(b *testing.B, times []time.Duration, line string) []time.Duration {
	puzzle, _ := nonet.Parse(line)
	solution, _ := puzzle.Solve()
	for position := (nonet.Position{Givens: puzzle}); position.Grid() != solution; {
		var step Step
		best := time.Hour
		for try := 0; try < 3 && best > time.Millisecond; try++ {
			start := time.Now()
			step, _ = Hint(b.Context(), position)
			best = min(best, time.Since(start))
		}
		checkStep(b, position, solution, step)
		position, times = step.Apply(position), append(times, best)
	}
	return times
}

func BenchmarkNeeds(b *testing.B) {
	puzzles := make([]nonet.Grid, 1000)
	for seed := range puzzles {
		puzzles[seed], _ = minimalPuzzle(uint64(seed))
	}
	for _, technique := range []Technique{XWing, WWing, AIC} {
		b.Run(string(technique), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := Needs(b.Context(), puzzles[i%len(puzzles)], technique); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
