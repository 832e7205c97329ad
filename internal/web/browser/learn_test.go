//go:build !wasm

package browser

import (
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/web/screens"
	"github.com/nonet-sudoku/nonet/logic"
)

func TestDrill(t *testing.T) {
	drill, err := logic.NewDrill(t.Context(), logic.XYChain, 0)
	if err != nil {
		t.Fatal(err)
	}
	answer := drill.Answers[0]
	right, wrong := answer.Remove[0], logic.Candidate{Cell: answer.Remove[0].Cell}
	solution, _ := drill.Position.Puzzle.Solve(t.Context())
	wrong.Digit = solution[nonet.CellAt(wrong.Cell.Row, wrong.Cell.Column)]

	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("#learn")
		if offered := p.count("#technique option"); offered != len(screens.NewCatalogue().Drills) {
			t.Errorf("%d of the %d drills are offered", offered, len(screens.NewCatalogue().Drills))
		}
		p.run("Math.random = () => 0") // the seed
		p.choose("#technique", string(logic.XYChain))
		p.wantText("#drill-card", "Find the XY-Chain")
		p.click(cell(wrong.Cell.String()))
		p.press(fmt.Sprint(wrong.Digit) + kb.Enter)
		p.wantText("#drill-card", "Not quite")
		p.click("#drill-undo", cell(right.Cell.String()))
		p.press(fmt.Sprint(right.Digit) + kb.Enter)
		p.wantText("#drill-card", "Correct")
		p.waitFor("#learn > .stage .links")
	})
}

func TestADrillTakesThePlacementThatItsLessonTeaches(t *testing.T) {
	drill, err := logic.NewDrill(t.Context(), logic.BUG1, 0)
	if err != nil {
		t.Fatal(err)
	}
	wrong := drill.Answers[0].Remove[0]
	solution, _ := drill.Position.Puzzle.Solve(t.Context())

	var down atomic.Bool
	p := newTab(t, startFailingServer(t, &down)).open("#learn")
	p.expected = failedRequest
	p.run("Math.random = () => 0") // the seed

	// The drill before must not stay on the board, to be judged as this one.
	down.Store(true)
	p.choose("#technique", string(logic.BUG1))
	p.wantText("#drill-card", "does not answer")
	if digits := p.count("#learn > .stage .digit"); digits != 0 {
		t.Errorf("%d digits of another drill are shown", digits)
	}
	down.Store(false)
	p.click("#drill-check")
	p.wantText("#drill-card", "Place the digit")

	p.click(cell(wrong.Cell.String()))
	p.press(fmt.Sprint(wrong.Digit) + kb.Enter)
	p.wantText("#drill-card", "Not quite")
	p.press(fmt.Sprint(solution[drill.Position.Puzzle.Index(wrong.Cell)]) + kb.Enter)
	p.wantText("#drill-card", "Correct")
}

func TestALessonShowsItsMoveAndAnExample(t *testing.T) {
	p := newTab(t, startServer(t)).open("#learn")
	p.choose("#technique", string(logic.XWing))
	p.wantText("#lesson strong", "Remove the digit from the rest of the two crossing lines.")
	p.waitFor(`#example[data-technique="X-Wing"] .highlights`)
	p.wantText("#example .card-text", "can be removed from")
}
