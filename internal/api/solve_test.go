package api

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

func TestEveryKindOfRecordGetsTheSameAnswers(t *testing.T) {
	const smallest = "874591236369872154215364798426937581938145627157286943642753819781429365593618472"
	grid, err := nonet.Parse("87459..3636987..54215364798426937581938145627157286943642753819781429365593618472")
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range []format.Record{
		{Kind: format.Classic, Grid: grid},
		format.FromVariant(variant.FromCandidates(grid.Candidates())),
		format.FromPosition(variant.FromPosition(nonet.Position{Givens: grid})),
	} {
		solved, solveErr := Solve(t.Context(), record, record.Puzzle(), false)
		some, anyErr := Solve(t.Context(), record, record.Puzzle(), true)
		counted, countErr := Count(t.Context(), record, 3)
		checked, checkErr := Check(t.Context(), record, CheckOptions{})
		if err := errors.Join(solveErr, anyErr, countErr, checkErr); err != nil {
			t.Fatalf("kind %d: %v", record.Kind, err)
		}
		got := fmt.Sprint(solved.Verdict, " ", some.Solution, " ", counted.Count, counted.AtLimit, " ", checked.Differing)
		if want := "multiple " + smallest + " 2 false [r1c6 r1c7 r2c6 r2c7]"; got != want {
			t.Errorf("kind %d: got %s, want %s", record.Kind, got, want)
		}
	}
}

func TestUnreadableRecordKeepsItsColumns(t *testing.T) {
	record := format.Record{Line: 4, Kind: format.Invalid, Err: &format.Error{Line: 4}, Columns: []format.Column{{Name: "id", Value: "a7"}}}
	got, err := AppendJSON(nil, record, FailureOf(errors.New("too short")), false)
	if want := `{"line":4,"columns":{"id":"a7"},"verdict":"invalid","error":"too short"}` + "\n"; string(got) != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestFailureVerdicts(t *testing.T) {
	for want, err := range map[nonet.Verdict]error{nonet.None: nonet.Conflict{}, nonet.Multiple: nonet.ErrMultiple, nonet.Timeout: context.DeadlineExceeded} {
		if got := FailureOf(err); got != (Failure{Verdict: want}) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
