package api

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/diagnose"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/variant"
)

// An Outcome is how a hint or an explanation ended.
type Outcome struct {
	// Verdict is "found", "solved" or "stuck"; "mistake" or "conflict" if the
	// player has gone wrong; or "none", "conflict" or "multiple" if the puzzle has.
	Verdict nonet.Verdict `json:"verdict"`
	// Text is the result in sentences.
	Text string `json:"text"`
	// Diagnosis says what is wrong, if that is why there is no step.
	Diagnosis *diagnose.Report `json:"diagnosis,omitempty"`
}

var solvedOutcome = Outcome{Verdict: nonet.Solved, Text: "The puzzle is solved."}

const uncheckedProgress = "The puzzle is too hard for your entries and pencil marks to be checked quickly, so this takes them to be right."

// Failed reports whether the answer is other than the one asked for.
func (o Outcome) Failed() bool { return o.Verdict != nonet.Found && o.Verdict != nonet.Solved }

// HintOptions tune [Hint].
type HintOptions struct {
	// Detail is the stage to reveal, from 1 to 4; 0 means 4.
	Detail logic.Detail `json:"detail"`
	// Without names techniques or families to leave out: see [logic.ParseFamily].
	Without []string `json:"without"`
	// StepOnly leaves out the stages and the next state, which only JSON shows.
	StepOnly bool `json:"-"`
	// Reveal gives away a cell where no technique has a step: Cell, if that is empty.
	Reveal bool          `json:"-"`
	Cell   *variant.Cell `json:"-"`
}

// Hinted is the result of asking for a hint.
type Hinted struct {
	Verdict nonet.Verdict `json:"verdict"` // as in [Outcome]
	// Step is as much of the step as was asked for, or nil. A puzzle with several
	// solutions has one if it holds in them all.
	*logic.Step
	Text      string           `json:"text"`
	Diagnosis *diagnose.Report `json:"diagnosis,omitempty"`
	// Stages are the earlier stages of the step, from the first.
	Stages []logic.Step `json:"stages,omitempty"`
	// NextState is the position after the move, once that is revealed.
	NextState string `json:"next_state,omitempty"`
	// Preface is the sentence on the step's caveat that starts Text, with its space.
	Preface string `json:"-"`
	// Position is the one that the hint is for.
	Position variant.Position `json:"-"`
}

// Outcome returns how the hint ended.
func (h Hinted) Outcome() Outcome { return Outcome{h.Verdict, h.Text, h.Diagnosis} }

func (o Outcome) hinted(position variant.Position) Hinted {
	return Hinted{Verdict: o.Verdict, Text: o.Text, Diagnosis: o.Diagnosis, Position: position}
}

// Hint finds the next step from the record's position, or the mistake in it.
func Hint(ctx context.Context, record format.Record, options HintOptions) (Hinted, error) {
	detail := cmp.Or(options.Detail, logic.TheMove)
	if detail < logic.WhereToLook || detail > logic.TheMove {
		return Hinted{}, errors.New("the detail must be from 1 to 4")
	}
	off, err := Techniques(options.Without)
	if err != nil {
		return Hinted{}, err
	}
	written := AsWritten(record)
	position := lesson(written)
	step, err := logic.HintOn(ctx, written, off...)
	switch {
	case options.Reveal && (errors.Is(err, logic.ErrStuck) || errors.Is(err, nonet.ErrNoSolution)):
		return reveal(ctx, written, options.Cell)
	case err != nil:
		outcome, err := outcomeOf(ctx, record, position, err)
		return outcome.hinted(position), err
	}
	shown := step.Reveal(detail)
	hinted := Hinted{Verdict: nonet.Found, Step: &shown, Position: position}
	for stage := logic.WhereToLook; stage < detail && !options.StepOnly; stage++ {
		hinted.Stages = append(hinted.Stages, step.Reveal(stage))
	}
	switch step.Caveat {
	case logic.SeveralSolutions:
		hinted.Verdict, hinted.Preface = nonet.Multiple, "The puzzle has several solutions, but this step holds in them all. "
	case logic.UncheckedProgress:
		hinted.Preface = uncheckedProgress + " "
	}
	hinted.Text = hinted.Preface + shown.Text
	if detail == logic.TheMove && !options.StepOnly {
		hinted.NextState = nextState(record, step.ApplyTo(hinted.Position))
	}
	return hinted, nil
}

// nextState writes the position after a hint. A puzzle that is stated as pencil
// marks gets new ones, which serve as a state or as the next puzzle.
func nextState(record format.Record, game variant.Position) string {
	if record.Puzzle().Candidates == nil || !record.Puzzle().Plain() {
		return format.FromPosition(game).State()
	}
	return format.FromVariant(&variant.Puzzle{Layout: game.Puzzle.Layout, Candidates: game.Candidates()}).String()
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

// lesson returns a position as its steps see it: of classic pencil marks, the placed digits are givens.
func lesson(position variant.Position) variant.Position {
	if game, classic := position.Classic(); classic {
		return variant.FromPosition(game)
	}
	return position
}

// outcomeOf words the reason that package logic gave for having no step.
func outcomeOf(ctx context.Context, record format.Record, position variant.Position, reason error) (Outcome, error) {
	switch {
	case errors.Is(reason, logic.ErrSolved):
		return solvedOutcome, nil
	case errors.Is(reason, logic.ErrStuck):
		return Outcome{Verdict: nonet.Stuck, Text: "None of the techniques in use finds a step."}, nil
	case !errors.Is(reason, logic.ErrMistake) && !nonet.IsImproper(reason):
		return Outcome{}, reason
	}
	report, err := diagnose.Game(ctx, position, diagnose.Options{Symbols: position.Puzzle.Alphabet()})
	if err == nil && report.Verdict == diagnose.Multiple && record.Puzzle().Candidates != nil && record.Puzzle().Plain() {
		// The placed digits are no puzzle by themselves, so the marks are clues and not a player's notes.
		report, err = diagnose.Puzzle(ctx, record.Puzzle(), diagnose.Options{})
	}
	if err != nil {
		return Outcome{}, err
	}
	if errors.Is(reason, logic.ErrMistake) && report.Verdict == diagnose.Multiple {
		// With several solutions to choose from, no one entry or mark is the wrong one.
		return Outcome{Verdict: diagnose.Mistake, Text: "The entries and pencil marks leave no solution."}, nil
	}
	return Outcome{report.Verdict, report.String(), report}, nil
}

// Move writes what a step changes: "r1c2=5" places a digit, and "r1c2-5,r1c3-5" removes candidates.
func Move(step logic.Step) string {
	var effects []string
	for _, c := range step.Place {
		effects = append(effects, c.Cell.String()+"="+step.Symbol(c.Digit))
	}
	for _, c := range step.Remove {
		effects = append(effects, c.Cell.String()+"-"+step.Symbol(c.Digit))
	}
	return strings.Join(effects, ",")
}
