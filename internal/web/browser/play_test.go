//go:build !wasm

package browser

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet"
)

// The first row of proper's solution is 874592136.
const proper = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"

// linkTo returns the fragment of a share link.
func linkTo(puzzle string) string {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_ = json.NewEncoder(packer).Encode(map[string]string{"title": "A test", "puzzle": puzzle}) // a buffer cannot fail
	_ = packer.Close()
	return "#game=1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestSmoke(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.click(cell("r1c2"))
	p.press("8h")
	p.wantCell("r1c2", "8, conflict")
	p.wantText("#hint-card", "Something is wrong in r1c2")
}

func TestWholeGameByKeyboard(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("")
		first := p.givens()
		p.tabTo("#open-new-game")
		p.press(kb.Enter)
		p.waitFor("#new-game")
		p.press(kb.Enter)
		await(p, "a new game", func(bool) bool { return p.givens() != first }, "true")
		puzzle, err := nonet.Parse(p.givens())
		if err != nil {
			t.Fatal(err)
		}
		solution, err := puzzle.Solve()
		if err != nil {
			t.Fatal(err)
		}

		p.waitFor("#play .cell:focus")
		if stops := p.count(`#play [role="grid"] [tabindex="0"]`); stops != 1 {
			t.Errorf("the grid has %d tab stops", stops)
		}
		p.press("r")
		p.wantText("#announcer", "row 1: "+strings.ReplaceAll(strings.Join(strings.Split(puzzle.String()[:9], ""), ", "), ".", "empty"))
		for i, digit := range solution {
			if puzzle[i] == 0 {
				p.press(fmt.Sprint(digit))
			}
			if p.press(kb.ArrowRight); i%9 == 8 {
				p.press(kb.ArrowDown)
			}
		}
		p.waitFor("#solved-card")
	})
}

func (t *tab) tabTo(selector string) {
	t.Helper()
	for range 30 {
		if t.press(kb.Tab); eval[bool](t, "document.activeElement.matches(%q)", selector) {
			return
		}
	}
	t.Fatalf("the Tab key never reaches %s", selector)
}

func TestNotesConflictHintUndoAndReload(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open(linkTo(proper))
		p.drag("r1c2", "r1c3")
		p.press("47") // in several cells, notes
		p.press("9", chromedp.ModifierShift)
		p.wantCell("r1c3", "empty, candidates 4 7, corner notes 9")

		p.click(cell("r1c2"))
		p.press("8")
		p.wantCell("r1c1", "8, given, conflict")
		p.press("h")
		p.wantText("#hint-card", "Something is wrong in r1c2.")
		p.press("hh")
		p.wantCell("r1c2", "empty, candidates 4 7, corner notes 9")

		p.press("7")
		p.wantCell("r1c3", "empty, candidates 4, corner notes 9")
		p.press("h")
		p.wantText("#hint-card", "Where to look") // so the corner note ruled nothing out
		p.waitFor("#play .art .highlights")
		p.press("hhh")
		p.wantText("#hint-card code", "nonet hint "+proper+" --state")
		p.press("h")
		p.waitUntil(`document.querySelectorAll("#play .cell:not(.given) .digit").length === 2`)

		p.reload()
		p.wantCell("r1c2", "7")
		p.press("zz", chromedp.ModifierCtrl)
		p.wantCell("r1c3", "empty, candidates 4 7, corner notes 9")
		p.press("y", chromedp.ModifierCtrl)
		p.wantCell("r1c2", "7")
	})
}

func TestAutomaticNotesAndCleaning(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.click("#auto-notes", cell("r1c2"))
	p.wantCell("r1c2", "empty, candidates 4 5 7 9")
	p.press("7", chromedp.ModifierCtrl)
	p.wantCell("r1c2", "empty, candidates 4 5 9, struck out 7")
	p.click("#hint", "#hint-next")
	p.wantText("#hint-card", "The 7 in r1c2 should not have been struck out.")
	p.click("#hint-next")
	p.wantCell("r1c2", "empty, candidates 4 5 7 9")
	p.click("#undo", "#undo", "#undo")
	p.wantCell("r1c3", "empty")

	p.press("x1278v3")
	p.click("#clean-notes")
	p.wantCell("r1c2", "empty, corner notes 7, yellow")
	p.click("#undo")
	p.wantCell("r1c2", "empty, corner notes 1 2 7 8, yellow")
}

func TestPauseHidesTheGridAndStopsTheClock(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.click(cell("r1c2"), "#pause")
	p.press("5")
	stopped := p.text("#clock")
	p.run(`{ const now = performance.now.bind(performance); performance.now = () => now() + 3_600_000; }`)
	p.waitUntil(`!document.querySelector("#play .digit").checkVisibility()`)
	p.click("#resume")
	p.wantCell("r1c2", "empty")
	await(p, "the clock to run on", func(now string) bool { return now != stopped }, `document.querySelector("#clock").textContent`)
	if now := p.text("#clock"); strings.Count(now, ":") != 1 {
		t.Errorf("an hour's pause took the clock from %s to %s", stopped, now)
	}
}

