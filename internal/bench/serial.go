//go:build unix

package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

func serialCommand(s *settings) *cobra.Command {
	var cores, lines int
	cmd := &cobra.Command{
		Use:   "serial FILE",
		Short: "Time the stages of solve that take turns, and project the speed of many cores",
		Long: `Prints a Markdown table of nanoseconds a line on one thread: in all, reading and
writing. One core at a time reads and one writes, while the others solve. So the
projected speed on N cores, as a multiple of one's, is

    total / max(total / N, reading, writing)

Pipes lead to and from cat, which needs a core to itself.`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			sample, err := readSample(paths[0], false, s.seed)
			if err != nil {
				return err
			}
			return s.inScratch(func() error { return s.printStages(cmd.OutOrStdout(), sample, lines, cores) })
		},
	}
	cmd.Flags().IntVar(&cores, "cores", 16, "project for this many cores")
	cmd.Flags().IntVar(&lines, "lines", 2*mostPuzzles, "repeat the file to about this many lines")
	return cmd
}

func (s *settings) printStages(out io.Writer, sample *sample, lines, cores int) error {
	const solve = `"$0" solve --threads 1 --stages`
	times := max(1, lines/len(sample.originals))
	if _, err := s.program("command", solve).trial(sample)(times); err != nil { // checks the answers
		return err
	}
	printHeader(out, []string{"ns a line", "Total", "Reading", "Writing", fmt.Sprintf("%d cores, projected", cores)})
	for _, route := range []struct{ name, script string }{
		{"file to /dev/null", solve + " {} 2>&1 >/dev/null"},
		{"file to file", solve + " {} 2>&1 >{}.out; rm {}.out"},
		{"file to pipe", "{ " + solve + " {} 2>&3 | cat >/dev/null; } 3>&1"},
		{"pipe to /dev/null", "cat {} | " + solve + " 2>&1 >/dev/null"},
	} {
		var best stages
		for run := range s.runs {
			report, _, err := s.run(route.script, sample, times)
			if err != nil {
				return err
			}
			var took stages
			if _, err := fmt.Sscanf(report, "total %g reading %g writing %g", &took.total, &took.reading, &took.writing); err != nil {
				return fmt.Errorf("%s: %s: %w", route.name, strings.TrimSpace(report), err)
			}
			if run == 0 || took.total < best.total {
				best = took
			}
		}
		each := func(ns float64) string { return fmt.Sprintf("%.1f", ns/float64(times*len(sample.originals))) }
		printRow(out, []string{route.name, each(best.total), each(best.reading), each(best.writing), threeFigures(best.speedOn(cores)) + "×"})
	}
	return nil
}

// stages is the nanoseconds of a run on one thread.
type stages struct{ total, reading, writing float64 }

func (s stages) speedOn(cores int) float64 {
	return s.total / max(s.total/float64(cores), s.reading, s.writing)
}
