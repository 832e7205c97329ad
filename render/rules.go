package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

// The usual size of a clue, and the largest that leaves room for a digit beside it.
const (
	clueSize    = 28
	largestClue = 46
)

// drawRules draws the look of each rule. Broad ones go beneath narrow ones, so that none is hidden.
func (c *canvas) drawRules() {
	breadth := func(d variant.Description) float64 {
		if len(d.Look) == 0 {
			return 0
		}
		return d.Look[0].Width
	}
	descriptions := c.Puzzle.Descriptions()
	giveLetters(descriptions)
	slices.SortStableFunc(descriptions, func(a, b variant.Description) int { return cmp.Compare(breadth(b), breadth(a)) })
	for _, d := range descriptions {
		for _, mark := range d.Look {
			if len(mark.Cells) > 0 {
				c.drawMark(mark)
			}
		}
	}
}

// giveLetters puts A, B and so on where the rules' marks ask for a letter, and AA after Z.
func giveLetters(descriptions []variant.Description) {
	given, letter := 0, ""
	for _, d := range descriptions {
		for i, mark := range d.Look {
			if mark.NewLetter {
				given, letter = given+1, ""
				for n := given; n > 0; n = (n - 1) / 26 {
					letter = string(rune('A'+(n-1)%26)) + letter
				}
			}
			d.Look[i].Text = strings.ReplaceAll(mark.Text, variant.Letter, letter)
		}
	}
}

func (c *canvas) drawMark(m variant.Mark) {
	fill, stroke := Paint{Fill: Ink(m.Ink)}, Paint{Stroke: Ink(m.Ink), Width: m.Width}
	if m.Dashed {
		stroke.Dash = max(8, 2*m.Width)
	}
	first, last := m.Cells[0], m.Cells[len(m.Cells)-1]
	switch m.Form {
	case variant.Stroke:
		c.drawLine(m.Cells, stroke)
	case variant.Teeth:
		stroke.Dash = 7
		c.rules = append(c.rules, line(stroke, centres(m.Cells)...))
	case variant.Pointer:
		c.drawPointer(m.Cells, stroke)
	case variant.Dart:
		from, tip := centre(first).towards(centre(last), 30), centre(first).towards(centre(last), 45)
		c.clues = append(c.clues, polygon(fill, arrowhead(from, tip, 16)...))
	case variant.Sweep:
		const toCorner = -0.707 * CellSize
		from, to := centre(first), centre(last)
		c.rules = append(c.rules, line(stroke, from.towards(to, toCorner), to.towards(from, toCorner)))
	case variant.Disc, variant.Tile:
		for _, cell := range m.Cells {
			c.rules = append(c.rules, figureOf(m.Form, centre(cell), m.Width/2, fill))
		}
	case variant.Diamond:
		for _, cell := range m.Cells {
			c.rules = append(c.rules, figureOf(m.Form, centre(cell), 36, Paint{Fill: paper, Stroke: stroke.Stroke, Width: 5}))
		}
	case variant.Note:
		for _, cell := range m.Cells {
			c.drawNote(m.Text, cell)
		}
	case variant.Ring:
		c.drawBulb(m.Cells)
	case variant.Shade:
		c.shading = append(c.shading, outline(m.Cells, 0, fill))
	case variant.Fence:
		c.drawDashedOutline(m.Cells, m.Ink)
		c.drawInCorner(m.Text, m.Cells)
	case variant.Wall:
		c.clues = append(c.clues, c.cageOutline(m.Cells, 0, Paint{Stroke: black, Width: thick, Wall: true}))
		c.drawInCorner(m.Text, m.Cells)
	case variant.Spot:
		c.drawSpot(c.edgePlace(first, last), m.Ink, m.Text)
	case variant.Tag:
		middle, size := c.edgePlace(first, last), c.enlarged(clueSize, largestClue)
		label := centredLabel(m.Text, middle, size, black)
		label.Bold = true
		c.signs = append(c.signs, Circle{middle, size * 16 / clueSize, Paint{Fill: paper, Stroke: stroke.Stroke, Width: 3}}, label)
	case variant.Chevron:
		middle := c.edgePlace(first, last)
		barbs := arrowhead(centre(first), middle.towards(centre(last), 9), 18)
		c.signs = append(c.signs, Circle{middle, 14, Paint{Fill: paper}}, line(Paint{Stroke: black, Width: 4, Round: true}, barbs...))
	case variant.Badge:
		c.drawBadge(mean(centres(m.Cells)...), m.Digits)
	case variant.Margin:
		c.drawInMargin(m.Text, first, m.Frame)
	case variant.Slant:
		c.drawSlant(m.Text, first, last)
	}
}

