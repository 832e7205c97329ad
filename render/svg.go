package render

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
)

// SVG returns the drawing as an image that stands alone or goes inline in a
// page. It has no script, style sheet or outside reference. Each [Layer] is a
// group whose class is its name, and coordinates are those of the [Figure].
func (d *Drawing) SVG(theme Theme) []byte {
	figure := d.Figure()
	w := svgWriter{theme: theme}
	size := figure.Size()
	const pixels = 0.6
	w.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle"`)
	fmt.Fprintf(&w, ` viewBox="%s %s %s %s"`, decimal(figure.Min.X), decimal(figure.Min.Y), decimal(size.X), decimal(size.Y))
	w.number("width", size.X*pixels)
	w.number("height", size.Y*pixels)
	w.WriteString(">\n<title>")
	w.text(cmp.Or(d.Title, fmt.Sprintf("%dx%d puzzle", d.Puzzle.Height, d.Puzzle.Width)))
	w.WriteString("</title>\n")
	for _, layer := range figure.Layers {
		w.WriteString(`<g class="` + layer.Name + "\">\n")
		for _, shape := range layer.Shapes {
			w.shape(shape)
		}
		w.WriteString("</g>\n")
	}
	w.WriteString("</svg>\n")
	return w.Bytes()
}

type svgWriter struct {
	bytes.Buffer
	theme Theme
}

func (w *svgWriter) shape(shape Shape) {
	switch s := shape.(type) {
	case Path:
		w.WriteString(`<path d="`)
		for _, run := range s.Runs {
			command := "M"
			for _, point := range run {
				w.WriteString(command + decimal(point.X) + " " + decimal(point.Y))
				command = "L"
			}
			if s.Closed {
				w.WriteString("Z")
			}
		}
		w.WriteString(`"`)
		w.paint(s.Paint)
	case Circle:
		w.WriteString("<circle")
		w.number("cx", s.Center.X)
		w.number("cy", s.Center.Y)
		w.number("r", s.Radius)
		w.paint(s.Paint)
	case Label:
		w.label(s)
	}
}

// paint ends an element.
func (w *svgWriter) paint(p Paint) {
	w.ink("fill", p.Fill)
	if p.Stroke != 0 {
		w.ink("stroke", p.Stroke)
		w.number("stroke-width", p.Width)
	}
	if p.Dash != 0 {
		w.number("stroke-dasharray", p.Dash)
	}
	if p.Wall {
		w.WriteString(` class="wall" stroke-linecap="square"`)
	}
	if p.Round {
		w.WriteString(` stroke-linecap="round" stroke-linejoin="round"`)
	}
	w.WriteString("/>\n")
}

func (w *svgWriter) label(l Label) {
	w.WriteString("<text")
	w.number("x", l.At.X)
	w.number("y", l.At.Y)
	w.number("font-size", l.Size)
	w.ink("fill", l.Ink)
	if l.Left {
		w.WriteString(` text-anchor="start"`)
	}
	if l.Angle != 0 {
		fmt.Fprintf(w, ` transform="rotate(%s %s %s)"`, decimal(l.Angle), decimal(l.Pivot().X), decimal(l.Pivot().Y))
	}
	if l.Bold {
		w.WriteString(` font-weight="bold"`)
	}
	w.WriteString(">")
	w.text(l.Text)
	w.WriteString("</text>\n")
}

func (w *svgWriter) text(text string) {
	_ = xml.EscapeText(w, []byte(text)) // a buffer cannot fail
}

func (w *svgWriter) ink(attribute string, ink Ink) {
	hex := func(theme Theme) string {
		c := ink.Color(theme)
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	switch {
	case ink == 0:
		fmt.Fprintf(w, ` %s="none"`, attribute)
	case w.theme == Auto:
		fmt.Fprintf(w, ` %s="light-dark(%s,%s)"`, attribute, hex(Light), hex(Dark))
	default:
		fmt.Fprintf(w, ` %s="%s"`, attribute, hex(w.theme))
	}
}

func (w *svgWriter) number(attribute string, value float64) {
	w.WriteString(" " + attribute + `="` + decimal(value) + `"`)
}

func decimal(value float64) string {
	return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64)
}
