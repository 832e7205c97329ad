package notation

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file reads what neighbours may not be, which SudokuPad names as f-puzzles does.

// blackRatios returns the ratios of the black dots, which are what f-puzzles' negative forbids.
func blackRatios(p *variant.Puzzle) (ratios variant.Values) {
	for _, rule := range p.Rules {
		if dot, ok := rule.(variant.NumberedDot); ok && dot.Color == variant.Black {
			ratios = append(ratios, uint8(dot.Number))
		} else if dot, ok := rule.(variant.Dot); ok && dot.Color == variant.Black {
			ratios = append(ratios, 2)
		}
	}
	if slices.Sort(ratios); ratios == nil {
		return variant.Values{2}
	}
	return slices.Compact(ratios)
}

func hasDots(p *variant.Puzzle) bool {
	return hasRule[variant.Dot](p) || hasRule[variant.NumberedDot](p)
}

// readNegatives reads the rules for cells with no dot, X or V between them.
func (in *importer) readNegatives() {
	var negatives []string
	var white bool
	in.take("negative", &negatives)
	if in.take("nonconsecutive", &white); white {
		negatives = append(negatives, "difference")
	}
	in.add(in.negatives(negatives, hasDots(in.Puzzle))...)
}

// negatives returns the rules that f-puzzles' names of negatives stand for. There,
// any dot lifts the non-consecutive rule.
func (in *importer) negatives(names []string, hasDots bool) (rules []variant.Rule) {
	for _, name := range names {
		if !slices.Contains([]string{"ratio", "difference", "xv", "foglight"}, name) {
			in.fail(variant.UnknownRule("negative " + name))
		}
	}
	if slices.Contains(names, "xv") {
		rules = append(rules, variant.StrictXV{})
	}
	switch white, black := slices.Contains(names, "difference"), slices.Contains(names, "ratio"); {
	case black && !slices.Equal(blackRatios(in.Puzzle), variant.Values{2}):
		rules = append(rules, variant.Negative{Differences: map[bool]variant.Values{true: {1}}[white], Ratios: blackRatios(in.Puzzle), AnyDot: true})
	case white && black:
		rules = append(rules, variant.StrictKropki{})
	case black:
		rules = append(rules, variant.StrictKropki{Only: variant.Black})
	case white && hasDots:
		rules = append(rules, variant.StrictKropki{Only: variant.White})
	case white:
		rules = append(rules, variant.NonConsecutive{})
	}
	return rules
}
