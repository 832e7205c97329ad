package logic

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"

	"github.com/nonet-sudoku/nonet"
)

// The reasons, besides an improper puzzle, that there is no next step.
var (
	// ErrSolved means that the grid is full and right.
	ErrSolved = errors.New("the puzzle is solved")
	// ErrMistake means that the puzzle has a solution, but the player's entries
	// or pencil marks rule it out. Package diagnose says which.
	ErrMistake = errors.New("an entry or a pencil mark is wrong")
	// ErrStuck means that none of the techniques left switched on finds a step.
	ErrStuck = errors.New("none of the techniques in use finds a step")
)

// Hint returns the next step from a player's position, by the first of
// [HintTechniques] that has one and is not off.
//
// Techniques that rely on uniqueness are used only if the givens have exactly
// one solution. A puzzle with several gets the steps that hold in them all, with
// that [Step.Caveat], and then [nonet.ErrMultiple]. One with none gets [nonet.ErrNoSolution].
func Hint(ctx context.Context, position nonet.Position, off ...Technique) (Step, error) {
	for step, err := range Explain(ctx, position, off...) {
		return step, err
	}
	return Step{}, ErrSolved
}

// Explain yields hint after hint until the grid is full. Any error of [Hint]
// but [ErrSolved] ends the sequence.
func Explain(ctx context.Context, position nonet.Position, off ...Technique) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		t, err := newTutor(ctx, position, off)
		if err == nil {
			t.graphs, _ = spareGraphs.Get().(*graphs)
			defer func() { spareGraphs.Put(t.graphs) }()
		}
		for err == nil && !t.empty.isEmpty() {
			if err = t.next(len(hintOrder) - 1); err == nil {
				t.steps[0].Caveat = t.caveat
				if !yield(t.steps[0], nil) {
					return
				}
				t.apply(&t.move)
			}
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}

// spareGraphs are lent to hints, as making them anew took a fifth of a hard one's time.
var spareGraphs sync.Pool

// A tutor walks a hint path.
type tutor struct {
	search
	standing
}

// newTutor checks a position and returns a tutor that explains its steps.
func newTutor(ctx context.Context, position nonet.Position, off []Technique) (*tutor, error) {
	if err := checkKnown(off); err != nil {
		return nil, err
	}
	solution, verdict := position.Givens.Solve()
	if verdict != nil && !errors.Is(verdict, nonet.ErrMultiple) {
		return nil, verdict
	}
	grid, candidates := position.Grid(), position.Candidates()
	t := &tutor{search{board: newBoard(grid, candidates), ctx: ctx, explain: true, off: off}, proper}
	t.noteGivens(position.Givens[:])
	if verdict == nil {
		for cell, digit := range solution {
			if !candidates[cell].Has(digit) {
				return nil, ErrMistake
			}
		}
		return t, nil
	}
	t.unique, t.caveat = false, SeveralSolutions
	switch _, err := candidates.Solve(); {
	case errors.Is(err, nonet.ErrMultiple):
		// Nested chains could take minutes to show that nothing more follows.
		t.off, t.stuck = append(slices.Clip(off), NestedForcingChains), err
	case err != nil || grid.Validate() != nil:
		return nil, ErrMistake
	}
	return t, nil
}

// silentTutor returns a tutor for a proper puzzle that finds moves without explaining them.
func silentTutor(ctx context.Context, puzzle nonet.Grid) *tutor {
	return &tutor{search{board: newBoard(puzzle, puzzle.Candidates()), ctx: ctx}, proper}
}

// next finds a step, without taking it, among the techniques up to a rank in the hint order.
func (t *tutor) next(lastRank int) error {
	t.passed = t.passed[:0]
	for entries, rank := hintEntries(), 0; rank <= lastRank; rank++ {
		e := &entries[rank]
		if e.unique && !t.unique || slices.Contains(t.off, e.technique) {
			continue
		}
		found := t.seek(e, e.find)
		if t.cancelled() {
			return t.ctx.Err()
		}
		if found {
			return nil
		}
	}
	return t.stuck
}

// walk takes steps up to a rank in the hint order until the goal is the next
// one, the grid is full or it is stuck. It reports whether it met the goal.
func (t *tutor) walk(lastRank int, goal Technique) (bool, error) {
	for !t.empty.isEmpty() {
		switch err := t.next(lastRank); {
		case errors.Is(err, ErrStuck):
			return false, nil
		case err != nil:
			return false, err
		case t.best.technique == goal:
			return true, nil
		}
		t.apply(&t.move)
	}
	return false, nil
}

// Needs reports whether a solve of a proper puzzle comes to a point where
// nothing earlier in the hint order works and the technique does. It is cheap,
// because it never tries a later one. For a technique that only ratings use,
// it reports whether the rating path has it.
func Needs(ctx context.Context, puzzle nonet.Grid, technique Technique) (bool, error) {
	if rank := technique.hintRank(); rank >= 0 {
		return silentTutor(ctx, puzzle).walk(rank, technique)
	}
	difficulty, err := rateAround(ctx, puzzle, technique)
	return difficulty.Uses(technique), err
}

// Suffices reports whether a proper puzzle can be solved with nothing later in
// the hint order than the technique. For one that only ratings use, it reports
// whether that is the hardest on the rating path.
func Suffices(ctx context.Context, puzzle nonet.Grid, technique Technique) (bool, error) {
	if rank := technique.hintRank(); rank >= 0 {
		t := silentTutor(ctx, puzzle)
		_, err := t.walk(rank, "")
		return t.empty.isEmpty(), err
	}
	difficulty, err := rateAround(ctx, puzzle, technique)
	return difficulty.Hardest == technique, err
}

// rateAround rates a puzzle unless it is far harder than the technique, when it returns no difficulty.
func rateAround(ctx context.Context, puzzle nonet.Grid, technique Technique) (Difficulty, error) {
	if !technique.IsRated() {
		return Difficulty{}, checkKnown([]Technique{technique}) // a rule's technique is never needed
	}
	const margin = 10 // what a long chain adds to its technique's rating
	difficulty, err := RateProper(ctx, puzzle, technique.Rating()+margin)
	if errors.Is(err, ErrTooHard) {
		return Difficulty{}, nil
	}
	return difficulty, err
}
