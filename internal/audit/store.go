package audit

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/nonet-sudoku/nonet"
)

const (
	// shardCount keeps a shard of ten million puzzles within a core's cache.
	shardCount = 256
	// pageSize is in entries. A shard grows by pages, so nothing is ever copied.
	pageSize = 512
)

// A store remembers every puzzle whole, so that duplicates are found exactly.
// The fingerprint only brings the candidates together: it is the same for all
// of a puzzle's disguises, and canonical forms decide among those that share it.
type store struct {
	shards [shardCount][][]entry
	others map[string][]position
}

// An entry is a classic puzzle in the store.
type entry struct {
	puzzle      packed
	fingerprint uint32 // the bits that did not choose the shard
	at          position
}

// A classic is a classic puzzle on its way to the store.
type classic struct {
	puzzle      packed
	fingerprint uint64
	line        int
}

// An other is any other puzzle. Only plain copies of it count as duplicates.
type other struct {
	text string
	line int
}

// A packed grid holds each row as a number of nine decimal digits.
type packed [9]uint32

func pack(grid *nonet.Grid) (rows packed) {
	for row := range rows {
		d := (*[9]uint8)(grid[9*row:])
		three := func(at int) uint32 { return 100*uint32(d[at]) + 10*uint32(d[at+1]) + uint32(d[at+2]) }
		rows[row] = 1e6*three(0) + 1e3*three(3) + three(6)
	}
	return rows
}

func (rows packed) unpack() (grid nonet.Grid) {
	for row, digits := range rows {
		for column := 8; column >= 0; column-- {
			grid[9*row+column], digits = uint8(digits%10), digits/10
		}
	}
	return grid
}

// add takes a section's puzzles, whose lines count from start.
func (s *store) add(section *Section, start position) {
	for i := range section.classics {
		c := &section.classics[i]
		pages := &s.shards[c.fingerprint%shardCount]
		if len(*pages) == 0 {
			*pages = append(*pages, nil) // the first page grows as needed
		} else if len((*pages)[len(*pages)-1]) == pageSize {
			*pages = append(*pages, make([]entry, 0, pageSize))
		}
		page := &(*pages)[len(*pages)-1]
		*page = append(*page, entry{c.puzzle, uint32(c.fingerprint >> 32), start + position(c.line)})
	}
	for _, o := range section.others {
		if s.others == nil {
			s.others = map[string][]position{}
		}
		s.others[o.text] = append(s.others[o.text], start+position(o.line))
	}
}

// duplicates searches the shards side by side. It has fileOf say in which file
// a position lies.
func (s *store) duplicates(ctx context.Context, threads int, fileOf func(position) int) (*finds, error) {
	found := make([]*finds, min(threads, shardCount))
	var group errgroup.Group
	for worker := range found {
		found[worker] = &finds{fileOf: fileOf, overlaps: map[[2]int]int64{}}
		group.Go(func() error {
			for shard := worker; shard < shardCount && ctx.Err() == nil; shard += len(found) {
				found[worker].searchShard(s.shards[shard])
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	all := found[0]
	for _, more := range found[1:] {
		all.merge(more)
	}
	for _, class := range s.others {
		all.addClass(class, 1)
	}
	return all, nil
}

// finds are the duplicates found so far.
type finds struct {
	count, disguised int64
	first            []duplicate      // in order
	overlaps         map[[2]int]int64 // how many puzzles of one file are in another

	fileOf func(position) int
	keys   []uint64 // scratch
	group  []member // scratch
}

// A duplicate is a puzzle and the first that is equivalent to it.
type duplicate struct{ copy, original position }

// A member is one of the entries that share a fingerprint.
type member struct {
	*entry
	form packed // the same for just those that are equivalent
}

func (f *finds) searchShard(pages [][]entry) {
	keys := f.keys[:0]
	for _, page := range pages {
		for i := range page {
			keys = append(keys, uint64(page[i].fingerprint)<<32|uint64(len(keys)))
		}
	}
	slices.Sort(keys)
	f.keys = keys
	for run := range runs(keys, func(a, b uint64) bool { return a>>32 == b>>32 }) {
		if len(run) == 1 {
			continue
		}
		f.group = f.group[:0]
		for _, key := range run {
			f.group = append(f.group, member{entry: &pages[uint32(key)/pageSize][uint32(key)%pageSize]})
		}
		f.searchGroup(f.group)
	}
}

// searchGroup sorts puzzles of one fingerprint into classes of equivalent ones.
func (f *finds) searchGroup(group []member) {
	samePuzzle := func(a, b member) bool { return a.puzzle == b.puzzle }
	slices.SortFunc(group, func(a, b member) int { return slices.Compare(a.puzzle[:], b.puzzle[:]) })
	if !samePuzzle(group[0], group[len(group)-1]) {
		for copies := range runs(group, samePuzzle) {
			form := pack(new(copies[0].puzzle.unpack().Canonical()))
			for i := range copies {
				copies[i].form = form
			}
		}
		slices.SortStableFunc(group, func(a, b member) int { return slices.Compare(a.form[:], b.form[:]) })
	}
	for class := range runs(group, func(a, b member) bool { return a.form == b.form }) {
		guises := 0
		for range runs(class, samePuzzle) {
			guises++
		}
		positions := make([]position, len(class))
		for i, m := range class {
			positions[i] = m.at
		}
		slices.Sort(positions)
		f.addClass(positions, guises)
	}
}

// addClass counts equivalent puzzles, given in order, that are written in so many ways.
func (f *finds) addClass(class []position, guises int) {
	f.count += int64(len(class) - 1)
	f.disguised += int64(guises - 1)
	for _, at := range class[1:min(len(class), 1+maxExamples)] {
		f.note(duplicate{at, class[0]})
	}
	if f.fileOf(class[0]) == f.fileOf(class[len(class)-1]) {
		return
	}
	inFiles := slices.Collect(runs(class, func(a, b position) bool { return f.fileOf(a) == f.fileOf(b) }))
	for i, here := range inFiles {
		for j, there := range inFiles {
			if i != j {
				f.overlaps[[2]int{f.fileOf(here[0]), f.fileOf(there[0])}] += int64(len(here))
			}
		}
	}
}

// note keeps a duplicate if it is among the first.
func (f *finds) note(d duplicate) {
	at, _ := slices.BinarySearchFunc(f.first, d, func(a, b duplicate) int {
		return cmp.Or(cmp.Compare(a.copy, b.copy), cmp.Compare(a.original, b.original))
	})
	if at < maxExamples {
		f.first = slices.Insert(f.first[:min(len(f.first), maxExamples-1)], at, d)
	}
}

func (f *finds) merge(more *finds) {
	f.count += more.count
	f.disguised += more.disguised
	for _, d := range more.first {
		f.note(d)
	}
	for files, count := range more.overlaps {
		f.overlaps[files] += count
	}
}

// runs yields each stretch of items that are alike.
func runs[T any](items []T, alike func(a, b T) bool) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for start, end := 0, 0; start < len(items); start = end {
			for end = start + 1; end < len(items) && alike(items[start], items[end]); {
				end++
			}
			if !yield(items[start:end]) {
				return
			}
		}
	}
}
