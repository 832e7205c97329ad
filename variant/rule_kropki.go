package variant

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A Color is the kind of a Kropki dot.
type Color uint8

// The colors.
const (
	White Color = iota + 1 // the digits differ by 1
	Black                  // one digit is twice the other
)

// Choices implements [Choice].
func (Color) Choices() []string { return []string{"white", "black"} }

// MarshalText returns "white", "black" or, for no color, "".
func (c Color) MarshalText() ([]byte, error) {
	if c != White && c != Black {
		return nil, nil
	}
	return []byte(c.Choices()[c-1]), nil
}

// UnmarshalText reads "white" or "black".
func (c *Color) UnmarshalText(text []byte) error {
	if *c = Color(1 + slices.Index(c.Choices(), string(text))); *c == 0 {
		return errors.New("a dot is white or black")
	}
	return nil
}

// measures reports whether two values have a difference, for white, or a ratio.
func (c Color) measures(a, b, number int) bool {
	if c == White {
		return distance(a, b) == number
	}
	return a == number*b || b == number*a
}

// usual returns the number that a dot without one stands for.
func (c Color) usual() int {
	if c == White {
		return 1
	}
	return 2
}

// A Dot is a Kropki dot between two cells that share a side.
type Dot struct {
	A, B  Cell
	Color Color
}

func init() {
	Register(Dot{Color: White}, Dot{Color: Black}, StrictKropki{}, NumberedDot{Color: White, Number: 2}, NumberedDot{Color: Black, Number: 3})
}

// Describe implements [Described].
func (r Dot) Describe(*Layout) Description {
	d := Description{
		Name: "dot", Title: "White dot", Shape: OnEdge, Family: DotFamily, Scope: OwnCells,
		Arguments: Bind(&r, Arg("a", &r.A), Arg("b", &r.B), Arg("color", &r.Color)),
		Sentence:  "Digits joined by a white dot differ by 1.",
		Look:      []Mark{{Form: Spot, Cells: []Cell{r.A, r.B}, Ink: WhiteInk}},
		ISS:       "WhiteDot~a~b",
		FPuzzles:  FPuzzles{Key: "difference", Value: "1"},
	}
	if r.Color == Black {
		d.Title, d.Sentence = "Black dot", "Of digits joined by a black dot, one is twice the other."
		d.Look[0].Ink, d.ISS, d.FPuzzles = BlackInk, "BlackDot~a~b", FPuzzles{Key: "ratio", Value: "2"}
	}
	return d
}

// String implements [Rule].
func (r Dot) String() string {
	if r.Color == White {
		return between("white dot", r.A, r.B)
	}
	return between("black dot", r.A, r.B)
}

func (r Dot) numbered() NumberedDot { return NumberedDot{r.A, r.B, r.Color, r.Color.usual()} }

// Holds implements [Rule].
func (r Dot) Holds(p *Puzzle, g Grid) bool { return r.numbered().Holds(p, g) }

// Constrain implements [Rule].
func (r Dot) Constrain(m *Model) error { return r.numbered().Constrain(m) }

func (r Dot) edge() (a, b Cell, mark edgeMark) { return r.numbered().edge() }

func (r Dot) objection(p *Puzzle) (string, []Cell) { return r.numbered().objection(p) }

// StrictKropki says that all dots are given: cells that share a side and have
// no [Dot] or [NumberedDot] meet the condition of neither color.
type StrictKropki struct {
	// Only, unless it is 0, limits the rule to one color's condition.
	Only Color
}

// Describe implements [Described].
func (r StrictKropki) Describe(*Layout) Description {
	d := Description{
		Name: "strict-kropki", Title: "All dots given", Shape: WholeBoard,
		Arguments: Bind(&r, OptionalArg("only", &r.Only)),
		Sentence:  "All dots are given: without one, neighbours are not consecutive, nor is one twice the other.",
		ISS:       "StrictKropki",
	}
	switch r.Only {
	case White:
		d.Sentence, d.ISS = "Neighbours with no dot are never consecutive.", ""
	case Black:
		d.Sentence, d.ISS = "Of neighbours with no dot, one is never twice the other.", ""
	}
	return d
}

