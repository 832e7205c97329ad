package format

import (
	"encoding/binary"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A table is the header of CSV rows, or the keys of JSON lines. It never changes, so batches can share it.
type table struct {
	separator byte
	names     []string
	// puzzle and solution are the columns so named, or -1.
	puzzle, solution int
	hasState         bool
	// saysAll is set if the puzzle's column is named, and all but it and the solution's have names that give no role.
	saysAll bool
	// aside is the name of the column that is not to be read, if the table has it.
	aside string
	// cells is set if each row is one cell of a puzzle.
	cells bool
	// joints is set if the rows are JSON objects: see [modelOf].
	joints []string
}

// maxColumns is the most fields of a record, and as many as a spreadsheet can have.
const maxColumns = 1 << 14

// parseHeader returns the table that a line of prose would head, or nil.
func parseHeader(text string) *table {
	t, most := &table{}, 0
	for _, separator := range []byte("\t,;|") {
		if n := strings.Count(text, string(separator)); n > most {
			t.separator, most = separator, n
		}
	}
	if most == 0 || most > maxColumns {
		return nil
	}
	t.names = splitFields(text, t.separator)
	for i, name := range t.names {
		t.names[i] = strings.TrimSpace(unescapeFormula(name))
	}
	t.findRoles()
	// A spreadsheet's title has empty cells beside it, and perhaps its number.
	used := trimEmpty(t.names)
	isTitle := len(used) == 1 && t.puzzle < 0 && most >= variant.MinSize-1 || len(used) == 2 && allDigits(used[1])
	if isTitle && isCaption(used) {
		return nil
	}
	if len(t.names) < classicSide { // or else a row of letters
		_, t.cells = cellIn(t.fields(text), 0)
	}
	return t
}

// settleRoles takes away any role from the column to be set aside, and notes whether the header then says all.
func (t *table) settleRoles(aside string) {
	if at := slices.Index(t.names, aside); aside != "" && at >= 0 && at != t.puzzle {
		if t.aside = aside; at == t.solution {
			t.solution = -1
		}
	}
	t.saysAll = t.puzzle >= 0
	for i, name := range t.names {
		t.saysAll = t.saysAll && (i == t.puzzle || i == t.solution || name != "" && (name == t.aside || roleOf(name) == otherRole))
	}
}

func (t *table) findRoles() {
	t.puzzle, t.solution = -1, -1
	for i, name := range t.names {
		switch role := roleOf(name); {
		case role == puzzleRole && t.puzzle < 0:
			t.puzzle = i
		case role == solutionRole && (t.solution < 0 || outranks(name, t.names[t.solution])):
			t.solution = i
		case role == stateRole:
			t.hasState = true
		}
	}
}

// holdsFreeText reports whether a row may start with anything, and still be a row.
func (t *table) holdsFreeText() bool { return t != nil && t.aside != "" && t.puzzle >= 0 }

// namesGrid reports whether the header has a name such as "grid", among others that are not empty.
func (t *table) namesGrid() bool {
	return slices.ContainsFunc(t.names, namesOnePuzzle) && !slices.Contains(t.names[1:], "")
}

// fields splits a row and names its fields. It returns nil for a line without
// the table's separator.
func (t *table) fields(text string) []field {
	if t.joints != nil {
		return t.members(text)
	}
	if strings.IndexByte(text, t.separator) < 0 {
		return nil
	}
	values := splitFields(text, t.separator)
	fields := make([]field, len(values))
	for i, value := range values {
		if fields[i].text = unescapeFormula(value); i < len(t.names) {
			fields[i].name = t.names[i]
		}
	}
	return fields
}

// splitFields reads one CSV record, taking stray quotes as text.
func splitFields(text string, separator byte) []string {
	if strings.Contains(text, `"`) {
		if values, err := csvReader(text, separator).Read(); err == nil {
			return values
		}
	}
	values := strings.Split(text, string(separator))
	for i, value := range values {
		values[i] = strings.TrimSpace(value)
		if len(values[i]) > 1 && values[i][0] == '"' && strings.Count(values[i], `"`) == 2 {
			values[i] = strings.Trim(values[i], `"`)
		}
	}
	return values
}

func csvReader(text string, separator byte) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.TrimLeadingSpace = rune(separator), separator != '\t'
	return reader
}

// endsInQuote reports whether a quoted field is still open at the end of the text.
func (t *table) endsInQuote(text string) bool {
	if strings.Count(text, `"`)%2 == 0 {
		return false
	}
	_, err := csvReader(text+`"`, t.separator).Read()
	return err == nil
}

// AppendCSV appends the fields as one CSV row, with its line end. A field that
// a spreadsheet would run as a formula gets an apostrophe in front, which a
// [Reader] takes off again.
func AppendCSV(text []byte, fields ...string) []byte {
	for i, field := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		if i > 0 && (isNumeric(field) || isLowerCase(field)) {
			text = append(text, field...)
			continue
		}
		if isFormula(strings.TrimLeft(field, "'")) {
			field = "'" + field
		}
		// A semicolon or tab separates fields in some spreadsheets, so it could start a formula too.
		if strings.ContainsAny(field, ",;\t\"\r\n") || field != strings.TrimSpace(field) || i == 0 && isComment(field) {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		text = append(text, field...)
	}
	return append(text, '\n')
}

// isNumeric reports whether every byte is from '.' to '9', as in a grid. It
// looks at eight at a time.
func isNumeric(field string) bool {
	var outside uint64
	for ; len(field) >= 8; field = field[8:] {
		word := binary.LittleEndian.Uint64([]byte(field[:8]))
		outside |= word | (word - '.'*ones) | (word + (0x7f-'9')*ones)
	}
	return outside&(0x80*ones) == 0 && !strings.ContainsFunc(field, func(r rune) bool { return r < '.' || r > '9' })
}

func isLowerCase(field string) bool {
	return !strings.ContainsFunc(field, func(r rune) bool { return r < 'a' || r > 'z' })
}

func isFormula(field string) bool {
	start := strings.TrimSpace(field)
	if start == "" || !strings.Contains("=+-@", start[:1]) {
		return strings.HasPrefix(field, "\t") || strings.HasPrefix(field, "\r")
	}
	_, err := strconv.ParseFloat(field, 64)
	return err != nil || field[0] != '-' || !isDigit(field[1])
}

func unescapeFormula(field string) string {
	if strings.HasPrefix(field, "'") && isFormula(strings.TrimLeft(field, "'")) {
		return field[1:]
	}
	return field
}
