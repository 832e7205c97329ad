package variant

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

func init() { Register(CountingCircles{}, CountDistinct{}) }

// CountingCircles are cells of which each says how many of them hold its digit.
type CountingCircles struct{ Cells []Cell }

// Describe implements [Described].
func (r CountingCircles) Describe(*Layout) Description {
	return Description{
		Name: "counting-circles", Title: "Counting circles", Shape: InCage,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  "A digit in a thick circle says how many of the circles with that letter hold it.",
		Look: []Mark{
			{Form: Disc, Cells: r.Cells, Ink: OrangeInk, Width: 84, NewLetter: true},
			{Form: Disc, Cells: r.Cells, Ink: PaperInk, Width: 66},
			{Form: Note, Cells: r.Cells, Text: Letter},
		},
		ISS: "CountingCircles~cells",
	}
}

// String implements [Rule].
func (r CountingCircles) String() string { return located("set of counting circles", r.Cells) }

// Holds implements [Rule].
func (r CountingCircles) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	return !slices.ContainsFunc(values, func(value int) bool { return occurrences(values, value) != value })
}

// Constrain implements [Rule].
func (r CountingCircles) Constrain(m *Model) error {
	if err := needCells(r.Cells, 1); err != nil || !m.touch(r.Cells) {
		return err
	}
	// A helper says of each digit whether it is used, and those that are add up to the number of circles.
	digits := m.Puzzle.Digits
	usable := digits.Where(func(value int) bool { return value > 0 })
	total, counters := search.Equation{Total: int64(len(r.Cells))}, make([]search.Counter, 0, usable.Len())
	for digit := range usable.All() {
		value, used := digits.Value(digit), m.unknown(DigitsUpTo(2))
		counters = append(counters, search.Counter{Digit: search.Set(DigitsOf(digit)), Var: used, Step: value})
		total.Terms = append(total.Terms, search.Term{Var: used, Weight: int64(value)})
		total.Total += int64(value)
	}
	m.count(r.Cells, counters)
	m.problem.Equations = append(m.problem.Equations, total)
	for _, cell := range r.Cells {
		m.Restrict(cell, usable)
	}
	return nil
}

// CountDistinct makes the first of its Cells say how many different digits the others hold.
type CountDistinct struct{ Cells []Cell }

// Describe implements [Described].
func (r CountDistinct) Describe(*Layout) Description {
	return Description{
		Name: "count-distinct", Title: "Count of different digits", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  `A digit in a square frame says how many different digits are in the cage marked "count" and its letter.`,
		Look: []Mark{
			{Form: Tile, Cells: head(r.Cells), Ink: BrownInk, Width: 66, NewLetter: true},
			{Form: Tile, Cells: head(r.Cells), Ink: PaperInk, Width: 54},
			{Form: Note, Cells: head(r.Cells), Text: Letter},
			{Form: Fence, Cells: r.Cells[len(head(r.Cells)):], Ink: BrownInk, Text: "count " + Letter},
		},
		ISS: "CountDistinct~cells",
	}
}

// String implements [Rule].
func (r CountDistinct) String() string { return located("count of different digits", r.Cells) }

// Holds implements [Rule].
func (r CountDistinct) Holds(p *Puzzle, g Grid) bool {
	return p.Value(g, r.Cells[0]) == DigitsOf(p.Read(g, r.Cells[1:]...)...).Len()
}

// Constrain implements [Rule].
func (r CountDistinct) Constrain(m *Model) error {
	if err := needCells(r.Cells, 2); err != nil || !m.touch(r.Cells) {
		return err
	}
	m.countRegions(r.Cells[0], r.Cells[1:])
	fewest := m.Puzzle.fewestDigits(r.Cells[1:])
	m.Restrict(r.Cells[0], m.Puzzle.Digits.Where(func(value int) bool { return value >= fewest }))
	shift := m.shift()
	m.narrowBy(m.variables(r.Cells), func(cells []Digits) { cells[0] = narrowDistinct(cells[0], shift, cells[1:]) })
	return nil
}

// narrowDistinct returns the digits that can count the different ones in the cells.
func narrowDistinct(counter Digits, shift int, cells []Digits) Digits {
	placed := settled(cells)
	apart, least := placed, placed.Len() // cells that share no candidate each bring a digit
	offered, open := placed, 0
	for _, candidates := range cells {
		if candidates&apart == 0 {
			apart, least = apart|candidates, least+1
		}
		if candidates&^placed != 0 {
			offered, open = offered|candidates, open+1
		}
	}
	counter &= DigitsUpTo(min(placed.Len()+open, offered.Len())-shift) &^ DigitsUpTo(least-shift-1)
	if int(counter.Max())+shift == least {
		keepWherePossible(cells, apart)
	}
	if int(counter.Min())+shift == placed.Len()+open {
		keepWherePossible(cells, ^placed)
	}
	return counter
}
