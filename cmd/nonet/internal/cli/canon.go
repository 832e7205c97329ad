package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
)

func canonCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "canon" + inputUsage,
		Short: "Write the one form that all disguises of a puzzle share",
		Long: `Write the one form that all disguises of a puzzle share.

Two classic grids have the same canonical form exactly if relabelling digits,
reordering rows, columns, bands and stacks, and transposing can turn one into the
other. Improper puzzles and full grids have forms too. JSON and CSV keep the
puzzle and its solution, and add the form as "canonical".`,
		Example: "  nonet canon puzzles.txt | sort -u",
	}
	return a.rewriteCommand(cmd, func() (job, error) {
		return job{columns: []string{"canonical"}, answer: canon, bulk: canonInBulk}, nil
	})
}

func canon(_ context.Context, p *puzzle) error {
	canonical, err := api.Canon(p.Record)
	if err != nil {
		return err
	}
	switch p.style.format {
	case format.JSON:
		return p.print(reply{data: canonical})
	case format.CSV:
		return p.print(reply{fields: []string{canonical.Canonical.String()}})
	default:
		return p.printPuzzle(&format.Record{Line: p.Line, Grid: canonical.Canonical})
	}
}

func canonInBulk(ctx context.Context, s *span) error {
	grids := s.grids()
	return s.print(ctx,
		lineByLine(func(text []byte, i int) []byte { return appendGrid(text, new(grids[i].Canonical())) }),
		func(ctx context.Context, p *puzzle, _ int) error { return canon(ctx, p) })
}
