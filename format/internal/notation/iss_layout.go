package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file turns what ISS says of a board into a layout, and rules for what no layout holds.

// finishLayout settles the regions, and the rules that depend on them.
func (r *issReader) finishLayout(text string) {
	p := r.puzzle
	if p.BoxHeight, p.BoxWidth = p.UsualBox(r.regionSize()); r.board.noBoxes || p.Free {
		p.BoxHeight, p.BoxWidth = 0, 0
	}
	if strings.Contains("."+text, ".Doppelganger") {
		r.addDoppelgangerCells(text)
	}
	r.addRegionBlock(text)
	r.placeRegions()
	r.addBoxRules()
	if r.board.sameDigits {
		r.addSameDigits()
	}
}

// placeRegions makes the jigsaw's pieces the regions if they replace the boxes. In ISS
// they do not unless the boxes are switched off, and then are extra regions. So
// are boxes of a size that no layout has.
func (r *issReader) placeRegions() {
	p := r.puzzle
	if p.BoxHeight > 0 && p.Layout.Validate() != nil {
		boxes := variant.Layout{Height: p.Height, Width: p.Width, BoxHeight: p.BoxHeight, BoxWidth: p.BoxWidth, Free: true}
		for _, box := range boxes.Houses() {
			r.addExtraRegions(box.Cells)
		}
		p.BoxHeight, p.BoxWidth = 0, 0
	}
	if r.board.jigsaw == nil {
		return
	}
	regions, covered := make([]int, p.Area()), map[variant.Cell]bool{}
	for region, cells := range r.board.jigsaw {
		for _, cell := range cells {
			regions[p.Index(cell)], covered[cell] = region, true
		}
	}
	if cells := p.Height * p.Width; p.BoxHeight == 0 && len(covered) == cells && len(r.board.jigsaw)*r.regionSize() == cells {
		if p.Regions = regions; p.Layout.Validate() == nil {
			return
		}
		p.Regions = nil
	}
	r.addExtraRegions(r.board.jigsaw...)
}

// addBoxRules adds windows and disjoint groups. ISS shapes them by the size of a
// region, whatever the regions are, and has none if no such box tiles the grid.
func (r *issReader) addBoxRules() {
	p := r.puzzle
	add := func(rule interface {
		variant.Rule
		Groups(l *variant.Layout) [][]variant.Cell
	}, size int) {
		var groups [][]variant.Cell
		boxes := variant.Layout{Height: p.Height, Width: p.Width}
		if boxes.BoxHeight, boxes.BoxWidth = p.UsualBox(size); boxes.BoxHeight > 0 {
			groups = rule.Groups(&boxes)
		}
		if groups != nil && slices.EqualFunc(groups, rule.Groups(&p.Layout), slices.Equal) {
			p.Rules = append(p.Rules, rule)
		} else {
			r.addExtraRegions(groups...)
		}
	}
	if r.board.windoku {
		add(variant.Windoku{}, cmp.Or(r.board.regionSize, p.Digits.Len()))
	}
	if r.board.disjoint {
		add(variant.Disjoint{ByBoxes: p.Regions != nil}, r.regionSize())
	}
}

// addSameDigits counts a jigsaw's pieces among the houses, even where they are extra regions.
func (r *issReader) addSameDigits() {
	p, pieces, size := r.puzzle, r.board.jigsaw, r.regionSize()
	houses := variant.SameDigits{}.Groups(&p.Layout)
	if p.Regions != nil || pieces == nil || len(houses) == 0 || size < len(houses[0]) {
		p.Rules = append(p.Rules, variant.SameDigits{})
		return
	}
	if size == len(houses[0]) {
		p.Rules, pieces = append(p.Rules, variant.SameDigits{}), append(pieces, houses[0])
	}
	if len(pieces) > 1 && size < p.Digits.Len() {
		p.Rules = append(p.Rules, variant.SameValues{Cells: slices.Concat(pieces...), Sets: len(pieces)})
	}
}

func (r *issReader) addExtraRegions(regions ...[]variant.Cell) {
	for _, cells := range regions {
		r.puzzle.Rules = append(r.puzzle.Rules, variant.ExtraRegion{Cells: cells})
	}
}

// issDoppelgangerCells are the blocks of extra cells that come with the rule. The last is a lone 0.
var issDoppelgangerCells = []string{"DGC", "DGR", "DGB", "DGZ"}

// addDoppelgangerCells adds those that the string names, as the rule can do without them.
func (r *issReader) addDoppelgangerCells(text string) {
	p := r.puzzle
	var zeros []variant.Cell
	for _, name := range issDoppelgangerCells {
		count, width := p.Width, p.Width
		switch name {
		case "DGB":
			_, width = p.UsualBox(p.Width)
		case "DGZ":
			count = 1
		}
		if width == 0 || !strings.Contains(text, "~"+name) {
			continue
		}
		if r.addExtra(name, count, width); name == "DGZ" || name == "DGB" && p.BoxHeight == 0 {
			zeros = append(zeros, p.Extras[len(p.Extras)-1].Cells()...)
		}
	}
	for _, cell := range zeros {
		p.Give(cell, 1)
	}
}
