package cli

import (
	"context"
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/api"
)

func countCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count" + inputUsage,
		Short: "Count solutions",
		Long: `Count solutions.

The piped line is their number, or "N+" if the count stopped at the limit. The
exit status is 0 whatever the number is.

With --estimate it is an estimate, a tab and its margin, within about a second.
The true number is within the margin for about 99 puzzles in 100. A margin of 0
means an exact count, and "inf" that too few samples found a solution.`,
		Example: "  nonet count --limit 1000 puzzles.txt\n  nonet count --estimate draft.json",
	}
	limit := cmd.Flags().Int64("limit", api.DefaultCountLimit, "stop at `N` solutions; 0 counts them all")
	estimates := cmd.Flags().Bool("estimate", false, "estimate the number, however large, and give a margin")
	algorithm := a.addAlgorithmFlags(cmd)
	for _, other := range []string{"limit", "algorithm", "trace"} {
		cmd.MarkFlagsMutuallyExclusive("estimate", other)
	}
	return a.answerCommand(cmd, func() (job, error) {
		if *estimates {
			return job{columns: []string{"estimate", "margin"}, answer: estimate}, nil
		}
		if *limit < 0 {
			return job{}, errNegativeLimit
		}
		columns := []string{"count"}
		if algorithm.given() {
			return algorithm.countJob(columns, *limit)
		}
		c := counter{limit: *limit, progress: nonet.Progress(a.progress.AddSolutions), one: stock(countedReply(api.CountOf(1, *limit)))}
		return job{columns: columns, answer: c.count, bulk: c.countInBulk, slowBulk: true}, nil
	})
}

var errNegativeLimit = errors.New("--limit cannot be negative")

// A counter leaves the library free to use every core, as one count can
// outlast all the others.
type counter struct {
	limit    int64
	progress nonet.Option
	one      reply // the usual answer
}

func (c counter) count(ctx context.Context, p *puzzle) error {
	counted, err := api.Count(ctx, p.Record, c.limit, c.progress)
	if err != nil {
		return err
	}
	return p.print(countedReply(counted))
}

func (c counter) countInBulk(ctx context.Context, s *span) error {
	counts := make([]int64, len(s.grids()))
	if err := nonet.CountAll(ctx, s.grids(), c.limit, counts, c.progress); err != nil {
		return err
	}
	return s.print(ctx,
		lineByLine(func(text []byte, i int) []byte { return appendCount(text, api.CountOf(counts[i], c.limit)) }),
		func(_ context.Context, p *puzzle, i int) error {
			if counts[i] == 1 {
				return p.print(c.one)
			}
			return p.print(countedReply(api.CountOf(counts[i], c.limit)))
		})
}

func estimate(ctx context.Context, p *puzzle) error {
	counted, err := api.Estimate(ctx, p.Record)
	if err != nil {
		return err
	}
	return p.print(reply{data: counted, fields: []string{counted.Estimate, counted.Margin}, show: func(s *screen) {
		s.drawPuzzle()
		s.sayf("%s", counted.Text)
	}})
}

func appendCount(text []byte, counted api.Counted) []byte {
	if text = strconv.AppendInt(text, counted.Count, 10); counted.AtLimit {
		text = append(text, '+')
	}
	return text
}

func countedReply(counted api.Counted) reply {
	return reply{data: counted, fields: []string{string(appendCount(nil, counted))}, show: func(s *screen) {
		s.drawPuzzle()
		switch {
		case counted.AtLimit:
			s.sayf("The puzzle has at least %s. '--limit 0' counts them all.", plural(counted.Count, "solution"))
		case counted.Count == 0:
			s.sayf("The puzzle has no solution.")
		default:
			s.sayf("The puzzle has %s.", plural(counted.Count, "solution"))
		}
	}}
}
