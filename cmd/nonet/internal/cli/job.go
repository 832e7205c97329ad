package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
)

// A job is what a command does to each puzzle of its input.
type job struct {
	// columns names the fields of a reply in CSV. It is nil for a command whose
	// results are puzzles.
	columns []string
	// late is how many of the last columns come after those carried over from the input.
	late int
	// answer prints the result for one readable puzzle. Many goroutines call it
	// at once, and ctx carries --timeout. If it returns an error, the puzzle's
	// line is none, multiple, timeout or invalid, and the run goes on.
	answer func(ctx context.Context, p *puzzle) error
	// bulk, if set, stands in for answer on a span of classic puzzles.
	bulk func(ctx context.Context, s *span) error
	// slowBulk says that bulk can take long on one puzzle.
	slowBulk bool
	// finish, if set, is called when all the records have their result.
	finish func(records int64)
}

// A puzzle is one record on its way through a job, with the place to print its result.
type puzzle struct {
	format.Record
	*printer
	// index counts the records of the run from 0.
	index int64
}

// answerCommand completes a command that answers each puzzle with a [reply].
// newJob is called once the flags are known.
func (a *app) answerCommand(cmd *cobra.Command, newJob func() (job, error)) *cobra.Command {
	a.addFormatFlag(cmd, format.Line, format.Grid, format.JSON, format.CSV)
	return a.jobCommand(cmd, newJob)
}

// rewriteCommand completes a command whose results are puzzles, in any file format.
func (a *app) rewriteCommand(cmd *cobra.Command, newJob func() (job, error)) *cobra.Command {
	a.addFormatFlag(cmd, format.Formats()...)
	return a.jobCommand(cmd, newJob)
}

func (a *app) jobCommand(cmd *cobra.Command, newJob func() (job, error)) *cobra.Command {
	a.addInputFlags(cmd)
	a.addFieldsFlag(cmd)
	a.addTimeoutFlag(cmd, "give up on a puzzle after this long")
	cmd.Flags().StringVar(&a.state, "state", "", "a game in progress: the `POSITION` reached from the puzzle, or a file that holds it")
	return a.command(cmd, func(ctx context.Context, args []string) error {
		j, err := newJob()
		if err != nil {
			return err
		}
		return a.runJob(ctx, args, j)
	})
}

// A jobRun is a job at work on the inputs.
type jobRun struct {
	job
	app   *app
	state string  // the text of --state
	style style   // chosen at the first chunk
	last  *header // the latest header of CSV
}

func (a *app) runJob(ctx context.Context, args []string, j job) error {
	inputs, err := findInputs(args)
	if err != nil {
		return err
	}
	run := &jobRun{job: j, app: a, last: newHeader(j.columns, j.late, a.fields.names)}
	if run.state, err = a.readState(ctx, a.state); err != nil {
		return err
	}
	var records int64
	var refusal error
	err = a.run(ctx, a.chunkTasks(ctx, inputs, func(c *chunk) batch.Task {
		if records == 0 {
			run.style = a.styleFor(len(inputs) == 1 && c.Len() == 1)
			refusal = run.checkFields(c)
		}
		if records += int64(c.Len()); refusal != nil {
			return failing(refusal)
		}
		return run.plan(c)
	}))
	if err == nil && j.finish != nil {
		j.finish(records)
	}
	return err
}

// checkFields holds --fields against the job's fields and the first chunk's.
func (r *jobRun) checkFields(c *chunk) error {
	if r.app.fields.names == nil {
		return nil
	}
	carried := c.columnNames()
	if r.state != "" {
		carried = append(carried, "state")
	}
	return r.app.fields.check(r.style.format, r.last.carrying(carried, 0).names, carried)
}

func (r *jobRun) plan(c *chunk) batch.Task {
	headers := r.headersOf(c)
	inBulk := r.bulk != nil && r.state == "" && (!r.slowBulk || r.app.timeout == 0) && !slices.ContainsFunc(c.Others(), c.needsOwnSearch)
	return batch.Task{Len: c.Len(), Whole: inBulk && !r.slowBulk, Work: func(ctx context.Context, part *batch.Part) error {
		s := &span{run: r, chunk: c, headers: headers, printer: r.app.newPrinter(part, r.style)}
		if inBulk {
			defer r.app.progress.Add(int64(part.To - part.From))
			return r.bulk(ctx, s)
		}
		for i := range part.Items() {
			if err := s.answer(ctx, i, r.answer); err != nil {
				return err
			}
			r.app.progress.Add(1)
		}
		return nil
	}}
}

// headersOf returns the header over each record of the next chunk, if the output is CSV.
func (r *jobRun) headersOf(c *chunk) []*header {
	if r.style.format != format.CSV {
		return nil
	}
	headers := make([]*header, 0, c.Len())
	for i := 0; i < c.Len(); i = len(headers) {
		record, alike := r.withoutOldResults(c.Record(i)), 1
		if r.state == "" {
			alike = c.Alike(i)
		} else {
			record, _ = record.WithState(r.state) // a worker will meet the same error
		}
		r.last = r.last.with(record, c.first+int64(i))
		for range alike {
			headers = append(headers, r.last)
		}
	}
	return headers
}

// needsOwnSearch reports whether record i, which Grids does not hold, is a puzzle at all.
func (c *chunk) needsOwnSearch(i int) bool { return c.Record(i).Err == nil }

// answer takes record i of the chunk through a job's answer. It returns only
// the errors that end the run.
func (s *span) answer(ctx context.Context, i int, answer func(context.Context, *puzzle) error) error {
	p := &s.current
	p.Record, p.printer, p.index = s.chunk.Record(i), s.printer, s.chunk.first+int64(i)
	if p.Columns != nil {
		p.Record = s.run.withoutOldResults(p.Record)
	}
	var h *header
	if s.headers != nil {
		h = s.headers[i]
	}
	p.begin(p.index, h)
	err := s.run.attempt(ctx, p, answer)
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return p.printFailure(&p.Record, err, s.chunk.input)
}

func (r *jobRun) attempt(ctx context.Context, p *puzzle, answer func(context.Context, *puzzle) error) error {
	if err := p.dropUnfitColumns(); err != nil {
		return err
	}
	if p.Err != nil {
		return p.Err
	}
	if r.state != "" {
		game, err := p.WithState(r.state)
		if err != nil {
			return fmt.Errorf("--state: %s", causeOf(err))
		}
		p.Record = game
	}
	ctx, cancel := r.app.withTimeout(ctx)
	defer cancel()
	return answer(ctx, p)
}

// causeOf words an error without the line that it may carry.
func causeOf(err error) string {
	if located, ok := errors.AsType[*format.Error](err); ok {
		return located.Cause
	}
	return err.Error()
}

// print writes a result for the puzzle. A job may print several.
func (p *puzzle) print(r reply) error { return p.printReply(&p.Record, r) }
