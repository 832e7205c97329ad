package variant

import (
	"fmt"
	"iter"
)

// AntiTaxicab forbids two of a digit to lie that many steps apart, along rows and columns.
type AntiTaxicab struct{}

// maxTaxicabSide bounds the pairs of cells, which grow as the fourth power of the side.
const maxTaxicabSide = 32

func init() { Register(AntiTaxicab{}) }

// Describe implements [Described].
func (r AntiTaxicab) Describe(l *Layout) Description {
	d := Description{
		Name: "anti-taxicab", Title: "Anti-taxicab", Shape: WholeBoard,
		Arguments: Bind(&r),
		Sentence:  "Two cells with the digit X are never X steps apart, counting steps along rows and columns.",
	}
	if l.Digits.Low == 1 {
		d.ISS = "AntiTaxicab"
	}
	return d
}

// String implements [Rule].
func (AntiTaxicab) String() string { return "anti-taxicab rule" }

// Holds implements [Rule].
func (AntiTaxicab) Holds(p *Puzzle, g Grid) bool {
	for steps := 1; steps <= p.Digits.High; steps++ {
		if !allPairs(p, g, taxiRides(p, steps), notBoth(steps)) {
			return false
		}
	}
	return true
}

// Constrain implements [Rule].
func (AntiTaxicab) Constrain(m *Model) error {
	p := m.Puzzle
	if rows, columns := p.Span(); rows*columns > maxTaxicabSide*maxTaxicabSide {
		return fmt.Errorf("its board is %w of %dx%[2]d", ErrLimit, maxTaxicabSide)
	}
	for steps := 1; steps <= p.Digits.High && !m.isChecked(); steps++ {
		relation := m.tabulate(notBoth(steps))
		for a, b := range taxiRides(p, steps) {
			if !p.Sees(a, b) {
				m.relate(a, b, relation)
			}
		}
	}
	return nil
}

func (AntiTaxicab) objection(p *Puzzle) (why string, cells []Cell) {
	for steps := 1; steps <= p.Digits.High && why == ""; steps++ {
		why, cells = objectToPairs(p, taxiRides(p, steps), notBoth(steps), "are "+count(steps, "step")+" apart")
	}
	return why, cells
}

// taxiRides yields every two cells that lie so many steps apart.
func taxiRides(p *Puzzle, steps int) iter.Seq2[Cell, Cell] {
	var rides []Cell
	for right := 1 - steps; right <= steps; right++ {
		rides = append(rides, Cell{steps - distance(right, 0), right})
	}
	return p.pairs(rides...)
}

func notBoth(value int) func(a, b int) bool {
	return func(a, b int) bool { return a != value || b != value }
}
