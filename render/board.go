package render

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

// The widths of the grid's lines.
const (
	thin  = 1.5
	thick = 7
)

// A canvas collects the shapes of a drawing, layer by layer.
type canvas struct {
	*Drawing
	alphabet alphabet
	min, max Point

	shading, highlights, rules, clues, signs, digits, links, notes []Shape

	remarks    []string                 // on how a rule is drawn
	cages      map[variant.Cell]int     // how many outlines pass through a cell
	cornerText map[variant.Cell]float64 // how wide the clues in a cell's corner are
	footText   map[variant.Cell]float64 // how high the notes at its foot are
	edgeClues  map[Point]int
}

// restated returns the drawing with its puzzle in the form that players know.
func (d *Drawing) restated() *Drawing {
	restated := *d.withFoundRegions()
	restated.Puzzle = restated.Puzzle.WithParityRules()
	return &restated
}

// ruledCanvas returns a canvas on which the rules are drawn.
func (d *Drawing) ruledCanvas() *canvas {
	d = d.restated()
	c := &canvas{
		Drawing: d, alphabet: d.alphabet(),
		min:   Point{-thick, -thick},
		max:   corner(variant.Cell{Row: d.Puzzle.Rows(), Column: d.Puzzle.Columns()}).plus(Point{thick, thick}),
		cages: map[variant.Cell]int{}, cornerText: map[variant.Cell]float64{}, footText: map[variant.Cell]float64{}, edgeClues: map[Point]int{},
	}
	if _, shown := d.Puzzle.RegionCell(variant.Cell{}); shown {
		c.remarks = append(c.remarks, "A copy of the grid below holds each cell's region, numbered in the order of their first cells.")
	}
	c.drawDrawings()
	c.drawRules()
	return c
}

// Figure lays the drawing out as shapes.
func (d *Drawing) Figure() Figure {
	c := d.ruledCanvas()
	c.drawCells()
	c.drawHouses()
	c.drawLinks()
	if d.Coordinates {
		c.drawCoordinates()
	}
	if d.Instructions {
		c.drawInstructions()
	}
	if d.Title != "" {
		c.drawTitle()
	}
	layers := []Layer{
		{"paper", append([]Shape{rectangle(Paint{Fill: paper}, c.min, c.max)}, c.shading...)},
		{"highlights", c.highlights},
		{"rules", c.rules},
		{"grid", c.grid()},
		{"clues", append(c.clues, c.signs...)},
		{"digits", c.digits},
		{"links", c.links},
		{"notes", c.notes},
	}
	if c.Black {
		removeColour(layers)
	}
	return Figure{c.min, c.max, slices.DeleteFunc(layers, func(l Layer) bool { return len(l.Shapes) == 0 })}
}

// enlarged returns the size of a text that has room to grow to the largest.
func (c *canvas) enlarged(usual, largest float64) float64 {
	return max(usual, min(c.SmallestText, largest))
}

// include widens the figure to hold everything within a distance of a point.
func (c *canvas) include(p Point, distance float64) {
	c.min = Point{min(c.min.X, p.X-distance), min(c.min.Y, p.Y-distance)}
	c.max = Point{max(c.max.X, p.X+distance), max(c.max.Y, p.Y+distance)}
}

// drawTitle centres the title above all else, as large as surely fits.
func (c *canvas) drawTitle() {
	width := c.max.X - c.min.X
	size := width / float64(max(utf8.RuneCountInString(c.Title), 18))
	c.notes = append(c.notes, Label{Text: c.Title, At: Point{c.min.X + width/2, c.min.Y - 0.6*size}, Size: size, Ink: black})
	c.min.Y -= 1.8 * size
}

