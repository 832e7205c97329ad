package format_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
)

// readReserving reads with as many fills at once as it can get, up to a bound.
func readReserving(t *testing.T, in io.Reader) (records []format.Record, reserved int) {
	t.Helper()
	reader := format.NewReader(in)
	reader.Warn = func(warning *format.Error) { t.Error(warning) }
	keep := func(b *format.Batch) {
		for i := range b.Len() {
			records = append(records, b.Record(i))
		}
	}
	for {
		var fills sync.WaitGroup
		for range 5 {
			if fill := reader.Reserve(700); fill != nil {
				b := new(format.Batch)
				fills.Go(func() { fill(b, func() { keep(b); reserved += b.Len() }) })
			}
		}
		var b format.Batch
		err := reader.ReadBatch(&b, 1100)
		fills.Wait()
		if errors.Is(err, io.EOF) {
			return records, reserved
		} else if err != nil {
			t.Fatal(err)
		}
		keep(&b)
	}
}

func TestReservingChangesNoRecord(t *testing.T) {
	original, _ := nonet.Parse(puzzle)
	var lines strings.Builder
	for i := range uint64(3000) {
		lines.WriteString(original.Disguise(i).String() + "\n")
	}
	clean := lines.String()
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, c := range map[string]struct {
		text     string
		reserves bool
	}{
		"clean":           {clean + clean, true},
		"no last end":     {clean + clean + puzzle, true},
		"BOM and CRLF":    {"\xef\xbb\xbf" + crlf + crlf, true},
		"count":           {"6000\n" + clean + clean, true},
		"mixed ends":      {clean + crlf + clean + crlf, true},
		"slips":           {clean + puzzle[1:] + "\n" + puzzle + "1\n" + clean + "\n# note\n" + clean, true},
		"other forms":     {clean + grid(puzzle, spaced, ".") + clean + puzzle + " a7\n" + clean, true},
		"a stray symbol":  {clean + "!" + puzzle[1:] + "\n" + clean, true},
		"packed":          {string(gzipped(clean, clean)), false},
		"UTF-16":          {"\xfe\xff\x00" + strings.Join(strings.Split(clean, ""), "\x00"), false},
		"too few to gain": {clean[:900*82], false},
	} {
		want, none := readReserving(t, io.MultiReader(strings.NewReader(c.text)))
		got, reserved := readReserving(t, strings.NewReader(c.text))
		if !reflect.DeepEqual(got, want) || none > 0 || (reserved > 0) != c.reserves {
			t.Errorf("%s: %d records, %d of them reserved; want the same %d as from a stream", name, len(got), reserved, len(want))
		}
	}
}
