package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/diagnose"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/logic"
)

// The verdicts of [Hint] and [Explain], besides those of a diagnosis.
const (
	Found    = "found"  // there is a next step
	Finished = "solved" // the grid is full and right
	Stuck    = "stuck"  // the techniques in use find nothing
)

var errNoTechniques = errors.New("hints and explanations are for classic 9x9 Sudoku only; check finds a variant's mistakes, and solve its solution")

// An Outcome is how a hint or an explanation ended.
type Outcome struct {
	// Verdict is "found", "solved" or "stuck"; "mistake" or "conflict" if the
	// player has gone wrong; or "none", "conflict" or "multiple" if the puzzle has.
	Verdict string `json:"verdict"`
	// Text is the result in sentences.
	Text string `json:"text"`
	// Diagnosis says what is wrong, if that is why there is no step.
	Diagnosis *diagnose.Report `json:"diagnosis,omitempty"`
}

// Failed reports whether the answer is other than the one asked for.
func (o Outcome) Failed() bool { return o.Verdict != Found && o.Verdict != Finished }

// HintOptions tune [Hint].
type HintOptions struct {
	// Detail is the stage to reveal, from 1 to 4; 0 means 4.
	Detail logic.Detail `json:"detail"`
	// Without names techniques or families to leave out: see [logic.ParseFamily].
	Without []string `json:"without"`
	// StepOnly leaves out the stages and the next state, which only JSON shows.
	StepOnly bool `json:"-"`
}

// Hinted is the result of asking for a hint.
type Hinted struct {
	Verdict string `json:"verdict"` // as in [Outcome]
	// Step is as much of the step as was asked for, or nil. A puzzle with several
	// solutions has one if it holds in them all.
	*logic.Step
	Text      string           `json:"text"`
	Diagnosis *diagnose.Report `json:"diagnosis,omitempty"`
	// Stages are the earlier stages of the step, from the first.
	Stages []logic.Step `json:"stages,omitempty"`
	// NextState is the position after the move, once that is revealed.
	NextState string `json:"next_state,omitempty"`
	// Position is the one that the hint is for.
	Position nonet.Position `json:"-"`
}

// Hint finds the next step from the record's position, or the mistake in it.
func Hint(ctx context.Context, record format.Record, options HintOptions) (Hinted, error) {
	detail := cmp.Or(options.Detail, logic.TheMove)
	if detail < logic.WhereToLook || detail > logic.TheMove {
		return Hinted{}, errors.New("the detail must be from 1 to 4")
	}
	position, off, err := lesson(record, options.Without)
	if err != nil {
		return Hinted{}, err
	}
	step, err := logic.Hint(ctx, position, off...)
	if err != nil {
		outcome, err := outcomeOf(ctx, record, position, err)
		return Hinted{Verdict: outcome.Verdict, Text: outcome.Text, Diagnosis: outcome.Diagnosis, Position: position}, err
	}
	shown := step.Reveal(detail)
	hinted := Hinted{Verdict: Found, Step: &shown, Text: shown.Text, Position: position}
	for stage := logic.WhereToLook; stage < detail && !options.StepOnly; stage++ {
		hinted.Stages = append(hinted.Stages, step.Reveal(stage))
	}
	if _, err := engineFor(record).Solve(ctx); errors.Is(err, nonet.ErrMultiple) {
		hinted.Verdict = nonet.Multiple.String()
		hinted.Text = "The puzzle has several solutions, but this step holds in them all. " + shown.Text
	}
	if detail == logic.TheMove && !options.StepOnly {
		hinted.NextState, err = nextState(record, step.Apply(position))
	}
	return hinted, err
}

// nextState writes the position after a hint. Pencil marks take no state, so they get new marks.
func nextState(record format.Record, position nonet.Position) (string, error) {
	if record.Kind != format.PencilMarks {
		return stateOf(position)
	}
	line, err := format.Line.Append(nil, format.Record{Kind: format.PencilMarks, Marks: new(position.Candidates())})
	return strings.TrimSpace(string(line)), err
}

