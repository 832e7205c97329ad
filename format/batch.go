package format

import "github.com/nonet-sudoku/nonet"

// A Batch holds consecutive records, laid out for bulk work. The zero value is
// ready for [Reader.ReadBatch], and using one again avoids all allocation.
// A Batch shares no memory with its Reader, so another goroutine may work on it.
type Batch struct {
	// Grids has one element for each record, ready for [nonet.SolveAll]: the
	// puzzle of a Classic record or the givens of a Game. A record of another
	// kind has a grid with a repeated digit, which a solver turns down at once.
	Grids []nonet.Grid

	places []place
	others []int
	// records holds the records that their grid alone does not describe.
	records []Record
	// rows holds the lines whose other fields have not been split yet, in text.
	rows []rawRow
	text []byte
}

// A place says where a record stood, and where the rest of it is kept.
type place struct {
	line int
	// row and record are indices from 1. At most one is set.
	row, record int32
}

type rawRow struct {
	start, end int
	solution   int // its place in the row
	table      *table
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
	case at.row > 0:
		row := &b.rows[at.row-1]
		if row.solution == noSolution {
			return solution, false
		}
		if row.solution >= 0 && solution.UnmarshalText(b.text[row.start+row.solution:][:classicArea]) == nil {
			return solution, true
		}
	case at.record == 0:
		return solution, false
	}
	if claimed := b.Record(i).Solution; len(claimed) == len(solution) {
		return nonet.Grid(claimed), true
	}
	return solution, false
}

// Record returns the whole of record i. It stays valid when b is used again.
func (b *Batch) Record(i int) Record {
	at := b.places[i]
	if at.record > 0 {
		return b.records[at.record-1]
	}
	record := Record{Line: at.line, Grid: b.Grids[i]}
	if at.row > 0 {
		row := b.rows[at.row-1]
		record.Solution, record.Columns = readBeside(string(b.text[row.start:row.end]), row.table)
	}
	return record
}

// readBeside returns what stands beside the puzzle of a line.
func readBeside(text string, t *table) ([]uint8, []Column) {
	var record Record
	var found bool
	if t != nil {
		record, found = readFields(t.fields(text), 1, scope{}).record()
	}
	if !found {
		text = stripMarkup(text)
		record, _ = readFields(splitLoose(text, puzzleWords(text)), 1, scope{}).record()
	}
	return record.Solution, record.Columns
}

func (b *Batch) reset() {
	clear(b.records)
	*b = Batch{Grids: b.Grids[:0], places: b.places[:0], others: b.others[:0], records: b.records[:0], rows: b.rows[:0], text: b.text[:0]}
}

func (b *Batch) add(record Record) {
	at, grid := place{line: record.Line}, record.Grid
	if record.Kind != Classic || record.Solution != nil || record.Columns != nil {
		b.records = append(b.records, record)
		at.record = int32(len(b.records))
	}
	if record.Kind != Classic {
		b.others = append(b.others, b.Len())
	}
	if record.Kind != Classic && record.Kind != Game {
		grid = nonet.Grid{1, 1}
	}
	b.Grids, b.places = append(b.Grids, grid), append(b.places, at)
}
