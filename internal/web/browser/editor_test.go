//go:build !wasm

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// addRule picks a rule from the editor's menu, fills in its inputs and adds it.
func (t *tab) addRule(title string, inputs map[string]string) {
	t.Helper()
	t.choose("#rule-menu", eval[string](t, `[...document.querySelectorAll("#rule-menu option")].find(option => option.text === %q).value`, title))
	for name, value := range inputs {
		t.choose(`#rule-inputs [name="`+name+`"]`, value)
	}
	t.click("#add-rule")
}

// wantDraft waits for the puzzle being edited to have a phrase in its JSON.
func (t *tab) wantDraft(phrase string) {
	t.Helper()
	await(t, phrase, func(draft string) bool { return strings.Contains(draft, phrase) }, `localStorage.getItem("nonet.draft." + sessionStorage.getItem("nonet.current-draft")) ?? ""`)
}

func TestTheEditorPlacesEveryShape(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.click("#rules summary")
	for _, c := range []struct {
		title, cells string
		inputs       map[string]string
		want         string
	}{
		{"Arrow", "r5c5 r5c6 r5c7", nil, `"bulb":["r5c5"],"shaft":["r5c6","r5c7"]`},
		{"KenKen cage", "r1c1 r1c2", map[string]string{"target": "5"}, `"cells":["r1c1","r1c2"],"operation":"+","target":5`},
		{"Black dot", "r2c2 r2c3", nil, `"a":"r2c2","b":"r2c3","color":"black"`},
		{"Odd", "r9c9", nil, `{"rule":"odd","cell":"r9c9"}`},
		{"Quadruple", "r8c2 r7c2 r7c1", map[string]string{"digits": "12, 9"}, `"corner":"r7c1","digits":[1,2,9]`},
		{"Sandwich", "r1c4 r2c4", map[string]string{"sum": "0"}, `"vertical":true,"index":4,"sum":0`},
		{"Little killer", "r2c9 r1c8", map[string]string{"sum": "9"}, `"start":"r2c9","up":true,"left":true,"sum":9`},
		{"Rising diagonal", "r1c1", nil, `{"rule":"diagonal","rising":true}`},
	} {
		p.drag(strings.Fields(c.cells)...)
		p.addRule(c.title, c.inputs)
		p.wantDraft(c.want)
	}
	p.wantText(`#grid-tools [aria-pressed="true"]`, "Rising diagonal")

	p.addRule("Thermo", nil)
	p.wantText("body", "First select two or more cells")
}

// pick selects cells that need not touch.
func (t *tab) pick(names ...string) {
	t.Helper()
	t.click(cell(names[0]))
	for _, name := range names[1:] {
		t.hit(cell(name), func(x, y float64) {
			t.do(chromedp.MouseClickXY(x, y, chromedp.ButtonModifiers(chromedp.ModifierShift)))
		})
	}
}

func TestARuleGovernsEveryCellThatItIsDrawnOn(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.click("#rules summary")
	p.pick("r1c1", "r1c4", "r3c6")
	p.addRule("Thermo", nil)
	p.wantDraft(`["r1c1","r1c2","r1c3","r1c4","r2c5","r3c6"]`)
	p.drag("r9c1", "r9c4") // in one leap
	p.addRule("Cage", nil)
	p.wantDraft(`["r9c1","r9c2","r9c3","r9c4"]`)

	for _, c := range []struct{ title, cells, refusal string }{
		{"Renban", "r5c1 r6c3", "No straight line of cells joins r5c1 to r6c3"},
		{"Arrow", "r5c1 r5c4 r5c2", "would pass through r5c3 twice"},
		{"Black dot", "r5c1 r5c3", "share no side"},
		{"Cage", "r5c1 r6c2", "must be joined"},
		{"Quadruple", "r5c1 r7c2", "round one corner"},
	} {
		p.pick(strings.Fields(c.cells)...)
		p.addRule(c.title, nil)
		p.wantText("#notice", c.refusal)
	}
	if rules := p.count("#rule-list li"); rules != 2 {
		t.Errorf("there are %d rules", rules)
	}

	p.paste("#puzzle-text", ".Thermo~R1C1~R1C4~R2C5")
	p.wantText("#solve-rules", "does not take in the cells that it passes over from r1c1 to r1c4.")
}

