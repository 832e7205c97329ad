package format

import (
	"fmt"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// appendRows appends the record in one of the formats that have a line for each row.
func (r Record) appendRows(text []byte, f Format) ([]byte, error) {
	game, classic := r.classicGame()
	marks := r.pencilMarks()
	switch {
	case !classic && marks == nil && f == Grid:
		return r.appendVariantGrid(text)
	case !classic && marks == nil:
		return nil, fmt.Errorf("the %s format holds only classic 9x9 puzzles; use line or json", f)
	case f == PencilGrid || f == Grid && marks != nil:
		if marks == nil {
			marks = new(game.Candidates())
		}
		return appendBoxes(text, pencilCells(game.Entries, marks), classicLayout), nil
	case !classic:
		return nil, dropsMarks(f)
	case f == Grid:
		return appendBoxes(text, symbolsOf(game.Givens.String()), classicLayout), nil
	case f == SS:
		return appendRuns(text, game.Givens, "|", "-----------\n"), nil
	case r.position.IsGame():
		text = appendRuns(append(text, "[Puzzle]\n"...), game.Givens, "", "")
		return appendRuns(append(text, "\n[State]\n"...), game.Grid(), "", ""), nil
	}
	return appendRuns(text, game.Givens, "", ""), nil
}

// appendRuns appends rows without spaces, with a bar and a border between boxes.
func appendRuns(text []byte, grid nonet.Grid, bar, border string) []byte {
	var room [classicArea]byte
	cells, _ := grid.AppendText(room[:0]) // never fails
	for row := range classicSide {
		if row > 0 {
			text = append(text, '\n')
		}
		if row == 3 || row == 6 {
			text = append(text, border...)
		}
		if c := cells[row*classicSide:][:classicSide]; bar == "" {
			text = append(text, c...)
		} else {
			text = append(text, c[0], c[1], c[2], bar[0], c[3], c[4], c[5], bar[0], c[6], c[7], c[8])
		}
	}
	return text
}

func (r Record) appendVariantGrid(text []byte) ([]byte, error) {
	p := r.Puzzle()
	if len(p.Rules) > 0 {
		return nil, fmt.Errorf("the grid format would drop the %v; use line or json", p.Rules[0])
	}
	if isBare(p) && p.Grids == nil && p.BoxHeight > 0 {
		cells := make([]string, p.Area())
		for _, alphabet := range []Alphabet{Standard, Numbers} {
			for i, digit := range r.givens() {
				cells[i] = alphabet.symbol(digit, p.Side())
			}
			if grid := appendBoxes(text, cells, p.Layout); r.readsBackFrom(grid[len(text):]) {
				return grid, nil
			}
		}
	}
	return nil, fmt.Errorf("the grid format would drop the puzzle's shape, regions or candidates; use line or json")
}

// pencilCells returns the candidates of each cell, with a player's entries marked.
func pencilCells(entries nonet.Grid, marks *nonet.Candidates) []string {
	cells := make([]string, classicArea)
	for i, set := range marks {
		switch {
		case entries[i] != 0:
			cells[i] = entryPrefix + nonet.DigitsOf(entries[i]).String()
		case set == 0:
			cells[i] = noCandidate
		default:
			cells[i] = set.String()
		}
	}
	return cells
}

// appendBoxes appends cells in aligned columns, with lines around the boxes.
func appendBoxes(text []byte, cells []string, layout variant.Layout) []byte {
	widths := make([]int, layout.Width)
	for i, cell := range cells {
		widths[i%layout.Width] = max(widths[i%layout.Width], len(cell))
	}
	border := []byte{'+'}
	for column, width := range widths {
		border = append(border, strings.Repeat("-", width+1)...)
		if (column+1)%layout.BoxWidth == 0 {
			border = append(border, "-+"...)
		}
	}
	text = append(text, border...)
	for i, cell := range cells {
		column := i % layout.Width
		if column == 0 {
			text = append(text, "\n|"...)
		}
		text = append(append(text, ' '), cell...)
		for range widths[column] - len(cell) {
			text = append(text, ' ')
		}
		if (column+1)%layout.BoxWidth == 0 {
			text = append(text, " |"...)
		}
		if (i+1)%(layout.Width*layout.BoxHeight) == 0 {
			text = append(append(text, '\n'), border...)
		}
	}
	return text
}
