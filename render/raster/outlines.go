package raster

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/nonet-sudoku/nonet/render"
)

// The rasteriser only fills, so this file turns lines and curves into polygons.
// All run clockwise, since overlapping ones that did not would cancel.

// turned returns the unit step at a share of a full turn.
func turned(share float64) complex128 { return cmplx.Rect(1, 2*math.Pi*share) }

func disc(middle complex128, radius float64) polygon {
	corners := make(polygon, 16+4*int(math.Sqrt(4*radius)))
	for i := range corners {
		corners[i] = middle + complex(radius, 0)*turned(float64(i)/float64(len(corners)))
	}
	return corners
}

// appendCurve continues a run with a quadratic Bézier curve.
func appendCurve(run polygon, control, to complex128) polygon {
	const steps = 8
	from := run[len(run)-1]
	for i := range steps {
		t := complex(float64(i+1)/steps, 0)
		run = append(run, from*(1-t)*(1-t)+control*2*t*(1-t)+to*t*t)
	}
	return run
}

// stroke returns the pieces that together cover a line.
func stroke(run polygon, closed bool, paint render.Paint) (pieces []polygon) {
	if closed && len(run) > 1 {
		run = append(slices.Clip(run), run[0])
		if paint.Dash == 0 {
			run = append(run, run[1]) // for the corner at the start
		}
	}
	for _, dash := range dashes(run, paint.Dash) {
		pieces = append(pieces, solid(dash, paint)...)
	}
	return pieces
}

// dashes cuts a run into dashes and gaps of one length, unless that is 0.
func dashes(run polygon, length float64) (all []polygon) {
	if length == 0 || len(run) < 2 {
		return []polygon{run}
	}
	dash, inked, left := polygon{run[0]}, true, length
	for i, to := range run[1:] {
		from := run[i]
		for cmplx.Abs(to-from) > left {
			from += (to - from) * complex(left/cmplx.Abs(to-from), 0)
			if inked {
				all = append(all, append(dash, from))
			}
			dash, inked, left = polygon{from}, !inked, length
		}
		dash, left = append(dash, to), left-cmplx.Abs(to-from)
	}
	if inked {
		all = append(all, dash)
	}
	return all
}

// solid returns a band along each segment, and what closes its corners and ends.
func solid(run polygon, paint render.Paint) (pieces []polygon) {
	var before complex128 // the last segment's direction, half a width long
	for i, to := range run {
		if paint.Round {
			pieces = append(pieces, disc(to, paint.Width/2))
		}
		if i == 0 || to == run[i-1] {
			continue
		}
		from := run[i-1]
		along := (to - from) * complex(paint.Width/2/cmplx.Abs(to-from), 0)
		if paint.Wall {
			from, to = from-along, to+along
		} else if before != 0 && !paint.Round {
			pieces = append(pieces, mitre(from, before, along))
		}
		aside := along * 1i
		pieces, before = append(pieces, polygon{from - aside, to - aside, to + aside, from + aside}), along
	}
	return pieces
}

// mitre returns the wedge outside a corner. One that is too sharp is cut off.
func mitre(corner, before, after complex128) polygon {
	turn := after / before
	first, second := before*-1i, after*-1i
	if imag(turn) < 0 {
		first, second = after*1i, before*1i
	}
	tip := (first + second) / complex(max(1+real(turn), 0.25), 0)
	return polygon{corner, corner + first, corner + tip, corner + second}
}
