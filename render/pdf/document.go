package pdf

import (
	"bytes"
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
	// embedded holds the digits that the library has set once, and so will put into the file's fonts.
	embedded map[glyph]bool
	scratch  bytes.Buffer // is empty between writes, and lends its room to the next
}

type glyph struct {
	digit byte
	bold  bool
}

// A pen is how lines are drawn.
type pen struct {
	ink         color.RGBA
	width, dash float64
	ends        string
}

func newDocument(l *layout) *document {
	d := &document{layout: l, embedded: map[glyph]bool{}, Fpdf: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: l.paper.X, Ht: l.paper.Y}})}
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

// write spells out the operators for a digit, as digits are most of a book and the library takes several times as long.
func (d *document) write(text string, x, y, anchor float64, s style) {
	if text == "" {
		return
	}
	d.use(s)
	x, y = d.left+x-anchor*s.width(text), margin+y
	if len(text) == 1 && '0' <= text[0] && text[0] <= '9' {
		key := glyph{text[0], s.bold}
		if d.embedded[key] {
			operators := d.appendPoint(append(d.scratch.AvailableBuffer(), "BT "...), x, y)
			d.writeRaw(append(append(append(operators, " Td (\x00"...), text...), ") Tj ET"...))
			return
		}
		d.embedded[key] = true
	}
	d.Text(x, y, text)
}

func (d *document) writeRaw(operators []byte) {
	d.scratch.Write(operators)
	d.RawWriteBuf(&d.scratch)
}

func (d *document) appendPoint(text []byte, x, y float64) []byte {
	return appendNumber(append(appendNumber(text, x), ' '), d.layout.paper.Y-y)
}

func appendNumber(text []byte, number float64) []byte {
	if number < 0 {
		text = append(text, '-')
	}
	hundredths := int64(math.Round(math.Abs(number) * 100))
	return append(strconv.AppendInt(text, hundredths/100, 10), '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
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
	if p.ink != d.pen.ink {
		d.SetDrawColor(channels(p.ink))
	}
	if p.width != d.pen.width {
		d.SetLineWidth(p.width)
	}
	if p.dash != d.pen.dash {
		var dashes []float64
		if p.dash != 0 {
			dashes = []float64{p.dash}
		}
		d.SetDashPattern(dashes, 0)
	}
	if p.ends != d.pen.ends {
		d.SetLineCapStyle(p.ends)
		d.SetLineJoinStyle(p.ends) // all but "round" give mitres
	}
	d.pen = p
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