// stateOf writes a position as --state reads it.
func stateOf(position nonet.Position) (string, error) {
	fields, err := format.Record{Kind: format.Game, Grid: position.Givens, Position: &position}.Fields()
	if err != nil {
		return "", err
	}
	return fields[slices.IndexFunc(fields, func(field format.Column) bool { return field.Name == "state" })].Value, nil
}

// Techniques returns all that the names of techniques and families stand for.
func Techniques(names []string) (techniques []logic.Technique, _ error) {
	for _, name := range names {
		family, err := logic.ParseFamily(name)
		if err != nil {
			return nil, err
		}
		techniques = append(techniques, family...)
	}
	return techniques, nil
}

// lesson returns the position to teach from, and the techniques to leave out.
func lesson(record format.Record, without []string) (nonet.Position, []logic.Technique, error) {
	position, err := positionOf(record)
	if err != nil {
		return position, nil, err
	}
	off, err := Techniques(without)
	return position, off, err
}

func positionOf(record format.Record) (nonet.Position, error) {
	switch {
	case record.Kind == format.Classic:
		return nonet.Position{Givens: record.Grid}, nil
	case record.Kind == format.Game:
		return *record.Position, nil
	case record.Kind != format.PencilMarks:
		return nonet.Position{}, errNoTechniques
	case slices.Contains(record.Marks[:], 0):
		return nonet.Position{}, nonet.ErrNoSolution // to a position, no marks would mean any digit
	}
	// Read as the state of an empty puzzle, the marks are sorted into placed digits and notes.
	line, err := format.Line.Append(nil, record)
	if err != nil {
		return nonet.Position{}, err
	}
	game, err := format.Record{Kind: format.Classic}.WithState(string(line))
	if err != nil {
		return nonet.Position{}, err
	}
	return nonet.Position{Givens: game.Position.Entries, Marks: game.Position.Marks}, nil
}

// outcomeOf words the reason that package logic gave for having no step.
func outcomeOf(ctx context.Context, record format.Record, position nonet.Position, reason error) (Outcome, error) {
	switch {
	case errors.Is(reason, logic.ErrSolved):
		return Outcome{Verdict: Finished, Text: "The puzzle is solved."}, nil
	case errors.Is(reason, logic.ErrStuck):
		return Outcome{Verdict: Stuck, Text: "None of the techniques in use finds a step."}, nil
	case !errors.Is(reason, logic.ErrMistake) && !errors.Is(reason, nonet.ErrNoSolution) && !errors.Is(reason, nonet.ErrMultiple):
		return Outcome{}, reason
	}
	report, err := diagnose.Position(ctx, position)
	if err == nil && report.Verdict == diagnose.Multiple && record.Kind == format.PencilMarks {
		// The placed digits are no puzzle by themselves, so the marks are clues and not a player's notes.
		report, err = diagnose.Puzzle(ctx, PuzzleOf(record), diagnose.Options{})
	}
	if err != nil {
		return Outcome{}, err
	}
	if errors.Is(reason, logic.ErrMistake) && report.Verdict == diagnose.Multiple {
		// With several solutions to choose from, no one entry or mark is the wrong one.
		return Outcome{Verdict: string(diagnose.Mistake), Text: "The entries and pencil marks leave no solution."}, nil
	}
	return Outcome{string(report.Verdict), report.String(), report}, nil
}

// Move writes what a step changes: "r1c2=5" places a digit, and "r1c2-5,r1c3-5" removes candidates.
func Move(step logic.Step) string {
	var effects []string
	for _, c := range step.Place {
		effects = append(effects, fmt.Sprintf("%v=%d", c.Cell, c.Digit))
	}
	for _, c := range step.Remove {
		effects = append(effects, fmt.Sprintf("%v-%d", c.Cell, c.Digit))
	}
	return strings.Join(effects, ",")
}
