// Package raster turns a [render.Figure] into pixels, for a PNG. It stands apart
// from package render so that a program which needs none links no fonts.
package raster

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/internal/typeface"
)

// The limits of a picture, in pixels.
const (
	MinWidth  = 64
	MaxWidth  = 5000
	MaxHeight = 10_000
)

// Check reports a width, or a title for the drawing, that a picture cannot have.
func Check(width int, title string) error {
	if width < MinWidth || width > MaxWidth {
		return fmt.Errorf("a PNG is from %d to %d pixels wide, not %d", MinWidth, MaxWidth, width)
	}
	return typeface.Check("title", title, typeface.MaxTitle)
}

// Draw returns the figure on white paper, so many pixels wide.
func Draw(ctx context.Context, figure render.Figure, width int) (*image.RGBA, error) {
	if err := Check(width, ""); err != nil {
		return nil, err
	}
	figure = typeface.Bounded(figure)
	scale := float64(width) / figure.Size().X
	height := math.Ceil(figure.Size().Y*scale - 1e-6)
	if height > MaxHeight {
		return nil, fmt.Errorf("the picture would be %.0f pixels high, past the limit of %d: choose a smaller width", height, MaxHeight)
	}
	p := painter{picture: image.NewRGBA(image.Rect(0, 0, width, int(height))), origin: vec(figure.Min), scale: scale}
	draw.Draw(p.picture, p.picture.Rect, image.White, image.Point{}, draw.Src)
	for _, layer := range figure.Layers {
		for _, shape := range layer.Shapes {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			p.shape(shape)
		}
	}
	return p.picture, nil
}

// Points are complex numbers here, so that turning is multiplying.
func vec(p render.Point) complex128 { return complex(p.X, p.Y) }

// A polygon is the corners of a loop, in the units of the figure.
type polygon = []complex128

type painter struct {
	picture    *image.RGBA
	origin     complex128
	scale      float64
	rasterizer vector.Rasterizer
}

func (p *painter) shape(shape render.Shape) {
	switch s := shape.(type) {
	case render.Path:
		runs := make([]polygon, len(s.Runs))
		for i, run := range s.Runs {
			for _, point := range run {
				runs[i] = append(runs[i], vec(point))
			}
		}
		p.paint(runs, s.Closed, s.Paint)
	case render.Circle:
		p.paint([]polygon{disc(vec(s.Center), s.Radius)}, true, s.Paint)
	case render.Label:
		p.fill(letters(s), s.Ink)
	}
}

func (p *painter) paint(runs []polygon, closed bool, paint render.Paint) {
	p.fill(runs, paint.Fill)
	if paint.Stroke == 0 {
		return
	}
	var pieces []polygon
	for _, run := range runs {
		pieces = append(pieces, stroke(run, closed, paint)...)
	}
	p.fill(pieces, paint.Stroke)
}

// fill inks the inside of some loops, working only within their bounds.
func (p *painter) fill(loops []polygon, ink render.Ink) {
	if ink == 0 {
		return
	}
	pixel := func(point complex128) complex128 { return (point - p.origin) * complex(p.scale, 0) }
	var bounds image.Rectangle
	for _, loop := range loops {
		for _, point := range loop {
			x, y := int(real(pixel(point))), int(imag(pixel(point)))
			bounds = bounds.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	if bounds = bounds.Intersect(p.picture.Rect); bounds.Empty() {
		return
	}
	p.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	for _, loop := range loops {
		move := p.rasterizer.MoveTo
		for _, point := range loop {
			move(float32(real(pixel(point))-float64(bounds.Min.X)), float32(imag(pixel(point))-float64(bounds.Min.Y)))
			move = p.rasterizer.LineTo
		}
		p.rasterizer.ClosePath()
	}
	p.rasterizer.Draw(p.picture, bounds, image.NewUniform(ink.Color(render.Light)), image.Point{})
}

// letters returns the outlines of a label's characters.
func letters(label render.Label) (loops []polygon) {
	face, text := typeface.Of(label.Bold), typeface.Settable(label.Text)
	pen, pivot, turn := vec(label.At), vec(label.Pivot()), turned(label.Angle/360)
	if !label.Left {
		pen -= complex(face.Width(text)*label.Size/2, 0)
	}
	for _, r := range text {
		segments, size := face.Outline(r)
		place := func(p fixed.Point26_6) complex128 {
			return pivot + turn*(pen-pivot+complex(float64(p.X), float64(p.Y))*complex(label.Size/size, 0))
		}
		for _, segment := range segments {
			if segment.Op == sfnt.SegmentOpMoveTo {
				loops = append(loops, nil)
			}
			loop := &loops[len(loops)-1]
			if segment.Op == sfnt.SegmentOpQuadTo { // a TrueType font has no other curves
				*loop = appendCurve(*loop, place(segment.Args[0]), place(segment.Args[1]))
			} else {
				*loop = append(*loop, place(segment.Args[0]))
			}
		}
		pen += complex(face.RuneWidth(r)*label.Size, 0)
	}
	return loops
}
