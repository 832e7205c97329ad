package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Among makes a cell take one of some digits. It is a given, or a list of
// candidates, in a form that can stand inside an [Or] or a [Replicate].
type Among struct {
	Cell   Cell
	Digits Values
}

func init() { Register(Among{}) }

// Describe implements [Described].
func (r Among) Describe(l *Layout) Description {
	d := Description{
		Name: "among", Title: "One of some digits", Shape: InCell,
		Arguments: Bind(&r, Arg("cell", &r.Cell), Arg("digits", &r.Digits)),
		Sentence:  "A cell with small digits at its foot takes one of them.",
		ISS:       "Given~cell_digits",
	}
	var text strings.Builder
	symbols := []rune(l.Alphabet())
	for digit := range l.Digits.setOf(r.Digits).All() {
		if int(digit) <= len(symbols) {
			text.WriteRune(symbols[digit-1])
		} else {
			fmt.Fprint(&text, " ", l.Digits.Value(digit))
		}
	}
	d.Look = []Mark{{Form: Note, Cells: []Cell{r.Cell}, Text: text.String()}}
	return d
}

// String implements [Rule].
func (r Among) String() string { return fmt.Sprintf("%s at %v", r.Digits.join("/"), r.Cell) }

// Holds implements [Rule].
func (r Among) Holds(p *Puzzle, g Grid) bool {
	return slices.Contains(r.Digits, uint8(p.Value(g, r.Cell)))
}

// Constrain implements [Rule].
func (r Among) Constrain(m *Model) error {
	if len(r.Digits) == 0 {
		return errors.New("it has no digits")
	}
	m.Restrict(r.Cell, m.Puzzle.Digits.setOf(r.Digits))
	return m.Puzzle.Digits.needAll(r.Digits)
}
