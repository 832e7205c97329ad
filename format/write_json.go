package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
)

// AppendObject appends the record as the format [JSON] does, with no line end.
// Of an Invalid record it writes the line and the columns.
func (r Record) AppendObject(text []byte) ([]byte, error) { return r.appendObject(text, false) }

// AppendFlatObject is [Record.AppendObject] with any puzzle as a string. Tools
// that load a file into a table want one type for each key.
func (r Record) AppendFlatObject(text []byte) ([]byte, error) { return r.appendObject(text, true) }

func (r *Record) appendObject(text []byte, flat bool) ([]byte, error) {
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
	switch quote := start - 1; {
	case text[start] != '{':
		text = append(text, '"')
	case flat:
		text = appendString(text[:quote], string(text[start:]))
	default:
		text = slices.Delete(text, quote, start)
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
