package variant

import (
	"errors"
	"fmt"
	"slices"
)

// An Arrow has a shaft that adds up to the number in its bulb. That is usually one
// cell; two or three read as a decimal number.
type Arrow struct{ Bulb, Shaft []Cell }

// String implements [Rule].
func (r Arrow) String() string { return located("arrow", r.Bulb) }

// Holds implements [Rule].
func (r Arrow) Holds(p *Puzzle, g Grid) bool {
	number := 0
	for _, digit := range p.Read(g, r.Bulb...) {
		number = number*10 + int(digit)
	}
	return number == sum(p.Read(g, r.Shaft...))
}

// Constrain implements [Rule].
func (r Arrow) Constrain(m *Model) error {
	switch {
	case len(r.Bulb) == 0 || len(r.Bulb) > 3 || len(r.Shaft) == 0:
		return errors.New("it needs a bulb of one to three cells, and a shaft")
	case len(r.Bulb) > 1 && m.Puzzle.Size > 9:
		return errors.New("a bulb of several cells needs digits below 10")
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
	if len(r.Bulb) == 1 && len(r.Shaft) > p.Size {
		return fmt.Sprintf("has a shaft of %d cells, but its bulb can hold %d at most", len(r.Shaft), p.Size), nil
	}
	if bulb := p.Given(r.Bulb[0]); len(r.Bulb) == 1 && bulb != 0 {
		why, cells := objectToSum(p, r.Shaft, int64(bulb), false)
		return why, append(cells, r.Bulb[0])
	}
	return "", nil
}
