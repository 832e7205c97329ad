package format_test

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/format/internal/lzstring"
	"github.com/nonet-sudoku/nonet/variant"
)

// One 4x4 puzzle as SudokuPad's own scripts encode it: from f-puzzles, in its
// own form, and in that with a thermometer added.
const (
	packedFPuzzles = "N4IgzglgXgpiBcAWANCALhNAbO8QFkIAnAQwHIwACAS8GAyEVIgVxzBjQRADkB7IgWxJZKYJgBMeAayaVmrSiQAOirAE8AdAxAkAdhkk6IAcwAWHeGmYxURohDEIA2o9AA3IU1wBGGxFcwdBEtPAF9kYDCI8JCAXWQXSMTouITotIiUqKzIkHcsTwQAJl9/QIsrWLiQSQgsHCIAYxIjXBcQBpg6sCcQACUvAGFCrX6BgGYQKryCvABWEFiQoA==="
	packedPad      = "N4SwJgXA5AhlA0BbApgFxmG6LBgO1RAGs8QBzAC1QlQF94yAbAewCMZGIBtWA40yqigBdeAGMAzhACsABnHJuXYADcIARnrx4ortp3w923ftUQATLWGiAToq4P5s3fPW718Z4Y9vdXeeYu8ADM7vCB3iHWhlzmnrpxbobB8cnwvjFxEbFRadkpodFiMNxmUISojIoABACyIDYwADpQEtUAl4DAZFD0ZTYArlVS1QByzDaIHNUS/WDMRP3VA0PVMAAOa4wAngB0PfDA/aQAjv2KqPAziDIKSq5BgaJq0r1qsP2oFOMQ1QCqeCRmAB3PA9YS0IA==="
	packedDrawing  = "N4SwJgXA5AhlA0BbApgFxmG6LBgO1RAGs8QBzAC1QlQF94yAbAewCMZGIBtWA40yqigBdeAGMAzhACsABnHJuXYADcIARnrx4ortp3w923ftUQATLWGiAToq4P5s3fPW718Z4Y9vdXeeYu8ADM7vCB3iHWhlzmnrpxbobB8cnwvjFxEbFRadkpodFiMNxmUISojIoABACyIDYwADpQEtUAl4DAZFD0ZTYArlVS1QByzDaIHNUS/WDMRP3VA0PVMAAOa4wAngB0PfDA/aQAjv2KqPAziDIKSq5BgaJq0r1qsP2oFOMQ1QCqeCRmAB3PA9UT9UpidQQADCADF4fDxOZYQi0eJqFx1DtpJ4cbYaPAgRBZDsABy4igk8kvUScZRiVGIuHwT4WDxAtZKbG40nSdw49L44RWWhAA=="
)

// fpuzzles returns an empty 4x4 grid in f-puzzles JSON with more members.
func fpuzzles(members string) string {
	return `{"size":4,"grid":[` + strings.Repeat("[{},{},{},{}],", 3) + `[{},{},{},{}]],` + members + "}\n"
}

func withRules(rules string) string { return `{"nonet":1,"size":4,"rules":[` + rules + `]}` }

