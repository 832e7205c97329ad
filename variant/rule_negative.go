package variant

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A Negative forbids cells that share a side to have some differences, ratios or
// sums, unless a mark between them lifts that. A white dot of any number lifts the
// Differences, a black one the Ratios, and an X or a V the Sums. Marks inside an [And]
// or a [Replicate] count. One inside an [Or] is an error, as it may or may not be there.
//
// Where black dots lift the differences but white ones do not lift the ratios, or
// the other way round, state two rules. [StrictKropki] and [StrictXV] are the common cases.
type Negative struct {
	Differences, Ratios, Sums Values
	// AnyDot lets a dot of either colour lift both the differences and the ratios.
	AnyDot bool
}

func init() { Register(Negative{}) }

// Describe implements [Described].
func (r Negative) Describe(*Layout) Description {
	var sentences []string
	for _, b := range r.bans() {
		sentences = append(sentences, fmt.Sprintf("Neighbours with no %s never have a %s of %s.", b.mark, b.measure, prose.List(b.numbers, "or")))
	}
	if sentences == nil {
		sentences = []string{"Neighbours with no dot, X or V never have one of the stated differences, ratios or sums."}
	}
	return Description{
		Name: "negative", Title: "Negative rule", Shape: WholeBoard,
		Arguments: Bind(&r, OptionalArg("differences", &r.Differences), OptionalArg("ratios", &r.Ratios),
			OptionalArg("sums", &r.Sums), OptionalArg("any-dot", &r.AnyDot)),
		Sentence: strings.Join(sentences, " "),
	}
}

// String implements [Rule].
func (Negative) String() string { return "negative rule" }

// Holds implements [Rule].
func (r Negative) Holds(p *Puzzle, g Grid) bool {
	return !slices.ContainsFunc(r.bans(), func(b ban) bool { return !allPairs(p, g, b.edges(p), b.allows) })
}

// Constrain implements [Rule].
func (r Negative) Constrain(m *Model) error {
	if slices.Contains(r.Ratios, 0) {
		return errors.New("a ratio must be at least 1")
	}
	if len(r.bans()) == 0 {
		return errors.New("it needs differences, ratios or sums to forbid")
	}
	if all, err := Rules(m.Puzzle.Rules).expanded(0); err != nil || !m.spend(all) { // all are searched for marks
		return err
	}
	for _, b := range r.bans() {
		if uncertainMarks(m.Puzzle.Rules, false)&b.liftedBy != 0 {
			return fmt.Errorf("it has no clear meaning with %s inside an Or", b.needed)
		}
	}
	// One relation for an edge prunes more than several.
	if m.isChecked() {
		return nil
	}
	bans, marks := r.bans(), edgeMarks(m.Puzzle)
	relations := map[edgeMark]*search.Relation{}
	for a, b := range m.Puzzle.neighbours() {
		mark := marks[[2]Cell{a, b}]
		if relations[mark] == nil {
			relations[mark] = m.tabulate(func(x, y int) bool {
				return !slices.ContainsFunc(bans, func(b ban) bool { return mark&b.liftedBy == 0 && !b.allows(x, y) })
			})
		}
		m.relate(a, b, relations[mark])
	}
	return nil
}

func (r Negative) objection(p *Puzzle) (why string, cells []Cell) {
	for _, b := range r.bans() {
		if why, cells = objectToPairs(p, b.edges(p), b.allows, "would need "+b.needed); why != "" {
			break
		}
	}
	return why, cells
}

// A ban is the part of a negative rule that speaks of one measure.
type ban struct {
	measure, mark, needed string
	numbers               Values
	has                   func(a, b, number int) bool
	liftedBy              edgeMark
}

func (r Negative) bans() []ban {
	bans := []ban{
		{"difference", "white dot", "a white dot", r.Differences, White.measures, whiteMark},
		{"ratio", "black dot", "a black dot", r.Ratios, Black.measures, blackMark},
		{"sum", "X or V", "an X or a V", r.Sums, func(a, b, total int) bool { return a+b == total }, sumMark},
	}
	if r.AnyDot {
		for i := range bans[:2] {
			bans[i].mark, bans[i].needed, bans[i].liftedBy = "dot", "a dot", whiteMark|blackMark
		}
	}
	return slices.DeleteFunc(bans, func(b ban) bool { return len(b.numbers) == 0 })
}

func (b ban) allows(x, y int) bool {
	return !slices.ContainsFunc(b.numbers, func(number uint8) bool { return b.has(x, y, int(number)) })
}

// edges yields the neighbours between which nothing lifts the ban.
func (b ban) edges(p *Puzzle) iter.Seq2[Cell, Cell] {
	marks := edgeMarks(p)
	return func(yield func(Cell, Cell) bool) {
		for x, y := range p.neighbours() {
			if marks[[2]Cell{x, y}]&b.liftedBy == 0 && !yield(x, y) {
				return
			}
		}
	}
}

// An edgeMark is a set of the kinds of marks that can lift a negative rule.
type edgeMark uint8

const (
	whiteMark = edgeMark(White)
	blackMark = edgeMark(Black)
	sumMark   = edgeMark(4)
)

// An edgeRule is a mark between two cells.
type edgeRule interface {
	edge() (a, b Cell, mark edgeMark)
}

// edgeMarks returns the marks between each two cells, in either order.
func edgeMarks(p *Puzzle) map[[2]Cell]edgeMark {
	marks := map[[2]Cell]edgeMark{}
	for _, rule := range p.ungrouped(p.Rules) {
		if r, ok := rule.(edgeRule); ok {
			a, b, mark := r.edge()
			marks[[2]Cell{a, b}] |= mark
			marks[[2]Cell{b, a}] |= mark
		}
	}
	return marks
}

// uncertainMarks returns the kinds of marks that lie inside an [Or].
func uncertainMarks(rules []Rule, inOr bool) (kinds edgeMark) {
	for _, rule := range rules {
		switch r := rule.(type) {
		case edgeRule:
			if _, _, mark := r.edge(); inOr {
				kinds |= mark
			}
		case Or:
			kinds |= uncertainMarks(r.Rules, true)
		case And:
			kinds |= uncertainMarks(r.Rules, inOr)
		case Replicate:
			kinds |= uncertainMarks(r.Rules, inOr)
		}
	}
	return kinds
}
