package render

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Key is one entry of a legend.
type Key struct {
	Sentence string
	// Sample shows the rule on a few cells. It is nil if the words say it all.
	Sample *Drawing
}

// Keys states all of the puzzle's rules, the classic ones too.
func (d *Drawing) Keys() (keys []Key) {
	d = d.restated()
	p := d.Puzzle
	if !p.Free && p.Regions == nil && p.BoxHeight != 0 {
		holds := "every digit once"
		if p.Digits.Len() != min(p.Height, p.Width) {
			holds = "no digit twice"
		}
		keys = append(keys, Key{Sentence: fmt.Sprintf("Each row, column and outlined box holds %s.", holds)})
	}
	if p.Digits == (variant.Range{Low: 1, High: 9}) {
		a := d.alphabet()
		keys = append(keys, Key{Sentence: fmt.Sprintf("The digits run from %s to %s.", a.symbol(1), a.symbol(9))})
	}
	// The rule with the most cells shows its ends and its middle best.
	fullest := map[string]variant.Description{}
	for _, description := range p.Descriptions() {
		if sentence := d.reworded(description.Sentence); len(description.Cells()) > len(fullest[sentence].Cells()) {
			fullest[sentence] = description
		}
	}
	for _, sentence := range d.sentences() {
		keys = append(keys, Key{sentence, d.sample(fullest[sentence])})
	}
	return keys
}

// sample moves a rule's look onto a strip of up to three cells: its first, its last, and one for all between.
func (d *Drawing) sample(rule variant.Description) *Drawing {
	if !slices.Contains([]variant.Shape{variant.OnLine, variant.InCage, variant.OnEdge, variant.InCell}, rule.Shape) {
		return nil
	}
	var cells []variant.Cell
	for _, cell := range rule.Cells() {
		if !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	length := min(len(cells), 3)
	var look []variant.Mark
	for _, mark := range rule.Look {
		var moved []variant.Cell
		for _, cell := range mark.Cells {
			if i := slices.Index(cells, cell); i == len(cells)-1 {
				moved = append(moved, variant.Cell{Column: length - 1})
			} else if i >= 0 {
				moved = append(moved, variant.Cell{Column: min(i, 1)})
			}
		}
		slices.SortFunc(moved, variant.Cell.Compare)
		mark.Cells = slices.Compact(moved)
		isRepeat := slices.ContainsFunc(look, func(m variant.Mark) bool {
			return m.Text != "" && m.Form == mark.Form && slices.Equal(m.Cells, mark.Cells)
		})
		if !isRepeat && (mark.Form != variant.Chevron || len(mark.Cells) == 2) {
			look = append(look, mark)
		}
	}
	strip := variant.Layout{Height: 1, Width: length, Digits: d.Puzzle.Digits, Free: true}
	return &Drawing{Puzzle: &variant.Puzzle{Layout: strip, Rules: []variant.Rule{sampleRule{look: look}}}, Black: d.Black, unwalled: true}
}

// A sampleRule is only ever drawn.
type sampleRule struct {
	variant.Rule
	look []variant.Mark
}

func (r sampleRule) Describe(*variant.Layout) variant.Description {
	return variant.Description{Look: slices.Clone(r.look)}
}
