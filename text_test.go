package nonet_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
)

func TestParseIgnoresWhiteSpace(t *testing.T) {
	var rows strings.Builder
	for row := range slices.Chunk([]byte(proper), 9) {
		rows.WriteString("\t" + string(row) + "\r\n")
	}
	if got, err := nonet.Parse(rows.String()); err != nil || got.String() != proper {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", proper[1:], proper + "1", proper + " x", " " + proper[1:]} {
		if _, err := nonet.Parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestJSONRoundTrip(t *testing.T) {
	type record struct {
		Puzzle nonet.Grid
		Cell   nonet.Cell
	}
	want := record{parse(proper), nonet.CellAt(3, 8)}
	text, err := json.Marshal(want)
	if err != nil || string(text) != `{"Puzzle":"`+proper+`","Cell":"r4c9"}` {
		t.Fatalf("got %s, %v", text, err)
	}
	var got record
	if err := json.Unmarshal(text, &got); err != nil || got != want {
		t.Errorf("got %v, %v", got, err)
	}
	for _, name := range []string{"r0c1", "r1c10", "c1r1", ""} {
		if err := got.Cell.UnmarshalText([]byte(name)); err == nil {
			t.Errorf("%q was taken for a cell", name)
		}
	}
}

func TestGeometry(t *testing.T) {
	for cell := range nonet.Cell(81) {
		peers := 0
		for other := range nonet.Cell(81) {
			if cell.Sees(other) {
				peers++
			}
		}
		if peers != 20 {
			t.Errorf("%v has %d peers", cell, peers)
		}
		for _, house := range cell.Houses() {
			if cells := house.Cells(); !slices.Contains(cells[:], cell) {
				t.Errorf("%v is not in %v", cell, house)
			}
		}
	}
}

func BenchmarkUnmarshalText(b *testing.B) {
	var grid nonet.Grid
	line := []byte(proper)
	for b.Loop() {
		if err := grid.UnmarshalText(line); err != nil || grid[80] != 2 {
			b.Fatal(grid, err)
		}
	}
}

func BenchmarkAppendText(b *testing.B) {
	grid, line := parse(proper), []byte(nil)
	for b.Loop() {
		line, _ = grid.AppendText(line[:0])
	}
	if string(line) != proper {
		b.Fatal(string(line))
	}
}
