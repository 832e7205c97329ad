package score_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/score"
	"github.com/nonet-sudoku/nonet/variant"
)

const (
	givens   = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"
	solution = "874592136369871254215364798426937581938145627157286943642753819781429365593618472"
	mistaken = "847592136369871254215364798426937581938145627157286943642753819781429365593618472"
)

func parse(t testing.TB, text string) *variant.Puzzle {
	t.Helper()
	record, err := format.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return record.Puzzle()
}

// rows writes each row by a pattern, in which # is its number and @ its cells.
func rows(grid, pattern, separator string) (text string) {
	for i := range 9 {
		cells := strings.Join(strings.Split(grid[9*i:][:9], ""), separator)
		text += strings.NewReplacer("#", fmt.Sprint(i+1), "@", cells, "%", string(rune('A'+i))).Replace(pattern)
	}
	return text
}

var forms = map[string]func(grid string) string{
	"line":       func(g string) string { return g },
	"sentence":   func(g string) string { return "So attempt 2 gives " + g + "." },
	"glued":      func(g string) string { return "Hmm..." + g },
	"chinese":    func(g string) string { return "经过3步得到" + g + "。" },
	"in chinese": func(g string) string { return rows(g, "第#行：@\n", " ") },
	"lines":      func(g string) string { return rows(g, "Line #: @\n", " ") },
	"elements":   func(g string) string { return rows(g, "<row>@</row>", " ") },
	"row keys":   func(g string) string { return rows(g, `{"row": [@]},`, ", ") },
	"dashes":     func(g string) string { return rows(g, " -@\n", "") },
	"matrix":     func(g string) string { return rows(g, `@ \\[2pt]`+"\n", " & ") },
	"numbered":   func(g string) string { return "1. " + g + " (81 digits)" },
	"spaced":     func(g string) string { return "it is " + rows(g, "@ ", " ") + "..." },
	"wrapped":    func(g string) string { return g[:27] + "\n" + g[27:54] + "\n" + g[54:] },
	"indented":   func(g string) string { return "[\n" + rows(g, "  [\n    @\n  ],\n", ",\n    ") + "]" },
	"rows":       func(g string) string { return rows(g, "@\r\n", "") },
	"fence":      func(g string) string { return "```text\n" + rows(g, "@\n", " ") + "```" },
	"lists":      func(g string) string { return "grid = [" + rows(g, "[@], ", ", ") + "]" },
	"remarks":    func(g string) string { return "[\n" + rows(g, "  [@],  // the row #, sum 45\n", ",") + "]" },
	"json":       func(g string) string { return `{"size": 9, "grid": "` + rows(g, `@\n`, " ") + `"}` },
	"row words":  func(g string) string { return rows(g, "- **Row #:** @ ✓\n", ", ") },
	"in a line":  func(g string) string { return rows(g, "r#: @; ", "") },
	"row labels": func(g string) string { return rows(g, "#. @\n", " ") },
	"letters":    func(g string) string { return "  1 2 3 4 5 6 7 8 9\n" + rows(g, "% @\n", " ") },
	"markdown": func(g string) string {
		return "| |1|2|3|4|5|6|7|8|9|\n" + strings.Repeat("|:-:", 10) + "|\n" + rows(g, "| **#** | @ |\n", " | ")
	},
	"headings": func(g string) string { return "|C1|C2|C3|C4|C5|C6|C7|C8|C9|\n" + rows(g, "|@|\n", "|") },
	"html": func(g string) string {
		return "<table>" + rows(g, "<tr><td>@</td></tr>", `</td><td class="c1">`) + "</table>"
	},
	"latex": func(g string) string {
		return `$$\boxed{\begin{array}{|ccc|ccc|ccc|}\hline ` + rows(g, `@ \\ \hline `, " & ") + `\end{array}}$$`
	},
	"boxes": func(g string) string {
		grid, _ := nonet.Parse(g)
		text, _ := format.Grid.Append(nil, format.Record{Grid: grid})
		return string(text)
	},
}

