package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// readWord reads text without spaces, and reports whether it is meant as a
// whole puzzle. If so, the record may still be Invalid.
func readWord(word string, line int, in scope) (record Record, meant bool) {
	if grid, ok := cleanGrid(word); ok && (in.inList || !mixesBlanks(word)) {
		return Record{Line: line, Grid: grid}, true
	}
	if record, meant = readNotation(word, line); meant {
		return record, true
	}
	if notation.IsLink(word) {
		return readLink(word, line)
	}
	if isScientific(word) {
		return invalid(errorAt(line, "%s is a number in scientific notation: a spreadsheet rounded the digits away, so import the original again with the column as text", quote(word))), true
	}
	// With many commas or bars between its cells, it is a row and not a word.
	separators := strings.Count(word, ",") + strings.Count(word, "|") + strings.Count(word, "/")
	if word = plainSymbols(word); separators > 2 || !looksLikeCells(word) {
		return record, false
	}
	return placedRecord(word, line), true
}

// cleanGrid reads the usual 81 characters quickly.
func cleanGrid(word string) (grid nonet.Grid, ok bool) {
	var line [classicArea]byte
	ok = len(word) == len(line) && grid.UnmarshalText(append(line[:0], word...)) == nil
	return grid, ok
}

// mixesBlanks reports whether a line has both 0 and '.', so that 0 may be a digit.
func mixesBlanks(word string) bool { return strings.Contains(word, "0") && strings.Contains(word, ".") }

// isScientific reports whether the word is a number of about a puzzle's size
// with an exponent, such as 8.00028E+72, and not an id such as 51e302977.
func isScientific(word string) bool {
	at := len(word) - len("E+72")
	if at < 1 || word[at]|0x20 != 'e' || word[at+1] != '+' || !allDigits(word[at+2:]) || word[at+2] < '3' {
		return false
	}
	return strings.Trim(word[:at], "0123456789.,") == ""
}

const smallestArea = variant.MinSize * variant.MinSize

// looksLikeCells reports whether a word is a puzzle or nearly one, rather than
// an id, a border or a title.
func looksLikeCells(word string) bool {
	if len(word) < smallestArea {
		return false
	}
	count := countSymbols(word)
	if count.digits > 0 && count.all != classicArea {
		count.all -= strings.Count(word, "+")
	}
	plain, exact := count.plain(), isUsualSide(sideOf(count.all)) || count.all == marksLength
	switch {
	case count.digits+count.letters == 0:
		return count.dots == count.all && exact ||
			plain == classicArea && count.all == classicArea && !strings.Contains(word, longRun)
	case count.all < 24:
		return count.all == 16 && plain == 16 && !strings.ContainsAny(word, "56789")
	case count.all < 70:
		return 10*plain >= 9*count.all && (exact || count.digits > 4)
	case 4*plain >= 3*count.all:
		return true
	case count.all < 93:
		return count.digits+count.dots >= 17 && 2*count.letters < count.all && count.lower < 20
	}
	nearSquare := slices.ContainsFunc([]int{-2, -1, 0, 1, 2}, func(off int) bool { return hasBoxes(sideOf(count.all + off)) })
	return count.oneCase() && 20*(plain+count.letters) >= 19*count.all && (nearSquare || 10*count.dots >= count.all)
}

// A span is the place of a word in a line.
type span struct{ start, end int }

func isSeparator(r rune) bool {
	if '0' <= r && r <= '9' || r == '.' || r == '-' || 'A' <= r && r <= 'Z' {
		return false
	}
	return r == ' ' || r == '|' || unicode.IsSpace(r) || strings.ContainsRune(`,;:=&/#"'()[]{}<>“”‘’`, r)
}

