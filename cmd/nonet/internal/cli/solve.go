package cli

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/base/line"
	"github.com/nonet-sudoku/nonet/variant"
)

func solveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve" + inputUsage,
		Short: "Solve puzzles, and prove each solution the only one",
		Long: `Solve puzzles, and prove each solution the only one.

The piped line is the solution, "none" or "multiple".`,
		Example: "  nonet solve " + examplePuzzle + "\n  nonet solve puzzles.csv.gz --format csv -o solved.csv",
	}
	anyOne := cmd.Flags().Bool("any", false, "answer a puzzle that has several solutions (a classic one with its smallest)")
	all := cmd.Flags().Bool("all", false, "list every solution (a classic puzzle's in increasing order)")
	cmd.MarkFlagsMutuallyExclusive("any", "all")
	algorithm := a.addAlgorithmFlags(cmd)
	return a.answerCommand(cmd, func() (job, error) {
		j := job{columns: []string{"verdict", "solution"}}
		switch {
		case algorithm.given():
			return algorithm.solveJob(j.columns, *anyOne, *all)
		case *all || *anyOne:
			if j.answer = solveOne(true); *all {
				j.answer = listSolutions
			}
			j.bulk, j.slowBulk = (&bulkSolver{app: a, several: j.answer}).solve, true
		default:
			j.answer = solveOne(false)
			j.bulk = (&bulkSolver{app: a}).solve
		}
		return j, nil
	})
}

func solveOne(anyOne bool) func(context.Context, *puzzle) error {
	return func(ctx context.Context, p *puzzle) error {
		solved, err := api.Solve(ctx, p.Record, p.Puzzle(), anyOne)
		if err != nil {
			return err
		}
		return p.print(solvedReply(solved))
	}
}

func solvedReply(solved api.Solved) reply {
	r := reply{data: solved, row: []string{solved.Verdict.String(), solved.Solution}, failed: solved.Grid == nil}
	if r.fields = r.row[1:]; r.failed {
		r.fields = r.row[:1]
	}
	r.show = func(s *screen) {
		s.drawSolution(solved.Grid)
		switch solved.Verdict {
		case nonet.Unique:
			s.sayf("This is the only solution.")
		case nonet.None:
			s.sayf("The puzzle has no solution. 'nonet check' says why.")
		case nonet.Multiple:
			s.sayf("The puzzle has several solutions. 'nonet solve --any' gives one, and 'nonet check' says how to mend it.")
		}
	}
	return r
}

func listSolutions(ctx context.Context, p *puzzle) error {
	return printSolutions(p, p.Puzzle().Solutions(ctx))
}

func printSolutions(p *puzzle, solutions iter.Seq2[variant.Grid, error]) error {
	// Reporting each find would have the cores fight over the counter.
	const reportEvery = 256
	found, slow := 0, !p.Puzzle().Plain()
	for solution, err := range solutions {
		if err != nil {
			return err
		}
		if p.style.format == format.Line {
			p.app.noteAnswer()
			err = p.end(append(p.AppendSolution(p.part.Text, solution), '\n'), nil)
		} else {
			err = p.print(solvedReply(api.SomeSolution(p.Record, solution)))
		}
		if found++; found%reportEvery == 0 {
			p.app.progress.AddSolutions(reportEvery)
		}
		if err == nil && slow && found < reportEvery {
			err = p.part.Flush() // the next one may take long
		}
		if err != nil {
			return err
		}
	}
	if found == 0 {
		return p.print(solvedReply(api.Solved{Verdict: nonet.None}))
	}
	return nil
}

// A bulkSolver solves classic puzzles a chunk at a time.
type bulkSolver struct {
	app *app
	// several, if set, answers a puzzle that has several solutions.
	several func(context.Context, *puzzle) error
	scratch sync.Pool // of *[]nonet.Result
}

func (b *bulkSolver) solve(ctx context.Context, s *span) error {
	grids := s.grids()
	scratch := borrow[nonet.Result](&b.scratch, len(grids))
	defer b.scratch.Put(scratch)
	results := *scratch
	if err := nonet.SolveAll(ctx, grids, results, nonet.Threads(1)); err != nil {
		return err
	}
	appendLines := func(text []byte, from, to int) ([]byte, int) {
		text, n := b.appendLines(text, results[from:to])
		return text, from + n
	}
	return s.print(ctx, appendLines, func(ctx context.Context, p *puzzle, i int) error {
		switch result := &results[i]; {
		case result.Verdict == nonet.Multiple && b.several != nil:
			return b.several(ctx, p)
		case result.Verdict != nonet.Unique:
			return p.print(solvedReply(api.Solved{Verdict: result.Verdict}))
		case b.several != nil:
			return p.print(solvedReply(api.SomeSolution(p.Record, result.Solution[:])))
		default:
			return p.print(solvedReply(api.UniqueSolution(p.Record, result.Solution[:])))
		}
	})
}

// appendLines appends the results that need no further search, and returns how many they are.
func (b *bulkSolver) appendLines(text []byte, results []nonet.Result) ([]byte, int) {
	for i := range results {
		switch result := &results[i]; {
		case result.Verdict == nonet.Unique:
			start := len(text)
			text = slices.Grow(text, lineSize)[:start+lineSize]
			line.Encode((*[81]byte)(text[start:]), (*[81]byte)(&result.Solution))
			text[start+lineSize-1] = '\n'
		case result.Verdict == nonet.Multiple && b.several != nil:
			return text, i
		default:
			b.app.raise(exitFailed)
			text = append(append(text, result.Verdict.String()...), '\n')
		}
	}
	return text, len(results)
}
