package variant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// RegionBlock names the extra cells that hold the regions of [Chaos]. The block
// has the shape of the grid, and other rules may speak of its cells.
const RegionBlock = "CC"

// Chaos is chaos construction: the solver divides the grid into regions of Size
// cells, joined by their sides, in which no digit repeats. A Size of 0 stands for
// the grid's longer side. The digits in [RegionBlock] number the regions in the
// order of their first cells, so each division counts once.
type Chaos struct{ Size int }

// A ChaosArrow is a digit that counts the cells of its region along the Arms, each
// up to the first of another. The arms start at the same cell, which is counted
// once or, if Beyond is set, not at all. Without any, they run from Cell to the
// four sides of the grid.
type ChaosArrow struct {
	Cell   Cell
	Beyond bool
	Arms   [][]Cell
}

// A ChaosCount is a digit that counts the Cells in the region of the first,
// which is itself left out if Beyond is set. Without any, they are Cell and the
// eight around it.
type ChaosCount struct {
	Cell   Cell
	Beyond bool
	Cells  []Cell
}

func init() { Register(Chaos{}, ChaosArrow{}, ChaosCount{}) }

// RegionCell returns the extra cell that holds the region of a cell of the grid,
// or false if the board has no [RegionBlock] that fits.
func (l *Layout) RegionCell(cell Cell) (Cell, bool) {
	for _, extra := range l.Extras {
		if extra.Name == RegionBlock {
			return extra.Corner.Plus(cell), l.Grids == nil && l.InGrid(cell) && extra.Width == l.Width && extra.Count == l.Height*l.Width
		}
	}
	return Cell{}, false
}

// HoldsRegion reports whether a cell is one of the [RegionBlock].
func (l *Layout) HoldsRegion(cell Cell) bool {
	extra := l.extraAt(cell)
	return extra != nil && extra.Name == RegionBlock
}

// regionsIn returns the regions in which a solution puts the cells.
func (l *Layout) regionsIn(g Grid, cells []Cell) []uint8 {
	regions := make([]uint8, len(cells))
	for i, cell := range cells {
		holder, _ := l.RegionCell(cell)
		regions[i] = g[l.Index(holder)]
	}
	return regions
}

func (r Chaos) size(l *Layout) int { return cmp.Or(r.Size, max(l.Height, l.Width)) }

// Describe implements [Described].
func (r Chaos) Describe(l *Layout) Description {
	return Description{
		Name: "chaos", Title: "Chaos construction", Shape: WholeBoard,
		Arguments: Bind(&r, OptionalArg("size", &r.Size)),
		Sentence:  fmt.Sprintf("Divide the grid into regions of %d cells, joined by their sides. No digit repeats in a region.", r.size(l)),
		ISS:       "ChaosConstruction",
	}
}

// String implements [Rule].
func (Chaos) String() string { return "chaos construction" }

// Holds implements [Rule].
func (r Chaos) Holds(p *Puzzle, g Grid) bool {
	var regions [][]Cell
	cells := p.gridCells()
	for i, number := range p.regionsIn(g, cells) {
		if int(number) > len(regions) {
			regions = append(regions, nil)
		}
		if int(number) > len(regions) {
			return false
		}
		regions[number-1] = append(regions[number-1], cells[i])
	}
	return allDistinct(p, g, regions) &&
		!slices.ContainsFunc(regions, func(region []Cell) bool { return len(region) != r.size(&p.Layout) || !isConnected(region) })
}

