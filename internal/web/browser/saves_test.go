//go:build !wasm

package browser

import (
	"strings"
	"testing"
)

func (t *tab) store(key, value string) {
	t.run("localStorage.setItem(%q, %q)", key, value)
}

func (t *tab) fillStorage() {
	t.run(`for (let filler = "", size = 1 << 23; size > 0; size >>= 1) {
		try { localStorage.setItem("filler", filler + "x".repeat(size)); filler += "x".repeat(size); } catch {}
	}`)
}

// wantKeptGame checks for the game that each fixture holds. Its title is markup
// that must stay text.
func (t *tab) wantKeptGame() {
	t.Helper()
	t.wantText("#game-title", "Kept <b>game</b>")
	t.wantCell("r1c2", "5")
	t.wantCell("r1c3", "empty, candidates 4 7 9, corner notes 4 7")
	t.wantCell("r1c4", "empty, candidates 4 9")
	t.wantCell("r1c5", "empty, yellow")
	if clock := t.text("#clock"); clock < "12:34" || len(clock) != len("12:34") {
		t.Errorf("the clock says %s", clock)
	}
}

func TestSavesOfEachVersionAndDamagedOnes(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	good := fixture(t, "save-v1.json")
	bad := map[string]string{
		"cut": good[:len(good)/2], "null": "null", "future": strings.Replace(good, `"version":1`, `"version":2`, 1),
		"odd": strings.Replace(good, `"digit":5`, `"digit":"five"`, 1),
	}
	p.store("nonet.game.good", good)
	p.store("nonet.settings", "{")
	for id, text := range bad {
		p.store("nonet.game."+id, text)
	}
	p.open("")
	p.wantKeptGame()
	p.wantText("#notice", "The others are safe")
	p.click("#notice button", "#undo")
	p.wantCell("r1c2", "empty")
	p.wantCell("r1c4", "empty, candidates 4 9, struck out 5")

	p.click(`[popovertarget="more"]`, "#open-library")
	p.wantText("#library", "It is damaged.")
	p.wantText("#library", "It comes from a newer version")
	for id, text := range bad {
		if kept := eval[string](p, "localStorage.getItem(%q)", "nonet.game."+id); kept != text {
			t.Errorf("the save %q became %q", id, kept)
		}
	}
	p.click("#library li:last-child button", "#confirm-deed")
	p.waitUntil(`Object.keys(localStorage).filter(key => key.startsWith("nonet.game.")).length === %d`, len(bad))
}

func TestLinksOfEachVersionAndDamagedOnes(t *testing.T) {
	h := startServer(t)
	link := strings.TrimSpace(fixture(t, "link-v1.txt"))
	p := newTab(t, h).open(link)
	p.wantKeptGame()
	for damaged, message := range map[string]string{
		link[:len(link)-9]:                     "damaged or cut short",
		"#game=1.!!":                           "damaged or cut short",
		linkTo(strings.Repeat(".", 3<<20)):     "damaged or cut short",
		strings.Replace(link, "=1.", "=2.", 1): "newer version",
	} {
		p.open(damaged)
		p.wantText("#notice", message)
		p.wantKeptGame()
	}

	p.click("#notice button", `[popovertarget="more"]`, "#open-share")
	shared := func() string { return eval[string](p, `new URL(document.querySelector("#share-link").value).hash`) }
	p.waitFor("#share")
	bare := shared()
	p.click("#share-progress")
	await(p, "a longer link", func(bool) bool { return shared() != bare }, "true")
	withProgress := shared()
	friend := newTab(t, h)
	friend.open(withProgress).wantKeptGame()
	friend.open(bare).wantCell("r1c2", "empty")
}

func TestATabKeepsAGameThatAnotherLeaves(t *testing.T) {
	one := newTab(t, startServer(t)).open(linkTo(proper))
	two := one.another().open(fixture(t, "link-v1.txt"))
	id := eval[string](one, `"nonet.game." + sessionStorage.getItem("nonet.current")`)
	two.run("localStorage.removeItem(%q)", id)
	two.waitUntil("localStorage.getItem(%q)", id)
	one.toFront()
	if one.reload(); one.text("#game-title") != "A test" {
		t.Error("the first tab lost its game")
	}
}

func TestTwoTabs(t *testing.T) {
	one := newTab(t, startServer(t)).open(linkTo(proper))
	one.click(cell("r1c2"))
	one.press("5")

	two := one.another().open("")
	two.click(cell("r1c3"))
	two.press("7")
	one.wantCell("r1c3", "7")

	two.click("#open-new-game", "#new-game .primary")
	two.wantText("#game-title", "Classic")
	other := two.givens()
	one.toFront()
	one.click(cell("r1c4"))
	one.press("4")
	one.reload()
	for name, digit := range map[string]string{"r1c2": "5", "r1c3": "7", "r1c4": "4"} {
		one.wantCell(name, digit)
	}
	two.toFront()
	if two.reload(); two.givens() != other {
		t.Error("the second tab lost its game")
	}

	// A move that the tab has not heard of yet is kept, as a game of its own.
	one.toFront()
	id := eval[string](one, `"nonet.game." + sessionStorage.getItem("nonet.current")`)
	one.store(id, fixture(t, "save-v1.json"))
	one.click(cell("r1c5"))
	one.press("9")
	if eval[string](one, "localStorage.getItem(%q)", id) != fixture(t, "save-v1.json") {
		t.Error("a tab overwrote a save that had changed")
	}
	one.reload()
	one.wantCell("r1c5", "9")
}

func TestFullStorageIsShownUntilTheGameIsSaved(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.fillStorage()
	p.open(linkTo(proper))
	p.wantText("#notice", "cannot be saved")
	p.click(cell("r5c1"))
	p.press("9")
	p.waitFor("#unsaved")

	p.run(`localStorage.removeItem("filler")`)
	p.show("solve")
	p.open("").wantCell("r5c1", "9")
}

func TestAnIdleTabDoesNotTurnTheClockBack(t *testing.T) {
	p := newTab(t, startServer(t)).open(linkTo(proper))
	const key = `"nonet.game." + sessionStorage.getItem("nonet.current")`
	p.run(`localStorage.setItem(%s, JSON.stringify({ ...JSON.parse(localStorage.getItem(%[1]s)), seconds: 7200 }))`, key)
	p.show("solve")
	if seconds := eval[int](p, `JSON.parse(localStorage.getItem(%s)).seconds`, key); seconds < 7200 {
		t.Errorf("two hours in another tab became %d s", seconds)
	}
}
