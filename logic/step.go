package logic

import (
	"strconv"

	"github.com/nonet-sudoku/nonet"
)

// A Step is one deduction: the pattern, what follows from it, and why.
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
}

// A Candidate is a digit in a cell.
type Candidate struct {
	Cell  nonet.Cell `json:"cell"`
	Digit uint8      `json:"digit"`
}

// String writes the candidate as in "5 in r1c2".
func (c Candidate) String() string { return strconv.Itoa(int(c.Digit)) + " in " + c.Cell.String() }

// A Mark is a candidate that belongs to a pattern, or with no digit a whole cell.
type Mark struct {
	Cell  nonet.Cell `json:"cell"`
	Digit uint8      `json:"digit,omitempty"`
	Role  Role       `json:"role"`
}

// A Region is a house that belongs to a pattern.
type Region struct {
	House nonet.House `json:"house"`
	Role  Role        `json:"role"`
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
	Cells []nonet.Cell `json:"cells"`
	Digit uint8        `json:"digit"`
}

// mark adds to the pattern those of the digits that are candidates in the cells.
func (s *Step) mark(b *board, role Role, cells cellSet, digits nonet.Digits) {
	for cell := range cells.all() {
		for digit := range (b.marks[cell] & digits).All() {
			s.Pattern = append(s.Pattern, Mark{cell, digit, role})
		}
	}
}

// markCells adds whole cells to the pattern.
func (s *Step) markCells(role Role, cells cellSet) {
	for cell := range cells.all() {
		s.Pattern = append(s.Pattern, Mark{Cell: cell, Role: role})
	}
}

// markHouses adds houses to the pattern.
func (s *Step) markHouses(role Role, houses ...nonet.House) {
	for _, house := range houses {
		s.Houses = append(s.Houses, Region{house, role})
	}
}
