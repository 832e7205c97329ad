package render

// CellSize is the side of a cell in a [Figure] and in the SVG. The board's top
// left corner is at 0, 0, and y runs downwards.
const CellSize = 100

// A Figure is a drawing reduced to shapes, which is all that a back end needs.
type Figure struct {
	// Min and Max bound the board and whatever stands outside it.
	Min, Max Point
	// Layers run from the bottom up.
	Layers []Layer
}

// Size returns the figure's width and height.
func (f Figure) Size() Point { return f.Max.minus(f.Min) }

// A Layer is one kind of content: "paper", "highlights", "rules", "grid",
// "clues", "digits", "links" or "notes".
type Layer struct {
	Name   string
	Shapes []Shape
}

// A Shape is a [Path], a [Circle] or a [Label].
type Shape interface{ shape() }

// Paint says how a shape is filled and outlined. The zero [Ink] does neither.
type Paint struct {
	Fill, Stroke Ink
	Width        float64
	// Dash is the length of a dash and of the gap after it, or 0 for a solid line.
	Dash float64
	// Round rounds the ends and corners of lines.
	Round bool
	// Wall says that a line divides regions. Its ends are squared off, and in an
	// SVG it has the class "wall", so that a page can restyle it.
	Wall bool
}

// A Path is one or more runs of straight lines.
type Path struct {
	Runs   [][]Point
	Closed bool
	Paint
}

// A Circle is a ring or a disc.
type Circle struct {
	Center Point
	Radius float64
	Paint
}

// A Label is one line of text in a sans-serif font.
type Label struct {
	Text string
	// At is the middle of the baseline or, if Left, its start.
	At         Point
	Size       float64
	Ink        Ink
	Left, Bold bool
	// Angle turns the text clockwise about its [Label.Pivot], in degrees.
	Angle float64
}

// Pivot returns the middle of a centred label.
func (l Label) Pivot() Point { return l.At.minus(Point{0, l.Size * digitHeight / 2}) }

func (Path) shape()   {}
func (Circle) shape() {}
func (Label) shape()  {}

// The share of the font size that a digit fills, in the widest usual font.
const (
	digitHeight = 0.73
	digitWidth  = 0.64
)

// centredLabel returns text whose digits are centred on a point.
func centredLabel(text string, middle Point, size float64, ink Ink) Label {
	return Label{Text: text, At: middle.plus(Point{0, size * digitHeight / 2}), Size: size, Ink: ink}
}

func line(paint Paint, points ...Point) Path { return Path{Runs: [][]Point{points}, Paint: paint} }

func polygon(paint Paint, points ...Point) Path {
	return Path{Runs: [][]Point{points}, Closed: true, Paint: paint}
}

func rectangle(paint Paint, from, to Point) Path {
	return polygon(paint, from, Point{to.X, from.Y}, to, Point{from.X, to.Y})
}

func square(paint Paint, middle Point, half float64) Path {
	return rectangle(paint, middle.minus(Point{half, half}), middle.plus(Point{half, half}))
}

// arrowhead returns the two barbs at the tip of a line that comes from a point.
func arrowhead(from, tip Point, length float64) []Point {
	back := from.minus(tip).unit().times(length)
	aside := back.turned().times(0.6)
	return []Point{tip.plus(back).plus(aside), tip, tip.plus(back).minus(aside)}
}
