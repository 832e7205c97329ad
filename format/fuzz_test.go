package format_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/nonet-sudoku/nonet/format"
)

// FuzzReader checks that any input is read without a panic, that messages are
// safe to show, and that each puzzle that is read can be written and read back.
func FuzzReader(f *testing.F) {
	for _, c := range slices.Concat(goodCases(), faultyCases(), variantCases()) {
		if len(c.input) < 1000 {
			f.Add([]byte(c.input))
		}
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		records, _, err := readAll(bytes.NewReader(input))
		if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("the message is %q", err)
		}
		for _, record := range records[:min(len(records), 2)] {
			switch {
			case record.Line < 1 || (record.Kind == format.Invalid) != (record.Err != nil):
				t.Errorf("read %+v", record)
			case record.Err == nil:
				checkRoundTrips(t, record)
			case strings.ContainsFunc(record.Err.Cause, unicode.IsControl):
				t.Errorf("the message is %q", record.Err)
			}
		}
	})
}

// FuzzBulkPath checks the bulk path against the general reader.
func FuzzBulkPath(f *testing.F) {
	f.Add(uint8(0), "", ",", "", "", ",", "")
	f.Add(uint8(1), "1,", ",", ",24", "2,", ",", ",25")
	f.Add(uint8(2), `"`, `","`, `"`, `"`, `","`, `"`)
	f.Add(uint8(4), "a1 ", " ", " ED=1.2", "b2 ", " ", " ED=7.1")
	f.Fuzz(func(t *testing.T, choice uint8, before, between, after, before2, between2, after2 string) {
		header := []string{"", "id,puzzle,solution,clues\n", "solution,puzzle\n", "a,b,c\n"}[choice%4]
		first, second := puzzle, []string{solution, ""}[choice/4%2]
		if choice/8%2 == 1 {
			first, second = second, first
		}
		text := header + join(before+first+between+second+after, before2+first+between2+second+after2)
		var batch format.Batch
		if format.NewReader(strings.NewReader(text)).ReadBatch(&batch, 9) != nil {
			return
		}
		general := format.ReadGenerally(text)
		for i := range min(batch.Len(), len(general)) {
			got, want := batch.Record(i), general[i]
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%q\ngot  %+v\nwant %+v", text, got, want)
			}
			if claimed, ok := batch.Solution(i); ok != (len(want.Solution) == 81) || ok && !bytes.Equal(claimed[:], want.Solution) {
				t.Fatalf("%q\nthe batch has the solution %v, %v", text, claimed, ok)
			}
		}
	})
}
