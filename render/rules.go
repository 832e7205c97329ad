package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

const clueSize = 28

// drawRules draws each rule and notes its instruction. Lines differ in form as
// well as in colour, as most printers have only black.
func (c *canvas) drawRules() {
	if c.Puzzle.Regions != nil {
		c.instruct("Each row, column and outlined region holds every digit once.")
	}
	if len(c.Puzzle.Grids) > 1 {
		c.instruct("Each of the overlapping grids is a Sudoku.")
	}
	if c.Puzzle.Regions == nil && c.Puzzle.BoxHeight == 0 {
		c.instruct("Each row and column holds every digit once.")
	}
	if c.Puzzle.Size != 9 {
		c.instruct(c.digitsInstruction())
	}
	if c.Puzzle.Candidates != nil {
		c.instruct("A cell with small digits takes one of them.")
	}
	byDepth := func(a, b variant.Rule) int { return cmp.Compare(depth(a), depth(b)) }
	for _, rule := range slices.SortedStableFunc(slices.Values(c.Puzzle.Rules), byDepth) {
		c.instruct(c.drawRule(rule))
	}
}

// withParityRules restates a puzzle's limits on candidates as odd and even
// cells, if that is all they are. Some notations have no other way to say it.
func (d *Drawing) withParityRules() *Drawing {
	if d.Puzzle.Candidates == nil {
		return d
	}
	const odd = 0x5555555555555555
	all := variant.DigitsUpTo(d.Puzzle.Size)
	restated := *d
	restated.Puzzle = d.Puzzle.Clone()
	restated.Puzzle.Candidates = nil
	for _, cell := range d.Puzzle.Cells() {
		switch d.Puzzle.Allowed(cell) {
		case all:
		case all & odd:
			restated.Puzzle.Rules = append(restated.Puzzle.Rules, variant.Odd{Cell: cell})
		case all &^ odd:
			restated.Puzzle.Rules = append(restated.Puzzle.Rules, variant.Even{Cell: cell})
		default:
			return d
		}
	}
	return &restated
}

func (c *canvas) instruct(sentence string) {
	if !slices.Contains(c.instructions, sentence) {
		c.instructions = append(c.instructions, sentence)
	}
}

func (c *canvas) digitsInstruction() string {
	size := uint8(c.Puzzle.Size)
	if size > 9 && c.alphabet.symbol(10) == "A" {
		if size == 10 {
			return "The digits are " + c.alphabet.symbol(1) + " to 9, and A for 10."
		}
		return fmt.Sprintf("The digits are %s to 9, and A to %s for 10 to %d.", c.alphabet.symbol(1), c.alphabet.symbol(size), size)
	}
	return fmt.Sprintf("The digits run from %s to %s.", c.alphabet.symbol(1), c.alphabet.symbol(size))
}

// depth puts broad shapes beneath narrow ones, so that none is hidden.
func depth(rule variant.Rule) int {
	switch rule.(type) {
	case variant.Renban:
		return 1
	case variant.Odd, variant.Even, variant.Thermo:
		return 2
	case variant.RegionSum, variant.Whisper, variant.Palindrome:
		return 3
	case variant.Dot, variant.XV, variant.Quad:
		return 5
	case variant.StrictKropki, variant.StrictXV:
		return 6
	}
	return 4
}

