// Package cli is the nonet command. Each subcommand has a file of its own that
// takes flags, calls the library and hands text to the shared plumbing:
//
//   - app.go holds what one run shares: flags, streams, progress and exit status.
//   - input.go finds the puzzles, chunks.go reads them, and output.go writes the -o file safely.
//   - terminal.go guards what reaches a terminal, and system.go holds what differs on Windows.
//   - job.go runs a command's [job] over the puzzles, through package batch, and span.go its bulk path.
//   - printer.go, table.go and fields.go write a [reply] as asked for, and columns.go sees to the input's columns.
package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
)

// commands holds what makes each subcommand.
func commands() map[string]func(*app) *cobra.Command {
	return map[string]func(*app) *cobra.Command{
		"solve":    solveCommand,
		"count":    countCommand,
		"check":    checkCommand,
		"score":    scoreCommand,
		"rate":     rateCommand,
		"hint":     hintCommand,
		"explain":  explainCommand,
		"convert":  convertCommand,
		"audit":    auditCommand,
		"generate": generateCommand,
		"minimize": minimizeCommand,
		"canon":    canonCommand,
		"shuffle":  shuffleCommand,
		"print":    printCommand,
		"cover":    coverCommand,
		"compare":  compareCommand,
		"serve":    serveCommand,
		"pipe":     pipeCommand,
		"version":  versionCommand,
	}
}

// Main runs the command line on the process's own streams and returns the exit
// status.
func Main(args []string) int { return newApp().main(args) }

func (a *app) main(args []string) int {
	ctx, stop := untilSignal()
	defer stop()
	return a.execute(ctx, args)
}

func (a *app) execute(ctx context.Context, args []string) int {
	root := rootCommand(a, args)
	root.SetArgs(shieldPuzzles(args))
	cmd, err := root.ExecuteContextC(ctx)

	var caught signalError
	switch {
	case err == nil:
	case errors.As(context.Cause(ctx), &caught):
		return exitSignal + int(caught)
	case a.system.isClosedPipe(err):
		return exitClosedPipe
	case errors.Is(err, context.DeadlineExceeded):
		a.timeRanOut()
	case nonet.IsImproper(err):
		a.warnf("%s", describe(err))
		a.raise(exitFailed)
	default:
		a.warnf("%s", describe(err))
		if !a.started {
			a.warnf("Run '%s --help' for usage.", cmd.CommandPath())
		}
		a.raise(exitError)
	}
	for _, out := range []*output{a.output, a.clean} {
		if fate := out.fate(); fate != "" {
			a.warnf("nonet: %s", fate)
		}
	}
	return int(a.status.Load())
}

func (a *app) timeRanOut() {
	a.warnf("nonet: time ran out, so the answer is incomplete")
	a.raise(exitTimeout)
}

// Command returns the tree of commands, from which the manual is made.
func Command() *cobra.Command { return rootCommand(newApp(), nil) }

// rootCommand leaves out the other subcommands if the arguments start with one,
// as making all their flags takes longer than solving a puzzle.
func rootCommand(a *app, args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "nonet",
		Short: "Solve, check, rate, explain, generate and print Sudoku",
		Long: `Nonet solves, checks, rates, explains, generates and prints Sudoku.

Give a command puzzles or files of puzzles, in any usual form, or photos or
screenshots, or nothing to read standard input. At a terminal one puzzle gets a
drawn grid; piped, each puzzle gets one line, in input order.

Exit status: 0 every puzzle got its answer; 1 some puzzle has none or several
solutions, or a check failed; 2 unreadable input, wrong usage or a failed write;
3 time ran out.`,
		Example:       "  nonet solve " + examplePuzzle + "\n  nonet solve puzzles.txt -o solutions.txt",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			_, err := nonet.Kernel()
			a.started = err != nil
			return err
		},
	}
	all := commands()
	for _, name := range slices.Sorted(maps.Keys(all)) { // the order of "Did you mean"
		if len(args) == 0 || args[0] == name || all[args[0]] == nil {
			root.AddCommand(all[name](a))
		}
	}
	return root
}

// examplePuzzle stands in the help.
const examplePuzzle = "8....2136...87.......3...9......7........5.271..28....6.2.....9.....9.655.3.....2"

// shieldPuzzles keeps a puzzle whose first blank is written '-' from being
// taken for a flag.
func shieldPuzzles(args []string) []string {
	const shortestPuzzle = 16
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) >= shortestPuzzle && arg[0] == '-' && strings.Trim(arg, "-0123456789") == "" && strings.Count(arg, "-") > 1 {
			args[i] = strings.ReplaceAll(arg, "-", ".")
		}
	}
	return args
}

// A signalError is the signal that ended the run.
type signalError syscall.Signal

func (s signalError) Error() string { return syscall.Signal(s).String() }

// hangUp is SIGHUP, which a closed terminal sends. Not every system has the name.
const hangUp = syscall.Signal(1)

// untilSignal returns a context that Ctrl-C cancels. A second one kills.
func untilSignal() (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(hangUp) { // as it is under nohup
		signal.Notify(signals, hangUp)
	}
	go func() {
		select {
		case caught := <-signals:
			signal.Stop(signals)
			number, _ := caught.(syscall.Signal)
			cancel(signalError(number))
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancel(nil) }
}

// describe words an error that ends the run.
func describe(err error) string {
	if fault, ok := errors.AsType[*inputError](err); ok {
		return fault.Error()
	}
	return fmt.Sprintf("nonet: %v", err)
}
