package render

import (
	"math"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Point is a place in a [Figure], or a step from one to another.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) length() float64       { return math.Hypot(p.X, p.Y) }

// turned returns the step turned a quarter clockwise.
func (p Point) turned() Point { return Point{-p.Y, p.X} }

func (p Point) unit() Point {
	if p == (Point{}) {
		return p
	}
	return p.times(1 / p.length())
}

// towards returns the point at a distance from p on the way to q.
func (p Point) towards(q Point, distance float64) Point {
	return p.plus(q.minus(p).unit().times(distance))
}

// corner returns the cell's top left corner.
func corner(cell variant.Cell) Point {
	return Point{float64(cell.Column) * CellSize, float64(cell.Row) * CellSize}
}

func centre(cell variant.Cell) Point { return corner(cell).plus(Point{CellSize / 2, CellSize / 2}) }

func centres(cells []variant.Cell) []Point {
	points := make([]Point, len(cells))
	for i, cell := range cells {
		points[i] = centre(cell)
	}
	return points
}

func mean(points ...Point) (sum Point) {
	for _, point := range points {
		sum = sum.plus(point)
	}
	return sum.times(1 / float64(len(points)))
}

// outline returns the loops that run round a set of cells, some way inside it.
func outline(cells []variant.Cell, inset float64, paint Paint) Path {
	inside := make(map[Point]bool, len(cells))
	for _, cell := range cells {
		inside[centre(cell)] = true
	}
	path := Path{Closed: true, Paint: paint}
	walked := map[edge]bool{}
	for _, cell := range cells {
		// Every loop, round a part or round a hole, has a side that is a cell's top.
		at := edge{centre(cell), Point{0, -CellSize}}
		if inside[at.cell.plus(at.out)] || walked[at] {
			continue
		}
		var loop []Point
		for !walked[at] {
			walked[at] = true
			next := at.next(inside)
			if next.out != at.out {
				end := at.cell.plus(at.out.plus(at.out.turned()).times(0.5))
				loop = append(loop, end.minus(at.out.plus(next.out).times(inset/CellSize)))
			}
			at = next
		}
		path.Runs = append(path.Runs, loop)
	}
	return path
}

// An edge is a side of a cell: the cell's centre, and the step across the side.
type edge struct{ cell, out Point }

// next returns the edge that follows on a clockwise walk round a set of cells.
func (e edge) next(inside map[Point]bool) edge {
	ahead := e.cell.plus(e.out.turned())
	switch {
	case !inside[ahead]:
		return edge{e.cell, e.out.turned()}
	case inside[ahead.plus(e.out)]:
		return edge{ahead.plus(e.out), e.out.turned().times(-1)}
	}
	return edge{ahead, e.out}
}
