package cli

import (
	"context"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

func rateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate" + inputUsage,
		Short: "Rate difficulty on Sudoku Explainer's scale",
		Long: `Rate difficulty on Sudoku Explainer's scale, from 1.0 to about 12.

The piped line is the puzzle, ER (the hardest step), EP (the hardest up to the
first placement), ED (the first step), the level and the hardest technique. A
puzzle that is not proper gets "none" or "multiple".

The levels are easy (to 1.5), medium (to 2.8), hard (to 4.4), expert (to 7.0) and
extreme. Sudoku Explainer knows only classic 9x9 Sudoku, so any other puzzle gets
an estimate on the same scale, and its line ends with "estimated".
'nonet explain --rating-path' shows the steps behind a rating.`,
		Example: "  nonet rate " + examplePuzzle + "\n  nonet rate puzzles.txt | sort -k2,2n",
	}
	return a.answerCommand(cmd, func() (job, error) {
		return job{columns: ratingColumns, late: 1, answer: rate}, nil
	})
}

func rate(ctx context.Context, p *puzzle) error {
	d, err := logic.RateOn(ctx, p.Puzzle())
	if err != nil {
		return err
	}
	return p.print(ratedReply(d, p.String()))
}

var ratingColumns = []string{"er", "ep", "ed", "level", "hardest", "estimated"}

// ratedReply starts the piped line with the given fields.
func ratedReply(d logic.Difficulty, first ...string) reply {
	row := []string{d.ER.String(), d.EP.String(), d.ED.String(), d.Level.String(), string(d.Hardest)}
	fields := slices.Concat(first, row)
	if d.Estimated {
		fields = append(fields, "estimated")
	}
	return reply{data: d, fields: fields, row: append(row, strconv.FormatBool(d.Estimated)), show: func(s *screen) { s.showDifficulty(d) }}
}

func (s *screen) showDifficulty(d logic.Difficulty) {
	s.drawPuzzle()
	switch {
	case d.ER == 0:
		s.sayf("The grid is full, so there is nothing to rate.")
	case d.ER == nonet.MaxRating && d.Estimated:
		s.sayf("The puzzle is beyond every technique that Nonet has, which it rates %v.", d.ER)
	case d.ER == nonet.MaxRating:
		s.sayf("The puzzle is beyond every technique of Sudoku Explainer's scale, which rates that %v.", d.ER)
	default:
		rating := d.ER.String()
		if d.Estimated {
			rating = "an estimated " + rating
		}
		s.sayf("The puzzle is %v: %s on Sudoku Explainer's scale. Its hardest step is %s.", d.Level, rating, d.Hardest)
		s.sayf("The first step rates %v, and the hardest up to the first placement %v.", d.ED, d.EP)
	}
}