func variantCases() []readingCase {
	const (
		start  = `{"nonet":1,"size":4,"givens":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2],"rules":[`
		knight = `{"rule":"anti-knight"}`
		cage   = `{"rule":"cage","cells":["r1c2","r1c3"],"sum":5}`
		killer = `"killercage":[{"cells":["R1C2","R1C3"],"value":5}]`
		line   = `[{"lines":[["R1C1","R2C2"]]}]`
	)
	return []readingCase{
		one("f-puzzles link", "https://www.f-puzzles.com/?load="+packedFPuzzles, start+knight+","+cage+"]}"),
		one("escaped link", "Try <https://sudokupad.app/fpuzzles"+url.QueryEscape(packedFPuzzles)+"?setting-nogrid=1>", start+knight+","+cage+"]}"),
		one("bare data", packedFPuzzles, start+knight+","+cage+"]}"),
		one("SudokuPad link", "https://sudokupad.app/scf?puzzleid=scl"+packedPad, start+cage+","+knight+"]}"),
		one("short grid", "https://sudokupad.app/scfpooooooooooooK*tTitle", "1"+strings.Repeat(".", 80)),
		one("ISS link", "https://example.org/?q=.Shape%7E4x4.AntiKnight", withRules(knight)),
		one("clues outside", fpuzzles(`"sandwichsum":[{"cell":"R0C2","value":"0"}],"littlekillersum":[{"cell":"R5C2","direction":"UR","value":"3"}]`),
			withRules(`{"rule":"sandwich","vertical":true,"index":2,"sum":0},{"rule":"little-killer","start":"r4c3","up":true,"sum":3}`)),
		one("dots lift the non-consecutive rule", fpuzzles(`"nonconsecutive":true,"difference":[{"cells":["R1C1","R1C2"]}]`),
			withRules(`{"rule":"dot","a":"r1c1","b":"r1c2","color":"white"},{"rule":"strict-kropki","only":"white"}`)),
		one("rule drawn as well", fpuzzles(`"renban":`+line+`,"line":`+line), withRules(`{"rule":"renban","cells":["r1c1","r2c2"]}`)),
		one("prose on a known rule", fpuzzles(killer+`,"clone":[],"ruleset":"Digits in a cage may not repeat, and must sum to the clue."`), withRules(cage)),
		one("repeated rule", withRules(knight+","+knight), withRules(knight)),
		one("rules in a table", "name,puzzle\nknights,.Shape~4x4.AntiKnight\n", withRules(knight)),

		one("unknown f-puzzles rule", fpuzzles(`"maximum":[{"cell":"R1C1"}]`), `rule "maximum" is not known`),
		one("unknown dot", fpuzzles(`"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]`), `"ratio of 3"`),
		one("unknown rule beside a solution", "https://f-puzzles.com/?load="+lzstring.Compress(fpuzzles(`"disjointgroups":true`))+" 1234341221434321", `"disjointgroups"`),
		one("drawing", fpuzzles(`"line":`+line), "drawing .*--ignore-drawings"),
		one("SudokuPad drawing", "https://sudokupad.app/scl"+packedDrawing, "drawing"),
		one("prose", fpuzzles(`"ruleset":"Normal rules apply. Cells a knight's move apart differ."`), "prose .*knight"),
		one("prose that changes a rule", fpuzzles(killer+`,"ruleset":"Digits may be repeated in cages."`), "prose"),
		one("prose that adds to a rule", fpuzzles(killer+`,"ruleset":"Cages have the same sum."`), "prose"),
		one("link with an id", join("https://sudokupad.app/abcdefghij", "https://f-puzzles.com/?id=abcdefgh"), "line 1: .* only an id", "line 2: .* only an id"),
		one("cut link", "https://f-puzzles.com/?load="+packedFPuzzles[:99], "cut short"),
		one("unknown rule of ours", withRules(`{"rule":"zipper"}`), `rule 1: the rule "zipper" is not known`),
		one("missing key", withRules(`{"rule":"sandwich","index":1}`), `needs "sum"`),
		one("surplus key", withRules(`{"rule":"odd","cell":"r1c1","sum":3}`), `has no "sum"`),
		one("unknown member", `{"nonet":1,"cages":[]}`, `"cages"`),
		one("later version", `{"nonet":2,"new":1}`, `version "2"`),
		one("given out of range", `{"nonet":1,"size":4,"givens":[260]}`, "260 is out of range"),
	}
}

func TestVariantForms(t *testing.T) {
	for _, c := range variantCases() {
		t.Run(c.name, func(t *testing.T) { checkTranscript(t, transcript(t, strings.NewReader(c.input)), c.want) })
	}
}

