package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/textbook"
)

// algorithmFlags are the flags with which solve and count use a textbook algorithm.
type algorithmFlags struct {
	app   *app
	cmd   *cobra.Command
	name  string
	trace bool
}

func (a *app) addAlgorithmFlags(cmd *cobra.Command) *algorithmFlags {
	f := &algorithmFlags{app: a, cmd: cmd}
	cmd.Flags().StringVar(&f.name, "algorithm", "", "search by the textbook method `NAME`: "+strings.Join(namesOf(textbook.Algorithms()), ", "))
	cmd.Flags().BoolVar(&f.trace, "trace", false, "print each move of --algorithm before the answer")
	completeAlgorithms(cmd)
	return f
}

func completeAlgorithms(cmd *cobra.Command) {
	var choices []cobra.Completion
	for _, algorithm := range textbook.Algorithms() {
		choices = append(choices, cobra.CompletionWithDesc(string(algorithm), algorithm.Method()))
	}
	complete(cmd, "algorithm", choices)
}

// given reports whether either flag was used.
func (f *algorithmFlags) given() bool { return f.trace || f.cmd.Flags().Changed("algorithm") }

// job returns a job that sets the algorithm to work on each puzzle.
func (f *algorithmFlags) job(columns []string, answer func(context.Context, *puzzle, *textbook.Search) error) (job, error) {
	switch {
	case f.trace && f.name == "":
		return job{}, errors.New("--trace needs --algorithm, such as --algorithm mrv")
	case f.trace && f.app.format == format.CSV:
		return job{}, errors.New("--trace cannot be written as CSV: use --format line or json")
	}
	algorithm, err := textbook.ParseAlgorithm(f.name)
	return job{columns: columns, answer: func(ctx context.Context, p *puzzle) error {
		search, err := textbook.New(algorithm, p.Puzzle())
		if err != nil {
			return err
		}
		if f.trace {
			search.Watch = p.printMove
		}
		return answer(ctx, p, search)
	}}, err
}

func (f *algorithmFlags) solveJob(columns []string, anyOne, all bool) (job, error) {
	return f.job(columns, func(ctx context.Context, p *puzzle, search *textbook.Search) error {
		if all {
			return printSolutions(p, search.Solutions(ctx))
		}
		solved, err := api.Solve(ctx, p.Record, search, anyOne)
		if err != nil {
			return err
		}
		return p.print(withEffort(solvedReply(solved), search.Effort))
	})
}

func (f *algorithmFlags) countJob(columns []string, limit int64) (job, error) {
	return f.job(columns, func(ctx context.Context, p *puzzle, search *textbook.Search) error {
		count, err := search.Count(ctx, limit)
		if err != nil {
			return api.CountError(count, err)
		}
		return p.print(withEffort(countedReply(api.CountOf(count, limit)), search.Effort))
	})
}

// withEffort tells a person what the search took.
func withEffort(r reply, effort textbook.Effort) reply {
	show := r.show
	r.show = func(s *screen) {
		show(s)
		s.sayf("The search took %s and %s.", plural(effort.Nodes, "node"), plural(effort.Backtracks, "backtrack"))
	}
	return r
}

func (p *puzzle) printMove(move textbook.Move) {
	line := []byte(move.String())
	if p.style.format == format.JSON {
		line = jsonOf(move)
	}
	// This fails only once the run has stopped, which cancels the search too.
	_ = p.end(append(append(p.part.Text, line...), '\n'), nil)
}
