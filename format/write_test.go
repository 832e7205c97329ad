package format_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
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
		if f == format.ISS || f == format.FPuzzles || !complete && (record.Kind == format.Game || f == format.PencilGrid) {
			// These may state the same puzzle in other terms, but a second round changes nothing.
			want = text
			got, _ = write(t, f, back)
		}
		if got != want {
			t.Errorf("%s reads back as:\n%s\nwant:\n%s", f, got, want)
		}
		if complete && (back.Kind != record.Kind || !reflect.DeepEqual(back.Position, record.Position) ||
			record.Solution != nil && !slices.Equal(back.Solution, record.Solution)) {
			t.Errorf("%s reads back as %+v, want %+v", f, back, record)
		}
	}
}
