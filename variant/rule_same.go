package variant

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

func init() { Register(Clone{}, SameValues{Sets: 2}) }

// A Clone makes Groups of one size equal cell by cell: the first cells of all the
// groups hold one digit, and so do the second cells, and so on. For cells that
// are simply all equal, give each a group of its own.
type Clone struct{ Groups [][]Cell }

// Describe implements [Described].
func (r Clone) Describe(*Layout) Description {
	look := marking(r.Groups, Mark{Form: Shade, Ink: TealInk})
	for _, group := range r.Groups {
		for i := range group {
			look = append(look, Mark{Form: Note, Cells: group[i : i+1], Text: Letter + strconv.Itoa(i+1)})
		}
	}
	return Description{
		Name: "clone", Title: "Clones", Shape: InGroups,
		Arguments: Bind(&r, Arg("groups", &r.Groups)),
		Sentence:  "Shaded cells with the same label hold the same digit.",
		Look:      lettered(look),
	}
}

// String implements [Rule].
func (r Clone) String() string { return located("clone", slices.Concat(r.Groups...)) }

// Holds implements [Rule].
func (r Clone) Holds(p *Puzzle, g Grid) bool {
	return !slices.ContainsFunc(r.Groups, func(group []Cell) bool { return !slices.Equal(p.Read(g, group...), p.Read(g, r.Groups[0]...)) })
}

// Constrain implements [Rule].
func (r Clone) Constrain(m *Model) error {
	for _, group := range r.Groups {
		if len(group) != len(r.Groups[0]) {
			return errors.New("its groups differ in size")
		}
		for i, cell := range group {
			m.relate(r.Groups[0][i], cell, m.relation("equal", equal))
		}
	}
	return needGroups(r.Groups)
}

func equal(a, b int) bool { return a == b }

// SameValues cuts its Cells, as they are listed, into so many Sets of one size.
// Each set holds the same digits as the others, as often, in any order.
type SameValues struct {
	Cells []Cell
	Sets  int
}

// Describe implements [Described].
func (r SameValues) Describe(*Layout) Description {
	return Description{
		Name: "same-values", Title: "Same digits", Shape: InCage,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("sets", &r.Sets)),
		Sentence:  `Cages marked "set" and the same letter hold the same digits, as often, in any order.`,
		Look:      lettered(marking(r.sets(), Mark{Form: Fence, Ink: TealInk, Text: "set " + Letter})),
		ISS:       "SameValues~sets~cells",
	}
}

// String implements [Rule].
func (r SameValues) String() string { return located("rule of same digits", r.Cells) }

func (r SameValues) sets() [][]Cell {
	return slices.Collect(slices.Chunk(r.Cells, max(1, len(r.Cells)/max(1, r.Sets))))
}

// Holds implements [Rule].
func (r SameValues) Holds(p *Puzzle, g Grid) bool {
	sorted := func(set []Cell) []uint8 { return slices.Sorted(slices.Values(p.Read(g, set...))) }
	sets := r.sets()
	return !slices.ContainsFunc(sets, func(set []Cell) bool { return !slices.Equal(sorted(set), sorted(sets[0])) })
}

// Constrain implements [Rule].
func (r SameValues) Constrain(m *Model) error {
	if r.Sets >= len(r.Cells) {
		return Clone{r.sets()}.Constrain(m)
	}
	if r.Sets < 1 || len(r.Cells)%r.Sets != 0 {
		return fmt.Errorf("its %d cells do not make %d sets of one size", len(r.Cells), r.Sets)
	}
	if !m.touch(r.Cells) {
		return nil
	}
	sets, size := r.sets(), len(r.Cells)/r.Sets
	if slices.ContainsFunc(sets, func(set []Cell) bool { return m.Puzzle.fewestDigits(set) == size }) {
		m.distinctAll(sets)
	}
	m.EqualSums(sets)
	if size >= MaxSize { // a counter has too few values
		m.narrowBy(m.variables(r.Cells), func(cells []Digits) { matchTallies(cells, size, m.Puzzle.Digits) })
		return nil
	}
	counters, total := make([]search.Counter, m.problem.Size), search.Equation{Total: int64(size + m.problem.Size)}
	for i := range counters {
		counters[i] = search.Counter{Digit: 1 << i, Var: m.unknown(DigitsUpTo(size + 1)), Step: 1}
		total.Terms = append(total.Terms, search.Term{Var: counters[i].Var, Weight: 1})
	}
	m.problem.Equations = append(m.problem.Equations, total)
	for _, set := range sets {
		m.count(set, counters)
	}
	return nil
}

// matchTallies holds each set of cells to how often the others must and can have each digit.
func matchTallies(cells []Digits, size int, digits Range) {
	for digit := range digits.All().All() {
		q := quota{DigitsOf(digit), 0, size}
		for set := range slices.Chunk(cells, size) {
			sure, possible := tally(set, q.digits)
			q.least, q.most = max(q.least, sure), min(q.most, possible)
		}
		for set := range slices.Chunk(cells, size) {
			meetQuotas(set, []quota{q})
		}
	}
}
