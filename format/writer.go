package format

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode/utf8"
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

// Fields returns the record as the cells of a CSV row: its line, puzzle, solution
// and state, as far as it has them, and then its other columns. One of those
// whose name is taken gets a number after it.
func (r Record) Fields() ([]Column, error) {
	fields, columns, err := r.ownFields()
	// A blank solution or state only keeps the place of one.
	keepsPlace := func(c Column) bool {
		return c.Value == "" && roleOf(c.Name) != otherRole && slices.ContainsFunc(fields, func(own Column) bool { return own.Name == c.Name })
	}
	if slices.ContainsFunc(columns, keepsPlace) {
		columns = slices.DeleteFunc(slices.Clone(columns), keepsPlace)
	}
	return withUniqueNames(fields, columns), err
}

func (r Record) ownFields() (fields, columns []Column, err error) {
	fields = append(make([]Column, 0, 3+len(r.Columns)), Column{Name: "line", Value: strconv.Itoa(r.Line)}, Column{Name: "puzzle"})
	if first, rest := r.firstLine(); rest != nil {
		fields[0].Value, r.Columns = cmp.Or(first, fields[0].Value), rest
	}
	if r.Kind == Invalid {
		return fields, r.Columns, r.Err
	}
	var room [classicArea]byte
	puzzle, err := r.appendPuzzle(room[:0])
	fields[1].Value, columns = string(puzzle), r.columns(puzzle)
	if r.Solution != nil && !r.keepsDamagedSolution() {
		fields = append(fields, Column{Name: "solution", Value: string(r.appendCells(room[:0], r.Solution, Standard))})
	}
	if r.position.IsGame() {
		fields = append(fields, Column{Name: "state", Value: r.State()})
	}
	return fields, columns, err
}

// firstLine takes out the column "line", and returns nil if there is none. That
// stands for the record's line, which so keeps its place in the first file
// through any chain of commands.
func (r Record) firstLine() (line string, others []Column) {
	at := slices.IndexFunc(r.Columns, func(c Column) bool { return c.Name == "line" })
	switch {
	case at < 0:
		return "", nil
	case at == 0: // as in our own output
		return r.Columns[0].Value, r.Columns[1:]
	}
	return r.Columns[at].Value, slices.Delete(slices.Clone(r.Columns), at, at+1)
}

// keepsDamagedSolution reports whether the solution could not be read, so that
// its text stands among the columns.
func (r Record) keepsDamagedSolution() bool {
	return !slices.ContainsFunc(r.Solution, func(digit uint8) bool { return digit != 0 }) &&
		slices.ContainsFunc(r.Columns, func(c Column) bool { return roleOf(c.Name) == solutionRole })
}

// columns returns the record's columns and, if its puzzle is written as a line
// that cannot hold them, the setter's words.
func (r Record) columns(puzzle []byte) []Column {
	p, columns := r.position.Puzzle, slices.Clip(r.Columns)
	if p == nil || bytes.HasPrefix(puzzle, []byte("{")) {
		return columns
	}
	for _, words := range []Column{{Name: "title", Value: p.Title}, {Name: "author", Value: p.Author}, {Name: "text", Value: p.Text}} {
		if words.Value != "" && !slices.Contains(columns, words) {
			columns = append(columns, words)
		}
	}
	return columns
}

func withUniqueNames(fields, more []Column) []Column {
	if len(more) == 0 {
		return fields
	}
	uses := make(map[string]int, len(fields)+len(more))
	for _, field := range fields {
		uses[field.Name] = 1
	}
	for _, column := range more {
		for name := column.Name; uses[column.Name] > 0; {
			uses[name]++
			column.Name = name + "_" + strconv.Itoa(uses[name])
		}
		uses[column.Name] = 1
		fields = append(fields, column)
	}
	return fields
}

func (r Record) appendCSV(text []byte) ([]byte, error) {
	fields, err := r.Fields()
	if err != nil {
		return text, err
	}
	row := make([]string, len(fields))
	for i, field := range fields {
		row[i] = field.Value
	}
	return AppendCSV(text, row...), nil
}

// AppendObject appends the record as the format [JSON] does, with no line end.
// Of an Invalid record it writes the line and the columns.
func (r Record) AppendObject(text []byte) ([]byte, error) {
	if first, rest := r.firstLine(); rest != nil {
		if line, err := strconv.Atoi(first); err == nil && strconv.Itoa(line) == first {
			r.Line, r.Columns = line, rest
		}
	}
	text = strconv.AppendInt(append(text, `{"line":`...), int64(r.Line), 10)
	if r.Kind == Invalid {
		return endObject(text, r.Columns)
	}
	// The record's own fields need no escapes, as cells have none.
	text = append(text, `,"puzzle":"`...)
	start := len(text)
	text, err := r.appendPuzzle(text)
	if err != nil {
		return nil, err
	}
	columns := r.columns(text[start:])
	if text[start] == '{' {
		text = slices.Delete(text, start-1, start) // the quote
	} else {
		text = append(text, '"')
	}
	if r.Solution != nil && !r.keepsDamagedSolution() {
		text = append(r.appendCells(append(text, `,"solution":"`...), r.Solution, Standard), '"')
	}
	if r.position.IsGame() {
		text = appendString(append(text, `,"state":`...), r.State())
	}
	return endObject(text, columns)
}

func endObject(text []byte, columns []Column) ([]byte, error) {
	if len(columns) == 0 {
		return append(text, '}'), nil
	}
	text = append(text, `,"columns":`...)
	before := byte('{')
	for _, column := range withUniqueNames(nil, columns) {
		if err := column.CheckUTF8(); err != nil {
			return nil, err
		}
		text = column.appendValue(append(appendString(append(text, before), column.Name), ':'))
		before = ','
	}
	return append(text, "}}"...), nil
}

func (c Column) appendValue(text []byte) []byte {
	if !c.JSON {
		return appendString(text, c.Value)
	}
	line := bytes.NewBuffer(text)
	if json.Compact(line, []byte(cmp.Or(c.Value, "null"))) != nil {
		return appendString(text, c.Value)
	}
	return line.Bytes()
}

// CheckUTF8 returns an error if the column's name or value is not UTF-8. CSV
// carries such bytes as they are, but JSON cannot.
func (c Column) CheckUTF8() error {
	if utf8.ValidString(c.Name) && utf8.ValidString(c.Value) {
		return nil
	}
	return fmt.Errorf("the column %.40q is not UTF-8: save the input as UTF-8, or write CSV to a file, which keeps its bytes", c.Name)
}

// appendString appends a JSON string. Most need no escapes, and so no encoder.
func appendString(text []byte, value string) []byte {
	for i := range len(value) {
		if !isWordByte(value[i]) {
			quoted, _ := json.Marshal(value) // any string can be marshalled
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), value...), '"')
}
