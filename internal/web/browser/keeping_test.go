//go:build !wasm

package browser

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// ownSave is a script for the save of the tab's game.
const ownSave = `JSON.parse(localStorage.getItem("nonet.game." + sessionStorage.getItem("nonet.current")))`

// startWatchedServer serves the page, and shows each request for an operation to watch first.
func startWatchedServer(tb testing.TB, watch func(*http.Request)) host {
	tb.Helper()
	sound := startServer(tb).Config.Handler
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/api/") {
			watch(r)
		}
		sound.ServeHTTP(w, r)
	}))
	tb.Cleanup(server.Close)
	return host{server, server.URL + "/"}
}

// startFailingServer serves the page, but no operation while down is set.
func startFailingServer(tb testing.TB, down *atomic.Bool) host {
	return startWatchedServer(tb, func(*http.Request) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
	})
}

const failedRequest = "Failed to load resource"

func (t *tab) fromMenu(item string) { t.click(`[popovertarget="more"]`, item) }

// The fixture has games as the first release stored and shared them, and what it showed in their cells.
func TestVariantGamesOfVersion1OpenWhole(t *testing.T) {
	p := newTab(t, startServer(t)).open("")
	for line := range strings.Lines(fixture(t, "games-v1.jsonl")) {
		var game struct {
			Title, Link, Cells string
			Save               json.RawMessage
		}
		if err := json.Unmarshal([]byte(line), &game); err != nil {
			t.Fatal(err)
		}
		wantGame := func() {
			t.Helper()
			p.wantText("#game-title", game.Title)
			await(p, game.Title+" as it was", func(cells string) bool { return cells == game.Cells },
				`[...document.querySelectorAll("#play .cell")].map(cell => cell.ariaLabel).filter(label => !label.endsWith("empty")).join("; ")`)
		}
		p.run("localStorage.clear()")
		p.store("nonet.game."+game.Title, string(game.Save))
		p.fromMenu("#open-library")
		p.click("#library .quiet + button")
		wantGame()
		p.click("#undo", "#undo", "#undo", "#hint")
		p.wantText("#hint-card", "Where to look") // so no move and no rule is lost
		p.run("location.hash = %q", game.Link)
		wantGame()
	}
}

func TestAGameStaysUntilItsDeletionIsConfirmed(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.click("#open-new-game", "#new-game .primary")
	p.wantText("#game-title", "Classic")
	p.fromMenu("#open-library")
	const untouched = "#library li:has(.quiet)"
	p.wantText(untouched, "A test")
	p.wantText(untouched+" .preview .cells", strings.ReplaceAll(proper, ".", ""))

	p.click(untouched + " .quiet")
	x, y := p.middle("#confirm-deed")
	p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.click("#confirm .close")
	if rows := p.count("#library li"); rows != 2 {
		t.Fatalf("a double click left %d games", rows)
	}
	p.click(untouched+" .quiet", "#confirm-deed")
	p.waitUntil("localStorage.length === 1")
}

func TestAnUnsavedGameIsNotLeftUnasked(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	p.fillStorage()
	p.click(cell("r5c1"))
	p.press("9")
	p.waitFor("#unsaved")
	p.click("#open-new-game", "#new-game .primary", "#confirm .close")
	p.wantCell("r5c1", "9")
	p.click("#open-new-game", "#new-game .primary", "#confirm-deed")
	p.wantText("#game-title", "Classic")
}

// almostFull is a 4x4 that lacks the 1 in r1c1.
const almostFull = ".234341221434321"

func TestALinkAndAWinOutlastAFailingServer(t *testing.T) {
	var down atomic.Bool
	down.Store(true)
	p := newTab(t, startFailingServer(t, &down))
	p.expected = failedRequest
	p.open(linkTo(almostFull)).wantText("#notice", "does not answer")
	down.Store(false)
	p.reload()
	p.wantText("#game-title", "A test")
	p.waitUntil(`location.hash === "#play"`)

	down.Store(true)
	p.click(cell("r1c1"))
	p.press("1")
	p.wantText("#notice", "will be checked")
	down.Store(false)
	p.waitFor("#solved-card")

	p.click(cell("r1c1"))
	p.press("2")
	p.press("z", chromedp.ModifierCtrl)
	p.reload()
	p.wantCell("r1c1", "1")
	p.waitFor("#solved-card")
}

func TestTheClockIsKept(t *testing.T) {
	p := newTab(t, startServer(t)).open(fixture(t, "link-v1.txt"))
	p.waitUntil(ownSave + ".seconds > 754") // with no move, and no warning that the page is closing

	p.click("#pause")
	p.reload()
	p.click("#resume")

	p.fromMenu("#restart")
	p.wantCell("r1c2", "empty")
	p.wantText("#clock", "0:0")
	p.waitUntil(ownSave + ".seconds < 60")
	p.click("#undo")
	p.wantKeptGame()
}