// figureOf returns a disc, a square or a diamond of about the same size.
func figureOf(form variant.Form, middle Point, radius float64, paint Paint) Shape {
	switch form {
	case variant.Tile:
		return square(paint, middle, radius)
	case variant.Diamond:
		across, down := Point{1.25 * radius, 0}, Point{0, 1.25 * radius}
		return polygon(paint, middle.minus(down), middle.plus(across), middle.plus(down), middle.minus(across))
	}
	return Circle{middle, radius, paint}
}

// drawNote takes two lines for a text that would be too small on one.
func (c *canvas) drawNote(text string, cell variant.Cell) {
	if letters := []rune(text); len(letters) > 4 && float64(len(letters))*digitWidth*c.SmallestText > CellSize-14-2*c.noteInset(cell) {
		c.drawAtFoot(string(letters[len(letters)/2:]), cell)
		text = string(letters[:len(letters)/2])
	}
	c.drawAtFoot(text, cell)
}

// noteInset keeps a note inside any cages.
func (c *canvas) noteInset(cell variant.Cell) float64 {
	return [...]float64{0, 7, 13}[min(c.cages[cell], 2)]
}

// drawAtFoot writes at the foot of a cell, as far right as the text fits.
func (c *canvas) drawAtFoot(text string, cell variant.Cell) {
	width, inset, size := digitWidth*float64(utf8.RuneCountInString(text)), c.noteInset(cell), 20.0
	if inset > 0 {
		size = 16
	}
	size = min(c.enlarged(size, 32), (CellSize-14-2*inset)/width)
	above := math.Mod(c.footText[cell], 88)
	c.footText[cell] += max(22, size)
	c.clues = append(c.clues, centredLabel(text, centre(cell).plus(Point{43 - inset - width*size/2, 37 - 0.8*inset - above - max(0, size-20)*digitHeight/2}), size, muted))
}

