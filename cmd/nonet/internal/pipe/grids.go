package pipe

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"unsafe"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/base/line"
)

const (
	gridSize  = len(nonet.Grid{})
	chunkSize = 2048 // grids, which with their results stay in one core's cache
)

// A gridForm is a way to put a classic grid in 81 bytes. Each function works in place.
type gridForm struct{ decode, encode func(*nonet.Grid) }

// gridForms has the form of each frame, by the word that starts it.
var gridForms = map[string]gridForm{
	"solve-digits": {},
	"solve-lines":  {decodeLine, encodeLine},
}

func decodeLine(grid *nonet.Grid) {
	record, err := format.Parse(string(grid[:]))
	var classic bool
	if *grid, classic = record.Classic(); err != nil || !classic {
		*grid = nonet.Grid{1, 1} // which has no solution
	}
}

func encodeLine(grid *nonet.Grid) {
	digits := *grid
	line.Encode((*[gridSize]byte)(grid), (*[gridSize]byte)(&digits))
}

type chunk struct {
	grids   [chunkSize]nonet.Grid
	results [chunkSize]nonet.Result
}

// solveGrids answers a frame of grids as it arrives, on all cores.
func (s *server) solveGrids(ctx context.Context, form gridForm, countText string) error {
	count, err := strconv.Atoi(countText)
	if err != nil || count < 0 {
		// Where the next request starts is not known, so this cannot be a mere refusal.
		return fmt.Errorf("%.40q is not a number of grids", countText)
	}
	if _, err := fmt.Fprintf(s.out, "200 {\"grids\":%d}\n", count); err != nil {
		return err
	}
	chunks := sync.Pool{New: func() any { return new(chunk) }}
	return batch.Run(ctx, s.out, runtime.GOMAXPROCS(0), func(yield func(batch.Task, error) bool) {
		for left := count; left > 0; left -= chunkSize {
			c, n := chunks.Get().(*chunk), min(left, chunkSize)
			if _, err := io.ReadFull(s.in, unsafe.Slice(&c.grids[0][0], n*gridSize)); err != nil {
				yield(batch.Task{}, fmt.Errorf("the frame lacks some of its %d grids: %w", count, err))
				return
			}
			work := func(ctx context.Context, part *batch.Part) (err error) {
				part.Text, err = form.appendSolutions(ctx, part.Text, c.grids[:n], c.results[:n])
				return err
			}
			if !yield(batch.Task{Len: n, Whole: true, Work: work, Done: func() { chunks.Put(c) }}, nil) {
				return
			}
		}
	})
}

// appendSolutions appends each grid's only solution, or else zeros.
func (f gridForm) appendSolutions(ctx context.Context, text []byte, grids []nonet.Grid, results []nonet.Result) ([]byte, error) {
	if f.decode != nil {
		for i := range grids {
			f.decode(&grids[i])
		}
	}
	if err := nonet.SolveAll(ctx, grids, results, nonet.Threads(1)); err != nil {
		return text, err
	}
	text = slices.Grow(text, len(results)*gridSize)
	for i := range results {
		result := &results[i]
		if f.encode != nil && result.Verdict == nonet.Unique {
			f.encode(&result.Solution)
		}
		text = append(text, result.Solution[:]...)
	}
	return text, nil
}
