package format_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/format/internal/lzstring"
	"github.com/nonet-sudoku/nonet/variant"
)

// smallSolved is the solution of small:
//
//	1 3 2 4
//	4 2 3 1
//	3 1 4 2
//	2 4 1 3
const smallSolved = "1324423131422413"

// rulesOf returns the JSON of a record's rules without its quotes, and how many drawings are left.
func rulesOf(t *testing.T, text string) string {
	t.Helper()
	record, err := readWith(format.Options{IgnoreDrawings: true}, text)
	if err != nil {
		return err.Error()
	}
	rules, err := json.Marshal(variant.Rules(record.Puzzle().Rules))
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(`"`, "", "rule:", "").Replace(strings.ReplaceAll(string(rules), `"rule":`, "")) + strings.Repeat("+", len(record.Puzzle().Drawings))
}

func makerLink(constraints string) string {
	return "https://sudokumaker.app/?puzzle=" + strings.NewReplacer("/", "-", "=", "", "+", "%2B").Replace(lzstring.Compress(
		`{"formatVersion":"1.5.0","puzzle":{"size":4,"cells":[`+strings.Repeat("{},", 15)+`{}],"constraints":[{"type":0},`+constraints+
			`,{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}]}}`))
}

func TestSudokuMakersConstraints(t *testing.T) {
	for constraints, want := range map[string]string{
		`{"type":11},{"type":13,"disabled":true}`:                                  `[{diagonal,rising:true}]`,
		`{"type":101,"cells":[5]},{"type":103,"cells":[0,1]}`:                      `[{odd,cell:r2c2},{extreme,cells:[r1c1,r1c2],minimum:true}]`,
		`{"type":200,"clues":[{"edge":1,"value":1},{"edge":13,"value":2}]}`:        `[{dot,a:r1c1,b:r1c2,color:white},{numbered-dot,a:r2c2,b:r3c2,color:white,number:2}]`,
		`{"type":202,"clues":[{"edge":4,"value":5}],"negative":[5]}`:               `[{xv,a:r1c1,b:r2c1,sum:5},{negative,sums:[5]}]`,
		`{"type":300,"slow":true,"thermometers":[[1,0],[3]]}`:                      `[{slow-thermo,cells:[r1c2,r1c1]}]`,
		`{"type":301,"cages":[{"cells":[0,1],"value":0},{"cells":[2],"value":3}]}`: `[{cage,cells:[r1c1,r1c2]},{cage,cells:[r1c3],sum:3}]`,
		`{"type":302,"groups":[[0,6]]}`:                                            `[{clone,groups:[[r1c1],[r2c3]]}]`,
		`{"type":303,"clues":[{"corner":7,"digits":[1,1]}]}`:                       `[{quad,corner:r1c2,digits:[1,1]}]`,
		`{"type":400,"lines":[[0,1],[1,5],[14,15]]}`:                               `[{renban,cells:[r1c1,r1c2,r2c2]},{renban,cells:[r4c3,r4c4]}]`,
		`{"type":401,"lines":[[0,1]],"minDifference":2}`:                           `[{whisper,cells:[r1c1,r1c2],difference:2}]`,
		`{"type":404,"lines":[[1,2,6,5,1]]}`:                                       `[{equal-sum,groups:[[r1c2,r2c2],[r1c3,r2c3]]}]`,
		`{"type":406,"lines":[[0,1]],"groups":[6,24]}`:                             `[{group-line,cells:[r1c1,r1c2],groups:[[1,2],[3,4]]}]`,
		`{"type":408,"bulbsWithArrows":[{"bulbCells":[0],"arrows":[[0,1],[6]]}]}`:  `[{arrow,bulb:[r1c1],shaft:[r1c2]},{arrow,bulb:[r1c1],shaft:[r2c3]}]`,
		`{"type":500,"clues":[{"outerCell":3,"diagonal":1,"value":5},{"outerCell":33,"diagonal":-1,"value":4},{"outerCell":1,"diagonal":-1}]}`: `[{little-killer,start:r1c2,left:true,sum:5},{little-killer,start:r4c2,up:true,left:true,sum:4}]`,
		`{"type":501,"clues":[{"outerCell":11,"value":0}]}`: `[{sandwich,index:1,sum:0}]`,
		`{"type":2000,"lines":[[{"x":0,"y":0},{"x":1,"y":2}]]},{"type":2002,"params":[{"type":"text","text":"A"}],"symbols":[[1,1,0]]},{"type":12}`: `[{anti-king}]++`,
		`{"type":77}`: `"type 77" is not known, and the answer would be wrong without it`,
	} {
		if got := rulesOf(t, makerLink(constraints)); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %s, want %s", constraints, got, want)
		}
	}
}

