package cli

import (
	"bytes"
	"slices"

	"github.com/nonet-sudoku/nonet/format"
)

const (
	// leadingFields is how many of a record's fields come before the answers: its
	// line and its puzzle.
	leadingFields = 2
	// maxUnused is how many columns a new header keeps that its first record lacks.
	// Without a bound, rows that each bring a new key would grow without end.
	maxUnused = 64
)

// A header names the columns of CSV output: the line number, the puzzle, the
// job's answers, and then the columns carried over from the input. A record
// that lacks one of those leaves it empty. A record that brings a new one gets
// a new header above it, so that nothing is lost.
type header struct {
	from    int64 // the index in the run of the first record under it
	answers []string
	late    int      // how many of the last answers are written after the carried columns
	only    []string // from --fields

	carried []string
	places  map[string]int // of each name in carried
	// names holds every column in the order above, and shown the indices of those to write.
	names []string
	shown []int
}

func newHeader(answers []string, late int, only []string) *header {
	return (&header{answers: answers, late: late, only: only}).carrying(nil, 0)
}

// with returns a header that has room for a record: h itself if it does, and
// otherwise one that starts at the given index.
func (h *header) with(record format.Record, index int64) *header {
	if record.Alone() {
		return h
	}
	fields, _ := record.Fields() // only the names matter here
	fields = fields[leadingFields:]
	if !slices.ContainsFunc(fields, func(field format.Column) bool { return h.place(field.Name) < 0 }) {
		return h
	}
	base := h
	if len(h.carried) >= len(fields)+maxUnused {
		base = h.carrying(nil, index)
	}
	carried := slices.Clip(base.carried)
	for _, field := range fields {
		if base.place(field.Name) < 0 {
			carried = append(carried, field.Name)
		}
	}
	if h.only != nil {
		index = 0 // the names that are written stay the same
	}
	return h.carrying(carried, index)
}

func (h *header) carrying(carried []string, from int64) *header {
	h = &header{from: from, answers: h.answers, late: h.late, only: h.only, carried: carried, places: make(map[string]int, len(carried))}
	for at, name := range carried {
		h.places[name] = at
	}
	h.names = slices.Concat([]string{"line", "puzzle"}, h.answers, carried)
	end := leadingFields + len(h.answers)
	for at, name := range carried {
		if slices.Contains(h.answers, name) {
			for taken := true; taken; _, taken = h.places[name] {
				name = inputPrefix + name
			}
			h.names[end+at] = name
		}
	}
	for _, name := range h.only {
		h.shown = append(h.shown, slices.Index(h.names, name))
	}
	if h.only == nil {
		for at := range h.names {
			h.shown = append(h.shown, at)
		}
		h.shown = slices.Concat(h.shown[:end-h.late], h.shown[end:], h.shown[end-h.late:end])
	}
	return h
}

// place returns where a record's column goes after the leading fields, or -1.
// A job's solution takes the place of the record's.
func (h *header) place(name string) int {
	if at, ok := h.places[name]; ok {
		return len(h.answers) + at
	}
	if name == "solution" {
		return slices.Index(h.answers, name)
	}
	return -1
}

func (h *header) appendTo(text []byte) []byte {
	if h.only != nil {
		return format.AppendCSV(text, h.only...)
	}
	return h.appendLine(text, h.names)
}

func (h *header) appendLine(text []byte, values []string) []byte {
	if h.only == nil && h.late == 0 {
		return format.AppendCSV(text, values...)
	}
	line := make([]string, len(h.shown))
	for i, at := range h.shown {
		if at >= 0 {
			line[i] = values[at]
		}
	}
	if len(line) == 1 && line[0] == "" {
		return append(text, "\"\"\n"...) // readers pass over an empty line
	}
	return format.AppendCSV(text, line...)
}

// appendRow appends a record with its answers, which are nil if the record is
// itself the result.
func (h *header) appendRow(text []byte, record *format.Record, answers []string) ([]byte, error) {
	row := append(make([]string, 0, 8), make([]string, len(h.names))...) // usually on the stack
	if record.Alone() && record.Err == nil && h.only == nil && h.late == 0 {
		// The usual row: the answers and empty columns just follow the record's own.
		text, err := format.CSV.Append(text, *record)
		copy(row[leadingFields:], answers)
		return format.AppendCSV(bytes.TrimSuffix(text, []byte("\n")), row[leadingFields-1:]...), err
	}
	fields, err := record.Fields()
	if err != nil && record.Err == nil {
		return nil, err
	}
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