func TestASecondClueInOnePlaceCorrectsTheFirst(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	p.click("#rules summary")
	for _, c := range []struct {
		title, cells, sum, want string
		rules                   int
	}{
		{"Cage", "r1c1 r1c2", "5", `"sum":5`, 1},
		{"Cage", "r1c2 r1c1", "15", `"sum":15`, 1},
		{"Cage", "r1c1 r1c2 r1c3", "16", `"sum":16`, 2},
		{"Sandwich", "r3c1 r3c2", "7", `"sum":7`, 3},
		{"Sandwich", "r3c1 r3c2", "8", `"sum":8`, 3},
		{"Sandwich", "r1c3 r2c3", "9", `"sum":9`, 4},
		{"Black dot", "r5c5 r5c6", "", `"black"`, 5},
		{"White dot", "r5c6 r5c5", "", `"white"`, 5},
	} {
		inputs := map[string]string{"sum": c.sum}
		if c.sum == "" {
			inputs = nil
		}
		p.drag(strings.Fields(c.cells)...)
		p.addRule(c.title, inputs)
		p.wantDraft(c.want)
		if got := p.count("#rule-list li"); got != c.rules {
			t.Fatalf("%v leaves %d rules", c, got)
		}
	}
}

func TestRulesThatTheEditorCannotAddOutlastEdits(t *testing.T) {
	const pasted = ".Shape~4x4.Or.Cage~3~R1C1~R1C2.And.Thermo~R1C1~R2C1.Cage~7~R1C1~R1C2.End.End.Regex~W14xXS4u~R3C1~R3C2~R3C3.Pair~QAI~~R4C1~R4C2"
	const rules = `JSON.stringify(JSON.parse(localStorage.getItem("nonet.draft." + sessionStorage.getItem("nonet.current-draft"))).document.rules)`
	p := newTab(t, startServer(t)).open("#solve")
	p.paste("#puzzle-text", pasted)
	p.waitUntil(`document.querySelectorAll("#rule-list li").length === 3`)
	before := eval[string](p, rules)
	p.click(cell("r2c4"), `#solve .key[value="1"]`, "#rules summary")
	p.addRule("Odd", nil)
	p.wantDraft(`"odd"`)
	p.click("#rule-list li:last-child button")
	p.waitUntil(`document.querySelectorAll("#rule-list li").length === 3`)
	p.reload()
	p.click(cell("r2c4"), `#solve .key[value="2"]`)
	p.wantCell("r2c4", "2, given")
	if after := eval[string](p, rules); after != before {
		t.Errorf("the rules %s became %s", before, after)
	}
}

func TestBoardsOfEveryLayoutAreEditedAndPlayed(t *testing.T) {
	for _, c := range []struct{ name, puzzle, cell, key, given string }{
		{"oblong", ".Shape~4x6", "r4c6", "6", `0,6]`},
		{"from 0", ".Shape~4x4~0-3", "r1c1", "0", `[0,null,`},
		{"more digits", ".Shape~4x4~6", "r1c1", "6", `[6,0,`},
		{"extra cells", ".Shape~4x4.Var~A~~3.Cage~3~R1C1~VA2", "r6c2", "2", `0,2,0,0]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := newTab(t, startServer(t)).open("#solve")
			p.paste("#puzzle-text", c.puzzle)
			p.waitUntil(`document.querySelector("#solve-undo").ariaDisabled === "false"`)
			p.click(cell(c.cell))
			p.press(c.key)
			p.wantDraft(c.given)
			p.wantCell(c.cell, c.key+", given")
			p.click("#fixes button:last-child")
			p.wantText("#verdict", "One solution")
			p.click("#play-this")
			p.waitFor("#play")
			p.wantCell(c.cell, c.key+", given")
			p.followHints()
		})
	}
}

func TestTheSettersWordsStayAndStayText(t *testing.T) {
	p := newTab(t, startServer(t)).open("#solve")
	givens := strings.Join(strings.Split(strings.ReplaceAll(proper, ".", "0"), ""), ",")
	p.paste("#puzzle-text", `{"nonet": 1, "title": "<b>Dawn</b>", "author": "A & B", "text": "<img src=x> Enjoy.", "givens": [`+givens+`]}`)
	p.wantText("#verdict", "One solution")
	p.click(cell("r1c2"))
	p.press("7")
	p.wantCell("r1c2", "7, given, spare, or on a spare clue")
	p.click(`#play-this[aria-disabled="false"]`)
	p.waitFor("#play")
	p.click(cell("r1c3"))
	p.press("4")
	p.reload()
	p.wantText("#game-title", "<b>Dawn</b>")
	p.wantText("#game-rules", "<b>Dawn</b>, by A & B\n<img src=x> Enjoy.")
	p.run(`location.hash = "solve"`)
	p.wantText("#solve-rules", "<b>Dawn</b>, by A & B")
}
