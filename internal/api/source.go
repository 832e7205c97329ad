package api

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Source is the part of a request that states a puzzle.
type Source struct {
	// Puzzle is in any form that package format reads.
	Puzzle Text `json:"puzzle"`
	// State is a position in the puzzle.
	State          Text `json:"state,omitempty"`
	IgnoreDrawings bool `json:"ignore_drawings,omitempty"`
	// Rule names rules for the whole board, to add to the puzzle's own.
	Rule Names `json:"rule,omitempty"`
}

// Text is a JSON string or, so that a puzzle in a JSON form needs no quoting,
// any other value as it was written.
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(value []byte) error {
	if value[0] == '"' || string(value) == "null" {
		return json.Unmarshal(value, (*string)(t))
	}
	*t = Text(value)
	return nil
}

// Names is a JSON list of strings, or a single one.
type Names []string

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Names) UnmarshalJSON(value []byte) error {
	if value[0] == '"' {
		*n = Names{""}
		return json.Unmarshal(value, &(*n)[0])
	}
	return json.Unmarshal(value, (*[]string)(n))
}

// Record reads the puzzle, in its state if it has one.
func (s Source) Record(ctx context.Context) (format.Record, error) {
	if strings.TrimSpace(string(s.Puzzle)) == "" {
		return format.Record{}, errors.New(`the request has no "puzzle"`)
	}
	rules, err := variant.BoardRules(s.Rule...)
	if err != nil {
		return format.Record{}, err
	}
	record, err := format.Options{
		IgnoreDrawings: s.IgnoreDrawings, Rules: rules,
		Solve: func(p *variant.Puzzle) (variant.Grid, error) { return p.Solve(ctx) },
	}.Parse(string(s.Puzzle))
	if err != nil || s.State == "" {
		return record, err
	}
	return record.WithState(string(s.State))
}
