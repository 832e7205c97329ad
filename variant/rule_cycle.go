package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

func init() { Register(Modular{Modulus: 3}, Entropic{}, GroupLine{}) }

// A Modular line has different remainders on any Modulus cells in a row, when
// their digits are divided by that number.
type Modular struct {
	Cells   []Cell
	Modulus int
}

// Describe implements [Described].
func (r Modular) Describe(*Layout) Description {
	d := Description{
		Name: "modular", Title: "Modular", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("modulus", &r.Modulus)),
		Sentence:  "On a line with square beads, divide each digit by {}: any run of that many cells has no remainder twice.",
		Number:    r.Modulus,
		Look:      []Mark{{Form: Stroke, Cells: r.Cells, Ink: TealInk, Width: 9}, {Form: Tile, Cells: r.Cells, Ink: TealInk, Width: 32}},
		ISS:       "Modular~modulus~cells",
	}
	if r.Modulus == 3 {
		d.FPuzzles = FPuzzles{Key: "modularline", Script: "Modular Line", Color: "#33BBBB"}
	}
	return d
}

// String implements [Rule].
func (r Modular) String() string { return located("modular line", r.Cells) }

func (r Modular) cycle() cycle {
	return cycle{r.Cells, r.Modulus, func(value int) int { return value % r.Modulus }}
}

// Holds implements [Rule].
func (r Modular) Holds(p *Puzzle, g Grid) bool { return r.cycle().holds(p, g) }

// Constrain implements [Rule].
func (r Modular) Constrain(m *Model) error {
	if r.Modulus < 1 {
		return fmt.Errorf("its modulus is %d, but must be at least 1", r.Modulus)
	}
	return r.cycle().constrain(m)
}

// An Entropic line has a low, a middle and a high digit on any three cells in a
// row. There are as many low digits as high ones, and as near a third as can be.
type Entropic struct{ Cells []Cell }

// Describe implements [Described].
func (r Entropic) Describe(l *Layout) Description {
	low, high := r.middle(l.Digits)
	d := Description{
		Name: "entropic", Title: "Entropic", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells)),
		Sentence:  fmt.Sprintf("On a line with round beads, any run of three cells has one digit below %d, one above %d, and one of the rest.", low, high),
		Look:      []Mark{{Form: Stroke, Cells: r.Cells, Ink: OrangeInk, Width: 9}, {Form: Disc, Cells: r.Cells, Ink: OrangeInk, Width: 36}},
		FPuzzles:  FPuzzles{Key: "entropicline", Script: "Entropic Line", Color: "#FFCCAA"},
	}
	if l.Digits == (Range{1, 9}) {
		d.ISS = "Entropic~cells"
	}
	return d
}

// String implements [Rule].
func (r Entropic) String() string { return located("entropic line", r.Cells) }

// middle returns the least and the greatest value that is neither low nor high.
func (Entropic) middle(digits Range) (low, high int) {
	third := (digits.Len() + 1) / 3
	return digits.Low + third, digits.High - third
}

func (r Entropic) cycle(digits Range) cycle {
	low, high := r.middle(digits)
	return cycle{r.Cells, 3, func(value int) int {
		switch {
		case value < low:
			return 0
		case value > high:
			return 2
		}
		return 1
	}}
}

// Holds implements [Rule].
func (r Entropic) Holds(p *Puzzle, g Grid) bool { return r.cycle(p.Digits).holds(p, g) }

// Constrain implements [Rule].
func (r Entropic) Constrain(m *Model) error { return r.cycle(m.Puzzle.Digits).constrain(m) }

// A GroupLine is an entropic or modular line with any groups of digits: on as many
// cells in a row as there are Groups, each digit is of another group. No value may
// be in two groups, and one that is in none cannot stand on the line.
type GroupLine struct {
	Cells  []Cell
	Groups []Values
}

// Describe implements [Described].
func (r GroupLine) Describe(*Layout) Description {
	groups := make([]string, len(r.Groups))
	for i, group := range r.Groups {
		groups[i] = group.text()
	}
	return Description{
		Name: "group-line", Title: "Digit groups", Shape: OnLine,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("groups", &r.Groups)),
		Sentence:  "A line with hollow beads takes a digit from each of the groups at its start, and then again in the same order.",
		Look: []Mark{
			{Form: Stroke, Cells: r.Cells, Ink: RedInk, Width: 9},
			{Form: Disc, Cells: r.Cells, Ink: RedInk, Width: 44},
			{Form: Disc, Cells: r.Cells, Ink: PaperInk, Width: 30},
			{Form: Note, Cells: head(r.Cells), Text: strings.Join(groups, "/")},
		},
	}
}

// String implements [Rule].
func (r GroupLine) String() string { return located("line of digit groups", r.Cells) }

func (r GroupLine) cycle() cycle {
	return cycle{r.Cells, len(r.Groups), func(value int) int {
		return slices.IndexFunc(r.Groups, func(group Values) bool { return slices.Contains(group, uint8(value)) })
	}}
}

// Holds implements [Rule].
func (r GroupLine) Holds(p *Puzzle, g Grid) bool { return r.cycle().holds(p, g) }

// Constrain implements [Rule].
func (r GroupLine) Constrain(m *Model) error {
	if len(r.Groups) == 0 || slices.ContainsFunc(r.Groups, func(group Values) bool { return len(group) == 0 }) {
		return errors.New("it needs groups, each with a digit")
	}
	digits, err := m.Puzzle.Digits.digitsOf(slices.Concat(r.Groups...))
	if err != nil {
		return err
	}
	if !distinct(digits) {
		return errors.New("it lists a digit twice")
	}
	return r.cycle().constrain(m)
}

// A cycle is a line on which any period cells in a row are of different classes.
// Those run from 0 to period-1, and a value in none has -1.
type cycle struct {
	cells  []Cell
	period int
	class  func(value int) int
}

func (c cycle) holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, c.cells...)
	for i, value := range values {
		same := func(other int) bool { return c.class(other) == c.class(value) }
		if c.class(value) < 0 || slices.ContainsFunc(values[max(0, i+1-c.period):i], same) {
			return false
		}
	}
	return true
}

func (c cycle) constrain(m *Model) error {
	digits := m.Puzzle.Digits
	same := m.tabulate(func(a, b int) bool { return c.class(a) == c.class(b) })
	different := m.tabulate(func(a, b int) bool { return c.class(a) != c.class(b) })
	// A longer period than this already asks for more classes than there are digits.
	period := min(c.period, digits.Len()+1)
	allowed := digits.Where(func(value int) bool { return c.class(value) >= 0 })
	for i, cell := range c.cells {
		m.Restrict(cell, allowed)
		for _, earlier := range c.cells[max(0, i+1-period):i] {
			m.relate(earlier, cell, different)
		}
		if i >= period {
			m.relate(c.cells[i-period], cell, same)
		}
	}
	if period > 2 && len(c.cells) >= period {
		once := make([]quota, period)
		for class := range once {
			once[class] = quota{digits.Where(func(value int) bool { return c.class(value) == class }), 1, 1}
		}
		m.quotas(c.cells[:period], once)
	}
	return needCells(c.cells, 1)
}
