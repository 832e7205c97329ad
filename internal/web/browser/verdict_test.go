//go:build !wasm

package browser

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/logic"
)

const newspaper = "..5...4.2.7.62...99......7.6..2.93.7.........7.93.6..1.9......44...58.3.8.3...1.."

// applyFix presses the verdict's button that has a label.
func (t *tab) applyFix(label string) {
	t.Helper()
	at := await(t, label, func(at int) bool { return at >= 0 },
		`[...document.querySelectorAll("#fixes button")].findIndex(fix => fix.textContent === %q)`, label)
	t.click(fmt.Sprintf("#fixes button:nth-child(%d)", at+1))
}

func TestThePapersPuzzleIsOfferedAfterAnySlip(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	for _, c := range []struct{ copied, ringed, fix string }{
		{newspaper[:27] + "1" + newspaper[28:], "r4c1", "Change r4c1 to 6"},
		{"..8" + newspaper[3:], "r1c3", "Change r1c3 to 5"},
		{".5." + newspaper[3:], "r1c2", "Move 5 from r1c2 to r1c3"},
		{newspaper[:12] + "26" + newspaper[14:], "r2c5", "Swap r2c4 and r2c5"},
		{"..." + newspaper[3:], "r1c3", "Add 5 in r1c3"},
	} {
		p.paste("#puzzle-text", c.copied)
		p.wantText("#verdict", "the ringed cells with the original")
		p.waitFor(cell(c.ringed) + `[data-flag="suspect"]`)
		p.applyFix(c.fix)
		p.wantText("#verdict code", "nonet rate "+newspaper)
	}
}

