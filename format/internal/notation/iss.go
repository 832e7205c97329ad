package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// issMaxSize is the largest grid whose cells ISS can name.
const issMaxSize = 16

// isISS tells a constraint string from a line of symbols that starts with a blank.
func isISS(text string) bool {
	if len(text) < 2 || text[0] != '.' {
		return false
	}
	if strings.Contains(text, "~") {
		return true
	}
	// Without arguments there are only names, which mix the letter cases.
	for name := range strings.SplitSeq(strings.TrimSuffix(text[1:], "."), ".") {
		name = strings.TrimSpace(name)
		if len(name) < 3 || name[0] < 'A' || name[0] > 'Z' || name[1] < 'a' || strings.ContainsAny(name, decimal) {
			return false
		}
	}
	return true
}

// ParseISS reads a constraint string of the Interactive Sudoku Solver, such as
// ".AntiKnight.Cage~10~R1C1~R1C2.~R5C5_3". A constraint that Nonet does not know
// is an error.
func ParseISS(text string) (*variant.Puzzle, error) {
	text, ok := strings.CutPrefix(strings.Join(strings.Fields(text), ""), ".")
	if !ok {
		return nil, errors.New("an ISS string starts with a full stop")
	}
	r := issReader{puzzle: &variant.Puzzle{Layout: variant.Square(9)}}
	// The shape may stand anywhere, but everything else depends on it.
	for _, wantShape := range [2]bool{true, false} {
		for constraint := range strings.SplitSeq(text, ".") {
			name, arguments, hasArguments := strings.Cut(constraint, "~")
			if (name == "Shape") != wantShape {
				continue
			}
			if r.arguments = r.arguments[:0]; hasArguments {
				r.arguments = slices.AppendSeq(r.arguments, strings.SplitSeq(arguments, "~"))
			}
			if !r.read(name) {
				return nil, fmt.Errorf("the ISS constraint %.40q is not supported", name)
			}
			if r.err == nil && len(r.arguments) > 0 {
				r.fail("unexpected %.20q", r.arguments[0])
			}
			if r.err != nil {
				return nil, fmt.Errorf("ISS constraint %.40q: %w", "."+constraint, r.err)
			}
			if len(r.puzzle.Rules) > variant.MaxRules {
				return nil, fmt.Errorf("the puzzle is %w of %d rules", variant.ErrLimit, variant.MaxRules)
			}
		}
	}
	r.finishLayout()
	return validated(r.puzzle)
}

// An issReader takes arguments off the front of one constraint at a time, and
// keeps the first error.
type issReader struct {
	puzzle    *variant.Puzzle
	arguments []string
	err       error

	shaped, noBoxes bool
	jigsaw          [][]variant.Cell
}

// read adds a constraint to the puzzle. It returns false if the name is unknown.
func (r *issReader) read(name string) bool {
	switch name {
	case "", "Given":
		r.readGivens()
	case "Shape":
		r.readShape()
	case "NoBoxes":
		r.noBoxes = true
	case "Jigsaw":
		r.readJigsaw()
	case "DisjointSets":
		r.readDisjointSets()
	case "WhiteDot":
		r.readEdges(func(a, b variant.Cell) variant.Rule { return variant.Dot{A: a, B: b, Color: variant.White} })
	case "BlackDot":
		r.readEdges(func(a, b variant.Cell) variant.Rule { return variant.Dot{A: a, B: b, Color: variant.Black} })
	case "X":
		r.readEdges(func(a, b variant.Cell) variant.Rule { return variant.XV{A: a, B: b, Sum: 10} })
	case "V":
		r.readEdges(func(a, b variant.Cell) variant.Rule { return variant.XV{A: a, B: b, Sum: 5} })
	case "GreaterThan":
		r.readEdges(func(a, b variant.Cell) variant.Rule { return variant.Thermo{Cells: []variant.Cell{b, a}} })
	default:
		rule := r.rule(name)
		r.puzzle.Rules = append(r.puzzle.Rules, rule)
		return rule != nil
	}
	return true
}

