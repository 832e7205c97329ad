package format_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// rowCases holds lists and tables in which a row could go missing.
func rowCases() []readingCase {
	const none = "no puzzle|not a puzzle|should be"
	quoted, pair, data := `"`+puzzle+`"`, puzzle+","+solution, strings.Repeat("Qm9h7x", 12)
	sixRows := rows(six, "# # # # # #", ".")
	sixBands := join(sixRows[0], sixRows[1], "", sixRows[2], sixRows[3], "", sixRows[4], sixRows[5], "")
	fromZero := strings.NewReplacer("9", "0")
	return []readingCase{
		one("ids with a hash", join("#,puzzle", "#1,"+puzzle, "# a comment, no row", "#2,"+other), puzzle, other),
		one("ids with a hash and no header", join("#1,"+puzzle, "#2;"+other, "#"+puzzle), puzzle, other),
		one("errors of a spreadsheet", join("puzzle,id", puzzle+",1", "#N/A,2", "#REF!", ",", "4", other+",5", ",", "(2 rows)"), puzzle, none, none, none, none, other),
		one("errors in a list", join(puzzle, "#N/A", "null", `""`, other), puzzle, none, none, none, other),
		one("unnamed column", join("id,start", "1,", "2,"+puzzle, "3,N/A", "4,lost", "5,"+other), none, puzzle, none, none, other),
		one("one column", join("puzzle", puzzle, "lost", other, "Thanks"), puzzle, none, other),
		one("Markdown with a gap", join("| id | puzzle |", "|---|---|", "| 1 | |", "| 2 | "+puzzle+" |"), none, puzzle),
		one("gaps among pairs", `[[`+quoted+`,"`+solution+`"],[null,"`+solution+`"],["",""],[`+quoted+`,null]]`, puzzle, none, none, puzzle),
		one("gaps among JSON lines", join(`{"grid":`+quoted+"}", "{}", "null"), puzzle, none, none),
		one("no header", join("1,"+puzzle, "2,", "3,N/A", ",", "5,"+other), puzzle, none, none, none, other),
		one("solution alone", join(pair, ","+solution, solution, "N/A,"+solution, other+","), puzzle, none, none, none, other),
		one("solution alone in a long list", strings.Repeat(pair+"\n", 40)+solution+"\n"+pair, append(slices.Repeat([]string{puzzle}, 40), none, puzzle)...),
		one("titles that speak of a solution", join(puzzle, "Easy solution: "+other, "Solution: "+six), puzzle, other, six),
		one("junk among flat lists", "[0,"+strings.Repeat("["+strings.Join(strings.Split(zeros(puzzle), ""), ",")+"],0,", 2)+"]", none, puzzle, none, puzzle, none),
		one("hash for a blank", join(puzzle, "#"+puzzle[1:], other), puzzle, `"#" at character 1`, other),
		one("two puzzles on a line", join(puzzle+" "+other), "several puzzles"),
		one("gaps among strings", `[null,`+quoted+`,"","n/a",7,"123",`+quoted+`,null]`, none, puzzle, none, none, none, none, puzzle, none),
		one("gap beside one string", `{"puzzles":[`+quoted+`,null]}`, puzzle, none),
		one("gaps among objects", `[{"id":1},null,{"grid":`+quoted+`},{},"lost",{"grid":null},{"tags":["a"]},{"grid":`+quoted+`},null]`,
			none, none, puzzle, none, none, none, none, puzzle, none),
		one("gaps among matrices", "["+matrix(puzzle, "[", "#", "0", "]")+",null,[],"+matrix(other, "[", "#", "0", "]")+",null]", puzzle, none, none, other, none),
		one("junk among matrices", `[0,"x",[[]],`+matrix(puzzle, "[", "#", "0", "]")+`,0,"x",[[]],[1,2,3,4],`+matrix(other, "[", "#", "0", "]")+",true]",
			none, none, none, puzzle, none, none, none, none, other, none),
		one("junk among objects", `[{"puzzle":`+quoted+`},[[]],[0],{"puzzle":`+quoted+`}]`, puzzle, none, none, puzzle),
		one("empty rows of one column", join(`"puzzle"`, quoted, "", `""`, "lost", "", quoted, ""), puzzle, none, none, puzzle),
		one("gaps among plain objects", `[0,{"puzzle":`+quoted+`},"x",{"puzzle":`+quoted+`},null]`, none, puzzle, none, puzzle, none),
		one("gaps beside ids", `[[1,null],[2,`+quoted+`],[3,""],[null],[5,`+quoted+`]]`, none, puzzle, none, none, puzzle),
		one("first row without a puzzle", join("ID,Grid,Note", "#1,TBD,a b", "#2,"+puzzle+",", "", "puzzle,id", "x,1"), none, puzzle, none),
		one("first rows of one column", join("puzzle", "?", `"#N/A"`, puzzle), none, none, puzzle),
		one("gaps in XML", "<puzzles><puzzle>"+puzzle+"</puzzle><puzzle/><puzzle>"+other+"</puzzle></puzzles>", puzzle, none, other),
		one("unknown links", join(puzzle, "https://example.org/?puzzle=N4Ig0123456789abcdef", "https://example.org/penpa-edit/#m=solve&p=7V", "https://example.org/play?d="+data, other),
			puzzle, none, none, none, other),
		one("two grids in a link", join("https://example.org/?p="+puzzle+"&q="+other, "https://example.org/?p="+puzzle+"&a="+solution), "second grid", puzzle),
		one("plain links", join("https://example.org/about", puzzle, "https://example.org/p/17", other, "", "https://example.org/a-long-title-of-a-thread-about-a-hard-puzzle-t123.html"),
			puzzle, none, other),
		one("unknown notation", join(puzzle, "SD1:"+data, other), puzzle, "notation is not known", other),

		one("digits from 0", join(fromZero.Replace(puzzle), strings.ReplaceAll(fromZero.Replace(puzzle), ".", "-"), "0__1__2_________", "")+grid(fromZero.Replace(puzzle), spaced, "x"),
			slices.Repeat([]string{"0 may be a digit"}, 4)...),
		one("signs for blanks", join(strings.ReplaceAll(puzzle, ".", "?"), strings.ReplaceAll(puzzle, ".", "+"))+grid(other, spaced, "+")+"\n"+grid(other, compact, "?")+"\n"+
			grid(six, "#,#,#,#,#,#", "+")+"\n"+grid(big, strings.Repeat("#", 16), "?"), puzzle, puzzle, other, other, six, big),
		one("a sign in a full grid", "?"+solution[1:], `"\?" at character 1`),
		one("bullets and bars", grid(puzzle, "* "+spaced, "0")+"\n"+grid(puzzle, "| "+sheet, "_")+"\n"+grid(puzzle, strings.Repeat("| # ", 9)+"|", "NaN"), puzzle, puzzle, puzzle),
		one("givens under other names", `<cells><cell rowIndex="0" colIndex="0" value="1"/><cell rowIndex="1" colIndex="1" value="2"/><cell rowIndex="3" colIndex="1" value="4"/><cell rowIndex="2" colIndex="3" value="2"/></cells>`+"\n"+
			join("- {row: 1, col: 1, value: 1}", "- {row: 2, col: 2, value: 2}", "- {row: 4, col: 2, value: 4}", "- {row: 3, col: 4, value: 2}"), "1....2.....2.4..", "1....2.....2.4.."),
		one("both blanks", strings.Replace(puzzle, ".", "0", 9)),
		one("first row of 1 to 9", strings.Replace(grid(sorted, "|#|#|#|#|#|#|#|#|#|", " "), "\n", "\n|---|---|\n", 1), sorted),
		one("stacked sheets", grid(six[:6]+"......"+six[12:]+six+six[:18]+"......"+six[24:], "#,#,#,#,#,#", ""), six[:6]+"......"+six[12:], six, six[:18]+"......"+six[24:]),
		one("long band of a 6x6", join(sixRows[0], sixRows[0], sixRows[1], "")+sixBands[strings.Index(sixBands, "\n\n")+2:]+sixBands, "line 1: .* 7 rows", six),
		one("short row of a 6x6", sixBands[2:]+sixBands, "line 1: row 1 has 5 cells", six),
		one("rows of letters that look like cells", grid("C5.17.A3.8.."+strings.Repeat(".", 132), strings.Repeat("#", 12), "."), "C5.17.A3.8.."+strings.Repeat(".", 132)),
		one("row that ends like a constraint", grid("..7BA9.....C"+strings.Repeat(".", 132), strings.Repeat("# ", 11)+"#", "."), "..7BA9.....C"+strings.Repeat(".", 132)),
		one("empty 16x16 sheet", strings.Repeat(strings.Repeat("0,", 15)+"0\n", 16), strings.Repeat(".", 256)),
	}
}

