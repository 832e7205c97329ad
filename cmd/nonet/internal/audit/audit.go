// Package audit reports on whole data sets: verdicts, wrong solutions,
// unreadable rows, duplicates in any disguise, and the overlap between files.
//
// Any number of goroutines examine records into [Section]s, and an [Audit] adds
// those up in input order. A [Sieve] then copies the rows that pass.
package audit

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sort"

	"github.com/nonet-sudoku/nonet"
)

// maxExamples is how many places a report gives for each kind of fault.
const maxExamples = 10

// A Report is the outcome of an audit.
type Report struct {
	// Puzzles is the sum of the next five.
	Puzzles  int64 `json:"puzzles"`
	Unique   int64 `json:"unique"`
	Multiple int64 `json:"multiple"`
	None     int64 `json:"none"`
	Invalid  int64 `json:"invalid"`
	Timeouts int64 `json:"timeouts"`
	// Solutions counts the claimed solutions of puzzles that have any.
	Solutions      int64 `json:"solutions"`
	WrongSolutions int64 `json:"wrong_solutions"`
	// Duplicates counts the puzzles that are equivalent to an earlier one.
	// Disguised counts those of them that are not a plain copy of an earlier one.
	Duplicates int64 `json:"duplicates"`
	Disguised  int64 `json:"disguised"`
	// InTestSet counts the puzzles that are equivalent to one in a test set, if any was given.
	InTestSet *int64 `json:"in_test_set,omitempty"`
	// Kept counts the rows that pass, if they are to be written.
	Kept *int64 `json:"kept,omitempty"`

	First    Examples  `json:"first"`
	Overlaps []Overlap `json:"overlaps,omitempty"`
	// Givens counts the puzzles with each number of givens.
	Givens map[int]int64 `json:"givens"`
	// Levels counts the proper classic puzzles of each level, if they were rated.
	Levels map[nonet.Level]int64 `json:"levels,omitempty"`
}

// Examples holds the first places at which each fault was found.
type Examples struct {
	Multiple       []Place `json:"multiple,omitempty"`
	None           []Place `json:"none,omitempty"`
	Invalid        []Place `json:"invalid,omitempty"`
	Timeouts       []Place `json:"timeouts,omitempty"`
	WrongSolutions []Place `json:"wrong_solutions,omitempty"`
	Duplicates     []Place `json:"duplicates,omitempty"`
	InTestSet      []Place `json:"in_test_set,omitempty"`
}

// A Place is where a puzzle starts.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Cause says why an invalid puzzle cannot be read.
	Cause string `json:"cause,omitempty"`
	// Of is the first puzzle to which a duplicate is equivalent.
	Of *Place `json:"of,omitempty"`
}

// An Overlap says how many puzzles of one file are equivalent to one in another.
type Overlap struct {
	File    string `json:"file"`
	Other   string `json:"other"`
	Puzzles int64  `json:"puzzles"`
}

// Options tune an audit.
type Options struct {
	// Tests is how many of the files, from the first, are test sets. Their
	// puzzles are only looked for in the others.
	Tests int
	// Clean has the audit note which rows pass, in 12 bytes each.
	Clean bool
}

// An Audit adds up sections. It needs 44 bytes for each classic puzzle.
type Audit struct {
	Options
	report Report
	files  []string
	// starts holds the position of the first record of each file begun.
	starts []position
	next   position
	// jumps holds the lines of the records that do not follow on the one before.
	jumps []jump
	seen  store
	rows  []Row
}

// A position is a record's number, from 0, when the files are counted through as one.
type position uint32

type jump struct {
	at   position
	line uint32
}

func (j jump) lineOf(at position) uint32 { return j.line + uint32(at-j.at) }

// New returns an audit of the files with these names.
func New(files []string, options Options) *Audit {
	return &Audit{Options: options, files: files, report: Report{Givens: map[int]int64{}, Levels: map[nonet.Level]int64{}}}
}

// Add takes in the next section, which is from the file of that index.
func (a *Audit) Add(file int, s *Section) error {
	for len(a.starts) <= file {
		a.starts = append(a.starts, a.next)
	}
	if max(int64(a.next)+int64(len(s.rows)), int64(s.lastLine)) > math.MaxUint32 {
		return errors.New("an audit can take 4,294,967,295 lines at most")
	}
	a.seen.add(s, a.next)
	for _, row := range s.rows {
		if len(a.jumps) == 0 || a.jumps[len(a.jumps)-1].lineOf(a.next) != row.line {
			a.jumps = append(a.jumps, jump{a.next, row.line})
		}
		a.next++
	}
	if a.Clean {
		a.rows = append(a.rows, s.rows...)
	}
	if file < a.Tests {
		return nil
	}

	r := &a.report
	add := func(total *int64, first *[]Place, found tally) {
		*total += found.count
		for _, place := range found.first[:min(len(found.first), maxExamples-len(*first))] {
			place.File = a.files[file]
			*first = append(*first, place)
		}
	}
	add(&r.Multiple, &r.First.Multiple, s.multiple)
	add(&r.None, &r.First.None, s.none)
	add(&r.Invalid, &r.First.Invalid, s.invalid)
	add(&r.Timeouts, &r.First.Timeouts, s.timeouts)
	add(&r.WrongSolutions, &r.First.WrongSolutions, s.wrong)
	r.Unique += s.unique
	r.Solutions += s.solutions
	r.Puzzles = r.Unique + r.Multiple + r.None + r.Invalid + r.Timeouts
	for givens, count := range s.givens {
		if count > 0 {
			r.Givens[givens] += count
		}
	}
	for _, level := range s.levels {
		r.Levels[level]++
	}
	return nil
}

// Report finds the duplicates, on the given number of threads, and returns the outcome.
func (a *Audit) Report(ctx context.Context, threads int) (*Report, error) {
	found, err := a.duplicates(ctx, threads)
	if err != nil {
		return nil, err
	}
	r := a.report
	r.Duplicates, r.Disguised, r.First.Duplicates = found.copies.count, found.disguised, a.places(found.copies)
	if a.Tests > 0 {
		r.InTestSet, r.First.InTestSet = &found.tested.count, a.places(found.tested)
	}
	if a.Clean {
		r.Kept = new(int64(Kept(a.rows)))
	}
	for _, pair := range slices.SortedFunc(maps.Keys(found.overlaps), func(x, y [2]int) int { return slices.Compare(x[:], y[:]) }) {
		r.Overlaps = append(r.Overlaps, Overlap{a.files[pair[0]], a.files[pair[1]], found.overlaps[pair]})
	}
	return &r, nil
}

// Rows returns the rows of each file but the test sets. [Audit.Report] settles which pass.
func (a *Audit) Rows() (files [][]Row) {
	ends := append(slices.Clone(a.starts[1:]), a.next)
	for file := a.Tests; file < len(a.starts); file++ {
		files = append(files, a.rows[a.starts[file]:ends[file]])
	}
	return files
}

func (a *Audit) fileOf(at position) int {
	return sort.Search(len(a.starts), func(file int) bool { return a.starts[file] > at }) - 1
}

func (a *Audit) place(at position) Place {
	last := sort.Search(len(a.jumps), func(i int) bool { return a.jumps[i].at > at }) - 1
	return Place{File: a.files[a.fileOf(at)], Line: int(a.jumps[last].lineOf(at))}
}

func (a *Audit) places(found repeats) (places []Place) {
	for _, pair := range found.first {
		place := a.place(pair.copy)
		place.Of = new(a.place(pair.original))
		places = append(places, place)
	}
	return places
}