func TestIgnoreDrawings(t *testing.T) {
	read := func(text string) (format.Record, error) {
		reader := format.NewReader(strings.NewReader(text))
		reader.IgnoreDrawings = true
		return reader.One()
	}
	if record, err := read("https://sudokupad.app/scl" + packedDrawing); err != nil || len(record.Variant.Rules) != 2 {
		t.Errorf("got %+v, %v", record.Variant, err)
	}
	if _, err := read(fpuzzles(`"xsum":[{"cell":"R0C1"}]`)); err == nil {
		t.Error("an unknown rule was ignored")
	}
}

func TestLinkExpansionIsBounded(t *testing.T) {
	link := "https://f-puzzles.com/?load=" + lzstring.Compress(strings.Repeat(" ", 1<<20+1))
	checkTranscript(t, transcript(t, strings.NewReader(join(link, puzzle))), []string{"fatal: line 1: .* limit of 1 MiB"})
}

func TestEveryRuleReadsBack(t *testing.T) {
	a, b, c := variant.Cell{}, variant.Cell{Column: 1}, variant.Cell{Row: 1, Column: 2}
	line := []variant.Cell{a, b, c}
	for _, rule := range []variant.Rule{
		variant.Cage{Cells: line, Sum: 9}, variant.Cage{Cells: line}, variant.KenKen{Cells: line, Operation: variant.Multiply, Target: 12},
		variant.Diagonal{}, variant.Diagonal{Rising: true}, variant.Windoku{}, variant.AntiKing{}, variant.AntiKnight{}, variant.NonConsecutive{},
		variant.Odd{Cell: b}, variant.Even{Cell: c}, variant.Thermo{Cells: line}, variant.Arrow{Bulb: line[:2], Shaft: line[2:]},
		variant.Between{Cells: line}, variant.Palindrome{Cells: line}, variant.Renban{Cells: line}, variant.Whisper{Cells: line, Difference: 4},
		variant.RegionSum{Cells: line}, variant.Dot{A: a, B: b, Color: variant.Black}, variant.StrictKropki{}, variant.StrictKropki{Only: variant.Black},
		variant.XV{A: a, B: b, Sum: 5}, variant.StrictXV{}, variant.Quad{Corner: b, Digits: []uint8{1, 1, 2}},
		variant.Sandwich{Vertical: true, Index: 2, Sum: 7}, variant.LittleKiller{Start: b, Left: true, Sum: 7},
	} {
		record := format.FromVariant(&variant.Puzzle{Layout: variant.Square(9), Rules: []variant.Rule{rule}})
		for _, f := range []format.Format{format.Line, format.FPuzzles} {
			text, err := write(t, f, record)
			if _, kenken := rule.(variant.KenKen); kenken && f == format.FPuzzles && err != nil {
				continue
			}
			if back, err := format.Parse(text); err != nil || !reflect.DeepEqual(back.Variant.Rules, record.Variant.Rules) {
				t.Errorf("%v as %s: %+v, %v", rule, f, back.Variant, err)
			}
		}
		for _, f := range []format.Format{format.Grid, format.PencilGrid, format.SDK, format.SS} {
			if text, err := write(t, f, record); err == nil {
				t.Errorf("%s dropped the %v:\n%s", f, rule, text)
			}
		}
	}
}

func TestEveryShapeReadsBack(t *testing.T) {
	layouts := []variant.Layout{variant.Samurai(), {Size: 9}, {Size: 6, BoxHeight: 3, BoxWidth: 2}}
	for _, size := range []int{4, 5, 6, 8, 10, 12, 15, 16, 21, 24, 25, 27, 36, 49, 64} {
		layouts = append(layouts, variant.Square(size))
	}
	for _, layout := range layouts {
		for _, digits := range []int{0, 2, layout.Size} {
			puzzle := &variant.Puzzle{Layout: layout}
			for index, cell := range layout.Cells() {
				if digits > 0 && index%3 == 0 {
					puzzle.Give(cell, uint8(layout.Size-index/3%digits))
				}
			}
			checkRoundTrips(t, format.FromVariant(puzzle))
		}
	}
}
