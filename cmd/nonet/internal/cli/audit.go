package cli

import (
	"context"
	"errors"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/audit"
	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
)

func auditCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit" + inputUsage,
		Short: "Report on whole data sets: verdicts, wrong solutions, duplicates, overlap",
		Long: `Report on whole data sets.

The report counts the puzzles by verdict, wrong solutions, unreadable rows and
duplicates, each with its first places. A duplicate is equivalent to an earlier
puzzle in any of the files, even with digits relabelled or rows and columns
reordered. The exit status is 0 only if there is no fault.

--clean writes the rows that pass just as they are: those with one solution, no
wrong one beside it, no earlier equivalent that passed, and none in a file of
--against. Then only unreadable rows and timeouts raise the exit status.`,
		Example: "  nonet audit train.csv test.csv\n  nonet audit --rate --format json puzzles.txt.gz\n" +
			"  nonet audit train.csv --against test.csv --clean train-clean.csv",
	}
	r := &auditRun{app: a}
	cmd.Flags().BoolVar(&r.rate, "rate", false, "add a histogram of levels")
	cleanPath := cmd.Flags().String("clean", "", "write the rows that pass to `FILE`, in their own form")
	cmd.Flags().StringArrayVar(&a.otherInputs, "against", nil, "find the puzzles that stand in the test set in `FILE`, in any disguise (may be repeated)")
	a.addColumnFlag(cmd, claimUsage)
	a.addInputFlags(cmd)
	a.addFormatFlag(cmd, format.Line, format.Grid, format.JSON, format.CSV)
	a.addTimeoutFlag(cmd, "give up on a puzzle after this long")
	return a.command(cmd, func(ctx context.Context, args []string) (err error) {
		if cmd.Flags().Changed("clean") {
			if a.clean, err = a.openClean(*cleanPath, args); err != nil {
				return err
			}
			defer a.clean.discard()
		}
		if err := r.findInputs(args); err != nil {
			return err
		}
		return r.run(ctx)
	})
}

// An auditRun is the audit command at work.
type auditRun struct {
	*app
	rate   bool
	inputs []*input // the test sets, and then the files to audit
	tests  int
}

func (r *auditRun) findInputs(args []string) (err error) {
	if slices.Contains(r.otherInputs, "-") && readsStdin(args) {
		return errors.New("standard input cannot be both a test set and an input")
	}
	inputs, err := findInputs(args)
	for _, arg := range r.otherInputs {
		test, err := findInput(arg, "--against")
		if err != nil {
			return err
		}
		test.hasColumn, r.inputs = true, append(r.inputs, test)
	}
	r.tests, r.inputs = len(r.inputs), append(r.inputs, inputs...)
	for i, in := range r.inputs {
		in.number = i
	}
	return err
}

func (r *auditRun) run(ctx context.Context) error {
	audited := r.inputs[r.tests:]
	for i := 0; i < len(audited) && r.clean != nil; i++ {
		remove, err := audited[i].spool()
		if err != nil {
			return err
		}
		defer remove()
	}
	totals, err := r.examine(ctx)
	if err != nil {
		return err
	}
	report, err := totals.Report(ctx, r.threads)
	if err != nil {
		return err
	}
	r.judge(report)
	if r.clean == nil || !r.answered.Load() {
		return r.printReport(r.stdout, report)
	}
	if err := r.writeClean(ctx, r.clean, audited, totals.Rows()); err != nil {
		return err
	}
	if err := r.clean.commit(ctx); err != nil {
		return err
	}
	if r.clean.file == r.output.file {
		return r.printReport(r.stderr, report)
	}
	return r.printReport(r.stdout, report)
}

func (r *auditRun) examine(ctx context.Context) (*audit.Audit, error) {
	names := make([]string, len(r.inputs))
	for i, in := range r.inputs {
		names[i] = in.name
	}
	totals := audit.New(names, audit.Options{Tests: r.tests, Clean: r.clean != nil})
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	sections := sync.Pool{New: func() any { return new(audit.Section) }}
	err := r.app.run(ctx, r.chunkTasks(ctx, r.inputs, func(c *chunk) batch.Task {
		if c.first >= largeAudit && c.first < largeAudit+chunkSize {
			debug.SetGCPercent(10)
		}
		file := c.input.number
		inBulk := file < r.tests || !r.rate && r.column == "" && !slices.ContainsFunc(c.Others(), c.needsOwnSearch)
		return batch.Task{Len: c.Len(), Whole: inBulk, Work: func(ctx context.Context, part *batch.Part) (err error) {
			section := sections.Get().(*audit.Section)
			switch {
			case file < r.tests:
				if err := section.Remember(&c.Batch); err != nil {
					return c.input.fault(0, err)
				}
			case inBulk:
				err = section.ExamineBatch(ctx, &c.Batch)
			default:
				err = r.examineEach(ctx, section, c, part)
			}
			if err != nil {
				return err
			}
			r.progress.Add(int64(part.To - part.From))
			return part.Then(func() {
				if err := totals.Add(file, section); err != nil {
					stop(err)
				}
				section.Reset()
				sections.Put(section)
			})
		}}
	}))
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return totals, err
}

// largeAudit is the number of puzzles from which on the collector is told to
// work early. By default it would let garbage grow as large as all that the
// audit remembers.
const largeAudit = 1 << 20

func (r *auditRun) examineEach(ctx context.Context, section *audit.Section, c *chunk, part *batch.Part) error {
	for i := range part.Items() {
		ctx, cancel := r.withTimeout(ctx)
		err := section.Examine(ctx, r.withClaim(c.Record(i)), r.rate)
		cancel()
		if err != nil {
			return c.input.fault(c.Line(i), err)
		}
	}
	return nil
}

// judge sets the exit status, and says why the first unreadable rows are so.
func (a *app) judge(r *audit.Report) {
	if r.Unique+r.Multiple+r.None > 0 {
		a.noteAnswer()
	}
	for _, place := range r.First.Invalid {
		a.warnf("%v", &inputError{place.File, place.Line, place.Cause})
	}
	switch {
	case r.Timeouts > 0:
		a.raise(exitTimeout)
	case r.Invalid > 0:
		a.raise(exitError)
	case r.Kept != nil: // the faults are what cleaning is for
	case r.Multiple+r.None+r.WrongSolutions+r.Duplicates > 0 || r.First.InTestSet != nil:
		a.raise(exitFailed)
	}
}
