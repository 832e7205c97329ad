package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/format/internal/notation"
	"github.com/nonet-sudoku/nonet/variant"
)

// This file finds a jigsaw's regions.

// A mapWatch sees each line before it is taken for a comment, a border or prose,
// as the rows of a map in letters or punctuation may pass for any of them.
type mapWatch struct {
	// rows holds the labels of the last lines, as many in each.
	rows []string
	last int
	// wall is the last border that had gaps, with a dash for all that was drawn.
	wall string
}

// watchForMap reports whether a line is the last row of a map, and so has been read.
func (l *lineReader) watchForMap(raw []byte, line int) bool {
	w := &l.maps
	if line > w.last+2 {
		w.rows, w.wall = w.rows[:0], ""
	}
	if w.last = line; len(raw) > 8*maxSymbolSide {
		return false
	}
	if !mayBeLabels(raw) {
		w.rows = w.rows[:0]
		return false
	}
	text := strings.TrimSpace(string(raw))
	count := countSymbols(text)
	if len(text) == classicArea && count.digits == 0 && mapIn(text) != nil {
		return l.readMap(text, line)
	}
	if count.digits+count.letters == 0 && w.seesWalls(plainSymbols(text)) {
		l.block.walls = []notation.Clue{notation.Unknown(text, line)}
	}
	labels := strings.ReplaceAll(text, " ", "")
	if count.letters > 0 {
		labels = strings.Join(strings.FieldsFunc(strings.TrimPrefix(text, "- "), isSeparator), "")
	}
	side := utf8.RuneCountInString(labels)
	if len(w.rows) > 0 && utf8.RuneCountInString(w.rows[0]) != side || side > maxSymbolSide {
		w.rows = w.rows[:0]
	}
	if w.rows = append(w.rows, labels); len(w.rows) < side {
		return false
	}
	regions, first := regionsOfSymbols(strings.Join(w.rows, "")), max(1, line-side+1)
	if w.rows = slices.Delete(w.rows, 0, 1); regions == nil {
		return false
	}
	w.rows = w.rows[:0]
	l.block.rows = slices.DeleteFunc(l.block.rows, func(r row) bool { return r.line >= first })
	l.block.end()
	l.r.parts.addMap(regions, first)
	return true
}

// mayBeLabels turns down rows of digits, which a block reads. But letters may take over where the digits run out.
func mayBeLabels(line []byte) bool {
	var digits, letters, signs bool
	for _, b := range line {
		digits, letters = digits || isDigit(b), letters || isLetter(b)
		if signs = signs || !isDigit(b) && !isLetter(b) && b != ' ' && b != ','; digits && signs {
			return false
		}
	}
	return !digits || letters
}

// seesWalls reports whether a border has its gaps in other places than the last, as a jigsaw's or a killer's do.
func (w *mapWatch) seesWalls(border string) bool {
	if !strings.Contains(border, " ") || !strings.Contains(border, "--") && !strings.Contains(border, "==") && !strings.Contains(border, "+-+") {
		return false
	}
	above := w.wall
	w.wall = strings.Map(func(r rune) rune {
		if r == ' ' {
			return r
		}
		return '-'
	}, border)
	return len(above) == len(w.wall) && above != w.wall
}

// watchBars notes walls if rows that line up differ in their bars by more than a slip.
func (b *block) watchBars(text string, r row) {
	if len(text) == len(b.above) && len(r.cells) <= classicSide && strings.Count(text, "|") != strings.Count(b.above, "|") {
		if b.shifts++; b.shifts == 3 && b.walls == nil {
			b.walls = []notation.Clue{notation.Unknown(text, r.line)}
		}
	}
	b.above = text
}

// mapIn returns the regions that a text maps, in a line or in rows, or nil.
func mapIn(text string) []int {
	if len(text) < smallestArea || len(text) > 8*variant.MaxSize*variant.MaxSize || 4*strings.Count(text, ".") > len(text) || isNotation(text) {
		return nil
	}
	if regions := regionsOfSymbols(text); regions != nil || strings.Contains(text, ".") {
		return regions
	}
	cells := strings.FieldsFunc(text, isSeparator)
	if regions := regionsOf(cells); regions != nil || len(cells) == 1 {
		return regions
	}
	return regionsOfSymbols(strings.Join(cells, ""))
}

// regionsOfSymbols is [regionsOf] for a text with a symbol for each cell.
func regionsOfSymbols(text string) []int {
	if sideOf(utf8.RuneCountInString(text)) < variant.MinSize || strings.Contains(text, " ") {
		return nil
	}
	return regionsOf(symbolsOf(text))
}

// regionsOf returns the region of each cell if the cells are a map, even one
// with a slip or a map of cages. Unlike digits, its labels lie side by side.
func regionsOf(cells []string) []int {
	side := sideOf(len(cells))
	if side < variant.MinSize {
		return nil
	}
	across, down, zeros, largest := 0, 0, 0, largestRegion(side)
	for i, cell := range cells {
		if cell == "0" {
			zeros++
		}
		if zeros > largest || cell == "" || len(cell) > 3 || utf8.RuneCountInString(cell) > 1 && !isLetter(cell[0]) && !allDigits(cell) {
			return nil
		}
		if i%side > 0 && cell == cells[i-1] {
			across++
		}
		if i >= side && cell == cells[i-side] {
			down++
		}
	}
	if across+down == 0 {
		return regionsOfIndices(cells, side)
	}
	if 2*min(across, down) < side || 2*(across+down) < len(cells) {
		return nil
	}
	regions, numbers, sizes := make([]int, len(cells)), map[string]int{}, make([]int, len(cells))
	for i, cell := range cells {
		if _, known := numbers[cell]; !known {
			numbers[cell] = len(numbers)
		}
		regions[i] = numbers[cell]
		sizes[regions[i]]++
	}
	// The blanks of a puzzle are too many for a region, and an ornament is no map with a slip.
	if slices.Max(sizes) > largest || countSymbols(strings.Join(cells, "")).digits == 0 && !isLetter(cells[0][0]) && len(numbers) != side {
		return nil
	}
	return regions
}

// largestRegion is the most cells that one label has in a map with slips.
func largestRegion(side int) int { return side + side/3 }

// regionsOfIndices returns the regions if each row lists the places of one, counted from 0 or 1.
func regionsOfIndices(cells []string, side int) []int {
	first := 1
	if slices.Contains(cells, "0") {
		first = 0
	}
	regions := slices.Repeat([]int{-1}, len(cells))
	for i, cell := range cells {
		place, err := strconv.Atoi(cell)
		if place -= first; err != nil || place < 0 || place >= len(cells) || regions[place] >= 0 {
			return nil
		}
		regions[place] = i / side
	}
	if slices.IsSorted(regions) { // a header that numbers the cells
		return nil
	}
	return regions
}