// drawRule returns the rule's instruction, which for some is all there is to show.
func (c *canvas) drawRule(rule variant.Rule) string {
	layout := &c.Puzzle.Layout
	switch r := rule.(type) {
	case variant.Cage:
		return c.drawCage(r)
	case variant.KenKen:
		return c.drawKenKen(r)
	case variant.Diagonal:
		for _, cells := range r.Groups(layout) {
			from, to := centre(cells[0]), centre(cells[len(cells)-1])
			const toCorner = -0.707 * CellSize
			c.rules = append(c.rules, line(Paint{Stroke: regionSum, Width: 3}, from.towards(to, toCorner), to.towards(from, toCorner)))
		}
		return "No digit repeats on a marked diagonal."
	case variant.Windoku:
		for _, cells := range r.Groups(layout) {
			c.shading = append(c.shading, outline(cells, 0, Paint{Fill: shading}))
		}
		return "No digit repeats in a shaded window."
	case variant.Odd:
		c.rules = append(c.rules, Circle{centre(r.Cell), 39, Paint{Fill: grey}})
		return "A grey disc holds an odd digit."
	case variant.Even:
		c.rules = append(c.rules, square(Paint{Fill: grey}, centre(r.Cell), 37))
		return "A grey square holds an even digit."
	case variant.Thermo:
		c.drawLine(r.Cells, Paint{Stroke: grey, Width: 26})
		c.rules = append(c.rules, Circle{centre(r.Cells[0]), 38, Paint{Fill: grey}})
		return "Digits rise along a thermometer, from its bulb."
	case variant.Arrow:
		return c.drawArrow(r)
	case variant.Between:
		c.drawLine(r.Cells, Paint{Stroke: hairline, Width: 5})
		c.drawBulb(r.Cells[:1])
		c.drawBulb(r.Cells[len(r.Cells)-1:])
		return "Digits on a line that joins two circles lie strictly between those in the circles."
	case variant.Palindrome:
		c.drawLine(r.Cells, Paint{Stroke: grey, Width: 14})
		c.drawLine(r.Cells, Paint{Stroke: hairline, Width: 3, Dash: 8})
		return "A grey line with dashes reads the same from both ends."
	case variant.Renban:
		c.drawLine(r.Cells, Paint{Stroke: renban, Width: 42})
		return "A broad purple line holds consecutive digits, in any order."
	case variant.Whisper:
		return c.drawWhisper(r)
	case variant.RegionSum:
		c.drawLine(r.Cells, Paint{Stroke: regionSum, Width: 18})
		c.drawLine(r.Cells, Paint{Stroke: paper, Width: 9})
		return "Thick walls cut a hollow blue line into pieces with equal sums."
	case variant.Dot:
		return c.drawDot(r)
	case variant.XV:
		return c.drawXV(r)
	case variant.Quad:
		return c.drawQuad(r)
	case variant.Sandwich:
		cells := r.Cells(layout)
		c.drawOutside(strconv.Itoa(r.Sum), centre(cells[0]).towards(centre(cells[1]), -90), 40)
		return fmt.Sprintf("A number beside a row or column is the sum of the digits between its %s and its %s.",
			c.alphabet.symbol(1), c.alphabet.symbol(uint8(layout.Size)))
	case variant.LittleKiller:
		return c.drawLittleKiller(r)
	}
	return unmarkedInstruction(rule)
}

func unmarkedInstruction(rule variant.Rule) string {
	switch rule {
	case variant.AntiKing{}:
		return "Cells that touch at a corner hold different digits."
	case variant.AntiKnight{}:
		return "Cells a knight's move apart hold different digits."
	case variant.NonConsecutive{}:
		return "Cells that share a side never hold consecutive digits."
	case variant.StrictKropki{}:
		return "All dots are given: without one, neighbours are not consecutive, nor is one twice the other."
	case variant.StrictKropki{Only: variant.White}:
		return "Neighbours with no dot are never consecutive."
	case variant.StrictKropki{Only: variant.Black}:
		return "Of neighbours with no dot, one is never twice the other."
	case variant.StrictXV{}:
		return "Neighbours with no X or V add up to neither 10 nor 5."
	}
	return "Also: " + rule.String() + "."
}

func (c *canvas) drawLine(cells []variant.Cell, paint Paint) {
	paint.Round = true
	c.rules = append(c.rules, line(paint, centres(cells)...))
}

const bulbRadius = 40

