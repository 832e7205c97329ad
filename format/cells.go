package format

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

const (
	classicSide = 9
	classicArea = 81
	marksLength = 729

	// blanks are the symbols of an empty cell, besides 0.
	blanks = ".-*_xX"
	// noCandidate stands, in a pencil-mark grid, for a cell that can take no digit.
	noCandidate = "none"
	// entryPrefix marks a digit that the player placed, as in SudoCue's files.
	entryPrefix = "u"
)

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isBlank(b byte) bool {
	return b == '.' || b == '-' || b == '*' || b == '_' || b|0x20 == 'x'
}

func allDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// sideOf returns the side of a square of the given area, or 0.
func sideOf(area int) int {
	if side := int(math.Sqrt(float64(area))); side*side == area {
		return side
	}
	return 0
}

// hasBoxes reports whether a plain grid can have this side.
func hasBoxes(side int) bool { return side >= variant.MinSize && variant.Square(side).BoxHeight > 0 }

// isUsualSide reports whether this side is common enough to be guessed at.
func isUsualSide(side int) bool { return slices.Contains([]int{4, 6, 8, 9, 12, 16, 25}, side) }

// symbolsOf splits text into its characters.
func symbolsOf(text string) []string { return strings.Split(text, "") }

// A square is a grid as it was written: a text for each cell, in reading order.
type square struct {
	cells []string
	side  int
	// lines holds the line of each row, or of the whole grid if it has one element.
	lines []int
	// compact is set if the cells were the characters of one word.
	compact bool
}

// record reads the cells.
func (s square) record() Record {
	s = s.withoutStandIn()
	if record, ok := s.samurai(); ok {
		return record
	}
	if s.side == classicSide && s.hasGroups() {
		return s.pencilRecord()
	}
	alphabet := s.alphabet()
	digits := make([]uint8, len(s.cells))
	for i, cell := range s.cells {
		digit, ok := alphabet.digit(cell)
		if !ok || digit > s.side {
			return s.fault(i, alphabet)
		}
		digits[i] = uint8(digit)
	}
	if alphabet != Hex && alphabet != LowerHex && int(slices.Max(digits)) < s.side && s.mayCountFromZero() {
		return invalid(errorAt(s.lines[0], "the grid has both 0 and another blank, so 0 may be a digit; write the digits as %s", alphabet.span(s.side)))
	}
	if s.side == classicSide {
		return Record{Line: s.lines[0], Grid: nonet.Grid(digits)}
	}
	puzzle := &variant.Puzzle{Layout: variant.Square(s.side), Givens: digits}
	return Record{Line: s.lines[0], Alphabet: alphabet}.WithPosition(variant.Position{Puzzle: puzzle})
}

// isStandIn reports whether a cell is a symbol that is a blank only in a grid with no other. Elsewhere it is a slip.
func isStandIn(cell string) bool { return cell == "?" || cell == "+" }

// replacingStandIns returns the cells with a blank for each such symbol.
func replacingStandIns(cells []string, blank string) []string {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		if isStandIn(cell) {
			cells[i] = blank
		}
	}
	return cells
}

// withoutStandIn returns the grid with dots, if all its blanks are one such symbol.
func (s square) withoutStandIn() square {
	first := slices.IndexFunc(s.cells, isStandIn)
	if first < 0 || !slices.Contains(s.cells[first+1:], s.cells[first]) {
		return s
	}
	dotted := s
	dotted.cells = replacingStandIns(s.cells, ".")
	alphabet := dotted.alphabet()
	for i, cell := range dotted.cells {
		if digit, _ := alphabet.digit(cell); digit == 0 && s.cells[i] != s.cells[first] {
			return s
		}
	}
	return dotted
}

// mayCountFromZero reports whether 0 stands as a digit does, at most once in a row, beside another blank.
func (s square) mayCountFromZero() bool {
	zeros, others := 0, false
	for row := range slices.Chunk(s.cells, s.side) {
		first := slices.Index(row, "0")
		if first >= 0 && slices.Contains(row[first+1:], "0") {
			return false
		}
		zeros += min(1, first+1)
		others = others || slices.ContainsFunc(row, func(cell string) bool { return strings.Trim(cell, blanks) == "" })
	}
	return zeros > 0 && others
}

