//go:build !wasm

package browser

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

func TestPastedTypoIsRepairedAndExplained(t *testing.T) {
	puzzle, _ := nonet.Parse(proper)
	difficulty, err := logic.Rate(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	var steps []logic.Step
	for step, err := range logic.Explain(t.Context(), nonet.Position{Givens: puzzle}) {
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, step)
	}
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("#solve")
		mistyped := "Tuesday's puzzle\n"
		for row := range 9 {
			mistyped += strings.Replace(proper, "8", "3", 1)[9*row:][:9] + "\r\n"
		}
		p.paste("#puzzle-text", mistyped)
		p.wantText("#verdict", "Givens clash")
		p.wantCell("r1c1", "3, given, conflict, suspect")
		p.applyFix("Change r1c1 to 8")
		p.wantText("#verdict", fmt.Sprintf("ER %v, EP %v, ED %v", difficulty.ER, difficulty.EP, difficulty.ED))
		p.wantText("#verdict code", "nonet rate "+proper)

		p.click("#explain")
		p.wantText("#walkthrough .card-text", steps[0].Text)
		p.waitFor(`#walkthrough[data-complete="true"]`)
		p.wantText("#step-count", fmt.Sprintf("1 of %d", len(steps)+1))
		p.press(kb.End + kb.ArrowLeft)
		p.wantText("#walkthrough .card-text", steps[len(steps)-1].Text)
		p.click("#walkthrough-close", "#play-this")
		p.waitFor("#play")
		if p.givens() != proper {
			t.Errorf("the game is %s", p.givens())
		}
	})
}

func TestUnreadableTextIsNamed(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.expected = "status of 400"
	p.paste("#puzzle-text", proper[1:])
	p.wantText("#text-fault", "80")
	p.paste("#puzzle-text", `{"nonet": 1, "rules": [{"rule": "<img src=x>"}]}`)
	p.wantText("#text-fault", "<img src=x>")
}

func TestSettingAVariant(t *testing.T) {
	onBothTransports(t, func(t *testing.T, h host) {
		p := newTab(t, h).open("#solve")
		p.paste("#puzzle-text", "1... .... .... ....")
		p.wantText("#verdict", "72 solutions")
		p.click("#show-candidates", "#rules summary")
		p.wantCell("r1c2", "empty, differs between solutions, candidates 2 3 4")

		p.drag("r1c1", "r1c2")
		p.paste(`#rule-inputs [name="sum"]`, "3")
		p.click("#add-rule")
		p.wantText("#verdict", "24 solutions")
		p.wantCell("r1c2", "empty, candidates 2")
		p.drag("r3c1", "r3c2", "r3c3")
		p.click("#cell-tools :nth-child(2)") // a thermometer
		p.wantText("#rule-list", "Thermo")
		p.waitFor("#solve .art .rules")
		p.click("#rule-list li:last-child button")
		p.waitUntil(`document.querySelectorAll("#rule-list li").length === 1`)
		p.reload()
		p.wantText("#verdict", "24 solutions")

		p.click("#fixes button:last-child")
		p.wantText("#verdict", "One solution")
		if file := p.downloadPDF(); !bytes.HasPrefix(file, []byte("%PDF-")) {
			t.Errorf("the download starts %.20q", file)
		}
	})
}

func TestEditsThatOutrunTheEngineAreAllKept(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.click(cell("r1c1"))
	p.run(`for (const button of ["#add-rule", "#grid-tools :nth-child(4)", "#grid-tools :nth-child(5)", '#solve .key[value="5"]']) {
		document.querySelector(button).click();
	}`)
	p.waitUntil(`document.querySelectorAll("#rule-list li").length === 3`)
	p.wantText(cell("r1c1"), "5")
}

func (t *tab) downloadPDF() (file []byte) {
	t.Helper()
	folder := t.TempDir()
	_, err := chromedp.CallBrowser(t.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, BrowserContextID: chromedp.FromContext(t.ctx).BrowserContextID, DownloadPath: folder,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.click("#solve-share", `#share [name="answer"]`, "#share-pdf")
	await(t, "the PDF", func(string) bool {
		file, _ = os.ReadFile(filepath.Join(folder, "nonet.pdf")) // not there until it is whole
		return len(file) > 0
	}, `document.querySelector("#share .status").textContent`)
	return file
}
