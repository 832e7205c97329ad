package format

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

// A row is a line of cells that may be part of a grid.
type row struct {
	cells []string
	line  int
	// index is its place in a block that is being shed.
	index int
	// gap is what stands just above.
	gap gap
	// word is the row's text, if that is a single word.
	word string
	// text is its line, if it had one to itself.
	text string
	// inSheet is set if its cells were separated as a spreadsheet's are.
	inSheet bool
	// filler is the blank that a row without digits is made of, or emptyField.
	filler byte
}

// emptyField is the filler of a spreadsheet's empty row.
const emptyField = ','

// optional reports whether the row may as well be a border or spacing.
func (r row) optional() bool { return r.filler != 0 && r.filler != '.' }

// A lineShape says what a line without a whole puzzle is.
type lineShape uint8

const (
	proseLine lineShape = iota
	borderLine
	rowLine
)

const (
	bars = "|!"
	// longRun is more dashes than any row has side by side.
	longRun = "----------"
)

// parseRow splits a line into cells, if it looks like a row of a grid.
func parseRow(text string, line int) (row, lineShape) {
	text = trimRowMarks(text)
	if cells, ok := sheetCells(text); ok {
		r, shape := newRow(cells, line)
		r.inSheet = true
		return r, shape
	}
	text = dropRemark(text)
	count := countSymbols(text)
	// A plus joins borders or parts boxes, unless the row has no other blank and needs it.
	plusIsCell := count.blanks == 0 && isUsualSide(count.digits+count.letters+strings.Count(text, "+"))
	if count.digits+count.letters == 0 && (strings.ContainsAny(text, "=~:'") || !plusIsCell && strings.Contains(text, "+") || strings.Contains(text, longRun)) {
		return row{}, borderLine
	}
	if count.blanks == 0 {
		if cells := barredCells(text); cells != nil {
			return newRow(cells, line)
		}
	}
	words := strings.FieldsFunc(text, func(r rune) bool {
		switch r {
		case ' ', '|', '!', '\t', ',', ';', '/', '[', ']', '"', '\'':
			return true
		}
		return false
	})
	if len(words) > 0 && isDate(words[0]) || len(words) <= 3 && strings.Contains(text, "/") { // or a rating, as in 7.1/1.2/1.2
		return row{}, proseLine
	}
	if len(words) > 5 || strings.Contains(text, `"`) {
		words = slices.DeleteFunc(words, func(word string) bool { return word == ":" || word == "+" && !plusIsCell })
	}
	// Among few words, -1 is more often a blank and a 1.
	if len(words) > 5 || len(words) >= variant.MinSize && !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 && !isMissing(word) }) {
		for i, word := range words {
			if isMissing(word) {
				words[i] = "."
			}
		}
	}
	cells := words
	if areRuns(words) {
		if count.letters > 2 && areUneven(words) {
			return row{}, proseLine
		}
		cells = symbolsOf(strings.Join(words, ""))
	}
	r, shape := newRow(cells, line)
	if len(words) == 1 {
		r.word = words[0]
	}
	return r, shape
}

// trimRowMarks removes the bullet, bar, dot or semicolon that starts or ends a row.
func trimRowMarks(text string) string {
	if trimmed := strings.TrimRight(text, " "); strings.Count(text, ";") == 1 {
		text = strings.TrimSuffix(trimmed, ";")
	}
	if strings.HasPrefix(text, "|") && strings.HasSuffix(text, "|.") && strings.Count(text, "|") == classicSide+1 { // as in LaTeX's sudoku package
		text = strings.TrimSuffix(text, ".")
	}
	if item, isItem := strings.CutPrefix(strings.TrimLeft(text, " "), "- "); isItem && strings.Count(item, ",") >= variant.MinSize-1 && item[0] != ',' {
		text = item
	}
	if strings.Count(text, "|") <= 2 && strings.Count(text, ",") >= variant.MinSize-1 {
		text = strings.Trim(text, "| ") // as MiniZinc starts or ends a row
	}
	return text
}

// isDate reports whether a word is a date. None is a row as well: it has ten
// characters, or the 0 of its century beside another blank.
func isDate(word string) bool {
	if len(word) < len("2006-1-2") || len(word) > len("2006-01-02") || strings.Count(word, "-") != 2 && strings.Count(word, ".") != 2 {
		return false
	}
	return slices.ContainsFunc([]string{"2006-1-2", "2-1-2006", "1-2-2006"}, func(layout string) bool {
		date, err := time.Parse(layout, strings.ReplaceAll(word, ".", "-"))
		return err == nil && (len(word) > classicSide || date.Year()/100 == 20)
	})
}

// areUneven reports whether words differ in length by more than a slip, as a title's do.
func areUneven(words []string) bool {
	byLength := func(a, b string) int { return len(a) - len(b) }
	return byLength(slices.MaxFunc(words, byLength), slices.MinFunc(words, byLength)) > 1
}

