package variant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

// Connected says that the cells which hold one of the Values form one group,
// joined by their sides. There is at least one, and exactly Size unless that is 0.
type Connected struct {
	// Block names the extra cells that the rule is about, or is "" for the grid.
	Block  string
	Values []uint8
	Size   int
}

func init() { Register(Connected{}) }

// Describe implements [Described].
func (r Connected) Describe(*Layout) Description {
	d := Description{
		Name: "connected", Title: "Connected digits", Shape: WholeBoard,
		Arguments: Bind(&r, OptionalArg("block", &r.Block), Arg("digits", (*Values)(&r.Values)), OptionalArg("size", &r.Size)),
		ISS:       "ConnectedValues~block~digits~size",
	}
	where, size := "", ""
	if r.Block != "" {
		where = " of block " + r.Block
	}
	if r.Size != 0 {
		size = " of " + count(r.Size, "cell")
	}
	d.Sentence = fmt.Sprintf("The cells%s that hold %s form one group%s, joined by their sides.", where, r.digits("or"), size)
	return d
}

// String implements [Rule].
func (r Connected) String() string { return "rule that connects " + r.digits("and") }

func (r Connected) digits(conjunction string) string {
	if len(r.Values) == 0 {
		return "the stated digits"
	}
	return prose.List(r.Values, conjunction)
}

// cells returns nil if there is no such block.
func (r Connected) cells(l *Layout) (cells []Cell) {
	if r.Block != "" {
		return l.block(r.Block)
	}
	return l.gridCells()
}

// Holds implements [Rule].
func (r Connected) Holds(p *Puzzle, g Grid) bool {
	group := slices.DeleteFunc(r.cells(&p.Layout), func(cell Cell) bool { return !slices.Contains(r.Values, uint8(p.Value(g, cell))) })
	return isConnected(group) && (r.Size == 0 || len(group) == r.Size)
}

// Constrain implements [Rule].
func (r Connected) Constrain(m *Model) error {
	cells := r.cells(&m.Puzzle.Layout)
	switch {
	case cells == nil:
		return fmt.Errorf("there are no extra cells named %.20q", r.Block)
	case len(r.Values) == 0:
		return errors.New("it lists no digits")
	case r.Size < 0:
		return errors.New("its size is negative")
	}
	digits, err := m.Puzzle.Digits.Set(Values(r.Values).ints()...)
	if err == nil {
		m.Connect(cells, digits, r.Size)
	}
	return err
}

// isConnected reports whether the cells are one group, joined by their sides.
func isConnected(cells []Cell) bool {
	reached, rest := slices.Clone(head(cells)), slices.Clone(cells[len(head(cells)):])
	for i := 0; i < len(reached); i++ {
		rest = slices.DeleteFunc(rest, func(cell Cell) bool {
			if cell.Adjacent(reached[i]) {
				reached = append(reached, cell)
			}
			return cell.Adjacent(reached[i])
		})
	}
	return len(cells) > 0 && len(rest) == 0
}
