package format_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/nonet-sudoku/nonet/format"
)

const (
	puzzle   = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	solution = "874592136369871254215364798426937581938145627157286943642753819781429365593618472"
	// other has an empty first row, and hollow an empty last row too.
	other  = ".........1.3..7..9..72..4...4..9..1.6..1.3..8.8..5..7...4..69..9..7..6.1.5..1..2."
	hollow = ".........1.3..7..9..72..4...4..9..1.6..1.3..8.8..5..7...4..69..9..7..6.1........."
	small  = "1....2.1...2.4.."
	six    = ".2..5.4....3..1.4..3.2..6....1.1..6."
)

// big is a 16x16 puzzle whose first row has no symbol above 4.
var big = func() string {
	cells := []byte(strings.Repeat(".", 256))
	for i := range cells {
		row, column := i/16, i%16
		if digit := (row*4 + row/4 + column) % 16; (i*7+row)%3 == 0 && (row > 0 || digit < 4) {
			cells[i] = "123456789ABCDEFG"[digit]
		}
	}
	return string(cells)
}()

var (
	empty = strings.Repeat(".", 81)
	// longList is enough lines for the bulk path to take what follows.
	longList = strings.Repeat(puzzle+"\n", format.ListLength)
)

func zeros(cells string) string { return strings.ReplaceAll(cells, ".", "0") }

// rows lays cells out by a pattern for one row, in which each # is a cell.
func rows(cells, pattern, blank string) (lines []string) {
	side := strings.Count(pattern, "#")
	for ; cells != ""; cells = cells[side:] {
		line := pattern
		for _, cell := range cells[:side] {
			line = strings.Replace(line, "#", strings.Replace(string(cell), ".", blank, 1), 1)
		}
		lines = append(lines, line)
	}
	return lines
}

func grid(cells, pattern, blank string) string { return join(rows(cells, pattern, blank)...) }

// banded puts a border after every third row but the last.
func banded(cells, pattern, blank, border string) string {
	lines := rows(cells, pattern, blank)
	return join(slices.Concat(lines[:3], []string{border}, lines[3:6], []string{border}, lines[6:])...)
}

func join(lines ...string) string { return strings.Join(lines, "\n") + "\n" }

func matrix(cells, open, cell, blank, end string) string {
	return open + strings.Join(rows(cells, open+strings.Repeat(cell+",", 8)+cell+end, blank), ",") + end
}

func labelled(lines []string, labels, pattern string) string {
	for i := range lines {
		lines[i] = fmt.Sprintf(pattern, labels[i], lines[i])
	}
	return join(lines...)
}

const (
	compact = "#########"
	spaced  = "# # # # # # # # #"
	barred  = "| # # # | # # # | # # # |"
	sheet   = "#,#,#,#,#,#,#,#,#"
	border  = "+-------+-------+-------+"
	spacer  = ",,,,,,,,\n"
)

// A readingCase is an input, and a regular expression for each line of its transcript
// that is not simply a puzzle.
type readingCase struct {
	name, input string
	want        []string
}

func one(name, input string, want ...string) readingCase {
	if want == nil {
		want = []string{puzzle}
	}
	return readingCase{name, input, want}
}

