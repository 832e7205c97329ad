package cli

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/score"
)

func scoreCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score [FILE | -]...",
		Short: "Mark the answers in a column, such as a model's",
		Long: `Mark the answers in a column, such as a model's.

The piped line is "right", "wrong" or "unreadable", then the share of blanks
filled correctly, and the number of broken houses, changed givens and broken
rules. Totals go to standard error. Wrong answers leave the exit status 0.

The answer is the last full grid in any text. Nothing inside <think> or its like
counts, nor anything before the last <answer>. Any solution is right.`,
		Example: "  nonet score answers.jsonl --column prediction\n  nonet score answers.csv --column output --format csv -o marked.csv",
	}
	a.addColumnFlag(cmd, "the `NAME` of the column that holds the answers (default prediction)")
	return a.answerCommand(cmd, func() (job, error) {
		a.column = cmp.Or(a.column, "prediction")
		var totals scoreTotals
		return job{
			columns: []string{"verdict", "filled", "broken"},
			answer:  totals.score,
			finish:  func(puzzles int64) { a.warnf("%s", totals.summary(puzzles)) },
		}, nil
	})
}

type scoreTotals struct {
	right, wrong, unreadable atomic.Int64
	// filled sums the wrong answers' shares as integers, so that the order of the work does not show.
	filled atomic.Int64
}

const wholeShare = 1 << 24

func (t *scoreTotals) score(ctx context.Context, p *puzzle) error {
	answer, _ := valueOf(p.Record, p.app.column)
	mark, err := api.Score(ctx, p.Record, answer)
	if err != nil {
		return err
	}
	switch mark.Verdict {
	case nonet.Right:
		t.right.Add(1)
	case nonet.Wrong:
		t.wrong.Add(1)
		t.filled.Add(int64(mark.Filled * wholeShare))
	default:
		t.unreadable.Add(1)
	}
	fields := []string{mark.Verdict.String(), strconv.FormatFloat(mark.Filled, 'f', 4, 64), strconv.Itoa(mark.Broken)}
	return p.print(reply{data: mark, fields: fields, show: func(s *screen) { s.showMark(mark) }})
}

func (t *scoreTotals) summary(puzzles int64) string {
	right, wrong, unreadable := t.right.Load(), t.wrong.Load(), t.unreadable.Load()
	marked := right + wrong + unreadable
	percent := func(part float64) float64 { return 100 * part / float64(max(marked, 1)) }
	text := fmt.Sprintf("%s: %s right (%.2f%%), %s wrong, %s unreadable; on average %.2f%% of blanks filled correctly",
		plural(marked, "answer"), prose.Grouped(right), percent(float64(right)), prose.Grouped(wrong), prose.Grouped(unreadable),
		percent(float64(right)+float64(t.filled.Load())/wholeShare))
	if marked < puzzles {
		text += fmt.Sprintf("; %s more could not be marked", prose.Grouped(puzzles-marked))
	}
	return text
}

func (s *screen) showMark(mark score.Mark) {
	s.drawPuzzle()
	switch mark.Verdict {
	case nonet.Right:
		s.sayf("The answer is right.")
	case nonet.Wrong:
		s.sayf("The answer is wrong: it fills %.1f%% of the blanks correctly, and breaks %s. 'nonet check --column' says where.",
			100*mark.Filled, plural(mark.Broken, "rule"))
	default:
		s.sayf("The answer holds no grid.")
	}
}
