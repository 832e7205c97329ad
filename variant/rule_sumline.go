package variant

import (
	"fmt"
	"math/bits"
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
	most := len(r.Cells) * digits.High / r.Sum
	if most < MaxSize {
		piecesAndOne := m.unknown(DigitsUpTo(most + 1))
		m.Sum(r.Cells, -r.Sum)
		whole := &m.problem.Equations[len(m.problem.Equations)-1]
		whole.Terms = append(whole.Terms, search.Term{Var: piecesAndOne, Weight: -int64(r.Sum)})
	}
	if r.Sum >= MaxSize || r.Loop && most >= MaxSize {
		m.run(m.variables(r.Cells), r.machine(digits))
		return nil
	}
	// The equation also closes a loop, which then need not remember how it began. Reading on a little ties the ends.
	cells, c := r.Cells, cutter{sum: r.Sum, low: digits.Low, ends: 1}
	if r.Loop {
		cells, c.ends = slices.Concat(cells, cells[:min(len(cells), r.Sum)]), 1<<r.Sum-1
	}
	c.differs = make([]uint64, len(cells)+1)
	for i := 1; i < len(cells); i++ {
		c.differs[i] = -uint64(oneIf(m.Puzzle.Sees(cells[i-1], cells[i]))) &^ 1
	}
	m.filter(search.Filter{Vars: m.variables(cells), Costly: true}, func() func([]Digits) {
		own := c
		own.after = make([]uint64, len(cells)*digits.Len())
		return own.narrow
	})
	return nil
}

// machine has for its states the sum of the unfinished piece, and what that was before the first cell.
func (r SumLine) machine(digits Range) *search.Machine {
	total := int64(r.Sum)
	machine := &search.Machine{Starts: []int64{0}, Accept: func(state int64) bool { return state%total == state/total }}
	for piece := int64(1); r.Loop && piece < total; piece++ {
		machine.Starts = append(machine.Starts, piece*total+piece)
	}
	machine.Moves = func(state int64) (moves []search.Move) {
		for digit := range digits.All().All() {
			if piece := state%total + int64(digits.Value(digit)); piece <= total {
				moves = append(moves, search.Move{Values: search.Set(DigitsOf(digit)), To: state/total*total + piece%total})
			}
		}
		return moves
	}
	return machine
}

// A cutter filters a sum line. Its words have a bit for each sum that the unfinished piece can have, from 0.
type cutter struct {
	sum, low int
	ends     uint64   // before the first cell and after the last
	differs  []uint64 // by cell: the sums at which its digit must differ from the one before
	after    []uint64 // by cell and digit; scratch
}

func (c *cutter) narrow(line []Digits) {
	size, whole := len(c.after)/len(line), uint64(1)<<c.sum
	// A sum that only one digit leads to is closed to the same digit in a cell that sees it.
	once, twice, previous, before := c.ends, uint64(0), Digits(0), c.after
	for i, cell := range line {
		reached, lone, after := once, c.differs[i]&^twice, c.after[i*size:][:size]
		once, twice = 0, 0
		for rest := cell; rest != 0; rest &= rest - 1 {
			digit := bits.TrailingZeros64(uint64(rest))
			sums := (reached &^ (lone & before[digit] & -uint64(previous>>digit&1))) << (digit + c.low)
			sums = sums&(whole-1) | sums>>c.sum&1
			after[digit], once, twice = sums, once|sums, twice|once&sums
		}
		previous, before = cell, after
	}
	once, previous = c.ends, 0
	for i, cell := range slices.Backward(line) {
		finishing, lone, after := once, c.differs[i+1]&^twice, c.after[i*size:][:size]
		once, twice = 0, 0
		var kept Digits
		for rest := cell; rest != 0; rest &= rest - 1 {
			digit := bits.TrailingZeros64(uint64(rest))
			sums := after[digit] & finishing &^ (lone & before[digit] & -uint64(previous>>digit&1))
			kept |= Digits(oneIf(sums != 0)) << digit
			sums = (sums | sums&1<<c.sum) >> (digit + c.low) & (whole - 1)
			after[digit], once, twice = sums, once|sums, twice|once&sums
		}
		line[i], previous, before = kept, cell, after
	}
}
