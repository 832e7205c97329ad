package pdf

import (
	"image/color"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// This file draws the shapes of a figure, as a press can hold them.

// figure draws one at a scale, by the middle of its top.
func (d *document) figure(figure render.Figure, at render.Point, scale float64) {
	figure = typeface.Bounded(figure)
	origin := render.Point{X: at.X - (figure.Min.X+figure.Max.X)/2*scale, Y: at.Y - figure.Min.Y*scale}
	onPage := func(p render.Point) (x, y float64) {
		return d.left + origin.X + p.X*scale, margin + origin.Y + p.Y*scale
	}
	figure.Layers[0].Shapes = figure.Layers[0].Shapes[1:] // the paper is white already
	for _, layer := range figure.Layers {
		var bold []render.Label // these come last, to save changing the font for every other digit
		for _, shape := range layer.Shapes {
			switch s := shape.(type) {
			case render.Path:
				d.path(s, scale, onPage)
			case render.Circle:
				x, y := onPage(s.Center)
				d.Circle(x, y, s.Radius*scale, d.paint(s.Paint, scale))
			case render.Label:
				if s.Bold && layer.Name == "digits" {
					bold = append(bold, s)
				} else {
					d.label(s, scale, onPage)
				}
			}
		}
		for _, label := range bold {
			d.label(label, scale, onPage)
		}
	}
}

func (d *document) label(l render.Label, scale float64, onPage func(render.Point) (x, y float64)) {
	anchor, s := middle, style{l.Size * scale, l.Bold, pressInk(l.Ink)}
	if l.Left {
		anchor = start
	}
	if l.Angle != 0 {
		d.use(s) // the end of the turn would undo it
		d.TransformBegin()
		defer d.TransformEnd()
		x, y := onPage(l.Pivot())
		d.TransformRotate(-l.Angle, x, y)
	}
	x, y := onPage(l.At)
	d.write(typeface.Settable(l.Text), x-d.left, y-margin, anchor, s)
}

// path writes its own operators, as the library takes several times as long over each.
func (d *document) path(path render.Path, scale float64, onPage func(render.Point) (x, y float64)) {
	text := d.scratch.AvailableBuffer()
	for _, run := range path.Runs {
		operator := " m "
		for _, point := range run {
			x, y := onPage(point)
			text = append(d.appendPoint(text, x, y), operator...)
			operator = " l "
		}
		if path.Closed {
			text = append(text, "h "...)
		}
	}
	if len(text) > 0 {
		operator := d.paint(path.Paint, scale)
		d.writeRaw(text)
		d.DrawPath(operator)
	}
}

// paint sets the colours and the line, and returns the library's name for using them.
func (d *document) paint(paint render.Paint, scale float64) (operator string) {
	if paint.Fill != 0 {
		d.setFill(pressInk(paint.Fill))
		operator = "F"
	}
	if paint.Stroke != 0 {
		p := pen{pressInk(paint.Stroke), max(paint.Width*scale, thinnest), paint.Dash * scale, "butt"}
		switch {
		case paint.Wall:
			p.ends, p.width = "square", max(p.width, 2.25*thinnest)
		case paint.Round:
			p.ends = "round"
		}
		d.setPen(p)
		operator += "D"
	}
	return operator
}

// pressInk returns an ink as a press can hold it: a near black is solid, and no grey is below a tenth.
func pressInk(ink render.Ink) color.RGBA {
	const darkest, palest = 0x11, 0xe5
	c := ink.Color(render.Light)
	switch isGrey := c.R == c.G && c.G == c.B; {
	case isGrey && c.R <= darkest:
		return color.RGBA{}
	case isGrey && c.R > palest && c.R < 0xff:
		c.R, c.G, c.B = palest, palest, palest
	}
	return c
}