func TestSudokuMakersNegativesAndCustomRules(t *testing.T) {
	// Of the 288 grids, these count the ones that a plain test on each edge lets through.
	edges := func(allowed func(edge int, a, b uint8) bool) string {
		count := 0
		for _, grid := range solutionsOf(t, &variant.Puzzle{Layout: variant.Square(4)}) {
			holds := true
			for cell := range 16 {
				holds = holds && (cell%4 == 0 || allowed(cell/4*8+cell%4, grid[cell-1], grid[cell])) && (cell >= 12 || allowed(cell/4*8+4+cell%4, grid[cell], grid[cell+4]))
			}
			if holds {
				count++
			}
		}
		return fmt.Sprint("^", count, " solutions")
	}
	threeApart := func(a, b uint8) bool { return max(a, b)-min(a, b) == 3 }
	// No grid has 1 beside 4 just once, but four have it on these two edges alone.
	const twoDots = `[{"edge":2,"value":3},{"edge":18,"value":3}]`
	onlyThere := edges(func(edge int, a, b uint8) bool { return threeApart(a, b) == (edge == 2 || edge == 18) })
	for constraints, want := range map[string]string{
		// A difference dot lifts a ban on ratios, unless it is told not to.
		`{"type":201,"negative":[4]},{"type":200,"clues":` + twoDots + `}`:                                onlyThere,
		`{"type":201,"negative":[4]},{"type":200,"overrideNegativeRatios":false,"clues":` + twoDots + `}`: "^0 solutions",
		`{"type":200,"negative":[3],"clues":` + twoDots + `}`:                                             onlyThere,
		// A dot of another constraint does not lift the ban.
		`{"type":200,"negative":[3]},{"type":200,"clues":` + twoDots + `}`:        "^0 solutions",
		`{"type":200,"negative":[3]},{"type":200,"clues":[{"edge":1,"value":1}]}`: edges(func(edge int, a, b uint8) bool { return !threeApart(a, b) && (edge != 1 || max(a, b)-min(a, b) == 1) }),
		`{"type":10,"solverIgnored":true}`:                                        "several solutions.*told to ignore",
		`{"type":1000,"definition":{"name":"Ropes"}}`:                             `several solutions.*custom constraint "Ropes"`,
	} {
		if got := outcome(t, format.Options{}, makerLink(constraints)); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: got %s, want %s", constraints, got, want)
		}
	}
}

func TestStandardDrawingsAreGuessed(t *testing.T) {
	const (
		ring = `{"center":[1.5,0.5],"width":0.8,"height":0.8,"rounded":true,"backgroundColor":"#FFFFFF","borderColor":"#aaa"}`
		grey = `"width":0.8,"height":0.8,"backgroundColor":"#CFCFCF"`
		spot = `"width":0.3,"height":0.3,"rounded":true,"borderColor":"#000"`
	)
	for drawings, want := range map[string]string{
		`"lines":[{"wayPoints":[[1.5,0.5],[1.5,1.5],[0.5,0.5]],"color":"#CFCFCF"}],"underlays":[{"center":[0.5,0.5],"rounded":true,` + grey + `}]`:   `[{thermo,cells:[r1c1,r2c2,r2c1]}]`,
		`"arrows":[{"wayPoints":[[1.8,0.5],[2.5,0.5],[2.5,1.5]],"color":"#aaa"}],"overlays":[` + ring + `]`:                                          `[{arrow,bulb:[r2c1],shaft:[r3c1,r3c2]}]`,
		`"overlays":[{"center":[0.5,2],"backgroundColor":"#fff",` + spot + `},{"center":[0.5,3],"backgroundColor":"#000",` + spot + `}]`:             `[{dot,a:r1c2,b:r1c3,color:white},{dot,a:r1c3,b:r1c4,color:black}]`,
		`"overlays":[{"center":[1,0.5],"text":"V"},{"center":[0.5,1],"text":"<"}]`:                                                                   `[{xv,a:r1c1,b:r2c1,sum:5},{greater-than,a:r1c2,b:r1c1}]`,
		`"overlays":[{"center":[1,2],"text":"3 3\n2",` + spot + `}]`:                                                                                 `[{quad,corner:r1c2,digits:[3,3,2]}]`,
		`"underlays":[{"center":[0.5,0.5],"rounded":true,` + grey + `},{"center":[0.5,2.5],` + grey + `}]`:                                           `[{odd,cell:r1c1},{even,cell:r1c3}]`,
		`"lines":[{"wayPoints":[[0,0],[4,4]],"color":"#34BBE6"}]`:                                                                                    `[{diagonal}]`,
		`"arrows":[{"wayPoints":[[-0.3,1.7],[-0.1,1.9]],"color":"#000"}],"overlays":[{"center":[-0.5,1.5],"text":3},{"center":[0.5,-0.5],"text":5}]`: `[{little-killer,start:r1c3,sum:3},{sandwich,index:1,sum:5}]`,
		`"rules":"Whispers are blue. Red lines are renbans.","lines":[{"wayPoints":[[0.5,0.5],[0.5,2.5]],"color":"#f00"}]`:                           `[{renban,cells:[r1c1,r1c2,r1c3]}]`,
		// The solution breaks the rule that this seems to be.
		`"underlays":[{"center":[0.5,0.5],` + grey + `}]`: `null+`,
	} {
		if got := rulesOf(t, padLink(small, `"solution":"`+smallSolved+`",`+drawings)); strings.Replace(got, "[]", "null", 1) != want {
			t.Errorf("%s: got %s, want %s", drawings, got, want)
		}
	}
	if got := outcome(t, format.Options{}, padLink(noGivens, `"lines":[{"wayPoints":[[0,0],[4,4]],"color":"#34BBE6"}]`)); !strings.Contains(got, "several solutions") {
		t.Errorf("a guess that leaves several solutions: %s", got)
	}
}

