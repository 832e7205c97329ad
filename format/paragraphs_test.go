package format_test

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
)

// framed puts cells in the places of a frame's number signs.
func framed(frame, cells string) string {
	for _, cell := range cells {
		frame = strings.Replace(frame, "#", string(cell), 1)
	}
	return frame
}

func TestLoneLineIsReadAsAStreamIs(t *testing.T) {
	for _, text := range []string{puzzle, puzzle + "\r\n", solution, strings.ReplaceAll(puzzle, ".", "0"), strings.Replace(puzzle, ".", "0", 1),
		strings.Repeat(".", 81), strings.Repeat(".", 80) + "1", puzzle[:80] + "?", strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888000", 3)} {
		got, gotErr := format.Parse(text)
		want, wantErr := format.NewReader(strings.NewReader(text)).One()
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(gotErr, wantErr) {
			t.Errorf("%s: got %v, %v; want %v, %v", text, got, gotErr, want, wantErr)
		}
	}
}

func TestRunsOfGridsAreReadAsTheGeneralReaderDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	cells := func(blank string) string {
		grid, blanks := []byte(solution), []int{0, 20, 50, 50, 55, 60, 70, 85, 100}[random.IntN(9)]
		for i := range grid {
			if random.IntN(100) < blanks {
				grid[i] = blank[0]
			}
		}
		if random.IntN(4) == 0 {
			copy(grid[9*random.IntN(2)*random.IntN(9):], pick("123456789", "012345678", strings.Repeat(blank, 9), "2012.1.12", "111222333"))
		}
		return string(grid)
	}
	rounds := 1500
	if testing.Short() {
		rounds = 200
	}
	for range rounds {
		row := pick("#########", "# # # # # # # # #", "###|###|###", "### ### ###", "| # # # | # # # | # # # |", "#,#,#,#,#,#,#,#,#", " # # # | # # # | # # #") + "\n"
		border := pick("", "", "---------\n", "-----------\n", "------+-------+------\n", "+-------+-------+-------+\n")
		band, outer, blank := strings.Repeat(row, 3), pick("", border), pick(".", "0")
		frame := outer + band + border + band + border + band + outer + pick("\n", "\n", "\n\n")
		var text string
		for range 12 {
			text += framed(frame, cells(blank))
			if random.IntN(5) == 0 {
				text += pick("# a killer", "Solution:", "[State]", "cages:\n3 r1c1 r1c2", "variant: x", "id,puzzle", "7", "123456789", ".AntiKnight", puzzle,
					framed(band, cells(blank)), framed(frame, strings.Repeat("111222333", 3)+strings.Repeat("444555666", 3)+strings.Repeat("777888999", 3))) + pick("\n", "\n\n")
			}
		}
		// A space after every other row keeps it from being framed as the one above.
		ragged := strings.Split(text, "\n")
		for i := 0; i < len(ragged); i += 2 {
			ragged[i] += " "
		}
		text = strings.ReplaceAll(text, "\n", pick("\n", "\r\n"))
		got, _, err := readAll(strings.NewReader(text))
		if want := format.ReadGenerally(strings.Join(ragged, "\n")); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngot  %v, %v\nwant %v", text, got, err, want)
		}
	}
}

func TestSheetsAreReadAsTheGeneralReaderDoes(t *testing.T) {
	random, digit := rand.New(rand.NewPCG(3, 4)), regexp.MustCompile(`\d`)
	for range 300 {
		separator := []string{",", ";", "\t"}[random.IntN(3)]
		var rows, quoted []string
		for i := range 40 {
			cells := strings.Split(solution[i%10%9*9:][:9], "")
			if random.IntN(60) == 0 {
				cells = cells[1:]
			}
			for j := range cells {
				if i%10 == 9 || random.IntN(3) > 0 {
					cells[j] = ""
				}
			}
			rows = append(rows, strings.Join(cells, separator))
			// Quotes keep a row from being read as the one above.
			quoted = append(quoted, digit.ReplaceAllString(rows[i], `"$0"`))
		}
		got, _, err := readAll(strings.NewReader(strings.Join(rows, "\n")))
		if want := format.ReadGenerally(strings.Join(quoted, "\n")); err != nil || len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngot  %v, %v\nwant %v", strings.Join(rows, "\n"), got, err, want)
		}
	}
}