func (s square) hasGroups() bool {
	return !s.compact && slices.ContainsFunc(s.cells, func(cell string) bool { return len(cell) > 1 })
}

// alphabet works out the symbols from the ones that occur.
func (s square) alphabet() Alphabet {
	if s.side <= classicSide {
		return Standard
	}
	var seen [256]bool
	full := true
	for _, cell := range s.cells {
		if len(cell) > 1 && allDigits(cell) || s.side > maxSymbolSide {
			return Numbers
		}
		if len(cell) == 1 {
			seen[cell[0]] = true
		}
		full = full && cell != "" && !isBlank(cell[0])
	}
	has := func(symbols string) bool {
		return strings.ContainsFunc(symbols, func(r rune) bool { return seen[r] })
	}
	upper, lower := Standard, LowerStandard
	switch {
	case !has("0123456789") && has("ABCDEFGHIJKLMNOPabcdefghijklmnop"):
		upper, lower = Letters, LowerLetters
	case s.side == 16 && has("0") && (!full || !has("Gg") && s.zeroIsDigit()):
		upper, lower = Hex, LowerHex
	}
	if has("abcdefghijklmnop") && !has("ABCDEFGHIJKLMNOP") {
		return lower
	}
	return upper
}

// zeroIsDigit tells a full grid in 0 to F from a puzzle that has 0 for its
// blanks and happens to give no G: a digit stands once in each row.
func (s square) zeroIsDigit() bool {
	zeros := 0
	for _, cell := range s.cells {
		if cell == "0" {
			zeros++
		}
	}
	return zeros < 2*s.side
}

// pencilRecord reads 81 groups of candidates, among which u5 is a player's entry.
func (s square) pencilRecord() Record {
	var marks nonet.Candidates
	var givens, entries nonet.Grid
	if slip := s.loneGroup(); slip >= 0 {
		return s.fault(slip, Standard)
	}
	noted := false
	for i, cell := range s.cells {
		group, placed := strings.CutPrefix(cell, entryPrefix)
		digit, single := Standard.digit(group)
		switch {
		case cell == noCandidate:
			noted = true
		case single && digit == 0 && len(cell) <= 1:
			marks[i] = nonet.AllDigits
		default:
			set, ok := parseGroup(group)
			if marks[i] = set; !ok || placed && set.Len() > 1 {
				return s.fault(i, Standard)
			}
			if noted = noted || set.Len() > 1; placed {
				entries[i] = set.Min()
			} else if set.Len() == 1 {
				givens[i] = set.Min()
			}
		}
	}
	switch {
	case entries == nonet.Grid{}:
		return pencilled(marks, s.lines[0])
	case noted:
		return game(givens, entries, &marks, s.lines[0])
	}
	return game(givens, entries, nil, s.lines[0])
}

// loneGroup returns the only cell with several digits in a grid that has blanks,
// or -1. That is a slip of the finger, and not a grid of pencil marks.
func (s square) loneGroup() int {
	isGroup := func(cell string) bool { return len(cell) > 1 }
	isEmpty := func(cell string) bool { return cell == "" || cell == "0" || isBlank(cell[0]) }
	first := slices.IndexFunc(s.cells, isGroup)
	if !allDigits(s.cells[first]) || slices.ContainsFunc(s.cells[first+1:], isGroup) || !slices.ContainsFunc(s.cells, isEmpty) {
		return -1
	}
	return first
}

// parseGroup reads candidates written side by side, each once.
func parseGroup(group string) (set nonet.Digits, ok bool) {
	for i := range len(group) {
		set |= nonet.DigitsOf(group[i] - '0')
	}
	return set, set != 0 && set.Len() == len(group)
}

