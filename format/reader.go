package format

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/source"
)

// A Reader reads puzzles from a stream, deciding their form by content.
// Set its fields before the first read.
type Reader struct {
	// Warn, if set, is told of oddities that lose no puzzle, such as a count
	// header that disagrees with the file.
	Warn func(*Error)
	// Decoder, if set, is offered the input before it is taken for text.
	Decoder *Decoder
	Options

	in    *source.Source
	depth int // of a Reader that reads a field of another's input

	queue   []Record // read, and waiting from queue[next] on for a batch
	next    int
	records int   // how many have been read
	err     error // what follows the queue

	warnedOfSolution bool

	// The containers that puzzles come in. Each hands what it finds to parts.
	lines    lineReader
	brackets bracketReader
	xml      *xmlReader // nil outside a document
	parallel parallelReader
	parts    joiner
}

// NewReader returns a Reader of in. It reads nothing yet.
func NewReader(in io.Reader) *Reader {
	r := newReader(source.New(in))
	r.in.Divert = r.divert
	r.parallel.file, _ = in.(file)
	return r
}

func newReader(in *source.Source) *Reader {
	r := &Reader{in: in}
	r.lines.r, r.brackets.r, r.parts.r = r, r, r
	r.lines.table.lines, r.lines.block.parts = &r.lines, &r.parts
	return r
}

// Text returns the text that a Reader sees in a stream: unpacked, in UTF-8 and
// without a byte order mark.
func Text(in io.Reader) (io.Reader, error) { return source.Open(in) }

// ReadBatch replaces the contents of b with the next records: at least one and
// at most limit. Once it has one, it does not wait for more input.
//
// With an error, b is empty. It is [io.EOF] at the end of the input; any other
// ends the reading too, and is an [*Error] unless the source itself failed.
func (r *Reader) ReadBatch(b *Batch, limit int) error {
	r.endReserving()
	b.reset()
	r.parallel.cleanLines = 0
	for limit = max(limit, 1); b.Len() < limit; {
		if r.next < len(r.queue) {
			b.add(r.queue[r.next])
			r.next++
			continue
		}
		r.queue, r.next = r.queue[:0], 0
		if r.err != nil {
			break
		}
		if r.readParagraph() {
			continue
		}
		r.readFast(b, limit)
		if r.in.Patient = b.Len() == 0; b.Len() == limit || !r.step() {
			break
		}
	}
	if b.Len() == 0 {
		return r.err
	}
	return nil
}

// step reads a little, and reports whether it could without waiting in vain.
func (r *Reader) step() bool {
	if waiting := len(r.queue); r.in.Drained() {
		if r.pause(); len(r.queue) > waiting {
			return true
		}
	}
	var stepped bool
	switch {
	case r.xml != nil:
		stepped = r.xml.step()
	case r.brackets.active:
		stepped = r.brackets.step()
	case len(r.in.Bytes()) <= longestFastRow && source.LineEnd(r.in.Bytes()) < 0 && r.in.More():
		stepped = true // so that the fast path sees the line first
	default:
		stepped = r.lines.step()
	}
	if !stepped && r.in.Patient {
		r.finish()
	}
	return stepped || r.in.Patient
}

// pause passes on what looks whole if nothing more can be read without waiting.
func (r *Reader) pause() {
	rest := r.in.Bytes()
	if len(rest) == 0 && len(r.brackets.lists) == 0 {
		r.lines.block.offer()
	}
	// Half a line of cells with blanks can only be the next puzzle.
	midPuzzle := len(rest) < classicArea && len(bytes.Trim(rest, ".0123456789")) == 0 && bytes.Contains(rest, []byte("..")) && r.parts.weight() == 0
	if (len(rest) == 0 || midPuzzle) && len(r.lines.block.rows) == 0 && r.xml == nil && !r.awaitsMore() {
		r.parts.pause()
	}
}

// awaitsMore gives the writer a moment if the grid in hand has no single solution, as its cages or regions may be on their way.
func (r *Reader) awaitsMore() bool {
	const moment = 2 * time.Second
	j := &r.parts
	if !j.looksWhole() || !j.inRows || j.weight() > 0 || j.grid.Err != nil || j.grid.area() > classicArea { // a larger one may take long
		return false
	}
	_, err := r.solve(j.grid.Puzzle())
	return err != nil && (!r.in.Patient || r.in.Await(moment))
}

