package format

import (
	"bufio"
	"io"
	"slices"
)

// A Writer writes records as a file: CSV with its header, and grids with a blank line between.
type Writer struct {
	out     *bufio.Writer
	format  Format
	text    []byte
	places  map[string]int // of the columns in the last header
	started bool
}

// NewWriter returns a Writer that buffers its output until [Writer.Flush].
func NewWriter(out io.Writer, f Format) *Writer { return &Writer{out: bufio.NewWriter(out), format: f} }

// Write writes a record. If the format cannot hold it, nothing is written, and
// the Writer can go on. In CSV, a record with a column that the header lacks
// comes under a new header.
func (w *Writer) Write(record Record) (err error) {
	w.text = w.text[:0]
	if w.started && w.format.InRows() {
		w.text = append(w.text, '\n')
	}
	if w.format == CSV {
		err = w.appendRow(record)
	} else {
		w.text, err = w.format.Append(w.text, record)
	}
	if err != nil {
		return err
	}
	w.started = true
	_, err = w.out.Write(w.text)
	return err
}

// Flush writes what is buffered.
func (w *Writer) Flush() error { return w.out.Flush() }

func (w *Writer) appendRow(record Record) error {
	fields, err := record.Fields()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(fields, func(field Column) bool { _, known := w.places[field.Name]; return !known }) {
		w.places = make(map[string]int, len(fields))
		header := make([]string, len(fields))
		for i, field := range fields {
			w.places[field.Name], header[i] = i, field.Name
		}
		w.text = AppendCSV(w.text, header...)
	}
	row := make([]string, len(w.places))
	for _, field := range fields {
		row[w.places[field.Name]] = field.Value
	}
	w.text = AppendCSV(w.text, row...)
	return nil
}
