package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/cmd/nonet/internal/batch"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/logic"
)

// generateFlags holds the options of generate, some still as text.
type generateFlags struct {
	generate.Options
	count           int
	ranges          api.Ranges
	pattern, shard  string
	solutions, rate bool
}

func generateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make puzzles to order",
		Long: `Make puzzles to order.

Each has exactly one solution and, unless it is easy or many givens are asked
for, no given to spare. The same seed and options give the same list within one
release. Rare requests print each puzzle as it is found; --timeout ends the run
with those found so far.`,
		Example: `  nonet generate --level easy
  nonet generate -n 100 --level hard --symmetry rotate180 | nonet print -o book.pdf
  nonet generate --technique x-wing --seed 1
  nonet generate --variant killer --size 6
  nonet generate --variant killer,thermo,anti-knight`,
		Args: cobra.NoArgs,
	}
	var f generateFlags
	flags := cmd.Flags()
	flags.IntVarP(&f.count, "number", "n", 1, "make `N` puzzles")
	flags.Uint64Var(&f.Seed, "seed", 0, seedUsage)
	addParsedFlag(cmd, "level", "how hard", nonet.Levels(), func(name string) error { return f.Level.UnmarshalText([]byte(name)) })
	addChoiceFlag(cmd, &f.Symmetry, "symmetry", "the symmetry of the givens", generate.Symmetries())
	addParsedFlag(cmd, "variant", "the kind of puzzle, or several with commas", generate.Variants(), func(names string) error {
		f.Variant = generate.Mix(f.Variant, generate.Variant(names))
		return nil
	})
	flags.IntVar(&f.Size, "size", 9, "the side of the grid, `N` from 4 to 25")
	flags.StringVar((*string)(&f.ranges.Rating), "rating", "", "a `RANGE` of ratings, such as 3.0-4.4, 7.2 or 9+")
	flags.StringVar((*string)(&f.Technique), "technique", "", "the `NAME` of a technique that the solve must need")
	flags.StringVar((*string)(&f.ranges.Givens), "givens", "", "a `RANGE` for the number of givens, such as 22-24 or 30")
	flags.StringVar(&f.pattern, "pattern", "", "which cells are given: a `GRID` of x and ., any puzzle, or a file that holds one")
	flags.StringVar(&f.shard, "shard", "", "make only part `K/N` of the list, K from 1")
	flags.BoolVar(&f.solutions, "solutions", false, "add each puzzle's solution to its line")
	flags.BoolVar(&f.rate, "rate", false, "add each puzzle's ratings, as 'nonet rate' writes them")
	a.addFieldsFlag(cmd)
	a.addFormatFlag(cmd, format.Formats()...)
	a.addTimeoutFlag(cmd, "stop after this long")

	return a.command(cmd, func(ctx context.Context, _ []string) error {
		if f.shard != "" && !flags.Changed("seed") {
			return errors.New("--shard needs --seed, or each shard would be part of another list")
		}
		first, count, err := f.share()
		if err != nil {
			return err
		}
		if err := f.parse(); err != nil {
			return err
		}
		if flags.Changed("seed") {
			f.Options = f.WithSeed(f.Seed)
		}
		generator, err := generate.New(f.Options)
		if err != nil {
			return err
		}
		h := newHeader(nil, 0, a.fields.names).carrying([]string{"solution", "level"}, 0)
		if f.rate {
			if !slices.Contains([]format.Format{"", format.Line, format.Grid, format.JSON, format.CSV}, a.format) {
				return fmt.Errorf("the format %s has no place for ratings: choose line, csv or json", a.format)
			}
			h = newHeader(ratingColumns, len(ratingColumns), a.fields.names).carrying([]string{"solution"}, 0)
		}
		if err := a.fields.check(a.format, h.names, h.carried); err != nil {
			return err
		}
		if !flags.Changed("seed") {
			a.warnf("seed %d", generator.Seed())
		}
		return a.generate(ctx, generation{generator, first, h, f.solutions, f.rate}, count)
	})
}

// share returns the run of the list that -n and --shard select.
func (f *generateFlags) share() (first uint64, count int, err error) {
	if f.count < 0 {
		return 0, 0, errors.New("-n cannot be negative")
	}
	k, n, err := parseShard(cmp.Or(f.shard, "1/1"))
	if err != nil {
		return 0, 0, err
	}
	start := func(k int) int { return k*(f.count/n) + min(k, f.count%n) }
	return uint64(start(k - 1)), start(k) - start(k-1), nil
}

// parse turns the text of flags into options.
func (f *generateFlags) parse() (err error) {
	if f.Size == 0 {
		return errors.New("--size runs from 4 to 25")
	}
	if err := f.ranges.Apply(&f.Options); err != nil {
		return fmt.Errorf("--%w", err)
	}
	if f.pattern != "" {
		if f.Pattern, err = readPattern(f.pattern); err != nil {
			return fmt.Errorf("--pattern: %s", causeOf(err))
		}
	}
	return nil
}

