package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/exactcover"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

// A coverTask is an exact cover problem, and how to show a solution of it.
type coverTask struct {
	problem  *exactcover.Problem
	settings []exactcover.Setting
	// appendLine appends the piped line, and data returns the JSON object.
	appendLine func(text []byte, solution []int) []byte
	data       func(solution []int) any
	// drawing is for a person. Its lines end in newlines.
	drawing func(solution []int) string
}

type coverFlags struct {
	count bool
	limit int64
	shard string
}

// coverSearchCommand completes a command that searches the problem which build returns.
func (a *app) coverSearchCommand(cmd *cobra.Command, build func(args []string) (coverTask, error)) *cobra.Command {
	var f coverFlags
	cmd.Flags().BoolVar(&f.count, "count", false, "print only the number of solutions")
	cmd.Flags().Int64Var(&f.limit, "limit", 0, "stop at `N` solutions (default no limit)")
	cmd.Flags().StringVar(&f.shard, "shard", "1/1", "search only part `K/N`, with K from 1 to N; the parts' solutions make up the whole")
	a.addFormatFlag(cmd, format.Line, format.Grid, format.JSON)
	a.addTimeoutFlag(cmd, "stop after this long")
	return a.command(cmd, func(ctx context.Context, args []string) error {
		shard, shards, err := parseShard(f.shard)
		if err != nil {
			return err
		}
		if f.limit < 0 {
			return errNegativeLimit
		}
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		task, err := unlessCancelled(ctx, func() (coverTask, error) { return build(args) })
		if err != nil {
			return err
		}
		task.settings = append(task.settings, exactcover.Threads(a.threads), exactcover.Limit(f.limit), exactcover.Shard(shard, shards))
		if f.count {
			return a.countCovers(ctx, task, f.limit)
		}
		found, err := a.listCovers(ctx, task)
		switch {
		case errors.Is(err, context.DeadlineExceeded) && found > 0:
			a.timeRanOut()
		case err != nil:
			return err
		case found == 0 && shards == 1: // an empty shard says nothing of the whole problem
			a.warnf("nonet: %v", exactcover.ErrNoSolution)
			a.raise(exitFailed)
		}
		a.noteAnswer()
		return nil
	})
}

// unlessCancelled abandons build if ctx ends, as build may wait for input for ever.
func unlessCancelled(ctx context.Context, build func() (coverTask, error)) (coverTask, error) {
	var task coverTask
	built := make(chan error, 1)
	go func() {
		var err error
		task, err = build()
		built <- err
	}()
	select {
	case err := <-built:
		return task, err
	case <-ctx.Done():
		return coverTask{}, ctx.Err()
	}
}

// coverProgress returns a function that moves the bar.
func (a *app) coverProgress() func(solutions int64, fraction float64) {
	var shown int64
	return func(solutions int64, fraction float64) {
		a.progress.SetFraction(fraction)
		a.progress.AddSolutions(solutions - shown)
		shown = solutions
	}
}

func (a *app) countCovers(ctx context.Context, task coverTask, limit int64) error {
	count, err := task.problem.Count(ctx, append(task.settings, exactcover.Progress(a.coverProgress()))...)
	counted := api.CountOf(count, limit)
	line, data := appendCount(nil, counted), any(counted)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		a.warnf("nonet: found %s so far", plural(count, "solution"))
		line, data = []byte(nonet.Timeout.String()), api.FailureOf(err)
	case err != nil:
		return err
	}
	if a.format == format.JSON {
		line = jsonOf(data)
	}
	_, writeErr := a.stdout.Write(append(line, '\n'))
	return errors.Join(err, writeErr)
}

func (a *app) listCovers(ctx context.Context, task coverTask) (found int64, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	out, showProgress := &lineBuffer{to: a.stdout}, a.coverProgress()
	progress := exactcover.Progress(func(solutions int64, fraction float64) {
		showProgress(solutions, fraction)
		if out.flush() != nil { // the next solution may take long
			cancel()
		}
	})
	style := a.styleFor(true)
	var text []byte
	for solution, searchErr := range task.problem.Solutions(ctx, append(task.settings, progress)...) {
		if err = searchErr; err != nil {
			break
		}
		switch found++; style.format {
		case format.Line:
			text = task.appendLine(text[:0], solution)
		case format.JSON:
			text = jsonOf(task.data(solution))
		default:
			text = fmt.Appendf(text[:0], "Solution %s\n%s", prose.Grouped(found), task.drawing(solution))
		}
		out.addLine(text)
	}
	return found, cmp.Or(out.flush(), err)
}

// jsonOf encodes a value that always can be.
func jsonOf(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// A lineBuffer gathers output for one goroutine while others may flush it. Unlike a
// bufio.Writer it writes only whole lines, as the progress bar needs.
type lineBuffer struct {
	mu   sync.Mutex
	to   io.Writer
	text []byte
	err  error
}

func (b *lineBuffer) addLine(line []byte) {
	const size = 64 << 10
	b.mu.Lock()
	b.text = append(append(b.text, line...), '\n')
	full := len(b.text) >= size
	b.mu.Unlock()
	if full {
		_ = b.flush() // the next flush returns the error too
	}
}

// flush returns the first error that any write has met.
func (b *lineBuffer) flush() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.err == nil && len(b.text) > 0 {
		_, b.err = b.to.Write(b.text)
	}
	b.text = b.text[:0]
	return b.err
}
