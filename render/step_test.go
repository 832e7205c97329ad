package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

func TestStepDrawsAChainAndItsMove(t *testing.T) {
	drill, err := logic.NewDrill(t.Context(), logic.GroupedAIC, 0)
	if err != nil {
		t.Fatal(err)
	}
	step := drill.Answers[0]
	d := Step(drill.Position, step)
	if len(d.Links) != len(step.Links) || !d.Links[0].Strong || d.Links[1].Strong {
		t.Errorf("links %v for %v", d.Links, step.Links)
	}
	if !slices.ContainsFunc(d.Links, func(l Link) bool { return len(l.From.Cells)+len(l.To.Cells) > 2 }) {
		t.Error("no link has a group")
	}
	lost := step.Remove[0]
	if !slices.Contains(d.Highlights, Highlight{Cells(lost.Cell)[0], lost.Digit, Remove}) {
		t.Errorf("%v is not struck out", lost)
	}
	if text := Step(drill.Position, step.Reveal(logic.ThePattern)).Text(false); strings.ContainsAny(text, "-*") {
		t.Errorf("the pattern gives the move away:\n%s", text)
	}
}

func TestStepPencilsInCandidatesOnlyWhenTheyMatter(t *testing.T) {
	drill, err := logic.NewDrill(t.Context(), logic.XWing, 0)
	if err != nil {
		t.Fatal(err)
	}
	start := nonet.Position{Givens: drill.Position.Givens}
	if d := Step(start, logic.Step{Technique: logic.HiddenSingle}); d.Marks != nil {
		t.Error("a single in a plain grid got pencil marks")
	}
	if d := Step(start, logic.Step{Technique: logic.XWing}); d.Marks == nil {
		t.Error("an X-Wing got no pencil marks")
	}
}
