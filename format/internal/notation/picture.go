package notation

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file sees in a setter's drawings the figures that stand for rules, such
// as a line with a bulb. What they mean is left to meanings.go.

// A figure is a kind of clue, as far as the eye can tell.
type figure uint8

// The figures.
const (
	bulbLine   figure = iota // from the bulb
	ringedLine               // with a ring or a diamond at each end
	plainLine
	diagonalLine
	arrowLine
	slantNumber // its cells are the margin and the first of the diagonal
	besideNumber
	whiteDot
	blackDot
	edgeText
	chevron // from the cell at its open end
	cornerRing
	greyDisc
	greyTile
	shadedCells
	outwardDarts
	inwardDarts
	dashedCage
)

// A family is the clues that look alike, and so mean the same.
type family struct {
	figure figure
	tint   variant.Tint
	clues  []clue
}

// A picture sorts drawings into families.
type picture struct {
	*variant.Puzzle
	families []family
	used     map[int]bool
}

func familiesOf(p *variant.Puzzle) []family {
	const mostDrawings = 2000 // each is compared with all the others
	if len(p.Drawings) > mostDrawings {
		return nil
	}
	pic := picture{Puzzle: p, used: map[int]bool{}}
	pic.seeArrows()
	pic.seeLines()
	for _, see := range []func(int, *variant.Drawing){pic.seeShape, pic.seeText} {
		for i := range p.Drawings {
			if !pic.used[i] {
				see(i, &p.Drawings[i])
			}
		}
	}
	return pic.families
}

func (pic *picture) add(f figure, tint variant.Tint, c clue) {
	for _, part := range c.parts {
		pic.used[part] = true
	}
	at := slices.IndexFunc(pic.families, func(known family) bool { return known.figure == f && known.tint == tint })
	if at < 0 {
		at, pic.families = len(pic.families), append(pic.families, family{figure: f, tint: tint})
	}
	pic.families[at].clues = append(pic.families[at].clues, c)
}

// find returns the indices of the drawings that pass a test.
func (pic *picture) find(test func(d *variant.Drawing) bool) (found []int) {
	for i := range pic.Drawings {
		if test(&pic.Drawings[i]) {
			found = append(found, i)
		}
	}
	return found
}

func apart(a, b variant.Point) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

func halfway(a, b variant.Point) variant.Point {
	return variant.Point{(a[0] + b[0]) / 2, (a[1] + b[1]) / 2}
}

func isShape(d *variant.Drawing) bool {
	return d.Kind == variant.DrawnBox || d.Kind == variant.DrawnOval
}

// isBare reports whether a drawing shows nothing but its text.
func isBare(d *variant.Drawing) bool { return isShape(d) && isPaper(d.Fill) && isPaper(d.Stroke) }

// around returns the cells that meet at a point: one, two at an edge or four at a
// corner. It returns none if the point is elsewhere.
func around(p variant.Point) (cells []variant.Cell) {
	row, column := math.Round(2*p[0])/2, math.Round(2*p[1])/2
	if apart(p, variant.Point{row, column}) > 0.17 {
		return nil
	}
	from, to := variant.Point{row - 0.25, column - 0.25}.Cell(), variant.Point{row + 0.25, column + 0.25}.Cell()
	return block(from, to)
}

// covered returns the cells whose middles an upright shape covers, if all are the grid's.
func (pic *picture) covered(d *variant.Drawing) []variant.Cell {
	middle, down, across := d.Points[0], max(d.Height-1, 0)/2, max(d.Width-1, 0)/2
	if math.Abs(math.Mod(d.Angle, 180)) == 90 {
		down, across = across, down
	}
	from, to := variant.Point{middle[0] - down, middle[1] - across}, variant.Point{middle[0] + down, middle[1] + across}
	if !isShape(d) || len(around(from)) != 1 || !pic.InGrid(from.Cell()) || !pic.InGrid(to.Cell()) {
		return nil
	}
	return block(from.Cell(), to.Cell())
}

// textAt returns the text of a shape and of the bare texts that lie on it, and those drawings.
func (pic *picture) textAt(shape int, reach float64) (text string, parts []int) {
	parts = append(pic.find(func(d *variant.Drawing) bool {
		return d.Text != "" && isBare(d) && apart(d.Points[0], pic.Drawings[shape].Points[0]) < reach
	}), shape)
	slices.Sort(parts)
	parts = slices.Compact(parts)
	for _, part := range parts {
		text += " " + pic.Drawings[part].Text
	}
	return strings.TrimSpace(text), parts
}

