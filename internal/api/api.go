// Package api holds the operations on one puzzle and the shapes of their
// results. It knows nothing of flags, files or HTTP, so --format json, the
// server and the WebAssembly page all give the same answers.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Subject is the keys with which [AppendJSON] starts a result.
type Subject struct {
	Line int `json:"line"`
	// Puzzle is a line, or an object in our JSON form.
	Puzzle   Text           `json:"puzzle,omitempty"`
	Solution string         `json:"solution,omitempty"`
	State    string         `json:"state,omitempty"`
	Columns  map[string]any `json:"columns,omitempty"`
}

// A Failure is the result for a puzzle that got no other.
type Failure struct {
	// Verdict is "none", "multiple", "timeout" or "invalid".
	Verdict nonet.Verdict `json:"verdict"`
	// Error is the cause of "invalid".
	Error string `json:"error,omitempty"`
	// Found is how many solutions a count had reached at a "timeout".
	Found *int64 `json:"found,omitempty"`
}

// FailureOf turns an operation's error into a result.
func FailureOf(err error) Failure {
	switch {
	case errors.Is(err, nonet.ErrNoSolution):
		return Failure{Verdict: nonet.None}
	case errors.Is(err, nonet.ErrMultiple):
		return Failure{Verdict: nonet.Multiple}
	case errors.Is(err, context.DeadlineExceeded):
		if cut, ok := errors.AsType[unfinishedCount](err); ok {
			return Failure{Verdict: nonet.Timeout, Found: &cut.found}
		}
		return Failure{Verdict: nonet.Timeout}
	}
	return Failure{Verdict: nonet.Invalid, Error: err.Error()}
}

// AppendJSON appends one line: an object with the record's line number, puzzle
// and other columns, and then the fields of result: a struct, its JSON or nil.
// If flat, the puzzle is always a string.
func AppendJSON(text []byte, record format.Record, result any, flat bool) (_ []byte, err error) {
	switch r := result.(type) {
	case Rewritten:
		record, result = r.Record, nil
	case Solved:
		record.Solution = nil // the key is taken
	}
	if flat {
		text, err = record.AppendFlatObject(text)
	} else {
		text, err = record.AppendObject(text)
	}
	if err == nil && result != nil {
		text, err = appendMembers(text[:len(text)-len("}")], result)
	}
	return append(text, '\n'), err
}

// appendMembers ends an open object with the fields of a result.
func appendMembers(text []byte, result any) (_ []byte, err error) {
	// For these two the encoder would take longer than the work, and no value needs escapes.
	if solved, ok := result.(Solved); ok && solved.Solution != "" {
		text = append(append(text, `,"verdict":"`...), solved.Verdict.String()...)
		text = append(append(text, `","solution":"`...), solved.Solution...)
		return append(text, `"}`...), nil
	} else if form, ok := result.(Canonical); ok {
		text, err = form.Canonical.AppendText(append(text, `,"canonical":"`...))
		return append(text, `"}`...), err
	}
	object, marshalled := result.(json.RawMessage)
	if !marshalled {
		if object, err = marshal(inValues(result)); err != nil {
			return nil, err
		}
	}
	if object = bytes.TrimSpace(object); len(object) > len("{}") {
		text = append(text, ',')
	}
	return append(text, object[1:]...), nil
}

// marshal returns a line of JSON.
func marshal(value any) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false) // it would double the size of a drawing
	err := encoder.Encode(value)
	return line.Bytes(), err
}

// AsWritten returns the record's position on a board that has the input's own symbols, such as A to P.
func AsWritten(record format.Record) variant.Position {
	position := record.Position()
	if position.Puzzle.Digits.Len() <= 9 {
		return position
	}
	if symbols := strings.ToUpper(record.Symbols()); symbols != "" && symbols != position.Puzzle.Alphabet() {
		position.Puzzle = position.Puzzle.Clone()
		position.Puzzle.Symbols = symbols
	}
	return position
}

// Drawing returns the record's puzzle and game, in its own alphabet, for the
// caller to add to and draw.
func Drawing(record format.Record) *render.Drawing {
	drawing := render.Of(record.Position())
	drawing.Symbols = record.Symbols()
	return drawing
}

// Lists returns sets of digits as JSON holds them.
func Lists(sets []variant.Digits) (lists []variant.Values) {
	for _, set := range sets {
		lists = append(lists, slices.Collect(set.All()))
	}
	return lists
}
