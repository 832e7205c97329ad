package variant

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// This file holds what rules of the same shape share: lines, groups, and marks
// on the edge between two cells.

// along yields each cell of a line with the next.
func along(line []Cell) iter.Seq2[Cell, Cell] {
	return func(yield func(Cell, Cell) bool) {
		for i := 1; i < len(line) && yield(line[i-1], line[i]); {
			i++
		}
	}
}

// inner returns a line without its ends.
func inner[T any](line []T) []T {
	if len(line) < 2 {
		return nil
	}
	return line[1 : len(line)-1]
}

func occurrences[T comparable](list []T, wanted T) (times int) {
	for _, item := range list {
		if item == wanted {
			times++
		}
	}
	return times
}

func allPairs(p *Puzzle, g Grid, pairs iter.Seq2[Cell, Cell], related func(a, b int) bool) bool {
	for a, b := range pairs {
		if !related(p.Value(g, a), p.Value(g, b)) {
			return false
		}
	}
	return true
}

func allDistinct(p *Puzzle, g Grid, groups [][]Cell) bool {
	return !slices.ContainsFunc(groups, func(cells []Cell) bool { return !distinct(p.Read(g, cells...)) })
}

func (m *Model) distinctAll(groups [][]Cell) {
	for _, cells := range groups {
		m.Distinct(cells...)
	}
}

// failsByCrossing leaves no solution if a line of different digits visits a cell twice, and reports that.
func (m *Model) failsByCrossing(line []Cell) bool {
	cell, crosses := listedTwice(line)
	if crosses && m.touch(line) {
		m.Restrict(cell, 0)
	}
	return crosses
}

func between(kind string, a, b Cell) string { return fmt.Sprintf("%s between %v and %v", kind, a, b) }

// maxLineCells is the most cells that a line or a list may have, counting repeats.
const maxLineCells = MaxSize * MaxSize

func needCells(cells []Cell, least int) error {
	switch {
	case len(cells) < least:
		return fmt.Errorf("it needs at least %s", count(least, "cell"))
	case len(cells) > maxLineCells:
		return fmt.Errorf("its %d cells are %w of %d", len(cells), ErrLimit, maxLineCells)
	}
	return nil
}

func needGroups(groups [][]Cell) error {
	if len(groups) == 0 || slices.ContainsFunc(groups, func(group []Cell) bool { return len(group) == 0 }) {
		return errors.New("it needs groups, each with a cell")
	}
	return nil
}

func needSet(cells []Cell) error {
	if len(cells) == 0 {
		return errors.New("it has no cells")
	}
	if cell, ok := listedTwice(cells); ok {
		return fmt.Errorf("it lists %v twice", cell)
	}
	return nil
}

func listedTwice(cells []Cell) (Cell, bool) {
	var seen [maxRows]uint64
	for _, cell := range cells {
		if uint(cell.Row) >= maxRows || uint(cell.Column) >= MaxSize {
			continue // the model reports it
		}
		if seen[cell.Row]>>cell.Column&1 != 0 {
			return cell, true
		}
		seen[cell.Row] |= 1 << cell.Column
	}
	return Cell{}, false
}

func needAdjacent(a, b Cell) error {
	if !a.Adjacent(b) {
		return errors.New("its cells do not share a side")
	}
	return nil
}

func needSquare(l *Layout) error {
	if l.Height != l.Width {
		return errors.New("it needs a square grid")
	}
	return nil
}
