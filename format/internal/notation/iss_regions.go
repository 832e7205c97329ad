package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file spells the rules about regions. Where they name a cell of the grid,
// ISS names the extra cell that holds its region.

// addRegionBlock adds the extra cells that come with chaos construction.
func (r *issReader) addRegionBlock(text string) {
	if strings.Contains("."+text+".", ".ChaosConstruction.") {
		r.addExtra(variant.RegionBlock, r.puzzle.Height*r.puzzle.Width, r.puzzle.Width)
	}
}

// readRegionRule returns false if the name is not that of a rule about regions.
func (r *issReader) readRegionRule(name string) bool {
	var rule variant.Rule
	switch name {
	case "ChaosConstruction":
		size := r.regionSize()
		if size == max(r.puzzle.Height, r.puzzle.Width) {
			size = 0
		}
		rule = variant.Chaos{Size: size}
	case "ChaosArrow":
		cell, beyond, arms := r.chaosClue()
		rule = variant.ChaosArrow{Cell: cell, Beyond: beyond, Arms: arms}
	case "ChaosCount":
		cell, beyond, lists := r.chaosClue()
		if rule = (variant.ChaosCount{Cell: cell, Beyond: beyond, Cells: slices.Concat(lists...)}); len(lists) > 1 {
			r.fail("it takes one list of cells")
		}
	case "ConnectedValues":
		connected := variant.Connected{Block: r.next(), Values: r.values(false)}
		if len(r.arguments) > 0 {
			connected.Size = r.number()
		}
		rule = connected
	default:
		return false
	}
	r.puzzle.Rules = append(r.puzzle.Rules, rule)
	return true
}

func (r *issReader) chaosClue() (cell variant.Cell, beyond bool, lists [][]variant.Cell) {
	cell = r.cell(r.next())
	offset := r.optional("0")
	if offset != "0" && offset != "1" {
		r.fail("its offset is %.20q, but must be 0 or 1", offset)
	}
	if len(r.arguments) > 0 {
		lists = r.segments()
	}
	corner, chaotic := r.puzzle.RegionCell(variant.Cell{})
	if !chaotic {
		r.fail("it needs ChaosConstruction")
	}
	for _, list := range lists {
		for i, holder := range list {
			list[i] = variant.Cell{Row: holder.Row - corner.Row, Column: holder.Column - corner.Column}
			if _, ok := r.puzzle.RegionCell(list[i]); !ok {
				r.fail("after its own cell it takes only those of the regions, such as CC1")
			}
		}
	}
	return cell, offset == "1", lists
}

// writeRegionBlock states the construction, which brings the block. In ISS its
// regions have the size of any others.
func (w *issWriter) writeRegionBlock() error {
	p := w.puzzle
	chaos, chaotic := p.Chaos()
	side := max(p.Height, p.Width)
	size, boxed := cmp.Or(chaos.Size, side), p.Region(variant.Cell{}) >= 0
	if !chaotic || p.Free || boxed && size != p.Digits.Len() {
		return errors.New("an ISS string cannot express these regions")
	}
	if w.write("ChaosConstruction"); size != side && !boxed {
		w.write("RegionSize", strconv.Itoa(size))
	}
	return issRegionNumbers(p)
}

// writeRegionRule returns false if the rule is not about regions.
func (w *issWriter) writeRegionRule(rule variant.Rule) bool {
	switch r := rule.(type) {
	case variant.Chaos: // it is part of the board
	case variant.ChaosArrow:
		w.writeChaosClue("ChaosArrow", r.Cell, r.Beyond, r.Arms...)
	case variant.ChaosCount:
		w.writeChaosClue("ChaosCount", r.Cell, r.Beyond, r.Cells)
	case variant.Connected:
		arguments := []string{r.Block, joinNumbers(r.Values)}
		if r.Size > 0 {
			arguments = append(arguments, strconv.Itoa(r.Size))
		}
		w.write("ConnectedValues", arguments...)
	default:
		return false
	}
	return true
}

func (w *issWriter) writeChaosClue(name string, cell variant.Cell, beyond bool, lists ...[]variant.Cell) {
	arguments := []string{w.cell(cell), "0"}
	if beyond {
		arguments[1] = "1"
	}
	holders := make([][]variant.Cell, len(lists))
	for i, list := range lists {
		for _, cell := range list {
			holder, _ := w.puzzle.RegionCell(cell)
			holders[i] = append(holders[i], holder)
		}
	}
	w.write(name, w.appendCells(arguments, holders...)...)
}

// issRegionNumbers refuses clues that tell one region's number from another. ISS
// numbers three or more regions in an order that depends on its search.
func issRegionNumbers(p *variant.Puzzle) error {
	chaos, chaotic := p.Chaos()
	regions := p.Height * p.Width / cmp.Or(chaos.Size, max(p.Height, p.Width))
	if !chaotic || regions < 3 {
		return nil
	}
	for _, cell := range p.Cells() {
		if p.HoldsRegion(cell) && (p.Given(cell) != 0 || variant.DigitsUpTo(regions)&^p.Allowed(cell) != 0) {
			return errors.New("a region's number is given" + issUnordered)
		}
	}
	return blindToNumbers(&p.Layout, p.Rules)
}

const issUnordered = ", but ISS numbers regions in no fixed order: say which cells share one instead"

// blindToNumbers checks that the rules ask only which cells share a region. A
// machine or a pattern is trusted to.
func blindToNumbers(l *variant.Layout, rules variant.Rules) error {
	for _, rule := range rules {
		d := l.Describe(rule)
		if inner, ok := d.Field("rules").(*variant.Rules); ok {
			if err := blindToNumbers(l, *inner); err != nil {
				return err
			}
			continue
		}
		cells := d.Cells()
		onlyRegions := func(cells []variant.Cell) bool {
			return !slices.ContainsFunc(cells, func(cell variant.Cell) bool { return !l.HoldsRegion(cell) })
		}
		blind := !slices.ContainsFunc(cells, l.HoldsRegion)
		switch r := rule.(type) {
		case variant.NFA, variant.Regex:
			blind = true
		case variant.SameValues, variant.Palindrome, variant.Clone, variant.ExtraRegion:
			blind = blind || onlyRegions(cells)
		case variant.Cage:
			blind = blind || r.Sum == 0 && onlyRegions(cells)
		case variant.Pair:
			blind = blind || onlyRegions(cells) && onlyCompares(r.Allowed, l.Digits)
		case variant.CountDistinct:
			blind = blind || !l.HoldsRegion(cells[0]) && onlyRegions(cells[1:])
		case variant.Connected:
			blind = r.Block != variant.RegionBlock
		}
		if !blind {
			return fmt.Errorf("the %v reads a region's number%s", rule, issUnordered)
		}
	}
	return nil
}

// onlyCompares reports whether a relation depends on nothing but whether its digits are equal.
func onlyCompares(relation variant.Relation, digits variant.Range) bool {
	allows := map[bool]bool{true: relation.Has(digits.Low, digits.Low), false: relation.Has(digits.Low, digits.High)}
	for a := digits.Low; a <= digits.High; a++ {
		for b := digits.Low; b <= digits.High; b++ {
			if relation.Has(a, b) != allows[a == b] {
				return false
			}
		}
	}
	return true
}
