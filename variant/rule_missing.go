package variant

import (
	"errors"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// This file holds the rules on which digits a house lacks, where they outnumber its cells.

// SameDigits makes all the largest houses hold the same digits.
type SameDigits struct{}

func init() { Register(SameDigits{}, Doppelganger{}) }

// Describe implements [Described].
func (r SameDigits) Describe(*Layout) Description {
	return Description{
		Name: "same-digits", Title: "Same digits in each house", Shape: WholeBoard,
		Arguments: Bind(&r),
		Sentence:  "Those rows, columns and regions that have the most cells all hold the same digits.",
		ISS:       "RegionSameValues",
	}
}

// String implements [Rule].
func (SameDigits) String() string { return "same digits rule" }

// Groups returns the cells of the largest houses.
func (SameDigits) Groups(l *Layout) [][]Cell {
	houses, most := slices.Concat(l.bands()...), 0
	for _, house := range houses {
		most = max(most, len(house))
	}
	return slices.DeleteFunc(houses, func(house []Cell) bool { return len(house) < most })
}

// Holds implements [Rule].
func (r SameDigits) Holds(p *Puzzle, g Grid) bool {
	houses := r.Groups(&p.Layout)
	return !slices.ContainsFunc(houses, func(house []Cell) bool { return lacking(p, g, house) != lacking(p, g, houses[0]) })
}

// Constrain implements [Rule].
func (r SameDigits) Constrain(m *Model) error {
	houses, digits := r.Groups(&m.Puzzle.Layout), m.Puzzle.Digits
	if len(houses) == 0 {
		return errors.New("the board has no houses")
	}
	missing := make([]search.Var, digits.Len()-len(houses[0])) // in increasing order
	rising := m.tabulate(less)
	for i := range missing {
		if missing[i] = m.unknown(digits.All()); i > 0 {
			m.relateVariables(missing[i-1], missing[i], rising)
		}
	}
	for _, house := range houses {
		if len(missing) > 0 {
			m.eachOnce(append(m.variables(house), missing...), digits.All())
		}
	}
	return nil
}

// Doppelganger is played with one digit more than the side, from 0. Each house
// holds the 0, no two of a kind lack the same digit, and nor do those of a 0.
// Where the board has the [Doppelganger.Extras], they show the digits that are lacking.
type Doppelganger struct{}

// Describe implements [Described].
func (r Doppelganger) Describe(l *Layout) Description {
	d := Description{
		Name: "doppelganger", Title: "Doppelgänger", Shape: WholeBoard,
		Arguments: Bind(&r),
		Sentence: "Each row, column and box holds a 0 and lacks one other digit. No two rows lack the same, nor two columns or boxes, " +
			"and the row, column and box of a 0 all lack different digits.",
		ISS: "Doppelganger",
	}
	for kind, name := range r.Extras() {
		for i, cell := range l.block(name) {
			d.Look = append(d.Look, Mark{Form: Note, Cells: []Cell{cell}, Text: "rcb"[kind:kind+1] + strconv.Itoa(i+1)})
		}
	}
	if d.Look != nil {
		d.Sentence += " A cell below the grid that names a row (r), column (c) or box (b) holds the digit that it lacks."
	}
	return d
}

// String implements [Rule].
func (Doppelganger) String() string { return "doppelgänger rule" }

// Extras names the blocks of extra cells that hold what the rows, the columns and
// the boxes lack. The first would stand beside the grid as a column, and the second as a row.
func (Doppelganger) Extras() [3]string { return [...]string{"DGC", "DGR", "DGB"} }

// bands returns the rows, the columns and any boxes.
func (Doppelganger) bands(l *Layout) [][][]Cell {
	if l.BoxHeight == 0 {
		return l.lines()
	}
	return l.bands()
}

// Holds implements [Rule].
func (r Doppelganger) Holds(p *Puzzle, g Grid) bool {
	zero := DigitsOf(1)
	atZero := map[Cell]Digits{}
	for kind, band := range r.bands(&p.Layout) {
		taken, shown := zero, p.block(r.Extras()[kind])
		for i, house := range band {
			lacks := lacking(p, g, house)
			if lacks&taken != 0 || shown != nil && lacks != DigitsOf(p.Read(g, shown[i])...) {
				return false
			}
			cell := house[slices.Index(p.Values(g, house...), 0)]
			if atZero[cell]&lacks != 0 {
				return false
			}
			taken, atZero[cell] = taken|lacks, atZero[cell]|lacks
		}
	}
	return true
}

// Constrain implements [Rule].
func (r Doppelganger) Constrain(m *Model) error {
	l := &m.Puzzle.Layout
	if l.Height != l.Width || l.Digits != (Range{0, l.Width}) || l.BoxHeight != 0 && l.BoxHeight*l.BoxWidth != l.Width {
		return errors.New("it needs a square grid with the digits from 0 to its side, and boxes of the usual size")
	}
	if err := needLines(l); err != nil {
		return err
	}
	const zero = 1
	others := l.Digits.All() &^ zero
	lackedAt := map[Cell][]search.Var{}
	for kind, band := range r.bands(l) {
		shown := l.block(r.Extras()[kind])
		if shown != nil && len(shown) != len(band) {
			return errors.New("the extra cells " + r.Extras()[kind] + " must be as many as the side")
		}
		missing := make([]search.Var, len(band))
		for i, house := range band {
			if shown == nil {
				missing[i] = m.unknown(others)
			} else {
				missing[i] = m.variable(shown[i])
				m.Restrict(shown[i], others)
				m.Distinct(append(slices.Clip(house), shown[i])...)
			}
			m.eachOnce(append(m.variables(house), missing[i]), l.Digits.All())
			for _, cell := range house {
				for _, other := range lackedAt[cell] {
					m.narrowBy([]search.Var{m.variable(cell), missing[i], other}, differAtZero)
				}
				lackedAt[cell] = append(lackedAt[cell], missing[i])
			}
		}
		m.eachOnce(missing, others)
	}
	return nil
}

// differAtZero narrows a cell and two variables, which differ if it holds the 0.
func differAtZero(domains []Digits) {
	const zero = 1
	switch cell, a, b := domains[0], domains[1], domains[2]; {
	case a == b && isSingle(a):
		domains[0] &^= zero
	case cell == zero && isSingle(a):
		domains[2] &^= a
	case cell == zero && isSingle(b):
		domains[1] &^= b
	}
}

func lacking(p *Puzzle, g Grid, house []Cell) Digits {
	return p.Digits.All() &^ DigitsOf(p.Read(g, house...)...)
}
