package nonet

import (
	"context"
	"slices"
)

// marksOf states either kind of puzzle as pencil marks.
func marksOf[P Puzzle](puzzle P) Candidates {
	switch puzzle := any(&puzzle).(type) {
	case *Grid:
		return puzzle.Candidates()
	case *Candidates:
		return *puzzle
	}
	panic("unreachable")
}

// firstOpen returns the first cell with several candidates, and those of them
// that no filled peer holds. The puzzle must have several solutions.
func (c *Candidates) firstOpen() (Cell, Digits) {
	at := slices.IndexFunc(c[:], func(digits Digits) bool { return (digits & AllDigits).Len() > 1 })
	cell, digits := Cell(at), c[at]&AllDigits
	for _, house := range cell.Houses() {
		for _, peer := range house.Cells() {
			if c[peer].Len() == 1 {
				digits &^= c[peer]
			}
		}
	}
	return cell, digits
}

// cutUp returns about n puzzles, or fewer if it has few solutions, that share
// out the solutions of puzzle.
func cutUp(ctx context.Context, puzzle Candidates, n int) []Candidates {
	s := newSearch()
	defer s.Release()
	var done []Candidates
	open := []Candidates{puzzle}
	for len(open) > 0 && len(open) < n && ctx.Err() == nil {
		parent := open[0]
		open = open[1:]
		cell, digits := parent.firstOpen()
		var children []Candidates
		for digit := range digits.All() {
			parent[cell] = DigitsOf(digit)
			children = append(children, parent)
		}
		var counts [9]int64
		countBatch(ctx, s, children, 2, counts[:], nil)
		for i, child := range children {
			if counts[i] == 1 {
				done = append(done, child)
			} else if counts[i] > 1 {
				open = append(open, child)
			}
		}
	}
	return append(open, done...)
}
