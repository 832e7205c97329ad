//go:build !wasm

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
)

type windowSize struct{ width, height int64 }

var (
	phone        = windowSize{360, 640}
	zoomedLaptop = windowSize{683, 330}
	windowSizes  = []windowSize{{1366, 660}, phone, zoomedLaptop}
)

func (t *tab) resize(size windowSize) *tab {
	t.do(chromedp.EmulateViewport(size.width, size.height))
	return t
}

// generated returns a puzzle as a line, the same each time.
func generated(t *testing.T, options generate.Options) string {
	t.Helper()
	generator, err := generate.New(options.WithSeed(1))
	if err != nil {
		t.Fatal(err)
	}
	puzzle, err := generator.Puzzle(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return format.FromVariant(puzzle.Puzzle).String()
}

// wantInView waits until all of each element is in the window, and no box cuts any of it off.
func (t *tab) wantInView(selectors ...string) {
	t.Helper()
	for _, selector := range selectors {
		await(t, "all of "+selector+" in view", func(fault string) bool { return fault == "" }, `(element => {
			if (!element?.checkVisibility()) return "it is not shown";
			const { left, top, right, bottom } = element.getBoundingClientRect();
			const within = box => left >= box.left - 1 && top >= box.top - 1 && right <= box.right + 1 && bottom <= box.bottom + 1;
			if (!within(new DOMRect(0, 0, innerWidth, innerHeight))) return "it lies at " + [left, top, right, bottom];
			const clips = box => getComputedStyle(box).overflow !== "visible";
			if (clips(element) && element.scrollHeight > element.clientHeight) return "it scrolls";
			for (let box = element; box; box = box.parentElement) {
				if (clips(box) && !within(box.getBoundingClientRect())) return "it is cut off by " + box.className;
			}
			return "";
		})(document.querySelector(%q))`, selector)
	}
}

// wantApart checks that there is a gap between any two of the elements' texts on one line.
func (t *tab) wantApart(selector string) {
	t.Helper()
	t.waitUntil(`[...document.querySelectorAll(%q)]
		.map(element => { const text = new Range(); text.selectNodeContents(element); return text.getBoundingClientRect(); })
		.every((a, i, all) => all.slice(i + 1).every(b => b.left - a.right >= 6 || b.top >= a.bottom - 4))`, selector)
}

func (t *tab) wantLegible(selector string) {
	t.Helper()
	const least = 11 // px
	await(t, selector+" to be legible", func(size float64) bool { return size >= least },
		`(text => parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1))(document.querySelector(%q))`, selector)
}

func TestWordsAreNeverCutOff(t *testing.T) {
	h := startServer(t)
	thermo := generated(t, generate.Options{Variant: generate.Thermo, Level: generate.Medium})
	for _, size := range windowSizes {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			p := newTab(t, h).resize(size).open(linkTo(thermo))
			p.press("h")
			p.wantText("#hint-card", "Where to look")
			p.press("hhh")
			p.wantInView("#hint-card .card-text", "#hint-next", "#play .cells")

			p.show("solve")
			p.paste("#puzzle-text", proper)
			p.wantText("#verdict", "The hardest step")
			p.waitFor(`#verdict[aria-busy="false"]`)
			p.wantInView("#verdict .card-text")
			p.click("#explain")
			p.waitFor(`#walkthrough[data-complete="true"]`)
			p.wantInView("#walkthrough .card-text", "#step-on")
			p.run(`[...document.querySelectorAll("#walkthrough li button")]
				.reduce((hardest, step) => step.lastChild.textContent > hardest.lastChild.textContent ? step : hardest).click()`)
			p.wantInView("#walkthrough .card-text", "#step-on")

			p.show("learn")
			p.wantInView("#drill-card", "#drill-check")
			p.run("Math.random = () => 0") // the seed
			p.choose("#technique", "AIC")
			p.wantText("#drill-card", "Find the AIC")
			p.click("#example .card-text", "#drill-answer")
			p.wantInView(`#drill-card[data-verdict="shown"]`)
		})
	}
}

func TestALargeBoardCanBeReadOnASmallScreen(t *testing.T) {
	killer := generated(t, generate.Options{Variant: generate.Killer, Size: 16, Level: generate.Easy})
	p := newTab(t, startServer(t)).open(linkTo(killer))
	p.click("#auto-notes", "#play .cell:has(i)")
	for _, size := range windowSizes {
		p.resize(size).wantInView("#play .cells", "#play .keypad", "#undo", "#hint", "#zoom")
		p.wantLegible("#play .lens i")
		p.wantLegible("#play .loupe small")
	}
	p.wantText("#play .loupe", "Σ")

	p.asPhone().click("#zoom")
	p.wantLegible("#play .cell i")
	p.wantLegible("#play .art text")
	p.click(cell("r1c1"))
	p.press(kb.ArrowLeft + kb.ArrowUp)
	p.wantInView(cell("r16c16"), "#play .ruler.top > :last-child", "#undo", "#hint")

	x, y := p.middle("#play .stage")
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchMove"} {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x + 50*float64(i), Y: y}}})
	}
	p.waitUntil(`document.querySelector(%q).getBoundingClientRect().left > innerWidth`, cell("r16c16"))
	p.waitFor(cell("r16c16") + `[aria-selected="true"]`) // moving the board selects nothing
}

func TestTheVerdictStaysInViewWhileTyping(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	for _, size := range []windowSize{phone, zoomedLaptop} {
		p.resize(size).paste("#puzzle-text", proper)
		p.wantText("#verdict", "One solution")
		p.click(cell("r1c2"), `#solve .key[value="8"]`)
		p.wantText("#verdict-brief", "Givens clash")
		p.wantInView("#solve .cells", "#solve .pad", "#verdict-brief")
		p.click("#verdict-brief")
		p.wantInView("#verdict .card-text", "#fixes")
	}
}

func TestEveryKeyIsInView(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo("P" + strings.Repeat(".", 624)))
	for _, size := range windowSizes {
		p.resize(size).wantInView("#play .cells", "#play .pad")
	}

	p.hand(picture(t, "game.png"), byDropping)
	p.wantText("#picture .status", "Compare the grid")
	for _, size := range windowSizes {
		p.resize(size).wantInView("#picture canvas", "#picture .cells", "#picture .modes", "#picture .keypad", "#picture-accept")
	}
}
