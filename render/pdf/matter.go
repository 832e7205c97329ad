package pdf

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/render"
)

// This file lays out the pages of words: the title, the contents and a section's heading.

// titlePage sets its words as large as they fit.
func (l *layout) titlePage() error {
	if l.title == "" && l.Subtitle == "" && l.Author == "" {
		return nil
	}
	l.turnToRight()
	before := len(l.pages)
	centre := func(text string, s style) { l.lines(s.balance(text, l.area.X), l.area.X/2, middle, s) }
	for size := min(l.area.X/11, 40); size > smallestType; size *= 0.85 {
		l.pages = l.pages[:before]
		l.blankPage()
		l.y = min(5*size, l.area.Y/4)
		title := l.style(size)
		if title.widest(strings.Fields(l.title)) > l.area.X && size > largeType {
			continue
		}
		centre(l.title, title)
		l.y += size / 2
		if y := l.y; y < l.bottom {
			l.add(func(d *document) { d.rule(0.35*l.area.X, 0.65*l.area.X, y, 0) })
		}
		l.y += size * 0.7
		centre(l.Subtitle, l.style(size/2))
		l.y += 3 * size
		centre(l.Author, l.style(size*0.55))
		if len(l.pages) == before+1 {
			return nil
		}
	}
	return fmt.Errorf("the title page would be %w", errNoRoom)
}

// An entry is a line of the contents.
type entry struct {
	title, note string
	page        *page
}

// opening starts a page with a large heading.
func (l *layout) opening(title string) {
	l.numberedPage()
	heading := l.style(min(l.area.X/14, 28))
	l.paragraph(title, 0, heading)
	l.rule(min(l.y+4, l.bottom))
	l.y += 16
}

func (l *layout) contents(entries []*entry) {
	l.turnToRight()
	l.heading = "Contents"
	l.opening(l.heading)
	l.page().bookmark = l.heading
	s, small := l.style(12), l.smallStyle()
	for _, e := range entries {
		texts := s.wrap(e.title, l.area.X-s.width(strconv.Itoa(l.lastPage))-2*s.size)
		l.need(float64(len(texts))*s.leading() + small.leading())
		top := l.y
		l.lines(texts, 0, start, s)
		baseline, bottom := l.y-s.leading()+s.ascent(), l.y
		l.add(func(d *document) {
			number := strconv.Itoa(e.page.number)
			d.rule(s.width(texts[len(texts)-1])+s.size/2, l.area.X-s.width(number)-s.size/2, baseline, 1.5)
			d.write(number, l.area.X, baseline, end, s)
			d.link(0, top, render.Point{X: l.area.X, Y: bottom - top}, place{page: e.page})
		})
		l.paragraph(e.note, 0, small)
		l.y += s.size
	}
}

func (l *layout) headingPage(p *part) error {
	l.opening(p.Title)
	body := l.bodyStyle()
	for _, paragraph := range paragraphsOf(p.Text) {
		l.paragraph(paragraph, 0, body)
		l.y += body.size / 2
	}
	if len(p.keys) > 0 {
		l.subheading("Rules", 3*body.leading())
	}
	for _, key := range p.keys {
		l.key(key)
	}
	if p.Example == nil {
		return nil
	}
	l.y += body.size
	if err := l.example(p.Example); err != nil {
		return fmt.Errorf("the example for %q would be %w", p.Title, err)
	}
	return nil
}

// subheading stays with so much of what follows.
func (l *layout) subheading(text string, follows float64) {
	s := l.style(12).inBold()
	l.need(s.leading() + follows)
	l.paragraph(text, 0, s)
	l.y += s.size / 4
}

// key states a rule, beside its sample if there is room to read that.
func (l *layout) key(key render.Key) {
	body := l.bodyStyle()
	left, top, height := 0.0, l.y, 0.0
	if key.Sample != nil {
		sample := &exhibit{drawing: *key.Sample}
		x := sample.extent(true)
		scale := max(0.22, l.least/x.smallestText)
		if width := 3.14 * render.CellSize * scale; width < 0.6*l.area.X {
			left, height = width+body.size, x.size.Y*scale
			l.need(max(height, float64(len(body.wrap(key.Sentence, l.area.X-left)))*body.leading()))
			top, sample.drawing.SmallestText = l.y, l.least/scale
			l.add(func(d *document) {
				d.figure(sample.drawing.Figure(), render.Point{X: x.size.X * scale / 2, Y: top}, scale)
			})
		}
	}
	first := l.page()
	l.paragraph(key.Sentence, left, body)
	if l.page() == first {
		l.y = max(l.y, top+height)
	}
	l.y += body.size / 3
}

// example sets the puzzle beside its solution or, if they would be too small, with the steps between them.
func (l *layout) example(example *Example) error {
	asked, answer := l.exhibits(example.Puzzle)
	asked.name, answer.name, answer.isAnswer = "Example", "Solution", false
	steps := func() {
		for _, step := range example.Steps {
			l.paragraph(step, 0, l.bodyStyle())
			l.y += l.bodyStyle().size / 3
		}
	}
	if l.row(asked, answer) {
		steps()
		return nil
	}
	if !l.row(asked) {
		return errNoRoom
	}
	if steps(); !l.row(answer) {
		return errNoRoom
	}
	return nil
}

// row sets exhibits side by side, no higher than they need be, and reports whether they fit a page.
func (l *layout) row(exhibits ...*exhibit) bool {
	n, body := float64(len(exhibits)), l.bottom-l.top
	width := (l.area.X - slotGap*(n-1)) / n
	for _, height := range []float64{0.45 * body, 0.55 * body, 0.65 * body, body} {
		var blocks []block
		tallest := 0.0
		for _, e := range exhibits {
			if b := l.fit(e, render.Point{X: width, Y: height}); b.legible {
				blocks, tallest = append(blocks, b), max(tallest, b.size.Y)
			}
		}
		if len(blocks) < len(exhibits) {
			continue
		}
		l.need(tallest)
		for i, b := range blocks {
			l.put(b, float64(i)*(width+slotGap)+width/2, l.y)
		}
		l.y += tallest + l.bodyStyle().size
		return true
	}
	return false
}

func paragraphsOf(text string) []string {
	if text == "" {
		return nil
	}
	return regexp.MustCompile(`\n\s*\n`).Split(text, -1)
}
