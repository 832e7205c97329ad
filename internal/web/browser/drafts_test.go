//go:build !wasm

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"
)

// openDraft opens the saved draft whose row has a phrase.
func (t *tab) openDraft(phrase string) {
	t.Helper()
	t.click("#open-drafts")
	at := await(t, phrase, func(at int) bool { return at >= 0 },
		`[...document.querySelectorAll("#library li")].findIndex(row => row.textContent.includes(%q))`, phrase)
	t.click(fmt.Sprintf("#library li:nth-child(%d) button:last-child", at+1))
}

func (t *tab) drafts() int {
	return eval[int](t, `Object.keys(localStorage).filter(key => key.startsWith("nonet.draft.")).length`)
}

func TestNothingReplacesADraft(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.expected = "status of 400"
	p.paste("#puzzle-text", "1... .... .... ....")
	p.wantText("#verdict", "72 solutions")
	p.click(cell("r4c4"), `#solve .key[value="3"]`)
	p.paste("#draft-name", "<b>Mine</b>")
	p.click("#puzzle-text")
	p.press(" ")
	p.wantCell("r4c4", "3, given")

	for _, replace := range []func(){
		func() { p.paste("#puzzle-text", proper) },
		func() { p.click("#solve-clear") },
		func() { p.choose("#solve-size", "6") },
		func() { p.open(linkTo(newspaper)).click(`[popovertarget="more"]`, "#analyse") },
	} {
		replace()
		p.waitFor("#solve" + cell("r6c6"))
		p.click(cell("r5c5"), `#solve .key[value="4"]`)
		p.reload()
		p.wantText(cell("r5c5"), "4")
		p.openDraft("<b>Mine</b>2 givens")
		p.wantCell("r4c4", "3, given")
	}
	p.click("#solve-undo")
	p.wantCell("r5c5", "4, given, suspect")
	if got := p.drafts(); got != 5 {
		t.Errorf("there are %d drafts", got)
	}

	p.run("sessionStorage.clear()")
	p.open("#solve").wantCell("r5c5", "4, given, suspect")
}

func TestKeysInThePasteBoxCorrectItsDraft(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.expected = "status of 400"
	p.paste("#puzzle-text", "1... .... .... ....")
	p.wantText("#verdict", "72 solutions")
	p.press(kb.Backspace + "2")
	p.wantCell("r4c4", "2, given")
	if got := p.drafts(); got != 1 {
		t.Errorf("there are %d drafts", got)
	}
}

func TestTypingWhileTheServerIsDownStartsAnotherDraft(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.expected = "ERR_BLOCKED"
	p.paste("#puzzle-text", ".Shape~4x4.Cage~3~R1C1~R1C2")
	p.wantDraft("cage")
	block := func(patterns ...*network.BlockPattern) {
		call(p, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
	}
	block(&network.BlockPattern{URLPattern: p.host.URL + "/api/*", Block: true})
	p.reload()
	p.wantText("#notice", "does not answer")
	p.click(cell("r9c9"), `#solve .key[value="9"]`)
	p.wantDraft("9]")
	block()
	p.openDraft("1 rule")
	p.wantText("#rule-list", "Cage")
}

func TestDraftsOfEachVersionAndDamagedOnes(t *testing.T) {
	p := newTab(t, startServer(t)).open("#play")
	p.store("nonet.draft", fixture(t, "draft-lone.json"))
	p.store("nonet.draft.kept", fixture(t, "draft-v1.json"))
	p.store("nonet.draft.cut", fixture(t, "draft-v1.json")[:40])
	p.open("#solve")
	p.wantText("#notice", "A saved draft is damaged")
	p.wantText("#rule-list", "Thermo")
	p.wantCell("r1c1", "1, given")
	p.reload()
	p.click("#notice button")
	p.openDraft("Kept")
	p.wantCell("r1c2", "2, differs between solutions")
	if got := p.drafts(); got != 3 {
		t.Errorf("there are %d drafts", got)
	}
}
