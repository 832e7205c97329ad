package cli

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/internal/api"
)

func shuffleCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "shuffle" + inputUsage,
		Short: "Make random disguises of puzzles",
		Long: `Make random disguises of puzzles.

A disguise has its digits relabelled, its rows, columns, bands and stacks
reordered, and may be transposed. It is the same puzzle underneath. In CSV and
JSON, a solution that came with the puzzle is disguised to match.`,
		Example: "  nonet shuffle -n 10 --seed 1 --solutions --format csv train.txt",
	}
	var s shuffler
	cmd.Flags().IntVarP(&s.count, "number", "n", 1, "make `N` disguises of each puzzle")
	cmd.Flags().BoolVar(&s.solutions, "solutions", false, "solve each puzzle, and add the solution of each disguise")
	cmd.Flags().Uint64Var(&s.seed, "seed", 0, seedUsage)
	return a.rewriteCommand(cmd, func() (job, error) {
		if s.count < 1 {
			return job{}, errors.New("-n must be at least 1")
		}
		if !cmd.Flags().Changed("seed") {
			s.seed = rand.Uint64N(1 << 53) // small enough for JavaScript to hold
			a.warnf("seed %d", s.seed)
		}
		j := job{answer: s.shuffle}
		if s.solutions {
			j.columns = []string{"solution"}
		}
		return j, nil
	})
}

type shuffler struct {
	seed      uint64
	count     int
	solutions bool
}

func (s *shuffler) shuffle(ctx context.Context, p *puzzle) error {
	disguises, err := api.Disguises(p.Record, s.seed, uint64(p.index), s.solutions)
	if err != nil {
		return err
	}
	for range s.count {
		if err := p.printSolved(new(disguises.Next()), s.solutions); err != nil {
			return err
		}
	}
	return ctx.Err()
}