// finish ends the reading once the source has.
func (r *Reader) finish() {
	var fault source.Fault
	switch err := r.in.Err(); {
	case errors.As(err, &fault):
		r.fail(&Error{Cause: string(fault)})
	case !errors.Is(err, io.EOF):
		r.fail(err)
	default:
		r.brackets.end()
		r.lines.end()
		r.parts.hearLater()
		r.parts.end()
		if count := r.lines.count; count.confirmed && count.line > 0 && count.promised != r.records {
			r.warn(errorAt(count.line, "the count header says %d, but the file holds %d", count.promised, r.records))
		}
		switch {
		case r.records == 0 && !r.lines.sawText && r.in.Line() > 1:
			r.fail(errorAt(0, "no puzzle found: there are only comments and blank lines"))
		case r.records == 0:
			r.fail(errorAt(0, "no puzzle found"))
		}
		r.fail(io.EOF)
	}
}

// enqueue is the way out for every record but the classic puzzles of the bulk
// path, which runs only while [Reader.inBulk] holds. It reports whether the record is sound.
func (r *Reader) enqueue(record Record) bool {
	if r.depth == 0 {
		record = r.settle(record)
	}
	switch {
	case r.err != nil:
	case record.Err != nil && record.Err.pastLimit:
		r.err = record.Err
	default:
		if record.Solution != nil && slices.Max(record.Solution) == 0 && !r.warnedOfSolution {
			r.warnedOfSolution = true
			r.warn(errorAt(record.Line, "the solution beside the puzzle is damaged or cut short"))
		}
		r.queue = append(r.queue, record)
		r.records++
	}
	return record.Err == nil
}

// fail ends the reading after the records that are complete.
func (r *Reader) fail(err error) {
	r.lines.block.salvage()
	if r.parts.pause(); r.err == nil {
		r.err = err
	}
}

func (r *Reader) warn(warning *Error) {
	if r.Warn != nil {
		r.Warn(warning)
	}
}

// A scope is what the reading of a field needs to know of its Reader.
type scope struct {
	depth int
	// inList is set once plain lines have shown that 0 is a blank.
	inList bool
	aside  string // see [Options]
}

func (r *Reader) scope() scope {
	return scope{depth: r.depth, inList: r.parts.inList(), aside: r.Aside}
}

// readEmbedded reads a field that may hold any form, such as a grid in a JSON
// string. It returns the first record, and whether there are 0, 1 or more.
func readEmbedded(text string, line int, in scope) (Record, int) {
	const deepest = 3
	r := newReader(source.Text(text, line))
	r.depth, r.in.Patient = in.depth+1, true
	for r.depth <= deepest && r.err == nil && len(r.queue) < 2 {
		r.step()
	}
	var fault *Error
	switch {
	case errors.As(r.err, &fault) && fault.Line > 0:
		return invalid(fault), 1
	case len(r.queue) == 0:
		return invalid(errorAt(line, "no puzzle found")), 0
	}
	return r.queue[0], len(r.queue)
}

// Records yields the records in order. A puzzle that cannot be read is a record
// of the kind Invalid, and the rest follow it. An error comes last, with no
// record, and means that the input could not be read to its end.
func (r *Reader) Records() iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		var b Batch
		for {
			switch err := r.ReadBatch(&b, 1); {
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				yield(Record{}, err)
				return
			case !yield(b.Record(0), nil):
				return
			}
		}
	}
}

// Parse reads a text that holds one puzzle, in any form. It never returns an
// Invalid record without its error.
func Parse(text string) (Record, error) {
	return Options{}.Parse(text)
}

// Parse is the function [Parse], with options.
func (o Options) Parse(text string) (Record, error) {
	if grid, clean := cleanLine(text); clean && o.Rules == nil {
		return Record{Line: 1, Grid: grid}, nil
	}
	reader := NewReader(strings.NewReader(text))
	reader.Options = o
	return reader.One()
}

// cleanLine reads a text that is only the line of a classic puzzle, which needs no Reader.
func cleanLine(text string) (grid nonet.Grid, clean bool) {
	if text = strings.TrimRight(text, "\r\n"); len(text) != classicArea || hasCornerRegion([]byte(text)) {
		return grid, false
	}
	grid, err := nonet.Parse(text)
	return grid, err == nil && !mixesBlanks(text)
}

// One reads the only puzzle of the input, as [Parse] does.
func (r *Reader) One() (Record, error) {
	var only Record
	for record, err := range r.Records() {
		switch {
		case err != nil:
			return Record{}, err
		case record.Err != nil:
			return record, record.Err
		case only.Line != 0:
			return Record{}, errorAt(record.Line, "a second puzzle starts here, but only one is wanted")
		}
		only = record
	}
	return only, nil
}
