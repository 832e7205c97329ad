// Package notation reads and writes the ways in which other programs spell a
// variant puzzle. Every puzzle that it returns has been validated.
package notation

import (
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// A textNotation is a way to write a whole puzzle as one word.
type textNotation struct {
	// matches looks only at the shape of the text, which parse may still reject.
	matches func(text string) bool
	parse   func(text string) (*variant.Puzzle, error)
}

// notations is in the order of trial.
var notations = []textNotation{
	{isSamurai, parseSamurai},
	{StartsISS, ParseISS},
	{func(text string) bool { return strings.HasPrefix(text, sumoCuePrefix) }, parseSumoCue},
	{headed(func(_, body string) bool { return isKiller(body) }), parseKiller},
	{headed(func(head, _ string) bool { return isSolo(head) }), parseSolo},
	{headed(isKeen), parseKeen},
}

// Detect returns the parser for the plain-text notation that the text is in, or nil.
func Detect(text string) func(string) (*variant.Puzzle, error) {
	text = strings.TrimSpace(text)
	for _, n := range notations {
		if n.matches(text) {
			return n.parse
		}
	}
	return nil
}

// headed makes the test for a notation that has its size before a colon.
func headed(matches func(head, body string) bool) func(string) bool {
	return func(text string) bool {
		head, body, found := strings.Cut(text, ":")
		return found && head != "" && '1' <= head[0] && head[0] <= '9' && matches(head, body)
	}
}

func isKeen(head, body string) bool {
	return len(head) <= 2 && strings.Trim(head, decimal) == "" && strings.Contains(body, ",") && isRunSymbol(body[0])
}

var issStart = Lazily(`^\.[A-Z]$|^\.[.\s]{0,2}(?:~|[A-Z]\s*(?:~|[a-z]\s*(?:$|[A-Za-z]))|Or\.|[A-Z]{2}[A-Za-z]*\s*~)`)

// StartsISS tells the start of an ISS string from a line of symbols that starts with a blank.
func StartsISS(text string) bool {
	hasEarly := func(within int, from, to rune) bool {
		return strings.ContainsFunc(text[:min(len(text), within)], func(r rune) bool { return from <= r && r <= to || r == '~' })
	}
	// The pattern alone would take longer than all the rest of reading such a line.
	return strings.HasPrefix(text, ".") && hasEarly(4, 'A', 'Z') && (len(text) == len(".X") || hasEarly(32, 'a', 'z')) && issStart().MatchString(text)
}