// drawBulb draws a ring round one cell, or a pill round several.
func (c *canvas) drawBulb(cells []variant.Cell) {
	if len(cells) == 1 {
		c.rules = append(c.rules, Circle{centre(cells[0]), bulbRadius - 2, Paint{Fill: paper, Stroke: hairline, Width: 4}})
		return
	}
	c.drawLine(cells, Paint{Stroke: hairline, Width: 2 * bulbRadius})
	c.drawLine(cells, Paint{Stroke: paper, Width: 2*bulbRadius - 8})
}

func (c *canvas) drawArrow(r variant.Arrow) string {
	first := centre(r.Shaft[0])
	start := slices.MinFunc(centres(r.Bulb), func(a, b Point) int { return cmp.Compare(a.minus(first).length(), b.minus(first).length()) })
	shaft := append([]Point{start.towards(first, bulbRadius)}, centres(r.Shaft)...)
	before, tip := shaft[len(shaft)-2], &shaft[len(shaft)-1]
	*tip = tip.towards(before, -22)
	c.rules = append(c.rules, Path{Runs: [][]Point{shaft, arrowhead(before, *tip, 18)}, Paint: Paint{Stroke: hairline, Width: 4, Round: true}})
	c.drawBulb(r.Bulb)
	return "The digits along an arrow add up to the number in its circle."
}

func (c *canvas) drawWhisper(r variant.Whisper) string {
	c.drawLine(r.Cells, Paint{Stroke: whisper, Width: 14})
	alike := !slices.ContainsFunc(c.Puzzle.Rules, func(rule variant.Rule) bool {
		other, ok := rule.(variant.Whisper)
		return ok && other.Difference != r.Difference
	})
	if alike {
		return fmt.Sprintf("Neighbours on a green line differ by at least %d.", r.Difference)
	}
	c.drawOnEdge(strconv.Itoa(r.Difference), Paint{Fill: paper, Stroke: whisper, Width: 3}, r.Cells[:min(2, len(r.Cells))]...)
	return "Neighbours on a green line differ by at least the number on it."
}

func (c *canvas) drawCage(r variant.Cage) string {
	c.drawDashedOutline(r.Cells)
	if r.Sum != 0 {
		c.drawInCorner(strconv.Itoa(r.Sum), r.Cells)
	}
	return "The digits in a dashed cage all differ, and add up to the number in its corner."
}

func (c *canvas) drawKenKen(r variant.KenKen) string {
	text := strconv.FormatInt(r.Target, 10)
	if len(r.Cells) > 1 {
		text += map[variant.Operation]string{variant.Add: "+", variant.Subtract: "−", variant.Multiply: "×", variant.Divide: "÷"}[r.Operation]
	}
	if c.Puzzle.Region(r.Cells[0]) < 0 {
		c.clues = append(c.clues, c.cageOutline(r.Cells, 0, Paint{Stroke: black, Width: thick}))
	} else {
		c.drawDashedOutline(r.Cells)
	}
	c.drawInCorner(text, r.Cells)
	return "A cage's digits give its number by the operation shown, and may repeat."
}

// drawDashedOutline keeps inside any cages that share its cells.
func (c *canvas) drawDashedOutline(cells []variant.Cell) {
	crossed := 0
	for _, cell := range cells {
		crossed = max(crossed, c.cages[cell])
	}
	for _, cell := range cells {
		c.cages[cell] = crossed + 1
	}
	c.clues = append(c.clues, c.cageOutline(cells, float64(9+6*(crossed%4)), Paint{Stroke: black, Width: 1.8, Dash: 7}))
}

// cageOutline also names the cells of a cage whose outline could pass for several.
func (c *canvas) cageOutline(cells []variant.Cell, inset float64, paint Paint) Path {
	path := outline(cells, inset, paint)
	if len(path.Runs) > 1 {
		c.instruct("One cage is " + strings.Trim(fmt.Sprint(cells), "[]") + ".")
	}
	return path
}

