package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/diagnose"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/internal/api"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

func checkCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check" + inputUsage,
		Short: "Say what is wrong with a puzzle, a game or a solution, and how to mend it",
		Long: `Say what is wrong with a puzzle, a game or a solution, and how to mend it.

The piped line is a verdict and then, after a tab, the diagnosis:

  unique          all is well
  conflict        a digit is repeated: where, and the likely typo
  none            no solution: the givens to blame, and the likely typo
  multiple        several solutions: where they differ, what to add, and any likely typo
  mistake         a player's entries or pencil marks are wrong: which
  wrong-solution  the solution beside the puzzle is not one: why`,
		Example: "  nonet check 9" + examplePuzzle[1:] + "\n  nonet check puzzle.txt --state my-game.txt",
	}
	c := new(checker)
	rules := cmd.Flags().Bool("rules", false, `only look for repeated digits: "valid" or "conflict"`)
	cmd.Flags().BoolVar(&c.options.Candidates, "candidates", false, "also give the digits that each cell takes in some solution")
	cmd.Flags().BoolVar(&c.options.Spare, "spare", false, "also list each given and clue that could go, or say that the puzzle is minimal")
	cmd.Flags().Int64Var(&c.options.Limit, "limit", diagnose.DefaultLimit, "stop counting solutions at `N`")
	cmd.MarkFlagsMutuallyExclusive("rules", "candidates")
	a.addColumnFlag(cmd, claimUsage)
	cmd.MarkFlagsMutuallyExclusive("rules", "spare")
	cmd.MarkFlagsMutuallyExclusive("rules", "column")
	return a.answerCommand(cmd, func() (job, error) {
		columns := []string{"verdict", "diagnosis"}
		switch {
		case c.options.Limit < 2:
			return job{}, errors.New("--limit must be at least 2; 'nonet count' counts without one")
		case *rules:
			return job{columns: columns, answer: validate, bulk: validateInBulk}, nil
		case c.options.Candidates:
			return job{columns: append(columns, "candidates"), answer: c.check}, nil
		case c.options.Spare || a.column != "":
			return job{columns: columns, answer: c.check}, nil
		}
		c.proper = stock(c.reply(format.Record{}, api.CheckedOf(&diagnose.Report{Verdict: diagnose.Unique, Solutions: 1})))
		c.solved = stock(c.reply(format.Record{}, api.CheckedOf(&diagnose.Report{Verdict: diagnose.Unique, Solutions: 1, SolutionRight: true})))
		return job{columns: columns, answer: c.check, bulk: c.checkInBulk, slowBulk: true}, nil
	})
}

type checker struct {
	options api.CheckOptions
	scratch sync.Pool // of *[]nonet.Result
	// proper and solved are the replies for a sound puzzle, without and with its solution.
	proper, solved reply
}

func (c *checker) check(ctx context.Context, p *puzzle) error {
	checked, err := api.Check(ctx, p.app.withClaim(p.Record), c.options)
	if err != nil {
		return err
	}
	return p.print(c.reply(p.Record, checked))
}

// checkInBulk solves a span at once, and diagnoses only the faulty puzzles.
func (c *checker) checkInBulk(ctx context.Context, s *span) error {
	scratch := borrow[nonet.Result](&c.scratch, len(s.grids()))
	defer c.scratch.Put(scratch)
	results := *scratch
	if err := nonet.SolveAll(ctx, s.grids(), results, nonet.Threads(1)); err != nil {
		return err
	}
	sound := func(i int) bool {
		claimed, isClaimed := s.chunk.Solution(s.printer.part.From + i)
		return results[i].Verdict == nonet.Unique && (!isClaimed || claimed == results[i].Solution)
	}
	return s.print(ctx,
		lineByLine(func(text []byte, i int) []byte {
			if !sound(i) {
				return nil
			}
			return append(text, diagnose.Unique.String()...)
		}),
		func(ctx context.Context, p *puzzle, i int) error {
			switch {
			case !sound(i):
				return c.check(ctx, p)
			case p.Solution != nil:
				return p.print(c.solved)
			}
			return p.print(c.proper)
		})
}

func (c *checker) reply(record format.Record, checked api.Checked) reply {
	r := reply{data: checked, fields: []string{checked.Verdict.String()}, failed: checked.Verdict != diagnose.Unique}
	if r.failed || c.options.Candidates || c.options.Spare {
		r.fields = append(r.fields, checked.Text)
	}
	if c.options.Candidates {
		r.fields = append(r.fields, candidatesText(record, checked.Candidates))
	}
	r.show = func(s *screen) {
		s.drawFaults(api.Drawing(s.record), checked)
		for _, sentence := range checked.Sentences() {
			s.sayf("%s", sentence)
		}
	}
	return r
}

