//go:build !wasm

package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

// solved returns a new puzzle and the steps of its explanation.
func solved(t *testing.T, options generate.Options) (puzzle *variant.Puzzle, steps []logic.Step) {
	t.Helper()
	generator, err := generate.New(options.WithSeed(1))
	if err != nil {
		t.Fatal(err)
	}
	made, err := generator.Puzzle(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	for step, err := range logic.ExplainOn(t.Context(), variant.Position{Puzzle: made.Puzzle}) {
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, step)
	}
	return made.Puzzle, steps
}

// followHints makes the move of each hint until the game is solved.
func (t *tab) followHints() {
	t.Helper()
	for hints := 0; hints < 200 && t.count(`#play .cell[aria-label*="empty"]`) > 0; hints++ {
		t.click("#hint")
		t.waitFor(`#hint-card[data-verdict="found"]`)
		t.wantText("#hint-card", "Look at")
		t.press("hhhh")
	}
	t.waitFor("#solved-card")
}

func TestVariantsAreRatedExplainedAndHinted(t *testing.T) {
	for _, options := range []generate.Options{
		{Variant: generate.Killer, Level: generate.Medium},
		{Variant: generate.KenKen, Size: 6, Level: generate.Hard},
		{Variant: generate.Classic, Size: 6, Level: generate.Medium},
	} {
		t.Run(string(options.Variant), func(t *testing.T) {
			puzzle, steps := solved(t, options)
			difficulty, err := logic.RateOn(t.Context(), puzzle)
			if err != nil {
				t.Fatal(err)
			}
			p := newTab(t, startServer(t)).open("#solve")
			p.paste("#puzzle-text", format.FromVariant(puzzle).String())
			p.wantText("#verdict", fmt.Sprintf("Estimated on Sudoku Explainer's scale: ER %v", difficulty.ER))
			p.wantText("#verdict .rating", fmt.Sprint("≈ ", difficulty.ER))

			p.click("#explain")
			p.wantText("#walkthrough .card-text", steps[0].Parts()[0])
			p.waitFor(`#walkthrough[data-complete="true"]`)
			p.wantText("#step-count", fmt.Sprintf("1 of %d", len(steps)+1))

			p.click("#walkthrough-close", "#play-this")
			p.waitFor("#play")
			p.click("#hint")
			for stage := logic.WhereToLook; stage < logic.TheMove; stage++ {
				p.wantText("#hint-card", steps[0].Reveal(stage).Parts()[0])
				p.click("#hint-next")
			}
			p.wantText("#hint-card", steps[0].Parts()[0])
			p.wantText("#hint-card .rating", fmt.Sprint("≈ ", steps[0].Rating))
			p.click("#hint-next")
		})
	}
}

func TestALongStepComesAPartAtATime(t *testing.T) {
	puzzle, steps := solved(t, generate.Options{Variant: generate.KenKen, Size: 6, Technique: "Trial"})
	p := newTab(t, startServer(t)).open("#solve")
	p.paste("#puzzle-text", format.FromVariant(puzzle).String())
	p.wantText("#verdict", "The hardest step")
	p.click("#explain")
	p.waitFor(`#walkthrough[data-complete="true"]`)
	at := slices.IndexFunc(steps, func(step logic.Step) bool { return step.Technique.IsTrial() })
	p.press(strings.Repeat(kb.ArrowRight, at))
	parts := steps[at].Parts()
	p.wantText("#walkthrough .card-text", parts[0])
	for shown, part := range parts[1:] {
		if got := p.count("#walkthrough .part"); got != shown {
			t.Fatalf("%d parts show after %d presses", got, shown)
		}
		p.click("#walkthrough .next-part")
		p.wantText("#walkthrough .card-text", part)
	}
	if p.count("#walkthrough .next-part") != 0 {
		t.Error("another part is on offer after the last")
	}
}

func TestDrillsOfCages(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("#learn")
		p.run("Math.random = () => 0") // the seed
		for technique, options := range map[logic.Technique]generate.Options{
			"Cage Combinations": {Variant: generate.Killer},
			"Factors":           {Variant: generate.KenKen, Size: 6},
		} {
			generator, _ := generate.New(options.WithSeed(0))
			puzzle, _ := generator.Puzzle(t.Context(), 0)
			drill, err := logic.FindDrillOn(t.Context(), puzzle.Puzzle, technique)
			if err != nil {
				t.Fatal(err)
			}
			p.choose("#technique", string(technique))
			p.wantText("#drill-card", "Find the "+string(technique))
			p.wantText("#lesson", "cage")
			move := slices.Concat(drill.Answers[0].Place, drill.Answers[0].Remove)[0]
			p.click(cell(move.Cell.String()))
			p.press(fmt.Sprint(move.Digit) + kb.Enter)
			p.wantText("#drill-card", "Correct")
		}
	})
}
