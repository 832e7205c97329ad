package api

import (
	"context"
	"errors"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/logic"
)

// Operations returns the table of public operations, each of which but draw mirrors
// a command: a request's keys are its flags. Packages printing and scanning hold one more each.
func Operations() []Operation {
	return []Operation{
		onPuzzle("solve", "Find the solution, and prove that there is no other.", solveRequest.answer),
		onPuzzle("count", "Count the solutions up to a limit, or estimate their number.", countRequest.answer),
		onPuzzle("check", "Say whether a puzzle is proper and a game is right, and if not why.", checkRequest.answer),
		onPuzzle("score", "Mark an answer: the last full grid in any text.", scoreRequest.answer),
		onPuzzle("hint", "Give the next step from a position, or point out a mistake.", hintRequest.answer),
		onPuzzle("explain", "Solve step by step, as a player would.", explainRequest.answer),
		onPuzzle("rate", "Rate difficulty on Sudoku Explainer's scale.", rateRequest.answer),
		onPuzzle("convert", "Rewrite a puzzle in another format.", convertRequest.answer),
		onPuzzle("generate", "Make a puzzle to order.", generateRequest.answer),
		onPuzzle("minimize", "Remove the givens that a puzzle does not need.", minimizeRequest.answer),
		onPuzzle("canon", "Give the one form that all disguises of a classic grid share.", canonRequest.answer),
		onPuzzle("shuffle", "Make a random disguise of a classic grid.", shuffleRequest.answer),
		onPuzzle("draw", "Draw a position as SVG, with its solution or its next step if asked.", drawRequest.answer),
	}
}

var errNegativeLimit = errors.New(`"limit" cannot be negative`)

type solveRequest struct {
	Source
	Any bool `json:"any"`
}

func (request solveRequest) answer(ctx context.Context, record format.Record) (Solved, error) {
	return Solve(ctx, record, record.Puzzle(), request.Any)
}

type countRequest struct {
	Source
	Limit    *int64 `json:"limit"`
	Estimate bool   `json:"estimate"`
}

func (request countRequest) answer(ctx context.Context, record format.Record) (Counted, error) {
	switch {
	case request.Estimate && request.Limit != nil:
		return Counted{}, errors.New(`an estimate takes no "limit"`)
	case request.Estimate:
		return Estimate(ctx, record)
	}
	limit := int64(DefaultCountLimit)
	if request.Limit != nil {
		limit = *request.Limit
	}
	if limit < 0 {
		return Counted{}, errNegativeLimit
	}
	return Count(ctx, record, limit, nonet.Threads(1)) // the other cores are for other requests
}

type checkRequest struct {
	Source
	CheckOptions
	Rules bool `json:"rules"`
}

func (request checkRequest) answer(ctx context.Context, record format.Record) (Checked, error) {
	switch {
	case request.Limit < 0:
		return Checked{}, errNegativeLimit
	case request.Rules:
		return Validate(record), nil
	}
	return Check(ctx, record, request.CheckOptions)
}

type hintRequest struct {
	Source
	HintOptions
}

func (request hintRequest) answer(ctx context.Context, record format.Record) (Hinted, error) {
	return Hint(ctx, record, request.HintOptions)
}

type explainRequest struct {
	Source
	ExplainOptions
}

func (request explainRequest) answer(ctx context.Context, record format.Record) (Explained, error) {
	return Explain(ctx, record, request.ExplainOptions)
}

type rateRequest struct{ Source }

func (rateRequest) answer(ctx context.Context, record format.Record) (logic.Difficulty, error) {
	return logic.RateOn(ctx, record.Puzzle())
}

// Converted is a puzzle in the format asked for, if one was.
type Converted struct {
	Text string `json:"text,omitempty"`
}

type convertRequest struct {
	Source
	Format format.Format `json:"format"`
}

func (request convertRequest) answer(ctx context.Context, record format.Record) (Converted, error) {
	record, err := request.Format.Complete(ctx, record)
	if err != nil || request.Format == "" {
		return Converted{}, err
	}
	var text strings.Builder
	writer := format.NewWriter(&text, request.Format)
	err = errors.Join(writer.Write(record), writer.Flush())
	return Converted{text.String()}, err
}