func (c *canvas) drawSpot(middle Point, ink variant.Ink, text string) {
	paint := Paint{Fill: Ink(ink), Stroke: black, Width: 2}
	if text == "" {
		c.signs = append(c.signs, Circle{middle, 11, paint})
		return
	}
	contrast := variant.BlackInk
	if ink == variant.BlackInk {
		contrast = variant.WhiteInk
	}
	size := c.enlarged(20, 36)
	c.signs = append(c.signs, Circle{middle, 0.75 * size, paint}, centredLabel(text, middle, size, Ink(contrast)))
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

func (c *canvas) drawPointer(cells []variant.Cell, paint Paint) {
	shaft := centres(cells)
	if len(shaft) < 2 {
		return
	}
	shaft[0] = shaft[0].towards(shaft[1], bulbRadius)
	before, tip := shaft[len(shaft)-2], &shaft[len(shaft)-1]
	*tip = tip.towards(before, -22)
	paint.Round = true
	c.rules = append(c.rules, Path{Runs: [][]Point{shaft, arrowhead(before, *tip, 18)}, Paint: paint})
}

// drawDashedOutline keeps inside any cages that share its cells.
func (c *canvas) drawDashedOutline(cells []variant.Cell, ink variant.Ink) {
	paint := Paint{Stroke: black, Width: 1.8, Dash: 7}
	if ink != 0 {
		paint.Stroke, paint.Width = Ink(ink), 5
	}
	crossed := 0
	for _, cell := range cells {
		crossed = max(crossed, c.cages[cell])
	}
	for _, cell := range cells {
		c.cages[cell] = crossed + 1
	}
	c.clues = append(c.clues, c.cageOutline(cells, float64(9+6*(crossed%4)), paint))
}

// cageOutline also names the cells of a cage whose outline could pass for several.
func (c *canvas) cageOutline(cells []variant.Cell, inset float64, paint Paint) Path {
	path := outline(cells, inset, paint)
	if len(path.Runs) > 1 {
		c.remarks = append(c.remarks, "One cage is "+strings.Trim(fmt.Sprint(cells), "[]")+".")
	}
	return path
}

// drawInCorner writes a cage's clue in its first cell, after any that is there already.
func (c *canvas) drawInCorner(text string, cells []variant.Cell) {
	if text == "" {
		return
	}
	first := slices.MinFunc(cells, variant.Cell.Compare)
	length := float64(utf8.RuneCountInString(text)) + 0.3
	size := min(c.enlarged(clueSize, largestClue), (CellSize-10)/(length*digitWidth))
	from := corner(first).plus(Point{5 + c.cornerText[first], 5})
	to := from.plus(Point{length * digitWidth * size, size*digitHeight + 6})
	if c.cages[first] > 0 { // break the dashes
		c.digits = append(c.digits, rectangle(Paint{Fill: paper}, from, to))
	}
	c.digits = append(c.digits, Label{Text: text, At: Point{from.X + 2, to.Y - 3}, Size: size, Ink: black, Left: true})
	c.cornerText[first] += to.X - from.X + 6
}

// edgePlace returns the point between two cells or, if a clue is there already, one beside it.
func (c *canvas) edgePlace(a, b variant.Cell) Point {
	middle := mean(centre(a), centre(b))
	if a == b { // a line of one cell
		return middle.minus(Point{0, CellSize / 3})
	}
	c.edgeClues[middle]++
	side := [...]float64{-28, 0, 28}[c.edgeClues[middle]%3]
	return middle.plus(centre(b).minus(centre(a)).unit().turned().times(side))
}

func (c *canvas) drawBadge(middle Point, digits []uint8) {
	size := 21.0
	if c.alphabet.symbols == nil {
		size = 14
	}
	scale := c.enlarged(size, 1.4*size) / size
	c.signs = append(c.signs, Circle{middle, 28 * scale, Paint{Fill: paper, Stroke: black, Width: 2}})
	rows := slices.Collect(slices.Chunk(digits, 2))
	for i, row := range rows {
		for j, digit := range row {
			offset := Point{float64(2*j+1-len(row)) * 9.5, float64(2*i+1-len(rows)) * 10}
			c.signs = append(c.signs, centredLabel(c.alphabet.symbol(digit), middle.plus(offset.times(scale)), size*scale, black))
		}
	}
}

// drawInMargin writes a clue near the grid or, if one is there already, further out.
func (c *canvas) drawInMargin(text string, cell variant.Cell, frame variant.Form) {
	rows, columns := c.Puzzle.Span()
	inside := variant.Cell{Row: min(max(cell.Row, 0), rows-1), Column: min(max(cell.Column, 0), columns-1)}
	distance := 90 + 70*float64(c.edgeClues[centre(cell)])
	c.edgeClues[centre(cell)]++
	middle := centre(inside).towards(centre(cell), distance)
	if frame == 0 {
		c.drawOutside(text, middle, c.enlarged(min(40, 96/float64(len(text))), min(60, 130/float64(len(text)))))
		return
	}
	scale := c.enlarged(32, 42) / 32
	c.clues = append(c.clues, figureOf(frame, middle, 28*scale, Paint{Stroke: black, Width: 2}))
	c.drawOutside(text, middle, 32*scale)
	c.include(middle, 38*scale)
}

func (c *canvas) drawSlant(text string, margin, start variant.Cell) {
	step := centre(start).minus(centre(margin)).times(1.0 / CellSize)
	back := func(distance float64) Point { return centre(start).minus(step.times(distance)) }
	c.clues = append(c.clues, Path{
		Runs:  [][]Point{{back(78), back(56)}, arrowhead(back(78), back(56), 12)},
		Paint: Paint{Stroke: black, Width: 3, Round: true},
	})
	size := c.enlarged(34, 52)
	c.drawOutside(text, back(81+size/2), size)
}

func (c *canvas) drawOutside(text string, middle Point, size float64) {
	c.clues = append(c.clues, centredLabel(text, middle, size, black))
	c.include(middle, size*max(0.8, float64(len(text))*digitWidth/2))
}
