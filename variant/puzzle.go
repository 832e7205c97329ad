package variant

import (
	"reflect"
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
	// Title, Author and Text are the setter's words. No rule is read from them.
	Title, Author, Text string
	// Drawings are shown beside the rules.
	Drawings []Drawing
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
	if !p.Plain() || slices.ContainsFunc(p.Candidates, func(s Digits) bool { return ^s&DigitsUpTo(9) != 0 }) {
		return givens, false
	}
	copy(givens[:], p.Givens)
	return givens, true
}

// Plain reports whether the classic board and rules are the only ones.
func (p *Puzzle) Plain() bool {
	return p.Side() == 9 && p.BoxHeight == 3 && len(p.Rules) == 0 && p.Area() == 81
}

// classicMarks returns a plain puzzle's candidates, narrowed to some givens.
func (p *Puzzle) classicMarks(givens Grid) (marks nonet.Candidates) {
	for cell := range marks {
		if marks[cell] = nonet.AllDigits; p.Candidates != nil {
			marks[cell] &= nonet.Digits(p.Candidates[cell])
		}
		if givens != nil && givens[cell] != 0 {
			marks[cell] &= nonet.DigitsOf(givens[cell])
		}
	}
	return marks
}

// Clone returns a puzzle whose givens, candidates and list of rules can be
// changed without changing p's.
func (p *Puzzle) Clone() *Puzzle {
	clone := *p
	clone.Givens, clone.Candidates, clone.Rules = slices.Clone(p.Givens), slices.Clone(p.Candidates), slices.Clone(p.Rules)
	return &clone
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
		return p.Digits.All()
	}
	return p.Candidates[p.Index(cell)] & p.Digits.All()
}

// Restrict rules out all other digits in a cell on the board.
func (p *Puzzle) Restrict(cell Cell, digits Digits) {
	if p.Candidates == nil {
		p.Candidates = slices.Repeat([]Digits{p.Digits.All()}, p.Area())
	}
	p.Candidates[p.Index(cell)] &= digits
}

// DropRepeats keeps one copy of each rule that is stated twice and holds no list.
func (p *Puzzle) DropRepeats() { p.Rules = withoutRepeats(p.Rules) }

// withoutRepeats is needed because a few bytes state a rule on the whole board,
// so that a short text could ask for millions of constraints.
func withoutRepeats(rules []Rule) []Rule {
	var seen map[Rule]bool
	isRepeat := func(rule Rule) bool {
		if rule == nil || !reflect.TypeOf(rule).Comparable() {
			return false
		}
		if seen == nil {
			seen = make(map[Rule]bool, len(rules))
		}
		// A rule may still hold a list behind an interface, which is slow to look for.
		defer func() { _ = recover() }()
		before := len(seen)
		seen[rule] = true
		return len(seen) == before
	}
	return slices.DeleteFunc(slices.Clone(rules), isRepeat)
}
