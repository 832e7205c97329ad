package raster_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/render/raster"
	"github.com/nonet-sudoku/nonet/variant"
)

func draw(t *testing.T, figure render.Figure, width int) *image.RGBA {
	t.Helper()
	picture, err := raster.Draw(t.Context(), figure, width)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestShapesCoverTheirAreas(t *testing.T) {
	const ink = render.Ink(variant.BlackInk)
	path := func(closed bool, paint render.Paint, points ...render.Point) render.Path {
		paint.Stroke, paint.Width = ink, 10
		return render.Path{Runs: [][]render.Point{points}, Closed: closed, Paint: paint}
	}
	a, b, c, d := render.Point{X: 20, Y: 20}, render.Point{X: 80, Y: 20}, render.Point{X: 80, Y: 80}, render.Point{X: 20, Y: 80}
	for name, test := range map[string]struct {
		shape render.Shape
		area  float64
	}{
		"line":             {path(false, render.Paint{}, a, b), 600},
		"wall":             {path(false, render.Paint{Wall: true}, a, b), 700},
		"round line":       {path(false, render.Paint{Round: true}, a, c), 600*math.Sqrt2 + 25*math.Pi},
		"dot":              {path(false, render.Paint{Round: true}, a), 25 * math.Pi},
		"there and back":   {path(false, render.Paint{}, a, b, a), 600},
		"dashes":           {path(false, render.Paint{Dash: 10}, a, b, c), 600},
		"square":           {path(true, render.Paint{}, a, b, c, d), 70*70 - 50*50},
		"square backwards": {path(true, render.Paint{}, d, c, b, a), 70*70 - 50*50},
		"disc":             {render.Circle{Center: a, Radius: 15, Paint: render.Paint{Fill: ink}}, 225 * math.Pi},
		"ring":             {render.Circle{Center: a, Radius: 15, Paint: render.Paint{Stroke: ink, Width: 4}}, 120 * math.Pi},
		"turned hyphen":    {render.Label{Text: "-", At: render.Point{X: 50, Y: 70}, Size: 50, Ink: ink, Angle: 30}, 26.3 * 8 / 4},
	} {
		picture := draw(t, render.Figure{Max: render.Point{X: 100, Y: 100}, Layers: []render.Layer{{Shapes: []render.Shape{test.shape}}}}, 400)
		area := 0.0
		for i := 0; i < len(picture.Pix); i += 4 {
			area += float64(0xff-picture.Pix[i]) / (0xff - 0x11) / 16
		}
		if math.Abs(area/test.area-1) > 0.02 {
			t.Errorf("the %s covers %.0f, want %.0f", name, area, test.area)
		}
	}
}

func TestLimits(t *testing.T) {
	tall := render.Figure{Max: render.Point{X: 1, Y: 100}}
	for width, want := range map[int]string{0: "from 64 to 5000", 5001: "from 64 to 5000", 101: "10100 pixels high"} {
		if _, err := raster.Draw(t.Context(), tall, width); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d: got %v, want %q", width, err, want)
		}
	}
}
