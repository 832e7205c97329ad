package format

import (
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// A Batch holds consecutive records, laid out for bulk work. The zero value is
// ready for [Reader.ReadBatch], and using one again avoids all allocation.
// A Batch shares no memory with its Reader, so another goroutine may work on it.
type Batch struct {
	// Grids has one element for each record, ready for [nonet.SolveAll]: the
	// puzzle of a Classic record or the givens of a Game. A record of another
	// kind has a grid full of repeats, which a solver turns down at once.
	Grids []nonet.Grid

	lines  []int
	others []int    // the indices of the records that are not Classic
	full   []Record // those records
}

// Len returns the number of records.
func (b *Batch) Len() int { return len(b.Grids) }

// Line returns the line on which record i starts.
func (b *Batch) Line(i int) int { return b.lines[i] }

// Others returns, in increasing order, the indices of the records that are not
// Classic. It is usually empty. The caller must not change it.
func (b *Batch) Others() []int { return b.others }

// Solution returns the solution claimed for record i, if that is a 9x9 puzzle
// and has one. Unlike [Batch.Record] it does not allocate.
func (b *Batch) Solution(i int) (solution nonet.Grid, ok bool) {
	if claimed := b.Record(i).Solution; len(claimed) == len(solution) {
		return nonet.Grid(claimed), true
	}
	return solution, false
}

// Record returns the whole of record i. It stays valid when b is used again.
func (b *Batch) Record(i int) Record {
	if at, found := slices.BinarySearch(b.others, i); found {
		return b.full[at]
	}
	return Record{Line: b.lines[i], Grid: b.Grids[i]}
}

func (b *Batch) reset() {
	b.Grids, b.lines, b.others, b.full = b.Grids[:0], b.lines[:0], b.others[:0], b.full[:0]
}

func (b *Batch) add(record Record) {
	if record.Kind != Classic {
		b.others, b.full = append(b.others, b.Len()), append(b.full, record)
		record.Grid = nonet.Grid{1, 1}
	}
	b.Grids, b.lines = append(b.Grids, record.Grid), append(b.lines, record.Line)
}
