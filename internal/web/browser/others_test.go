//go:build !wasm

package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMainPathsInOtherBrowsers(t *testing.T) {
	killer, err := os.ReadFile("../../../examples/killer.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range otherBrowsers {
		t.Run(b.name, func(t *testing.T) {
			session := b.start(t)
			onBothTransports(t, func(t *testing.T, h host) {
				w := newWindow(t, session)
				w.open(h.page + linkTo(proper))
				w.play()
				w.share()
				w.solve(string(killer))
				w.learn()
				w.race()
				w.startAnotherGame()
			})
		})
	}
}

func (w *window) play() {
	w.drag(cell("r1c2"), cell("r1c3"))
	w.press("47")
	w.press("9", shift)
	w.press("5", control)
	w.wantCell("r1c3", "empty, candidates 4 5 7, corner notes 9")
	w.click(cell("r1c2"), `#play .key[value="8"]`)
	w.wantCell("r1c1", "8, given, conflict")
	w.press("z", control)
	w.press("7h")
	w.wantText("#hint-card", "Where to look")
	w.waitFor("#play .art .highlights")
	w.reload()
	w.wantCell("r1c2", "7")
}

// share prints the game, copies its link, pastes that into Solve, and opens it.
func (w *window) share() {
	w.click(`[popovertarget="more"]`, "#open-share", "#share-progress")
	// WebDriver cannot see downloads, so the file is taken on its way there.
	w.run(`void (URL.createObjectURL = (usual => file => (window.pdf = file, usual(file)))(URL.createObjectURL),
		HTMLAnchorElement.prototype.click = () => {})`)
	w.click("#share-pdf")
	w.wantText("#share .status", "The PDF is in your downloads")
	if file := eval[string](w, "window.pdf.slice(0, 5).text()"); file != "%PDF-" {
		w.Errorf("the download starts %q", file)
	}
	w.click("#share-copy")
	w.wantText("#share .status", "The link is copied")
	link := eval[string](w, `document.querySelector("#share-link").value`)

	w.click("#share .close", `nav a[href="#solve"]`, "#puzzle-text")
	w.press("v", control)
	w.wantText("#verdict", "no mistake so far")
	w.wantCell("r1c2", "7")

	w.run("localStorage.clear()")
	w.open(link)
	w.wantCell("r1c3", "empty, candidates 4 5, corner notes 9")
}

func (w *window) solve(killer string) {
	w.click(`nav a[href="#solve"]`, "#puzzle-text")
	w.run(`document.execCommand("insertText", false, %q)`, killer)
	w.wantText("#verdict", "The hardest step")
	w.wantText("#solve .art .digits", "21") // the first cage
	w.click("#explain")
	w.wantText("#walkthrough .card-text", "cage")
	w.click("#walkthrough-close")

	photo := filepath.Join(w.TempDir(), "photo.jpg")
	if err := os.WriteFile(photo, twelveMegapixels(w), 0o600); err != nil {
		w.Fatal(err)
	}
	w.click("#solve-picture")
	w.chooseFile("#picture-file", photo)
	w.wantText("#picture .status", "Compare the grid")
	w.click("#picture-accept")
	w.wantCell("r1c1", "8, given")
	w.waitFor(`#verdict[data-verdict="unique"]`)
}

func (w *window) learn() {
	w.click(`nav a[href="#learn"]`)
	w.choose("#technique", "X-Wing")
	w.wantText("#drill-card", "Find the X-Wing")
	w.waitFor(`#example[data-technique="X-Wing"] .highlights`)
	w.click("#drill-answer")
	w.wantText("#drill-card", "can be removed from")
}

func (w *window) race() {
	w.click(`nav a[href="#race"]`)
	w.choose("#race-puzzle", "own")
	w.click("#race-end")
	w.wantText("#race-result", "needed")
	w.wantText("#lane-a .cells", "874592136")
}

func (w *window) startAnotherGame() {
	w.click(`nav a[href="#play"]`, "#open-new-game", `#new-game [value="medium"]`)
	w.press(enter)
	w.wantText("#game-title", "Classic · Medium")
	w.waitFor("#play .cell:focus")
	if givens := w.givens(); givens == proper || strings.Count(givens, ".") > 64 {
		w.Errorf("the new game is %s", givens)
	}
}
