package format

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
)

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
func (r *Record) firstLine() (line string, others []Column) {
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
func (r *Record) keepsDamagedSolution() bool {
	return !slices.ContainsFunc(r.Solution, func(digit uint8) bool { return digit != 0 }) &&
		slices.ContainsFunc(r.Columns, func(c Column) bool { return roleOf(c.Name) == solutionRole })
}

// columns returns the record's columns and, if its puzzle is written as a line
// that cannot hold them, the setter's words.
func (r *Record) columns(puzzle []byte) []Column {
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
	if !mayRepeatNames(fields, more) {
		if fields == nil {
			return more
		}
		return append(fields, more...)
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

// mayRepeatNames spares the usual few columns a map.
func mayRepeatNames(fields, more []Column) bool {
	const few = 12
	for i, column := range more {
		isNamesake := func(other Column) bool { return other.Name == column.Name }
		if i == few || slices.ContainsFunc(fields, isNamesake) || slices.ContainsFunc(more[:i], isNamesake) {
			return true
		}
	}
	return false
}

func (r *Record) appendCSV(text []byte) ([]byte, error) {
	if r.Alone() { // the usual row, whose line and puzzle need not become strings first
		text, err := r.Grid.AppendText(append(strconv.AppendInt(text, int64(r.Line), 10), ','))
		return append(text, '\n'), err
	}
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
