package screens

import (
	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/generate"
	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/textbook"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Catalogue lists what the page's menus offer.
type Catalogue struct {
	Games      []Game            `json:"games"`
	Drills     []logic.Technique `json:"drills"`
	Algorithms []Method          `json:"algorithms"`
	Tools      []Tool            `json:"tools"`
}

// A Game is a kind of puzzle that can be generated, at any of its levels.
type Game struct {
	Variant generate.Variant `json:"variant"`
	Size    int              `json:"size"`
	Levels  []nonet.Level    `json:"levels"`
}

// A Method is a textbook algorithm, what the books call it, and a line about it.
type Method struct {
	Name  textbook.Algorithm `json:"name"`
	Title string             `json:"title"`
	Text  string             `json:"text"`
}

var algorithmTitles = map[textbook.Algorithm]string{
	textbook.Scan:      "Plain backtracking",
	textbook.Sets:      "Backtracking with sets",
	textbook.Bitmask:   "Backtracking with bit masks",
	textbook.MRV:       "Minimum remaining values (MRV)",
	textbook.LCV:       "Least constraining value (LCV)",
	textbook.Propagate: "Constraint propagation",
	textbook.DLX:       "Dancing Links (DLX)",
}

// NewCatalogue asks each package what it can do.
func NewCatalogue() Catalogue {
	catalogue := Catalogue{Drills: drillTechniques(), Tools: tools()}
	for _, algorithm := range textbook.Algorithms() {
		catalogue.Algorithms = append(catalogue.Algorithms, Method{algorithm, algorithmTitles[algorithm], algorithm.Method()})
	}
	for _, kind := range generate.Variants() {
		for size := variant.MinSize; size <= generate.MaxSize; size++ {
			game := Game{Variant: kind, Size: size}
			for _, level := range nonet.Levels() {
				if _, err := generate.New(generate.Options{Variant: kind, Size: size, Level: level}); err == nil {
					game.Levels = append(game.Levels, level)
				}
			}
			if game.Levels != nil {
				catalogue.Games = append(catalogue.Games, game)
			}
		}
	}
	return catalogue
}