// sorted has a first row that counts up.
var sorted = "123456789" + empty[:63] + "9.......1"

func triples(pattern string, first int) (lines []string) {
	for i, cell := range puzzle {
		if cell != '.' {
			lines = append(lines, fmt.Sprintf(pattern, i/9+first, i%9+first, cell))
		}
	}
	return lines
}

// samurai returns a samurai's places, with a symbol for those in its gaps.
func samurai(gap string) (cells string) {
	layout := variant.Samurai()
	for i := range layout.Area() {
		if layout.Contains(layout.Cell(i)) {
			cells += puzzle[i%81:][:1]
		} else {
			cells += gap
		}
	}
	return cells
}

func ordinaryCases() []readingCase {
	sumoCue, packed := "", ""
	for i, cell := range zeros(puzzle) {
		sumoCue += fmt.Sprintf("=%cJ%c", cell, regions[i])
		packed += "0" + string(cell)
	}
	wide := strings.Repeat("#", 21)
	return []readingCase{
		one("-1", grid(puzzle, strings.Repeat("#\t", 9), "-1")+"\n"+grid(puzzle, spaced, "-1")+"\n"+grid(small, "# # # #", "-1"), puzzle, puzzle, small),
		one("tabs that leave three digits", grid(puzzle[:9]+"...123..."+puzzle[18:], strings.ReplaceAll(sheet, ",", "\t"), ""), puzzle[:9]+"...123..."+puzzle[18:]),
		one("NaN", "M = ["+strings.TrimSpace(grid(other, spaced+";", "NaN"))+"]\n"+grid(puzzle, sheet, "nan"), other, puzzle),
		one("Prolog", "problem(1, "+matrix(other, "[", "#", "_", "]")+").\n", other),
		one("semicolons", grid(puzzle, sheet+";", "-")),
		one("MiniZinc", "n = 9;\nstart = [|\n"+grid(puzzle, sheet+"|", "_")+"];\n"),
		one("YAML", "easy:\n"+grid(puzzle, "  - "+compact, ".")+"hard:\n"+grid(other, "- "+sheet, "0")+"more:\n"+grid(puzzle, "- ["+sheet+"]", "0"), puzzle, other, puzzle),
		one("4x4 whose row looks like bullets", grid(small+small, "# # # #", "-"), small, small),
		one("YAML list of grids", strings.Repeat("- "+grid(small, "  - - #"+strings.Repeat("\n    - #", 3), "0")[2:], 2), small, small),
		one("givens with comments", "1 1 1 # top (fixed)\n2,2,2 // see [1]\n2 4 1\n3 4 2\n4 2 4\n", small),
		one("zeros and an empty row", "1,0,0,0\n,,,\n0,0,2,0\n0,3,0,0\n", "1.........2..3.."),
		one("a first column of dashes", "-,1,-,-,\n-,-,-,4,\n-,2,-,-,\n-,-,3,-,\n", ".1.....4.2....3."),
		one("tuples", "p = ("+strings.ReplaceAll(grid(puzzle, "("+sheet+"), ", "0"), "\n", "")+")\nq = ("+grid(other, "("+sheet+"),", "0")+")\n", puzzle, other),
		one("nested YAML", "a:\n"+grid(puzzle, "- - #"+strings.Repeat("\n  - #", 8), "0")+"b:\n"+grid(other, "  -"+strings.Repeat("\n    - #", 9), "null")+"c:\n"+grid(puzzle, "- #", "'.'"), puzzle, other, puzzle),
		one("assignments", join(triples("grid[%d][%d] = %c;", 0)...)+"\n"+join(triples("m(%d, %d) = %c", 1)...), puzzle, puzzle),
		one("open borders", strings.ReplaceAll(grid(other, "| #   #   # | #   #   # | #   #   # |", " "), "\n", "\n+   +   +   +\n"), other),
		one("samurai with dashes", grid(samurai("-"), wide, "."), samurai("-")),
		one("samurai with dots", strings.ReplaceAll(grid(samurai("-"), wide, "0"), "-", "."), samurai("-")),
		one("samurai with spaces", grid(samurai(" "), wide, ".")+"\n"+grid(samurai(" "), strings.Repeat("# ", 21), "0")+grid(samurai(" "), strings.Repeat("### ", 7), "."),
			samurai("-"), samurai("-"), samurai("-")),
		one("samurai in a sheet", grid(samurai("."), strings.Repeat("#,", 20)+"#", ""), samurai("-")),
		one("facts", "% givens\n"+join(triples("clue(%d,%d,%c).", 1)...)),
		one("triples", join(triples("%d %d %c", 0)...)+"\n"+strings.Join(triples("(%d, %d, %c)", 1), ", "), puzzle, puzzle),
		one("triples in a table", "value,x,y\n"+join(triples("%[3]c,%[2]d,%[1]d", 0)...)),
		one("triples in JSON", "[\n"+strings.Join(triples("[%d,%d,%c]", 1), ",\n")+"]"),
		one("triples under a key", `{"size":9,"givens":[`+strings.Join(triples("[%d,%d,%c]", 0), ",")+"]}"),
		one("cells in JSON", `{"cells":[`+strings.Join(triples(`{"row":%d,"col":%d,"value":%c}`, 0), ",")+"]}"),
		one("cells in XML", "<sudoku>"+join(triples(`<cell row="%d" col="%d">%c</cell>`, 1)...)+"</sudoku>\n<sudoku>"+
			join(triples("<Cell><y>%d</y><x>%d</x><value>%c</value></Cell>", 0)...)+"</sudoku>", puzzle, puzzle),
		one("rows in XML", "<sudoku>"+grid(puzzle, "<row>"+spaced+"</row>", "0")+"</sudoku>"),
		one("rows of cells in XML", "<sudoku>"+grid(other, "<row>"+strings.Repeat("<c>#</c>", 9)+"</row>", "")+"</sudoku>", other),
		one("header of cell names", "r1c1,r1c2,r1c3,r1c4,r2c1,r2c2,r2c3,r2c4,r3c1,r3c2,r3c3,r3c4,r4c1,r4c2,r4c3,r4c4\n"+grid(small, strings.Repeat("#,", 15)+"#", "0"), small),
		one("triples in doubt", join("1 1 9", "2 5 3", "8 8 1", "4 7 2"), "from 0 or from 1"),
		one("SumoCue jigsaw", "SumoCueV1"+sumoCue, ruled(puzzle, ".NoBoxes.Jigsaw~"+regions)),
		one("SumoCue killer", "SumoCueV1D=12+0=0=4"+strings.Repeat("=0", 5)+"+1"+strings.Repeat("=0", 71), written(".Diagonal~-1.Diagonal~1.Cage~12~R1C1~R1C2~R2C1.~R1C4_4")),
		one("short SumoCue", "SumoCueV1"+sumoCue[4:], "80 cells"),
		one("SudokuWiki", "https://example.org/sudoku.htm?bd=S9B"+packed+"\nhttps://example.org/sudoku.htm?bd=S9B"+packed[2:], puzzle, "160 characters"),
	}
}

