package pdf

import (
	"strconv"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// An exhibit is a drawing with its name and label above it, and its caption below.
type exhibit struct {
	drawing     render.Drawing
	name, label string
	caption     []string
	isAnswer    bool
	partner     *exhibit // a puzzle's answer, or an answer's puzzle
	place       place    // set by the layout

	usual, enlarged extent // measured when first needed
}

// An extent is what the layout must know of a figure, in the figure's units.
type extent struct {
	size         render.Point
	smallestText float64
}

// extent measures the figure as it is, or with all its text as large as it can be.
func (e *exhibit) extent(enlarged bool) extent {
	known, drawing := &e.usual, e.drawing
	if enlarged {
		known, drawing.SmallestText = &e.enlarged, render.CellSize
	}
	if *known == (extent{}) {
		figure := typeface.Bounded(drawing.Figure())
		*known = extent{figure.Size(), render.CellSize}
		for _, layer := range figure.Layers {
			for _, shape := range layer.Shapes {
				if label, ok := shape.(render.Label); ok {
					known.smallestText = min(known.smallestText, label.Size)
				}
			}
		}
	}
	return *known
}

// A block is an exhibit fitted into a slot.
type block struct {
	*exhibit
	scale          float64 // points to the figure's unit
	growth         float64 // how much its smallest text is enlarged
	legible        bool
	label, caption []string // as lines
	size           render.Point
	// head and foot are the heights above and below the figure.
	head, foot float64
}

func (b block) cell() float64 { return b.scale * render.CellSize }

// fit makes an exhibit as large as a slot allows. It first tries to keep the words to the width of the grid.
func (l *layout) fit(e *exhibit, slot render.Point) block {
	narrow := min(slot.X, 0.85*slot.Y)
	b := l.fitWithin(e, slot, narrow)
	if !b.legible && narrow < slot.X {
		return l.fitWithin(e, slot, slot.X)
	}
	return b
}

func (l *layout) fitWithin(e *exhibit, slot render.Point, textWidth float64) block {
	largestCell := 11.5 * l.least
	name, small := l.nameStyle(e), l.smallStyle()
	b := block{exhibit: e, growth: 1}
	nameWidth := name.width(e.name) + small.size
	b.label = small.wrap(e.label, textWidth-nameWidth)
	for _, paragraph := range e.caption {
		b.caption = append(b.caption, small.wrap(paragraph, textWidth)...)
	}
	b.size.X = max(nameWidth+small.widest(b.label), small.widest(b.caption))
	b.head = name.leading() + float64(max(len(b.label)-1, 0))*small.leading()
	b.foot = float64(len(b.caption)) * small.leading()
	switch reference := small.width(e.reference(l.lastPage)); {
	case e.partner == nil:
	case e.isAnswer:
		b.size.X = nameWidth + reference
	default:
		b.size.X, b.foot = max(b.size.X, reference), b.foot+small.leading()
	}
	if b.foot > 0 {
		b.foot += small.size / 3
	}

	scaleFor := func(x extent) float64 {
		return min(slot.X/x.size.X, (slot.Y-b.head-b.foot)/x.size.Y, largestCell/render.CellSize)
	}
	x := e.extent(false)
	if b.scale = scaleFor(x); x.smallestText*b.scale < l.least {
		usual := x.smallestText
		x = e.extent(true)
		b.scale = scaleFor(x)
		b.growth = l.least / (usual * b.scale)
	}
	b.legible = x.smallestText*b.scale >= l.leastClue && b.size.X <= slot.X
	b.size = render.Point{X: max(b.size.X, x.size.X*b.scale), Y: b.head + x.size.Y*b.scale + b.foot}
	return b
}

// reference says that the exhibit's partner is on a page.
func (e *exhibit) reference(page int) string {
	if e.isAnswer {
		return "page " + strconv.Itoa(page)
	}
	return "Answer on page " + strconv.Itoa(page)
}

// put places a block on the current page, by the middle of its top.
func (l *layout) put(b block, x, top float64) {
	b.place = place{l.page(), top}
	name, small := l.nameStyle(b.exhibit), l.smallStyle()
	left, right := x-b.size.X/2, x+b.size.X/2
	l.add(func(d *document) {
		y := top + name.ascent()
		d.write(b.name, left, y, start, name)
		for i, text := range b.label {
			d.write(text, right, y+float64(i)*small.leading(), end, small)
		}
		drawing := b.drawing
		if b.growth > 1 {
			drawing.SmallestText = l.least / b.scale
		}
		d.figure(drawing.Figure(), render.Point{X: x, Y: top + b.head}, b.scale)
		if !b.isAnswer {
			y = top + b.size.Y - b.foot + small.size/3 + small.ascent()
		}
		for _, text := range b.caption {
			d.write(text, left, y, start, small)
			y += small.leading()
		}
		if b.partner != nil {
			text := b.reference(b.partner.place.page.number)
			d.write(text, right, y, end, small)
			d.link(right-small.width(text), y-small.ascent(), render.Point{X: small.width(text), Y: small.leading()}, b.partner.place)
		}
	})
}
