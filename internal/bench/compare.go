//go:build unix

package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
)

// mostPuzzles bounds the memory of one run.
const mostPuzzles = 1_000_000

// compareCommand returns the command "solve" or "count".
func compareCommand(s *settings, job string) *cobra.Command {
	var peers, selfTimed []string
	cmd := &cobra.Command{
		Use:   job + " FILE...",
		Short: "Time " + job + " on one thread, through the library and the command",
		Long: `Prints a Markdown table of CPU microseconds a puzzle. With peers, each figure is
followed by its speed as a multiple of the first peer's.

A file has a puzzle on each line, followed for "count" by its number of solutions.
A peer is NAME=COMMAND, run by the shell with {} standing for a file of puzzles.
It prints a line for each: the solution, none, unique, multiple or the count.`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			script := `exec "$0" ` + job + " --threads 1 {}"
			contenders := append(library(job == "count"), s.discarding("command", script), s.program("command to a file", script))
			ours := len(contenders)
			for i, peer := range slices.Concat(peers, selfTimed) {
				name, command, ok := strings.Cut(peer, "=")
				switch {
				case !ok:
					return fmt.Errorf("the peer %q is not NAME=COMMAND", peer)
				case i < len(peers):
					contenders = append(contenders, s.program(name, command))
				default:
					contenders = append(contenders, s.selfTimed(name, command))
				}
			}
			return s.inScratch(func() error { return s.compare(cmd.OutOrStdout(), paths, job == "count", contenders, ours) })
		},
	}
	cmd.Flags().StringArrayVar(&peers, "peer", nil, "another program, as NAME=COMMAND")
	cmd.Flags().StringArrayVar(&selfTimed, "self-timed", nil, `a peer that checks itself and prints its time for a puzzle, as in "0.25 us"`)
	return cmd
}

// compare prints a row for each file. Ratios are to contender number base, if there is one.
func (s *settings) compare(out io.Writer, paths []string, counting bool, contenders []contender, base int) error {
	kernel, err := nonet.Kernel()
	if err != nil {
		return err
	}
	header := []string{"µs a puzzle, " + kernel}
	for _, c := range contenders {
		header = append(header, c.name)
	}
	printHeader(out, header)
	for _, path := range paths {
		sample, err := readSample(path, counting, s.seed)
		if err != nil {
			return err
		}
		var trials []trial
		for _, c := range contenders {
			trials = append(trials, c.trial(sample))
		}
		best, err := s.measure(trials, max(1, mostPuzzles/len(sample.originals)))
		if err != nil {
			return fmt.Errorf("%s, seed %d: %w", path, s.seed, err)
		}
		s.forgetInputs()
		row := []string{filepath.Base(path)}
		for i, spent := range best {
			cell := threeFigures(float64(spent) / float64(time.Microsecond) / float64(len(sample.originals)))
			if base < len(best) && i != base {
				cell += " (" + threeFigures(float64(best[base])/float64(spent)) + "×)"
			}
			row = append(row, cell)
		}
		printRow(out, row)
	}
	return nil
}

func printHeader(out io.Writer, names []string) {
	printRow(out, names)
	printRow(out, append([]string{"---"}, slices.Repeat([]string{"---:"}, len(names)-1)...))
}

func printRow(out io.Writer, cells []string) {
	fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | "))
}

// threeFigures rounds without an exponent.
func threeFigures(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