// String implements [Rule].
func (StrictKropki) String() string { return "rule that all dots are given" }

func (r StrictKropki) negative() Negative {
	negative := Negative{AnyDot: true}
	if r.Only != Black {
		negative.Differences = Values{1}
	}
	if r.Only != White {
		negative.Ratios = Values{2}
	}
	return negative
}

// Holds implements [Rule].
func (r StrictKropki) Holds(p *Puzzle, g Grid) bool { return r.negative().Holds(p, g) }

// Constrain implements [Rule].
func (r StrictKropki) Constrain(m *Model) error {
	if r.Only > Black {
		return errors.New("a dot is white or black")
	}
	return r.negative().Constrain(m)
}

func (r StrictKropki) objection(p *Puzzle) (string, []Cell) { return r.negative().objection(p) }

// A NumberedDot is a dot for any difference or ratio. Across a White one the digits
// differ by Number; across a Black one, one is Number times the other.
type NumberedDot struct {
	A, B   Cell
	Color  Color
	Number int
}

// Describe implements [Described].
func (r NumberedDot) Describe(*Layout) Description {
	d := Description{
		Name: "numbered-dot", Title: "Difference dot", Shape: OnEdge, Family: DotFamily,
		Arguments: Bind(&r, Arg("a", &r.A), Arg("b", &r.B), Arg("color", &r.Color), Arg("number", &r.Number)),
		Sentence:  "Digits joined by a white dot with a number differ by that number.",
		Look:      []Mark{{Form: Spot, Cells: []Cell{r.A, r.B}, Ink: WhiteInk, Text: strconv.Itoa(r.Number)}},
		FPuzzles:  FPuzzles{Key: "difference", Value: "number"},
	}
	if r.Color == Black {
		d.Title, d.Sentence = "Ratio dot", "Of digits joined by a black dot with a number, one is that many times the other."
		d.Look[0].Ink, d.FPuzzles.Key = BlackInk, "ratio"
	}
	if r.Number <= r.Color.usual() {
		d.FPuzzles = FPuzzles{} // there it would be a plain dot
	}
	return d
}

// String implements [Rule].
func (r NumberedDot) String() string { return Dot{r.A, r.B, r.Color}.String() }

func (r NumberedDot) relates(a, b int) bool { return r.Color.measures(a, b, r.Number) }

// Holds implements [Rule].
func (r NumberedDot) Holds(p *Puzzle, g Grid) bool {
	return r.relates(p.Value(g, r.A), p.Value(g, r.B))
}

// Constrain implements [Rule].
func (r NumberedDot) Constrain(m *Model) error {
	if r.Color != White && r.Color != Black {
		return errors.New("a dot is white or black")
	}
	if least := r.Color.usual() - 1; r.Number < least || r.Number > math.MaxUint8 {
		return fmt.Errorf("its number is %d, but must be from %d to %d", r.Number, least, math.MaxUint8)
	}
	m.relate(r.A, r.B, m.relation(NumberedDot{Color: r.Color, Number: r.Number}, r.relates))
	return needAdjacent(r.A, r.B)
}

func (r NumberedDot) edge() (a, b Cell, mark edgeMark) { return r.A, r.B, edgeMark(r.Color) }

func (r NumberedDot) objection(p *Puzzle) (string, []Cell) {
	fault := fmt.Sprint("do not differ by ", r.Number)
	if r.Color == Black {
		fault = fmt.Sprint("are not in the ratio 1 to ", r.Number)
	} else if r.Number == 1 {
		fault = "are not consecutive"
	}
	return objectToPairs(p, along([]Cell{r.A, r.B}), r.relates, fault)
}
