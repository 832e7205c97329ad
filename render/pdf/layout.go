package pdf

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// errNoRoom is a fault that only larger paper can mend.
var errNoRoom = errors.New("too small to read on this paper")

// A layout says what goes where. It is finished before anything is drawn, since
// pages refer to later ones, and the gutter depends on how many there are.
// Its coordinates start at the top left corner inside the margins.
type layout struct {
	*Book
	paper, area render.Point // of a page, and inside its margins
	gutter      float64
	bound       bool
	title       string
	// least is the smallest size of type, and leastClue the size below which a puzzle is refused.
	least, leastClue float64
	lastPage         int // no page has a higher number

	pages       []*page
	heading     string  // of the part being laid out
	top, bottom float64 // of a page's body, between its head and its number
	y           float64 // how far the last page is filled
}

// A page is a list of things to draw.
type page struct {
	number   int
	bookmark string
	marks    []func(*document)
}

// A place is where a link leads.
type place struct {
	page *page
	y    float64
}

// layOut widens the gutter until it suits the number of pages, or as far as the puzzles allow.
func (b *Book) layOut(parts []*part) (*layout, error) {
	paper, chosen, err := b.measures()
	if err != nil {
		return nil, err
	}
	try := func(gutter float64, bound bool) (*layout, error) {
		l := newLayout(b, parts, paper, gutter, bound)
		return l, l.fill(parts)
	}
	if b.Gutter != "" {
		return try(chosen, true)
	}
	if b.Subtitle == "" && b.Author == "" && len(b.Sections) == 0 {
		if l, err := try(0, false); err != nil || len(l.pages) < fewestBound {
			return l, err
		}
	}
	var accepted *layout
	for _, gutter := range gutters {
		l, err := try(gutter.inches*inch, true)
		switch {
		case err != nil && accepted != nil:
			return accepted, nil
		case err != nil || len(l.pages) <= gutter.advised:
			return l, err
		case len(l.pages) <= gutter.accepted:
			accepted = l
		}
	}
	return accepted, nil
}

func newLayout(b *Book, parts []*part, paper render.Point, gutter float64, bound bool) *layout {
	l := &layout{Book: b, paper: paper, gutter: gutter, bound: bound, title: typeface.Tidy(b.Title)}
	l.area = render.Point{X: paper.X - 2*margin - gutter, Y: paper.Y - 2*margin}
	puzzles := 0
	for _, p := range parts {
		puzzles += len(p.puzzles)
	}
	l.lastPage = b.FirstPage + 2*puzzles + 100*len(b.Sections) + 4
	switch l.least, l.leastClue = smallestType, smallestType; {
	case b.LargePrint:
		l.least, l.leastClue = largeType, largeType
	case puzzles == 1 && !bound:
		l.leastClue = 4 // a desk printer shows a setter's smallest clues
	}
	l.top, l.bottom = l.headHeight(), l.area.Y-2*l.smallStyle().size
	return l
}

func (l *layout) fill(parts []*part) error {
	var entries []*entry
	answers := &entry{title: "Answers"}
	var solved []*exhibit
	for _, p := range parts {
		entries, solved = append(entries, &entry{title: p.Title, note: numbersOf(p.puzzles)}), append(solved, p.answers...)
	}
	if solved != nil {
		entries = append(entries, answers)
	}
	if l.bound {
		if err := l.titlePage(); err != nil {
			return err
		}
		l.contents(entries)
	}
	for i, p := range parts {
		if l.heading = ""; p.headed {
			l.heading = p.Title
		}
		if err := l.listed(entries[i], func() error { return l.part(p) }); err != nil {
			return err
		}
	}
	if solved != nil {
		l.heading = answers.title
		if err := l.listed(answers, func() error { return l.answerPages(solved) }); err != nil {
			return err
		}
	}
	if l.bound {
		l.turnToRight()
	}
	return nil
}

