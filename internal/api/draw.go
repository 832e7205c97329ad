package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/render"
)

// Drawn is a picture of a position.
type Drawn struct {
	SVG string `json:"svg"`
	// Text is the hint in sentences, or why there is none, if one was asked for.
	Text string `json:"text,omitempty"`
}

type drawRequest struct {
	Source
	// Solution fills in the only solution.
	Solution bool `json:"solution"`
	// Hint draws the step that a hint with the same options gives.
	Hint bool `json:"hint"`
	HintOptions
	// Theme is "light" unless given, "dark", or "auto" to follow the page around the SVG.
	Theme string `json:"theme"`
}

var themes = map[string]render.Theme{"": render.Light, "light": render.Light, "dark": render.Dark, "auto": render.Auto}

func (request drawRequest) answer(ctx context.Context, record format.Record) (drawn Drawn, err error) {
	drawing := Drawing(record)
	theme, known := themes[request.Theme]
	switch {
	case !known:
		return drawn, fmt.Errorf("%.40q is not a theme: choose light, dark or auto", request.Theme)
	case request.Solution && request.Hint:
		return drawn, errors.New(`a drawing shows the "solution" or a "hint", not both`)
	case request.Solution:
		if drawing.Entries, err = record.Puzzle().Solve(ctx); err != nil {
			return drawn, err
		}
	case request.Hint:
		hinted, err := Hint(ctx, record, request.HintOptions)
		if err != nil {
			return drawn, err
		}
		if drawn.Text = hinted.Text; hinted.Step != nil {
			drawing = render.StepOn(hinted.Position, *hinted.Step)
		}
	}
	drawing.Instructions = true
	drawn.SVG = string(drawing.SVG(theme))
	return drawn, nil
}