func goodCases() []readingCase {
	hex := strings.NewReplacer("1", "0", "2", "1", "3", "2", "4", "3", "5", "4", "6", "5", "7", "6", "8", "7", "9", "8", "A", "9", "B", "a", "C", "b", "D", "c", "E", "d", "F", "e", "G", "f")
	emptyBand := strings.Repeat(".", 64) + big[64:]
	narrowTop := "5.......6" + emptyBand[9:]
	emptyFirstColumn := regexp.MustCompile(".(.{8})").ReplaceAllString(puzzle, ".$1")
	return []readingCase{
		one("line with spaces around", "  "+puzzle+" \t\n"),
		one("line in quotes", `"`+puzzle+`"`),
		one("line in prose", "Try this one: "+puzzle+" (hard!)\n"),
		one("line in tags", "[code]"+puzzle+"[/code]\n"),
		one("line in backticks", "`"+puzzle+"`\n"),
		one("line from a word processor", strings.ReplaceAll(puzzle, "...", "…")+"\u00a0\n"),
		one("line in a program", `puzzle = '`+zeros(puzzle)+"';\n"),
		one("numbered lines", join("1. "+puzzle, "2) "+other, "3: "+puzzle), puzzle, other, puzzle),
		one("line of nine rows", strings.Join(rows(zeros(puzzle), compact, ""), " ")),
		one("line of rows with slashes", strings.Join(rows(puzzle, compact, "."), "/")),
		one("line of rows with commas", strings.Join(rows(puzzle, compact, "."), ",")),
		one("line of 81 numbers", strings.Join(strings.Split(zeros(puzzle), ""), ",")),
		one("line of 81 words", strings.Join(strings.Split(puzzle, ""), " ")),
		one("line of asterisks", strings.Repeat("*", 81)+"\n", strings.Repeat(".", 81)),
		one("rules between lines", join(strings.Repeat("-", 81), puzzle, strings.Repeat("*", 80), strings.Repeat("=", 81), other, "....", strings.Repeat(".", 40)), puzzle, other),
		one("numbers above lines", join("99", puzzle, "100", other, "1001", puzzle), puzzle, other, puzzle),
		one("titles between lines", join("2019", "Set 12, 2024-03-09", "2024-03-09", puzzle, "12", "No. 412735", "INTRODUCTION", other, "Thanks..."), puzzle, other),
		one("ids", join("550e8400-e29b-41d4-a716-446655440000,"+puzzle, "1234012340123401 "+puzzle, "12345678901234567890123456789012,"+solution), puzzle, puzzle, solution),
		one("solution first", solution+","+puzzle+"\n"),
		one("tdoku test", puzzle+":1:"+solution+"\n"),
		one("joined files", "\ufeff"+puzzle+"\n\ufeff"+other+"\n", puzzle, other),
		one("link", "see https://example.org/play?bd="+zeros(puzzle)+"&d=2, and https://example.org/ too\n"),
		one("link in a tag", "[url=https://example.org/p/"+zeros(puzzle)+"]here[/url]\n"),
		one("small lines with fields", join(small+" easy", "7,"+six), small, six),

		one("table with a title", join("Puzzles, by Anna", "", "id;Puzzle ;Solution", "1;"+puzzle+";"+solution, ";;")),
		one("table in quotes", join(`"solutions","quizzes"`, `"`+solution+`","`+zeros(puzzle)+`"`)),
		one("table with an index", join(",puzzle,solution", "0,"+puzzle+","+solution)),
		one("table with a full puzzle", join("solution,puzzle", solution+","+solution), solution),
		one("table with a numbered puzzle", join("puzzle,grid", "7,"+puzzle)),
		one("table with a note of two lines", join("note,puzzle", `"first`, `# second, 123456789",`+puzzle, `5" wide,`+other), puzzle, other),
		one("table with a grid in a cell", join("id,puzzle", `1,"`+strings.TrimSpace(grid(puzzle, spaced, "."))+`"`)),
		one("table with a list in a cell", join("id,puzzle", `1,"`+matrix(puzzle, "[", "#", "0", "]")+`"`)),
		one("tables joined", join("puzzle,solution", puzzle+","+solution, "puzzle,solution", other+",", "", "id\tquestion", "3\t"+puzzle, other), puzzle, other, puzzle, other),
		one("table with control characters", join("note,puzzle", strings.Repeat("\x01", 9)+","+puzzle)),
		one("table in Markdown", join("| id | puzzle |", "|---|---|", "| 1 | "+puzzle+" |")),
		one("title that is no header", join("Puzzle, by Anna", puzzle, "Well, thanks")),

		one("grids back to back", strings.Repeat(grid(puzzle, compact, "0")+grid(zeros(other), compact, "0"), 20), slices.Repeat([]string{puzzle, other}, 20)...),
		one("grid under a year", "2019\n"+grid(puzzle, compact, "0")),
		one("grids under numbers", "6/10\n"+grid(puzzle, compact, ".")+"1.2\n"+grid(other, compact, ".")+"4 7 9\n"+grid(puzzle, compact, ".")+"7.1/1.2/1.2\n", puzzle, other, puzzle),
		one("prose like a notation", "A 3x3: written in .Net\n"+puzzle),
		one("table of spreadsheet text", join("quizzes,n", `="`+zeros(puzzle)+`",1`, "'"+zeros(other)+",2"), puzzle, other),
		one("grid with wide spaces", banded(puzzle, "|  #  #  #  |  #  #  #  |  #  #  #  |", " ", border)),
		one("grid under a date", "09.03.2024\n"+grid(puzzle, compact, ".")),
		one("grids under short dates", "2024-3-9\n"+grid(puzzle, compact, ".")+"19.3.2024\n"+grid(other, compact, "-"), puzzle, other),
		one("grid with a row like a date", grid("12.3.1987"+puzzle[9:], compact, "."), "12.3.1987"+puzzle[9:]),
		one("titles of letters and digits", join("Rating: 7.1/1.2/1.2", puzzle, "ID 51e302977")+grid(other, compact, "."), puzzle, other),
		one("full grid as nine words", strings.Join(rows(solution, compact, ""), " "), solution),
		one("banded grids back to back", banded(puzzle, "###|###|###", ".", "-----------")+banded(other, "###|###|###", ".", "-----------")+"\n"+
			strings.Repeat(banded(other, "### ### ###", "_", ""), 3), puzzle, other, other, other, other),
		one("grid with an empty band", banded(strings.Repeat(".", 27)+puzzle[27:], "# # # | # # # | # # #", "_", border), strings.Repeat(".", 27)+puzzle[27:]),
		one("empty grids", banded(empty, barred, " ", border)+"\n"+grid(empty, compact, "x"), empty, empty),
		one("grid with typographic dashes", banded(puzzle, spaced, "–", strings.Repeat("—", 17))),
		one("grid in Markdown with labels", "| |1|2|3|4|5|6|7|8|9|\n"+strings.Repeat("|---", 10)+"|\n"+labelled(rows(puzzle, "|#|#|#|#|#|#|#|#|#|", " "), "ABCDEFGHI", "|%c%s")),
		one("rows as strings", grid(puzzle, `"#########" +`, ".")),
		one("sheets back to back", grid(puzzle, sheet, "")+grid(puzzle[:36]+empty[:9]+puzzle[45:], sheet, ""), puzzle, puzzle[:36]+empty[:9]+puzzle[45:]),
		one("grids under a count", "2\n"+grid(puzzle, spaced, "0")+"\n"+grid(other, spaced, "0"), puzzle, other),
		one("grid in bands", banded(puzzle, "### ### ###", ".", "")+"\n"+banded(other, "# # #  # # #  # # #", "_", ""), puzzle, other),
		one("grid with a stray blank line", strings.Replace(grid(puzzle, compact, "."), "\n", "\n \n", 2)),
		one("grid double spaced", strings.ReplaceAll(grid(puzzle, spaced, ".")+"\n"+grid(other, spaced, "."), "\n", "\n\n"), puzzle, other),
		one("grid of dashes", grid(other, compact, "-")+"\n"+banded(hollow, "# # # | # # # | # # #", "-", "------+-------+------"), other, hollow),
		one("grid with dashed borders", banded(puzzle, compact, ".", "---------")+"\n"+banded(other, "###|###|###", ".", "---|---|---"), puzzle, other),
		one("grid with spaced borders", banded(other, "# # #  | # # #  | # # #", "0", "- - - - - - - - - - - - - "), other),
		one("grid with starred borders", "*-----------*\n"+banded(puzzle, "|###|###|###|", "X", "|---+---+---|")+"*-----------*\n"),
		one("grid with exclamation marks", banded(puzzle, "###!###!###", ".", "---!---!---")),
		one("grid with spaces for blanks", border+"\n"+banded(other, barred, " ", border)+border+"\n", other),
		one("grid with spaces and no frame", regexp.MustCompile(` +\n`).ReplaceAllString(banded(other, "# # # | # # # | # # #", " ", border), "\n"), other),
		one("grid with spaces, compact", banded(puzzle, "|###|###|###|", " ", border)),
		one("grid with every cell boxed", strings.ReplaceAll(grid(other, "║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║", " "), "\n", "\n╟───┼───╢\n"), other),
		one("grid with colons", banded(puzzle, "| # : # : # | # : # : # | # : # : # |", ".", border)),
		one("grid in Markdown", "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n"+grid(puzzle, "|#|#|#|#|#|#|#|#|#|", " ")),
		one("grid in a mail", "> Is it 7?\n"+grid(puzzle, "> "+barred, ".")),
		one("grid in tags", "[code]"+strings.TrimSpace(grid(puzzle, spaced, "."))+"[/code]"),
		one("grid in color", grid(puzzle, strings.ReplaceAll(spaced, "#", "\x1b[1;32m#\x1b[0m"), ".")),
		one("grid with a remark", strings.Replace(grid(puzzle, barred, "."), "\n", "  <- 7 here?\n", 1)),
		one("grid with a ruler", "  1 2 3   4 5 6   7 8 9\n"+border+"\n"+banded(puzzle, barred, ".", border)),
		one("grid with lettered rows", "    1 2 3   4 5 6   7 8 9\n"+border+"\n"+labelled(rows(other, barred, "."), "ABCDEFGHI", "%c %s"), other),
		one("grid with numbered rows", "  A B C D E F G H I\n"+labelled(rows(puzzle, spaced, "."), "123456789", "%c %s")),
		one("grid with labels and spaces", "    1 2 3   4 5 6   7 8 9\n"+labelled(rows(other, barred, " "), "ABCDEFGHI", "%c %s"), other),
		one("grid that starts like a ruler", grid("123456789"+puzzle[9:], compact, ".")+"\n"+grid(other, compact, "."), "123456789"+puzzle[9:], other),
		one("empty grid", grid(strings.Repeat(".", 81), compact, "."), strings.Repeat(".", 81)),
		one("grids of two sizes", grid(small, "# # | # #", ".")+"\n"+grid(six, "###|###", "0")+"\n"+grid(puzzle, compact, "."), small, six, puzzle),
		one("6x6 with spaces for blanks", grid(six, "| # # # | # # # |", " "), six),
		one("16x16 rows", grid(big, strings.Repeat("#", 16), ".")+grid(big, strings.Repeat("#", 16), "0"), big, big),
		one("16x16 with an empty band", strings.Replace(grid(emptyBand, "#### #### #### ####", "."), "\n", "\n\n", 4), emptyBand),
		one("4x4 lines after a 16x16", grid(big, "#### #### #### ####", ".")+"\n"+join(small, small), big, small, small),
		one("16x16 with spaces for blanks", strings.Replace(grid(narrowTop, "| # # # # | # # # # | # # # # | # # # # |", " "), "\n", "\n"+border+"\n", 4), narrowTop),
		one("16x16 in runs", grid(big, "#### #### #### ####", "."), big),
		one("16x16 in lower-case hex", hex.Replace(big), big),
		one("4x4 lines past a grid's worth", strings.Repeat(small+"\n", 300), slices.Repeat([]string{small}, 300)...),
		one("sections", "[Puzzle]\n"+grid(puzzle, compact, ".")+"[Solution]\n"+grid(solution, compact, "")+"[Colours]\n"+grid(other, compact, "0")+"[Puzzle]\n"+grid(other, compact, "."), puzzle, other),
		one("moves after a grid", grid(puzzle, "###|###|###", ".")+join("", "I0107", "E0203", "E1204", "I0304")),

		one("sheet with empty rows", spacer+spacer+grid(other, sheet, ""), other),
		one("sheet that is hollow", grid(hollow, strings.ReplaceAll(sheet, ",", "\t"), ""), hollow),
		one("sheet with a title that is hollow", "Week 12"+spacer+spacer+grid(hollow, sheet, ""), hollow),
		one("sheet with spacing below", grid(puzzle, sheet, "")+spacer+spacer),
		one("sheet with several grids", grid(puzzle, sheet, "")+spacer+grid(other, sheet, "")+spacer+grid(hollow, sheet, ""), puzzle, other, hollow),
		one("sheet with a trailing separator", grid(puzzle, sheet+",", "")),
		one("sheet with that and an empty column", grid(emptyFirstColumn, sheet+",", ""), emptyFirstColumn),
		one("sheet under a word", "Sudoku"+spacer+grid(puzzle, sheet, "")),
		one("sheet under a caption", "Puzzle,7,,,,,,,\n"+grid(puzzle, sheet, "")),
		one("sheets under captions", "Puzzle,7,,,,,,,\n"+grid(puzzle, sheet, "")+spacer+"Puzzle,8,,,,,,,\n"+grid(puzzle, sheet, "0"), puzzle, puzzle),
		one("sheets spaced as the first", "One"+spacer+grid(puzzle, sheet, "")+spacer+"数独"+spacer+grid(other, sheet, "")+spacer, puzzle, other),
		one("sheets far apart", strings.Repeat(grid(puzzle, sheet, "")+spacer+spacer+spacer, 2)+grid(other, sheet, "")+spacer+spacer, puzzle, puzzle, other),
		one("number above a row of dashes", "12.\n"+grid(other, spaced, "-")+"130\n"+grid(other, spaced, "-"), other, other),
		one("LaTeX", "\\begin{sudoku}\n"+grid(other, strings.Repeat("|#", 9)+"|.", " ")+"\\end{sudoku}\n", other),
		one("sheet with margins", ",,,,,,,,,,,\n"+grid(other, ",,"+sheet+",", ""), other),
		one("sheet in quotes", grid(other, `"#","#","#","#","#","#","#","#","#"`, ""), other),
		one("sheet of decimals", strings.ReplaceAll(grid(puzzle, strings.ReplaceAll(sheet, "#", "#.0"), "0"), "0.0", "")),
		one("sheet from a data frame", ",0,1,2,3,4,5,6,7,8\n"+labelled(rows(other, sheet, ""), "012345678", "%c,%s"), other),
		one("sheet with a header", "c1,c2,c3,c4,c5,c6,c7,c8,c9\n"+grid(puzzle, sheet, "0")),
		one("rows with trailing commas", strings.TrimSuffix(grid(puzzle, "  #, #, #, #, #, #, #, #, #,", "0"), ",\n")),
		one("rows with a trailing tab", grid(puzzle, strings.Repeat("#\t", 9), ".")),

		one("LeetCode", "Input: board = "+matrix(puzzle, "[", `"#"`, ".", "]")+"\nOutput: true\n"),
		one("Java", "class S {\n  char[][] b = "+matrix(puzzle, "{", "'#'", ".", "}")+"; // it's\n}\n"),
		one("Java strings", "String[][] b = "+matrix(puzzle, "{", `"#"`, "", "}")+";\n"),
		one("C", "int grid[9][9] = {\n"+grid(puzzle, "\t{"+sheet+"}, /* row */", "0")+"};\n"),
		one("Go", "board := [9][9]int{\n"+grid(puzzle, "\t{"+sheet+"}, // row 1", "0")+"}\n"),
		one("NumPy", "["+strings.TrimSpace(grid(puzzle, " [#. #. #. #. #. #. #. #. #.]", "0"))+"]\n"),
		one("Python rows", grid(puzzle, "[#, #, #, #, #, #, #, #, #]", "None")),
		one("Python tuples", "(\n"+grid(puzzle, "  (#, #, #, #, #, #, #, #, #),", "0")+")\n"),
		one("Python dictionary", "{'solution': '"+solution+"', 'puzzle': '"+puzzle+"'}"),
		one("flat list", "[\n"+strings.TrimSuffix(grid(puzzle, sheet+",", "0"), ",\n")+"]"),
		one("a value a line", strings.NewReplacer("[", "[\n", ",", ",\n", "]", "\n]").Replace(matrix(other, "[", "#", "null", "]")), other),
		one("list of matrices", "["+matrix(puzzle, "[", "#", "0", "]")+","+matrix(other, "[", "#", "0", "]")+"]", puzzle, other),
		one("list of rows", `["`+strings.Join(rows(puzzle, compact, "."), `", "`)+`"]`),
		one("list of lines", `["`+strings.Repeat(puzzle+`","`, 7)+other+`"]`, append(slices.Repeat([]string{puzzle}, 7), other)...),
		one("list of pairs", `[["`+puzzle+`","`+solution+`"],["`+other+`","`+solution+`"]]`, puzzle, other),
		one("JSON lines", join(`{"id":1,"Solution":"`+solution+`","Puzzle":"`+puzzle+`"}`, `{"board":`+matrix(other, "[", "#", "0", "]")+`}`), puzzle, other),
		one("JSON in a wrapper", "{\n"+`"meta":{"n":2},"tags":["a","b"],"ids":[1,2,3,4,5,6,7,8,9],"puzzles":[{"grid":"`+puzzle+`"},{"value":`+matrix(other, "[", "#", "0", "]")+`,"solution":`+matrix(solution, "[", "#", "0", "]")+`}]}`, puzzle, other),
		one("JSON of lines", `{"name":"set","puzzles":["`+puzzle+`","`+other+`"]}`, puzzle, other),
		one("JSON by name", `{"easy":"`+puzzle+`","hard":`+matrix(other, "[", "#", "0", "]")+`}`, puzzle, other),
		one("JSON with a grid in a string", `{"question":"`+strings.ReplaceAll(grid(puzzle, spaced, "_"), "\n", `\n`)+`"}`),
		one("JSON in a fence", "```json\n"+`[{"puzzle":"`+puzzle+`"},]`+"\n```\n"+other, puzzle, other),
		one("XML", `<opensudoku version="2"><folder name="a"><!-- <game data="`+other+`"/> --><game state="1"`+"\n data='"+zeros(puzzle)+"'></game></folder></opensudoku>\n"+other, puzzle, other),
	}
}

