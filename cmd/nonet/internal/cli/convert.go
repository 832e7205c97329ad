package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/format"
)

func convertCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert" + inputUsage,
		Short: "Rewrite puzzles as clean lines, or in another format",
		Long: `Rewrite puzzles as clean lines, or in another format.

A line has '.' for an empty cell and the symbols 1-9, then A-P. A puzzle that a
line cannot hold is written as JSON. Asking for a format that would drop a rule
is an error.`,
		Example: "  nonet convert forum-post.txt\n  nonet convert --format sdk -o puzzle.sdk " + examplePuzzle,
	}
	return a.rewriteCommand(cmd, func() (job, error) {
		return job{answer: convert, bulk: convertInBulk}, nil
	})
}

func convert(ctx context.Context, p *puzzle) error {
	if f := p.style.format; f != format.FPuzzles && f != format.SudokuPad {
		return p.printPuzzle(&p.Record)
	}
	record, err := p.style.format.Complete(ctx, p.Record)
	if err != nil {
		return err
	}
	return p.printPuzzle(&record)
}

func convertInBulk(ctx context.Context, s *span) error {
	grids := s.grids()
	return s.print(ctx,
		lineByLine(func(text []byte, i int) []byte { return appendGrid(text, &grids[i]) }),
		func(ctx context.Context, p *puzzle, _ int) error { return convert(ctx, p) })
}
