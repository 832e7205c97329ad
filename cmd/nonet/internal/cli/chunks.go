package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"sync"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// chunkSize fills the solver's lanes many times over, and still keeps a chunk's
// text, grids and results in a core's own cache.
const chunkSize = 2048

// largeInput is the number of puzzles from which on a run is worth wider pipes.
const largeInput = 16 * chunkSize

// A chunk is a batch of records from one input.
type chunk struct {
	format.Batch
	input *input
	first int64 // how many records of the run come before it
}

// chunkTasks reads the inputs, and has plan make a task of each chunk. The
// chunk is reused once its task is done. Calls to plan come in order.
func (a *app) chunkTasks(ctx context.Context, inputs []*input, plan func(*chunk) batch.Task) iter.Seq2[batch.Task, error] {
	return func(yield func(batch.Task, error) bool) {
		s := &scan{app: a, plan: plan, yield: yield}
		s.options = a.readingOptions(ctx)
		s.spare.New = func() any { return new(chunk) }
		for _, in := range inputs {
			if in.size < 0 {
				s.size = -1
				break
			}
			s.size += in.size
		}
		for i, in := range inputs {
			in.following = inputs[i+1 : min(i+1+min(max(a.threads-1, 0), mostAhead), len(inputs))]
			if more, err := s.read(in, a.pictureDecoder(ctx, in, len(inputs) == 1, a.completedByRules(ctx))); err != nil {
				yield(batch.Task{}, in.fault(0, err))
				return
			} else if !more {
				return
			}
		}
		a.progress.SetTotal(s.records)
	}
}

func (a *app) readingOptions(ctx context.Context) format.Options {
	return format.Options{IgnoreDrawings: a.ignoreDrawings, Rules: a.rules, Aside: a.column, Solve: func(p *variant.Puzzle) (variant.Grid, error) {
		ctx, cancel := a.withTimeout(ctx)
		defer cancel()
		return p.Solve(ctx)
	}}
}

// failing returns a task that ends the run.
func failing(err error) batch.Task {
	return batch.Task{Len: 1, Work: func(context.Context, *batch.Part) error { return err }}
}

// A scan is one pass over the inputs.
type scan struct {
	app     *app
	options format.Options
	plan    func(*chunk) batch.Task
	yield   func(batch.Task, error) bool
	spare   sync.Pool

	bytes, size int64 // of the inputs finished, and of all (negative if unknown)
	records     int64
}

// read yields the tasks of one input, and reports whether more are wanted.
func (s *scan) read(in *input, decoder *format.Decoder) (more bool, err error) {
	source, err := in.open()
	if err != nil {
		return false, err
	}
	defer source.Close()
	if in.size < 0 && in.name == "stdin" && isTerminal(os.Stdin) {
		s.app.prompt("puzzles")
	}
	reader := format.NewReader(source)
	reader.Options, reader.Decoder = s.options, decoder
	reader.Warn = func(warning *format.Error) {
		s.app.warnf("%v", &inputError{in.name, warning.Line, "warning: " + warning.Cause})
	}
	for {
		var task batch.Task
		if fill := reader.Reserve(chunkSize); fill != nil {
			task.Load = func() batch.Task { return s.load(in, fill) }
		} else {
			c := s.spare.Get().(*chunk)
			if err := reader.ReadBatch(&c.Batch, chunkSize); errors.Is(err, io.EOF) {
				s.spare.Put(c)
				s.bytes += in.size
				return true, nil
			} else if err != nil {
				return false, err
			}
			task = s.taskOf(c, in)
			s.estimateTotal(source)
		}
		if !s.yield(task, nil) {
			return false, nil
		}
	}
}

// load is a worker's reading of the lines reserved for it.
func (s *scan) load(in *input, fill func(*format.Batch, func())) batch.Task {
	c := s.spare.Get().(*chunk)
	task := batch.Task{Work: func(context.Context, *batch.Part) error { return nil }, Done: func() { s.spare.Put(c) }}
	fill(&c.Batch, func() { task = s.taskOf(c, in) })
	return task
}

// taskOf plans the next chunk of the run.
func (s *scan) taskOf(c *chunk, in *input) batch.Task {
	c.input, c.first = in, s.records
	s.records += int64(c.Len())
	if c.first < largeInput && s.records >= largeInput {
		widenPipe(os.Stdin)
		widenPipe(os.Stdout)
	}
	if s.records >= chunkSize/4 {
		s.app.holdBallast()
	}
	if s.app.column != "" && !in.hasColumn {
		var err error
		if in.hasColumn, err = c.findColumn(s.app.column); err != nil {
			return failing(err)
		}
	}
	task := s.plan(c)
	task.Done = func() { s.spare.Put(c) }
	return task
}

// estimateTotal judges the number of records by the share of the bytes read.
func (s *scan) estimateTotal(source io.Reader) {
	if file, ok := source.(io.Seeker); ok && s.size > 0 {
		if place, err := file.Seek(0, io.SeekCurrent); err == nil {
			s.app.progress.SetTotal(int64(float64(s.records) * float64(s.size) / float64(s.bytes+place)))
		}
	}
}

// readAll returns every puzzle of the arguments, for a command that needs them
// all at once. It reports each unreadable one, and then fails.
func (a *app) readAll(ctx context.Context, args []string) ([]format.Record, error) {
	inputs, err := findInputs(args)
	if err != nil {
		return nil, err
	}
	var records []format.Record
	unreadable := 0
	err = batch.Run(ctx, io.Discard, 1, a.chunkTasks(ctx, inputs, func(c *chunk) batch.Task {
		return batch.Task{Len: c.Len(), Whole: true, Work: func(context.Context, *batch.Part) error {
			for i := range c.Len() {
				if record := c.Record(i); record.Err == nil {
					records = append(records, record)
				} else {
					unreadable++
					a.warnf("%v", c.input.fault(record.Line, record.Err))
				}
			}
			return nil
		}}
	}))
	switch {
	case err != nil:
		return nil, err
	case unreadable > 0:
		return nil, fmt.Errorf("%s could not be read", plural(unreadable, "puzzle"))
	}
	return records, nil
}