// rule reads a constraint that is one rule, or returns nil.
func (r *issReader) rule(name string) variant.Rule {
	switch name {
	case "AntiKing":
		return variant.AntiKing{}
	case "AntiKnight":
		return variant.AntiKnight{}
	case "AntiConsecutive":
		return variant.NonConsecutive{}
	case "Windoku":
		return variant.Windoku{}
	case "StrictKropki":
		return variant.StrictKropki{}
	case "StrictXV":
		return variant.StrictXV{}
	case "Diagonal":
		return r.diagonal()
	case "Cage":
		if len(r.arguments) > 0 && r.arguments[0] == "" {
			r.arguments[0] = "0"
		}
		return variant.Cage{Sum: r.number(), Cells: r.cells()}
	case "AllDifferent":
		return variant.Cage{Cells: r.cells()}
	case "Sum":
		return variant.KenKen{Operation: variant.Add, Target: int64(r.number()), Cells: r.cells()}
	case "Thermo":
		return variant.Thermo{Cells: r.cells()}
	case "Arrow":
		return r.arrow(1)
	case "PillArrow":
		return r.arrow(r.number())
	case "Between":
		return variant.Between{Cells: r.cells()}
	case "Palindrome":
		return variant.Palindrome{Cells: r.cells()}
	case "Renban":
		return variant.Renban{Cells: r.cells()}
	case "Whisper":
		if len(r.arguments) > 0 && strings.ContainsAny(r.arguments[0], "Rr") {
			return variant.Whisper{Difference: 5, Cells: r.cells()}
		}
		return variant.Whisper{Difference: r.number(), Cells: r.cells()}
	case "RegionSumLine":
		return variant.RegionSum{Cells: r.cells()}
	case "Quad":
		return variant.Quad{Corner: r.cell(r.next()), Digits: r.digits()}
	case "Sandwich":
		return r.sandwich()
	case "LittleKiller":
		sum := r.number()
		rule, ok := littleKillerAt(r.cell(r.next()), r.puzzle.Size)
		if rule.Sum = sum; !ok {
			r.fail("no diagonal starts at %v", rule.Start)
		}
		return rule
	}
	return nil
}

func (r *issReader) fail(format string, values ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, values...))
}

func (r *issReader) next() string {
	if len(r.arguments) == 0 {
		r.fail("an argument is missing")
		return ""
	}
	argument := r.arguments[0]
	r.arguments = r.arguments[1:]
	return argument
}

func (r *issReader) number() int {
	n, err := number(r.next())
	r.err = cmp.Or(r.err, err)
	return n
}

func (r *issReader) digit(text string) uint8 {
	n, _ := number(text)
	if n < 1 || n > r.puzzle.Size {
		r.fail("%.20q is not a digit from 1 to %d", text, r.puzzle.Size)
	}
	return uint8(n)
}

func (r *issReader) digits() []uint8 {
	var digits []uint8
	for len(r.arguments) > 0 && r.err == nil {
		digits = append(digits, r.digit(r.next()))
	}
	return digits
}

// cell reads a name such as R1C2, in which 10 to 16 are written a to g.
func (r *issReader) cell(name string) variant.Cell {
	const lowerCase = 0x20
	if len(name) == 4 && name[0]|lowerCase == 'r' && name[2]|lowerCase == 'c' {
		row, _ := strconv.ParseUint(name[1:2], issMaxSize+1, 8)
		column, _ := strconv.ParseUint(name[3:], issMaxSize+1, 8)
		if cell := (variant.Cell{Row: int(row) - 1, Column: int(column) - 1}); r.puzzle.Contains(cell) {
			return cell
		}
	}
	r.fail("%.20q is not a cell of a %dx%[2]d grid", name, r.puzzle.Size)
	return variant.Cell{}
}

func (r *issReader) cells() []variant.Cell {
	cells := make([]variant.Cell, 0, len(r.arguments))
	for len(r.arguments) > 0 && r.err == nil {
		cells = append(cells, r.cell(r.next()))
	}
	return cells
}

func (r *issReader) readGivens() {
	for len(r.arguments) > 0 && r.err == nil {
		name, list, _ := strings.Cut(r.next(), "_")
		cell := r.cell(name)
		var digits variant.Digits
		for text := range strings.SplitSeq(list, "_") {
			digits |= variant.DigitsOf(r.digit(text))
		}
		if digits.Len() == 1 && r.puzzle.Given(cell) == 0 {
			r.puzzle.Give(cell, digits.Min())
		} else if digits.Len() != 1 || !digits.Has(r.puzzle.Given(cell)) {
			r.puzzle.Restrict(cell, digits)
		}
	}
}

func (r *issReader) readShape() {
	rows, columns, err := dimensions(r.next())
	size := strconv.Itoa(rows)
	switch {
	case err != nil:
		r.fail("%w", err)
	case r.shaped && rows != r.puzzle.Size:
		r.fail("the puzzle has another shape already")
	case rows != columns || rows < variant.MinSize || rows > issMaxSize:
		r.fail("only square grids from %dx%[1]d to %dx%[2]d are supported", variant.MinSize, issMaxSize)
	case len(r.arguments) > 0 && !slices.Contains([]string{"", size, "1-" + size}, r.next()):
		r.fail("only the digits 1 to %d are supported", rows)
	case len(r.arguments) > 0 && r.next() != "Sudoku":
		r.fail("only Sudoku grids are supported")
	default:
		r.puzzle.Layout, r.shaped = variant.Square(rows), true
	}
}