// puzzleWords finds the words of a line that may be puzzles.
func puzzleWords(text string) (spans []span) {
	const mostTries = 32 // in one chunk, each of which may take a look at all of it
	if isFewCells(text) {
		return nil
	}
	chunkEnd, tries, lettered := 0, 0, strings.ContainsFunc(text, unicode.IsLetter)
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if isSeparator(r) {
			at += size
			continue
		}
		if tries++; at >= chunkEnd {
			tries = 1
			chunkEnd = at + lengthUntil(text[at:], func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		}
		// Links and variant notations have separators of their own. Those without letters are long.
		if tries <= mostTries && (lettered || chunkEnd-at >= classicArea) {
			if length := notationLength(text, at, chunkEnd, len(spans) > 0); length > 0 {
				spans, at = append(spans, span{at, at + length}), at+length
				continue
			}
		}
		end := at + lengthUntil(text[at:], isSeparator)
		if word := text[at:end]; isScientific(word) || looksLikeCells(plainSymbols(word)) {
			spans = append(spans, span{at, end})
		}
		at = end
	}
	return spans
}

// isFewCells reports whether a text has only short runs of cells, as a row of a grid does.
func isFewCells(text string) bool {
	start := 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == ' ' || b == ',':
			start = i + 1
		case i+1-start >= smallestArea, 'a' <= b && b <= 'z', b == '~', b == ':':
			return false
		}
	}
	return true
}

// notationLength returns the length of the link or notation at a place in a line, or 0.
func notationLength(text string, at, chunkEnd int, afterPuzzle bool) int {
	chunk, amidWords := strings.TrimRight(text[at:chunkEnd], ",;)>]'"), strings.Contains(strings.TrimSpace(text), " ")
	switch {
	case notation.IsLink(chunk):
		return lengthUntil(chunk, func(r rune) bool { return r == ',' || r == ';' })
	case notation.StartsISS(text[at:]):
		chunk, amidWords = text[at:at+issLength(text[at:])], amidWords && !afterPuzzle
	case !isNotation(chunk):
		return 0
	}
	if isProse(chunk, amidWords) {
		return 0
	}
	return len(chunk)
}

// isProse reports whether a word, such as ".Net" or "3x3:", only happens to look like a notation.
func isProse(word string, amidWords bool) bool {
	if !amidWords || strings.Contains(word, "~") || len(word) >= 16 && !strings.Contains(word, " ") {
		return false
	}
	record, meant := readNotation(word, 1)
	return !meant || record.Err != nil
}

func lengthUntil(text string, ends func(rune) bool) int {
	if end := strings.IndexFunc(text, ends); end >= 0 {
		return end
	}
	return len(text)
}

// splitLoose cuts a line without a header into fields, so that each span is one.
func splitLoose(text string, spans []span) (fields []field) {
	if len(spans) == 0 {
		return nil
	}
	separator := separatorBeside(text, spans[0])
	addRest := func(rest string) {
		pieces := []string{rest}
		if separator != 0 {
			pieces = splitFields(rest, separator)
		}
		for _, piece := range pieces {
			fields = append(fields, field{text: strings.TrimSpace(piece)})
		}
	}
	at := 0
	for i, word := range append(spans, span{len(text), len(text)}) {
		rest, bounded := text[at:word.start], true
		if i > 0 {
			rest, bounded = strings.CutPrefix(strings.TrimLeft(rest, `"' `), string(separator))
		}
		if i < len(spans) {
			rest, bounded = strings.CutSuffix(strings.TrimRight(rest, `"' `), string(separator))
		}
		if bounded && separator != 0 || strings.TrimFunc(rest, isSeparator) != "" {
			addRest(rest)
		}
		if at = word.end; i < len(spans) {
			fields = append(fields, field{text: text[word.start:word.end]})
		}
	}
	return fields
}

// separatorBeside returns what separates a word from its neighbours, or 0 for spaces.
func separatorBeside(text string, word span) byte {
	const separators = "\t,;:|"
	if after := strings.TrimLeft(text[word.end:], `"' `); after != "" && strings.IndexByte(separators, after[0]) >= 0 {
		return after[0]
	}
	if before := strings.TrimRight(text[:word.start], `"' `); before != "" && strings.IndexByte(separators, before[len(before)-1]) >= 0 {
		return before[len(before)-1]
	}
	return 0
}
