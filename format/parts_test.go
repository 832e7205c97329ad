package format_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nonet-sudoku/nonet/format"
)

const (
	// regions is a jigsaw: the boxes, with r3c3 and r1c4 swapped and so on.
	regions = "000011222001111222000111222333444555333444555333444555666777888666777888666777888"
	// loose has several solutions.
	loose  = "8...........87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	walled = `+---+---+---+---+
| 1   .   . | . |
+---+   +---+   +
| . | . | .   . |
+   +---+---+   +
| .   . | . | . |
+   +---+   +---+
| . | .   .   . |
+---+---+---+---+
`
	// killerISS has the cages of killerLines.
	killerISS = ".Shape~4x4.Cage~5~R1C1~R2C1.Cage~6~R1C2~R1C3.Cage~8~R1C4~R2C3~R2C4.Cage~7~R2C2~R3C1~R3C2.Cage~6~R3C3~R3C4~R4C4.Cage~8~R4C1~R4C2~R4C3"
)

// written returns the line that stands for a puzzle.
func written(text string) string {
	record, err := format.Parse(text)
	if err != nil {
		panic(err)
	}
	line, _ := format.Line.Append(nil, record)
	return strings.TrimSpace(string(line))
}

// ruled returns the line of cells under ISS rules.
func ruled(cells, rules string) string {
	side := map[int]int{16: 4, 81: 9}[len(cells)]
	for i, cell := range cells {
		if cell != '.' {
			rules += fmt.Sprintf(".~R%dC%d_%c", i/side+1, i%side+1, cell)
		}
	}
	return written(rules)
}

// killerLines writes each cage by patterns for its line and its cells, which count from first.
func killerLines(line, cell, between string, first int) (lines []string) {
	for _, cage := range strings.Split(killerISS, ".Cage~")[1:] {
		sum, names, _ := strings.Cut(cage, "~")
		var cells []string
		for name := range strings.SplitSeq(names, "~") {
			cells = append(cells, fmt.Sprintf(cell, int(name[1]-'1')+first, int(name[3]-'1')+first))
		}
		lines = append(lines, fmt.Sprintf(line, sum, strings.Join(cells, between)))
	}
	return lines
}

func regionLists(cell string, first int) []string {
	lines := make([]string, 9)
	for i, region := range regions {
		lines[region-'0'] += fmt.Sprintf(cell, i/9+first, i%9+first)
	}
	return lines
}

func shifted(text string, by rune) string {
	return strings.Map(func(r rune) rune { return r + by }, text)
}

func partCases() []readingCase {
	var (
		jigsaw, killer = ruled(puzzle, ".NoBoxes.Jigsaw~"+regions), written(killerISS)
		knights, x     = ruled(puzzle, ".AntiKnight"), ruled(puzzle, ".Diagonal~-1.Diagonal~1")
		cages, rows9   = join(killerLines("%s = %s", "r%dc%d", " + ", 1)...), grid(puzzle, compact, ".")
		letters, ones  = shifted(regions, 'A'-'0'), shifted(regions, 1)
		signs          = strings.Map(func(r rune) rune { return rune("$@*.-+=%|"[r-'0']) }, regions)
		hashed         = strings.NewReplacer("$", "#").Replace
		given          = "3" + strings.Repeat(".", 15)
		kings          = written(".Shape~4x4.AntiKing.Cage~3~R1C1~R1C2")
	)
	indices := make([]string, 9)
	for i, region := range regions {
		indices[region-'0'] += fmt.Sprint(",", i)
	}
	indices[0] = indices[0][1:]
	object := func(members string) string { return `{"grid":"` + puzzle + `",` + members + "}\n" }
	return []readingCase{
		one("ISS with spaces", ". Shape ~4x4 .Anti King.Cage~ 3 ~R1C1~R1C 2\n", kings),
		one("ISS with spaces and fields", "a7\t.Shape~4x4.AntiKing .Cage~3~ R1C1 ~R1C2\teasy\n7 .Shape~4x4 .AntiKing .Cage~3~R1C1~R1C2 easy\n", kings, kings),
		one("ISS with spaces in a table", "id,puzzle\n1,.Shape~4x4 .AntiKing .Cage~ 3~R1C1~R1C2\n2,\".Shape~4x4\n.AntiKing.Cage~3~R1C1~R1C2\"\n", kings, kings),
		one("ISS with spaces in JSON", `{"puzzle":".Shape~4x4 .AntiKing\n.Cage~3~R1C1~R1C2"} [".Shape~4x4.AntiKing\n.Cage~3~R1C1~R1C2"]`, kings, kings),
		one("ISS a rule a line", strings.ReplaceAll(killerISS, ".C", "\n# a cage\n.C")+"\n\n"+strings.ReplaceAll(killerISS, ".", "\n."), killer, killer),
		one("ISS puzzles a line each", join(killerISS, killerISS, ".AntiKnight.~R9C9_1", ".AntiKing.~R1C1_2", puzzle), killer, killer,
			written(".AntiKnight.~R9C9_1"), written(".AntiKing.~R1C1_2"), puzzle),
		one("ISS rules with dressing", join(".Shape~4x4  # small", `- ".AntiKing",`, ".Cage~3~R1C1~R1C2 // the corner", "")+join(".Shape~4x4 \\", ".AntiKing,", ".Cage~3~R1C1~R1C2;"), kings, kings),
		one("ISS rules for the whole board", join(".Cage~3~R1C1~R1C2.~R5C5_1", ".AntiKing.Diagonal~1"), written(".Cage~3~R1C1~R1C2.~R5C5_1.AntiKing.Diagonal~1")),
		one("a rule's name as a line", "Anti-Knight Sudoku\n"+rows9+"\n"+rows9+".antiknight\n\n[antiknight]\n"+rows9+"\nSudoku X\n"+rows9, knights, knights, knights, puzzle),
		one("each rule that a key can name", object(`"anti_king":true`)+object(`"variant":"non-consecutive"`)+object(`"rules":"hyper"`),
			ruled(puzzle, ".AntiKing"), ruled(puzzle, ".AntiConsecutive"), ruled(puzzle, ".Windoku")),
		one("line and rule", join(puzzle+" .AntiKnight", puzzle+",.AntiKnight", puzzle, ".AntiKnight", other), knights, knights, knights, other),
		one("line and unknown rule", join(puzzle+" .Zigzag", other), `"Zigzag"`, other),
		one("line and rule in a long list", longList+join(puzzle+" .AntiKnight", puzzle+","+ones, puzzle, ".AntiKnight"),
			append(slices.Repeat([]string{puzzle}, format.ListLength), knights, jigsaw, puzzle, "answered before")...),
		one("grid and rules", rows9+".Diagonal~-1\n.Diagonal~1\n", x),
		one("rule and grid", ".AntiKnight\n"+rows9, knights),

		one("map above", grid(regions, compact, "")+rows9, jigsaw),
		one("map below", rows9+"\nRegions:\n"+grid(ones, spaced, "")+"\n"+rows9, jigsaw, puzzle),
		one("map in letters", strings.Repeat(rows9+"\n"+grid(letters, compact, "")+"\n", 2), jigsaw, jigsaw),
		one("map as a line", join(puzzle, regions, letters, puzzle, puzzle+" "+letters, ones+";"+puzzle), jigsaw, jigsaw, jigsaw, jigsaw),
		one("map as a key", object(`"regions":`+matrix(ones, "[", "#", "", "]"))+object(`"shape":"`+letters+`"`), jigsaw, jigsaw),
		one("map as a column", join("puzzle,areas", puzzle+","+ones), jigsaw),
		one("map late in a table", "puzzle,solution,areas\n"+strings.Repeat(puzzle+","+solution+",\n", 20)+join(puzzle+","+solution+","+ones),
			append(slices.Repeat([]string{puzzle}, 20), jigsaw)...),
		one("parameters of a link", join("https://example.org/?s="+puzzle+"&map="+ones, "https://example.org/?variant=x&s="+puzzle, "https://example.org/?s="+puzzle+"&thermo=1234",
			"https://example.org/?s="+puzzle+"&mode=play&d=3"), jigsaw, x, `"thermo"`, puzzle),
		one("map in a program", "grid = "+matrix(puzzle, "[", "#", "0", "]")+"\nregions = [\n"+grid(regions, "["+sheet+"],", "")+"]\n", jigsaw),
		one("map in XML", "<puzzle><grid>"+puzzle+"</grid><regions>"+ones+"</regions></puzzle>", jigsaw),
		one("map with a slip", rows9+grid("1"+regions[1:], compact, ""), "not that of a jigsaw"),
		one("map alone", regions, "without a grid"),
		one("list of regions", rows9+join(regionLists("(%d,%d) ", 0)...)+rows9+join(regionLists("r%dc%d ", 1)...), jigsaw, jigsaw),
		one("list of named regions", rows9+labelled(regionLists("(%d,%d),", 0), "123456789", "'region_%c': [%s],"), jigsaw),
		one("list of regions in brackets", "["+strings.Join(killerLines("[%.0s%s]", "[%d,%d]", ",", 0), ",\n")+"]\n"+given, "has no sum"),

		one("cages", cages+"\n"+join(killerLines("%s: %s", "R%dC%d", " ", 1)...), killer, killer),
		one("cages with the sum last", join(killerLines("cage %[2]s = %[1]s", "r%dc%d", ", ", 1)...), killer),
		one("cages as numbers", join(killerLines("%s;%s", "%d,%d", ";", 0)...)+"\n"+join(killerLines("%s %s", "(%d, %d)", " ", 1)...), killer, killer),
		one("cages and givens", grid(given, "# # # #", ".")+"\nCages:\n"+cages, ruled(given, killerISS)),
		one("cages in JSON", `{"type":"killer","killerCages":[`+strings.Join(killerLines(`{"sum":%s,"cells":[%s]}`, "[%d,%d]", ",", 0), ",")+"]}", killer),
		one("cages of one cell", "1;0,0\n"+strings.Replace(join(killerLines("%s;%s", "%d,%d", ";", 0)...), "5;0,0;", "4;", 1),
			written(strings.Replace(killerISS, "5~R1C1", "1~R1C1.Cage~4", 1))),
		one("cages with comments", join(killerLines("%s = %s // a cage", "r%dc%d", "+", 1)...), killer),
		one("cages in words", rows9+"3 = r1c2 + r1c3 (top left corner)\n\n"+rows9+"the sum of r1c2 and r1c3 is 3\n", "may state a rule", "may state a rule"),
		one("damaged cage", strings.Replace(cages, "r1c3", "r1cx", 1), "line 2: .* may state a rule"),
		one("damaged first cage", strings.Replace(cages, "r1c1 + r2c1", "r11 + r21", 1), "line 1: .* may state a rule"),
		one("damaged fact", join("clue(1,1,5).", "clue(2,#VALUE!,4).", "clue(3,4,9).", "clue(9,9,1).", "clue(5,5,2)."), "line 2: .* may state a rule"),
		one("damaged triple", join("1 1 5", "3 4 9", "2 q 4", "9 9 1", "5 5 2"), "line 3: .* may state a rule"),
		one("damaged tuple", "[(1,1,5), (3,4,9), (2,q,4), (9,9,1), (5,5,2)]", "may state a rule"),
		one("a few cages", "3 = r1c1 + r1c2\n", written(".Cage~3~R1C1~R1C2")),
		one("cages that overlap", cages+"3 = r4c3 + r4c4\n", "line 7: r4c3 is listed on line 6"),
		one("cages as indices", rows9+"\n"+strings.Repeat("13 0 1 2\n15 3 4\n22 5 13 14 22\n", 4), "may state a rule"),
		one("other clues", rows9+"thermo r1c1 r1c2\n\n"+rows9+"r1c1 < r1c2\n\n"+rows9+"12* r1c1 r1c2\n"+rows9+"10 A1 A2\n"+rows9+"(0,1) (1,1) (2,2)\n"+rows9+". < . > .\n",
			"line 10: .* may state a rule", "may state a rule", "may state a rule", "may state a rule", "in doubt", "may state a rule"),
		one("talk of cells", "Is r5c5 a 7? Or r1c1 and r1c2?\n"+rows9+"Naked single: r3c4=7\nChain: r1c2=r1c3 => r3c2<>5\nRules: normal sudoku rules apply.\n"),

		one("maps in punctuation", join(rows9, hashed(grid(signs, compact, ".")), rows9, hashed(grid(signs, spaced, ".")), puzzle, hashed(signs), puzzle+" "+signs)+object(`"shape":"`+signs+`"`),
			slices.Repeat([]string{jigsaw}, 5)...),
		one("map in a long list", longList+join(puzzle, puzzle, ones, puzzle, regions), append(slices.Repeat([]string{puzzle}, format.ListLength+2), "answered before", jigsaw)...),
		one("regions drawn as walls", walled+"\n"+grid(small, "####", ".")+"\n"+strings.NewReplacer("1", " ", ".", " ").Replace(walled), "may state a rule", "may state a rule"),
		one("regions drawn as bars", join("1 . .|.", ".|.|. .", ". .|. .", ".|.|.|."), "may state a rule"),

		one("rules in free text", join(loose+" r1c3 is odd", "", loose+",Anti-knight", "", `{"grid":"`+loose+`","title":"Lunchbox no. 3"}`, loose, `<puzzle name="Sudoku X">`+loose+"</puzzle>"),
			`several solutions.*"r1c3 is odd"`, `"Anti-knight"`, `"Lunchbox no. 3"`, loose, `"Sudoku X"`),
		one("titles that name a rule", join("# Sudoku X", loose, loose, "", "[Thermo]", "8"+loose[1:79]+"22", "", "Sudoku X: easy", puzzle, loose),
			`"# Sudoku X"`, `"# Sudoku X"`, `no solution.*"Thermo"`, puzzle, loose),
		one("headings above the next puzzle", join(puzzle, "Solutions: 1", puzzle, "Solution:", "Puzzle 3", puzzle, "Answers:", solution), puzzle, puzzle, puzzle, solution),
		one("title of a sheet", "Sudoku X"+spacer+grid(puzzle, sheet, "0")+"\nThermo"+spacer+grid(loose, sheet, "0"), puzzle, "Thermo"),
		one("rule below a grid", join(loose, "")+grid(loose, spaced, ".")+"\nShaded cells are even.\n", loose, `"Shaded cells are even."`),
		one("rule beside a row", strings.Replace(grid(loose, spaced, "."), "\n", "  # r1c3 is odd\n", 1), "r1c3 is odd"),
		one("title of a wrapper", `{"title":"Sudoku X","puzzles":["`+loose+`","`+loose+`"]}`, `"Sudoku X"`, `"Sudoku X"`),
		one("free text in a long table", "puzzle,note\n"+strings.Repeat(loose+",easy\n", 20)+join(loose+",cage", loose+",3 = r1c2 + r1c3"),
			append(slices.Repeat([]string{loose}, 20), `"cage"`, "r1c2")...),
		one("free text in JSON lines", strings.Repeat(`{"grid":"`+loose+`","note":"easy","x":false}`+"\n", 20)+join(`{"grid":"`+loose+`","note":"cage","x":false}`, `{"grid":"`+puzzle+`","note":"easy","x":true}`),
			append(slices.Repeat([]string{loose}, 20), `"cage"`, x)...),
		one("titles of what was read", join("Killer sudoku", "3 = r1c1 + r1c2", "", "Anti-knight killer", "3 = r1c1 + r1c2"), written(".Cage~3~R1C1~R1C2"), `"Anti-knight killer"`),
		one("words that are no rule", join("Extreme, with diagonal symmetry", loose, "anti_knight: false", "", "A summary of X-Wings, or pairs", loose, "thermo-7\t.Cage~3~R1C1~R1C2"),
			loose, loose, written(".Cage~3~R1C1~R1C2")),

		one("keys that are read", object(`"anti_knight":true`)+object(`"AntiKnight":1,"thermo":[],"diagonal":false`)+object(`"variant":"X"`)+
			object(`"rules":{"antiKnight":true}`)+object(`"constraints":["classic","anti-knight"]`), knights, knights, x, knights, knights),
		one("keys that name any rule for the whole board", object(`"variant":"Disjoint groups"`)+object(`"type":"global-entropy"`)+object(`"anti_taxicab":true`)+object(`"type":"negative"`),
			ruled(puzzle, ".DisjointSets"), ruled(puzzle, ".GlobalEntropy"), ruled(puzzle, ".AntiTaxicab"), puzzle),
		one("a rule without a grid", "variant: x\n", "without a grid"),
		one("keys that are refused", object(`"Thermos":[[0,1]]`)+object(`"variant":"chaos"`)+object(`"meta":{"type":"killer"}`)+object(`"rules":"Cells a knight's move apart differ."`),
			`"Thermos" holds rules`, `"variant"`, `"type"`, `"rules"`),
		one("lists of cells under any key", object(`"lines":[["R1C1","R1C2"]]`)+object(`"moves":[[0,1],[0,2]]`)+object(`"x":true`), "has no sum", puzzle, x),
		one("rules under plain keys", object(`"lines":[{"type":"thermo","cells":[0,1]}]`)+object(`"edges":[{"a":"r1c1","b":"r1c2"}]`)+object(`"maximum":[3]`)+
			object(`"tags":["anti-knight"]`)+object(`"steps":[{"type":"pair","cells":[0,1]}],"tags":["x-wing"],"maximum":3`), `"lines"`, `"edges"`, `"maximum"`, knights, puzzle),
		one("regions as indices", object(`"boxes":[`+strings.Join(indices, "")+"]"), jigsaw),
		one("keys that are columns", object(`"type":"daily","variant":"Classic","cage_count":0,"region":"EU","regions":9,"antique":1,"style":"diagonal symmetry","holes":[[0,1],[0,2]],"extreme":true,"rules":"Fill each row with 1 to 9."`)),
		one("key of a wrapper", `{"variant":"x","puzzles":["`+puzzle+`",{"grid":"`+puzzle+`"}]}`+"\n"+other, x, x, other),
		one("key of a dictionary", "{'puzzle': '"+puzzle+"', 'antiknight': True}\n{'thermo': [[1, 2]], 'puzzle': '"+puzzle+"'}", knights, `"thermo"`),
		one("keys in a table", join("puzzle,variant,anti-knight", puzzle+",,true", puzzle+",classic,false", puzzle+",arrow,"), knights, puzzle, `"variant"`),
		one("keys in a long table", "puzzle,type,anti-king\n"+strings.Repeat(puzzle+",daily,false\n", 20)+join(puzzle+",xxxxx,", puzzle+",arrow,false", puzzle+",daily,maybe"),
			append(slices.Repeat([]string{puzzle}, 21), `"type"`, `"anti-king"`)...),
		one("keys in YAML", "givens: "+other+"\n---\nvariant: x\ngivens: "+puzzle+"\n---\ngivens: "+puzzle+"\nthermo:\n  - [0, 1, 2, 3]\n", other, x, `"thermo"`),
		one("keys in XML", `<puzzles><puzzle antiKnight="true">`+puzzle+"</puzzle><puzzle><grid>"+puzzle+`</grid><cage sum="3"/></puzzle><puzzle>`+other+"</puzzle></puzzles>",
			knights, `"cage"`, other),
		one("key in a program", "grid = "+matrix(puzzle, "[", "#", "0", "]")+"\narrows = [\n[1, 2, 3, 4],\n]\n", `"arrows"`),
	}
}

func TestISSWrapsAnywhere(t *testing.T) {
	want := []string{written(killerISS)}
	for at := 2; at < len(killerISS); at++ {
		var folded []string
		for line := range slices.Chunk([]byte(killerISS), at) {
			folded = append(folded, string(line))
		}
		for _, text := range []string{join(killerISS[:at], killerISS[at:]), join(killerISS[:at] + " " + killerISS[at:]), join(folded...)} {
			t.Run(text, func(t *testing.T) { checkTranscript(t, transcript(t, strings.NewReader(text)), want) })
		}
	}
}

// A pause may get a puzzle answered before its last part comes, but never unnoticed.
func TestPausesLoseNoPart(t *testing.T) {
	for _, c := range partCases() {
		got, want := transcript(t, iotest.OneByteReader(strings.NewReader(c.input))), transcript(t, strings.NewReader(c.input))
		if got != want && !strings.Contains(got, "answered before all its parts") {
			t.Errorf("%s:\n%s\nwant:\n%s", c.name, got, want)
		}
	}
	killer := grid(empty[:16], "####", ".") + "\n" + join(killerLines("%s = %s", "r%dc%d", "+", 1)...)
	checkTranscript(t, transcript(t, iotest.OneByteReader(strings.NewReader(killer))), []string{written(killerISS)})
	ruleALine := strings.ReplaceAll(killerISS, ".C", "\n.C")
	checkTranscript(t, transcript(t, iotest.OneByteReader(strings.NewReader(ruleALine))), []string{written(killerISS)})
}

func TestAPuzzleOfOneLongRuleKeepsItsLineInAList(t *testing.T) {
	long := ".Whisper~5"
	for _, row := range "135" {
		for _, column := range "123456789" {
			long += "~R" + string(row) + "C" + string(column)
		}
	}
	const whole, short = ".Thermo~R1C1~R1C2.Cage~9~R2C1~R2C2", ".Cage~9~R9C1~R9C2"
	for text, want := range map[string]int{
		whole + "\n" + long + "\n" + whole: 3,
		short + "\n" + long + "\n" + short: 1,
		long + "\n.AntiKing.AntiKnight":    1,
		whole + "\n" + short:               1,
		long + "\n\n" + long:               2,
		".AntiKing\n" + long + "\n" + long: 1,
	} {
		puzzles := 0
		for record, err := range format.NewReader(strings.NewReader(text)).Records() {
			if err != nil || record.Err != nil {
				t.Fatal(text, err, record.Err)
			}
			puzzles++
		}
		if puzzles != want {
			t.Errorf("%d puzzles, want %d, in\n%s", puzzles, want, text)
		}
	}
	checkTranscript(t, transcript(t, strings.NewReader(join(long, long))), []string{"line 1: .* one puzzle or several"})
}

func TestATitlePartsTwoListsOfCages(t *testing.T) {
	const first, second = "3 = r1c1 + r1c2\n7 = r4c3 + r4c4\n", "4 = r1c1 + r2c1\n6 = r3c4 + r4c4\n"
	got := transcript(t, strings.NewReader("Killer 1\n"+first+"Killer 2\n"+second))
	if want := transcript(t, strings.NewReader(first)) + transcript(t, strings.NewReader(second)); got != want || strings.Contains(got, "invalid") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
