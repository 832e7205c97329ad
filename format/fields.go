package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
)

// A field is one value of a record: a cell of a CSV row, a member of a JSON
// object, an XML attribute or a part of a line.
type field struct {
	name, text string
	// line is where the text starts, if not on the record's own line.
	line int
	// nested is set if the text is a JSON array or object.
	nested bool
	// literal is set if the text is any JSON value but a string.
	literal bool
	// result is set if it is only what an earlier command said of the puzzle.
	result bool
}

// column returns the field, which is number i of its record, as a column.
func (f field) column(i int) Column {
	if f.name == "" {
		f.name = "field" + strconv.Itoa(i+1)
	}
	return Column{Name: f.name, Value: f.text, JSON: f.literal}
}

// A role is what a field's name says that it holds.
type role uint8

const (
	otherRole role = iota
	puzzleRole
	solutionRole
	stateRole
)

func roleOf(name string) role {
	switch lower := strings.ToLower(strings.TrimSpace(name)); lower {
	case "puzzle", "puzzles", "quiz", "quizzes", "question", "questions":
		return puzzleRole
	case "solution", "solutions", "answer", "answers":
		return solutionRole
	case "state":
		return stateRole
	default:
		endsSo := strings.HasSuffix(lower, "answer") || strings.HasSuffix(lower, "solution") || strings.HasSuffix(lower, "prediction")
		if endsSo && strings.Count(lower, " ") < 2 && namesClaim(wordsOf(name)) {
			return solutionRole
		}
		return otherRole
	}
}

// namesClaim tells a name such as "model answer" from a fact about one, such as "has solution".
func namesClaim(words string) bool {
	all := strings.Fields(words)
	isFact := func(word string) bool {
		return isOneOf(word, "has is no to per of num n unique single multi zero one valid show")
	}
	return isOneOf(all[len(all)-1], "answer solution prediction") && !slices.ContainsFunc(all, isFact)
}

// outranks reports whether a name has a better claim to a role than an earlier one, as "solution" has beside "model_answer".
func outranks(name, earlier string) bool {
	return len(earlier) > len("solutions") && len(name) <= len("solutions")
}

// A reading is a field that is meant as a puzzle, or as a finished grid.
type reading struct {
	Record
	index int
}

// A fieldSet is the fields of a record, and what they turned out to hold.
type fieldSet struct {
	fields []field
	line   int
	open   []reading // the puzzles, damaged or not
	full   []reading // the finished grids
	// extras holds the fields that state rules, and used their indices.
	extras extras
	used   []int
	// many is set if a field holds several puzzles.
	many bool
	// named holds the index of the first field with each role, or -1.
	named [stateRole + 1]int
	// aside is the index of the field that is not to be read, or -1.
	aside int
}

func readFields(fields []field, line int, in scope) fieldSet {
	set := fieldSet{fields: fields, line: line, named: [...]int{-1, -1, -1, -1}, aside: -1}
	for i, f := range fields {
		if in.aside != "" && set.aside < 0 && f.column(i).Name == in.aside {
			set.aside = i
		}
		if i == set.aside || f.result {
			continue
		}
		role := roleOf(f.name)
		if at := set.named[role]; at < 0 || role == solutionRole && outranks(f.name, fields[at].name) {
			set.named[role] = i
		}
		if keys := ruleKeys(f); keys != nil && role == otherRole {
			if set.extras.keys = append(set.extras.keys, keys...); keys[0] == f {
				set.used = append(set.used, i)
				continue
			}
		}
		if role == otherRole && len(fields) > 1 && set.readExtra(i) {
			set.used = append(set.used, i)
			continue
		}
		switch record, count := f.read(line, in); {
		case count > 1:
			set.many = set.many || role != solutionRole
		case count == 0 || role == stateRole:
		case record.isFull():
			set.full = append(set.full, reading{record, i})
		case role != solutionRole:
			set.open = append(set.open, reading{record, i})
		}
	}
	set.dropBoardCells()
	return set
}

// dropBoardCells forgets the fields that only seem to be puzzles, as a solution
// does on a board whose digits start at 0.
func (s *fieldSet) dropBoardCells() {
	at := slices.IndexFunc(s.open, func(r reading) bool { return r.layout().Side() == 0 })
	if at < 0 {
		return
	}
	board := s.open[at].layout()
	fillsBoard := func(r reading) bool {
		_, complete := readBoardCells(board, s.fields[r.index].text)
		return complete
	}
	s.open, s.full = slices.DeleteFunc(s.open, fillsBoard), slices.DeleteFunc(s.full, fillsBoard)
}

