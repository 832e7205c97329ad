package format_test

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

func write(tb testing.TB, f format.Format, records ...format.Record) (string, error) {
	tb.Helper()
	var text bytes.Buffer
	writer := format.NewWriter(&text, f)
	for _, record := range records {
		if err := writer.Write(record); err != nil {
			return "", err
		}
	}
	err := writer.Flush()
	return text.String(), err
}

// checkRoundTrips checks that each format either refuses the record or writes what reads back the same.
func checkRoundTrips(t *testing.T, record format.Record) {
	t.Helper()
	for _, f := range format.Formats() {
		text, err := write(t, f, record)
		complete := f == format.JSON || f == format.CSV
		if err != nil {
			if complete || f == format.Line {
				t.Errorf("%s: %v", f, err)
			}
			continue
		}
		back, err := format.Parse(text)
		if err != nil {
			t.Errorf("%s: %v in:\n%s", f, err, text)
			continue
		}
		want, _ := write(t, format.Line, record)
		got, _ := write(t, format.Line, back)
		if f == format.ISS || f == format.FPuzzles || !complete && (record.Position().IsGame() || f == format.PencilGrid) {
			// These may state the same puzzle in other terms, but a second round changes nothing.
			want = text
			got, _ = write(t, f, back)
		}
		if got != want {
			t.Errorf("%s reads back as:\n%s\nwant:\n%s", f, got, want)
		}
		if complete && (back.Kind != record.Kind || !reflect.DeepEqual(back.Position().Entries, record.Position().Entries) ||
			!slices.Equal(back.Position().Marks, record.Position().Marks) ||
			record.Solution != nil && !slices.Equal(back.Solution, record.Solution)) {
			t.Errorf("%s reads back as %+v, want %+v", f, back, record)
		}
	}
}

func parse(t *testing.T, text string) format.Record {
	t.Helper()
	record, err := format.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestFilesReadBack(t *testing.T) {
	records := []format.Record{parse(t, puzzle), parse(t, hollow), parse(t, "7,"+other+","+solution), parse(t, puzzle)}
	for _, f := range format.Formats() {
		text, err := write(t, f, records...)
		back, _, _ := readAll(strings.NewReader(text))
		same := slices.EqualFunc(back, records, func(got, want format.Record) bool {
			return got.Grid == want.Grid || f == format.PencilGrid && slices.Equal(got.Puzzle().Candidates, variant.FromCandidates(want.Grid.Candidates()).Candidates)
		})
		if err != nil || !same {
			t.Errorf("%s: %v\n%s", f, err, text)
		}
	}
}

func TestColumnsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("a1=+-@'\",;\t\n #[{é")), 1, 6, -1)
		record := format.Record{Line: 3, Grid: nonet.Grid{5}}
		record.Columns = []format.Column{{Name: "id", Value: text.Draw(t, "id")}, {Name: "=note", Value: text.Draw(t, "note")}}
		for _, f := range []format.Format{format.CSV, format.JSON} {
			var file strings.Builder
			writer := format.NewWriter(&file, f)
			err := errors.Join(writer.Write(record), writer.Flush())
			back, fault := format.Parse(file.String())
			if want := append([]format.Column{{Name: "line", Value: "3", JSON: f == format.JSON}}, record.Columns...); err != nil || fault != nil || !slices.Equal(back.Columns, want) {
				t.Fatalf("%q reads back as %q: %v, %v", file.String(), back.Columns, err, fault)
			}
		}
	})
}

func TestDamagedSolutionIsWrittenAsItCame(t *testing.T) {
	record := parse(t, puzzle+","+solution[1:])
	if got, _ := write(t, format.CSV, record); got != join("line,puzzle,solution", "1,"+puzzle+","+solution[1:]) {
		t.Errorf("got %q", got)
	}
	checkRoundTrips(t, record)
}

func TestOpenSudokuGames(t *testing.T) {
	// Each version's way to write a cell, an entry of 7, and notes of 4 and 9.
	for version, cells := range map[string][3]string{
		"1": {"#|-|0|", "7|-|1|", "0|4,9,|1|"},
		"2": {"#|0||0|", "7|0||1|", "0|264||1|"},
		"3": {"#|0|0|", "7|0|1|", "0|264|1|"},
		"5": {"#|0|0|0|0|", "7|0|0|2|1|", "0|264|0|0|1|"},
	} {
		data := rows(puzzle, cells[0], "0")
		read := func() format.Record {
			return parse(t, `<game data="version: `+version+"&#10;"+strings.Join(data, "")+`"/>`)
		}
		if fresh := read(); fresh.Kind != format.Classic || fresh.Grid.String() != puzzle {
			t.Errorf("version %s: %+v", version, fresh)
		}
		data[1], data[2] = cells[1], cells[2]
		played := read()
		if game, _ := played.Position().Classic(); game.Givens.String() != puzzle || game.Entries != (nonet.Grid{1: 7}) || game.Marks[2] != nonet.DigitsOf(4, 9) {
			t.Errorf("version %s: %+v", version, game)
		}
		checkRoundTrips(t, played)
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	got := string(format.AppendCSV(nil, "=1+1", "+a", "-a", "@a", "\t=a", " =a", "'=a", "a;=b", "-1.5", "-Inf", "'a"))
	if want := "'=1+1,'+a,'-a,'@a,\"'\t=a\",' =a,''=a,\"a;=b\",-1.5,'-Inf,'a\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGames(t *testing.T) {
	played, _ := nonet.Parse("87" + puzzle[2:])
	noted := played.Candidates()
	noted[2] = nonet.DigitsOf(4, 9)
	marks, _ := write(t, format.Line, format.FromVariant(variant.FromCandidates(noted)))
	sparse := strings.Repeat(".", 18) + marks[18:27] + strings.Repeat(".", 702)
	for state, want := range map[string]nonet.Digits{
		played.String():                0,
		".7" + strings.Repeat(".", 79): 0,
		"8+7" + puzzle[2:]:             0,
		played.String() + " " + marks:  noted[2],
		played.String() + " " + sparse: noted[2],
		marks:                          noted[2],
	} {
		record, err := parse(t, puzzle).WithState(state)
		if game, _ := record.Position().Classic(); err != nil || game.Givens.String() != puzzle || game.Entries[1] != 7 || game.Marks[2] != want {
			t.Fatalf("%s: %+v, %v", state, game, err)
		}
		checkRoundTrips(t, record)
		if _, err := write(t, format.SDK, record); (err != nil) != (want != 0) {
			t.Errorf("%s as sdk: %v", state, err)
		}
		if text, _ := write(t, format.PencilGrid, record); !strings.Contains(text, "| 8 ") || strings.Contains(text, "none") {
			t.Errorf("%s is written as:\n%s", state, text)
		}
	}
	for _, state := range []string{"9" + puzzle[1:], puzzle[1:], small, "hello"} {
		if _, err := parse(t, puzzle).WithState(state); err == nil {
			t.Errorf("%s is taken as a state", state)
		}
	}
}
