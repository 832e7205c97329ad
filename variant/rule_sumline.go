package variant

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A SumLine can be cut into pieces that each add up to Sum. On a Loop the last
// cell leads back to the first, which is not listed again, and a piece may span both.
type SumLine struct {
	Cells []Cell
	Sum   int
	Loop  bool
}

const maxPieceSum = 999

func init() { Register(SumLine{Sum: 10}, SumLine{Sum: 10, Loop: true}) }

// Describe implements [Described].
func (r SumLine) Describe(*Layout) Description {
	title, spelling, line := "Sum line", "SumLine~sum~cells", r.Cells
	if r.Loop {
		title, spelling, line = "Sum loop", spelling+"~LOOP", slices.Concat(line, head(line))
	}
	return Description{
		Name: "sum-line", Title: title, Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("sum", &r.Sum), OptionalArg("loop", &r.Loop)),
		Sentence:  "A brown line with a dark core can be cut into pieces that each add up to {}.",
		Number:    r.Sum,
		Look:      []Mark{{Form: Stroke, Cells: line, Ink: BrownInk, Width: 22}, {Form: Stroke, Cells: line, Ink: PencilInk, Width: 4}},
		ISS:       spelling,
	}
}

// String implements [Rule].
func (r SumLine) String() string { return located("sum line", r.Cells) }

// Holds implements [Rule].
func (r SumLine) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	if !r.Loop {
		return r.divides(values)
	}
	for cut := range values {
		if r.divides(slices.Concat(values[cut:], values[:cut])) {
			return sum(values) > 0
		}
	}
	return false
}

func (r SumLine) divides(values []int) bool {
	piece := 0
	for _, value := range values {
		if piece += value; piece == r.Sum {
			piece = 0
		}
	}
	return piece == 0
}

// Constrain implements [Rule].
func (r SumLine) Constrain(m *Model) error {
	if r.Sum < 1 || r.Sum > maxPieceSum {
		return fmt.Errorf("its sum is %d, but must be from 1 to %d", r.Sum, maxPieceSum)
	}
	if err := needCells(r.Cells, 1); err != nil || !m.touch(r.Cells) {
		return err
	}
	digits := m.Puzzle.Digits
	if r.Loop && digits.Low == 0 { // zeros alone have nowhere to be cut
		m.quotas(r.Cells, []quota{{digits.All() &^ DigitsOf(1), 1, len(r.Cells)}})
	}
	// That the whole is a multiple of the sum follows, but as an equation it combines with the houses'.
	m.Sum(r.Cells, 0)
	whole := &m.problem.Equations[len(m.problem.Equations)-1]
	// The number of pieces may be more than a variable can hold, so it has one for each of its figures.
	for most, weight := len(r.Cells)*digits.High/r.Sum, int64(r.Sum); most > 0; most, weight = most/MaxSize, weight*MaxSize {
		figureAndOne := m.unknown(DigitsUpTo(min(most+1, MaxSize)))
		whole.Terms, whole.Total = append(whole.Terms, search.Term{Var: figureAndOne, Weight: -weight}), whole.Total-weight
	}
	cells := r.Cells
	if r.Loop { // the equation closes it, and reading on a little ties the ends
		cells = slices.Concat(cells, cells[:min(len(cells), r.Sum)])
	}
	m.run(m.variables(cells), r.machine(digits))
	return nil
}

// machine has for its states the sum of the unfinished piece.
func (r SumLine) machine(digits Range) *search.Machine {
	total := int64(r.Sum)
	machine := &search.Machine{Starts: []int64{0}, Accept: func(state int64) bool { return r.Loop || state == 0 }}
	for piece := int64(1); r.Loop && piece < total; piece++ {
		machine.Starts = append(machine.Starts, piece)
	}
	machine.Moves = func(state int64) (moves []search.Move) {
		for digit := range digits.All().All() {
			if piece := state + int64(digits.Value(digit)); piece <= total {
				moves = append(moves, search.Move{Values: search.Set(DigitsOf(digit)), To: piece % total})
			}
		}
		return moves
	}
	return machine
}
