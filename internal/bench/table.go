//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// A table times features through interfaces.
type table struct {
	*settings
	through []string
	scale   float64
	wasm    string // a folder of WebAssembly programs
}

func tableCommand(s *settings) *cobra.Command {
	t := &table{settings: s}
	cmd := &cobra.Command{
		Use:   "table [FEATURE]...",
		Short: "Time every feature through every interface that has it",
		Long: `Prints a Markdown table of CPU time on one thread, and of peak memory, for one
puzzle, the usual number and ten times that. The time for one includes starting
up; the others are for each further puzzle. The inputs come from the seed, and
every answer is checked. WebAssembly needs Node.`,
		Args: cobra.OnlyValidArgs,
		RunE: func(cmd *cobra.Command, names []string) error {
			return s.inScratch(func() error { return t.print(cmd.OutOrStdout(), names) })
		},
	}
	for _, f := range features() {
		cmd.ValidArgs = append(cmd.ValidArgs, f.name)
	}
	cmd.Long += "\n\nThe features are " + strings.Join(cmd.ValidArgs, ", ") + "."
	cmd.Flags().StringSliceVar(&t.through, "through", []string{"call", "bulk", "command", "json", "csv", "http", "wasm"}, "the interfaces to time")
	cmd.Flags().Float64Var(&t.scale, "scale", 1, "multiply the numbers of puzzles by this")
	cmd.Flags().StringVar(&t.wasm, "wasm", "", "a folder that holds engine.wasm and printer.wasm (default: build them)")
	return cmd
}

func (t *table) print(out io.Writer, names []string) error {
	printHeader(out, []string{"Feature, interface", "N", "One, ms", "N, µs each", "10 N, µs each", "N, MB", "10 N, MB"})
	for _, f := range features() {
		if len(names) > 0 && !slices.Contains(names, f.name) {
			continue
		}
		if err := t.printFeature(out, &f); err != nil {
			return fmt.Errorf("%s, seed %d: %w", f.name, t.seed, err)
		}
	}
	return nil
}

func (t *table) printFeature(out io.Writer, f *feature) error {
	stock, err := newStock(t.seed, f.kind, min(f.originals, 10*t.scaled(f.usual)))
	if err != nil {
		return err
	}
	defer t.forgetInputs()
	problems := make([]problem, 10*t.scaled(f.usual))
	for i := range problems {
		problems[i] = f.problem(stock, i)
	}
	for _, way := range t.interfacesOf(f) {
		if !slices.Contains(t.through, way.name) {
			continue
		}
		n := t.scaled(way.usual)
		var costs [3]cost
		for i, size := range []int{1, n, 10 * n} {
			if costs[i], err = way.measure(f, problems[:size]); err != nil {
				return fmt.Errorf("%d through %s: %w", size, way.name, err)
			}
		}
		further := func(c cost, n int) string {
			return threeFigures(float64(max(0, c.cpu-costs[0].cpu)) / float64(time.Microsecond) / float64(max(1, n-1)))
		}
		printRow(out, []string{
			f.name + ", " + way.name, strconv.Itoa(n),
			threeFigures(costs[0].cpu.Seconds() * 1000), further(costs[1], n), further(costs[2], 10*n),
			strconv.FormatInt(costs[1].memory/1e6, 10), strconv.FormatInt(costs[2].memory/1e6, 10),
		})
	}
	return nil
}

func (t *table) scaled(n int) int { return max(1, int(t.scale*float64(n))) }

func (w way) measure(f *feature, problems []problem) (cost, error) {
	output, spent, err := w.run(problems)
	if err != nil {
		return spent, err
	}
	answers := &answers{rest: output, pick: w.pick}
	if err = f.check(problems, answers); err == nil && answers.rest != "" {
		err = fmt.Errorf("more output than answers: %.100q", answers.rest)
	}
	return spent, err
}

// input returns the path of a file that states the problems.
func (s *settings) input(f *feature, problems []problem) (string, error) {
	path := filepath.Join(s.scratch, strconv.Itoa(len(problems))+".in")
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	text := []byte(f.heading(len(problems)))
	text = slices.Grow(text, len(problems)*(len(problems[0].text)+1))
	for _, p := range problems {
		text = append(append(text, p.text...), '\n')
	}
	return path, os.WriteFile(path, text, 0o600)
}