// areRuns reports whether the words are runs of cells, such as "4.. .2. ..9",
// rather than a cell each.
func areRuns(words []string) bool {
	if len(words) <= 5 {
		return true
	}
	if slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) }) {
		return false
	}
	// Nine rows, 27 thirds of a row or 81 cells' pencil marks, all on one line.
	length := len(words) * len(words[0])
	if len(words[0]) == 3 && (length == 18 || length == samuraiSide) {
		return true
	}
	return length == classicArea && strings.ReplaceAll(strings.Join(words, ""), "123456789", "") != "" || length == marksLength
}

// dropRemark removes a comment that stands to the right of a row.
func dropRemark(text string) string {
	if row, _, found := strings.Cut(text, " #"); found && !strings.ContainsAny(text[len(row):], bars) {
		// Unless the sign stands in the place of a cell.
		if count := countSymbols(text); count.lower > 0 || !isUsualSide(count.plain()+count.letters+strings.Count(text, "#")) ||
			countSymbols(row).plain() == classicSide && !endsInCells(text[len(row):]) {
			return row
		}
	}
	last := strings.LastIndexByte(text, '|')
	if strings.Count(text, "|") >= 4 && (countSymbols(text[last:]).highest > 16 || strings.Contains(text[last:], "<")) &&
		strings.HasPrefix(strings.TrimSpace(text), "|") {
		return text[:last+1]
	}
	return text
}

// endsInCells reports whether what follows a # is single symbols, as the rest of a row is.
func endsInCells(remark string) bool {
	words := strings.Fields(remark)
	return len(words) > 2 && len(strings.Join(words, "")) == len(words)
}

// sheetCells splits a row of a spreadsheet, in which an empty field is a blank.
func sheetCells(text string) ([]string, bool) {
	for _, separator := range []string{"\t", ";", ","} {
		if strings.Count(text, separator) < variant.MinSize-1 {
			continue
		}
		cells := strings.Split(text, separator)
		runs, digits := 0, 0
		for i, cell := range cells {
			switch cells[i] = bareCell(cell); {
			case len(cells[i]) == 1 && isDigit(cells[i][0]):
				digits++
			case isRun(cells[i]):
				runs++
			}
		}
		// One such field among digits is a mistake in a row, to be reported.
		return cells, runs == 0 || runs == 1 && digits > 0 && len(cells) >= classicSide
	}
	return nil, false
}

// isRun reports whether a field holds several cells or words.
func isRun(field string) bool {
	return strings.ContainsAny(field, " |") || len(field) > 2 && (countSymbols(field).blanks > 0 || field[0] == '0')
}

// barredCells splits a row in which a space in a cell's place is a blank, or returns nil.
func barredCells(text string) []string {
	boxes := strings.Split(strings.ReplaceAll(text, "||", "|"), "|")
	if len(boxes) < 3 {
		return nil
	}
	first, last := boxes[0], boxes[len(boxes)-1]
	switch width := len(boxes[1]); {
	case len(boxes) == 3: // no outer bars, so the first box lacks the space after one
		boxes[0] = strings.TrimPrefix(" "+first, strings.Repeat(" ", max(0, len(first)+1-width)))
		boxes[2] = strings.TrimRight(last, " ")
		boxes[2] += strings.Repeat(" ", max(0, width-len(boxes[2])))
	case len(boxes) == 5 && len(strings.Fields(first)) == 1 && strings.TrimSpace(last) == "": // a label for the row
		if cells := barredCells(text[len(first):]); cells != nil {
			return slices.Insert(cells, 0, strings.TrimSpace(first))
		}
		return nil
	case strings.TrimSpace(first+last) == "" && len(boxes) != classicSide:
		boxes = boxes[1 : len(boxes)-1]
	}
	if len(boxes) > 5 || len(boxes) == 4 && len(boxes[0]) <= 3 {
		return cellPerBox(boxes)
	}
	if words := len(strings.Fields(strings.Join(boxes, " "))); len(boxes) == 3 && words == classicSide && len(boxes[0]) > 7 {
		return nil // padded pencil marks
	}
	for _, side := range []int{9, 16, 25, 8, 6, 4, 12} {
		if perBox := side / len(boxes); side%len(boxes) == 0 && perBox >= len(boxes) && perBox <= len(boxes)+2 {
			if cells := cellsByPlace(boxes, perBox); cells != nil {
				return cells
			}
		}
	}
	return nil
}

// cellPerBox reads a row with a bar between any two cells.
func cellPerBox(boxes []string) []string {
	for i, box := range boxes {
		if boxes[i] = strings.TrimSpace(box); strings.Contains(boxes[i], " ") {
			return nil
		} else if isMissing(boxes[i]) {
			boxes[i] = "."
		}
	}
	return boxes
}

