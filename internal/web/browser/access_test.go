//go:build !wasm

package browser

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAccessibility(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Skip("axe-core is missing: run npm ci in internal/web")
	}
	t.Run("server, light, desktop", func(t *testing.T) { audit(newTab(t, startServer(t)), axe, "light") })
	t.Run("static, dark, phone", func(t *testing.T) { audit(newTab(t, startSite(t, nil)).asPhone(), axe, "dark") })
}

// audit visits every screen and dialog.
func audit(p *tab, axe []byte, scheme string) {
	p.prefer("prefers-color-scheme", scheme)
	p.open(fixture(p, "link-v1.txt"))
	p.run("%s", axe)
	check := func(selector string) {
		p.Helper()
		p.waitFor(selector)
		for _, finding := range eval[[]string](p, `(async () => {
			await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
			const { violations } = await axe.run(%q, { resultTypes: ["violations"], preload: false });
			return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
				.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(node => id + " at " + node.target + ": " + node.failureSummary));
		})()`, selector) {
			p.Error(finding)
		}
	}
	checkDialog := func(dialog string, clicks ...string) {
		p.click(clicks...)
		check(dialog)
		p.press(kb.Escape)
	}
	p.click(cell("r2c1"), `#play .key[value="8"]`)
	check("html")
	p.click("#hint")
	check(`#hint-card[data-verdict="mistake"]`)
	checkDialog("#new-game", "#open-new-game")
	p.hand(picture(p, "unclear.png"), byDropping)
	p.waitFor(`#picture [data-flag="doubtful"]`)
	checkDialog("#picture")
	checkDialog("#library", `[popovertarget="more"]`, "#open-library")
	checkDialog("#share", `[popovertarget="more"]`, "#open-share")
	checkDialog("#settings", "#open-settings")
	checkDialog("#help", "#open-help")
	p.click(`[popovertarget="more"]`, "#analyse")
	p.applyFix("Erase what is wrong")
	p.wantText("#verdict", "The hardest step")
	p.waitFor(`#verdict[aria-busy="false"]`) // its last sentence moves what lies below
	p.click("#rules summary")
	check("#solve")
	p.click("#explain")
	check(`#walkthrough[data-complete="true"]`)
	p.show("learn")
	check("#learn")
	p.show("race")
	check("#race")
}
