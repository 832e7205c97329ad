package variant

import (
	"errors"
)

// Windoku forbids a repeated digit in the windows: box-shaped areas that lie one
// cell in from the top left of each grid and one cell apart. A 9x9 grid has four.
type Windoku struct{}

func init() { Register(Windoku{}) }

// Describe implements [Described].
func (r Windoku) Describe(l *Layout) Description {
	d := Description{
		Name: "windoku", Title: "Windoku", Shape: WholeBoard, Scope: NoCells,
		Arguments: Bind(&r),
		Sentence:  "No digit repeats in a shaded window.",
		Look:      marking(r.Groups(l), Mark{Form: Shade, Ink: PaleInk}),
	}
	if height, width := l.UsualBox(l.Digits.Len()); l.Height == l.Width && l.boxShape() == [2]int{height, width} {
		d.ISS = "Windoku"
	}
	return d
}

// String implements [Rule].
func (Windoku) String() string { return "windoku rule" }

// Groups returns the cells of each window, in reading order.
func (Windoku) Groups(l *Layout) [][]Cell {
	shape := l.boxShape()
	height, width := shape[0], shape[1]
	var windows [][]Cell
	for _, corner := range l.Corners() {
		for row := 1; height > 0 && row+height < l.Height; row += height + 1 {
			for column := 1; column+width < l.Width; column += width + 1 {
				windows = append(windows, rectangle(corner.Plus(Cell{row, column}), height, width))
			}
		}
	}
	return windows
}

// Holds implements [Rule].
func (r Windoku) Holds(p *Puzzle, g Grid) bool { return allDistinct(p, g, r.Groups(&p.Layout)) }

// Constrain implements [Rule].
func (r Windoku) Constrain(m *Model) error {
	windows := r.Groups(&m.Puzzle.Layout)
	if windows == nil {
		return errors.New("no window fits a grid of this shape")
	}
	m.distinctAll(windows)
	return nil
}

func (r Windoku) objection(p *Puzzle) (string, []Cell) {
	return objectToGroups(p, r.Groups(&p.Layout))
}
