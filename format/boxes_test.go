package format_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
)

// flat is proper in boxes 2 high, and upright in boxes 3 high. Either would do for sparse.
const (
	flat   = ".....4.26..5.3...6.5.4....36..1....."
	sparse = "1.............2............3........"
)

var upright = transposed(flat, 6)

func transposed(cells string, side int) string {
	turned := make([]byte, len(cells))
	for i := range turned {
		turned[i] = cells[i%side*side+i/side]
	}
	return string(turned)
}

// boxHeights returns that of each record, or "?" for one that is refused.
func boxHeights(t *testing.T, input string) (heights string) {
	t.Helper()
	records, _, err := readAll(strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records {
		if record.Err != nil {
			heights += "?"
		} else {
			heights += fmt.Sprint(record.Puzzle().BoxHeight)
		}
	}
	return heights
}

func TestStatedBoxes(t *testing.T) {
	spaced := func(cells string) string { return grid(cells, "# # # # # #", "0") }
	object := func(keys, cells string) string { return fmt.Sprintf(`{%s, "puzzle": %q}`+"\n", keys, cells) }
	for _, c := range []struct{ input, want string }{
		{spaced(upright), "2"},
		{"6 3 2\n" + spaced(upright) + "6 2 3\n" + spaced(flat) + "6 3 2\n" + spaced(upright), "323"},
		{"3 2\n" + spaced(upright), "3"},
		{"6\n3 2\n" + spaced(upright), "3"},
		{"3 2\n" + spaced(flat), "2"},
		{"3 2\n" + spaced(sparse), "?"},
		{"2 3\n" + spaced(sparse), "2"},
		{"12\n" + spaced(sparse), "2"},
		{join("6x6 with 3x2 boxes", upright, flat, upright, puzzle, sparse), "32332"},
		{join("# Boxes: 3 by 2", upright), "3"},
		{join("box height: 3", sparse, sparse), "33"},
		{join("Box 3, row 2", sparse), "2"},
		{join("puzzle,box_height,box_width", sparse+",3,2", sparse+",2,3"), "32"},
		{object(`"boxWidth": 2`, sparse) + object(`"id": 2`, sparse), "32"},
		{object(`"block": {"w": 2, "h": 3}`, sparse), "3"},
		{object(`"box": [3, 2]`, upright) + object(`"box_size": "3x2"`, flat), "32"},
		{object(`"box_rows": 3, "box_cols": 2`, upright) + object(`"box_rows": 3, "box_cols": 2`, flat), "32"},
		{object(`"box_width": 48`, sparse) + object(`"hint": "box 3 2"`, sparse), "22"},
		{`{"box_height": 3, "puzzles": ["` + sparse + `", "` + upright + `", "` + sparse + `"]}`, "33?"},
		{join("- puzzle: "+sparse, "  box_height: 3", "- puzzle: "+flat), "32"},
		{join("- box_height: 3", "  puzzle: "+sparse, "- puzzle: "+flat), "32"},
		{object(`"style": {"boxBorderWidth": 2}`, sparse) + join("block_line_width: 2", sparse), "22"},
		{join("Submitted 3/2/2024", sparse, "Boxes: 2 rows 3 columns", sparse), "22"},
		{join("Boxes: 3 rows 2 columns", upright), "3"},
		{grid(flat, "## ## ##", ".") + "\n" + grid(upright, "## ## ##", ".") + "\n" + grid(sparse, "## ## ##", "."), "23?"},
		{`<sudoku boxWidth="2" boxHeight="3" data="` + sparse + `"/>`, "3"},
		{"boxes 3x2\n" + grid(sparse, "# # # | # # #", "."), "2"},
		{"6 3 2\n1 1 1\n2 4 3\n4 4 5\n5 1 4\n", "2"},
	} {
		if got := boxHeights(t, c.input); got != c.want {
			t.Errorf("the boxes are %s high, want %s, in\n%s", got, c.want, c.input)
		}
	}
}

func TestDrawnBoxes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, box := range [][2]int{{2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 4}, {4, 3}} {
		height, width := box[0], box[1]
		side := height * width
		cells := randomCells(random, side)
		if height > width {
			cells = transposed(cells, side)
		}
		drawn := func(between, bar, border string) (text string) {
			group := strings.Repeat("#"+between, width-1) + "#"
			for i, row := range rows(cells, strings.Repeat(group+bar, height-1)+group, ".") {
				if i > 0 && i%height == 0 {
					text += border
				}
				text += row + "\n"
			}
			return text
		}
		for _, text := range []string{
			drawn(" ", " | ", "------+------\n"), drawn("", "|", ""), drawn("", " ", "\n"), drawn(" ", " ", "==========\n"), drawn(" ", " │ ", "───┼───\n"),
		} {
			if got, want := boxHeights(t, text+"\n\n"+text), fmt.Sprintf("%d%[1]d", height); got != want {
				t.Fatalf("the boxes are %s high, want %s, in\n%s", got, want, text)
			}
			record, _ := format.Parse(text)
			written, err := format.Grid.Append(nil, record)
			if got := boxHeights(t, string(written)); err != nil || got != fmt.Sprint(height) {
				t.Fatalf("the boxes come back %s high (%v) from\n%s", got, err, written)
			}
		}
	}
}
