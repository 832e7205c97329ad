package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/race"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

const defaultCompareTime = 5 * time.Second

type compareFlags struct {
	algorithms []string
	sample     int
	seed       uint64
	anyOne     bool
}

func compareCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare" + inputUsage,
		Short: "Time the textbook algorithms and the engine on the same puzzles",
		Long: `Time the textbook algorithms and the engine on the same puzzles.

Each works through the puzzles in order on one core, proving uniqueness, until it
is done or its time is up. Its answers are checked against the engine's, and a
wrong one gives exit status 1.`,
		Example: "  nonet compare --sample 20 --timeout 1m puzzles.txt\n  nonet compare --algorithm mrv,lcv --any puzzles.txt",
	}
	var f compareFlags
	cmd.Flags().StringSliceVar(&f.algorithms, "algorithm", namesOf(textbook.Algorithms()), "compare only these `NAMES`")
	cmd.Flags().IntVar(&f.sample, "sample", 0, "take `N` of the puzzles at random")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "the `SEED` that picks the sample")
	cmd.Flags().BoolVar(&f.anyOne, "any", false, "stop the algorithms at the first solution")
	completeAlgorithms(cmd)
	a.addInputFlags(cmd)
	a.addFormatFlag(cmd, format.Line, format.JSON, format.CSV)
	a.addTimeoutFlag(cmd, fmt.Sprintf("give each algorithm this long (default %v)", defaultCompareTime))
	return a.command(cmd, func(ctx context.Context, args []string) error { return a.compare(ctx, args, f) })
}

func (a *app) compare(ctx context.Context, args []string, f compareFlags) error {
	if f.sample < 0 {
		return errors.New("--sample cannot be negative")
	}
	r := race.Race{Limit: cmp.Or(a.timeout, defaultCompareTime), Any: f.anyOne, Finished: func() { a.progress.Add(1) }}
	for _, name := range f.algorithms {
		algorithm, err := textbook.ParseAlgorithm(name)
		if err != nil {
			return err
		}
		r.Algorithms = append(r.Algorithms, algorithm)
	}
	records, err := a.readAll(ctx, args)
	if err != nil {
		return err
	}
	puzzles, err := textbookPuzzles(sample(records, f.sample, f.seed))
	if err != nil {
		return err
	}
	a.progress.SetUnit("algorithms")
	a.progress.SetTotal(int64(len(r.Algorithms) + 1))
	rows, err := r.Run(ctx, puzzles)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.Wrong > 0 {
			a.warnf("nonet: %s gave %s", row.Name, plural(row.Wrong, "wrong answer"))
			a.raise(exitFailed)
		}
	}
	a.noteAnswer()
	_, err = a.stdout.Write(comparisonIn(a.format, rows, r.Limit))
	return err
}

// sample returns n records at random, or all of them in order if n is 0.
func sample(records []format.Record, n int, seed uint64) []format.Record {
	if n == 0 {
		return records
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
	return records[:min(n, len(records))]
}

func textbookPuzzles(records []format.Record) ([]*variant.Puzzle, error) {
	if len(records) == 0 {
		return nil, errors.New("there is no puzzle to compare on")
	}
	puzzles := make([]*variant.Puzzle, len(records))
	for i, record := range records {
		puzzles[i] = record.Puzzle()
		if _, err := textbook.New(textbook.Scan, puzzles[i]); err != nil {
			return nil, fmt.Errorf("the puzzle at line %d: %w", record.Line, err)
		}
	}
	return puzzles, nil
}

func comparisonIn(f format.Format, rows []race.Row, limit time.Duration) (text []byte) {
	switch f {
	case format.JSON:
		for _, row := range rows {
			text = append(append(text, jsonOf(row)...), '\n')
		}
	case format.CSV:
		text = format.AppendCSV(text, "algorithm", "puzzles", "finished", "wrong", "seconds", "nodes", "backtracks", "speed_up")
		for _, row := range rows {
			text = format.AppendCSV(text, row.Name, strconv.Itoa(row.Puzzles), strconv.Itoa(row.Finished), strconv.Itoa(row.Wrong),
				decimal(row.Seconds), decimal(row.Nodes), decimal(row.Backtracks), decimal(row.SpeedUp))
		}
	default:
		text = comparisonTable(rows, limit)
	}
	return text
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func comparisonTable(rows []race.Row, limit time.Duration) []byte {
	const barWidth = 20
	best := slices.MaxFunc(rows, func(a, b race.Row) int { return cmp.Compare(a.SpeedUp, b.SpeedUp) }).SpeedUp
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "algorithm\tfinished\ttime\tnodes\tbacktracks\tspeed-up\t")
	for _, row := range rows {
		finished, each := prose.Grouped(row.Finished), shortTime(row.Seconds)
		nodes, backtracks := prose.Grouped(int64(math.Round(row.Nodes))), prose.Grouped(int64(math.Round(row.Backtracks)))
		if row.Finished < row.Puzzles {
			finished += "*"
		}
		if row.Finished == 0 {
			each, nodes, backtracks = ">"+each, ">"+nodes, ">"+backtracks
		}
		if row.Name == race.Engine {
			nodes, backtracks = "-", "-"
		}
		bar := strings.Repeat("█", 1+int((barWidth-1)*math.Log(row.SpeedUp)/math.Log(max(best, 2))))
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t  %s\n", row.Name, finished, each, nodes, backtracks, threeFigures(row.SpeedUp), bar)
	}
	_ = table.Flush() // a buffer takes any write

	s := screen{text: append(text.Bytes(), '\n')}
	s.sayf("Means over %s, on one core. The speed-up is over the slowest, and its bar is logarithmic.", plural(rows[0].Puzzles, "puzzle"))
	if slices.ContainsFunc(rows, func(row race.Row) bool { return row.Finished < row.Puzzles }) {
		s.sayf("* Stopped after %v, so its means are over fewer puzzles. Raise --timeout or take a --sample for a fair comparison.", limit)
	}
	if !slices.ContainsFunc(rows, func(row race.Row) bool { return row.Wrong > 0 }) {
		s.sayf("Every answer agrees with the engine's.")
	}
	return s.text
}

func shortTime(seconds float64) string {
	for _, unit := range []string{"s", "ms", "µs"} {
		if seconds >= 1 {
			return threeFigures(seconds) + " " + unit
		}
		seconds *= 1000
	}
	return threeFigures(seconds) + " ns"
}

// threeFigures writes a number of at least 1 to three figures, or as a whole number.
func threeFigures(x float64) string {
	switch {
	case x < 10:
		return fmt.Sprintf("%.2f", x)
	case x < 100:
		return fmt.Sprintf("%.1f", x)
	}
	return prose.Grouped(int64(math.Round(x)))
}
