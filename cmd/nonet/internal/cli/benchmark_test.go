package cli

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/dev/testkit"
)

// BenchmarkSolve times the command, from a file to a writer, beside the bulk
// call on the same puzzles. Choose the cores with -cpu.
func BenchmarkSolve(b *testing.B) {
	for name, repeats := range map[string]int{"easy": 20, "minimal": 10, "17-clue": 5, "top1465": 40, "hardest-11plus": 1, "multiple": 10, "sparse": 10} {
		lines := slices.Repeat(testkit.SharedLines(b, "puzzles/"+name+".txt"), repeats)
		path := filepath.Join(b.TempDir(), name)
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o666); err != nil {
			b.Fatal(err)
		}
		puzzles, results := make([]nonet.Grid, len(lines)), make([]nonet.Result, len(lines))
		for i, line := range lines {
			if err := puzzles[i].UnmarshalText([]byte(line)); err != nil {
				b.Fatal(err)
			}
		}
		timeEach := func(b *testing.B, run func() error) {
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(lines)), "ns/puzzle")
		}
		b.Run(name+"/library", func(b *testing.B) {
			timeEach(b, func() error { return nonet.SolveAll(b.Context(), puzzles, results) })
		})
		b.Run(name+"/command", func(b *testing.B) {
			timeEach(b, func() error { return solveFile(b, path, io.Discard) })
			var out bytes.Buffer
			if err := errors.Join(solveFile(b, path, &out), nonet.SolveAll(b.Context(), puzzles, results)); err != nil {
				b.Fatal(err)
			}
			for i, line := range strings.Fields(out.String()) {
				if line != results[i].Verdict.String() && line != results[i].Solution.String() {
					b.Fatalf("%v got %s", puzzles[i], line)
				}
			}
		})
	}
}

func solveFile(b *testing.B, path string, out io.Writer) error {
	a := &app{threads: runtime.GOMAXPROCS(0), stdout: out, stderr: os.Stderr}
	return a.runJob(b.Context(), []string{path}, job{answer: solveOne(false), bulk: (&bulkSolver{app: a}).solve})
}
