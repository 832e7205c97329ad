package variant

import "slices"

// An Extra is a block of cells outside the grids. They take the board's digits
// and lie in no house. A solution gives them digits too, so two that differ only
// there are two solutions.
type Extra struct {
	Name string `json:"name"`
	// Corner is the place of its first cell on the board, below the grids.
	Corner Cell `json:"corner"`
	// Count cells fill rows of Width, of which the last may be short.
	Count int `json:"count"`
	Width int `json:"width"`
}

// Cells returns the block's cells in reading order.
func (e Extra) Cells() []Cell { return rectangle(e.Corner, e.height(), e.Width)[:e.Count] }

func (e Extra) height() int { return (e.Count + e.Width - 1) / e.Width }

func (e Extra) holds(cell Cell) bool {
	row, column := cell.Row-e.Corner.Row, cell.Column-e.Corner.Column
	return uint(column) < uint(e.Width) && uint(row) < maxRows && row*e.Width+column < e.Count
}

func (l *Layout) extraAt(cell Cell) *Extra {
	for i := range l.Extras {
		if l.Extras[i].holds(cell) {
			return &l.Extras[i]
		}
	}
	return nil
}

// AddExtra adds a block of at least one cell, which touches no other: beside
// the last block if there is room, and otherwise below. The board grows, so this
// comes before any regions, givens or candidates.
func (l *Layout) AddExtra(name string, count, width int) Extra {
	extra := Extra{Name: name, Corner: Cell{Row: l.Rows() + 1}, Count: count, Width: min(width, count)}
	if len(l.Extras) > 0 {
		last := l.Extras[len(l.Extras)-1]
		if beside := last.Corner.Plus(Cell{0, last.Width + 1}); beside.Column+extra.Width <= l.Columns() {
			extra.Corner = beside
		}
	}
	l.Extras = append(slices.Clip(l.Extras), extra)
	return extra
}

// block returns the extra cells of a name, or nil.
func (l *Layout) block(name string) []Cell {
	for _, extra := range l.Extras {
		if extra.Name == name {
			return extra.Cells()
		}
	}
	return nil
}
