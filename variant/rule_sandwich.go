package variant

import (
	"errors"
	"fmt"
	"slices"
)

// A Sandwich gives the sum of the digits that lie between the lowest and the
// highest digit of a row or, if Vertical, a column. Index counts from 0.
type Sandwich struct {
	Vertical bool
	Index    int
	Sum      int
}

// String implements [Rule].
func (r Sandwich) String() string {
	if r.Vertical {
		return fmt.Sprintf("sandwich sum %d on column %d", r.Sum, r.Index+1)
	}
	return fmt.Sprintf("sandwich sum %d on row %d", r.Sum, r.Index+1)
}

// Cells returns the cells of the row or column.
func (r Sandwich) Cells(l *Layout) []Cell {
	if r.Vertical {
		return rectangle(Cell{0, r.Index}, l.Size, 1)
	}
	return rectangle(Cell{r.Index, 0}, 1, l.Size)
}

// Holds implements [Rule].
func (r Sandwich) Holds(p *Puzzle, g Grid) bool {
	digits := p.Read(g, r.Cells(&p.Layout)...)
	low, high := slices.Index(digits, 1), slices.Index(digits, uint8(p.Size))
	return low >= 0 && high >= 0 && sum(digits[min(low, high)+1:max(low, high)]) == r.Sum
}

// Constrain implements [Rule].
func (r Sandwich) Constrain(m *Model) error {
	switch {
	case len(m.Puzzle.Grids) > 1:
		return errors.New("it needs a single grid")
	case r.Sum < 0:
		return errors.New("its sum is negative")
	}
	m.touch(r.Cells(&m.Puzzle.Layout))
	return nil
}
