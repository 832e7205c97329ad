package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/variant"
)

// The exit statuses. The highest that applies is used.
const (
	exitFailed     = 1               // a puzzle has none or several solutions, or a check failed
	exitError      = 2               // unreadable input, wrong usage or a failed write
	exitTimeout    = 3               // the answer is incomplete
	exitSignal     = 128             // plus the signal's number, as in the shell
	exitClosedPipe = exitSignal + 13 // as if by SIGPIPE
)

const (
	progressDelay = time.Second
	maxThreads    = 1024
)

// An app is one run of the command.
type app struct {
	// The shared flags. threads is at least 1 by the time a command runs.
	threads        int
	outputPath     string
	format         format.Format // empty unless asked for
	timeout        time.Duration
	state          string
	column         string // the one that holds an answer
	fields         selection
	ignoreDrawings bool
	rules          []variant.Rule // from --rule
	otherInputs    []string       // files that a command's own flags name, which -o must not replace

	system   system
	output   *output   // nil until it is open
	clean    *output   // that of audit --clean, or nil
	stdout   io.Writer // where results go: standard output or the -o file
	stderr   io.Writer
	terminal bool // whether results go to a terminal
	colour   bool
	progress batch.Progress

	started  bool // whether the command line was accepted
	answered atomic.Bool
	status   atomic.Int32
	ballast  []byte
}

func newApp() *app {
	return &app{system: thisSystem(), stdout: os.Stdout, stderr: inertWriter{out: os.Stderr}}
}

// raise lifts the exit status to at least the one given.
func (a *app) raise(status int32) {
	for old := a.status.Load(); old < status && !a.status.CompareAndSwap(old, status); {
		old = a.status.Load()
	}
}

// holdBallast has the collector wait longer from now on. A stream or a book keeps so little alive
// that it would run all the time. The ballast is never touched, so it takes no memory.
func (a *app) holdBallast() {
	if a.ballast == nil {
		a.ballast = make([]byte, 8<<20)
	}
}

// warnf writes a line to standard error.
func (a *app) warnf(message string, args ...any) { fmt.Fprintf(a.stderr, message+"\n", args...) }

// noteAnswer records that the output holds an answer, which "invalid" and
// "timeout" are not.
func (a *app) noteAnswer() {
	if !a.answered.Load() { // a store for each puzzle would have the cores fight over it
		a.answered.Store(true)
	}
}

// command completes cmd with --threads, -o and a progress bar. An error from run
// gives exit status 2, or 3 for [context.DeadlineExceeded]. The -o file is
// replaced only if run returns nil, and either all went well or it called
// [app.noteAnswer].
func (a *app) command(cmd *cobra.Command, run func(ctx context.Context, args []string) error) *cobra.Command {
	cmd.Flags().IntVar(&a.threads, "threads", 0, "work on `N` cores (default all)")
	cmd.Flags().StringVarP(&a.outputPath, "output", "o", "", "write to `FILE`, replacing it only when the output is complete; .gz or .zst compresses it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := a.applyFlags(cmd); err != nil {
			return err
		}
		a.started = true
		if err := checkOutputName(a.outputPath, cmd.Name() == "print"); err != nil {
			return err
		}
		out, err := a.system.openOutput(a.outputPath, args, append(a.otherInputs, a.state))
		if err != nil {
			return err
		}
		defer out.discard()
		a.output = out
		defer a.sendResultsTo(out)()
		defer a.showProgress(cmd, args)()
		if err := run(cmd.Context(), args); err != nil {
			return err
		}
		if out.isStaged() && a.status.Load() != 0 && !a.answered.Load() {
			a.explainNoAnswer()
			return nil
		}
		return out.commit(cmd.Context())
	}
	return cmd
}

// explainNoAnswer stands in for the lines that went into a discarded output.
func (a *app) explainNoAnswer() {
	if a.status.Load() == exitTimeout {
		a.warnf("nonet: no answer to write within %v", a.timeout)
	} else {
		a.warnf("nonet: no answer to write")
	}
}

func (a *app) applyFlags(cmd *cobra.Command) error {
	switch {
	// These two catch a script's unset variable.
	case a.outputPath == "" && cmd.Flags().Changed("output"):
		return errors.New("-o needs the name of a file")
	case a.state == "" && cmd.Flags().Changed("state"):
		return errors.New("--state needs a position, or a file that holds one")
	case a.fields.names != nil && a.format != format.JSON && a.format != format.CSV:
		return errors.New("--fields needs --format json or --format csv")
	case a.threads < 0 || a.threads > maxThreads:
		return fmt.Errorf("--threads takes a number from 1 to %d", maxThreads)
	case a.timeout < 0:
		return errors.New("--timeout cannot be negative")
	case a.threads == 0:
		a.threads = runtime.GOMAXPROCS(0)
	case a.threads < runtime.GOMAXPROCS(0):
		// This bounds the library's own goroutines, and reading and writing too.
		runtime.GOMAXPROCS(a.threads)
	}
	return nil
}

// run works through tasks on the threads asked for, with output in order.
func (a *app) run(ctx context.Context, tasks iter.Seq2[batch.Task, error]) error {
	return batch.Run(ctx, a.stdout, a.threads, tasks)
}

// addTimeoutFlag adds --timeout, which [app.withTimeout] applies.
func (a *app) addTimeoutFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().Var((*durationFlag)(&a.timeout), "timeout", usage+", such as 500ms, 10s or 2m")
}

// withTimeout bounds ctx by --timeout, if that was given.
func (a *app) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if a.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, a.timeout)
}
