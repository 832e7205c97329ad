package variant

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// The limits on extra cells.
const (
	maxExtras     = 256 // blocks
	maxExtraCells = MaxSize * MaxSize
	maxRows       = 255 // of the whole board
)

// Validate reports a puzzle that is malformed or past the limits, such as one
// with a rule outside the grid. A valid puzzle may still have no solution.
func (p *Puzzle) Validate() error {
	if err := cmp.Or(p.Layout.Validate(), validateDrawings(p.Drawings)); err != nil {
		return err
	}
	if err := p.validateClues(p.Givens, p.Candidates); err != nil || len(p.Rules) == 0 {
		return err
	}
	_, err := p.model(p.Rules, true)
	return err
}

// Validate reports a layout that is malformed or past the limits.
func (l *Layout) Validate() error {
	hasBoxes, digits := l.BoxHeight != 0 || l.BoxWidth != 0, l.Digits.Len()
	switch {
	case max(l.Height, l.Width) > MaxSize:
		return fmt.Errorf("a grid of %dx%d is %w of %dx%[4]d", l.Height, l.Width, ErrLimit, MaxSize)
	case min(l.Height, l.Width) < 1:
		return fmt.Errorf("a grid of %dx%d has no cells", l.Height, l.Width)
	case l.Digits.Low < 0 || l.Digits.Low > l.Digits.High:
		return fmt.Errorf("%v is not a range of digits", l.Digits)
	case l.Digits.High > MaxSize || digits > MaxSize:
		return fmt.Errorf("the digits %v are %w of %d", l.Digits, ErrLimit, MaxSize)
	case !l.Free && digits < max(l.Height, l.Width):
		return fmt.Errorf("the digits %v are too few for a grid of %dx%d", l.Digits, l.Height, l.Width)
	case l.Symbols != "" && (digits <= 9 || len(l.Symbols) != digits || !areSymbols(l.Symbols)):
		return errors.New("symbols are a different figure or capital for each digit, on a board with more than nine")
	case hasBoxes && l.Regions != nil:
		return errors.New("a grid has boxes or jigsaw regions, not both")
	case hasBoxes && (min(l.BoxHeight, l.BoxWidth) < 1 || l.Height%l.BoxHeight != 0 || l.Width%l.BoxWidth != 0):
		return fmt.Errorf("boxes of %dx%d do not tile a grid of %dx%d", l.BoxHeight, l.BoxWidth, l.Height, l.Width)
	case hasBoxes && l.regionNeeds(l.BoxHeight*l.BoxWidth) != l.BoxHeight*l.BoxWidth:
		return fmt.Errorf("boxes of %dx%d do not hold %d cells", l.BoxHeight, l.BoxWidth, l.regionNeeds(l.BoxHeight*l.BoxWidth))
	case len(l.Grids) > MaxSize:
		return fmt.Errorf("%d grids are past the limit of %d", len(l.Grids), MaxSize)
	}
	for _, corner := range l.Grids {
		if min(corner.Row, corner.Column) < 0 || corner.Row > MaxSize-l.Height || corner.Column > MaxSize-l.Width {
			return fmt.Errorf("the grid at %v is outside the limit of %dx%[2]d for the board", corner, MaxSize)
		}
		if hasBoxes && (corner.Row%l.BoxHeight != 0 || corner.Column%l.BoxWidth != 0) {
			return fmt.Errorf("the grid at %v does not start at the corner of a box", corner)
		}
	}
	if err := l.validateExtras(); err != nil || l.Regions == nil {
		return err
	}
	return l.validateRegions()
}

// regionNeeds returns the nearest number of cells that a region can have. One
// smaller than the shorter side is a slip, unless the rows are free too.
func (l *Layout) regionNeeds(cells int) int {
	if !l.Free {
		cells = max(cells, min(l.Height, l.Width))
	}
	return min(cells, l.Digits.Len())
}

func (l *Layout) validateRegions() error {
	area := l.Area()
	if len(l.Regions) != area {
		return fmt.Errorf("regions are given for %d cells, but the board has %d", len(l.Regions), area)
	}
	for index, cell := range l.Cells() {
		if l.InGrid(cell) && (l.Regions[index] < 0 || l.Regions[index] >= area) {
			return fmt.Errorf("%v lies in no region", cell)
		}
	}
	for _, cells := range l.regions() {
		if needs := l.regionNeeds(len(cells)); len(cells) != needs {
			return fmt.Errorf("the region at %v has %d cells, but needs %d", cells[0], len(cells), needs)
		}
	}
	return nil
}

func (l *Layout) validateExtras() error {
	if len(l.Extras) > maxExtras {
		return fmt.Errorf("%d blocks of extra cells are %w of %d", len(l.Extras), ErrLimit, maxExtras)
	}
	total := 0
	gridRows, _ := l.Span()
	for i, extra := range l.Extras {
		switch total += min(extra.Count, maxExtraCells+1); {
		case extra.Count < 1 || extra.Width < 1 || extra.Corner.Row < gridRows || extra.Corner.Column < 0:
			return fmt.Errorf("the extra cells %.20q need a count, a width and a corner below the grid", extra.Name)
		case total > maxExtraCells || extra.Width > MaxSize-extra.Corner.Column || extra.height() > maxRows-extra.Corner.Row:
			return fmt.Errorf("the extra cells are %w of %d, on a board of %dx%d", ErrLimit, maxExtraCells, maxRows, MaxSize)
		}
		for _, cell := range extra.Cells() {
			if l.extraAt(cell) != &l.Extras[i] {
				return fmt.Errorf("%v lies in two blocks of extra cells", cell)
			}
		}
	}
	return nil
}

func (l *Layout) validateClues(givens Grid, candidates []Digits) error {
	area := l.Area()
	if givens != nil && len(givens) != area {
		return fmt.Errorf("%d cells, but the board has %d", len(givens), area)
	}
	if candidates != nil && len(candidates) != area {
		return fmt.Errorf("candidates for %d cells, but the board has %d", len(candidates), area)
	}
	digits, hasGaps := l.Digits.Len(), l.hasGaps()
	for index, digit := range givens {
		if int(digit) > digits {
			return fmt.Errorf("%v holds %d, but digits run from %v", l.Cell(index), l.Digits.Value(digit), l.Digits)
		}
		if hasGaps && digit != 0 && l.IsGap(index) {
			return fmt.Errorf("%v holds %d, but lies in no grid", l.Cell(index), l.Digits.Value(digit))
		}
	}
	return nil
}

func areSymbols(text string) bool {
	for i, symbol := range text {
		if (symbol < '0' || symbol > '9') && (symbol < 'A' || symbol > 'Z') || strings.ContainsRune(text[:i], symbol) {
			return false
		}
	}
	return true
}
