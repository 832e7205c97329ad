package exactcover

import (
	"context"
	"errors"
	"iter"
)

// ErrNoSolution is the error of [Problem.Any] when there is no solution.
var ErrNoSolution = errors.New("the problem has no solution")

// Count returns the number of solutions. If ctx ends first it returns the number found
// so far, with the context's error.
func (p *Problem) Count(ctx context.Context, settings ...Setting) (int64, error) {
	j, err := newJob(ctx, &p.matrix, settings)
	if err != nil {
		return 0, err
	}
	j.run(ctx)
	if j.limit > 0 && j.solutions >= j.limit {
		return j.limit, nil
	}
	return j.solutions, j.err
}

// Any returns the first of [Problem.Solutions], or [ErrNoSolution].
func (p *Problem) Any(ctx context.Context, settings ...Setting) ([]int, error) {
	for solution, err := range p.Solutions(ctx, settings...) {
		return solution, err
	}
	return nil, ErrNoSolution
}

// Solutions yields each solution as the numbers of its options, in increasing order.
// The slice is the caller's to keep. If ctx ends or a setting is wrong, the last pair
// holds the error and no solution.
func (p *Problem) Solutions(ctx context.Context, settings ...Setting) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		j, err := newJob(ctx, &p.matrix, settings)
		if err != nil {
			yield(nil, err)
			return
		}
		var yielded int64
		wanted := true
		j.list(ctx, func(solution []int) bool {
			yielded++
			wanted = yield(solution, nil) && yielded != j.limit
			return wanted
		})
		if wanted && j.err != nil {
			yield(nil, j.err)
		}
	}
}
