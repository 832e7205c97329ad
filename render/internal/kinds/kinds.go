// Package kinds names the kinds of puzzle as players do.
package kinds

import (
	"cmp"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// known holds the kinds that players know by another name than their rule's title.
var known = map[string]string{
	"cage": "Killer", "kenken": "KenKen", "diagonal": "Diagonal", "odd": "Odd-even", "even": "Odd-even",
	"dot": "Kropki", "strict-kropki": "Kropki", "xv": "XV", "strict-xv": "XV",
}

// Of returns the kinds that a puzzle mixes, its board's first. A classic one has none.
func Of(p *variant.Puzzle) (names []string) {
	switch {
	case slices.Equal(p.Grids, variant.Samurai().Grids):
		names = append(names, "Samurai")
	case len(p.Grids) > 1:
		names = append(names, "Overlapping")
	}
	if p.Regions != nil {
		names = append(names, "Jigsaw")
	}
	boards := len(names)
	for _, rule := range p.WithParityRules().Rules {
		description := p.Describe(rule)
		name := cmp.Or(known[description.Name], description.Title)
		if name == "" || description.Shape == variant.Composite {
			name = "Variant"
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names[boards:])
	switch {
	case len(names) > 3 || slices.Contains(names, "Variant"):
		names = []string{"Variant"}
	case names == nil && p.BoxHeight == 0:
		names = []string{"Latin square"}
	}
	return names
}
