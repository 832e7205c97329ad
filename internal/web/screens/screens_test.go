package screens

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/diagnose"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

// The first row of its solution is 874592136.
const usualPuzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"

type object = map[string]any

// told is the part of a [Coached] that the page reads.
type told struct {
	Verdict       nonet.Verdict
	Place, Remove []logic.Candidate
	Scenes        []Scene
	Diagnosis     struct {
		Erase   []diagnose.Placement `json:"wrong_entries"`
		Restore []diagnose.Placement `json:"struck_out"`
	}
}

// ask sends a request that must succeed.
func ask[Result any](t *testing.T, command string, request any) (result Result) {
	t.Helper()
	body, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	response := api.NewDispatcher(Operations()...).Answer(t.Context(), command, body)
	if err := json.Unmarshal(response.Body, &result); err != nil || response.Status != 200 {
		t.Fatalf("%s %.200s: status %d, %v: %.200s", command, body, response.Status, err, response.Body)
	}
	return result
}

func TestRequests(t *testing.T) {
	for _, c := range []struct {
		command, body string
		status        int
		phrase        string
	}{
		{"coach", `{"puzzle": "$P", "entries": [1]}`, 400, "81 cells"},
		{"coach", `{"puzzle": "1...............", "entries": [0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}`, 400, "5 is not a digit"},
		{"drill", `{"technique": "guessing"}`, 400, "guessing"},
		{"trace", `{"puzzle": "$P", "algorithm": "scan", "limit": 50001}`, 400, "50000"},
		{"unsolve", `{}`, 404, "choose from"},
	} {
		body, phrase := strings.ReplaceAll(c.body, "$P", usualPuzzle), strings.ReplaceAll(c.phrase, "$P", usualPuzzle)
		got := api.NewDispatcher(Operations()...).Answer(t.Context(), c.command, []byte(body))
		if got.Status != c.status || !strings.Contains(string(got.Body), phrase) || !json.Valid(got.Body) {
			t.Errorf("%s %.100s: got %d %.300s, want %d and %s", c.command, c.body, got.Status, got.Body, c.status, c.phrase)
		}
	}
}

// Every kind of game opens, and following its hints solves it.
func TestHintsSolveEveryKindOfGame(t *testing.T) {
	t.Parallel()
	requests := []object{{"level": "expert"}, {"size": 12}}
	for _, kind := range generate.Variants() {
		if kind != generate.Samurai {
			requests = append(requests, object{"variant": kind, "size": 6})
		}
	}
	if testing.Short() {
		requests = requests[:1]
	}
	for _, request := range requests {
		request["seed"] = 1
		board := ask[Board](t, "open", object{"puzzle": ask[object](t, "generate", request)["puzzle"]})
		if again := ask[Board](t, "open", object{"puzzle": board.Document}); again.Puzzle != board.Puzzle {
			t.Errorf("%v: its document reads back as %s, not %s", request, again.Puzzle, board.Puzzle)
		}
		entries, marks := make([]int, len(board.Givens)), make([]variant.Values, len(board.Givens))
		for {
			hint := ask[told](t, "coach", object{"puzzle": board.Puzzle, "entries": entries, "marks": marks})
			if hint.Verdict == nonet.Solved {
				break
			} else if hint.Verdict != nonet.Found || len(hint.Place)+len(hint.Remove) == 0 || len(hint.Scenes) != 4 {
				t.Fatalf("%v: the hint is %s, in %d stages: %s", request, hint.Verdict, len(hint.Scenes), hint.Scenes[0].Text)
			}
			for _, entry := range hint.Place {
				entries[entry.Cell.Row*board.Columns+entry.Cell.Column] = int(entry.Digit)
			}
			for _, note := range hint.Remove {
				noted := &marks[note.Cell.Row*board.Columns+note.Cell.Column]
				if *noted == nil {
					*noted = slices.Collect(board.Document.Digits.All().All())
				}
				*noted = slices.DeleteFunc(*noted, func(digit uint8) bool { return digit == note.Digit })
			}
		}
	}
}

func TestMistakesComeFirst(t *testing.T) {
	entries, marks := make([]int, 81), make([]variant.Values, 81)
	entries[1], marks[2] = 4, variant.Values{5, 9}
	hint := ask[told](t, "coach", object{"puzzle": usualPuzzle, "entries": entries, "marks": marks})
	if got := fmt.Sprintln(hint.Verdict, hint.Diagnosis.Erase, hint.Diagnosis.Restore); got != "mistake [r1c2=4] [r1c3=4]\n" || strings.Contains(hint.Scenes[0].Text, "4") {
		t.Errorf("got %s%s", got, hint.Scenes[0].Text)
	}
}

func TestAnEntryAgainstALoneCandidateIsAMistake(t *testing.T) {
	puzzle := json.RawMessage(`{"nonet": 1, "size": 4, "givens": [0,2,3,4, 3,4,1,2, 2,1,4,3, 4,3,2,1], "candidates": [{"cell": "r1c1", "digits": [1]}]}`)
	entries := make([]int, 16)
	entries[0] = 2
	if hint := ask[told](t, "coach", object{"puzzle": puzzle, "entries": entries}); fmt.Sprint(hint.Diagnosis.Erase) != "[r1c1=2]" {
		t.Errorf("the hint is %s: %s", hint.Verdict, hint.Scenes[0].Text)
	}
}

