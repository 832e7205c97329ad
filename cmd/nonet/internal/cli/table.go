package cli

import (
	"slices"

	"github.com/nonet-sudoku/nonet/format"
)

// leadingFields is how many of a record's fields come before the answers: its
// line and its puzzle.
const leadingFields = 2

// A header names the columns of CSV output: the line number, the puzzle, the
// job's answers, and then the columns carried over from the input. A record
// that lacks one of those leaves it empty. A record that brings a new one gets
// a new header above it, so that nothing is lost.
type header struct {
	from    int64 // the index in the run of the first record under it
	answers []string
	late    int // how many of the last answers are written after the carried columns
	carried []string
}

// with returns a header that has room for a record: h itself if it does, and
// otherwise one that starts at the given index.
func (h *header) with(record format.Record, index int64) *header {
	if record.Alone() {
		return h
	}
	fields, _ := record.Fields() // only the names matter here
	for _, field := range fields[leadingFields:] {
		if h.place(field.Name) < 0 {
			h = &header{from: index, answers: h.answers, late: h.late, carried: append(slices.Clip(h.carried), field.Name)}
		}
	}
	return h
}

// place returns where a record's column goes after the leading fields, or -1.
// A job's solution takes the place of the record's.
func (h *header) place(name string) int {
	if at := slices.Index(h.carried, name); at >= 0 {
		return len(h.answers) + at
	}
	if name == "solution" {
		return slices.Index(h.answers, name)
	}
	return -1
}

func (h *header) appendTo(text []byte) []byte {
	names := append([]string{"line", "puzzle"}, h.answers...)
	for _, name := range h.carried {
		for slices.Contains(names, name) {
			name = "input_" + name
		}
		names = append(names, name)
	}
	return h.appendLine(text, names)
}

func (h *header) appendLine(text []byte, values []string) []byte {
	end := leadingFields + len(h.answers)
	return format.AppendCSV(text, slices.Delete(append(values, values[end-h.late:end]...), end-h.late, end)...)
}

// appendRow appends a record with its answers, which are nil if the record is
// itself the result.
func (h *header) appendRow(text []byte, record format.Record, answers []string) ([]byte, error) {
	fields, err := record.Fields()
	if err != nil && record.Err == nil {
		return nil, err
	}
	row := append(make([]string, 0, 8), make([]string, leadingFields+len(h.answers)+len(h.carried))...) // usually on the stack
	row[0], row[1] = fields[0].Value, fields[1].Value
	rest := row[leadingFields:]
	for _, field := range fields[leadingFields:] {
		if at := h.place(field.Name); at >= len(h.answers) || at >= 0 && answers == nil {
			rest[at] = field.Value
		}
	}
	copy(rest[:len(h.answers)], answers)
	return h.appendLine(text, row), nil
}
