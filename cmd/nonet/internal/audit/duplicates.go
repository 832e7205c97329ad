package audit

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
)

// finds are the duplicates found so far.
type finds struct {
	*Audit
	copies    repeats // of an earlier puzzle
	tested    repeats // of a test set's
	disguised int64
	overlaps  map[[2]int]int64 // how many puzzles of one file are in another
}

type repeats struct {
	count int64
	first []duplicate // in order
}

// A duplicate is a puzzle and the first that is equivalent to it.
type duplicate struct{ copy, original position }

// A class is a set of equivalent puzzles. The zero value is empty.
type class struct {
	first  position
	shares []share
	inTest *position // its first in a test set
	kept   bool      // whether one has passed
}

// A share is how many of a class are in one file.
type share struct {
	file    int
	puzzles int64
}

// duplicates searches the shards side by side.
func (a *Audit) duplicates(ctx context.Context, threads int) (*finds, error) {
	found := make([]*finds, min(threads, shardCount))
	var group errgroup.Group
	for worker := range found {
		found[worker] = &finds{Audit: a, overlaps: map[[2]int]int64{}}
		group.Go(func() error {
			search := shardSearch{found[worker], map[uint32]*entry{}, map[packed]*class{}, map[packed]*class{}}
			for shard := worker; shard < shardCount; shard += len(found) {
				if err := search.run(ctx, a.seen.shards[shard]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	all := found[0]
	for _, more := range found[1:] {
		all.merge(more)
	}
	for _, copies := range a.seen.others {
		var c class
		for _, at := range copies {
			all.join(&c, at)
		}
		all.addOverlaps(&c)
	}
	return all, nil
}

// A shardSearch sorts the puzzles of one shard after another into classes.
type shardSearch struct {
	*finds
	// alone holds the first puzzle of each fingerprint until a second comes, and then nil.
	alone            map[uint32]*entry
	byPuzzle, byForm map[packed]*class
}

func (s shardSearch) run(ctx context.Context, pages [][]entry) error {
	for _, page := range pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		for i := range page {
			e := &page[i]
			first, seen := s.alone[e.fingerprint]
			if !seen {
				s.alone[e.fingerprint] = e
				continue
			}
			if first != nil {
				s.alone[e.fingerprint] = nil
				s.classify(first)
			}
			s.classify(e)
		}
	}
	for _, c := range s.byForm {
		s.addOverlaps(c)
	}
	clear(s.alone)
	clear(s.byPuzzle)
	clear(s.byForm)
	return nil
}

func (s shardSearch) classify(e *entry) {
	c := s.byPuzzle[e.puzzle]
	if c == nil {
		form := pack(new(e.puzzle.unpack().Canonical()))
		if c = s.byForm[form]; c == nil {
			c = new(class)
			s.byForm[form] = c
		} else if c.shares != nil {
			s.disguised++
		}
		if s.fileOf(e.at) >= s.Tests {
			s.byPuzzle[e.puzzle] = c
		}
	}
	s.join(c, e.at)
}

// join adds a puzzle to a class. A class's puzzles must come in order.
func (f *finds) join(c *class, at position) {
	file := f.fileOf(at)
	if file < f.Tests {
		c.inTest = cmp.Or(c.inTest, new(at))
		return
	}
	if c.inTest != nil {
		f.tested.add(1, duplicate{at, *c.inTest})
	}
	if c.shares == nil {
		c.first = at
	} else {
		f.copies.add(1, duplicate{at, c.first})
	}
	if f.Clean { // a faulty copy does not stand in the way of a sound one
		row := &f.rows[at]
		row.keep = row.keep && !c.kept && c.inTest == nil
		c.kept = c.kept || row.keep
	}
	if c.shares == nil || c.shares[len(c.shares)-1].file != file {
		c.shares = append(c.shares, share{file: file})
	}
	c.shares[len(c.shares)-1].puzzles++
}

func (f *finds) addOverlaps(c *class) {
	for _, here := range c.shares {
		for _, there := range c.shares {
			if here.file != there.file {
				f.overlaps[[2]int{here.file, there.file}] += here.puzzles
			}
		}
	}
}

// add counts duplicates, and keeps those of the ones given that are among the first.
func (r *repeats) add(count int64, duplicates ...duplicate) {
	r.count += count
	for _, d := range duplicates {
		at, _ := slices.BinarySearchFunc(r.first, d, func(a, b duplicate) int { return cmp.Compare(a.copy, b.copy) })
		if at < maxExamples {
			r.first = slices.Insert(r.first[:min(len(r.first), maxExamples-1)], at, d)
		}
	}
}

func (f *finds) merge(more *finds) {
	f.copies.add(more.copies.count, more.copies.first...)
	f.tested.add(more.tested.count, more.tested.first...)
	f.disguised += more.disguised
	for files, count := range more.overlaps {
		f.overlaps[files] += count
	}
}
