package api

import (
	"context"
	"errors"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/logic"
)

var errNoScale = errors.New("ratings are for classic 9x9 Sudoku only, and this puzzle has another size or other rules")

// Rate rates a classic puzzle. Of a game in progress it rates the givens.
func Rate(ctx context.Context, record format.Record) (logic.Difficulty, error) {
	switch record.Kind {
	case format.Classic, format.Game:
		return logic.Rate(ctx, record.Grid)
	case format.PencilMarks:
		position, err := positionOf(record)
		if err != nil {
			return logic.Difficulty{}, err
		}
		return logic.RatePosition(ctx, position)
	default:
		return logic.Difficulty{}, errNoScale
	}
}
