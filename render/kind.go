package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// kindNames holds the kinds that players know by another name than their rule's title.
var kindNames = map[string]string{
	"cage": "Killer", "kenken": "KenKen", "diagonal": "Diagonal", "odd": "Odd-even", "even": "Odd-even",
	"dot": "Kropki", "strict-kropki": "Kropki", "xv": "XV", "strict-xv": "XV",
}

// Kind names a puzzle as a book would: "Classic", "16×16", "Killer" or "6×6 Jigsaw + Thermo".
func Kind(p *variant.Puzzle) string {
	var names []string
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
		name := cmp.Or(kindNames[description.Name], description.Title)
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
	kind := strings.Join(names, " + ")
	if p.Height != 9 || p.Width != 9 {
		return strings.TrimSpace(fmt.Sprintf("%d×%d %s", p.Height, p.Width, kind))
	}
	return cmp.Or(kind, "Classic")
}
