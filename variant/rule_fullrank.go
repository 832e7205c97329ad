package variant

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A FullRank reads each row and column from both ends as a number, and gives the
// place of one of them from the lowest. No other may equal it, unless [RankTies] says so.
type FullRank struct {
	View
	Rank int
}

func init() { Register(FullRank{}, RankTies{}, RankTies{NoTies}, RankTies{AnyTies}) }

const rankedNumbers = "Each row and column, read from either end, is a number."

// Describe implements [Described].
func (r FullRank) Describe(l *Layout) Description {
	return Description{
		Name: "full-rank", Title: "Full rank", Shape: Beside,
		Arguments: Bind(&r, r.arguments("rank", &r.Rank)...),
		Sentence:  rankedNumbers + " A clue with # is the rank among them, from the lowest, of the one that starts beside it, which ties with no other unless that is allowed.",
		Look:      r.look(l, 0, "#"+strconv.Itoa(r.Rank)),
		ISS:       "FullRank~index~rank",
	}
}

// String implements [Rule].
func (r FullRank) String() string { return r.name("rank", r.Rank) }

// Holds implements [Rule].
func (r FullRank) Holds(p *Puzzle, g Grid) bool {
	own, numbers := string(p.Read(g, r.Cells(&p.Layout)...)), sortedNumbers(p, g)
	at := slices.Index(numbers, own)
	return at+1 == r.Rank && (allowsTies(p) || !slices.Contains(numbers[at+1:], own))
}

// How one number can compare with another.
const (
	ranksLower Digits = 1 << iota
	ranksEqual
	ranksHigher
	anyRanking = ranksLower | ranksEqual | ranksHigher
)

// Constrain implements [Rule]. Each digit starts one number on each side of the
// grid, so a rank gives the first digit, and how many of its three rivals are lower.
func (r FullRank) Constrain(m *Model) error {
	l := &m.Puzzle.Layout
	line, err := r.line(m, r.Rank)
	if err != nil {
		return err
	}
	if err := needRanks(l); err != nil {
		return err
	}
	first := DigitsOf(uint8((min(r.Rank, 4*MaxSize+1) + 3) / 4))
	m.Restrict(line[0], first)
	outcomes := ranksLower | ranksHigher
	if allowsTies(m.Puzzle) {
		outcomes |= ranksEqual
	}
	own := m.variables(line[1:])
	if m.numbers == nil {
		m.numbers = map[opening][]search.Var{}
	}
	m.numbers[opening{first, View{Vertical: r.Vertical, Backwards: r.Backwards}}] = own
	var rivals []search.Var
	for _, side := range fourSides {
		if side.Vertical == r.Vertical && side.Backwards == r.Backwards {
			continue
		}
		comparison := []search.Var{m.unknown(Digits(outcomes))}
		for i, digit := range m.numberStarting(first, side) {
			comparison = append(comparison, digit, own[i])
		}
		// The next digits nearly always decide, and removals that rest on them alone teach the search more.
		for _, digits := range []int{1, 3} {
			if length := 1 + 2*digits; length < len(comparison) {
				m.narrowBy(comparison[:length], func(domains []Digits) { compareNumbers(domains, anyRanking) })
			}
		}
		m.narrowBy(comparison, func(domains []Digits) { compareNumbers(domains, ranksEqual) })
		rivals = append(rivals, comparison[0])
	}
	lower := (r.Rank - 1) & 3
	m.quotasOn(rivals, quota{Digits(ranksLower), lower, lower})
	return nil
}

// An opening names the number on one side that starts with a digit.
type opening struct {
	first Digits
	side  View
}

// numberStarting returns the other digits of the number on one side that starts with a digit.
func (m *Model) numberStarting(first Digits, side View) []search.Var {
	l, key := &m.Puzzle.Layout, opening{first, side}
	if digits, known := m.numbers[key]; known {
		return digits
	}
	which := m.unknown(l.Digits.All())
	choices := make([][]search.Var, l.Width-1)
	for i := range choices {
		choices[i] = make([]search.Var, l.Width)
	}
	for side.Index = range l.Width {
		line := m.variables(side.Cells(l))
		m.relateVariables(which, line[0], m.pointing(side.Index+l.Digits.Low, l.Digits.Value(first.Min())))
		for i := range choices {
			choices[i][side.Index] = line[i+1]
		}
	}
	digits := make([]search.Var, len(choices))
	for i := range digits {
		digits[i] = m.unknown(l.Digits.All() &^ first)
		m.choose(digits[i], which, choices[i])
	}
	m.numbers[key] = digits
	return digits
}