func faultyCases() []readingCase {
	lines := rows(puzzle, compact, ".")
	ss := banded(puzzle, "###|###|###", ".", "-----------")
	return []readingCase{
		one("wrapped line", join(puzzle[:40], puzzle[40:], other), "line 1: 40 cells where 81", "line 2: 41 cells", other),
		one("verdicts of an earlier command", join("invalid", puzzle, "multiple", other), `line 1: "invalid"`, puzzle, `line 3: "multiple"`, other),
		one("stubs in a list", join(puzzle, "123", "53..7", other, "8..4", puzzle), puzzle, "line 2: 3 cells", "line 3: 5 cells", other, "line 5: 4 cells", puzzle),
		one("space in a line", join(puzzle[:30]+" "+puzzle[30:]), "line 1: .* cells where 81"),
		one("comma in a line", join(puzzle[:70]+","+puzzle[71:]), "line 1: 70 cells"),
		one("two lines run together", join(puzzle+other), "line 1: 162 cells"),
		one("question marks among dots", join(strings.Replace(puzzle, ".", "?", 5)), `"\?" at character 2 \(r1c2\)`),
		one("tilde", join("."+puzzle[1:40]+"~"+puzzle[41:]), "line 1: "),
		one("control character", join(puzzle[:5]+"\x07"+puzzle[6:]), `"\\a" at character 6`),
		one("digits in other fields", join(puzzle[:78]+",123"), "78 cells"),
		one("cut to the size of an 8x8", other+"\n"+strings.ReplaceAll(puzzle, "9", ".")[:64], other, "line 2: 64 cells .* cut short"),
		one("cut after two cells", other+"\n8.", other, "line 2: 2 cells"),
		one("8x8 beside a solution", join(strings.ReplaceAll(zeros(puzzle), "9", "0")[:64]+","+solution), "64 digits where 81"),
		one("exponent beside a solution", join("8,00021E+80;"+solution), "scientific notation"),
		one("empty puzzle column", join("puzzle,solution", ","+solution, "oops,", puzzle+","), `line 2: "puzzle" holds ""`, `line 3: .*"oops"`, puzzle),
		one("typo among 4x4 lines", join(small, small[:15]+"7", small), small, "line 2: 7 at .* 4x4", small),
		one("short 4x4 line", join(small, small[:15], small), small, "line 2: 15 cells where 16", small),
		one("numbers from 0", "0 15"+strings.Repeat(" .", 254), "0 may be a digit"),
		one("only comments", "# none\n\n", "fatal: no puzzle found: .* comments"),
		one("short 16x16 line", join(big[1:]), "255 cells where 256"),
		one("misplaced pencil mark", join("2"+strings.Repeat(".", 728)), "r1c1 can only have 1"),
		one("short grid does not borrow", join(lines[:8]...)+"\n"+grid(other, compact, "."), "line 1: .* 8 rows", other),
		one("short banded grid does not borrow", strings.Replace(banded(puzzle, compact, ".", ""), lines[8]+"\n", "", 1)+"\n"+banded(other, compact, ".", ""), "line 1: .* 8 rows", other),
		one("short boxed grid does not borrow", strings.ReplaceAll(join(lines[:8]...)+"\n"+grid(other, compact, "."), "\n", "\n---+---\n"), "line 1: .* 8 rows", other),
		one("short grid runs into the next", join(lines[:8]...)+grid(other, compact, "."), "line 1: .* 17 rows", "line 1: .* 17 rows"),
		one("short grid above a line", join(lines[:8]...)+other, "line 1: .* 8 rows", other),
		one("long band does not lend", strings.Replace(ss, "\n", "\n1..|...|...\n", 1)+"\n"+ss, "line 1: .* 10 rows", puzzle),
		one("long band among blank lines", "1........\n"+banded(puzzle, compact, ".", "")+"\n"+banded(other, compact, ".", ""), "line 1: .* 10 rows", other),
		one("missing band does not borrow", ss[48:]+"\n"+ss, "line 1: .* 6 rows", puzzle),
		one("long grid with an empty row", strings.Replace(grid(puzzle, barred, " "), "\n", "\n"+grid(empty[:9], barred, " "), 1), "line 1: .* 10 rows"),
		one("two digits in a cell", strings.Replace(grid(puzzle, spaced, "."), "7", "75", 1), "line 2: 75 at r2c5"),
		one("12 in a matrix", strings.Replace(matrix(puzzle, "[", "#", "0", "]"), "8", "12", 1), "12 at r1c1.* out of range"),
		one("letter in a 6x6", strings.Replace(grid(six, "###|###", "."), "|2..", "|2O.", 1)+other, "line 4: letter O", other),
		one("question mark in a 4x4", grid(small[:9]+"?"+small[10:], "#,#,#,#", "")+other, `line 3: "\?"`, other),
		one("question marks in rows", strings.Replace(grid(puzzle, compact, "?"), "?\n", "0\n", 1)+other, `line 1: "\?" at r1c2`, other),
		one("words beside the rows", labelled(rows(puzzle, compact, "."), "123456789", "Row %c: %s")+other, "line 1: .* other text", other),
		one("short grid in the first object", join(`{"grid":"`+puzzle[:10]+`"}`, `{"grid":"`+other+`"}`), "line 1: .* no puzzle", other),
		one("short saved game", `<game data="version: 1&#10;8|-|0|"/>`, "3 values where 243"),
		one("long grid", join(lines...)+join(lines[1]), "line 1: .* 10 rows"),
		one("labels with a slip", labelled(rows(puzzle+puzzle[:9], spaced, "."), "1123456789", "%c %s"), "10 rows of 10 cells"),
		one("short first row", join(lines...)[1:], "line 1: row 1 has 8 cells"),
		one("letter in a row", strings.Replace(grid(puzzle, spaced, "."), "7", "T", 1), "line 2: letter T at r2c5"),
		one("letters for zeros", grid(puzzle, compact, "O"), "line 1: letter O at r1c2"),
		one("trimmed tabs", regexp.MustCompile(`\t+\n`).ReplaceAllString(grid(puzzle, strings.ReplaceAll(sheet, ",", "\t"), ""), "\n"), "line [12]: "),
		one("words in a sheet", strings.Replace(grid(puzzle, sheet, ""), "8", "about 8", 1)+spacer, `line 1: "about 8" at r1c1`),
		one("error in a sheet", strings.Replace(grid(puzzle, strings.ReplaceAll(sheet, ",", "\t"), ""), "\t8", "\t#REF!", 1), `line 2: "#REF!" at r2c4`),
		one("sheet of eight rows", grid(puzzle[9:], sheet, ""), "8 rows"),
		one("5x5", grid(puzzle[5:30], "# # # # #", "."), "5x5 grid"),
		one("state against a given", "[Puzzle]\n"+join(lines...)+"[State]\n7"+join(lines...)[1:], "line 12: the state has 7 in r1c1"),
		one("deleted candidate", ":0000:x:"+puzzle+":41:\n", `"41"`),
		one("short matrix in a list", "["+matrix(puzzle[9:], "[", "#", "0", "]")+","+matrix(other, "[", "#", "0", "]")+"]", "8 rows", other),
		one("word in a matrix", strings.Replace(matrix(puzzle, "[", "#", "0", "]"), "0", "gap", 1), `"gap" at r1c2`),
		one("cut matrix", matrix(puzzle, "[", "#", "0", "]")[:100], "never closes"),
		one("broken JSON line", join(`{"puzzle":"`+puzzle[:50], `{"id":2,`, `{"puzzle":"`+other+`"}`, `{"id":4}`, `{"puzzle":null}`), "line 1: .* broken", "line 2: .* broken", other, "line 4: .* no puzzle", "line 5: "),
		one("broken JSON object", "{\n \"puzzle\": \""+puzzle+"\"\n \"solution\": \""+solution+"\"\n}\n", "line 1: .* broken"),
		one("JSON with cages", `{"grid":"`+puzzle+`","cages":[{"sum":3}]}`, `"cages" holds rules`),
		one("short XML game", "<opensudoku>\n<game data=\"123\"/>\n<game data=\""+other+"\"/>\n", "line 2: ", other, "fatal: .* XML"),
		one("link to a variant", "https://example.org/killersudoku.htm?bd="+zeros(puzzle), `"killer"`),
		one("short link", "https://example.org/?bd="+zeros(puzzle)[1:]+"\n", "80 cells"),
		one("nothing", "", "fatal: no puzzle found"),
		one("binary", "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00", "fatal: "),
	}
}