// fault says what is wrong with cell i.
func (s square) fault(i int, alphabet Alphabet) Record {
	row, cell := i/s.side, s.cells[i]
	where := variant.Cell{Row: row, Column: i % s.side}.String()
	line := s.lines[0]
	switch {
	case s.compact:
		where = fmt.Sprintf("character %d (%s)", i+1, where)
	case len(s.lines) > 1:
		where, line = fmt.Sprintf("%s, in row %d,", where, row+1), s.lines[row]
	}
	_, known := alphabet.digit(cell)
	cause := fmt.Sprintf("%s at %s is neither a digit nor a blank", quote(cell), where)
	switch {
	case cell == "O" || cell == "o":
		cause = fmt.Sprintf("letter %s at %s is not a digit; it is probably meant as zero", cell, where)
	case allDigits(cell) && len(cell) <= classicSide, known && s.side > classicSide:
		cause = fmt.Sprintf("%s at %s is out of range for a %dx%[3]d grid (%s)", cell, where, s.side, alphabet.span(s.side))
	case len(cell) == 1 && isLetter(cell[0]):
		cause = fmt.Sprintf("letter %s at %s is neither a digit nor a blank", cell, where)
	}
	return Record{Line: s.lines[0], Kind: Invalid, Err: &Error{Line: line, Cause: cause}}
}

// quote makes a piece of the input short and harmless enough for a message.
func quote(text string) string {
	const most = 24
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return strconv.Quote(text)
}

// lineRecord reads a word that has one character for each cell or candidate.
func lineRecord(word string, line int) Record {
	if dotted := strings.Map(dotForBlank, word); !mixesBlanks(dotted) {
		if grid, ok := cleanGrid(dotted); ok {
			return Record{Line: line, Grid: grid}
		}
	}
	cells := symbolsOf(word)
	switch side := sideOf(len(cells)); {
	case len(cells) == marksLength:
		return marksRecord(cells, line)
	case side > variant.MaxSize:
		return invalid(tooWide(line, side))
	case isUsualSide(side), side <= maxSymbolSide && hasBoxes(side) && countSymbols(word).letters >= 2:
		return square{cells: cells, side: side, lines: []int{line}, compact: true}.record()
	}
	return invalid(wrongLength(word, len(cells), line))
}

func dotForBlank(r rune) rune {
	if r < utf8.RuneSelf && isBlank(byte(r)) {
		return '.'
	}
	return r
}

// marksRecord reads nine symbols for each cell: each digit in its place, or a blank.
func marksRecord(symbols []string, line int) Record {
	var marks nonet.Candidates
	for i, symbol := range symbols {
		switch digit, ok := Standard.digit(symbol); {
		case ok && digit == i%classicSide+1:
			marks[i/classicSide] |= nonet.DigitsOf(uint8(digit))
		case !ok || digit != 0:
			return invalid(errorAt(line, "%s at character %d of 729 pencil marks, where %v can only have %d or a blank",
				quote(symbol), i+1, nonet.Cell(i/classicSide), i%classicSide+1))
		}
	}
	return pencilled(marks, line)
}

// wrongLength says how far a line of cells is from being a puzzle.
func wrongLength(word string, cells, line int) *Error {
	needed := classicArea
	for _, area := range []int{16, 36, 144, 256, 441, 625, marksLength} {
		if off := max(cells-area, area-cells); off <= area/12 {
			needed = area
		}
	}
	if cells < needed-1 && allDigits(word) && word[0] != '0' && cells > needed*3/4 {
		return errorAt(line, "%d digits where %d are needed; leading zeros were probably dropped when the column was treated as a number", cells, needed)
	}
	return errorAt(line, "%d cells where %d are needed", cells, needed)
}

// symbolCount says what the characters of a text are.
type symbolCount struct {
	all     int
	digits  int // 0 too
	dots    int
	blanks  int // dots too
	letters int // but for x
	lower   int
	highest int // the place in the alphabet of the last letter, from 1
}

func countSymbols(text string) (count symbolCount) {
	for i := range len(text) {
		switch b := text[i]; {
		case isDigit(b):
			count.digits++
		case b == ' ':
		case isBlank(b):
			count.blanks++
			if b == '.' {
				count.dots++
			}
		case isLetter(b):
			count.letters++
			count.lower += int(b >> 5 & 1)
			count.highest = max(count.highest, int(b&0x1f))
		case !utf8.RuneStart(b):
			continue
		}
		count.all++
	}
	return count
}

// plain returns the number of symbols that a 9x9 grid could hold.
func (c symbolCount) plain() int { return c.digits + c.blanks }

// oneCase reports whether the letters could be digits: those are in one case.
func (c symbolCount) oneCase() bool { return c.lower <= 1 || c.lower >= c.letters-1 }
