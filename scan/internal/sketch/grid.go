package sketch

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"github.com/nonet-sudoku/nonet/scan/internal/raster"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Cell is what to draw in one cell.
type Cell struct {
	Text        string
	Entry, Hand bool // Hand needs a text from 1 to 9
	Turns       int  // quarter turns of the text
	Marks       variant.Digits
	Foreign     bool // a part of a cage or a line
	Adorned     bool // with something that means nothing, such as a frame
}

// A Picture is a drawn grid.
type Picture struct {
	image.Image
	Cells []raster.Quad
}

type painter struct {
	canvas
	Style
	dice   Dice
	layout variant.Layout
	origin point
}

// Draw draws a grid. A margin of more than one cell is filled with print or an app's controls.
func Draw(d Dice, style Style, layout variant.Layout, cells []Cell, margin float64) Picture {
	p := painter{Style: style, dice: d, layout: layout, origin: pt(margin, margin*1.5).Mul(style.Pitch)}
	far := p.centre(len(cells) - 1).Add(p.origin).Add(pt(p.Pitch, p.Pitch).Mul(0.5))
	p.RGBA = image.NewRGBA(image.Rect(0, 0, int(far.X), int(far.Y)))
	draw.Draw(p.RGBA, p.Rect, image.NewUniform(p.Page), image.Point{}, draw.Src)
	if margin > 1 {
		p.surroundings(far)
	}
	picture, selected := Picture{Image: p.RGBA}, d.IntN(len(cells))
	for i, cell := range cells {
		p.ground(i, cell, selected)
		at := func(x, y float64) point { return p.centre(i).Add(pt(x, y).Mul(p.Pitch / 2)) }
		picture.Cells = append(picture.Cells, raster.Quad{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)})
	}
	p.walls()
	for i, cell := range cells {
		if cell.Foreign {
			p.foreign(p.centre(i))
		}
		if cell.Adorned {
			p.adorn(p.centre(i))
		}
		p.content(p.centre(i), cell)
	}
	return picture
}

func (p *painter) centre(index int) point {
	row, column := index/p.layout.Width, index%p.layout.Width
	x := float64(column) + 0.5 + p.BoxGap*float64(column/p.layout.BoxWidth)
	y := float64(row) + 0.5 + p.BoxGap*float64(row/p.layout.BoxHeight)
	return p.origin.Add(pt(x, y).Mul(p.Pitch))
}

// region returns the box or the jigsaw's piece that holds a cell.
func (p *painter) region(index int) int { return p.layout.Region(p.layout.Cell(index)) }

func (p *painter) pen(cell Cell) Pen {
	if cell.Entry || cell.Hand {
		return p.Entry
	} else if cell.Text != "" {
		return p.Given
	}
	return Pen{}
}

func (p *painter) ground(index int, cell Cell, selected int) {
	pen, side := p.pen(cell), p.layout.Width
	ground := cmp.Or(pen.Ground, p.Cell)
	if index == selected {
		ground = cmp.Or(p.Selection, ground)
	} else if index/side == selected/side || index%side == selected%side || p.region(index) == p.region(selected) {
		ground = cmp.Or(p.Highlight, ground)
	}
	if size := p.Pitch*(1-p.CellGap) + 0.5; ground != p.Page {
		p.fill(tile(p.centre(index), size, size, p.Radius*p.Pitch), ground)
	}
	if pen.Disc != (color.RGBA{}) {
		p.fill(disc(p.centre(index), p.Pitch*p.dice.Between(0.78, 0.9)), pen.Disc)
	}
}

func (p *painter) walls() {
	side := p.layout.Width
	for _, thick := range []bool{false, true} {
		for index := range side * side {
			for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				next := image.Pt(index%side, index/side).Add(step)
				border := !next.In(image.Rect(0, 0, side, side))
				if border && p.Borderless || !border && step.X+step.Y < 0 || thick != (border || p.region(next.Y*side+next.X) != p.region(index)) {
					continue
				}
				width, length, ink := p.Thin, 1-2*p.Dash, p.ThinInk
				if thick {
					width, length, ink = p.Thick, 1+p.Thick/2, p.ThickInk
				}
				middle := p.centre(index).Add(pt(float64(step.X), float64(step.Y)).Mul(p.Pitch / 2))
				half := pt(float64(step.Y), float64(step.X)).Mul(length * p.Pitch / 2)
				p.fill(stroke(width*p.Pitch, middle.Sub(half), middle.Add(half)), ink)
			}
		}
	}
}

func (p *painter) content(centre point, cell Cell) {
	d, pen, height := p.dice, p.pen(cell), p.Height*p.Pitch
	switch {
	case cell.Hand:
		height = d.Between(0.45, 0.78) * p.Pitch
		figure := handwriting(d, cell.Text[0]-'0')
		if p.Script != nil && d.Chance(0.4) {
			figure = lettering(p.Script, cell.Text)
		}
		p.fill(figure.placed(centre.Add(d.jitter(0.05*p.Pitch)), pt(height, height), d.Between(-0.15, 0.15)), pen.Ink)
	case cell.Text != "":
		if len(cell.Text) > 1 {
			height = min(height, 0.48*p.Pitch)
		}
		p.fill(lettering(pen.Font, cell.Text).placed(centre.Add(p.Shift.Mul(p.Pitch)), pt(height*p.Stretch, height), float64(cell.Turns)*math.Pi/2), pen.Ink)
	}
	across := max(math.Ceil(math.Sqrt(float64(p.layout.Width))), 3)
	height = p.MarkHeight * 3 / across * p.Pitch * (1 - p.CellGap)
	inRow, written := cell.Adorned && cell.Marks.Len() <= 5 && d.Chance(0.5), 0.0
	for mark := range cell.Marks.All() {
		place := pt(math.Mod(float64(mark-1), across), math.Floor(float64(mark-1)/across)).Sub(pt(across-1, across-1).Mul(0.5))
		at, figure := centre.Add(place.Mul(0.9/across*p.Pitch*(1-p.CellGap))), lettering(p.Mark.Font, strconv.Itoa(int(mark)))
		if written++; inRow {
			at = centre.Add(pt((written-0.5-float64(cell.Marks.Len())/2)*0.16*p.Pitch, 0))
		} else if cell.Adorned && written == 1 && !p.Print {
			p.fill(tile(at, 0.3*p.Pitch, 0.3*p.Pitch, d.Between(0, 0.15)*p.Pitch), mix(p.Cell, p.Mark.Ink, d.Between(0.2, 1)))
		}
		if p.Print && mark <= 9 {
			at, figure = at.Add(d.jitter(0.03*p.Pitch)), handwriting(d, mark)
		}
		p.fill(figure.placed(at, pt(height, height), 0), p.Mark.Ink)
	}
}