// readPattern takes the filled cells of a grid, in which x, # and * count as digits.
func readPattern(arg string) ([]bool, error) {
	if file, err := os.Open(arg); err == nil {
		defer file.Close()
		text, err := readSmall(file)
		if err != nil {
			return nil, err
		}
		arg = string(text)
	}
	record, err := format.Parse(strings.NewReplacer("x", "1", "X", "1", "#", "1", "*", "1").Replace(arg))
	grid, classic := record.Classic()
	if err != nil || !classic {
		return nil, errors.New("not a file or a grid of 81 cells, with x for a given and . for an empty cell")
	}
	pattern := make([]bool, len(grid))
	for cell, digit := range grid {
		pattern[cell] = digit != 0
	}
	return pattern, nil
}

// A generation is a run of the list being printed.
type generation struct {
	generator       *generate.Generator
	first           uint64
	header          *header
	solutions, rate bool
}

// generate prints count puzzles, or as many as there is time for.
func (a *app) generate(ctx context.Context, g generation, count int) error {
	timed, cancel := a.withTimeout(ctx)
	defer cancel()
	a.progress.SetTotal(int64(count))
	written := 0
	const partTime = 15 * time.Millisecond // enough puzzles of any level to fill the lanes
	// The deadline ends the work but not the run, so that all that is found gets written.
	err := a.run(ctx, batch.One(batch.Task{Len: count, PartTime: partTime, Work: func(_ context.Context, part *batch.Part) error {
		made, err := g.print(timed, a.newPrinter(part, a.styleFor(count == 1)))
		a.progress.Add(int64(made))
		return cmp.Or(part.Then(func() { written += made }), err)
	}}))
	if errors.Is(err, context.DeadlineExceeded) {
		a.warnf("nonet: time ran out after %v, with %s of %s found", a.timeout, prose.Grouped(written), plural(count, "puzzle"))
		a.raise(exitTimeout)
		return nil
	}
	return err
}

// print makes and prints the puzzles of one part, and returns how many.
func (g generation) print(ctx context.Context, out *printer) (made int, _ error) {
	part := out.part
	for puzzle, err := range g.generator.Puzzles(ctx, g.first+uint64(part.From), part.To-part.From) {
		if err != nil {
			return made, err
		}
		record := api.Generated(puzzle)
		record.Line = int(g.first) + part.From + made + 1
		out.begin(int64(part.From+made), g.header)
		if err := g.printOne(ctx, out, record); err != nil {
			return made, err
		}
		if out.style.forPerson && len(puzzle.Rules) > 0 {
			part.Text = append(part.Text, "The grid above lacks the rules in that line: 'nonet print' draws them.\n"...)
		}
		made++
	}
	return made, nil
}

func (g generation) printOne(ctx context.Context, out *printer, record format.Record) (err error) {
	switch f := out.style.format; {
	case g.rate:
		difficulty, err := logic.RateOn(ctx, record.Puzzle())
		if err != nil {
			return err
		}
		first := []string{record.String()}
		if g.solutions {
			first = append(first, string(record.AppendSolution(nil, record.Solution)))
		}
		r := ratedReply(difficulty, first...)
		r.show = func(s *screen) {
			s.showDifficulty(difficulty)
			s.text = fmt.Appendln(s.text, strings.Join(first, "\t"))
		}
		return out.printReply(&record, r)
	case f == format.JSON || f == format.CSV:
		if record, err = api.WithLevel(ctx, record); err != nil {
			return err
		}
	case !g.solutions:
		record.Solution = nil
	}
	return out.printSolved(&record, g.solutions)
}

// printSolved writes a result that is a puzzle and, if wanted, puts its solution
// after a tab on its line. JSON and CSV have a place for a solution anyway.
func (p *printer) printSolved(record *format.Record, wanted bool) error {
	switch f := p.style.format; {
	case !wanted || f == format.JSON || f == format.CSV:
		return p.printPuzzle(record)
	case f != format.Line && !p.style.forPerson:
		return fatalError{fmt.Errorf("the format %s has no place for a solution: choose line, csv or json", f)}
	}
	text, err := format.Line.Append(nil, *record)
	if err != nil {
		return fatalError{err}
	}
	line, solution := strings.TrimSuffix(string(text), "\n"), string(record.AppendSolution(nil, record.Solution))
	return p.printReply(record, reply{fields: []string{line, solution}, show: func(s *screen) {
		s.drawSolution(s.record.Solution)
		s.text = fmt.Appendf(s.text, "%s\t%s\n", line, solution)
	}})
}