// listed lays out what an entry of the contents leads to, from a right-hand page if the book is bound.
func (l *layout) listed(e *entry, layOut func() error) error {
	if l.bound {
		l.turnToRight()
	}
	first := len(l.pages)
	if err := layOut(); err != nil {
		return err
	}
	e.page = l.pages[first]
	e.page.bookmark = e.title
	return nil
}

func (l *layout) part(p *part) error {
	if p.headed {
		if err := l.headingPage(p); err != nil {
			return err
		}
	}
	return l.puzzlePages(p.puzzles, cmp.Or(p.PerPage, l.PerPage))
}

func numbersOf(puzzles []*exhibit) string {
	if len(puzzles) == 1 {
		return "Puzzle " + puzzles[0].name
	}
	return "Puzzles " + puzzles[0].name + "–" + puzzles[len(puzzles)-1].name
}

func (l *layout) page() *page { return l.pages[len(l.pages)-1] }

func (l *layout) add(mark func(*document)) { l.page().marks = append(l.page().marks, mark) }

func (l *layout) write(text string, x, y, anchor float64, s style) {
	l.add(func(d *document) { d.write(text, x, y, anchor, s) })
}

func (l *layout) nextNumber() int { return max(l.FirstPage, 1) + len(l.pages) }

func (l *layout) blankPage() {
	l.pages, l.y = append(l.pages, &page{number: l.nextNumber()}), l.top
}

// turnToRight makes the next page a right-hand one.
func (l *layout) turnToRight() {
	if l.nextNumber()%2 == 0 {
		l.blankPage()
	}
}

// numberedPage starts a page that has only its number, which in a bound book is on the outer side.
func (l *layout) numberedPage() {
	l.blankPage()
	side, small := middle, l.smallStyle()
	if l.bound {
		side = float64(l.page().number % 2)
	}
	l.write(strconv.Itoa(l.page().number), side*l.area.X, l.area.Y-small.size/10, side, small)
}

// newPage starts a page with a running head.
func (l *layout) newPage() {
	l.numberedPage()
	if l.bound {
		side, small, text := float64(l.page().number%2), l.smallStyle(), cmp.Or(l.title, l.heading)
		if side == end || l.heading == "Answers" {
			text = cmp.Or(l.heading, l.title)
		}
		l.write(small.clip(text, l.area.X), side*l.area.X, small.ascent(), side, small)
	} else {
		texts, s := l.sheetTitle()
		for i, text := range texts {
			l.write(text, 0, s.ascent()+float64(i)*s.leading(), start, s)
		}
		l.write(l.heading, l.area.X, s.ascent(), end, l.bodyStyle())
	}
	l.rule(l.top - headGap)
}

// headGap is the room under the rule of a running head.
const headGap = 10

func (l *layout) headHeight() float64 {
	if l.bound {
		return l.smallStyle().leading() + 2 + headGap
	}
	texts, s := l.sheetTitle()
	return float64(max(len(texts), 1))*s.leading() + 2 + headGap
}

// sheetTitle returns the lines that head a loose sheet, which has no title page to show them whole.
func (l *layout) sheetTitle() ([]string, style) {
	room := l.area.X - l.bodyStyle().width("Answers  ")
	s := l.style(18)
	if s.width(l.title) > room {
		s = l.style(12)
	}
	return s.wrap(l.title, room), s
}

func (l *layout) rule(y float64) {
	l.add(func(d *document) { d.rule(0, l.area.X, y, 0) })
}

// need starts a new page unless the last has so much height left.
func (l *layout) need(height float64) {
	if l.y+height > l.bottom && l.y > l.top {
		l.newPage()
	}
}

// paragraph sets text between a left edge and the right margin.
func (l *layout) paragraph(text string, left float64, s style) {
	l.lines(s.wrap(text, l.area.X-left), left, start, s)
}

// lines takes as many pages as it must, but keeps the first few lines together.
func (l *layout) lines(texts []string, x, anchor float64, s style) {
	l.need(float64(min(len(texts), 4)) * s.leading())
	for _, text := range texts {
		l.need(s.leading())
		l.write(text, x, l.y+s.ascent(), anchor, s)
		l.y += s.leading()
	}
}
