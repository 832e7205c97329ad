package api

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

// ExplainOptions tune [Explain].
type ExplainOptions struct {
	// Without names techniques or families to leave out: see [logic.ParseFamily].
	Without []string `json:"without"`
	// RatingPath asks for the steps behind the rating, which start from the givens.
	RatingPath bool `json:"rating_path"`
	// Enough, if set, can end the explanation after a step. Its verdict is then "found".
	Enough func(steps []logic.Step) bool `json:"-"`
}

// Explained is a whole solve, or as much of one as there is.
type Explained struct {
	Outcome
	// Summary counts the steps of each technique, easiest first.
	Summary []Tally      `json:"summary"`
	Steps   []logic.Step `json:"steps"`
	// Position is the one that the first step starts from.
	Position variant.Position `json:"-"`
}

// A Tally is how often an explanation uses a technique.
type Tally struct {
	Technique logic.Technique `json:"technique"`
	Count     int             `json:"count"`
	// Rating is that of the hardest of those steps.
	Rating logic.Rating `json:"rating"`
}

// Explain solves from the record's position, step by step.
func Explain(ctx context.Context, record format.Record, options ExplainOptions) (Explained, error) {
	off, err := Techniques(options.Without)
	if err != nil {
		return Explained{}, err
	}
	written := AsWritten(record)
	position, path := lesson(written), logic.ExplainOn(ctx, written, off...)
	if options.RatingPath {
		if len(off) > 0 {
			return Explained{}, errors.New("a rating uses every technique, so none can be left out of its path")
		}
		position, path = lesson(variant.Position{Puzzle: written.Puzzle}), logic.RatingPathOn(ctx, written.Puzzle)
	}
	explained, end := Explained{Steps: []logic.Step{}, Position: position}, logic.ErrSolved
	for step, err := range path {
		if err != nil {
			end = err
			break
		}
		explained.Steps = append(explained.Steps, step)
		if options.Enough != nil && options.Enough(explained.Steps) {
			explained.Verdict, explained.Summary = nonet.Found, tally(explained.Steps)
			return explained, nil
		}
	}
	explained.Summary = tally(explained.Steps)
	explained.Outcome, err = outcomeOf(ctx, record, position, end)
	if n := len(explained.Summary); n > 0 && explained.Verdict == nonet.Solved {
		hardest := explained.Summary[n-1]
		explained.Text += fmt.Sprintf(" The hardest step is %s, rated %v.", hardest.Technique, hardest.Rating)
	}
	if len(explained.Steps) > 0 && explained.Steps[0].Caveat == logic.UncheckedProgress && explained.Verdict == nonet.Stuck {
		explained.Text += " " + uncheckedProgress
	}
	return explained, err
}

func tally(steps []logic.Step) []Tally {
	tallies := []Tally{}
	for _, step := range steps {
		i := slices.IndexFunc(tallies, func(t Tally) bool { return t.Technique == step.Technique })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, Tally{Technique: step.Technique})
		}
		tallies[i].Count++
		tallies[i].Rating = max(tallies[i].Rating, step.Rating)
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return int(a.Rating) - int(b.Rating) })
	return tallies
}