func inUTF16(text string) io.Reader {
	encoded := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return bytes.NewReader(encoded)
}

func checkTranscript(t *testing.T, got string, want []string) {
	t.Helper()
	matches := slices.EqualFunc(strings.Split(strings.TrimSuffix(got, "\n"), "\n"), want, func(line, want string) bool {
		return line == want || strings.Contains(line, ": ") && regexp.MustCompile(want).MatchString(line)
	})
	if !matches {
		t.Fatalf("got:\n%.1500s\nwant:\n%.1500s", got, join(want...))
	}
}

func TestForms(t *testing.T) {
	for _, c := range slices.Concat(goodCases(), faultyCases(), partCases(), rowCases(), ordinaryCases()) {
		t.Run(c.name, func(t *testing.T) {
			plain := transcript(t, strings.NewReader(c.input))
			checkTranscript(t, plain, c.want)
			if c.name == "binary" {
				return
			}
			for name, in := range map[string]io.Reader{
				"CRLF":   strings.NewReader(strings.ReplaceAll(c.input, "\n", "\r\n")),
				"CR":     strings.NewReader(strings.ReplaceAll(c.input, "\n", "\r")),
				"BOM":    strings.NewReader("\ufeff" + c.input),
				"UTF-16": inUTF16(c.input),
				"gzip":   iotest.OneByteReader(bytes.NewReader(gzipped(c.input[:len(c.input)/2], c.input[len(c.input)/2:]))),
				"zstd":   bytes.NewReader(zstdOf(c.input)),
			} {
				t.Run(name, func(t *testing.T) { checkTranscript(t, transcript(t, in), c.want) })
			}
		})
	}
}

