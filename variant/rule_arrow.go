package variant

import (
	"errors"
	"fmt"
	"slices"
)

// An Arrow has a shaft that adds up to the number in its bulb. That is usually one
// cell; two or three read as a decimal number.
type Arrow struct{ Bulb, Shaft []Cell }

func init() { Register(Arrow{}) }

// Describe implements [Described].
func (r Arrow) Describe(*Layout) Description {
	d := Description{
		Name: "arrow", Title: "Arrow", Shape: OnLine, Family: ArrowFamily, Scope: OwnCells,
		Arguments: Bind(&r, Arg("bulb", &r.Bulb), Arg("shaft", &r.Shaft)),
		Sentence:  "The digits along an arrow add up to the number in its circle.",
		Look:      []Mark{{Form: Pointer, Cells: r.line(), Ink: PencilInk, Width: 4}, {Form: Ring, Cells: r.Bulb}},
		ISS:       "Arrow~bulb~shaft | PillArrow~#bulb~bulb~shaft",
		FPuzzles:  FPuzzles{Key: "arrow"},
	}
	// Both notations read a pill from the left or the top, however it is listed.
	if len(r.Bulb) > 1 {
		d.ISS = "PillArrow~#bulb~bulb~shaft"
	}
	for a, b := range along(r.Bulb) {
		if (b.Row-a.Row)|(b.Column-a.Column) != 1 {
			d.ISS = ""
		}
		if a.Compare(b) > 0 {
			d.FPuzzles.Key = ""
		}
	}
	return d
}

// line returns the shaft, after the cell of the bulb that it starts from.
func (r Arrow) line() []Cell {
	if len(r.Bulb) == 0 || len(r.Shaft) == 0 {
		return nil
	}
	steps := func(c Cell) int { return distance(c.Row, r.Shaft[0].Row) + distance(c.Column, r.Shaft[0].Column) }
	return append([]Cell{slices.MinFunc(r.Bulb, func(a, b Cell) int { return steps(a) - steps(b) })}, r.Shaft...)
}

// String implements [Rule].
func (r Arrow) String() string { return located("arrow", r.Bulb) }

// Holds implements [Rule].
func (r Arrow) Holds(p *Puzzle, g Grid) bool {
	number := 0
	for i, value := range p.Values(g, r.Bulb...) {
		if i > 0 && value > 9 {
			return false
		}
		number = number*10 + value
	}
	return number == sum(p.Values(g, r.Shaft...))
}

// Constrain implements [Rule].
func (r Arrow) Constrain(m *Model) error {
	if len(r.Bulb) == 0 || len(r.Bulb) > 3 || len(r.Shaft) == 0 {
		return errors.New("it needs a bulb of one to three cells, and a shaft")
	}
	for _, cell := range r.Bulb[1:] {
		m.Restrict(cell, m.Puzzle.Digits.Where(func(value int) bool { return value <= 9 }))
	}
	terms, place := weighted(r.Shaft, 1), 1
	for _, cell := range slices.Backward(r.Bulb) {
		terms = append(terms, Term{cell, -place})
		place *= 10
	}
	m.Linear(terms, 0)
	return nil
}

func (r Arrow) objection(p *Puzzle) (string, []Cell) {
	if len(r.Bulb) == 1 && len(r.Shaft)*p.Digits.Low > p.Digits.High {
		return fmt.Sprintf("has a shaft of %d cells, but its bulb can hold %d at most", len(r.Shaft), p.Digits.High), nil
	}
	if bulb := p.Given(r.Bulb[0]); len(r.Bulb) == 1 && bulb != 0 {
		why, cells := objectToSum(p, r.Shaft, int64(p.Digits.Value(bulb)), false)
		return why, append(cells, r.Bulb[0])
	}
	return "", nil
}
