package audit

import (
	"context"
	"errors"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Section holds the findings on some consecutive records of one file. The
// zero value is empty.
type Section struct {
	unique, solutions                        int64
	multiple, none, invalid, timeouts, wrong tally
	givens                                   []int64 // how many puzzles have each number
	levels                                   []nonet.Level
	lastLine                                 int

	rows     []Row
	classics []classic
	others   []other
	results  []nonet.Result // scratch
}

// A tally counts the faults of one kind.
type tally struct {
	count int64
	first []Place
}

func (t *tally) add(place Place) {
	if t.count++; len(t.first) < maxExamples {
		t.first = append(t.first, place)
	}
}

// Reset empties the section and keeps its memory.
func (s *Section) Reset() {
	*s = Section{givens: s.givens[:0], rows: s.rows[:0], classics: s.classics[:0], results: s.results}
}

// ExamineBatch takes in a whole batch, solving its classic puzzles in bulk.
func (s *Section) ExamineBatch(ctx context.Context, b *format.Batch) error {
	s.results = slices.Grow(s.results[:0], b.Len())[:b.Len()]
	if err := nonet.SolveAll(ctx, b.Grids, s.results, nonet.Threads(1)); err != nil {
		return err
	}
	others := b.Others()
	for i := range b.Grids {
		if len(others) > 0 && others[0] == i {
			others = others[1:]
			if err := s.Examine(ctx, b.Record(i), false); err != nil {
				return err
			}
			continue
		}
		line, result := b.Line(i), &s.results[i]
		s.keepClassic(line, &b.Grids[i])
		s.countVerdict(line, result.Verdict)
		if claimed, ok := b.Solution(i); ok && result.Verdict != nonet.None {
			s.countClaim(line, result.Verdict == nonet.Unique && claimed == result.Solution ||
				result.Verdict == nonet.Multiple && solves(b.Grids[i], claimed))
		}
	}
	return nil
}

func solves(puzzle, claimed nonet.Grid) bool {
	return variant.FromGrid(puzzle).Check(claimed[:]) == nil
}

// Examine takes in one record of any kind and, if asked to, rates it. If ctx's
// deadline passes, the record counts as a timeout.
func (s *Section) Examine(ctx context.Context, record format.Record, rate bool) error {
	line := record.Line
	if record.Err != nil {
		if s.addRow(line, 0); errors.Is(record.Err, context.DeadlineExceeded) {
			s.timeouts.add(Place{Line: line})
		} else {
			s.invalid.add(Place{Line: record.Err.Line, Cause: record.Err.Cause})
		}
		return nil
	}
	if err := s.keep(record); err != nil {
		return err
	}
	puzzle := record.Puzzle()
	count, err := puzzle.Count(ctx, int64(nonet.Multiple))
	verdict := nonet.Verdict(count)
	if _, isClassic := puzzle.Classic(); err == nil && rate && isClassic && verdict == nonet.Unique {
		err = s.rate(ctx, puzzle)
	}
	var claimed variant.Grid
	if err == nil {
		claimed, err = puzzle.Completed(ctx, record.Solution)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		s.timeouts.add(Place{Line: line})
		return nil
	} else if err != nil {
		return err
	}
	s.countVerdict(line, verdict)
	if record.Solution != nil && verdict != nonet.None {
		s.countClaim(line, puzzle.Check(claimed) == nil)
	}
	return nil
}

func (s *Section) rate(ctx context.Context, puzzle *variant.Puzzle) error {
	level, err := generate.LevelOf(ctx, puzzle)
	if err == nil {
		s.levels = append(s.levels, level)
	}
	return err
}

func (s *Section) countVerdict(line int, verdict nonet.Verdict) {
	switch verdict {
	case nonet.Unique:
		s.unique++
		s.rows[len(s.rows)-1].keep = true
	case nonet.Multiple:
		s.multiple.add(Place{Line: line})
	default:
		s.none.add(Place{Line: line})
	}
}

func (s *Section) countClaim(line int, right bool) {
	if s.solutions++; !right {
		s.wrong.add(Place{Line: line})
		s.rows[len(s.rows)-1].keep = false
	}
}

func (s *Section) countGivens(givens int) {
	for len(s.givens) <= givens {
		s.givens = append(s.givens, 0)
	}
	s.givens[givens]++
}

// addRow starts on a record, and returns its index.
func (s *Section) addRow(line int, digest uint32) int {
	s.lastLine, s.rows = line, append(s.rows, Row{line: uint32(line), digest: digest})
	return len(s.rows) - 1
}

func (s *Section) keepClassic(line int, puzzle *nonet.Grid) {
	s.countGivens(puzzle.Filled())
	rows := pack(puzzle)
	s.classics = append(s.classics, classic{rows, puzzle.Fingerprint(), s.addRow(line, rows.digest())})
}

func (s *Section) keepOther(record format.Record) error {
	puzzle, givens := record.Puzzle(), 0
	for _, cell := range puzzle.Cells() {
		if puzzle.Given(cell) != 0 || puzzle.Allowed(cell).Len() == 1 {
			givens++
		}
	}
	s.countGivens(givens)
	text, err := identity(record)
	s.others = append(s.others, other{text, s.addRow(record.Line, digestOf(text))})
	return err
}

// Remember takes in a batch of a test set, without judging it. A puzzle that
// cannot be read is an error, since it could not be kept out of the other files.
func (s *Section) Remember(b *format.Batch) error {
	others := b.Others()
	for i := range b.Grids {
		if len(others) == 0 || others[0] != i {
			s.keepClassic(b.Line(i), &b.Grids[i])
			continue
		}
		others = others[1:]
		if err := s.keep(b.Record(i)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Section) keep(record format.Record) error {
	if record.Err != nil {
		return record.Err
	}
	if grid, isClassic := record.Classic(); isClassic {
		s.keepClassic(record.Line, &grid)
		return nil
	}
	return s.keepOther(record)
}