// candidatesText writes a group of digits for each cell, with spaces between.
func candidatesText(record format.Record, candidates []variant.Values) string {
	symbols := record.Symbols()
	groups := make([]string, len(candidates))
	for cell, digits := range candidates {
		var group []byte
		for i, digit := range digits {
			switch {
			case symbols != "":
				group = append(group, symbols[digit-1])
			case i > 0:
				group = append(group, ',')
				fallthrough
			default:
				group = strconv.AppendInt(group, int64(record.Puzzle().Digits.Value(digit)), 10)
			}
		}
		if groups[cell] = string(group); len(group) == 0 {
			groups[cell] = "-" // a gap between grids
		}
	}
	return strings.Join(groups, " ")
}

// drawFaults draws a puzzle with a diagnosis on it. The graver marks come
// later, and so win.
func (s *screen) drawFaults(d *render.Drawing, checked api.Checked) {
	d.Coordinates = true
	if checked.Candidates != nil {
		d.Marks = make([]variant.Digits, len(checked.Candidates))
	}
	for cell, digits := range checked.Candidates {
		for _, digit := range digits {
			d.Marks[cell] |= variant.DigitsOf(digit)
		}
	}
	d.Meanings = map[render.Role]string{}
	mark := func(role render.Role, meaning string, cells []variant.Cell) {
		if d.Highlight(role, 0, cells...); len(cells) > 0 {
			d.Meanings[role] = meaning
		}
	}
	markDigits := func(meaning string, placements []diagnose.Placement) {
		for _, placement := range placements {
			d.Highlight(render.Place, placement.Digit, placement.Cell)
			d.Meanings[render.Place] = meaning
		}
	}
	if checked.Candidates == nil {
		added := cellsOf(checked.Additions)
		mark(render.Base, "differs", slices.DeleteFunc(slices.Clone(checked.Differing), func(cell variant.Cell) bool { return slices.Contains(added, cell) }))
	}
	if checked.Spare != nil {
		mark(render.Base, "spare", append(cellsOf(checked.Spare.Givens), checked.Spare.Restricted...))
	}
	if checked.Impasse != nil {
		mark(render.Cover, "stuck", checked.Impasse.Cells)
	}
	mark(render.Base, "suspect", cellsOf(checked.Suspects))
	for _, repair := range checked.Repairs {
		mark(render.Wrong, "likely typo", repair.Cells())
	}
	mark(render.Wrong, "contradiction", cellsOf(checked.Contradiction))
	mark(render.Wrong, "wrong", append(cellsOf(checked.WrongEntries), checked.WrongCells...))
	for _, conflict := range checked.Conflicts {
		mark(render.Wrong, "wrong", conflict.Cells)
	}
	markDigits("add", checked.Additions)
	markDigits("struck out", checked.StruckOut)
	s.draw(d)
}

func cellsOf(placements []diagnose.Placement) (cells []variant.Cell) {
	for _, placement := range placements {
		cells = append(cells, placement.Cell)
	}
	return cells
}

func validate(_ context.Context, p *puzzle) error {
	return p.print(validatedReply(api.Validate(p.Record)))
}

func validatedReply(validated api.Checked) reply {
	r := reply{data: validated, fields: []string{validated.Verdict.String()}, row: []string{validated.Verdict.String(), validated.Text}, failed: validated.Conflicts != nil}
	if r.failed {
		r.fields = r.row
	}
	r.show = func(s *screen) {
		s.drawFaults(api.Drawing(s.record), validated)
		s.sayf("%s", cmp.Or(validated.Text, "No digit is repeated."))
	}
	return r
}

func validateInBulk(ctx context.Context, s *span) error {
	grids, valid := s.grids(), stock(validatedReply(api.Validate(format.Record{})))
	return s.print(ctx,
		lineByLine(func(text []byte, i int) []byte {
			if grids[i].Validate() != nil {
				return nil
			}
			return append(text, nonet.Valid.String()...)
		}),
		func(ctx context.Context, p *puzzle, i int) error {
			if grids[i].Validate() != nil {
				return validate(ctx, p)
			}
			return p.print(valid)
		})
}
