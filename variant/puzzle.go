package variant

import (
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet"
)

// A Grid holds a digit for each place on the board in reading order (see
// [Layout.Index]), with 0 for an empty cell or a gap.
type Grid []uint8

// A Puzzle is a layout, what is known of its cells, and the rules that hold on
// top of "no digit twice in a house". Methods that return no error assume that
// [Puzzle.Validate] accepts it.
type Puzzle struct {
	Layout
	// Givens is nil if there are none.
	Givens Grid
	// Candidates holds the digits that each cell may take, indexed as a [Grid]
	// is. It is nil if no cell is restricted. An empty set allows no solution.
	Candidates []Digits
	Rules      []Rule
}

// A Rule is a condition on the solution. The rules of this package are used as
// values, not pointers.
type Rule interface {
	// String names the rule in messages, as in "thermometer at r1c2".
	String() string
	// Holds reports whether a finished grid of the puzzle obeys the rule. It
	// is the rule's definition, so it should be plain rather than fast.
	Holds(p *Puzzle, g Grid) bool
	// Constrain states the same condition to the search. It returns an error
	// if the rule is malformed, but not if it is merely impossible.
	Constrain(m *Model) error
}

// FromGrid returns a classic puzzle as a variant one.
func FromGrid(givens nonet.Grid) *Puzzle { return &Puzzle{Layout: Square(9), Givens: givens[:]} }

// FromCandidates returns classic pencil marks as a variant puzzle.
func FromCandidates(marks nonet.Candidates) *Puzzle {
	p := &Puzzle{Layout: Square(9), Candidates: make([]Digits, len(marks))}
	for i, digits := range marks {
		p.Candidates[i] = Digits(digits)
	}
	return p
}

// Classic returns the givens, and whether they are the whole puzzle: one 9x9
// grid with boxes, no rules and no restricted candidates.
func (p *Puzzle) Classic() (givens nonet.Grid, ok bool) {
	if !p.plain() || slices.ContainsFunc(p.Candidates, func(s Digits) bool { return ^s&DigitsUpTo(9) != 0 }) {
		return givens, false
	}
	copy(givens[:], p.Givens)
	return givens, true
}

// plain reports whether the classic rules are the only ones.
func (p *Puzzle) plain() bool {
	return p.Size == 9 && p.BoxHeight == 3 && len(p.Rules) == 0 && p.Area() == 81
}

// Clone returns a puzzle whose givens, candidates and list of rules can be
// changed without changing p's.
func (p *Puzzle) Clone() *Puzzle {
	return &Puzzle{p.Layout, slices.Clone(p.Givens), slices.Clone(p.Candidates), slices.Clone(p.Rules)}
}

// Given returns the cell's given, or 0.
func (p *Puzzle) Given(cell Cell) uint8 {
	if p.Givens == nil {
		return 0
	}
	return p.Givens[p.Index(cell)]
}

// Give sets the given of a cell on the board. A digit of 0 clears it.
func (p *Puzzle) Give(cell Cell, digit uint8) {
	if p.Givens == nil {
		p.Givens = make(Grid, p.Area())
	}
	p.Givens[p.Index(cell)] = digit
}

// Allowed returns the digits to which Candidates restricts the cell: all of
// them if it does not. It takes no notice of the givens.
func (p *Puzzle) Allowed(cell Cell) Digits {
	if p.Candidates == nil {
		return DigitsUpTo(p.Size)
	}
	return p.Candidates[p.Index(cell)] & DigitsUpTo(p.Size)
}

// Restrict rules out all other digits in a cell on the board.
func (p *Puzzle) Restrict(cell Cell, digits Digits) {
	if p.Candidates == nil {
		p.Candidates = slices.Repeat([]Digits{DigitsUpTo(p.Size)}, p.Area())
	}
	p.Candidates[p.Index(cell)] &= digits
}

// Read returns the digits that a grid holds in the cells.
func (l *Layout) Read(g Grid, cells ...Cell) []uint8 {
	digits := make([]uint8, len(cells))
	for i, cell := range cells {
		digits[i] = g[l.Index(cell)]
	}
	return digits
}

// Validate reports a puzzle that is malformed or past the limits, such as one
// with a rule outside the grid. A valid puzzle may still have no solution.
func (p *Puzzle) Validate() error {
	if err := p.Layout.Validate(); err != nil {
		return err
	}
	if err := p.validateClues(p.Givens, p.Candidates); err != nil {
		return err
	}
	_, err := p.model(p.Rules)
	return err
}

func (l *Layout) validateClues(givens Grid, candidates []Digits) error {
	area := l.Area()
	if givens != nil && len(givens) != area {
		return fmt.Errorf("%d cells, but the board has %d", len(givens), area)
	}
	if candidates != nil && len(candidates) != area {
		return fmt.Errorf("candidates for %d cells, but the board has %d", len(candidates), area)
	}
	for index, digit := range givens {
		if int(digit) > l.Size {
			return fmt.Errorf("%v holds %d, but digits run from 1 to %d", l.Cell(index), digit, l.Size)
		}
		if digit != 0 && l.Grids != nil && !l.Contains(l.Cell(index)) {
			return fmt.Errorf("%v holds %d, but lies in no grid", l.Cell(index), digit)
		}
	}
	return nil
}
