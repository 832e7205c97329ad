package format_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// randomCells returns a grid that repeats no digit, with a given in each row.
func randomCells(random *rand.Rand, side int) string {
	layout := variant.Square(side)
	digits, shift := random.Perm(side), random.IntN(side)
	cells := make([]byte, 0, side*side)
	for row := range side {
		kept := random.IntN(side)
		for column := range side {
			symbol := "123456789ABC"[digits[(row%layout.BoxHeight*layout.BoxWidth+row/layout.BoxHeight+column+shift)%side]]
			if column != kept && random.IntN(5) < 3 {
				symbol = '.'
			}
			cells = append(cells, symbol)
		}
	}
	return string(cells)
}

// stackForms writes files of grids with the given side.
func stackForms(side int) map[string]listForm {
	inRows := func(start, between, end, blank string) func(string) string {
		return func(cells string) string {
			return grid(cells, start+strings.Repeat("#"+between, side-1)+"#"+end, blank)
		}
	}
	return map[string]listForm{
		"compact":        {between: "\n", write: inRows("", "", "", ".")},
		"spaced":         {between: "\n", write: inRows("", " ", "", "0")},
		"titled":         {start: "Grid\n", between: "Grid\n", write: inRows("", "", "", "0")},
		"sheets":         {between: "\n", write: inRows("", ",", "", "")},
		"bars":           {between: "\n", write: inRows("| ", " | ", " |", ".")},
		"stacked":        {write: inRows("", "", "", ".")},
		"stacked spaced": {write: inRows("", " ", "", ".")},
		"stacked sheets": {write: inRows("", ",", "", "0")},
		"matrices":       {"[\n", ",\n", "]", func(cells string) string { return "[\n" + inRows("[", ",", "],", "0")(cells) + "]" }},
	}
}

// slip changes a digit of a grid, or drops or repeats its row.
func slip(random *rand.Rand, text string) string {
	at := random.IntN(len(text))
	for text[at] < '1' || text[at] > '9' {
		at = random.IntN(len(text))
	}
	start, end := strings.LastIndexByte(text[:at], '\n')+1, at+strings.IndexByte(text[at:], '\n')+1
	choices := []string{text[:start] + text[end:], text[:end] + text[start:]}
	for _, typed := range []string{"", "#", "?", "q", "12", text[at:at+1] + " "} {
		choices = append(choices, text[:at]+typed+text[at+1:])
	}
	return choices[random.IntN(len(choices))]
}

func TestDamageSpoilsOneGridOfAnySize(t *testing.T) {
	for _, side := range []int{4, 6, 8, 12} {
		for name, form := range stackForms(side) {
			random := rand.New(rand.NewPCG(uint64(side), uint64(len(name))))
			for range 600 / side {
				puzzles := make([]string, 2+random.IntN(4))
				texts, victim := make([]string, len(puzzles)), random.IntN(len(puzzles))
				for i := range puzzles {
					puzzles[i] = randomCells(random, side)
					texts[i] = form.write(puzzles[i])
				}
				texts[victim] = slip(random, texts[victim])
				text := form.start + strings.Join(texts, form.between) + form.end
				records, _, err := readAll(strings.NewReader(text))
				right := err == nil && len(records) == len(puzzles)
				for i := 0; right && i < len(records); i++ {
					// With nothing between the grids, a row may fit several of them.
					if right = i == victim || strings.HasPrefix(name, "stacked"); records[i].Err == nil {
						got := string(records[i].AppendSolution(nil, records[i].Position().Grid()))
						right = got == puzzles[i] || i == victim && len(got) == side*side && differences(got, puzzles[i]) == 1
					}
				}
				if !right {
					t.Fatalf("%d %s, slip in %d of %d: %q\n%s", side, name, victim, len(puzzles), text, transcript(t, strings.NewReader(text)))
				}
			}
		}
	}
}

func TestLongRunsOfRowsStayInStep(t *testing.T) {
	for _, side := range []int{4, 6, 9, 12} {
		forms, spacer := stackForms(side), strings.Repeat(",", side-1)+"\n"
		forms["spaced sheets"] = listForm{between: spacer, write: forms["sheets"].write}
		forms["stacked empty fields"] = listForm{write: forms["sheets"].write}
		forms["widely spaced sheets"] = listForm{between: spacer + spacer, write: forms["sheets"].write}
		for name, form := range forms {
			random := rand.New(rand.NewPCG(uint64(side), uint64(len(name))))
			puzzles, texts := make([]string, 300), make([]string, 300)
			for i := range puzzles {
				puzzles[i] = randomCells(random, side)
				if empty := side * random.IntN(6*side); side == 9 && i > 1 && empty < side*side {
					puzzles[i] = puzzles[i][:empty] + strings.Repeat(".", side) + puzzles[i][empty+side:]
				}
				texts[i] = form.write(puzzles[i])
			}
			if got := transcript(t, strings.NewReader(form.start+strings.Join(texts, form.between)+form.end)); got != join(puzzles...) {
				t.Errorf("%d %s: got\n%.3000s", side, name, got)
			}
		}
	}
}

func TestALostRowSpoilsOneGridOfALongSheet(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for victim := 2; victim < 59; victim++ {
		blank, text, want := []string{"", "0"}[victim%2], "", make([]string, 60)
		for i := range want {
			want[i] = randomCells(random, 9)
			lines := rows(want[i], sheet, blank)
			if i == victim {
				lines, want[i] = lines[:8], "line .*: .* 8 rows"
			}
			text += join(lines...) + spacer
		}
		checkTranscript(t, transcript(t, strings.NewReader(text)), want)
	}
}
