package variant_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// strip returns a row of cells that take 1 to 3, and that only the rules tie together.
func strip(length int, rules ...variant.Rule) *variant.Puzzle {
	return &variant.Puzzle{Layout: variant.Layout{Height: 1, Width: length, Digits: variant.Range{Low: 1, High: 3}, Free: true}, Rules: rules}
}

func onStrip(columns ...int) (line []variant.Cell) {
	for _, column := range columns {
		line = append(line, variant.Cell{Column: column})
	}
	return line
}

func among(column int, digits ...uint8) variant.Rule {
	return variant.Among{Cell: variant.Cell{Column: column}, Digits: digits}
}

func anyOf(rules ...variant.Rule) variant.Rule { return variant.Or{Rules: rules} }

func allOf(rules ...variant.Rule) variant.Rule { return variant.And{Rules: rules} }

func repeatAt(targets []variant.Cell, rules ...variant.Rule) variant.Rule {
	return variant.Replicate{Targets: targets, Rules: rules}
}

func nest(depth int, rule variant.Rule) variant.Rule {
	for range depth {
		rule = anyOf(rule, among(2, 3))
	}
	return rule
}

func checkStripCounts(t *testing.T, length int, counts map[int64]variant.Rule) {
	t.Helper()
	for want, rule := range counts {
		p := strip(length, rule)
		if got, err := p.Count(t.Context(), 0); got != want || err != nil || len(bruteForce(p)) != int(want) {
			t.Errorf("the %v has %d solutions, %v, and holds in %d; want %d", rule, got, err, len(bruteForce(p)), want)
		}
	}
}

func TestCompositeCounts(t *testing.T) {
	rising := variant.Thermo{Cells: onStrip(0, 1)}
	checkStripCounts(t, 3, map[int64]variant.Rule{
		0:  anyOf(),
		27: anyOf(among(0, 1), allOf()),
		15: anyOf(among(0, 1), among(1, 1)), // where both hold, that is one solution
		6:  anyOf(allOf(among(0, 1), among(1, 2)), allOf(among(0, 2), among(1, 1))),
		18: anyOf(append(slices.Repeat([]variant.Rule{among(0, 1)}, 200), among(0, 2))...),
		19: anyOf(sameParity{variant.Cell{}, variant.Cell{Column: 1}}, among(2, 1)), // a user's own rule
		1:  repeatAt(onStrip(0, 1), rising),
		8:  repeatAt(onStrip(0, 1), repeatAt(onStrip(0, 1), among(0, 1, 2))),
		11: nest(variant.MaxNesting-1, allOf(among(0, 1), among(1, 1))),
	})
}

func TestCompositesRefuse(t *testing.T) {
	wide, everywhere := among(0, 1), slices.Repeat(onStrip(0), 100)
	for range 10 {
		wide = repeatAt(everywhere, wide)
	}
	long := variant.Thermo{Cells: slices.Repeat(onStrip(0, 1), 10_000)}
	for want, rule := range map[string]variant.Rule{
		"limit of 24 deep":  nest(variant.MaxNesting+1, among(0, 1)),
		"limit of 100000":   wide,
		"1048576 uses":      repeatAt(everywhere, long),
		"r1c4 lies outside": repeatAt(onStrip(2), among(1, 1)),
		"cannot be moved":   repeatAt(onStrip(1), variant.AntiKing{}),
		"r1c6 is outside":   anyOf(among(0, 1), among(5, 1)),
		"4 is not a digit":  anyOf(allOf(among(0, 4))),
		"rule is nil":       allOf(nil),
	} {
		err := strip(3, rule).Validate()
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, variant.ErrLimit) != strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCompositesAreNamedInPlainWords(t *testing.T) {
	type rules = variant.Rules
	odd := func(column int) variant.Rule { return variant.Odd{Cell: variant.Cell{Column: column}} }
	cage := variant.Cage{Cells: onStrip(0, 1), Sum: 3}
	both := variant.And{Rules: rules{cage, odd(2)}}
	for want, rule := range map[string]variant.Rule{
		"choice of clues":  variant.Or{},
		"group of clues":   variant.And{Rules: rules{nil}},
		"odd cell at r1c1": variant.Or{Rules: rules{variant.And{Rules: rules{odd(0)}}}},
		"choice of the odd cell at r1c1, r1c2 or r1c3":                             variant.Or{Rules: rules{odd(0), odd(1), odd(2)}},
		"choice of the cage at r1c1 or the odd cell at r1c3":                       variant.Or{Rules: rules{cage, odd(2)}},
		"choice of the cage at r1c1 or the cage at r1c1 with the odd cell at r1c3": variant.Or{Rules: rules{cage, both}},
		"choice of the cage at r1c1 with the odd cell at r1c3 or 2 alternatives":   variant.Or{Rules: rules{both, both, cage}},
		"cage at r1c1 with the odd cell at r1c1 and the odd cell at r1c2":          variant.And{Rules: rules{cage, odd(0), odd(1)}},
		"cage at r1c1 with 4 other clues":                                          variant.And{Rules: rules{cage, odd(0), odd(1), odd(2), odd(3)}},
		"repetition of the cage at r1c1":                                           variant.Replicate{Rules: rules{cage}},
	} {
		if got := rule.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
