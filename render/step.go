package render

import (
	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic"
)

// Step returns the drawing of a step in the position that it starts from: its
// pattern, houses and links, and what it places or removes. Every candidate is
// pencilled in, since the step reasons about them, unless it is a single that
// the player's own notes do not affect.
func Step(position nonet.Position, step logic.Step) *Drawing {
	candidates := position.Candidates()
	if isSingle := step.Technique == "" || step.Technique.IsSingle(); !isSingle || candidates != position.Grid().Candidates() {
		position.Marks = candidates
	}
	d := Classic(position)
	d.Coordinates = true
	for _, region := range step.Houses {
		cells := region.House.Cells()
		d.Houses = append(d.Houses, House{Cells(cells[:]...), Role(region.Role)})
	}
	for _, mark := range step.Pattern {
		d.Highlight(Role(mark.Role), mark.Digit, Cells(mark.Cell)...)
	}
	for _, link := range step.Links {
		d.Links = append(d.Links, Link{node(link.From), node(link.To), link.Strong})
	}
	for _, c := range step.Remove {
		d.Highlight(Remove, c.Digit, Cells(c.Cell)...)
	}
	for _, c := range step.Place {
		d.Highlight(Place, c.Digit, Cells(c.Cell)...)
	}
	return d
}

func node(n logic.Node) Node { return Node{Cells(n.Cells...), n.Digit} }
