package format

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

const samuraiSide = 21

// samurai reads a square of 21 whose gaps are blank, and reports whether it is one.
func (s square) samurai() (Record, bool) {
	if s.side != samuraiSide {
		return Record{}, false
	}
	layout := variant.Samurai()
	givens := make(variant.Grid, len(s.cells))
	for i, cell := range s.cells {
		digit, ok := Standard.digit(cell)
		switch inside := layout.Contains(layout.Cell(i)); {
		case inside && (!ok || digit > classicSide) || !inside && ok && digit > 0:
			// No 21x21 puzzle is without its higher digits, so one slip does not make it one.
			high := slices.DeleteFunc(slices.Clone(s.cells), func(cell string) bool { return cell == "" || len(cell) == 1 && !isLetter(cell[0]) })
			return invalid(errorAt(s.lines[min(i/s.side, len(s.lines)-1)], "%s cannot stand at %v of a samurai", quote(cell), layout.Cell(i))),
				len(high) < 3
		case inside:
			givens[i] = uint8(digit)
		}
	}
	return variantRecord(&variant.Puzzle{Layout: layout, Givens: givens}, nil, s.lines[0]), true
}

// fillGaps gives the rows of a samurai their gaps, if those were spaces. It
// returns nil unless all the rows, be they 21 or fewer, have the right widths.
func fillGaps(rows []row) (filled []row) {
	if len(rows[0].cells) != 2*classicSide {
		return nil
	}
	layout := variant.Samurai()
	for i, r := range rows[:min(len(rows), samuraiSide)] {
		rest := r.cells
		r.cells = make([]string, samuraiSide)
		for column := range r.cells {
			if !layout.Contains(variant.Cell{Row: i, Column: column}) {
				continue
			}
			if len(rest) == 0 {
				return nil
			}
			r.cells[column], rest = rest[0], rest[1:]
		}
		if filled = append(filled, r); len(rest) > 0 {
			return nil
		}
	}
	return filled
}