// readJigsaw reads a symbol for each cell, after a shape in older strings. The
// cells that are in no region share one symbol.
func (r *issReader) readJigsaw() {
	if len(r.arguments) == 2 {
		r.next()
	}
	symbols := []rune(r.next())
	if len(symbols) != r.puzzle.Area() {
		r.fail("it has %d cells, but the grid has %d", len(symbols), r.puzzle.Area())
		return
	}
	areas, _ := partition(&r.puzzle.Layout, symbols)
	regions := slices.DeleteFunc(slices.Clone(areas), func(cells []variant.Cell) bool { return len(cells) != r.puzzle.Size })
	if r.jigsaw = append(r.jigsaw, regions...); len(areas) > len(regions)+1 {
		r.fail("each region needs %d cells", r.puzzle.Size)
	}
}

// finishLayout makes the jigsaw's pieces the regions if they replace the boxes.
// In ISS they do not unless the boxes are switched off, and then are extra groups.
func (r *issReader) finishLayout() {
	p := r.puzzle
	if r.noBoxes {
		p.BoxHeight, p.BoxWidth = 0, 0
	}
	regions := slices.Repeat([]int{-1}, p.Area())
	for region, cells := range r.jigsaw {
		for _, cell := range cells {
			regions[p.Index(cell)] = region
		}
	}
	if p.BoxHeight == 0 && len(r.jigsaw) == p.Size && !slices.Contains(regions, -1) {
		p.Regions = regions
		return
	}
	for _, cells := range r.jigsaw {
		p.Rules = append(p.Rules, variant.Cage{Cells: cells})
	}
}

// readDisjointSets makes the cells at the same place in each box differ.
func (r *issReader) readDisjointSets() {
	p := r.puzzle
	if p.BoxHeight == 0 {
		r.fail("it needs boxes")
		return
	}
	places := make([]variant.Cell, p.Area())
	for index, cell := range p.Cells() {
		places[index] = variant.Cell{Row: cell.Row % p.BoxHeight, Column: cell.Column % p.BoxWidth}
	}
	sets, _ := partition(&p.Layout, places)
	for _, cells := range sets {
		p.Rules = append(p.Rules, variant.Cage{Cells: cells})
	}
}

// readEdges adds a rule for every two of the cells that share a side.
func (r *issReader) readEdges(mark func(a, b variant.Cell) variant.Rule) {
	cells := r.cells()
	if len(cells) < 2 || len(cells) > r.puzzle.Area() {
		r.fail("it needs cells that share a side")
		return
	}
	for i, a := range cells {
		if !slices.ContainsFunc(cells, a.Adjacent) {
			r.fail("%v shares a side with none of the other cells", a)
		}
		for _, b := range cells[i+1:] {
			if a.Adjacent(b) {
				r.puzzle.Rules = append(r.puzzle.Rules, mark(a, b))
			}
		}
	}
}

func (r *issReader) diagonal() variant.Diagonal {
	direction := strings.TrimPrefix(r.next(), "+")
	if direction != "1" && direction != "-1" {
		r.fail("its direction must be 1 or -1")
	}
	return variant.Diagonal{Rising: direction == "1"}
}

// arrow reads an arrow whose bulb is its first cells, taken in reading order.
func (r *issReader) arrow(bulb int) variant.Arrow {
	cells := r.cells()
	bulb = min(bulb, len(cells))
	slices.SortFunc(cells[:bulb], readingOrder)
	return variant.Arrow{Bulb: cells[:bulb:bulb], Shaft: cells[bulb:]}
}

func readingOrder(a, b variant.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

func (r *issReader) sandwich() variant.Sandwich {
	sum, line := r.number(), strings.ToUpper(r.next())
	n, _ := number(line[min(len(line), 1):])
	if n < 1 || n > r.puzzle.Size || line[0] != 'R' && line[0] != 'C' {
		r.fail("%.20q is not a row or column, such as R4 or C4", line)
	}
	return variant.Sandwich{Vertical: strings.HasPrefix(line, "C"), Index: n - 1, Sum: sum}
}

// littleKillerAt returns the diagonal that ISS names by a cell on the border.
func littleKillerAt(start variant.Cell, size int) (rule variant.LittleKiller, ok bool) {
	rule.Start = start
	switch last := size - 1; {
	case start.Row == last && (start.Column == 0 || start.Column == last):
		return rule, false
	case start.Column == 0:
	case start.Row == 0:
		rule.Left = true
	case start.Column == last:
		rule.Up, rule.Left = true, true
	case start.Row == last:
		rule.Up = true
	default:
		return rule, false
	}
	return rule, true
}