// Constrain implements [Rule].
func (r Chaos) Constrain(m *Model) error {
	l := &m.Puzzle.Layout
	size, area := r.size(l), l.Height*l.Width
	switch _, fits := l.RegionCell(Cell{}); {
	case m.depth > 0:
		return errors.New("it cannot lie inside another rule")
	case !fits:
		return fmt.Errorf("it needs a single grid, and extra cells of the same shape named %q to hold the regions", RegionBlock)
	case area > search.MaxArea:
		return fmt.Errorf("its grid is %w of %d cells", ErrLimit, search.MaxArea)
	case size < 2 || size > l.Digits.Len() || area%size != 0:
		return fmt.Errorf("a grid of %d cells with %d digits does not divide into regions of %d", area, l.Digits.Len(), size)
	case area/size > l.Digits.Len():
		return fmt.Errorf("%d digits are too few to number its %d regions", l.Digits.Len(), area/size)
	case m.problem.Partition == nil:
		m.problem.Divide(search.Partition{Digits: m.variables(l.gridCells()), Labels: m.variables(l.block(RegionBlock)), Width: l.Width, Size: size})
	case m.problem.Partition.Size != size:
		m.Restrict(Cell{}, 0) // the regions cannot have two sizes
	}
	return nil
}

// Chaos returns the puzzle's construction, and whether it has one. A [ChaosArrow]
// or [ChaosCount] brings the usual one if none is stated.
func (p *Puzzle) Chaos() (chaos Chaos, ok bool) {
	for _, rule := range p.Rules {
		switch r := rule.(type) {
		case Chaos:
			return r, true
		case ChaosArrow, ChaosCount:
			ok = true
		}
	}
	return Chaos{}, ok
}

// clueHolds reports whether the regions are sound, and a cell's value is a total.
func clueHolds(p *Puzzle, g Grid, cell Cell, total int) bool {
	chaos, _ := p.Chaos()
	return p.Value(g, cell) == total && chaos.Holds(p, g)
}

// firstClause ends a clue's sentence by saying whether its first cell counts.
func firstClause(beyond bool, first string) string {
	return [...]string{", but not ", ", and "}[oneIf(!beyond)] + first + "."
}

func (r ChaosArrow) arms(l *Layout) [][]Cell {
	if len(r.Arms) > 0 {
		return r.Arms
	}
	arms := make([][]Cell, len(sides))
	for i, step := range sides {
		arms[i] = []Cell{r.Cell}
		for cell := r.Cell.Plus(step); l.InGrid(cell); cell = cell.Plus(step) {
			arms[i] = append(arms[i], cell)
		}
	}
	return arms
}

// Describe implements [Described].
func (r ChaosArrow) Describe(l *Layout) Description {
	d := Description{
		Name: "chaos-arrow", Title: "Chaos arrow", Shape: InCell,
		Arguments: Bind(&r, Arg("cell", &r.Cell), OptionalArg("beyond", &r.Beyond), OptionalArg("arms", &r.Arms)),
		Sentence:  "A digit with small arrows counts the cells that it sees in their directions, as far as its region's border" + firstClause(r.Beyond, "itself"),
		ISS:       "ChaosArrow~cell~beyond~arms", // with the cells that hold the arms' regions
	}
	for _, arm := range r.arms(l) {
		if len(arm) > 1 {
			d.Look = append(d.Look, Mark{Form: Dart, Cells: arm[:2], Ink: BlueInk})
		}
		if len(arm) > 0 && (arm[0] != r.Cell || !runsToBorder(l, arm)) {
			d.Look = append(d.Look, Mark{Form: Stroke, Cells: append([]Cell{r.Cell}, arm...), Ink: BlueInk, Width: 3, Dashed: true})
		}
	}
	return d
}

// runsToBorder reports whether an arm is all that its first step suggests.
func runsToBorder(l *Layout, arm []Cell) bool {
	if len(arm) < 2 {
		return true
	}
	step := Cell{arm[1].Row - arm[0].Row, arm[1].Column - arm[0].Column}
	for a, b := range along(arm) {
		if a.Plus(step) != b {
			return false
		}
	}
	return max(step.Row, -step.Row, step.Column, -step.Column) == 1 && !l.InGrid(arm[len(arm)-1].Plus(step))
}

