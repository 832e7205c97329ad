package notation

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// isKiller looks at what follows the first colon.
func isKiller(body string) bool {
	body = strings.ToLower(body[:min(len(body), 4)])
	return strings.HasPrefix(body, ":k:") || body == "d:k:"
}

// parseKiller reads a killer string of SumoCue or JSudoku: "3x3::k:", or
// "3x3:d:k:" with both diagonals, and then for each cell 256 times its cage's
// sum plus the cage's id, and a colon.
func parseKiller(text string) (*variant.Puzzle, error) {
	head, body, _ := strings.Cut(Compact(text), ":")
	if !isKiller(body) {
		return nil, errors.New("a killer string has 3x3::k: or the like at its start")
	}
	layout, err := boxed(head)
	if err != nil {
		return nil, err
	}
	p := &variant.Puzzle{Layout: layout}
	fields := strings.Split(strings.TrimSuffix(body, ":"), ":")
	if fields[0] != "" {
		p.Rules = append(p.Rules, variant.Diagonal{}, variant.Diagonal{Rising: true})
	}
	if fields = fields[2:]; len(fields) != p.Area() {
		return nil, fmt.Errorf("the killer string has %d numbers, but needs %d", len(fields), p.Area())
	}
	codes := make([]int, len(fields))
	for index, field := range fields {
		if codes[index], err = number(field); err != nil {
			return nil, fmt.Errorf("%v: %w", p.Cell(index), err)
		}
	}
	cages, _ := partition(&layout, codes)
	for _, cells := range cages {
		if sum := codes[p.Index(cells[0])] / 256; sum > 0 {
			p.Rules = append(p.Rules, variant.Cage{Cells: cells, Sum: sum})
		}
	}
	return validated(p)
}