// readExtra takes field i if it is a map of regions, or ISS rules for the cells in another field.
func (s *fieldSet) readExtra(i int) bool {
	text := s.fields[i].text
	if regions := mapIn(text); regions != nil {
		// Beside a classic grid, what would map another board is only a number, such as an id.
		isClassic := func(f field) bool { return f.text != text && len(f.text) == classicArea && looksLikeCells(f.text) }
		if len(regions) != classicArea && slices.ContainsFunc(s.fields, isClassic) {
			return false
		}
		s.extras.regions = regions
		return true
	}
	isPuzzle := func(f field) bool {
		return roleOf(f.name) == puzzleRole || f.nested && namesOnePuzzle(f.name) || looksLikeCells(f.text) && strings.ContainsAny(f.text, ".0") && !notation.StartsISS(f.text)
	}
	if !notation.StartsISS(text) || isProse(text, len(s.fields[i].name) > 0) || len(s.open) == 0 && !slices.ContainsFunc(s.fields[i+1:], isPuzzle) {
		return false
	}
	if puzzle, err := notation.ParseISS(notation.Compact(text)); err == nil && puzzle.Side() == 0 {
		return false // no plain grid fits its board, so the cells are its solution
	}
	s.extras.iss += notation.Compact(text)
	return true
}

// read returns the puzzle in the field, and whether there are 0, 1 or more.
func (f field) read(line int, in scope) (Record, int) {
	line = max(line, f.line)
	// Spreadsheets keep digits as text when they are written '123 or ="123".
	text, named := strings.Trim(f.text, ` '="`), roleOf(f.name) == puzzleRole
	if named && strings.HasPrefix(text, savedGamePrefix) {
		return savedGameRecord(text, line), 1
	}
	if notation.StartsISS(text) && !isProse(text, !named && strings.Contains(text, " ")) {
		text = notation.Compact(text)
	}
	if !f.nested && (isNumeric(text) || !strings.ContainsFunc(text, unicode.IsSpace)) {
		if record, meant := readWord(text, line, in); meant {
			return record, 1
		}
	}
	if f.nested && !named && strings.Contains(text, "{") || len(text) < 16 {
		return Record{}, 0
	}
	if f.nested && !named && !namesOnePuzzle(f.name) && notation.Clues(notation.Compact(text), line) != nil {
		return Record{}, 0 // such as a list of moves
	}
	if count := countSymbols(text); named || f.nested || count.plain() >= classicArea && 4*count.letters < count.all {
		return readEmbedded(text, line, in)
	}
	return Record{}, 0
}

// puzzle chooses the field named as the puzzle, else the first grid with
// blanks, else a finished grid.
func (s fieldSet) puzzle() (chosen reading, found bool) {
	named := s.named[puzzleRole]
	for _, readings := range [...][]reading{s.open, s.full} {
		if at := slices.IndexFunc(readings, func(r reading) bool { return r.index == named }); at >= 0 {
			return readings[at], true
		}
	}
	length := func(r reading) int { return len(s.fields[r.index].text) }
	for _, candidate := range s.open {
		// An id can pass for a small puzzle, but not for a 9x9 one.
		if !found || length(chosen) < 70 && length(candidate) > length(chosen) {
			chosen, found = candidate, true
		}
	}
	if len(s.full) == 0 {
		return chosen, found
	}
	full := slices.MaxFunc(s.full, func(a, b reading) int { return length(a) - length(b) })
	switch {
	case !found || looksLikeCells(s.fields[chosen.index].text) && 2*length(chosen) < length(full):
		return full, named < 0
	case chosen.Err == nil && chosen.area() < full.area() && length(chosen) == chosen.area():
		chosen.Record = invalid(wrongLength(s.fields[chosen.index].text, chosen.area(), s.line))
	}
	return chosen, true
}