// String implements [Rule].
func (r ChaosArrow) String() string { return "chaos arrow at " + r.Cell.String() }

// Holds implements [Rule].
func (r ChaosArrow) Holds(p *Puzzle, g Grid) bool {
	total := oneIf(!r.Beyond)
	for _, arm := range r.arms(&p.Layout) {
		regions := p.regionsIn(g, arm)
		for i := 1; i < len(arm) && regions[i] == regions[0]; i++ {
			total++
		}
	}
	return clueHolds(p, g, r.Cell, total)
}

// Constrain implements [Rule].
func (r ChaosArrow) Constrain(m *Model) error {
	var runs []search.Term
	arms := r.arms(&m.Puzzle.Layout)
	if len(arms) > MaxSize {
		return fmt.Errorf("its arms are %w of %d", ErrLimit, MaxSize)
	}
	for _, arm := range arms {
		if err := needSet(arm); err != nil {
			return err
		}
		if arm[0] != arms[0][0] {
			return errors.New("its arms start at different cells")
		}
		ties, err := m.ties(arm)
		if err != nil {
			return err
		}
		runs = append(runs, search.Term{Var: m.problem.Run(ties), Weight: 1})
	}
	m.counts(r.Cell, runs, oneIf(!r.Beyond)-len(arms))
	return nil
}

func (r ChaosCount) cells(l *Layout) []Cell {
	if len(r.Cells) > 0 {
		return r.Cells
	}
	around := slices.DeleteFunc(rectangle(r.Cell.Plus(Cell{-1, -1}), 3, 3), func(cell Cell) bool { return cell == r.Cell || !l.InGrid(cell) })
	return append([]Cell{r.Cell}, around...)
}

// Describe implements [Described].
func (r ChaosCount) Describe(l *Layout) Description {
	d := Description{
		Name: "chaos-count", Title: "Chaos count", Shape: InCell,
		Arguments: Bind(&r, Arg("cell", &r.Cell), OptionalArg("beyond", &r.Beyond), OptionalArg("cells", &r.Cells)),
		Look:      []Mark{{Form: Diamond, Cells: []Cell{r.Cell}, Ink: TealInk}},
		ISS:       "ChaosCount~cell~beyond~cells",
	}
	cells := r.cells(l)
	inOrder := func(cells []Cell) []Cell { return slices.SortedFunc(slices.Values(cells), Cell.Compare) }
	if cells[0] == r.Cell && slices.Equal(inOrder(cells), inOrder(ChaosCount{Cell: r.Cell}.cells(l))) {
		d.Sentence = "A digit in a teal diamond counts the cells around it that share its region" + firstClause(r.Beyond, "itself")
	} else { // outlines would cross, so the cells are named
		d.Sentence = fmt.Sprintf("The digit in %v counts those of %s that share a region with %v%s",
			r.Cell, prose.List(cells[1:], "and"), cells[0], firstClause(r.Beyond, "that cell"))
	}
	return d
}

// String implements [Rule].
func (r ChaosCount) String() string { return "chaos count at " + r.Cell.String() }

// Holds implements [Rule].
func (r ChaosCount) Holds(p *Puzzle, g Grid) bool {
	regions := p.regionsIn(g, r.cells(&p.Layout))
	return clueHolds(p, g, r.Cell, oneIf(!r.Beyond)+occurrences(regions[1:], regions[0]))
}

// Constrain implements [Rule].
func (r ChaosCount) Constrain(m *Model) error {
	ties, err := m.ties(r.cells(&m.Puzzle.Layout))
	if err != nil {
		return err
	}
	// A tie is 1 if its cells are joined and 2 if not, so it counts for 2 less itself.
	var terms []search.Term
	for _, tie := range ties[1:] {
		terms = append(terms, search.Term{Var: tie, Weight: -1})
	}
	m.counts(r.Cell, terms, oneIf(!r.Beyond)+2*len(terms))
	return nil
}