func TestPausesChangeNothing(t *testing.T) {
	for _, c := range slices.Concat(goodCases(), faultyCases(), rowCases(), ordinaryCases()) {
		t.Run(c.name, func(t *testing.T) {
			checkTranscript(t, transcript(t, iotest.OneByteReader(strings.NewReader(c.input))), c.want)
		})
	}
}

func TestColumnsAndSolutions(t *testing.T) {
	for _, c := range []struct{ input, solution, columns string }{
		{"id,puzzle,solution,clues\n7," + puzzle + "," + solution + ",24\n", solution, "[{id 7} {clues 24}]"},
		{"id,start,end\n7," + puzzle + "," + solution + "\n", solution, "[{id 7}]"},
		{"puzzle,target\n" + puzzle + "," + solution + "\n", solution, "[]"},
		{"note;answer;question\n\"a;\"\"b\"\"\";" + solution + ";" + puzzle + "\n", solution, `[{note a;"b"}]`},
		{"puzzle,solution\n" + puzzle + ",\n", "", "[{solution }]"},
		{`{"puzzle":"` + puzzle + `","solutions":100000}`, "", "[{solutions 100000}]"},
		{"puzzle,solution\n" + puzzle + ",none\n", empty, "[{solution none}]"},
		{"puzzle,solution\n" + puzzle + "," + solution[:40] + "\n", strings.Repeat(".", 81), "[{solution " + solution[:40] + "}]"},
		{"puzzle,solution\n" + puzzle + "," + solution[:80] + "q\n", strings.Repeat(".", 81), "[{solution " + solution[:80] + "q}]"},
		{puzzle + "," + solution[1:] + "\n", strings.Repeat(".", 81), "[{solution " + solution[1:] + "}]"},
		{"457d14b48e66 " + puzzle + "  1.2\n", "", "[{field1 457d14b48e66} {field3 1.2}]"},
		{puzzle + ";7.2;;set 3;\n", "", "[{field2 7.2} {field4 set 3}]"},
		{"a\t" + solution + "\t" + puzzle + "\tb c\n", solution, "[{field1 a} {field4 b c}]"},
		{`{"id":7,"tags":["a"],"puzzle":"` + puzzle + `","solution":` + matrix(solution, "[", "#", "", "]") + `}`, solution, `[{id 7} {tags ["a"]}]`},
		{"model_answer,puzzle,solution\nnone," + puzzle + "," + solution + "\n", solution, "[{model_answer none}]"},
		{grid(puzzle, spaced, ".") + "\nSolution:\n" + grid(solution, spaced, ""), solution, "[]"},
		{`<game data="` + puzzle + `" note="hard"/>`, "", "[{note hard}]"},
	} {
		var batch format.Batch
		if err := format.NewReader(strings.NewReader(c.input)).ReadBatch(&batch, 9); err != nil {
			t.Fatal(err)
		}
		record := batch.Record(0)
		if got := string(record.AppendSolution(nil, record.Solution)); got != c.solution || fmt.Sprint(record.Columns) != c.columns || record.Grid.String() != puzzle {
			t.Errorf("%s\ngot solution %q and columns %v", c.input, got, record.Columns)
		}
		if claimed, ok := batch.Solution(0); ok != (c.solution != "") || ok && claimed.String() != c.solution {
			t.Errorf("%s\nthe batch has the solution %v, %v", c.input, claimed, ok)
		}
	}
}

