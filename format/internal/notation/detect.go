// Package notation reads and writes the ways in which other programs spell a
// variant puzzle. Every puzzle that it returns has been validated.
package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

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
	{isSamurai, ParseSamurai},
	{StartsISS, ParseISS},
	{func(text string) bool { return strings.HasPrefix(text, sumoCuePrefix) }, ParseSumoCue},
	{headed(func(_, body string) bool { return isKiller(body) }), ParseKiller},
	{headed(func(head, _ string) bool { return isSolo(head) }), ParseSolo},
	{headed(isKeen), ParseKeen},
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

// Compact removes all white space.
func Compact(text string) string { return strings.Join(strings.Fields(text), "") }

// Lazily compiles a pattern on first use, so that it costs no time at start-up.
func Lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// atoi reads digits that a pattern has matched.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

const decimal = "0123456789"

func validated(p *variant.Puzzle) (*variant.Puzzle, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	return p, nil
}

// number reads a whole number that is not negative.
func number(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("expected a number, not %.20q", text)
	}
	return int(n), nil
}

// cutDigits splits the text after the decimal digits with which it starts.
func cutDigits(text string) (digits, rest string) {
	rest = strings.TrimLeft(text, decimal)
	return text[:len(text)-len(rest)], rest
}

// dimensions reads two numbers with an x between them.
func dimensions(text string) (a, b int, err error) {
	first, second, _ := strings.Cut(strings.ToLower(text), "x")
	a, errA := number(first)
	b, errB := number(second)
	if errA != nil || errB != nil || max(a, b) > 9999 {
		return 0, 0, fmt.Errorf("expected dimensions such as 3x3, not %.20q", text)
	}
	return a, b, nil
}

// boxed returns the layout whose boxes have the dimensions, height first.
func boxed(text string) (variant.Layout, error) {
	height, width, err := dimensions(text)
	if err != nil {
		return variant.Layout{}, err
	}
	layout := variant.Latin(height * width)
	if min(height, width) > 1 {
		layout.BoxHeight, layout.BoxWidth = height, width
	}
	return layout, layout.Validate()
}

// partition groups the cells by label, in the order of each group's first cell.
// It also returns the group of each cell.
func partition[L comparable](l *variant.Layout, labels []L) (groups [][]variant.Cell, numbers []int) {
	known := map[L]int{}
	numbers = make([]int, len(labels))
	for index, label := range labels {
		group, ok := known[label]
		if !ok {
			group = len(groups)
			known[label], groups = group, append(groups, make([]variant.Cell, 0, 4))
		}
		numbers[index], groups[group] = group, append(groups[group], l.Cell(index))
	}
	return groups, numbers
}
