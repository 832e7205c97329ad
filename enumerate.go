package nonet

import (
	"bytes"
	"context"
	"iter"
	"slices"
	"sync"
)

// Smallest returns the solution that comes first when solutions are sorted as
// lines of text, or [ErrNoSolution].
func (g Grid) Smallest() (Grid, error) { return g.Candidates().Smallest() }

// Smallest is [Grid.Smallest] from pencil marks.
func (c Candidates) Smallest() (Grid, error) {
	for solution := range c.Solutions() {
		return solution, nil
	}
	return Grid{}, ErrNoSolution
}

// Solutions yields every solution in increasing order, in constant memory. An
// almost empty grid has far too many to list, so break out of the loop in time.
func (g Grid) Solutions() iter.Seq[Grid] { return g.Candidates().Solutions() }

// Solutions is [Grid.Solutions] from pencil marks.
func (c Candidates) Solutions() iter.Seq[Grid] {
	return func(yield func(Grid) bool) { enumerate(context.Background(), &c, yield) }
}

// Enumerate is [Grid.Solutions] for a caller that may have to give up: hard pencil
// marks can take long between one solution and the next. If ctx ends first, the last
// pair holds its error and an empty grid.
func Enumerate[P Puzzle](ctx context.Context, puzzle P) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		marks, wanted := marksOf(puzzle), true
		finished := enumerate(ctx, &marks, func(solution Grid) bool {
			wanted = yield(solution, nil)
			return wanted
		})
		if wanted && !finished {
			yield(Grid{}, ctx.Err())
		}
	}
}

// The kernel finds solutions in no useful order. So the puzzle is split on its
// cells in reading order, until a part has few enough solutions to sort. The room
// for them starts small, to get the first one out soon.
const (
	firstRoom = 16
	mostRoom  = 2048
)

type enumerator struct {
	room      int
	solutions []Grid
	order     []*Grid
}

var enumerators = sync.Pool{New: func() any { return new(enumerator) }}

// enumerate returns false if yield does or ctx ends.
func enumerate(ctx context.Context, puzzle *Candidates, yield func(Grid) bool) bool {
	e := enumerators.Get().(*enumerator)
	defer enumerators.Put(e)
	e.room = firstRoom
	return e.visit(ctx, *puzzle, yield)
}

// visit yields a part's solutions, and reports whether to go on.
func (e *enumerator) visit(ctx context.Context, part Candidates, yield func(Grid) bool) bool {
	if e.gather(ctx, &part); ctx.Err() != nil {
		return false
	}
	if len(e.solutions) == e.room {
		return e.split(ctx, part, e.common(), yield)
	}
	e.order = e.order[:0]
	for i := range e.solutions {
		e.order = append(e.order, &e.solutions[i])
	}
	slices.SortFunc(e.order, func(a, b *Grid) int { return bytes.Compare(a[:], b[:]) })
	for _, solution := range e.order {
		if ctx.Err() != nil || !yield(*solution) {
			return false
		}
	}
	e.room = min(e.room+len(e.solutions), mostRoom)
	return true
}

// split visits each part of a crowded puzzle. The part that agrees with common
// holds all the solutions just seen, so it is known to be crowded too.
func (e *enumerator) split(ctx context.Context, crowded Candidates, common Grid, yield func(Grid) bool) bool {
	cell, digits := crowded.firstOpen()
	for digit := range digits.All() {
		crowded[cell] = DigitsOf(digit)
		if known := common[cell] == digit; known && !e.split(ctx, crowded, common, yield) || !known && !e.visit(ctx, crowded, yield) {
			return false
		}
	}
	return true
}

// gather finds as many solutions as there is room for.
func (e *enumerator) gather(ctx context.Context, part *Candidates) {
	s := newSearch()
	defer s.Release()
	e.solutions = e.solutions[:0]
	job := jobOf([]Candidates{*part}, int64(e.room))
	job.Keep, job.Found = job.Limit, func(_ int, solution *[81]uint8) { e.solutions = append(e.solutions, *solution) }
	job.Poll = func(int64) bool { return ctx.Err() == nil }
	s.Run(&job)
}

// common returns the digits with which all the gathered solutions begin.
func (e *enumerator) common() (common Grid) {
	prefix := e.solutions[0][:]
	for i := range e.solutions {
		for !bytes.HasPrefix(e.solutions[i][:], prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	copy(common[:], prefix)
	return common
}
