package api

import (
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

func TestStepsShowValuesOnABoardFromZero(t *testing.T) {
	puzzle := &variant.Puzzle{Layout: variant.Square(4), Givens: variant.Grid{4, 2, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 3}}
	puzzle.Digits = variant.Range{Low: 0, High: 3}
	record := format.FromVariant(puzzle)
	hinted, err := Hint(t.Context(), record, HintOptions{})
	if err != nil || Move(*hinted.Step) != "r2c1=0" {
		t.Fatalf("the hint is %+v, %v", hinted, err)
	}
	explained, err := Explain(t.Context(), record, ExplainOptions{})
	if err != nil {
		t.Fatal(err)
	}
	const want = `"place":[{"cell":"r2c1","digit":0}],"remove":[],"pattern":[{"cell":"r2c1","role":"base","digit":0},{"cell":"r3c2","role":"witness"}]`
	for _, result := range []any{hinted, explained} {
		if text, err := AppendJSON(nil, record, result, false); err != nil || !strings.Contains(string(text), want) {
			t.Errorf("got %s, %v", text, err)
		}
	}
}