func (pic *picture) seeShape(i int, d *variant.Drawing) {
	if d.Kind == variant.DrawnCage {
		c := clue{text: d.Text, parts: []int{i}}
		for _, point := range d.Points {
			c.cells = append(c.cells, point.Cell())
		}
		pic.add(dashedCage, d.Stroke, c)
		return
	}
	if d.Kind == variant.DrawnLine && len(d.Points) == 3 && apart(d.Points[0], d.Points[1]) < 0.6 {
		base, tip := halfway(d.Points[0], d.Points[2]), d.Points[1]
		pic.seeChevron(halfway(base, tip), variant.Point{tip[0] - base[0], tip[1] - base[1]}, []int{i})
	}
	if !isShape(d) || isBare(d) {
		return
	}
	cells, round := around(d.Points[0]), d.Kind == variant.DrawnOval
	switch under := pic.covered(d); {
	case !round && min(d.Width, d.Height) > 0.9 && under != nil && d.Text == "" && !isPaper(d.Fill):
		pic.seeShaded(i, under)
	case d.Width > 1:
	case len(cells) == 2 && round && d.Width < 0.55:
		text, parts := pic.textAt(i, 0.17)
		if isPaper(d.Fill) {
			pic.add(whiteDot, 0, clue{cells: cells, text: text, parts: parts})
		} else if colourNames(d.Fill) == "black" {
			pic.add(blackDot, 0, clue{cells: cells, text: text, parts: parts})
		}
	case len(cells) == 4 && round && isPaper(d.Fill):
		if text, parts := pic.textAt(i, 0.35); text != "" {
			pic.add(cornerRing, 0, clue{cells: cells, text: text, parts: parts})
		}
	case len(cells) == 1 && d.Width > 0.5 && d.Text == "" && d.Angle == 0 && strings.Contains(colourNames(d.Fill), "grey"):
		pic.add(map[bool]figure{true: greyDisc, false: greyTile}[round], 0, clue{cells: cells, parts: []int{i}})
	}
}

// seeShaded tells a maximum and a minimum by the small darts at the sides of shaded cells.
func (pic *picture) seeShaded(shape int, cells []variant.Cell) {
	darts := pic.find(func(d *variant.Drawing) bool {
		return len(cells) == 1 && d.Kind == variant.DrawnLine && len(d.Points) == 3 &&
			!slices.ContainsFunc(d.Points, func(p variant.Point) bool { return p.Cell() != cells[0] })
	})
	f := shadedCells
	if darts != nil {
		points, middle := pic.Drawings[darts[0]].Points, cells[0].Middle()
		if f = inwardDarts; apart(points[1], middle) > apart(halfway(points[0], points[2]), middle) {
			f = outwardDarts
		}
	}
	pic.add(f, pic.Drawings[shape].Fill, clue{cells: cells, parts: append(darts, shape)})
}

func (pic *picture) seeText(i int, d *variant.Drawing) {
	if d.Text == "" || !isShape(d) {
		return
	}
	c := clue{cells: around(d.Points[0]), text: d.Text, parts: []int{i}}
	if cell := d.Points[0].Cell(); !pic.InGrid(cell) {
		if _, err := label(d.Text).number(); err == nil {
			// A frame may be a character of its own.
			c.cells, c.parts = []variant.Cell{cell}, pic.find(func(frame *variant.Drawing) bool {
				return frame == d || (frame.Text == "◯" || frame.Text == "▯") && frame.Points[0] == d.Points[0]
			})
			pic.add(besideNumber, cmp.Or(d.TextColor, black), c)
		}
	} else if len(c.cells) == 2 && isBare(d) {
		// A patch of paper may hide the grid's line under a letter.
		c.parts = pic.find(func(patch *variant.Drawing) bool {
			return patch == d || isBare(patch) && patch.Text == "" && apart(patch.Points[0], d.Points[0]) < 0.17
		})
		if turn, points := map[string]float64{">": 0, "v": 90, "∨": 90, "<": 180, "^": 270, "∧": 270}[d.Text]; points {
			down, across := math.Sincos((turn + d.Angle) * math.Pi / 180)
			pic.seeChevron(d.Points[0], variant.Point{down, across}, c.parts)
		} else {
			pic.add(edgeText, 0, c)
		}
	}
}

// seeChevron takes a sign that points from the middle of an edge into one of its cells.
func (pic *picture) seeChevron(middle, way variant.Point, parts []int) {
	length := 2 * apart(way, variant.Point{})
	cellAt := func(by float64) variant.Cell {
		return variant.Point{middle[0] + way[0]*by/length, middle[1] + way[1]*by/length}.Cell()
	}
	if length > 0 && len(around(middle)) == 2 {
		if cells := []variant.Cell{cellAt(-1), cellAt(1)}; slices.Equal(inReadingOrder(cells), around(middle)) {
			pic.add(chevron, 0, clue{cells: cells, parts: parts})
		}
	}
}
