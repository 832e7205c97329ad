package cli

import (
	"context"
	"io"
	"iter"
	"sync/atomic"
	"time"

	"github.com/nonet-sudoku/nonet/internal/batch"
)

// runTimed is [app.run] for the hidden flag --stages. It reports the nanoseconds
// of the whole run, and of the two stages in which the cores take turns.
func (a *app) runTimed(ctx context.Context, tasks iter.Seq2[batch.Task, error]) error {
	var reading atomic.Int64
	out, start := &timedWriter{out: a.stdout}, time.Now()
	err := batch.Run(ctx, out, a.threads, func(yield func(batch.Task, error) bool) {
		asked := time.Now()
		for task, err := range tasks {
			reading.Add(int64(time.Since(asked)))
			if !yield(task, err) {
				return
			}
			asked = time.Now()
		}
	})
	a.warnf("total %d reading %d writing %d", time.Since(start), reading.Load(), out.spent.Load())
	return err
}

type timedWriter struct {
	out   io.Writer
	spent atomic.Int64
}

func (w *timedWriter) Write(text []byte) (int, error) {
	start := time.Now()
	n, err := w.out.Write(text)
	w.spent.Add(int64(time.Since(start)))
	return n, err
}
