package screens

import (
	"context"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// A WalkRequest asks for the steps from a position.
type WalkRequest struct {
	Played
	// Undrawn leaves out all but each step's name and rating.
	Undrawn bool `json:"undrawn,omitempty"`
}

// A Walkthrough is a stretch of a puzzle's explanation.
type Walkthrough struct {
	Steps []Moment `json:"steps"`
	// Rest is the request for the next stretch. After the last, End takes its place.
	Rest   *WalkRequest `json:"rest,omitempty"`
	End    *Moment      `json:"end,omitempty"`
	Solved bool         `json:"solved,omitempty"`
	// Arguments are those with which the explain command starts at the same step.
	Arguments []string `json:"arguments"`
}

// A Moment is a scene and the digits on the board at the time.
type Moment struct {
	Scene
	Grid variant.Values `json:"grid"`
}

// walkThrough stops after a few steps, or one that may have been slow to find,
// so that the page can show the first while the rest are on their way.
func walkThrough(ctx context.Context, request WalkRequest) (Walkthrough, error) {
	const mostSteps, slowRating = 20, logic.Rating(85)
	record, err := request.Record(ctx)
	if err != nil {
		return Walkthrough{}, err
	}
	explained, err := api.Explain(ctx, record, api.ExplainOptions{Enough: func(steps []logic.Step) bool {
		last := steps[len(steps)-1]
		return len(steps) == mostSteps || last.Rating > slowRating || last.Technique.IsTrial()
	}})
	if err != nil {
		return Walkthrough{}, err
	}
	walk, position := Walkthrough{Steps: []Moment{}, Arguments: argumentsFor(explained.Position)}, explained.Position
	for _, step := range explained.Steps {
		moment := Moment{Scene: Scene{Title: string(step.Technique), Rating: step.Rating, Estimated: !position.Puzzle.Plain()}}
		if !request.Undrawn {
			moment = Moment{stepScene(position, step), variant.Values(position.Grid())}
		}
		walk.Steps, position = append(walk.Steps, moment), step.ApplyTo(position)
	}
	if explained.Verdict == nonet.Found {
		walk.Rest = &WalkRequest{Played{request.Source, variant.Values(position.Entries), api.Lists(position.Marks)}, request.Undrawn}
		return walk, nil
	}
	walk.End = &Moment{sceneOf(&render.Drawing{Puzzle: position.Puzzle}), variant.Values(position.Grid())}
	walk.End.Title, walk.End.Text = "The end", explained.Text
	if walk.Solved = explained.Verdict == nonet.Solved; walk.Solved {
		walk.End.Text = "The puzzle is solved." // the explanation would name the hardest step of this stretch alone
	}
	return walk, nil
}