// compareNumbers narrows an outcome, and then the digits of two numbers by turns.
// If those are all equal, the outcome is one of atEnd.
func compareNumbers(domains []Digits, atEnd Digits) {
	pairs := domains[1:]
	domains[0] &= comparisons(pairs, atEnd)
	for outcomes := domains[0]; len(pairs) > 0; pairs = pairs[2:] {
		a, b := Digits(pairs[0]), Digits(pairs[1])
		var keptA, keptB Digits
		if outcomes&comparisons(pairs[2:], atEnd) != 0 {
			keptA, keptB = b, a
		}
		if outcomes&ranksLower != 0 {
			keptA, keptB = keptA|underHighest(b), keptB|overLowest(a)
		}
		if outcomes&ranksHigher != 0 {
			keptA, keptB = keptA|overLowest(b), keptB|underHighest(a)
		}
		if pairs[0], pairs[1] = Digits(a&keptA), Digits(b&keptB); pairs[0] != pairs[1] || !isSingle(pairs[0]) {
			return
		}
	}
}

// comparisons returns how two numbers can compare whose digits come by turns.
func comparisons(pairs []Digits, atEnd Digits) (possible Digits) {
	for ; len(pairs) > 0; pairs = pairs[2:] {
		a, b := Digits(pairs[0]), Digits(pairs[1])
		if b&overLowest(a) != 0 {
			possible |= ranksLower
		}
		if a&overLowest(b) != 0 {
			possible |= ranksHigher
		}
		if a&b == 0 {
			return possible
		}
	}
	return possible | atEnd
}

// RankTies says which of the numbers that [FullRank] speaks of may be equal.
type RankTies struct{ Allowed Ties }

// Ties is what [RankTies] allows.
type Ties uint8

// The choices of ties.
const (
	UncluedTies Ties = iota // those that have no clue, which is so without the rule too
	NoTies
	AnyTies // equal numbers share the lowest of their ranks
)

// Describe implements [Described].
func (r RankTies) Describe(*Layout) Description {
	d := Description{
		Name: "unclued-rank-ties", Title: "Unclued rank ties", Shape: WholeBoard,
		Arguments: Bind(&r),
		Sentence:  "Rows and columns that have no rank beside them may read the same.",
		ISS:       "FullRankTies~only-unclued",
	}
	switch r.Allowed {
	case NoTies:
		d.Name, d.Title, d.ISS = "no-rank-ties", "No rank ties", "FullRankTies~none"
		d.Sentence = "No two rows or columns, read from either end, are the same."
	case AnyTies:
		d.Name, d.Title, d.ISS = "any-rank-ties", "Any rank ties", "FullRankTies~any"
		d.Sentence = "Ties are allowed: rows and columns that read the same share the lowest of their ranks."
	}
	return d
}

// String implements [Rule].
func (RankTies) String() string { return "rule on tied ranks" }

// Holds implements [Rule].
func (r RankTies) Holds(p *Puzzle, g Grid) bool {
	return r.Allowed != NoTies || len(slices.Compact(sortedNumbers(p, g))) == 4*p.Width
}

// Constrain implements [Rule].
func (r RankTies) Constrain(m *Model) error {
	l := &m.Puzzle.Layout
	if r.Allowed > AnyTies {
		return fmt.Errorf("%d is no choice of ties", r.Allowed)
	}
	if err := needRanks(l); err != nil || r.Allowed != NoTies {
		return err
	}
	// Ties are so rare that it is enough to look for them among finished lines.
	var lines [][]int
	for _, cells := range rankedLines(l) {
		places := make([]int, len(cells))
		for i, cell := range cells {
			places[i] = cell.Row*l.Width + cell.Column
		}
		lines = append(lines, places)
	}
	var finished [][]int
	m.Filter(rectangle(Cell{}, l.Height, l.Width), func(grid []Digits) {
		finished = finished[:0]
		for _, line := range lines {
			if slices.ContainsFunc(line, func(place int) bool { return grid[place].Len() != 1 }) {
				continue
			}
			for _, other := range finished {
				if slices.EqualFunc(line, other, func(a, b int) bool { return grid[a] == grid[b] }) {
					grid[0] = 0
					return
				}
			}
			finished = append(finished, line)
		}
	})
	return nil
}

func allowsTies(p *Puzzle) bool { return slices.Contains(p.Rules, Rule(RankTies{AnyTies})) }

var fourSides = [...]View{{}, {Backwards: true}, {Vertical: true}, {Vertical: true, Backwards: true}}

func rankedLines(l *Layout) (lines [][]Cell) {
	for _, side := range fourSides {
		for side.Index = range l.Width {
			lines = append(lines, side.Cells(l))
		}
	}
	return lines
}

func sortedNumbers(p *Puzzle, g Grid) (numbers []string) {
	for _, line := range rankedLines(&p.Layout) {
		numbers = append(numbers, string(p.Read(g, line...)))
	}
	slices.Sort(numbers)
	return numbers
}

func needRanks(l *Layout) error {
	if l.Height != l.Width || l.Digits.Len() != l.Width {
		return errors.New("it needs a square grid with every digit in each row")
	}
	return needLines(l)
}