func TestWarnings(t *testing.T) {
	for input, want := range map[string][]string{
		join("2", puzzle, other):                   nil,
		join("1", puzzle, "2", other):              nil,
		join("# 3", "1000", puzzle, other):         {"line 2: the count header says 1000, but the file holds 2"},
		join("puzzle,solution", puzzle+",8745921"): {"line 2: the solution beside the puzzle is damaged or cut short"},
		grid(other, sheet, "") + spacer:            {"line 1: empty rows stand both above and below this grid; it was taken to start here"},
	} {
		if _, got, err := readAll(strings.NewReader(input)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngot %q, %v, want %q", input, got, err, want)
		}
	}
}

func TestAlphabets(t *testing.T) {
	digits := make([]uint8, 256)
	digits[0], digits[1], digits[2] = 1, 10, 16
	for input, want := range map[string]string{
		"19G" + strings.Repeat("0", 253):       "1AG",
		"19F" + strings.Repeat("0", 253):       "1AG",
		"19g" + strings.Repeat(".", 253):       "1ag",
		"ABP" + strings.Repeat(".", 253):       "AJP",
		"09F" + strings.Repeat(".", 253):       "09F",
		strings.Repeat("0123456789abcdef", 16): "09f",
		"1 9 16" + strings.Repeat(" .", 253):   "1 10 16",
	} {
		record, err := format.Parse(input)
		if got := string(record.AppendSolution(nil, digits)); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%.20s: answered %.20s, %v, want %s", input, got, err, want)
		}
	}
}
