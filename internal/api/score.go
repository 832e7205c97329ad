package api

import (
	"context"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/score"
)

// Score marks an answer to the record's puzzle, written in the record's alphabet.
func Score(ctx context.Context, record format.Record, answer string) (score.Mark, error) {
	return score.Text(ctx, record.Puzzle(), answer, record.Symbols())
}

type scoreRequest struct {
	Source
	// Answer is any text, or a grid as JSON lists.
	Answer Text `json:"answer"`
}

func (request scoreRequest) answer(ctx context.Context, record format.Record) (score.Mark, error) {
	return Score(ctx, record, string(request.Answer))
}