func TestBoardsOfSudokuPad(t *testing.T) {
	for text, want := range map[string]string{
		`{id:'a',ce:[[{v:1},{v:2},],[{v:2},,]]}`:                                     "123231",
		`{id:'b',ce:[[{v:0},{v:1},],[{v:1},,],[,,]],ca:[{v:'solution: 012120201'}]}`: "012120201",
		`{id:'c',ce:[[,{v:'?'},,,],[,{v:1},{v:3},{v:2},],[,{v:4},,{v:3},],[,{v:3},{v:1},,],[,,,{v:1},]],ca:[{v:'solution: ......1324.4231.3142.2413'}]}`: smallSolved,
	} {
		record := parse(t, text)
		if solution, err := record.Puzzle().Solve(t.Context()); err != nil || string(record.AppendSolution(nil, solution)) != want {
			t.Errorf("%s: got %v, %v", text, solution, err)
		}
	}
}

func TestAPackIsAList(t *testing.T) {
	id := strings.TrimPrefix(padLink(small, `"title":"One"`), "https://sudokupad.app/")
	pack := "pack" + lzstring.Compress(`{"puzzles":[{"puzzle":"`+id+`"},{"puzzle":"abcdefghij"},{"puzzle":"fpuz`+packedFPuzzles+`"}]}`)
	var kinds []format.Kind
	for record, err := range format.NewReader(strings.NewReader(pack + "\n")).Records() {
		if err != nil {
			t.Fatal(err)
		}
		kinds = append(kinds, record.Kind)
	}
	if !slices.Equal(kinds, []format.Kind{format.General, format.Invalid, format.General}) {
		t.Errorf("got %v", kinds)
	}
	if title := parse(t, "https://sudokupad.app/"+pack+"#puzzle0").Puzzle().Title; title != "One" {
		t.Errorf("chose %q", title)
	}
}

func TestAShortLinkGivesASafeCommand(t *testing.T) {
	for link, want := range map[string]string{
		"https://sudokupad.app/setter/name?setting-nogrid=1":        "curl -fsSL https://sudokupad.app/api/puzzle/setter/name | nonet solve",
		"https://app.crackingthecryptic.com/sudoku/a%20b%27%3B%24c": "/puzzle/a%20b%27%3B%24c | nonet solve",
		"https://f-puzzles.com/?id=abcd":                            "' https://tinyurl.com/abcd | nonet solve",
		"https://tinyurl.com/abcd":                                  "' https://tinyurl.com/abcd | nonet solve",
	} {
		if got := outcome(t, format.Options{}, link); !strings.HasSuffix(got, want) {
			t.Errorf("%s: %s", link, got)
		}
	}
}

func TestAnFPuzzlesLinkKeepsDrawings(t *testing.T) {
	record := parse(t, padLink(small, `"solution":"`+smallSolved+`","overlays":[{"center":[1,0.5],"text":"^"},{"center":[1.5,1.5],"text":"A"}]`))
	link, _ := write(t, format.FPuzzles, record)
	if got := rulesOf(t, link); got != "[{greater-than,a:r2c1,b:r1c1}]+" {
		t.Errorf("got %s", got)
	}
}

func TestALinkToPlay(t *testing.T) {
	record := parse(t, padLink(small, `"title":"T","author":"A","rules":"Enjoy.","cages":[{"cells":[[0,0],[0,1]],"sum":4,"unique":true}],"overlays":[{"center":[0.2,0.2],"text":"<b>"}]`))
	record, err := format.SudokuPad.Complete(t.Context(), record)
	if err != nil {
		t.Fatal(err)
	}
	link, _ := write(t, format.SudokuPad, record)
	if back := parse(t, link); !reflect.DeepEqual(back.Puzzle(), record.Puzzle()) || string(back.AppendSolution(nil, back.Solution)) != smallSolved {
		t.Errorf("got %+v", back)
	}
	data, _ := url.PathUnescape(strings.TrimSpace(strings.TrimPrefix(link, "https://sudokupad.app/scl")))
	text, _ := lzstring.Decompress(data, 1<<20)
	var pad struct {
		Metadata struct{ Title, Author, Rules, Solution string }
	}
	if err := json.Unmarshal([]byte(text), &pad); err != nil || !regexp.MustCompile(`(?s)^{T A Enjoy.*cage.* `+smallSolved).MatchString(fmt.Sprint(pad.Metadata)) {
		t.Errorf("got %v, %v", pad, err)
	}
	if edited := parse(t, strings.Replace(text, "{}", `{"value":3}`, 1)); edited.Puzzle().Givens[1] != 3 {
		t.Errorf("an edit was lost: %v", edited)
	}
}
