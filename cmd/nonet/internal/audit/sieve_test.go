package audit

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
)

// rowsOf audits a file against a test set.
func rowsOf(t *testing.T, test, file string) []Row {
	t.Helper()
	a := New([]string{"test", "file"}, Options{Tests: 1, Clean: true})
	for i, text := range []string{test, file} {
		reader := format.NewReader(strings.NewReader(text))
		for b := new(format.Batch); reader.ReadBatch(b, 50) == nil; {
			var s Section
			if i == 0 {
				_ = s.Remember(b) // a failure shows in the rows
			} else if err := s.ExamineBatch(t.Context(), b); err != nil {
				t.Fatal(err)
			}
			if err := a.Add(i, &s); err != nil {
				t.Fatal(err)
			}
		}
	}
	if _, err := a.Report(t.Context(), 3); err != nil {
		t.Fatal(err)
	}
	return a.Rows()[0]
}

func TestCleaningKeepsTheFirstSoundRowOfEachClass(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	bases := make([]nonet.Grid, 60)
	for i := range bases {
		bases[i] = solved
		for range 50 {
			bases[i][random.IntN(81)] = 0
		}
	}
	test := bases[0].String() + "\n" + bases[1].Disguise(9).String()
	for _, form := range []struct{ head, row, gap, foot string }{
		{"id,puzzle,solution\r\n", "%d,%v,%v\r\n", "", ""},
		{"id,puzzle,solution\r", "\"a\rb%d\",%v,%v\r", "", ""},
		{"", `{"id":%d.0, "puzzle":"%v","solution":"%v"}` + "\n", "", ""},
		{"[", `{"id":[%d],"puzzle":"%v","solution":"%v"}`, ", ", "]\n"},
	} {
		var all, sound []string
		taken := map[nonet.Grid]bool{bases[0].Canonical(): true, bases[1].Canonical(): true}
		for id := range 300 {
			seed := random.Uint64N(3)
			puzzle, claimed := bases[random.IntN(len(bases))].Disguise(seed), solved.Disguise(seed+random.Uint64N(2))
			row := fmt.Sprintf(form.row, id, puzzle, claimed)
			all = append(all, row)
			if solution, err := puzzle.Solve(); err == nil && solution == claimed && !taken[puzzle.Canonical()] {
				taken[puzzle.Canonical()], sound = true, append(sound, row)
			}
		}
		file, want := form.head+strings.Join(all, form.gap)+form.foot, form.head+strings.Join(sound, form.gap)+form.foot
		rows := rowsOf(t, test, file)
		var got strings.Builder
		if err := NewSieve(&got).Copy(strings.NewReader(file), rows, true); err != nil || got.String() != want || len(sound) < 20 {
			t.Errorf("got %q, %v; want %q", got.String(), err, want)
		}
		for text, want := range map[string]error{want: nil, file: ErrNotRows, form.head + sound[0] + form.foot: ErrNotRows} {
			if err := Verify(format.NewReader(strings.NewReader(text)), [][]Row{rows}); !errors.Is(err, want) {
				t.Errorf("%.60q: got %v, want %v", text, err, want)
			}
		}
	}
}
