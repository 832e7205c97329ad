package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/api"
)

func minimizeCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "minimize" + inputUsage,
		Short: "Remove the givens that a puzzle does not need",
		Long: `Remove the givens that a puzzle does not need.

The result has the same one solution, and loses it if any more givens go. It need
not have the fewest givens possible: another --seed may leave fewer. A variant
keeps all its rules, unless --clues lets cages, lines, dots and the like go too.
Rules of the whole board always stay.`,
		Example: "  nonet minimize " + examplePuzzle,
	}
	var m minimizer
	cmd.Flags().Uint64Var(&m.Seed, "seed", 0, "the `SEED` that picks the order in which givens are tried")
	cmd.Flags().BoolVar(&m.Clues, "clues", false, "remove spare clues and restricted candidates too, after the givens")
	addChoiceFlag(cmd, &m.Symmetry, "symmetry", "a symmetry to keep", generate.Symmetries())
	return a.rewriteCommand(cmd, func() (job, error) {
		// With nothing to do, only the symmetry can be at fault.
		return job{answer: m.minimize, bulk: m.minimizeInBulk, slowBulk: true}, m.MinimizeAll(cmd.Context(), nil, nil)
	})
}

type minimizer struct{ generate.Minimizer }

func (m *minimizer) minimize(ctx context.Context, p *puzzle) error {
	minimal, err := api.Minimize(ctx, p.Record, m.Minimizer)
	if err != nil {
		return err
	}
	return p.printPuzzle(&minimal)
}

func (m *minimizer) minimizeInBulk(ctx context.Context, s *span) error {
	grids := slices.Clone(s.grids())
	verdicts := make([]nonet.Verdict, len(grids))
	if err := m.MinimizeAll(ctx, grids, verdicts); err != nil {
		return err
	}
	return s.print(ctx,
		lineByLine(func(text []byte, i int) []byte {
			if verdicts[i] != nonet.Unique {
				return nil
			}
			return appendGrid(text, &grids[i])
		}),
		func(_ context.Context, p *puzzle, i int) error {
			if err := verdicts[i].Err(); err != nil {
				return err
			}
			p.Grid = grids[i]
			return p.printPuzzle(&p.Record)
		})
}