func TestSolveTakesAGameInProgress(t *testing.T) {
	p := newTab(t, startServer(t)).open(fixture(t, "link-v1.txt"))
	p.click(`[popovertarget="more"]`, "#analyse")
	p.waitFor(`body[data-ready="solve"]`)
	p.wantText("#verdict", "The entry r1c2=5 is wrong.")
	p.wantCell("r1c2", "5, part of the problem")

	p.click("#solve-clear")
	p.wantText("#verdict", "Enter a puzzle")
	p.paste("#puzzle-text", p.host.page+fixture(t, "link-v1.txt"))
	p.wantText("#verdict", "The entry r1c2=5 is wrong.")
	p.applyFix("Erase what is wrong")
	p.wantCell("r1c2", "empty")

	// A paper game: the first steps are typed as entries, and Explain goes on from there.
	puzzle, _ := nonet.Parse(newspaper)
	game := nonet.Position{Givens: puzzle}
	p.paste("#puzzle-text", newspaper)
	p.wantText("#verdict code", newspaper)
	p.click(`#solve .modes [value="corner"]`)
	for range 3 {
		step, err := logic.Hint(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		move := step.Place[0]
		game.Entries[nonet.CellAt(move.Cell.Row, move.Cell.Column)] = move.Digit
		p.click(cell(move.Cell.String()))
		p.press(fmt.Sprint(move.Digit))
		p.wantCell(move.Cell.String(), fmt.Sprint(move.Digit))
	}
	next, err := logic.Hint(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	p.click(cell("r1c3"))
	p.press(kb.Delete + "9") // a given is safe from both
	p.reload()
	p.wantText("#verdict", "no mistake so far")
	p.applyFix("Show my next step")
	p.wantText("#walkthrough .card-text", next.Text)
	p.wantText("#walkthrough code", newspaper+" --state "+game.Grid().String())

	p.paste("#puzzle-text", `{"puzzle": "`+proper+`", "state": "87`+proper[2:]+`"}`)
	p.wantCell("r1c2", "7")
}

func TestLateSentencesDoNotMoveTheButtons(t *testing.T) {
	released := make(chan struct{})
	p := newTab(t, startWatchedServer(t, func(r *http.Request) {
		if r.URL.Path == "/api/rate" {
			<-released
		}
	})).open("#solve")
	release := sync.OnceFunc(func() { close(released) })
	defer release()
	p.paste("#puzzle-text", `{"puzzle": "`+proper+`", "state": "87`+proper[2:]+`"}`)
	_, before := p.middle("#fixes .primary")
	release()
	p.wantText("#verdict", "The hardest step left")
	if _, after := p.middle("#fixes .primary"); after != before {
		t.Errorf("the button moved from %v to %v", before, after)
	}
}

func TestTheVerdictNamesAStepOfTheExplanation(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	generator, _ := generate.New(generate.Options{Level: generate.Expert}.WithSeed(1))
	for i := range uint64(3) {
		puzzle, err := generator.Puzzle(t.Context(), i)
		if err != nil {
			t.Fatal(err)
		}
		line := format.FromVariant(puzzle.Puzzle).String()
		p.paste("#puzzle-text", line)
		p.wantText("#verdict code", line)
		p.wantText("#verdict", "The hardest step")
		named := regexp.MustCompile(`in Explain is (.+), rated (\d+\.\d)`).FindStringSubmatch(p.text("#verdict"))
		p.click("#explain")
		p.waitFor(`#walkthrough[data-complete="true"]`)
		p.wantText("#walkthrough ol", named[1]+named[2])
		p.press(kb.End)
		p.wantText("#walkthrough .card-text", fmt.Sprintf("The hardest step is %s, rated %s.", named[1], named[2]))
	}
}

func TestALargeGridKeepsItsSymbols(t *testing.T) {
	for _, symbols := range []string{"0123456789ABCDEF", "ABCDEFGHIJKLMNOP"} {
		var grid []byte
		for i := range 256 {
			grid = append(grid, symbols[(i%16+i/16*4+i/64)%16])
		}
		first, last := symbols[:1], symbols[15:]
		grid[0], grid[15] = '.', '.'
		p := newTab(t, startServer(t)).open("#solve")
		p.paste("#puzzle-text", string(grid))
		p.click(cell("r1c16"))
		p.press(first)
		p.wantText("#verdict", first+" is repeated in column 16")
		p.applyFix("Change r1c16 to " + last)
		p.reload()
		p.wantCell("r1c16", last+", given, spare, or on a spare clue")
		p.click("#explain")
		p.wantText("#walkthrough .card-text", "r1c1 is "+first+".")
		p.click("#walkthrough-close", `#play-this[aria-disabled="false"]`)
		p.waitFor("#play")
		p.reload()
		p.wantCell("r1c16", last+", given")
	}
}

func TestARefusedPasteHasNoVerdictAndNoFlags(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.expected = "status of 400"
	p.paste("#puzzle-text", proper)
	p.waitFor(`#verdict[data-verdict="unique"]`)
	p.paste("#puzzle-text", "https://sudokupad.app/abc123")
	p.wantText("#text-fault", "open https://sudokupad.app/api/puzzle/abc123 and paste")
	p.wantText(`#verdict[data-verdict="stopped"]`, "Not read")
	p.waitFor(`#play-this[aria-disabled="true"]`)
	p.paste("#puzzle-text", " ")
	p.waitFor(`#verdict[data-verdict="unique"]`)

	for message, want := range map[string]string{
		"a rule is lost; to go on, ignore drawings (--ignore-drawings)": "A rule is lost; to go on, ignore drawings.",
		"rules stand apart; add them in the tool, or with --rule":       "Rules stand apart; add them in the tool.",
		"no such host; its --host flag can allow that":                  "No such host.",
	} {
		if got := eval[string](p, `import("./js/dom.js").then(({ describe }) => describe(new Error(%q)))`, message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheShareDialogSaysOnlyWhatIsTrue(t *testing.T) {
	p := newTab(t, startServer(t)).open(fixture(t, "link-v1.txt"))
	p.run("void (navigator.clipboard.writeText = async () => {})")
	p.click(`[popovertarget="more"]`, "#open-share", "#share-copy")
	p.waitFor("#share-local")
	p.wantText("#share .status", "The link is copied.")
	p.click("#share-progress")
	await(p, "the claim to go", func(status string) bool { return !strings.Contains(status, "copied") }, `document.querySelector("#share .status").textContent`)
}
