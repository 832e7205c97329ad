package notation

import "github.com/nonet-sudoku/nonet/variant"

// issClues holds the clues of which ISS has one to a place: on a corner, outside a
// line, and the choice of tied ranks. A later one replaces the earlier.
type issClues map[issPlace]issClue

type issPlace struct {
	name string
	cell variant.Cell
}

type issClue struct {
	rule  variant.Rule
	index int // among the rules being read
}

// claim returns the clue that first took the rule's place, or else gives it the place.
func (clues issClues) claim(rule variant.Rule, d variant.Description, l *variant.Layout, index int) (earlier issClue, taken bool) {
	place := issPlace{name: d.Name}
	switch _, isTies := rule.(variant.RankTies); {
	case isTies:
		place.name = "ties"
	case d.Shape == variant.OnCorner || d.Shape == variant.OnSlant:
		place.cell = d.Cells()[0]
	case d.Shape == variant.Beside:
		place.cell = marginOf(d, l)
	default:
		return issClue{}, false
	}
	if earlier, taken = clues[place]; !taken {
		clues[place] = issClue{rule, index}
	}
	return earlier, taken
}
