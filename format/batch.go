package format

import (
	"bytes"

	"github.com/nonet-sudoku/nonet"
)

// A Batch holds consecutive records, laid out for bulk work. The zero value is
// ready for [Reader.ReadBatch], and using one again avoids all allocation.
// A Batch shares no memory with its Reader, so another goroutine may work on it.
type Batch struct {
	// Grids has one element for each record, ready for [nonet.SolveAll]: the
	// puzzle of a Classic record. A record of another
	// kind has a grid with a repeated digit, which a solver turns down at once.
	Grids []nonet.Grid

	places []place
	others []int
	// records holds the records that their grid alone does not describe.
	records []Record
	// runs holds the lines whose other fields have not been split yet, in text.
	runs []run
	text []byte
}

// A place says where a record stood, and where the rest of it is kept.
type place struct {
	line int
	// run and record are indices from 1. At most one is set.
	run, record int32
}

// A run is consecutive lines of the same shape.
type run struct {
	first         int // the index of its first record
	start         int // its place in the text
	width, length int // of each line, with and without its end
	rowShape
	table *table
}

// row returns the line of record i, which is in a run.
func (b *Batch) row(i int) ([]byte, *run) {
	run := &b.runs[b.places[i].run-1]
	return b.text[run.start+(i-run.first)*run.width:][:run.length], run
}

// Len returns the number of records.
func (b *Batch) Len() int { return len(b.Grids) }

// Line returns the line on which record i starts.
func (b *Batch) Line(i int) int { return b.places[i].line }

// Others returns, in increasing order, the indices of the records that are not
// Classic. It is usually empty. The caller must not change it.
func (b *Batch) Others() []int { return b.others }

// Solution returns the solution claimed for record i, if it has one of 81
// cells. For the rows of a data set it is much faster than [Batch.Record].
func (b *Batch) Solution(i int) (solution nonet.Grid, ok bool) {
	switch at := b.places[i]; {
	case at.run > 0:
		row, run := b.row(i)
		if run.solution == noSolution {
			return solution, false
		}
		if run.solution >= 0 && solution.UnmarshalText(row[run.solution:][:classicArea]) == nil && bytes.IndexByte(solution[:], 0) < 0 {
			return solution, true
		}
	case at.record == 0:
		return solution, false
	}
	if claimed := b.Record(i).Solution; len(claimed) == len(solution) {
		return nonet.Grid(claimed), true
	}
	return nonet.Grid{}, false
}

// Record returns the whole of record i. It stays valid when b is used again.
func (b *Batch) Record(i int) Record {
	at := b.places[i]
	if at.record > 0 {
		return b.records[at.record-1]
	}
	record := Record{Line: at.line, Grid: b.Grids[i]}
	if at.run > 0 {
		row, run := b.row(i)
		record.Solution, record.Columns = run.readBeside(string(row))
	}
	return record
}

// Alike returns how many records from i on are known to have the same names in
// [Record.Fields]. That is at least one.
func (b *Batch) Alike(i int) int {
	at := b.places[i]
	follows := func(n int) bool {
		return i+n < b.Len() && b.places[i+n].run == at.run && b.places[i+n].record == 0
	}
	if at.record > 0 || !follows(1) || at.run > 0 && !b.namedByShape(i) {
		return 1
	}
	n := 2
	for follows(n) {
		n++
	}
	return n
}

// namedByShape reports whether the header or the places of the grids alone say
// what the fields of record i are, and so those of the rest of its run.
func (b *Batch) namedByShape(i int) bool {
	row, run := b.row(i)
	_, _, ok := run.readByShape(string(row))
	return ok
}

func (b *Batch) reset() {
	clear(b.records)
	*b = Batch{Grids: b.Grids[:0], places: b.places[:0], others: b.others[:0], records: b.records[:0], runs: b.runs[:0], text: b.text[:0]}
}

func (b *Batch) add(record Record) {
	at, grid := place{line: record.Line}, record.Grid
	if record.Kind != Classic || record.Solution != nil || record.Columns != nil || record.position.Puzzle != nil {
		b.records = append(b.records, record)
		at.record = int32(len(b.records))
	}
	if record.Kind != Classic {
		b.others = append(b.others, b.Len())
		grid = nonet.Grid{1, 1}
	}
	b.Grids, b.places = append(b.Grids, grid), append(b.places, at)
}
