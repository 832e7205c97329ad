package textbook

import (
	"encoding/json"
	"fmt"

	"github.com/nonet-sudoku/nonet/variant"
)

// An Action is what a [Move] does.
type Action string

// The actions. A try is followed at once by a reject or a place of the same digit.
// Undo takes back the latest digit that still stands.
const (
	Try    Action = "try"
	Reject Action = "reject"
	Place  Action = "place"
	Undo   Action = "undo"
	Solved Action = "solved" // the grid is full; the move has no cell or digit
)

// A Move is one thing that an algorithm does. Applying each place and undo to the
// givens shows the grid as the algorithm sees it.
type Move struct {
	Action Action       `json:"move"`
	Cell   variant.Cell `json:"cell"`
	Digit  uint8        `json:"digit"`
	// Forced marks the place, with no try before it, of a digit that propagation
	// deduced, and the undo of that digit.
	Forced bool `json:"forced,omitempty"`
}

// MarshalJSON leaves the cell and digit out of a [Solved] move.
func (m Move) MarshalJSON() ([]byte, error) {
	if m.Action == Solved {
		return json.Marshal(map[string]Action{"move": Solved})
	}
	type fields Move // without this method
	return json.Marshal(fields(m))
}

// String writes the move with tabs between its parts, such as "place", "r1c2" and "5".
func (m Move) String() string {
	switch {
	case m.Action == Solved:
		return string(m.Action)
	case m.Forced:
		return fmt.Sprintf("%s\t%v\t%d\tforced", m.Action, m.Cell, m.Digit)
	}
	return fmt.Sprintf("%s\t%v\t%d", m.Action, m.Cell, m.Digit)
}

// place tries a digit and writes it in. It reports whether the search may go on.
func (b *board) place(cell int, digit uint8) bool {
	b.grid[cell] = digit
	b.effort.Nodes++
	if b.watch != nil {
		b.show(Try, cell, digit, false)
		b.show(Place, cell, digit, false)
	}
	if b.effort.Nodes%64 == 0 && !b.stopped {
		b.fail(b.ctx.Err())
	}
	return !b.stopped
}

// reject tries a digit and turns it down.
func (b *board) reject(cell int, digit uint8) {
	if b.watch != nil {
		b.show(Try, cell, digit, false)
		b.show(Reject, cell, digit, false)
	}
}

// undo takes back a place.
func (b *board) undo(cell int) {
	if b.watch != nil {
		b.show(Undo, cell, b.grid[cell], false)
	}
	b.grid[cell] = 0
	b.effort.Backtracks++
}

// force writes in a digit that was deduced, and unforce takes it back.
func (b *board) force(cell int, digit uint8) {
	b.grid[cell] = digit
	b.show(Place, cell, digit, true)
}

func (b *board) unforce(cell int) {
	b.show(Undo, cell, b.grid[cell], true)
	b.grid[cell] = 0
}

// solved hands over the full grid, and reports whether to look for another.
func (b *board) solved() bool {
	b.show(Solved, 0, 0, false)
	b.stopped = b.stopped || b.found != nil && !b.found(b.grid)
	return !b.stopped
}

func (b *board) show(action Action, cell int, digit uint8, forced bool) {
	if b.watch != nil && !b.stopped {
		b.stopped = !b.watch(Move{action, variant.Cell{Row: cell / b.size, Column: cell % b.size}, digit, forced})
	}
}

// fail stops the search if there is an error.
func (b *board) fail(err error) {
	if err != nil && !b.stopped {
		b.err, b.stopped = err, true
	}
}