// drawInCorner writes a cage's clue in its first cell, after any that is there already.
func (c *canvas) drawInCorner(text string, cells []variant.Cell) {
	first := slices.MinFunc(cells, func(a, b variant.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	length := float64(utf8.RuneCountInString(text)) + 0.3
	size := min(clueSize, (CellSize-10)/(length*digitWidth))
	from := corner(first).plus(Point{5 + c.cornerText[first], 5})
	to := from.plus(Point{length * digitWidth * size, size*digitHeight + 6})
	if c.cages[first] > 0 { // break the dashes
		c.digits = append(c.digits, rectangle(Paint{Fill: paper}, from, to))
	}
	c.digits = append(c.digits, Label{Text: text, At: Point{from.X + 2, to.Y - 3}, Size: size, Ink: black, Left: true})
	c.cornerText[first] += to.X - from.X + 6
}

func (c *canvas) drawDot(r variant.Dot) string {
	fill, instruction := whiteDot, "Digits joined by a white dot differ by 1."
	if r.Color == variant.Black {
		fill, instruction = blackDot, "Of digits joined by a black dot, one is twice the other."
	}
	c.clues = append(c.clues, Circle{c.edgePlace(r.A, r.B), 11, Paint{Fill: fill, Stroke: black, Width: 2}})
	return instruction
}

func (c *canvas) drawXV(r variant.XV) string {
	letter := "X"
	if r.Sum == 5 {
		letter = "V"
	}
	c.drawOnEdge(letter, Paint{Fill: paper}, r.A, r.B)
	return fmt.Sprintf("Digits joined by %s add up to %d.", letter, r.Sum)
}

func (c *canvas) drawOnEdge(text string, backing Paint, cells ...variant.Cell) {
	middle := c.edgePlace(cells[0], cells[len(cells)-1])
	label := centredLabel(text, middle, 28, black)
	label.Bold = true
	c.clues = append(c.clues, Circle{middle, 16, backing}, label)
}

// edgePlace returns the point between two cells or, if a clue is there already, one beside it.
func (c *canvas) edgePlace(a, b variant.Cell) Point {
	middle := mean(centre(a), centre(b))
	c.edgeClues[middle]++
	side := [...]float64{-28, 0, 28}[c.edgeClues[middle]%3]
	return middle.plus(centre(b).minus(centre(a)).unit().turned().times(side))
}

func (c *canvas) drawQuad(r variant.Quad) string {
	middle := corner(r.Corner).plus(Point{CellSize, CellSize})
	c.clues = append(c.clues, Circle{middle, 28, Paint{Fill: paper, Stroke: black, Width: 2}})
	rows := slices.Collect(slices.Chunk(r.Digits, 2))
	for i, row := range rows {
		for j, digit := range row {
			offset := Point{float64(2*j+1-len(row)) * 9.5, float64(2*i+1-len(rows)) * 10}
			symbol := c.alphabet.symbol(digit)
			c.clues = append(c.clues, centredLabel(symbol, middle.plus(offset), float64(28-7*utf8.RuneCountInString(symbol)), black))
		}
	}
	return "The digits in a circle on a corner all appear in the four cells around it."
}

func (c *canvas) drawLittleKiller(r variant.LittleKiller) string {
	step := Point{1, 1}
	if r.Left {
		step.X = -1
	}
	if r.Up {
		step.Y = -1
	}
	back := func(distance float64) Point { return centre(r.Start).minus(step.times(distance)) }
	c.clues = append(c.clues, Path{
		Runs:  [][]Point{{back(78), back(56)}, arrowhead(back(78), back(56), 12)},
		Paint: Paint{Stroke: black, Width: 3, Round: true},
	})
	c.drawOutside(strconv.Itoa(r.Sum), back(98), 34)
	return "A number with an arrow is the sum of the diagonal that it points along; digits may repeat there."
}

func (c *canvas) drawOutside(text string, middle Point, size float64) {
	c.clues = append(c.clues, centredLabel(text, middle, size, black))
	c.include(middle, size*max(0.8, float64(len(text))*digitWidth/2))
}
