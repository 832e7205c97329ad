package variant

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

func init() { Register(CountingCircles{}, CountDistinct{}) }

// fewSpare is how many houses may go without a digit of counting circles, for it
// still to be worth following through each of them.
const fewSpare = 1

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
	partitions, digits := m.Puzzle.partitions(r.Cells), m.Puzzle.Digits
	slices.SortStableFunc(partitions, func(a, b [][]Cell) int { return len(a) - len(b) })
	usable := digits.Where(func(value int) bool { return 0 < value && value <= len(partitions[0]) })
	total := search.Equation{Total: int64(len(r.Cells))}
	for digit := range usable.All() {
		value, used := digits.Value(digit), m.unknown(DigitsUpTo(2))
		for i, cliques := range partitions {
			// One is enough to count; the others help only if the digit is needed in nearly every clique.
			if i == 0 || len(cliques) <= value+fewSpare {
				m.noneOrExactly(value, digit, cliques, used)
			}
		}
		total.Terms = append(total.Terms, search.Term{Var: used, Weight: int64(value)})
		total.Total += int64(value)
	}
	m.problem.Equations = append(m.problem.Equations, total)
	for _, cell := range r.Cells {
		m.Restrict(cell, usable)
	}
	return nil
}

// noneOrExactly makes the cells lack the digit if used is 1, and hold it so many times if that is 2.
func (m *Model) noneOrExactly(times int, digit uint8, cliques [][]Cell, used search.Var) {
	var cells []Cell
	var counts, goesOn []bool // by cell: whether it is counted, and whether the next belongs with it
	var left []int            // by cell: its clique and those after it
	for at, clique := range cliques {
		// Cells that see a whole clique follow it, and lose the digit if it has that.
		group := slices.Clone(clique)
		if len(clique) > 1 && len(cliques) <= times+fewSpare {
			group = append(group, m.Puzzle.seeingAll(clique)...)
		}
		for i, cell := range group {
			cells, counts, goesOn = append(cells, cell), append(counts, i < len(clique)), append(goesOn, i+1 < len(group))
			left = append(left, len(cliques)-at)
		}
	}
	// A state holds the cells read, the digits still owed, and whether this clique has given one.
	const start = -1
	state := func(read, owed int, given bool) int64 {
		if given {
			return int64(read<<16 | owed<<1 | 1)
		}
		return int64(read<<16 | owed<<1)
	}
	wanted, others := search.Set(DigitsOf(digit)), search.Set(m.Puzzle.Digits.All()&^DigitsOf(digit))
	var moves [2]search.Move
	m.run(append([]search.Var{used}, m.variables(cells)...), &search.Machine{
		Starts: []int64{start},
		Accept: func(end int64) bool { return end == state(len(cells), 0, false) },
		Moves: func(from int64) []search.Move {
			read, owed, given := int(from>>16), int(from&0xffff>>1), from&1 != 0
			switch {
			case from == start:
				return append(moves[:0], search.Move{Values: 1, To: state(0, 0, false)}, search.Move{Values: 2, To: state(0, times, false)})
			case read == len(cells) || owed > left[read]:
				return nil
			case !counts[read] && !given:
				return append(moves[:0], search.Move{Values: others | wanted, To: state(read+1, owed, false)})
			case owed == 0 || given:
				return append(moves[:0], search.Move{Values: others, To: state(read+1, owed, given && goesOn[read])})
			}
			return append(moves[:0], search.Move{Values: others, To: state(read+1, owed, false)}, search.Move{Values: wanted, To: state(read+1, owed-1, goesOn[read])})
		},
	})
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
	m.Filter(r.Cells, func(cells []Digits) { cells[0] = narrowDistinct(cells[0], shift, cells[1:]) })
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
