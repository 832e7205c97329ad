package render

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file draws what a setter added to the rules: drawings and words.

// drawDrawings puts what could be seen through at the bottom, since no ink is transparent.
func (c *canvas) drawDrawings() {
	for _, d := range c.Puzzle.Drawings {
		layer := &c.rules
		switch sheer := d.Fill != 0 && uint8(d.Fill) != 0xff; {
		case d.Over && !(sheer && d.Width > 0.5):
			layer = &c.signs
		case sheer || min(d.Width, d.Height) >= 1:
			layer = &c.shading
		}
		c.drawDrawing(d, layer)
	}
}

func (c *canvas) drawDrawing(d variant.Drawing, layer *[]Shape) {
	points := make([]Point, len(d.Points))
	for i, point := range d.Points {
		points[i] = Point{point[1], point[0]}.times(CellSize)
	}
	paint := Paint{Fill: inkOf(d.Fill, true), Stroke: inkOf(d.Stroke, d.Thickness > 0.1), Width: d.Thickness * CellSize, Round: true}
	textInk := cmp.Or(inkOf(d.TextColor, false), black)
	path := Path{Runs: [][]Point{points}, Paint: paint}
	switch d.Kind {
	case variant.DrawnCage:
		cells := make([]variant.Cell, len(points))
		for i, point := range d.Points {
			cells[i] = point.Cell()
			c.include(centre(cells[i]), CellSize/2)
		}
		if d.Stroke != 0 {
			c.clues = append(c.clues, outline(cells, 9, Paint{Stroke: paint.Stroke, Width: 2.5, Dash: 7}))
			c.cages[slices.MinFunc(cells, variant.Cell.Compare)]++
		}
		c.drawInCorner(oneLine(d.Text), cells)
		return
	case variant.DrawnArrow:
		path.Runs = append(path.Runs, arrowhead(points[len(points)-2], points[len(points)-1], 10+2*paint.Width))
	case variant.DrawnBox, variant.DrawnOval:
		// Whether a dot is black or white is its meaning, whatever the paper.
		if dot := map[variant.Tint]variant.Ink{0x000000ff: variant.BlackInk, 0xffffffff: variant.WhiteInk}[d.Fill]; dot != 0 &&
			d.Kind == variant.DrawnOval && d.Width < 0.5 && d.Text == "" && (d.Stroke != 0 || dot == variant.BlackInk) {
			paint.Fill, paint.Stroke, paint.Width = Ink(dot), black, 2
		}
		path = polygon(paint, shapeOutline(d, points[0])...)
	}
	if paint.Fill != 0 || paint.Stroke != 0 {
		*layer = append(*layer, path)
		for _, point := range path.Runs[0] {
			c.include(point, paint.Width/2)
		}
	}
	size, lines := c.enlarged(d.TextSize*CellSize, largestClue), strings.Split(d.Text, "\n")
	for i, text := range lines {
		if text = oneLine(text); text != "" && d.TextSize > 0 {
			middle := points[0].plus(Point{0, size * (float64(i) - float64(len(lines)-1)/2)})
			label := centredLabel(text, middle, size, textInk)
			label.Angle = d.Angle
			c.signs = append(c.signs, label)
			aside := Point{size * digitWidth * float64(utf8.RuneCountInString(text)-1) / 2, 0}
			c.include(middle.plus(aside), size*0.7)
			c.include(middle.minus(aside), size*0.7)
		}
	}
}

// shapeOutline returns the corners of a box, or points all round a pill.
func shapeOutline(d variant.Drawing, middle Point) (points []Point) {
	radius, steps := 0.0, 1
	if d.Kind == variant.DrawnOval {
		radius, steps = min(d.Width, d.Height)/2, 9
	}
	sin, cos := math.Sincos(d.Angle * math.Pi / 180)
	for quarter, sign := range []Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for step := range steps {
			y, x := math.Sincos((float64(quarter) + float64(step)/8) * math.Pi / 2)
			x, y = sign.X*(d.Width/2-radius)+x*radius, sign.Y*(d.Height/2-radius)+y*radius
			points = append(points, middle.plus(Point{x*cos - y*sin, x*sin + y*cos}.times(CellSize)))
		}
	}
	return points
}

// inkOf returns a setter's colour as it looks on white paper. On dark paper it
// keeps its hue and swaps light for dark; it is dim if digits must show on it.
func inkOf(tint variant.Tint, underDigits bool) Ink {
	if tint == 0 {
		return 0
	}
	var channels [3]float64
	for i := range channels {
		channels[i] = 1 - (1-float64(uint8(tint>>(24-8*i)))/0xff)*float64(uint8(tint))/0xff
	}
	high, low := slices.Max(channels[:]), slices.Min(channels[:])
	var light, dark Ink
	for i, channel := range channels {
		swapped := math.Pow(max(channel+1-high-low, 0), 0.7) // the eye needs more on dark paper
		if underDigits {
			swapped *= 0.6
		} else {
			swapped += (1 - swapped) * 0.4 * (high - low)
		}
		ground := float64(uint8(shades[paper][1] >> (16 - 8*i)))
		light, dark = light<<8|Ink(math.Round(channel*0xff)), dark<<8|Ink(math.Round(ground+swapped*(0xee-ground)))
	}
	return ownInk | light<<24 | dark
}

// oneLine turns white space and control characters into single spaces.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
