package format_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/format"
)

// FuzzReader checks that any input is read without a panic, that messages are
// safe to show, and that each puzzle that is read can be written and read back.
func FuzzReader(f *testing.F) {
	for _, c := range slices.Concat(goodCases(), faultyCases(), variantCases(), partCases(), rowCases(), ordinaryCases()) {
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
				// JSON rightly refuses a column that is not UTF-8.
				record.Columns = slices.DeleteFunc(record.Columns, func(c format.Column) bool { return !utf8.ValidString(c.Name) || !utf8.ValidString(c.Value) })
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
	f.Add(uint8(4), "", " ", "easy", "", " ", ".AntiKing")
	f.Add(uint8(1), "1,", ",", ",24", "#2,", ",", ",.Windoku")
	f.Add(uint8(4), "", "", "\t7.2\t\t1.2", "", "", "\t7.1\t\teasy")
	f.Add(uint8(8), "7;", ";", `;"a b";`, "8;", ";", `;"a c";`)
	f.Add(uint8(4), "", "", "  #1 ED=7.2/1.2 by A", "", "", "  #2 1234123412341234")
	f.Add(uint8(4), "", "", " 1122112233443344", "", " ", "000000001111111122222222777777788887")
	f.Add(uint8(3), "1,", ",", "", "2,,", "", "")
	for _, after := range []string{`","n":null}`, `","n":"null"}`, `","n":17}`, `","n":"a\"b"}`, `","n":"cage"}`, `","n":1,"m":2}`, `","n":1} 2`, `","n":1`, `","n":one}`} {
		f.Add(uint8(0), `{"grid":"`, `","solution":"`, `","n":1}`, `{"grid":"`, `","solution":"`, after)
		f.Add(uint8(4), `{"puzzle": "`, "", `","n":"a"}`, `{"puzzle": "`, "", after)
	}
	f.Fuzz(func(t *testing.T, choice uint8, before, between, after, before2, between2, after2 string) {
		header := []string{"", "id,puzzle,solution,clues\n", "solution,puzzle\n", "a,b,c\n"}[choice%4]
		first, second := puzzle, []string{solution, ""}[choice/4%2]
		if choice/8%2 == 1 {
			first, second = second, first
		}
		text := longList + header + join(before+first+between+second+after, before2+first+between2+second+after2)
		var batch format.Batch
		if format.NewReader(strings.NewReader(text)).ReadBatch(&batch, 99) != nil {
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

func TestAMapIsSeenBelowOtherLongNumbers(t *testing.T) {
	for header, start := range map[string]string{"id,puzzle,solution,extra": "7," + puzzle + "," + solution, "puzzle,extra": puzzle} {
		rows := strings.Repeat(start+","+strings.Repeat("011", 27)+"\n", 2*format.ListLength)
		records, _, err := readAll(strings.NewReader(header + "\n" + rows + start + "," + regions + "\n" + rows))
		if err != nil || len(records) != 4*format.ListLength+1 {
			t.Fatalf("%s: %d records, %v", header, len(records), err)
		}
		if got := records[2*format.ListLength]; got.Err != nil || got.Puzzle().Regions == nil {
			t.Errorf("%s: the jigsaw is read as %v", header, got)
		}
	}
}

func TestAMapWithASlipIsRefusedLateInAList(t *testing.T) {
	named := "puzzle,extra\n" + strings.Repeat(puzzle+",none\n", 2*format.ListLength)
	solved := strings.Repeat(puzzle+","+solution+"\n", 2*format.ListLength)
	for _, rows := range []string{named, solved, longList} {
		for cell := range len(regions) {
			slipped := []byte(regions)
			slipped[cell] = regions[(cell+40)%len(regions)]
			text := rows + puzzle + "," + string(slipped) + "\n"
			if got, _, err := readAll(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, format.ReadGenerally(text)) {
				t.Errorf("%s is read as %v, %v", slipped, got[len(got)-1], err)
			}
		}
	}
}

func TestAnIDLikeASmallMapIsAColumn(t *testing.T) {
	const id = "1122112233443344"
	for _, text := range []string{"id,puzzle\n" + id + "," + puzzle, puzzle + " " + id} {
		if got := parse(t, text); got.Grid.String() != puzzle || len(got.Columns) != 1 || got.Columns[0].Value != id {
			t.Errorf("%q is read as %v with %v", text, got, got.Columns)
		}
	}
}

func TestBulkPathReadsCommentsAsTheGeneralOneDoes(t *testing.T) {
	loose := strings.Repeat(".", 40) + puzzle[40:]
	for _, comment := range []string{"# no. 1", "# a killer", "# see r1c1", "# # a a b b", "# a\r# thermo", "#1", "# "} {
		for _, next := range []string{puzzle, loose, puzzle[1:] + "?", "N/A", ".AntiKnight"} {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				text := longList + strings.Join([]string{puzzle, comment, next, comment, puzzle, "12", comment, loose, ""}, end)
				if got, _, err := readAll(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, format.ReadGenerally(text)) {
					t.Errorf("%q above %q with %q: %v", comment, next, end, err)
				}
			}
		}
	}
}

// TestNoSlipGoesUnnoticed drops or doubles each character and each line of the
// good inputs. Unless that only empties a cell, the result is the same or an error.
func TestNoSlipGoesUnnoticed(t *testing.T) {
	for _, c := range goodCases() {
		// Where empty rows may be spacing, a grid with a row less is another grid.
		if !slices.Equal(c.want, []string{puzzle}) || strings.Contains(c.input, spacer) || c.name == "grid in Markdown" {
			continue
		}
		var slips []string
		for _, pieces := range [][]string{strings.Split(c.input, ""), strings.SplitAfter(c.input, "\n")} {
			for i, piece := range pieces {
				if (len(piece) > 1 || strings.ContainsAny(piece, ".0123456789")) && (i%4 == 0 || len(c.input) < 400 && !testing.Short()) {
					before, after := strings.Join(pieces[:i], ""), strings.Join(pieces[i+1:], "")
					slips = append(slips, before+after, before+piece+piece+after)
				}
			}
		}
		for _, slip := range slips {
			records, warnings, err := readAll(strings.NewReader(slip))
			if err != nil || warnings != nil || slices.ContainsFunc(records, func(r format.Record) bool { return r.Err != nil }) {
				continue
			}
			if got := records[0].Grid.String(); records[0].Kind == format.Classic && differences(got, c.want[0]) > 1 || !records[0].Puzzle().Plain() {
				t.Errorf("%s is misread as %s:\n%s", c.name, got, slip)
				break
			}
		}
	}
}

func differences(a, b string) (n int) {
	for i := range len(a) {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}
