package variant

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// This file states clues about regions in terms of ties: see [search.Partition].

// ties returns, for each of the cells, the helper that says whether it shares
// the region of the first.
func (m *Model) ties(cells []Cell) ([]search.Var, error) {
	if m.problem.Partition == nil || m.depth > 0 {
		chaos, _ := m.Puzzle.Chaos()
		if err := chaos.Constrain(m); err != nil {
			return nil, err
		}
	}
	ties, width := make([]search.Var, len(cells)), m.Puzzle.Width
	for i, cell := range cells {
		if !m.Puzzle.InGrid(cell) {
			return nil, fmt.Errorf("%v is outside the grid", cell)
		}
		ties[i] = m.problem.Partition.Tie(cells[0].Row*width+cells[0].Column, cell.Row*width+cell.Column)
	}
	return ties, nil
}

// counts makes a cell's value equal the terms plus a constant.
func (m *Model) counts(cell Cell, terms []search.Term, constant int) {
	terms = append(terms, search.Term{Var: m.variable(cell), Weight: -1})
	m.problem.Equations = append(m.problem.Equations, search.Equation{Terms: terms, Total: int64(m.shift() - constant)})
}

// countRegions takes a cell that counts the different digits in some others. If
// those all hold regions, it says the same of their ties, which are settled long
// before the regions' numbers are.
func (m *Model) countRegions(counter Cell, holders []Cell) {
	p := m.Puzzle
	if _, chaotic := p.Chaos(); !chaotic || m.depth > 0 || len(holders) > MaxSize ||
		slices.ContainsFunc(holders, func(cell Cell) bool { return !p.HoldsRegion(cell) }) {
		return
	}
	corner, _ := p.RegionCell(Cell{})
	var earlier []Cell
	var terms []search.Term
	for _, holder := range holders {
		earlier = slices.Insert(earlier, 0, Cell{holder.Row - corner.Row, holder.Column - corner.Column})
		ties, err := m.ties(earlier)
		if err != nil {
			return // the construction reports it
		}
		// Like a tie, this is 1 if the cell is joined to any earlier one and 2 if not.
		repeats := m.unknown(Digits(search.Joined | search.Apart))
		m.run(append(ties[1:], repeats), anyJoined(len(ties)-1))
		terms = append(terms, search.Term{Var: repeats, Weight: 1})
	}
	m.counts(counter, terms, -len(terms))
}

// anyJoined reads so many ties, and then one that is joined if any of them is.
func anyJoined(ties int) *search.Machine {
	// A state is twice the ties read, plus 1 once one was joined.
	return &search.Machine{Starts: []int64{0}, Accept: func(int64) bool { return true }, Moves: func(state int64) []search.Move {
		if state/2 == int64(ties) {
			return []search.Move{{Values: search.Apart >> (state % 2)}}
		}
		return []search.Move{{Values: search.Joined, To: (state + 2) | 1}, {Values: search.Apart, To: state + 2}}
	}}
}