// grid returns the thin lines between cells and the thick walls of regions.
func (c *canvas) grid() []Shape {
	rows, columns := c.Puzzle.Rows(), c.Puzzle.Columns()
	lines := Path{Runs: make([][]Point, 0, rows+columns), Paint: Paint{Stroke: hairline, Width: thin}}
	walls := Path{Runs: make([][]Point, 0, rows+columns), Paint: Paint{Stroke: black, Width: thick, Wall: true}}
	if c.unwalled {
		walls.Paint = lines.Paint
	}
	plan := c.floorPlan()
	// trace follows each line between two rows, or two columns, and ends a run wherever its kind changes.
	trace := func(across, along int, cellAt func(i, j int) variant.Cell) {
		for i := range across + 1 {
			var run *Path
			start := 0
			for j := range along + 1 {
				var next *Path
				cell, before := cellAt(i, j), cellAt(i-1, j)
				if region := *plan.at(cell.Row, cell.Column); region != *plan.at(before.Row, before.Column) {
					next = &walls
				} else if region != outside {
					next = &lines
				}
				if next == run {
					continue
				}
				if run != nil {
					run.Runs = append(run.Runs, []Point{corner(cellAt(i, start)), corner(cell)})
				}
				run, start = next, j
			}
		}
	}
	trace(rows, columns, func(i, j int) variant.Cell { return variant.Cell{Row: i, Column: j} })
	trace(columns, rows, func(i, j int) variant.Cell { return variant.Cell{Row: j, Column: i} })
	return []Shape{lines, walls}
}

func (c *canvas) drawCells() {
	contents := c.contents()
	// Weight tells givens from entries where colour cannot.
	mixed := slices.ContainsFunc(contents, func(in content) bool { return in.digit != 0 && !in.given })
	size, drop := c.enlarged(62, 82), 0.0
	switch {
	case len(c.cornerText) > 0:
		size, drop = 52, 5+0.7*(c.enlarged(clueSize, largestClue)-clueSize)
	case c.alphabet.symbols == nil:
		size = c.enlarged(52, 64)
	}
	c.digits = slices.Grow(c.digits, len(contents))
	for i, cell := range c.Puzzle.Cells() {
		in := contents[i]
		if in.role != "" {
			c.drawCellHighlight(cell, in.role)
		}
		if in.digit == 0 {
			c.drawMarks(cell, in)
			continue
		}
		label := centredLabel(c.alphabet.symbol(in.digit), centre(cell), size, entry)
		if in.given {
			label.Ink, label.Bold = black, mixed
		}
		label.At.Y += drop
		c.digits = append(c.digits, label)
	}
}

// markPlace returns the centre of a candidate's own place in a cell, and the
// distance between such places.
func (c *canvas) markPlace(cell variant.Cell, digit uint8) (middle Point, pitch float64) {
	across := int(math.Ceil(math.Sqrt(float64(c.Puzzle.Digits.Len()))))
	down := (c.Puzzle.Digits.Len() + across - 1) / across
	middle, room := centre(cell), 90.0
	if len(c.cornerText) > 0 {
		middle.Y, room = middle.Y+10, 62
	}
	pitch = room / float64(across)
	offset := Point{float64(int(digit-1)%across) - float64(across-1)/2, float64(int(digit-1)/across) - float64(down-1)/2}
	return middle.plus(offset.times(pitch)), pitch
}

func (c *canvas) drawMarks(cell variant.Cell, in content) {
	for digit := range in.marks.All() {
		middle, pitch := c.markPlace(cell, digit)
		size := c.enlarged(0.8*pitch, 1.1*pitch)
		if c.alphabet.symbols == nil {
			size = 0.65 * pitch
		}
		label := centredLabel(c.alphabet.symbol(digit), middle, size, muted)
		if role := in.markRoles[digit]; role != "" {
			c.digits = append(c.digits, badge(role, middle, pitch/2)...)
			label.Ink = lookOf(role).ink
			if role == Place {
				label.Ink, label.Bold = paper, true
			}
		}
		c.digits = append(c.digits, label)
	}
}

func (c *canvas) drawCoordinates() {
	size := c.enlarged(28, 60)
	left, top := c.min.X-size, c.min.Y-size
	for row := range c.Puzzle.Rows() {
		c.notes = append(c.notes, centredLabel(strconv.Itoa(row+1), Point{left, centre(variant.Cell{Row: row}).Y}, size, muted))
	}
	for column := range c.Puzzle.Columns() {
		c.notes = append(c.notes, centredLabel(strconv.Itoa(column+1), Point{centre(variant.Cell{Column: column}).X, top}, size, muted))
	}
	c.include(Point{left, top}, size)
}