// record returns the puzzle with its solution, state and other columns.
func (s fieldSet) record() (Record, bool) {
	chosen, found := s.puzzle()
	if named := s.named[puzzleRole]; !found && named >= 0 {
		cause := errorAt(s.line, "%s holds %s, which is not a puzzle", quote(s.fields[named].name), quote(s.fields[named].text))
		chosen = reading{invalid(cause), named}
	}
	if found && len(s.fields) > maxColumns {
		return invalid(errorAt(s.line, "the record has more than %d fields", maxColumns)), true
	}
	record := chosen.Record
	record.Line = s.line
	if record.Err != nil && len(s.full) > 0 && chosen.index != s.named[puzzleRole] {
		record.Err.Cause += "; the full grid beside it is a solution, not the puzzle"
	}
	switch {
	case found:
		record = s.labelled(chosen).addTo(&record, s.line)
	case record.Err == nil && s.extras.weight() > 0:
		record, found, chosen.index = s.extras.addTo(nil, s.line), true, -1
	}
	for i, f := range s.fields {
		if record.Err == nil && (i == chosen.index || slices.Contains(s.used, i)) || i != s.aside && !f.result && s.attach(&record, f) {
			continue
		}
		if i != chosen.index && (f.name != "" || f.text != "") {
			record.Columns = append(record.Columns, f.column(i))
			if i != s.aside {
				record.remark = record.remark.then(f.remark())
			}
		}
	}
	if record.remark.words != "" && hasVerdict(s.fields) { // so the words are an earlier command's
		record.remark.words = ""
	}
	return record, found || len(s.full) > 0
}

// withClaim reads the record again with the field after the puzzle as its
// solution, as that is in the rows above.
func (s fieldSet) withClaim(record Record) Record {
	if next := s.open[0].index + 1; next < len(s.fields) && s.fields[next].name == "" && s.fields[next].text != "" {
		s.fields[next].name, s.named[solutionRole] = "solution", next
		record, _ = s.record()
	}
	return record
}

// labelled returns the extras of the chosen puzzle. If that has rules, a key
// such as "variant" is only its label.
func (s fieldSet) labelled(chosen reading) extras {
	x := s.extras
	if p := chosen.position.Puzzle; p != nil && (len(p.Rules) > 0 || p.Regions != nil) {
		x.keys = slices.DeleteFunc(slices.Clone(x.keys), func(key field) bool {
			return kindOfKey(key.name) <= listKey && !key.nested && len(key.text) < 32 && !notation.StartsISS(key.text)
		})
	}
	return x
}

// claim takes a field that stands by itself as the record's solution.
func (r *Record) claim(f field) { readFields(nil, r.Line, scope{}).attach(r, f) }

// attach takes a field as the record's solution or state, and reports whether
// that uses it up.
func (s fieldSet) attach(record *Record, f field) bool {
	role, named := roleOf(f.name), s.named[solutionRole]
	switch {
	case record.Err != nil || strings.Trim(f.text, "[] \t\r\n") == "":
		return false
	case role == stateRole && countSymbols(f.text).plain() > min(record.area(), classicArea)/2:
		played, err := record.WithState(f.text)
		if *record = played; err != nil {
			*record = Record{Line: s.line, Kind: Invalid, Err: errorAt(max(s.line, f.line), "%v", err), Columns: played.Columns}
		}
		return true
	case record.Solution != nil, role != solutionRole && (named >= 0 || s.aside >= 0), named >= 0 && outranks(s.fields[named].name, f.name):
		return false
	}
	claimed, complete := record.readSolution(f.text)
	if claimed != nil && (complete || role == solutionRole) {
		record.Solution = claimed
		return true
	}
	count := countSymbols(f.text)
	isCount := strings.EqualFold(f.name, "solutions") && allDigits(f.text) && len(f.text) < 16 && f.text != "0"
	if role == solutionRole && !isCount || f.name == "" && claimed == nil && count.digits > classicArea*7/8 && count.all < classicArea*9/8 {
		record.Solution = make([]uint8, record.area())
		record.Columns = append(record.Columns, Column{Name: cmp.Or(f.name, "solution"), Value: f.text, JSON: f.literal})
		return true
	}
	return false
}

// readSolution reads a grid of the record's size, or returns nil.
func (r Record) readSolution(text string) (digits []uint8, complete bool) {
	if l := r.layout(); l.Side() == 0 {
		return readBoardCells(l, text)
	}
	if len(text) < r.area() {
		return nil, false
	}
	if grid, ok := cleanGrid(text); ok && r.area() == classicArea {
		return slices.Clone(grid[:]), grid.Filled() == classicArea
	}
	grid := square{side: r.side(), cells: strings.FieldsFunc(text, isSeparator)}
	if len(grid.cells) != r.area() {
		grid.cells = symbolsOf(strings.Join(grid.cells, ""))
	}
	if len(grid.cells) != r.area() {
		return nil, false
	}
	alphabet := grid.alphabet()
	digits, complete = make([]uint8, len(grid.cells)), true
	for i, cell := range grid.cells {
		digit, ok := alphabet.digit(cell)
		if !ok || digit > grid.side {
			return nil, false
		}
		digits[i] = uint8(digit)
		complete = complete && (digit != 0 || r.layout().IsGap(i))
	}
	return digits, complete
}