func TestTheLastFullGridCountsInAnyForm(t *testing.T) {
	puzzle, zeros := parse(t, givens), strings.ReplaceAll(givens, ".", "0")
	for name, form := range forms {
		for otherName, other := range forms {
			for _, text := range []string{
				form(solution),
				"Given:\n" + other(zeros) + "\nThen:\n" + form(solution) + "\nThis took 3 steps.",
				other(mistaken) + "\n\nNo, r1c2 is 7.\n\n" + form(solution),
				"<answer>" + form(solution) + "</answer> solves\n" + other(givens),
				form(solution) + "\n\n" + other(givens),
				form(solution) + "\n<think>" + other(mistaken) + "</think>",
				form(solution) + "\n<Thinking><answer>" + other(mistaken) + "</answer></Thinking>",
				other(mistaken) + "\n<answer>" + form(solution),
				form(solution) + "\nTo check:\n" + other(strings.Repeat("123456789", 9)),
				form(solution) + "\n" + rows(mistaken, "Column #: @\n", " "),
			} {
				if got := score.Find(puzzle, text, ""); got == nil || nonet.Grid(got).String() != solution {
					t.Fatalf("%s beside %s: got %v from %q", name, otherName, got, text)
				}
			}
		}
	}
}

func TestTextsThatHoldNoAnswer(t *testing.T) {
	puzzle := parse(t, givens)
	for _, text := range []string{
		"", "I cannot solve this.", givens, rows(givens, "@\n", " "),
		solution[:80], solution + "1", "1" + solution, solution + solution, mistaken[:40] + solution,
		rows(solution, "@\n", " ") + "5 9 3 6 1 8 4 7 2", "8 " + rows(solution, "@\n", " "),
		solution[:8] + "\n" + solution[8:18] + "\n" + rows(solution, "@\n", "")[20:],
		solution + " <answer></answer>", solution + " <answer>I give up</answer>",
		"<think>" + solution + "</think> Sorry.", solution + "</think> Sorry.", "<think>" + solution,
		solution + " <answer>I give up", solution + " <ANSWER>None</ANSWER>", "<reasoning>" + solution + "</reasoning> Sorry.",
		"[" + strings.Replace(rows(solution, "[@], ", ", "), "7", "-7", 1) + "]", rows(solution, "[-@], ", ", "),
		strings.Repeat("123456789", 1000), strings.Repeat("<", 1000),
	} {
		if got := score.Find(puzzle, text, ""); got != nil {
			t.Errorf("got %v from %q", got, text)
		}
	}
}

func TestOtherBoards(t *testing.T) {
	fromZero := variant.Square(4)
	fromZero.Digits = variant.Range{Low: 0, High: 3}
	for _, layout := range []variant.Layout{variant.Square(6), variant.Square(9), variant.Square(16), variant.Oblong(4, 6), variant.Samurai(), fromZero} {
		puzzle := &variant.Puzzle{Layout: layout}
		grid, err := puzzle.Any(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		line := string(format.FromVariant(puzzle).AppendSolution(nil, grid))
		var numbers, floats string
		for i, digit := range grid {
			if i%layout.Columns() == 0 {
				numbers, floats = numbers+"\n", floats+"]["
			}
			if digit != 0 {
				numbers += fmt.Sprint(" ", layout.Digits.Value(digit))
			}
			floats += fmt.Sprintf("%d.0, ", layout.Digits.Value(digit))
		}
		texts := []string{line, strings.ToLower(line), numbers, floats, strings.ReplaceAll(floats, ".0,", ",\n")}
		for _, alphabet := range []format.Alphabet{format.Letters, format.Hex} {
			if record := format.FromVariant(puzzle); layout.Height == 16 {
				record.Alphabet = alphabet
				texts = append(texts, string(record.AppendSolution(nil, grid)))
			}
		}
		for _, text := range texts {
			if got, err := score.Text(t.Context(), puzzle, "Here is the answer: "+text+"\nDone.", ""); got.Verdict != nonet.Right {
				t.Errorf("got %v, %v for %s", got, err, text)
			}
		}
	}
}

func FuzzText(f *testing.F) {
	for _, form := range forms {
		f.Add(form(solution))
	}
	puzzles := []*variant.Puzzle{parse(f, givens), parse(f, "42.....2.1.....3")}
	f.Fuzz(func(t *testing.T, text string) {
		for _, puzzle := range puzzles {
			mark, err := score.Text(t.Context(), puzzle, text, "")
			if solves := puzzle.Check(score.Find(puzzle, text, "")) == nil; err != nil || solves != (mark.Verdict == nonet.Right) {
				t.Errorf("got %v, %v", mark, err)
			}
		}
	})
}

func BenchmarkText(b *testing.B) {
	puzzle := parse(b, givens)
	for name, text := range map[string]string{"right": solution, "wrong": mistaken, "rows": forms["fence"](solution)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if mark, _ := score.Text(b.Context(), puzzle, text, ""); (mark.Verdict == nonet.Wrong) != (text == mistaken) {
					b.Fatal(mark)
				}
			}
		})
	}
}
