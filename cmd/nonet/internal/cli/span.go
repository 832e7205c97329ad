package cli

import (
	"context"
	"slices"
	"sync"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/base/line"
)

// A span is one worker's share of a chunk.
type span struct {
	run     *jobRun
	chunk   *chunk
	headers []*header
	printer *printer
	current puzzle // used again for each record, to spare the collector
}

// grids returns the puzzles for a bulk call. Those that are not classic have a
// stand-in, whose result is never asked for.
func (s *span) grids() []nonet.Grid { return s.chunk.Grids[s.printer.part.From:s.printer.part.To] }

// print writes the results of a bulk call, which are numbered as grids is.
// Plain lines are the hot path. For what appendLines declines, and in other formats, answer prints.
func (s *span) print(ctx context.Context, appendLines linesFunc, answer func(ctx context.Context, p *puzzle, i int) error) error {
	part := s.printer.part
	part.Text = slices.Grow(part.Text, lineSize*(part.To-part.From))
	others := s.chunk.Others()
	skipped, _ := slices.BinarySearch(others, part.From)
	others = others[skipped:]
	for i := part.From; i < part.To; i++ {
		other := part.To
		if len(others) > 0 {
			other = min(other, others[0])
		}
		if s.run.style.format == format.Line {
			var stop int
			if part.Text, stop = appendLines(part.Text, i-part.From, other-part.From); part.From+stop > i {
				s.run.app.noteAnswer()
			}
			i = part.From + stop
		}
		var err error
		switch i {
		case part.To:
		case other:
			others, err = others[1:], s.answer(ctx, i, s.run.answer)
		default:
			err = s.answer(ctx, i, func(ctx context.Context, p *puzzle) error { return answer(ctx, p, i-part.From) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

const lineSize = len(nonet.Grid{}) + 1

// A linesFunc appends a line for each result from one up to another, or up to
// the first that it declines, and returns where it stopped.
type linesFunc func(text []byte, from, to int) (longer []byte, stop int)

// lineByLine makes a linesFunc of one that appends result i with no newline, or declines by returning nil.
func lineByLine(appendLine func(text []byte, i int) []byte) linesFunc {
	return func(text []byte, from, to int) ([]byte, int) {
		for i := from; i < to; i++ {
			longer := appendLine(text, i)
			if longer == nil {
				return text, i
			}
			text = append(longer, '\n')
		}
		return text, to
	}
}

// appendGrid is [nonet.Grid.AppendText] without the copy of the grid, which
// takes as long as all the rest of writing a line.
func appendGrid(text []byte, grid *nonet.Grid) []byte {
	start := len(text)
	text = slices.Grow(text, len(grid))[:start+len(grid)]
	line.Encode((*[81]byte)(text[start:]), (*[81]byte)(grid))
	return text
}

// borrow takes a slice of n elements from a pool, to which it may go back.
func borrow[T any](pool *sync.Pool, n int) *[]T {
	slice, ok := pool.Get().(*[]T)
	if !ok || cap(*slice) < n {
		return new(make([]T, n))
	}
	*slice = (*slice)[:n]
	return slice
}