// cellsByPlace cuts boxes of equal width into cells of equal width, or returns nil.
func cellsByPlace(boxes []string, perBox int) (cells []string) {
	boxes = slices.Clone(boxes)
	width := len(boxes[0])
	if width == 4*perBox-1 { // spaces stand where bars could
		for i := range boxes {
			boxes[i] += " "
		}
		width++
	}
	pitch, spare := width/perBox, width%perBox
	if pitch == 0 || pitch > 4 || spare >= pitch {
		return nil
	}
	for _, box := range boxes {
		if len(box) != width || strings.TrimSpace(box[width-spare:]) != "" {
			return nil
		}
		for at := 0; at < pitch*perBox; at += pitch {
			cell := strings.TrimSpace(box[at : at+pitch])
			straddles := pitch > 1 && at > 0 && box[at] != ' ' && box[at-1] != ' '
			if straddles || len(cell) > 2 {
				return nil
			}
			cells = append(cells, cell)
		}
	}
	return cells
}

// newRow decides whether cells are a row. One stray symbol does not make a row
// prose: it has to be reported.
func newRow(cells []string, line int) (row, lineShape) {
	r := row{cells: cells, line: line}
	text := strings.Join(cells, "")
	count := countSymbols(text)
	if count.plain() < count.all && count.dots == 0 && isUsualSide(len(cells)) && strings.ContainsAny(text, "?+") {
		cells = replacingStandIns(cells, ".")
		count = countSymbols(strings.Join(cells, ""))
	}
	switch {
	case count.plain() == count.all && count.digits == 0:
		if len(cells) < variant.MinSize-1 || text != "" && strings.Trim(text, text[:1]) != "" || strings.HasPrefix(cells[0], "---") {
			return r, borderLine
		}
		r.filler = (text + string(emptyField))[0]
		return r, rowLine
	case len(cells) < variant.MinSize-1, count.plain() < count.all && isCaption(cells):
		return r, proseLine
	case strayCells(cells) <= min(len(cells)/8, 1+len(cells)/27), isLetteredRow(cells, count):
		return r, rowLine
	}
	return r, proseLine
}

// isCaption reports whether the fields of a spreadsheet's row are a title, or a word and its number.
func isCaption(fields []string) bool {
	used := trimEmpty(fields)
	if len(used) == 0 || len(used) > 2 || isPlaceholder(used[0]) {
		return false
	}
	return countSymbols(used[0]).letters > 2 || len(used[0]) > utf8.UTFMax && strings.ContainsFunc(used[0], func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) })
}

// strayCells counts the cells that a 9x9 grid could not hold, but for the
// symbols that are typed for a blank.
func strayCells(cells []string) (strays int) {
	for _, cell := range cells {
		if allDigits(cell) || len(cell) == 1 && isBlank(cell[0]) {
			continue
		}
		if cell != noCandidate && strings.Trim(strings.TrimPrefix(cell, entryPrefix), "0123456789"+blanks) != "" || cell == entryPrefix {
			if len(cells) < 8 || cell != "O" && cell != "o" && cell != "?" {
				strays++
			}
		}
	}
	return strays
}

// isLetteredRow reports whether the cells could be a row of a grid that needs letters.
func isLetteredRow(cells []string, count symbolCount) bool {
	if len(cells) <= classicSide || count.all > len(cells) || count.plain()+count.letters < count.all-1 || !count.oneCase() {
		return false
	}
	// Unlike a word or two, a row keeps to the grid's letters and does not repeat them.
	var seen [256]bool
	faults := 0
	for _, cell := range cells {
		if cell != "" && isLetter(cell[0]) && !isBlank(cell[0]) {
			if seen[cell[0]] || int(cell[0]&0x1f) > len(cells) {
				faults++
			}
			seen[cell[0]] = true
		}
	}
	return faults == 0 || faults <= 2 && count.plain() >= len(cells)/4 && isUsualSide(len(cells))
}

// isWholePuzzle reports whether the row could be all the cells of a smaller
// grid: a line of 16 is a 4x4 puzzle if no symbol is above 4.
func (r row) isWholePuzzle() bool {
	side := sideOf(len(r.cells))
	return isUsualSide(side) && !r.optional() && !slices.ContainsFunc(r.cells, func(cell string) bool {
		digit, ok := Numbers.digit(cell)
		return !ok || digit > side
	})
}

// mayBeProper reports whether a line of 16 has what any proper 4x4 puzzle has:
// four givens, and one in each band. A 16x16 row of low digits hardly ever does.
func (r row) mayBeProper() bool {
	var givens [2]int
	for i, cell := range r.cells {
		if digit, _ := Standard.digit(cell); digit > 0 {
			givens[2*i/len(r.cells)]++
		}
	}
	return givens[0] > 0 && givens[1] > 0 && givens[0]+givens[1] >= variant.MinSize
}

// record reads the row as all the cells of a puzzle.
func (r row) record() Record {
	side := sideOf(len(r.cells))
	switch {
	case r.word != "" || len(r.cells) == marksLength:
		return lineRecord(strings.Join(r.cells, ""), r.line)
	case side > variant.MaxSize:
		return invalid(tooWide(r.line, side))
	case !hasBoxes(side):
		return invalid(wrongLength("", len(r.cells), r.line))
	}
	return square{cells: r.cells, side: side, lines: []int{r.line}}.record()
}

func tooWide(line, side int) *Error {
	return pastLimit(line, "a grid of %dx%[1]d is past the limit of %dx%[2]d", side, variant.MaxSize)
}
