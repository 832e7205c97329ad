package screens

import (
	"context"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

type coachRequest struct {
	Played
	// Cell is the one to reveal, if it is empty and no technique gives a step.
	Cell *variant.Cell `json:"cell"`
}

// Coached is a hint and the scenes that tell it.
type Coached struct {
	api.Hinted
	Scenes []Scene `json:"scenes"`
	// Arguments are those with which the hint command gives the same step, if it does.
	Arguments []string `json:"arguments,omitempty"`
	// Unchecked says that the puzzle was too hard for mistakes to be looked for.
	Unchecked bool `json:"unchecked,omitempty"`
}

func coach(ctx context.Context, request coachRequest) (Coached, error) {
	record, err := request.Record(ctx)
	if err != nil {
		return Coached{}, err
	}
	hinted, err := api.Hint(ctx, record, api.HintOptions{Reveal: true, Cell: request.Cell})
	if err != nil {
		return Coached{}, err
	}
	coached := Coached{Hinted: hinted}
	if hinted.Step == nil {
		coached.Scenes = outcomeScenes(record.Puzzle(), hinted.Outcome())
		return coached, nil
	}
	coached.Unchecked = hinted.Caveat == logic.UncheckedProgress
	for _, stage := range append(hinted.Stages, *hinted.Step) {
		coached.Scenes = append(coached.Scenes, stepScene(hinted.Position, stage))
	}
	first, last := &coached.Scenes[0], &coached.Scenes[len(coached.Scenes)-1]
	if last.Text = hinted.Preface + last.Text; hinted.Technique == "" {
		first.Title, last.Title = "No mistakes so far", "A cell from the solution"
		return coached, nil
	}
	first.Title, coached.Arguments = "Where to look", argumentsFor(hinted.Position)
	return coached, nil
}

// outcomeScenes says why there is no step. It shows where mistakes are, and only then what they are.
func outcomeScenes(puzzle *variant.Puzzle, outcome api.Outcome) []Scene {
	var cells []variant.Cell
	if report := outcome.Diagnosis; report != nil {
		for _, mistake := range slices.Concat(report.WrongEntries, report.StruckOut) {
			cells = append(cells, mistake.Cell)
		}
	}
	drawing := &render.Drawing{Puzzle: puzzle}
	drawing.Highlight(render.Wrong, 0, cells...)
	what := sceneOf(drawing)
	what.Title, what.Text = "First, a mistake", outcome.Text
	where := what
	switch {
	case len(cells) == 1:
		where.Text = fmt.Sprintf("Something is wrong in %v.", cells[0])
		return []Scene{where, what}
	case len(cells) > 1:
		where.Text = fmt.Sprintf("Something is wrong in %d cells, starting with %v.", len(cells), cells[0])
		return []Scene{where, what}
	case outcome.Verdict == nonet.Solved:
		what.Title = "Solved"
	case outcome.Verdict != nonet.Mistake:
		what.Title = "Not a proper puzzle"
	}
	return []Scene{what}
}

func argumentsFor(position variant.Position) []string {
	arguments := []string{format.FromVariant(position.Puzzle).String()}
	if position.Marks != nil || !slices.Equal(position.Grid(), position.Puzzle.Givens) {
		arguments = append(arguments, "--state", format.FromPosition(position).State())
	}
	return arguments
}
