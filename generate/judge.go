package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

// trialRating is where trials start. They are too slow to follow each step of a dig.
const trialRating logic.Rating = 70

// occursOnLadder reports whether a puzzle that is not classic could have a rating in the range.
func occursOnLadder(ratings span[logic.Rating]) bool {
	ratings = ratings.within(span[logic.Rating]{logic.FullHouse.Rating(), highestRating})
	return ratings.low <= ratings.high
}

func leastRatingOnLadder(technique logic.Technique) (logic.Rating, error) {
	if !slices.Contains(logic.LadderTechniques(), technique) {
		return 0, fmt.Errorf("%s is used only in classic 9x9 Sudoku", technique)
	}
	return technique.Rating(), nil
}

// steers reports whether a dig is held below the ceiling at every step. If not,
// it goes as far as one solution allows, and only its result is rated.
func (d demand) steers() bool {
	if d.endsAtTechnique() {
		return !d.technique.IsTrial()
	}
	return d.floor() < trialRating && d.rating.high <= trialRating
}

// allows is the test that a dig is proper and not too hard. It notes if the dig is hard enough.
func (d demand) allows(ctx context.Context, dig *variantDig) (bool, error) {
	if ok, err := dig.isProper(ctx); !ok || !d.steers() {
		return ok, err
	}
	if d.endsAtTechnique() {
		dig.charge(d.ceiling())
		return logic.SufficesOn(ctx, dig.Puzzle.Puzzle, d.technique)
	}
	rating, ok, err := dig.rate(ctx, min(d.rating.high, trialRating-1))
	if ok && rating >= d.rating.low && d.technique == "" {
		dig.hardEnough, dig.met = true, slices.Clone(dig.Givens)
	}
	return ok, err
}

// isMet reports whether a proper dig is what was asked for.
func (d demand) isMet(ctx context.Context, dig *variantDig) (bool, error) {
	if d.technique != "" {
		dig.charge(d.technique.Rating())
		if ok, err := logic.NeedsOn(ctx, dig.Puzzle.Puzzle, d.technique); !ok || d.technique.IsTrial() && d.endsAtTechnique() {
			return ok, err
		}
	}
	switch {
	case d.endsAtTechnique():
		return logic.SufficesOn(ctx, dig.Puzzle.Puzzle, d.technique)
	case d.rating == anyRating(), slices.Equal(dig.met, dig.Givens):
		return true, nil
	case d.rating.high >= highestRating:
		_, tooEasy, err := dig.rate(ctx, max(d.rating.low, 1)-1)
		return !tooEasy, err
	}
	rating, ok, err := dig.rate(ctx, d.rating.high)
	return ok && d.rating.has(rating), err
}

// rate rates a proper dig, unless it is above the ceiling.
func (d *variantDig) rate(ctx context.Context, ceiling logic.Rating) (_ logic.Rating, ok bool, _ error) {
	d.charge(ceiling)
	difficulty, err := logic.RateProperOn(ctx, d.Puzzle.Puzzle, ceiling)
	if errors.Is(err, logic.ErrTooHard) {
		return 0, false, nil
	}
	return difficulty.ER, err == nil, err
}

// charge adds roughly what a rating up to the ceiling costs to the effort.
func (d *variantDig) charge(ceiling logic.Rating) {
	weights := [...]int{nonet.Easy: 1, nonet.Medium: 2, nonet.Hard: 4, nonet.Expert: 12, nonet.Extreme: 100}
	empty := len(d.Givens) - d.filled()
	d.effort += int64(startEffort + 5*len(d.Rules) + weights[ceiling.Level()]*empty*len(d.Givens)*(2+len(d.Rules))/800)
}
