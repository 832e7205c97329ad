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
	clue := rankClue{rank: r.Rank, first: first, side: slices.Index(fourSides[:], View{Vertical: r.Vertical, Backwards: r.Backwards}), index: r.Index}
	clue.outcomes = [4]Digits{outcomes, outcomes, outcomes, outcomes}
	if m.ranking == nil {
		m.ranking = &ranking{width: l.Width}
		m.filter(search.Filter{Vars: m.variables(l.gridCells()), Costly: true}, func() func([]Digits) { return m.ranking.narrow })
	}
	m.ranking.add(clue)
	for _, edge := range [...]View{{}, {Index: l.Width - 1}, {Vertical: true}, {Vertical: true, Index: l.Width - 1}} {
		m.pivot(edge.Cells(l), first)
	}
	return nil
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
