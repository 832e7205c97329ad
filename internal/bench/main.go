//go:build unix

// Command bench times Nonet beside any other solver, and through each of its interfaces.
//
//	go run ./internal/bench solve --peer 'other=/path/to/other {}' puzzles.txt
//	go run ./internal/bench table solve rate
//
// It disguises the puzzles at random, checks every answer, measures CPU time and
// prints ratios. docs/performance.md has the method and the figures.
package main

import (
	"os"
	"time"

	"github.com/spf13/cobra"
)

// settings is the flags that all comparisons share.
type settings struct {
	nonet   string // the command's path
	least   time.Duration
	runs    int
	seed    uint64
	scratch string // a folder for input and output files
}

func main() {
	if rootCommand().Execute() != nil {
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	var s settings
	root := &cobra.Command{
		Use: "bench", Short: "Time Nonet beside other programs", SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&s.nonet, "nonet", "", "the nonet command to time (default: build it)")
	flags.DurationVar(&s.least, "least", 250*time.Millisecond, "repeat the puzzles until a run takes this much CPU time")
	flags.IntVar(&s.runs, "runs", 3, "keep the best of this many runs")
	flags.Uint64Var(&s.seed, "seed", uint64(time.Now().UnixNano()), "seed of the puzzles and disguises")
	flags.Lookup("seed").DefValue = "random"
	root.AddCommand(compareCommand(&s, "solve"), compareCommand(&s, "count"), tableCommand(&s), serialCommand(&s), libraryCommand(), meterCommand(), chartCommand())
	return root
}
