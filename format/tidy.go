package format

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// plainSymbols replaces what word processors, web pages and terminals draw
// with the ASCII that it stands for.
func plainSymbols(text string) string {
	if isASCII(text) {
		return text
	}
	return strings.Map(plainSymbol, strings.ReplaceAll(text, "…", "..."))
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func plainSymbol(r rune) rune {
	const fullWidthOffset = '！' - '!'
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // byte order marks, zero-width spaces, soft hyphens
		return -1
	case strings.ContainsRune("·•∙⋅・□", r):
		return '.'
	case strings.ContainsRune("–—−", r):
		return '-'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case '─' <= r && r <= '╿': // the rest of box drawing
		return '='
	case '！' <= r && r <= '～':
		return r - fullWidthOffset
	}
	return r
}

// stripMarkup removes what a forum, a mail program or a terminal wraps around
// a line: [code] and <pre> tags, quoting with >, and color codes.
func stripMarkup(line string) string {
	for strings.HasPrefix(line, ">") {
		line = strings.TrimPrefix(line[1:], " ")
	}
	if !strings.ContainsAny(line, "[<`\x1a\x00") {
		return line
	}
	var kept strings.Builder
	for line != "" {
		n := markupLength(line)
		if n == 0 {
			n = 1
			kept.WriteByte(line[0])
		}
		line = line[n:]
	}
	return kept.String()
}

// markupLength returns the length of the markup with which text starts, or 0.
func markupLength(text string) int {
	const longest = 80
	text = text[:min(len(text), longest)]
	switch text[0] {
	case '`', '\x1a', '\x00':
		return 1
	case '\x1b':
		if rest := strings.TrimLeft(text[1:], "[;0123456789"); strings.HasPrefix(rest, "m") {
			return len(text) - len(rest) + 1
		}
	case '[', '<':
		end := strings.IndexAny(text, "]>")
		name := strings.Trim(text[1:max(1, end)], "/")
		if cut := strings.IndexAny(name, "= "); cut >= 0 {
			name = name[:cut]
		}
		switch strings.ToLower(name) {
		case "code", "quote", "pre", "font", "color", "size", "span", "tt", "b", "i", "u", "p", "br":
			return end + 1
		}
	}
	return 0
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "%") || strings.HasPrefix(text, "//")
}

// bareCell removes the quotes, the parentheses and the ".0" with which programs
// write a cell, and turns their words for a missing value into a blank.
func bareCell(cell string) string {
	if cell == "" || len(cell) == 1 && isDigit(cell[0]) {
		return cell
	}
	cell = strings.Trim(cell, " \"'()")
	if cell = strings.TrimSuffix(cell, "E+00"); isMissing(cell) {
		return "."
	}
	if number, fraction, found := strings.Cut(cell, "."); found && allDigits(number) && len(fraction) <= 2 && strings.Trim(fraction, "0") == "" && len(number) <= 2 {
		return number
	}
	return cell
}

func isMissing(cell string) bool {
	switch cell {
	case "-1", "-1.0", "NaN", "nan", "np.nan", "NA", "null", "NULL", "None", "nil", "undefined":
		return true
	}
	return false
}
