package logic

import (
	"context"
	"errors"
	"iter"
	"sync"

	"github.com/nonet-sudoku/nonet"
)

// ErrTooHard is what [RateProper] returns for a puzzle rated above its ceiling.
var ErrTooHard = errors.New("the puzzle's rating is above the ceiling")

// A Difficulty is a puzzle's rating on SE's scale. A full grid rates 0.
type Difficulty struct {
	// ER is the rating of the hardest step, and so of the puzzle.
	ER Rating `json:"er"`
	// EP is the rating of the hardest step up to the first placement.
	EP Rating `json:"ep"`
	// ED is the rating of the first step.
	ED Rating `json:"ed"`
	// Level is the band that ER falls in.
	Level nonet.Level `json:"level"`
	// Hardest is the technique of the first step that is rated ER.
	Hardest Technique `json:"hardest"`
	// Estimated says that the puzzle is not classic. SE does not rate those, so
	// the steps are Nonet's hints, placed on the same scale.
	Estimated bool `json:"estimated,omitempty"`

	used [3]uint64 // by index in the catalogue
}

// Uses reports whether a step of the rating path has the technique.
func (d Difficulty) Uses(technique Technique) bool {
	i := technique.index()
	return i >= 0 && d.used[i/64]>>(i%64)&1 != 0
}

// IsRated reports whether the rating order has the technique, so that a
// classic [Difficulty] can use it. The others appear only in hints.
func (t Technique) IsRated() bool { return uint(t.index()) < uint(len(explainerTechniques)) }

// Rate rates a puzzle as SE does. One that is not proper gets
// [nonet.ErrNoSolution] or [nonet.ErrMultiple].
func Rate(ctx context.Context, puzzle nonet.Grid) (Difficulty, error) {
	if _, err := puzzle.Solve(); err != nil {
		return Difficulty{}, err
	}
	return RateProper(ctx, puzzle, nonet.MaxRating)
}

// RateProper is [Rate] for a puzzle that the caller knows to be proper; for
// any other the result means nothing. It gives up with [ErrTooHard] as soon as
// the rating must pass the ceiling, without trying the harder techniques.
func RateProper(ctx context.Context, puzzle nonet.Grid, ceiling Rating) (Difficulty, error) {
	return rate(ctx, newBoard(puzzle, puzzle.Candidates()), ceiling)
}

// RatePosition is [Rate] for what is left to do in a position, or for a puzzle
// stated as pencil marks. A position with a mistake has no solution.
func RatePosition(ctx context.Context, position nonet.Position) (Difficulty, error) {
	marks := position.Candidates()
	if _, err := marks.Solve(); err != nil {
		return Difficulty{}, err
	}
	return rate(ctx, newBoard(position.Grid(), marks), nonet.MaxRating)
}

func rate(ctx context.Context, b board, ceiling Rating) (Difficulty, error) {
	r := newRater(ctx, b, ceiling)
	defer r.release()
	for !r.empty.isEmpty() {
		if err := r.advance(); err != nil {
			if errors.Is(err, ErrStuck) {
				break
			}
			return Difficulty{}, err
		}
	}
	return r.difficulty(), nil
}

// RatingPath yields the steps behind the rating that [RatePosition] gives. Any
// of its errors ends the sequence, as does [ErrStuck].
func RatingPath(ctx context.Context, position nonet.Position) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		marks := position.Candidates()
		if _, err := marks.Solve(); err != nil {
			yield(Step{}, err)
			return
		}
		r := newRater(ctx, newBoard(position.Grid(), marks), nonet.MaxRating)
		defer r.release()
		r.explain = true
		for !r.empty.isEmpty() {
			if err := r.advance(); err != nil {
				yield(Step{}, err)
				return
			}
			if !yield(r.steps[0], nil) {
				return
			}
		}
	}
}

// A rater walks a puzzle's rating path.
type rater struct {
	search
	tally
	ceiling Rating
}

var raters sync.Pool

func newRater(ctx context.Context, b board, ceiling Rating) *rater {
	r, ok := raters.Get().(*rater)
	if !ok {
		r = new(rater)
	}
	*r = rater{search: search{board: b, ctx: ctx, asSE: true}, ceiling: ceiling}
	return r
}

func (r *rater) release() {
	r.ctx, r.steps = nil, nil
	raters.Put(r)
}

// advance takes one step, from the first family that has any.
func (r *rater) advance() error {
	families := ratingEntries()
	for i := range families {
		family := &families[i]
		if family.rating > r.ceiling {
			return ErrTooHard
		}
		r.keep = family.keep
		found := r.run(family.find)
		if _, easy := Easy.Range(); family.rating > easy && r.cancelled() {
			return r.ctx.Err()
		}
		if found {
			r.apply(&r.move)
			return r.admit(r.best)
		}
	}
	if err := r.admit(find{rating: nonet.MaxRating}); err != nil {
		return err
	}
	return ErrStuck
}

// admit counts a step in the result, unless it is above the ceiling.
func (r *rater) admit(f find) error {
	if f.rating > r.ceiling {
		return ErrTooHard
	}
	r.note(f, r.move.placed.digit != 0)
	return nil
}

// A tally is a difficulty in the making.
type tally struct {
	result Difficulty
	placed bool // whether any step so far has placed a digit
}

func (t *tally) note(f find, places bool) {
	d := &t.result
	if f.rating > d.ER {
		d.ER, d.Hardest = f.rating, f.technique
	}
	if d.ED == 0 {
		d.ED = f.rating
	}
	if !t.placed {
		d.EP, t.placed = d.ER, places
	}
	if i := f.technique.index(); i >= 0 {
		d.used[i/64] |= 1 << (i % 64)
	}
}

func (t *tally) difficulty() Difficulty {
	t.result.Level = t.result.ER.Level()
	return t.result
}
