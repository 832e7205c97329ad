package score

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A run is the words of cells that stand together, with only spaces, punctuation
// and markup between them. It may be a row, a whole grid, or just a number.
type run struct {
	words []string
	// afterProse says that other words came since the last run, except as a remark
	// after a row. afterGap says that such a remark, an empty line or a fence did.
	afterProse, afterGap bool
}

// A splitter cuts a text into runs.
type splitter struct {
	*board
	runs  []run
	words []string // those of the open run
	next  run      // what has come before the open run

	lineHasRow, lineHasText bool
	prose                   bool // other words have come on this line, and no run has taken note of them
	labelled                bool // a row's number may come next
}

func (b *board) split(text string) []run {
	s := splitter{board: b}
	for text != "" {
		text = text[s.take(text):]
	}
	s.endRun()
	return s.runs
}

// take consumes the token at the start of the text, and returns its length.
func (s *splitter) take(text string) int {
	if n := wordLength(text); n > 0 {
		s.word(text[:n])
		return n
	}
	char, n := utf8.DecodeRuneInString(text)
	switch {
	case char == '\n':
		s.endLine()
		return n
	case strings.HasPrefix(text, `\n`), strings.HasPrefix(text, `\\`): // in a quoted string, and in LaTeX
		s.endLine()
		if strings.HasPrefix(text, `\\[`) {
			return 2 + latexSpace(text[2:])
		}
		return 2
	case char == '\\':
		n += len(text[1:]) - len(strings.TrimLeftFunc(text[1:], unicode.IsLetter))
	case char == '<':
		n = max(n, s.tag(text))
	case char == ']' || char == ':' || char == '=':
		s.endRun()
		s.labelled = false
	case (char == ' ' || char == ',' || char == '[') && startsNegative(text[1:]):
		s.endRun()
		s.prose = true
		n += 1 + wordLength(text[2:])
	}
	s.lineHasText = s.lineHasText || char != '`' && !unicode.IsSpace(char)
	return n
}

// latexSpace returns the length of the room that may be asked for after a row, as in \\[2pt].
func latexSpace(text string) int {
	inside, opens := strings.CutPrefix(text, "[")
	number := strings.TrimPrefix(inside, "-")
	unit := strings.TrimLeft(number, ".0123456789")
	if !opens || unit == number || len(unit) < len("pt]") || unit[2] != ']' || strings.TrimFunc(unit[:2], unicode.IsLower) != "" {
		return 0
	}
	return len(text) - len(unit) + len("pt]")
}

// startsNegative tells a number below zero, which is no cell, from a dash before a row.
func startsNegative(text string) bool {
	return len(text) > 1 && text[0] == '-' && text[1]-'1' < 9 && len(strings.TrimRight(text[1:][:wordLength(text[1:])], ".0")) <= 2
}

// wordLength takes a letter of a script without spaces, such as Chinese, for a word by itself.
func wordLength(text string) int {
	for i, char := range text {
		switch {
		case char < utf8.RuneSelf && (byte(char)|0x20-'a' < 26 || isFigure(byte(char))):
		case !unicode.IsLetter(char):
			return i
		case char >= utf8.RuneSelf && unicode.Is(unicode.Lo, char):
			return cmp.Or(i, utf8.RuneLen(char))
		}
	}
	return len(text)
}

// tag consumes a tag that a table may hold, and returns its length or 0.
func (s *splitter) tag(text string) int {
	name, length := tagName(text[1:])
	switch strings.Trim(name, "/") {
	case "tr", "br", "row":
		s.endRun()
	case "td", "th", "thead", "tbody", "b", "strong", "i", "em", "span":
	default:
		return 0
	}
	return 1 + length
}

func (s *splitter) word(word string) {
	labelled := s.labelled
	s.lineHasText, s.labelled = true, false
	if len(word) > s.cells { // as in "So...874" and "_874_"
		if bare := strings.TrimFunc(word, s.isNoDigit); len(bare) == s.cells {
			word = bare
		}
	}
	switch {
	case labelled && len(word) <= len("64.") && isNumber(word):
	case s.holdsCells(word):
		alone := len(word) >= s.cells // a whole grid, whatever is beside it
		if alone {
			s.endRun()
		}
		s.words = append(s.words, word)
		if alone {
			s.endRun()
		}
	case isRowLabel(word):
		s.endRun()
		s.labelled = len(word) > 1 && word != "行" && slices.Contains(rowWords, strings.ToLower(word))
	default:
		s.endRun()
		s.prose = true
	}
}

// isRowLabel accepts "row", "Row1", "r1" and "A". A column or a box is prose, so
// that checking those one by one does not make a grid.
func isRowLabel(word string) bool {
	end := len(word)
	for end > 0 && isFigure(word[end-1]) {
		end--
	}
	return len(word) == 1 || slices.ContainsFunc(rowWords, func(w string) bool { return len(w) == end && strings.EqualFold(w, word[:end]) })
}

// isFigure reports whether a byte is a figure or a blank.
func isFigure(char byte) bool {
	return char-'0' <= 9 || char == '.' || char == '_'
}

// rowWords may label a row. The last two stand around its number.
var rowWords = []string{"r", "row", "line", "fila", "ligne", "linha", "riga", "zeile", "строка", "第", "行"}

func (s *splitter) endRun() {
	if len(s.words) == 0 {
		return
	}
	wide := lengthOf(s.words) >= s.columns
	if s.prose && (wide || !s.lineHasRow) {
		s.next.afterProse, s.prose = true, false
	}
	s.lineHasRow = s.lineHasRow || wide
	s.next.words, s.words = s.words, s.words[len(s.words):]
	s.runs, s.next = append(s.runs, s.next), run{}
}

func (s *splitter) endLine() {
	s.endRun()
	s.next.afterProse = s.next.afterProse || s.prose && !s.lineHasRow
	s.next.afterGap = s.next.afterGap || s.prose || !s.lineHasText
	s.lineHasRow, s.lineHasText, s.prose, s.labelled = false, false, false, false
}
