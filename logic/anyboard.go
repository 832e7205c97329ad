package logic

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic/internal/clues"
	"github.com/nonet-sudoku/nonet/variant"
)

// HintOn is [Hint] for any puzzle. Off the classic board it tries the
// [LadderTechniques], and does not wait for a hard puzzle to be solved: see
// [Step.Caveat]. It ends with [ErrStuck] or the context's error if it finds nothing.
func HintOn(ctx context.Context, position variant.Position, off ...Technique) (Step, error) {
	for step, err := range ExplainOn(ctx, position, off...) {
		return step, err
	}
	return Step{}, ErrSolved
}

// ExplainOn is [Explain] for any puzzle.
func ExplainOn(ctx context.Context, position variant.Position, off ...Technique) iter.Seq2[Step, error] {
	return pathOn(position, func(game nonet.Position) iter.Seq2[Step, error] { return explainPlain(ctx, position.Puzzle, game, off) },
		func() (*climber, error) {
			if err := checkKnown(off); err != nil {
				return nil, err
			}
			known, err := standingOf(ctx, position)
			if err != nil {
				return nil, err
			}
			c := newClimber(ctx, position, known)
			c.off = off
			return c, nil
		})
}

// explainPlain is [Explain] for a puzzle whose stated candidates, which the game takes for
// a player's marks, may leave one solution where its givens leave several.
func explainPlain(ctx context.Context, puzzle *variant.Puzzle, game nonet.Position, off []Technique) iter.Seq2[Step, error] {
	if puzzle.Candidates == nil {
		return Explain(ctx, game, off...)
	}
	return func(yield func(Step, error) bool) {
		_, verdict := puzzle.Solve(ctx)
		for step, err := range Explain(ctx, game, off...) {
			if !errors.Is(verdict, nonet.ErrMultiple) {
				step.Caveat = 0
			}
			if !yield(step, err) {
				return
			}
		}
	}
}

// RatingPathOn yields the steps behind the rating that [RateOn] gives.
func RatingPathOn(ctx context.Context, puzzle *variant.Puzzle) iter.Seq2[Step, error] {
	start := variant.Position{Puzzle: puzzle}
	return pathOn(start, func(game nonet.Position) iter.Seq2[Step, error] { return RatingPath(ctx, game) },
		func() (*climber, error) {
			if _, err := puzzle.Solve(ctx); err != nil {
				return nil, err
			}
			return newClimber(ctx, start, proper), nil
		})
}

// pathOn yields the steps of a classic game's path, or else those of a climber.
func pathOn(position variant.Position, ofGame func(nonet.Position) iter.Seq2[Step, error], start func() (*climber, error)) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		game, isClassic, err := classicGame(position)
		if isClassic {
			ofGame(game)(yield)
			return
		}
		var c *climber
		if err == nil {
			c, err = start()
		}
		if err == nil {
			c.explain = true
			err = c.climb(len(ladder())-1, func(step Step) bool {
				step.Caveat = c.caveat
				return yield(step, nil)
			})
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}

// classicGame checks a position, and returns it as a classic game if it is one.
func classicGame(position variant.Position) (game nonet.Position, isClassic bool, err error) {
	if err := position.Validate(); err != nil {
		return game, false, err
	}
	if game, isClassic = position.Classic(); isClassic && slices.Contains(position.Puzzle.Candidates, 0) {
		return game, false, nonet.ErrNoSolution // to a game, no marks would mean any digit
	}
	return game, isClassic, nil
}

// RateOn is [Rate] for any puzzle. Off the classic board the rating is that of
// the hardest hint, and is marked as [Difficulty.Estimated].
func RateOn(ctx context.Context, puzzle *variant.Puzzle) (Difficulty, error) {
	if grid, isClassic := puzzle.Classic(); isClassic {
		return Rate(ctx, grid)
	}
	if _, err := puzzle.Solve(ctx); err != nil {
		return Difficulty{}, err
	}
	return RateProperOn(ctx, puzzle, nonet.MaxRating)
}

// RateProperOn is [RateProper] for any puzzle.
func RateProperOn(ctx context.Context, puzzle *variant.Puzzle, ceiling Rating) (Difficulty, error) {
	start := variant.Position{Puzzle: puzzle}
	if game, isClassic, err := classicGame(start); err != nil {
		return Difficulty{}, err
	} else if isClassic {
		return rate(ctx, newBoard(game.Grid(), game.Candidates()), ceiling)
	}
	lastRung := len(ladder()) - 1
	for lastRung >= 0 && ladder()[lastRung].rating > ceiling {
		lastRung--
	}
	c, t := newClimber(ctx, start, proper), tally{result: Difficulty{Estimated: true}}
	c.ceiling = ceiling
	err := c.climb(lastRung, func(step Step) bool {
		t.note(find{technique: step.Technique, rating: step.Rating}, len(step.Place) > 0 || !c.byRule && c.chosen.placed.digit != 0)
		return step.Rating <= ceiling && step.Rating < clues.TopRating // no later step could raise that
	})
	if errors.Is(err, ErrStuck) {
		t.note(find{rating: nonet.MaxRating}, false)
	} else if err != nil {
		return Difficulty{}, err
	}
	if t.result.ER > ceiling {
		return Difficulty{}, ErrTooHard
	}
	return t.difficulty(), nil
}

// NeedsOn is [Needs] for any proper puzzle.
func NeedsOn(ctx context.Context, puzzle *variant.Puzzle, technique Technique) (bool, error) {
	if grid, isClassic := puzzle.Classic(); isClassic {
		return Needs(ctx, grid, technique)
	}
	met := false
	_, err := climbTo(ctx, puzzle, technique, func(step Step) bool {
		met = step.Technique == technique
		return !met
	})
	return met, err
}

// SufficesOn is [Suffices] for any proper puzzle.
func SufficesOn(ctx context.Context, puzzle *variant.Puzzle, technique Technique) (bool, error) {
	if grid, isClassic := puzzle.Classic(); isClassic {
		return Suffices(ctx, grid, technique)
	}
	return climbTo(ctx, puzzle, technique, func(Step) bool { return true })
}

// climbTo solves a proper puzzle with nothing above the technique, and reports whether that fills the grid.
func climbTo(ctx context.Context, puzzle *variant.Puzzle, technique Technique, visit func(Step) bool) (full bool, err error) {
	if err := errors.Join(puzzle.Validate(), checkKnown([]Technique{technique})); err != nil {
		return false, err
	}
	if technique.rung() < 0 {
		return false, fmt.Errorf("%s is used only in classic 9x9 Sudoku", technique)
	}
	c := newClimber(ctx, variant.Position{Puzzle: puzzle}, proper)
	if err := c.climb(technique.rung(), visit); err != nil && !errors.Is(err, ErrStuck) {
		return false, err
	}
	return c.empty.isEmpty(), nil
}
