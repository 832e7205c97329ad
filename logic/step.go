package logic

import (
	"slices"
	"strconv"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/variant"
)

// A Step is one deduction on any board: the pattern, what follows from it, and why.
type Step struct {
	Technique Technique `json:"technique,omitempty"`
	Rating    Rating    `json:"rating,omitempty"`
	// Text explains the step to a player.
	Text string `json:"text"`
	// Place and Remove are what the step changes. The removals that follow
	// from a placement are not listed.
	Place  []Candidate `json:"place"`
	Remove []Candidate `json:"remove"`
	// Pattern, Houses and Links are what to draw.
	Pattern []Mark   `json:"pattern,omitempty"`
	Houses  []Region `json:"houses,omitempty"`
	Links   []Link   `json:"links,omitempty"`
	// Complexity is the number of nodes that a chain's conclusion rests on.
	Complexity int `json:"complexity,omitempty"`
	// Layout is the board's, by which the step names houses and digits. Nil is the classic one.
	Layout *variant.Layout `json:"-"`
	// Caveat is set by [Hint], [Explain], [HintOn] and [ExplainOn].
	Caveat Caveat `json:"-"`
}

// A Caveat is something that a player should know before relying on a step.
type Caveat uint8

// The caveats.
const (
	// SeveralSolutions says that the puzzle is not proper. The step holds in every solution.
	SeveralSolutions Caveat = iota + 1
	// UncheckedProgress says that the puzzle is too hard for the entries and
	// pencil marks to be checked quickly. The step holds if they are right.
	UncheckedProgress
)

// Apply is [Step.ApplyTo] for a classic game.
func (s Step) Apply(position nonet.Position) nonet.Position {
	after, _ := s.ApplyTo(variant.FromPosition(position)).Classic()
	return after
}

// ApplyTo returns the position after the step, and leaves the one before as it
// is. A cell that loses a candidate gets pencil marks if it had none.
func (s Step) ApplyTo(before variant.Position) variant.Position {
	p := before.Puzzle
	after := variant.Position{Puzzle: p, Entries: make(variant.Grid, p.Area()), Marks: slices.Clone(before.Marks)}
	copy(after.Entries, before.Entries)
	if len(s.Remove) > 0 {
		candidates := before.Candidates()
		if after.Marks == nil {
			after.Marks = make([]variant.Digits, p.Area())
		}
		for _, c := range s.Remove {
			at := p.Index(c.Cell)
			candidates[at] &^= variant.DigitsOf(c.Digit)
			after.Marks[at] = candidates[at]
		}
	}
	for _, c := range s.Place {
		at := p.Index(c.Cell)
		after.Entries[at] = c.Digit
		for index, noted := range after.Marks {
			if index == at {
				after.Marks[index] = 0
			} else if noted.Has(c.Digit) && p.Sees(c.Cell, p.Cell(index)) {
				after.Marks[index] &^= variant.DigitsOf(c.Digit)
			}
		}
	}
	return after
}

// A Candidate is a digit in a cell. Digits count from 1, whatever their values.
type Candidate struct {
	Cell  variant.Cell `json:"cell"`
	Digit uint8        `json:"digit"`
}

// String writes the candidate as in "5 in r1c2".
func (c Candidate) String() string { return strconv.Itoa(int(c.Digit)) + " in " + c.Cell.String() }

// A Mark is a candidate that belongs to a pattern, or with no digit a whole cell.
type Mark struct {
	Cell  variant.Cell `json:"cell"`
	Digit uint8        `json:"digit,omitempty"`
	Role  Role         `json:"role"`
}

// A Region is a house that belongs to a pattern.
type Region struct {
	House variant.House `json:"house"`
	Role  Role          `json:"role"`
}

// A Role is the part that a candidate, cell or house plays in a pattern.
type Role string

// The roles.
const (
	RoleBase    Role = "base"    // the pattern itself, and the houses that it is found in
	RoleCover   Role = "cover"   // what the pattern acts on or through, or its second colour
	RolePivot   Role = "pivot"   // the hinge of a wing, or the assumption that starts a chain
	RoleExtra   Role = "extra"   // what keeps a pattern from being pure: a fin, or a rectangle's other digits
	RoleOn      Role = "on"      // true in a chain
	RoleOff     Role = "off"     // false in a chain
	RoleWitness Role = "witness" // a filled cell that rules a digit out
)

// A Link is one inference of a chain. A strong link says that if From is false
// then To is true; a weak one, that if From is true then To is false.
type Link struct {
	From   Node `json:"from"`
	To     Node `json:"to"`
	Strong bool `json:"strong"`
	// Branch tells the cases of a forcing chain apart, counting from 0.
	Branch int `json:"branch,omitempty"`
}

// A Node is an end of a link: a digit in one cell, or somewhere in a group of cells.
type Node struct {
	Cells []variant.Cell `json:"cells"`
	Digit uint8          `json:"digit"`
}
