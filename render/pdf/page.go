package pdf

import (
	"context"
	"image/color"
	"slices"
	"strconv"
	"time"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-pdf/fpdf"

	"github.com/nonet-sudoku/nonet/render"
)

// The measures of a page, in points.
const (
	margin       = 40
	headerHeight = 36
	footerHeight = 10
	gutter       = 20
	titleSize    = 18
	folioSize    = 9
)

const family = "DejaVuSans"

func black() color.RGBA { return color.RGBA{} }
func grey() color.RGBA  { return color.RGBA{R: 0x55, G: 0x55, B: 0x55} }

// An exhibit is a drawing with its heading.
type exhibit struct {
	number, level string
	drawing       *render.Drawing
}

// A document is a PDF being written.
type document struct {
	*fpdf.Fpdf
	title         string
	width, height float64
	style         textStyle // what the library was last told
}

func newDocument(paper Paper, title string) *document {
	d := &document{Fpdf: fpdf.New("P", "pt", string(paper), ""), title: title}
	d.width, d.height = d.GetPageSize()
	d.AddUTF8FontFromBytes(family, "", dejavusans.TTF)
	d.AddUTF8FontFromBytes(family, "B", dejavusansbold.TTF)
	d.SetTitle(title, true)
	d.SetCreator("Nonet", true)
	d.SetAutoPageBreak(false, 0)
	// Left alone, the library writes the time and the order of its maps into the file.
	d.SetCreationDate(time.Unix(0, 0).UTC())
	d.SetModificationDate(time.Unix(0, 0).UTC())
	d.SetCatalogSort(true)
	return d
}

// section fills new pages with exhibits.
func (d *document) section(ctx context.Context, heading string, exhibits []exhibit, perPage int) error {
	columns := map[int]int{1: 1, 2: 1, 4: 2, 6: 2, 12: 3}[perPage]
	rows := perPage / columns
	slot := render.Point{
		X: (d.width - 2*margin - gutter*float64(columns-1)) / float64(columns),
		Y: (d.height - 2*margin - headerHeight - footerHeight - gutter*float64(rows-1)) / float64(rows),
	}
	for page := range slices.Chunk(exhibits, perPage) {
		if err := ctx.Err(); err != nil {
			return err
		}
		d.startPage(heading)
		d.arrange(page, columns, slot)
	}
	return d.Error()
}

func (d *document) startPage(heading string) {
	d.AddPage()
	baseline, right := float64(margin+titleSize/2), d.width-margin
	aside := textStyle{size: 12, ink: grey()}
	room := right - margin - d.measure(heading, aside) - gutter
	d.write(heading, render.Point{X: right, Y: baseline}, end, aside)

	title := textStyle{size: titleSize, ink: black()}
	title.size *= min(1, room/d.measure(d.title, title))
	d.write(d.title, render.Point{X: margin, Y: baseline}, start, title)
	d.stroke(grey(), 0.5, 0, false)
	d.Line(margin, baseline+10, right, baseline+10)

	folio := render.Point{X: d.width / 2, Y: d.height - margin + folioSize}
	d.write(strconv.Itoa(d.PageNo()), folio, middle, textStyle{size: folioSize, ink: grey()})
}

// arrange centres each of a page's exhibits in its slot. They all get the same
// width, the most that fits, and stay level whatever stands beneath them.
func (d *document) arrange(page []exhibit, columns int, slot render.Point) {
	const largestCell = 80
	size := min(7+min(slot.X, slot.Y)/60, 14)
	headroom := 1.3 * size
	figures := make([]render.Figure, len(page))
	tallest, widest := 0.0, 0.0 // the first for a width of 1
	for i, e := range page {
		f := e.drawing.Figure()
		figures[i], tallest, widest = f, max(tallest, (f.Max.Y-f.Min.Y)/(f.Max.X-f.Min.X)), max(widest, f.Max.X-f.Min.X)
	}
	width := min(slot.X, (slot.Y-headroom)/tallest, widest/render.CellSize*largestCell)
	for i, f := range figures {
		left := margin + float64(i%columns)*(slot.X+gutter) + (slot.X-width)/2
		top := margin + headerHeight + float64(i/columns)*(slot.Y+gutter) + (slot.Y-headroom-width*tallest)*0.4
		d.write(page[i].number, render.Point{X: left, Y: top + 0.8*size}, start, textStyle{size: size, ink: black(), bold: true})
		d.write(page[i].level, render.Point{X: left + width, Y: top + 0.8*size}, end, textStyle{size: 0.85 * size, ink: grey()})
		scale := width / (f.Max.X - f.Min.X)
		d.figure(f, placement{scale, render.Point{X: left - f.Min.X*scale, Y: top + headroom - f.Min.Y*scale}})
	}
}