func TestVariantGames(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("")
		start := func(variant, size, title string) {
			p.click("#open-new-game", fmt.Sprintf("[value=%q]", variant))
			p.choose("#new-game select", size)
			p.click("#new-game .primary")
			p.wantText("#game-title", title)
		}
		start("samurai", "9", "Samurai · Easy")
		if cells := p.count("#play .cell"); cells != 369 {
			t.Errorf("a samurai has %d cells", cells)
		}
		start("classic", "12", "Classic 12×12")
		p.click("#play .cell:not(.given)")
		p.press("c") // here a digit, not a mode
		p.wantText("#play .cell:not(.given)", "C")

		start("killer", "4", "Killer 4×4")
		p.wantText("#game-rules", "cage")
		p.followHints()
	})
}

func TestNewGameFallsBackToAnEasierLevel(t *testing.T) {
	p := newTab(t, startWatchedServer(t, func(r *http.Request) {
		// No 4x4 killer is expert, so the generator refuses it as it does one that it gives up on.
		body, _ := io.ReadAll(r.Body)
		body = bytes.Replace(body, []byte(`"hard"`), []byte(`"expert"`), 1)
		r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	})).open("")
	p.expected = failedRequest
	p.click("#open-new-game", `[value="killer"]`)
	p.choose("#new-game select", "4")
	p.click(`#new-game [value="hard"]`, "#new-game .primary")
	p.wantText("#game-title", "Killer 4×4 · Medium")
	p.wantText("#notice", "No hard Killer 4×4 turned up in time, so this one is medium.")
}

func TestTheFocusFollowsAChangeOfScreen(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.fromMenu("#analyse")
	p.waitFor("#solve:focus")
	p.press(kb.ArrowRight)
	p.waitFor("#solve .cell:focus")
	p.wantText("#verdict", "One solution")
	p.click("#play-this")
	p.waitFor("#play .cell:focus")
}

func TestCtrlWithALetterWritesANote(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(strings.Repeat(".", 254) + "9G"))
	p.click(cell("r1c1"))
	p.press("abcg1", chromedp.ModifierCtrl)
	p.wantCell("r1c1", "empty, candidates 1 A B C G")
	p.press("z", chromedp.ModifierCtrl)
	p.wantCell("r1c1", "empty, candidates A B C G")
	p.press("a", chromedp.ModifierCtrl, chromedp.ModifierAlt)
	p.waitFor(cell("r16c16") + `[aria-selected="true"]`)
}

func TestTheTipNamesAKeyThatGivesAHint(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo("P" + strings.Repeat(".", 255)))
	p.wantText("#hint-key", "Alt+H")
	p.press("h", chromedp.ModifierAlt)
	p.waitFor("#hint-card")
}

func TestPauseHidesAKillersSums(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(".Shape~4x4.Cage~3~R1C1~R1C2"))
	p.wantText("#play .art .digits", "3")
	p.click("#pause")
	p.waitUntil(`document.querySelector("#play .art text").getBoundingClientRect().width === 0`)
}

func TestPhone(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).asPhone().open(linkTo(proper))
		wantFit := func() {
			t.Helper()
			if size := eval[[2]int](p, "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"); size != [2]int{360, 640} {
				t.Errorf("the page is %v, and so scrolls", size)
			}
		}
		wantFit()
		if side := eval[float64](p, `Math.min(...[...document.querySelectorAll("#play .key, #play .tools button")].flatMap(key => [key.offsetWidth, key.offsetHeight]))`); side < 44 {
			t.Errorf("a key is only %v px", side)
		}
		if fields := p.count("#play :is(input, textarea, [contenteditable])"); fields != 0 {
			t.Errorf("%d fields could open the system's keyboard", fields)
		}
		key := func(digit int) string { return fmt.Sprintf(`#play .key[value="%d"]`, digit) }

		p.click(cell("r1c2"), key(7))
		p.wantCell("r1c2", "7")
		p.drag("r2c1", "r2c2", "r2c3")
		p.click(`#play [value="corner"]`, key(9))
		p.wantCell("r2c2", "empty, corner notes 9")

		// Both taps are sent from the page, so that a slow machine cannot part them.
		p.click(cell("r1c3"))
		p.waitFor(cell("r1c3") + `[aria-selected="true"]`)
		p.run(`[new MouseEvent("click"), new MouseEvent("click")].forEach(tap => document.querySelector(%q).dispatchEvent(tap))`, key(4))
		p.wantCell("r1c3", "4")

		p.click(`#play [value="digit"]`, "#digit-first", key(5), cell("r1c4"))
		p.wantCell("r1c4", "5")
		p.click("#hint")
		p.wantText("#hint-card", "Where to look")
		wantFit()
		for _, screen := range []string{"solve", "learn", "race"} {
			p.show(screen)
			if width := eval[int](p, "document.documentElement.scrollWidth"); width != 360 {
				t.Errorf("%s is %d px wide", screen, width)
			}
		}

		p.show("solve")
		p.paste("#puzzle-text", proper)
		p.wantText("#verdict", "The hardest step")
		p.click("#explain")
		p.waitFor(`#walkthrough[data-complete="true"]`)
		p.waitUntil(`document.querySelector("#solve .cells").getBoundingClientRect().top >= 0`)
		p.waitUntil(`document.querySelector("#step-on").getBoundingClientRect().bottom <= innerHeight`)
	})
}

func (t *tab) show(screen string) {
	t.Helper()
	t.click(fmt.Sprintf(`nav a[href="#%s"]`, screen))
	t.waitFor(fmt.Sprintf("body[data-ready=%q]", screen))
}
