package typeface

import (
	"math"

	"github.com/nonet-sudoku/nonet/render"
)

// Bounded returns a figure widened to hold its labels as this font sets them,
// since package render can only estimate their widths.
func Bounded(figure render.Figure) render.Figure {
	for _, layer := range figure.Layers {
		for _, shape := range layer.Shapes {
			label, ok := shape.(render.Label)
			if !ok {
				continue
			}
			middle, half := label.Pivot(), render.Point{X: Of(label.Bold).Width(label.Text) * label.Size / 2, Y: 0.6 * label.Size}
			if label.Left {
				middle.X += half.X
			}
			if label.Angle != 0 {
				half.X = math.Hypot(half.X, half.Y)
				half.Y = half.X
			}
			figure.Min = render.Point{X: min(figure.Min.X, middle.X-half.X), Y: min(figure.Min.Y, middle.Y-half.Y)}
			figure.Max = render.Point{X: max(figure.Max.X, middle.X+half.X), Y: max(figure.Max.Y, middle.Y+half.Y)}
		}
	}
	return figure
}