func TestPackedBoardIsAGame(t *testing.T) {
	marks := strconv.FormatInt(18+0b1001000, 36)
	record, err := format.Parse("https://example.org/sudoku.htm?bd=S9B080g" + marks + strings.Repeat("00", 78))
	if p, _ := record.Position().Classic(); err != nil || p.Givens[0] != 8 || p.Entries[1] != 7 || p.Marks[2] != nonet.DigitsOf(4, 7) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestNonAnswersAreWrong(t *testing.T) {
	for claim, claimed := range map[string]bool{"I cannot solve it": true, "none": true, "0": true, "1": true, strings.Repeat("?", 81): true, "": false, " ": false} {
		for _, text := range []string{
			join("puzzle,solution", puzzle+","+claim), join("id,start,answer", "1,"+puzzle+","+claim),
			join("puzzle,prediction", puzzle+","+claim), join("puzzle,model_answer,has_solution", puzzle+","+claim+",true"), join("- puzzle: "+puzzle, "  solution: "+claim), join("- puzzle: "+puzzle, "  answer: null", "- answer: "+claim, "  puzzle: "+puzzle),
			join("[Puzzle]", puzzle, "[Solution]", claim), join("grid: |", grid(puzzle, "  "+compact, ".")+"solution: |", "  "+claim),
			join(puzzle+","+solution, puzzle+","+strings.TrimSpace(claim)),
			`{"puzzle":"` + puzzle + `","answer":"` + claim + `"}`, "<sudoku><grid>" + puzzle + "</grid><solution>" + claim + "</solution></sudoku>",
		} {
			for _, above := range []string{"", longList} {
				var batch, last format.Batch
				for reader := format.NewReader(strings.NewReader(above + text)); reader.ReadBatch(&batch, 99) == nil; {
					batch, last = last, batch
				}
				if got, ok := last.Solution(last.Len() - 1); ok != claimed || got != (nonet.Grid{}) {
					t.Errorf("%s\nclaims %v, %v", text, got, ok)
				}
			}
		}
	}
}

// A listForm writes each puzzle of a file.
type listForm struct {
	start, between, end string
	write               func(cells string) string
}

func listForms() map[string]listForm {
	inRows := func(pattern, blank string) func(string) string {
		return func(cells string) string { return grid(cells, pattern, blank) }
	}
	around := func(before, after string) func(string) string {
		return func(cells string) string { return before + cells + after }
	}
	return map[string]listForm{
		"lines":     {write: around("", "\n")},
		"rated":     {write: around("a7 ", " ED=1.2\n")},
		"table":     {start: "id,puzzle,note\n", write: around("#7,", ",easy\n")},
		"no header": {write: around("7,", ",easy\n")},
		"links":     {write: around("https://example.org/?bd=", "\n")},
		"JSON rows": {write: around(`{"puzzle":"`, "\"}\n")},
		"JSON list": {"[\n", ",\n", "]", around(`"`, `"`)},
		"objects":   {"[\n", ",\n", "]", around(`{"id":1,"grid":"`, `"}`)},
		"XML":       {start: "<opensudoku>\n", end: "</opensudoku>", write: around(`<game data="`, "\"/>\n")},
		"matrices":  {"[\n", ",\n", "]", func(cells string) string { return "[\n" + grid(cells, "["+sheet+"],", "0") + "]" }},
		"spaced":    {between: "\n", write: inRows(spaced, ".")},
		"titled":    {start: "Grid\n", between: "Grid\n", write: inRows(compact, "0")},
		"stacked":   {write: inRows(compact, "0")},
		"sheets":    {between: "\n", write: inRows(sheet, "")},
		"bands":     {between: "\n", write: func(cells string) string { return banded(cells, "### ### ###", ".", "") }},
		"boxes":     {between: "\n", write: func(cells string) string { return join(border) + banded(cells, barred, ".", border) + join(border) }},
		"Markdown": {between: "\n", write: func(cells string) string {
			return strings.Replace(grid(cells, "| # | # | # | # | # | # | # | # | # |", " "), "\n", "\n"+strings.Repeat("|---", 9)+"|\n", 1)
		}},
	}
}

// damage changes one place among the cells of a puzzle's text.
func damage(random *rand.Rand, text string) string {
	var places []int
	for at := range len(text) {
		if strings.Contains("123456789", text[at:at+1]) && (len(text) > 120 || strings.Count(text, "\n") > 1 || at > 24 && at < 75) {
			places = append(places, at)
		}
	}
	at := places[random.IntN(len(places))]
	start, end := strings.LastIndexByte(text[:at], '\n')+1, at+strings.IndexByte(text[at:], '\n')+1
	choices := []string{"", "#", "?", "q", "12", text[at:at+1] + " "}
	switch choice := random.IntN(len(choices) + 2); {
	case choice < len(choices):
		return text[:at] + choices[choice] + text[at+1:]
	case strings.Count(text, "\n") < 9:
		return text[:at] + text[at+5:]
	case choice == len(choices):
		return text[:start] + text[end:]
	}
	return text[:end] + text[start:]
}

// TestDamageSpoilsOnePuzzle requires of a file with one slip that every other
// puzzle still gets its own record in its own place.
func TestDamageSpoilsOnePuzzle(t *testing.T) {
	original, _ := nonet.Parse(puzzle)
	for name, form := range listForms() {
		random := rand.New(rand.NewPCG(1, uint64(len(name))))
		for trial := range 120 {
			puzzles := make([]nonet.Grid, []int{5, 5, 5, 5, 5, 40}[trial%6])
			texts, victim := make([]string, len(puzzles)), random.IntN(len(puzzles))
			for i := range puzzles {
				puzzles[i] = original.Disguise(random.Uint64())
				texts[i] = form.write(puzzles[i].String())
			}
			texts[victim] = damage(random, texts[victim])
			records, _, err := readAll(strings.NewReader(form.start + strings.Join(texts, form.between) + form.end))
			if err != nil || len(records) != len(puzzles) {
				t.Errorf("%s: %d records of %d, %v, with puzzle %d as\n%s", name, len(records), len(puzzles), err, victim, texts[victim])
				break
			}
			for i, record := range records {
				// With nothing between the grids, a row may fit either of two, and then both are refused.
				// An empty row at the edge of a sheet may as well be spacing.
				hollow := name == "sheets" && strings.Contains("\n"+texts[i], "\n"+spacer)
				inDoubt := name == "stacked" && max(i-victim, victim-i) <= 2
				if record.Err == nil && record.Grid != puzzles[i] && (i != victim || !hollow && differences(record.Grid.String(), puzzles[i].String()) > 1) ||
					record.Err != nil && i != victim && !inDoubt {
					t.Fatalf("%s: puzzle %d is read as %v, %v, with puzzle %d as\n%s", name, i, record.Grid, record.Err, victim, texts[victim])
				}
			}
		}
	}
}
