package pdf

import (
	"image/color"
	"math"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

const family = "DejaVuSans"

// A document is a PDF being drawn from a layout.
type document struct {
	*fpdf.Fpdf
	layout *layout
	left   float64 // the margin of the current page
	// What the library was last told, since it writes every instruction into the file.
	font style
	pen  pen
	fill color.RGBA
}

// A pen is how lines are drawn.
type pen struct {
	ink         color.RGBA
	width, dash float64
	ends        string
}

func newDocument(l *layout) *document {
	d := &document{layout: l, Fpdf: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: l.paper.X, Ht: l.paper.Y}})}
	d.AddUTF8FontFromBytes(family, "", typeface.Of(false).TTF)
	d.AddUTF8FontFromBytes(family, "B", typeface.Of(true).TTF)
	d.SetFont(family, "", smallestType) // bookmarks are in the font's encoding
	if l.Links {
		d.SetTitle(l.title, true)
		d.SetAuthor(typeface.Tidy(l.Author), true)
	}
	d.SetProducer("Nonet", false)
	d.SetAutoPageBreak(false, 0)
	// Left alone, the library writes the time and the order of its maps into the file.
	d.SetCreationDate(time.Unix(0, 0).UTC())
	d.SetModificationDate(time.Unix(0, 0).UTC())
	d.SetCatalogSort(true)
	return d
}

func (d *document) addPage(p *page) {
	d.AddPage()
	if d.left = margin; p.number%2 == 1 {
		d.left += d.layout.gutter
	}
	if d.layout.Links && p.bookmark != "" {
		d.Bookmark(p.bookmark, 0, 0)
	}
	for _, mark := range p.marks {
		mark(d)
	}
}

func (d *document) write(text string, x, y, anchor float64, s style) {
	if text != "" {
		d.use(s)
		d.Text(d.left+x-anchor*s.width(text), margin+y, text)
	}
}

func (d *document) use(s style) {
	if s.size != d.font.size || s.bold != d.font.bold {
		weight := ""
		if s.bold {
			weight = "B"
		}
		d.SetFont(family, weight, s.size)
		d.font = s
	}
	d.setFill(s.ink)
}

// setFill keeps text and shapes in one colour, as a PDF does, or the library would restate it for each text.
func (d *document) setFill(ink color.RGBA) {
	if ink != d.fill {
		d.fill = ink
		d.SetTextColor(channels(ink))
		d.SetFillColor(channels(ink))
	}
}

func (d *document) setPen(p pen) {
	if p == d.pen {
		return
	}
	d.pen = p
	d.SetDrawColor(channels(p.ink))
	d.SetLineWidth(p.width)
	var dashes []float64
	if p.dash != 0 {
		dashes = []float64{p.dash}
	}
	d.SetDashPattern(dashes, 0)
	d.SetLineCapStyle(p.ends)
	d.SetLineJoinStyle(p.ends) // all but "round" give mitres
}

func channels(c color.RGBA) (r, g, b int) { return int(c.R), int(c.G), int(c.B) }

func (d *document) rule(from, to, y, dash float64) {
	d.setPen(pen{width: thinnest, dash: dash, ends: "butt"})
	d.Line(d.left+from, margin+y, d.left+to, margin+y)
}

func (d *document) link(x, y float64, size render.Point, to place) {
	if d.layout.Links {
		link := d.AddLink()
		d.SetLink(link, to.y, to.page.number-d.layout.pages[0].number+1)
		d.Link(d.left+x, margin+y, size.X, size.Y, link)
	}
}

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
	var text []byte
	for _, run := range path.Runs {
		operator := " m "
		for _, point := range run {
			x, y := onPage(point)
			text = append(appendNumber(append(appendNumber(text, x), ' '), d.layout.paper.Y-y), operator...)
			operator = " l "
		}
		if path.Closed {
			text = append(text, "h "...)
		}
	}
	if text != nil {
		operator := d.paint(path.Paint, scale)
		d.RawWriteStr(string(text))
		d.DrawPath(operator)
	}
}

func appendNumber(text []byte, number float64) []byte {
	if number < 0 {
		text = append(text, '-')
	}
	hundredths := int64(math.Round(math.Abs(number) * 100))
	return append(strconv.AppendInt(text, hundredths/100, 10), '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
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
