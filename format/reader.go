// Package format reads and writes Sudoku puzzles in the forms that people have.
package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
)

// A Reader reads puzzles from a stream, deciding their form by content.
// Set its fields before the first read.
type Reader struct {
	// Warn, if set, is told of oddities that lose no puzzle, such as a count
	// header that disagrees with the file.
	Warn func(*Error)
	// IgnoreDrawings reads a variant puzzle without the rules that it holds
	// only as drawings or prose. Otherwise such a puzzle is Invalid.
	IgnoreDrawings bool

	in   *bufio.Reader
	line int
}

// NewReader returns a Reader of in. It reads nothing yet.
func NewReader(in io.Reader) *Reader { return &Reader{in: bufio.NewReaderSize(in, 1<<16)} }

// ReadBatch replaces the contents of b with the next records: at least one and
// at most limit. Once it has one, it does not wait for more input.
//
// With an error, b is empty. It is [io.EOF] at the end of the input; any other
// ends the reading too, and is an [*Error] unless the source itself failed.
func (r *Reader) ReadBatch(b *Batch, limit int) error {
	b.reset()
	for b.Len() == 0 || b.Len() < limit && r.in.Buffered() > 0 {
		text, err := r.in.ReadSlice('\n')
		r.line++
		if text = bytes.TrimSpace(text); len(text) > 0 && text[0] != '#' {
			record := Record{Line: r.line}
			if err := record.Grid.UnmarshalText(text); err != nil {
				record = invalid(errorAt(r.line, "%v", err))
			}
			b.add(record)
		}
		if err != nil && b.Len() == 0 {
			return err
		}
	}
	return nil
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
func Parse(text string) (Record, error) { return NewReader(strings.NewReader(text)).One() }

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
	if only.Line == 0 {
		return only, errorAt(0, "no puzzle found")
	}
	return only, nil
}
