package variant

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A Sandwich gives the sum of the digits that lie between the lowest and the
// highest digit of a row or, if Vertical, a column. Index counts from 0. It is a
// [Lunchbox] on those cells.
type Sandwich struct {
	Vertical bool
	Index    int
	Sum      int
}

func init() { Register(Sandwich{}, Lunchbox{}) }

// Describe implements [Described].
func (r Sandwich) Describe(l *Layout) Description {
	sentence := "A number beside a row or column is the sum of the digits between " + crustsOf(l.Digits, min(l.Height, l.Width), "its ") + "."
	if l.Free {
		sentence += " No digit repeats there."
	}
	return Description{
		Name: "sandwich", Title: "Sandwich", Shape: Beside, Family: SandwichFamily,
		Arguments:   Bind(&r, OptionalArg("vertical", &r.Vertical), Arg("index", (*Ordinal)(&r.Index)), Arg("sum", &r.Sum)),
		Sentence:    sentence,
		Look:        r.view().look(l, 0, strconv.Itoa(r.Sum)),
		ISS:         "Sandwich~sum~index",
		FPuzzles:    FPuzzles{Key: "sandwichsum", Value: "sum"},
		SudokuMaker: 501,
	}
}

// String implements [Rule].
func (r Sandwich) String() string {
	if r.Vertical {
		return fmt.Sprintf("sandwich sum %d on column %d", r.Sum, r.Index+1)
	}
	return fmt.Sprintf("sandwich sum %d on row %d", r.Sum, r.Index+1)
}

func (r Sandwich) view() View { return View{Vertical: r.Vertical, Index: r.Index} }

// Cells returns the cells of the row or column.
func (r Sandwich) Cells(l *Layout) []Cell { return r.view().Cells(l) }

func (r Sandwich) lunchbox(l *Layout) Lunchbox { return Lunchbox{r.Cells(l), r.Sum} }

// Holds implements [Rule].
func (r Sandwich) Holds(p *Puzzle, g Grid) bool { return r.lunchbox(&p.Layout).Holds(p, g) }

// Constrain implements [Rule].
func (r Sandwich) Constrain(m *Model) error {
	if len(m.Puzzle.Grids) > 1 {
		return errors.New("it needs a single grid")
	}
	return r.lunchbox(&m.Puzzle.Layout).constrain(m, m.Puzzle.Free)
}

func (r Sandwich) objection(p *Puzzle) (string, []Cell) { //nolint:unparam // the signature is that of objector
	return r.lunchbox(&p.Layout).objectToSize(p), nil
}

// A Lunchbox is a line whose digits all differ. Those that lie between its lowest
// and its highest digit add up to Sum.
type Lunchbox struct {
	Cells []Cell
	Sum   int
}

// Describe implements [Described].
func (r Lunchbox) Describe(*Layout) Description {
	return Description{
		Name: "lunchbox", Title: "Lunchbox", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("sum", &r.Sum)),
		Sentence:  "The digits in a wide brown tube all differ, and those that lie between its lowest and its highest add up to {}.",
		Number:    r.Sum,
		Look:      []Mark{{Form: Stroke, Cells: r.Cells, Ink: BrownInk, Width: 68}, {Form: Stroke, Cells: r.Cells, Ink: PaperInk, Width: 58}},
		ISS:       "Lunchbox~sum~cells",
	}
}

// String implements [Rule].
func (r Lunchbox) String() string { return located("lunchbox", r.Cells) }

// Holds implements [Rule].
func (r Lunchbox) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	low, high := slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
	return distinct(p.Read(g, r.Cells...)) && sum(inner(values[min(low, high):max(low, high)+1])) == r.Sum
}

// Constrain implements [Rule].
func (r Lunchbox) Constrain(m *Model) error { return r.constrain(m, true) }

// constrain says that the digits differ only if it is told to, as a house does so already.
func (r Lunchbox) constrain(m *Model, stateDistinct bool) error {
	if r.Sum < 0 {
		return errors.New("its sum is negative")
	}
	if err := needCells(r.Cells, 2); err != nil || m.failsByCrossing(r.Cells) {
		return err
	}
	if stateDistinct {
		m.Distinct(r.Cells...)
	}
	digits := m.Puzzle.Digits
	if len(r.Cells) == digits.Len() { // both crusts are known
		m.pivot(r.Cells, DigitsOf(1))
		m.pivot(r.Cells, DigitsOf(digits.All().Max()))
	}
	m.filter(search.Filter{Vars: m.variables(r.Cells), Costly: true}, func() func([]Digits) { return newSandwichFilter(digits, len(r.Cells), min(r.Sum, maxTotal)).narrow })
	return nil
}

func (r Lunchbox) objection(p *Puzzle) (string, []Cell) {
	if why, cells := objectToRepeats(p, r.Cells); why != "" {
		return why, cells
	}
	return r.objectToSize(p), nil
}

func (r Lunchbox) objectToSize(p *Puzzle) string {
	filling := len(r.Cells) - 2
	if most := filling * (2*p.Digits.High - filling - 1) / 2; r.Sum > most {
		return fmt.Sprintf("is too large: the digits between %s can reach %d at most", crustsOf(p.Digits, len(r.Cells), ""), most)
	}
	return ""
}

// crustsOf names the lowest and the highest digit of so many that differ.
func crustsOf(digits Range, cells int, article string) string {
	if cells == digits.Len() {
		return fmt.Sprintf("%s%d and %[1]s%[3]d", article, digits.Low, digits.High)
	}
	return "its lowest and its highest"
}