func FuzzAnswer(f *testing.F) {
	for command, body := range map[string]string{
		"open":        `{"puzzle": {"nonet": 1, "size": 4, "rules": [{"rule": "thermo", "cells": ["r1c1", "r1c2"]}]}}`,
		"coach":       `{"puzzle": ".23434122143432.", "entries": [1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0], "cell": "r4c4"}`,
		"drill":       `{"technique": "pointing", "seed": 1, "place": [{"cell": "r1c1", "digit": 1}], "remove": [{"cell": "r9c9", "digit": 10}]}`,
		"trace":       `{"puzzle": "1...............", "algorithm": "dlx", "skip": 1, "limit": 5}`,
		"walkthrough": `{"puzzle": "` + usualPuzzle + `"}`,
		"generate":    `{"size": 4, "variant": "killer", "level": "easy", "seed": 1}`,
	} {
		f.Add(command, body)
	}
	f.Fuzz(func(t *testing.T, command, body string) {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		if got := api.NewDispatcher(Operations()...).Answer(ctx, command, []byte(body)); !json.Valid(got.Body) {
			t.Errorf("got %d %s", got.Status, got.Body)
		}
	})
}

func TestBoards(t *testing.T) {
	board := ask[Board](t, "open", object{"puzzle": json.RawMessage(
		`{"nonet": 1, "size": 4, "rules": [{"rule": "cage", "cells": ["r1c1", "r2c3", "r4c4"], "sum": 7}]}`)})
	if len(board.Groups) != 13 || !slices.Equal(board.Groups[12].Cells, []int{0, 6, 15}) || !board.Captions || board.Instructions == "" {
		t.Errorf("a cage gives %+v", board.Groups)
	}
	if board := ask[Board](t, "open", object{"puzzle": usualPuzzle}); !board.Document.Plain() || strings.Contains(board.SVG, "<text") {
		t.Errorf("the classic board is %s", board.SVG)
	}
	if symbols := ask[Board](t, "open", object{"puzzle": object{"nonet": 1, "size": 26}}).Symbols; len(symbols) != 26 || symbols[9] != "10" {
		t.Errorf("a 26x26 has the symbols %v", symbols)
	}
	if game := ask[Board](t, "open", object{"puzzle": "8+5" + usualPuzzle[2:]}); game.Puzzle != usualPuzzle || game.Entries[1] != 5 {
		t.Errorf("a game opens as %s with %v", game.Puzzle, game.Entries)
	}
}

// The editor holds every puzzle as a document, and pencil marks must stay classic through that.
func TestPencilMarksSurviveTheEditor(t *testing.T) {
	pencilled := ask[struct{ Text string }](t, "convert", object{"puzzle": usualPuzzle, "format": "pencil"}).Text
	board := ask[Board](t, "open", object{"puzzle": pencilled})
	edited := ask[Board](t, "open", object{"puzzle": board.Document})
	if !edited.Document.Plain() || !reflect.DeepEqual(edited.Document, board.Document) || edited.Givens[0] != 8 {
		t.Fatalf("they come back as %s", edited.Puzzle)
	}
	if hint := ask[told](t, "coach", object{"puzzle": edited.Puzzle}); hint.Scenes[1].Title != string(logic.HiddenSingle) {
		t.Errorf("the hint is %s", hint.Scenes[0].Text)
	}
}

func TestWalkthroughIsTheExplanation(t *testing.T) {
	type text struct{ Text string }
	for seed := range 5 {
		puzzle := ask[object](t, "generate", object{"level": "expert", "seed": seed})["puzzle"].(string)
		var walked []text
		for source := (&WalkRequest{Played: Played{Source: api.Source{Puzzle: api.Text(puzzle)}}}); source != nil; {
			walk := ask[Walkthrough](t, "walkthrough", source)
			for _, step := range walk.Steps {
				walked = append(walked, text{step.Text})
			}
			if source = walk.Rest; source == nil && slices.Contains(walk.End.Grid, 0) {
				t.Errorf("%s ends unsolved", puzzle)
			}
		}
		if explained := ask[struct{ Steps []text }](t, "explain", object{"puzzle": puzzle}); !slices.Equal(walked, explained.Steps) {
			t.Errorf("%s: the walkthrough differs from explain", puzzle)
		}
	}
}

func TestDrillsAcceptEveryInstance(t *testing.T) {
	t.Parallel()
	for _, technique := range NewCatalogue().Drills {
		exercise, err := newDrill(t.Context(), technique, 3)
		if err != nil {
			t.Fatal(err)
		}
		last := exercise.Answers[len(exercise.Answers)-1]
		if !ask[Drilled](t, "drill", object{"technique": technique, "seed": 3, "place": last.Place, "remove": last.Remove}).Correct {
			t.Errorf("%s: an instance is refused", technique)
		}
		if ask[Drilled](t, "drill", object{"technique": technique, "seed": 3}).Correct {
			t.Errorf("%s: no answer is accepted", technique)
		}
	}
}

func TestTraceInStretches(t *testing.T) {
	stretch := func(skip, limit int) Traced {
		return ask[Traced](t, "trace", object{"puzzle": usualPuzzle, "algorithm": textbook.MRV, "skip": skip, "limit": limit})
	}
	whole, first, rest, end := stretch(0, mostMoves), stretch(0, 10), stretch(10, mostMoves), stretch(1<<30, 0)
	if !slices.Equal(append(first.Moves, rest.Moves...), whole.Moves) || first.Finished || !rest.Finished {
		t.Error("two stretches do not make up the whole")
	}
	if end.Effort != whole.Effort || end.Nodes-end.Backtracks != int64(strings.Count(usualPuzzle, ".")) || end.Made != int64(len(whole.Moves)) || slices.Contains(end.Grid, 0) {
		t.Errorf("skipping to the end gives %+v", end)
	}
}
