package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file has what the readers of plain text share.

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
