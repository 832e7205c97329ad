// Package clues reasons from a puzzle's rules as a player does, one family of
// techniques to a file.
//
// A clue is one rule by itself, or a sum that follows from several. What a clue
// rules out is never worked out here: [variant.Clue] does that from the rule's own
// statement. So a technique only chooses what to ask, and finds the words.
package clues

import (
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Technique is a way to deduce something from rules.
type Technique struct {
	Name string
	// Rating is the lowest that it gets, in tenths.
	Rating int
	// Family is "clues", "sums" or "trials".
	Family string
}

// IsLastResort reports whether the technique is to be tried only when no other finds anything, whatever its rating.
func (t Technique) IsLastResort() bool { return t.Rating >= lastResort }

// A Deduction is one step.
type Deduction struct {
	Technique Technique
	Rating    int // in tenths
	// Remove does not list what follows from a placement.
	Place, Remove []Candidate
	// Cells and Groups are what the deduction rests on.
	Cells  []variant.Cell
	Groups []variant.House
	// OtherCells and OtherGroups are set against those.
	OtherCells  []variant.Cell
	OtherGroups []variant.House
	// Text is a sentence or two. That of a trial has its conclusion on the first
	// line, and then a numbered line for each step.
	Text string
	// Assumed is what a trial supposes, and Length the number of its steps.
	Assumed []Candidate
	Length  int
}

// A Candidate is a digit in a cell. Digits count from 1, whatever their values.
type Candidate struct {
	Cell  variant.Cell
	Digit uint8
}

// A finder returns a technique's easiest instance, or nil. Its rating is what it adds to the technique's.
type finder func(*Reasoner) *Deduction

type entry struct {
	Technique
	find finder
}

// Techniques lists them all, easiest first.
func Techniques() []Technique { return each(catalogue, func(e entry) Technique { return e.Technique }) }

// A Reasoner finds deductions in the positions of one puzzle. It serves one
// goroutine, and remembers much, but no answer depends on earlier questions.
type Reasoner struct {
	// Quiet leaves the deductions without their text and some of their drawing, which are a large part of their cost.
	Quiet bool

	board
	source    *variant.Clues
	clues     []*clue
	areas     []area
	leftovers []leftover
	sums      remainders
	joined    map[[2]any]*clue

	// Memory that is used again.
	bans    [][]ban // by choice
	scratch []variant.Digits

	// The question in hand.
	ctx        context.Context
	room       int // a step is wanted if it adds less than this to its technique's rating
	filled     []bool
	candidates []variant.Digits
}

// New prepares to reason about a puzzle, or says why it is malformed.
func New(p *variant.Puzzle) (*Reasoner, error) {
	source, err := p.Clues()
	if err != nil {
		return nil, err
	}
	r := &Reasoner{board: newBoard(p, source.Groups), source: source, joined: map[[2]any]*clue{}}
	r.filled, r.candidates = make([]bool, p.Area()), make([]variant.Digits, p.Area())
	for _, c := range source.All {
		d := p.Describe(c.Rule)
		r.clues = append(r.clues, &clue{width: p.Digits.Len(), Clue: c, family: d.Family, piece: d.Shape == variant.WholeBoard})
	}
	named := map[string]*clue{}
	for _, c := range where(r.clues, func(c *clue) bool { return !c.piece }) {
		name := c.Rule.String()
		if other := named[name]; other != nil && !slices.Equal(r.path(c), r.path(other)) {
			c.namesake, other.namesake = true, true
		}
		named[name] = c
	}
	return r, nil
}

// Find returns the easiest instance of a technique, if that rates below a bound. The candidates
// of filled cells are ignored. Once the context has ended it finds nothing.
func (r *Reasoner) Find(ctx context.Context, technique Technique, below int, grid variant.Grid, candidates []variant.Digits) (Deduction, bool) {
	at := slices.IndexFunc(catalogue, func(e entry) bool { return e.Name == technique.Name })
	if r.ctx = ctx; at < 0 || !r.load(grid, candidates) {
		return Deduction{}, false
	}
	r.room = below - catalogue[at].Rating
	d := catalogue[at].find(r)
	if d == nil || d.Rating >= r.room || ctx.Err() != nil {
		return Deduction{}, false
	}
	d.Technique = catalogue[at].Technique
	d.Rating += d.Technique.Rating
	return *d, true
}

// load takes a position, and reports whether each cell has a candidate. A gap counts as filled.
func (r *Reasoner) load(grid variant.Grid, candidates []variant.Digits) bool {
	for cell, digit := range grid {
		if r.gaps[cell] {
			digit = 1
		}
		if r.filled[cell], r.candidates[cell] = digit != 0, candidates[cell]; digit != 0 {
			r.candidates[cell] = variant.DigitsOf(digit)
		}
	}
	return !slices.Contains(r.candidates, 0)
}

// open returns those of the cells that are not filled.
func (r *Reasoner) open(cells []int) []int {
	return where(cells, func(cell int) bool { return !r.filled[cell] })
}

func (r *Reasoner) countOpen(cells []int) (open int) {
	for _, cell := range cells {
		open += oneIf(!r.filled[cell])
	}
	return open
}

// places returns those of the cells that can take a digit.
func (r *Reasoner) places(cells []int, digit uint8) []int {
	return where(cells, func(cell int) bool { return r.candidates[cell].Has(digit) })
}

func (r *Reasoner) isFilled(cell int) bool { return r.filled[cell] }

// A change leaves a cell with fewer candidates.
type change struct {
	cell int
	left variant.Digits
}

// gone returns the candidates that a change removes.
func (r *Reasoner) gone(c change) variant.Digits { return r.candidates[c.cell] &^ c.left }

// changes compares the cells' candidates with what is left of them.
func (r *Reasoner) changes(cells []int, left []variant.Digits) (changes []change) {
	for i, digits := range left {
		if had := r.candidates[cells[i]]; had&^digits != 0 && had&digits != 0 {
			changes = append(changes, change{cells[i], had & digits})
		}
	}
	return changes
}

// combine makes one change of those to the same cell, whose candidates it narrows.
func combine(candidates []variant.Digits, changes []change) []change {
	cells := sorted(cellsOf(changes))
	combined := each(cells, func(cell int) change { return change{cell, candidates[cell]} })
	for _, c := range changes {
		combined[slices.Index(cells, c.cell)].left &= c.left
	}
	return combined
}

// merge is [combine] in the position. It drops any change that does nothing or, as happens
// only after a mistake, leaves a cell nothing.
func (r *Reasoner) merge(changes []change) []change {
	return where(combine(r.candidates, changes), func(c change) bool { return c.left != 0 && r.gone(c) != 0 })
}

// gain measures how much changes are worth to a player.
func (r *Reasoner) gain(changes []change) (gain int) {
	for _, c := range changes {
		had, left := r.candidates[c.cell].Len(), c.left.Len()
		if gain += 12 * (had - left) / left; left == 1 {
			gain += 100
		}
	}
	return gain
}

// deduce makes a deduction whose text is the reason, and then what follows from it.
func (r *Reasoner) deduce(reason func() string, changes []change, cells []int, groups ...*group) *Deduction {
	d := &Deduction{Cells: r.named(cells)}
	if !r.Quiet {
		d.Text = capital(reason()) + ", so " + r.outcome(changes) + "."
	}
	for _, c := range changes {
		if c.left.Len() == 1 {
			d.Place = append(d.Place, Candidate{r.puzzle.Cell(c.cell), c.left.Min()})
			continue
		}
		for digit := range r.gone(c).All() {
			d.Remove = append(d.Remove, Candidate{r.puzzle.Cell(c.cell), digit})
		}
	}
	for _, g := range groups {
		d.Groups = append(d.Groups, g.House)
	}
	return d
}

func where[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// groupBy puts together the items that have one key. Groups come in the order of their first items.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	var keys []K
	for _, item := range items {
		k := key(item)
		if at := slices.Index(keys, k); at >= 0 {
			groups[at] = append(groups[at], item)
		} else {
			keys, groups = append(keys, k), append(groups, []T{item})
		}
	}
	return groups
}

func union(sets []variant.Digits) (all variant.Digits) {
	for _, digits := range sets {
		all |= digits
	}
	return all
}

// sorted returns the cells in order, each once.
func sorted(cells []int) []int {
	cells = append([]int(nil), cells...)
	slices.Sort(cells)
	return slices.Compact(cells)
}

// oneIf compiles without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
