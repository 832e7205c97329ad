package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// An argument is one of the simple inferences from which a trial is made.
type argument interface {
	// conclude appends what follows in a world, or returns false at a contradiction.
	conclude(w *world, changes []change) ([]change, bool)
	// reads returns the candidates on which that may depend.
	reads() ([]int, variant.Digits)
	// words tells of the changes or, if there are none, of the contradiction.
	words(w *world, changes []change) string
}

const anyDigit = ^variant.Digits(0)

// A lastDigit is a cell with one candidate left, or none.
type lastDigit struct{ cell [1]int }

func (a *lastDigit) conclude(w *world, changes []change) ([]change, bool) {
	digits := w.left[a.cell[0]]
	if digits.Len() == 1 && !w.placed[a.cell[0]] {
		changes = append(changes, change{a.cell[0], digits})
	}
	return changes, digits != 0
}

func (a *lastDigit) reads() ([]int, variant.Digits) { return a.cell[:], anyDigit }

func (a *lastDigit) words(w *world, changes []change) string {
	if changes == nil {
		return w.cell(a.cell[0]) + " has no digit left"
	}
	return w.cell(a.cell[0]) + " has only " + w.either(changes[0].left) + " left"
}

// A lastPlaces is a digit with few places in a house. With one it goes there, and with
// more it leaves the cells that see them all.
type lastPlaces struct {
	house *group
	digit variant.Digits
}

func (a *lastPlaces) conclude(w *world, changes []change) ([]change, bool) {
	var places [3]int
	count := 0
	for _, cell := range a.house.cells {
		if w.left[cell]&a.digit == 0 {
			continue
		}
		if count == len(places) || w.placed[cell] {
			return changes, true
		}
		places[count], count = cell, count+1
	}
	switch count {
	case 0:
		return changes, false
	case 1:
		return append(changes, change{places[0], a.digit}), true
	}
	return w.strike(changes, w.left, a.digit, places[:count]), true
}

func (a *lastPlaces) reads() ([]int, variant.Digits) { return a.house.cells, a.digit }

func (a *lastPlaces) words(w *world, changes []change) string {
	digit := w.either(a.digit)
	places := where(a.house.cells, func(cell int) bool { return w.left[cell]&a.digit != 0 })
	switch len(places) {
	case 0:
		return a.house.Name + " has no place for " + digit
	case 1:
		return a.house.Name + " has only " + w.cells(places, "") + " left for " + digit
	}
	return a.house.Name + " has its " + digit + " in " + w.cells(places, "or") + ", so " + w.losing(changes)
}

// A nakedPair is two cells that see each other and have the same two candidates.
type nakedPair struct{ cells [2]int }

func (a *nakedPair) conclude(w *world, changes []change) ([]change, bool) {
	if digits := w.left[a.cells[0]] | w.left[a.cells[1]]; digits.Len() == 2 {
		changes = w.strike(changes, w.left, digits, a.cells[:])
	}
	return changes, true
}

func (a *nakedPair) reads() ([]int, variant.Digits) { return a.cells[:], anyDigit }

func (a *nakedPair) words(w *world, changes []change) string {
	return w.cells(a.cells[:], "and") + " take " + w.digits(w.left[a.cells[0]]|w.left[a.cells[1]], "and") + ", so " + w.losing(changes)
}

// A narrowing is what one clue rules out.
type narrowing struct {
	*clue
	how depth
}

func (a *narrowing) conclude(w *world, changes []change) ([]change, bool) {
	w.scratch = w.scratch[:0]
	for _, cell := range a.Cells {
		w.scratch = append(w.scratch, w.left[cell])
	}
	w.work += a.Size * (1 + 4*int(a.how))
	if !a.narrow(w.scratch, a.how) {
		return changes, false
	}
	for i, cell := range a.Cells {
		if w.scratch[i] != w.left[cell] {
			changes = append(changes, change{cell, w.scratch[i]})
		}
	}
	return changes, true
}

func (a *narrowing) reads() ([]int, variant.Digits) { return a.Cells, anyDigit }

func (a *narrowing) words(w *world, changes []change) string {
	if changes != nil {
		return "by " + w.name(a.clue) + ", " + slices.MinFunc([]string{w.holding(changes, true), w.losing(changes)}, byLength)
	}
	// Of the cells that the trial has changed, only those that matter are named.
	const most = 4
	var premises []change
	var gone variant.Digits
	known := pick(w.left, a.Cells)
	for i, cell := range a.Cells {
		if before := with(known, i, w.candidates[cell]); known[i] == 0 || a.left(before, a.how) != nil {
			premises, gone = append(premises, change{cell, known[i]}), gone|w.candidates[cell]&^known[i]
		} else {
			known = before
		}
	}
	if len(premises) > 1 && gone.Len() == 1 {
		return w.name(a.clue) + " cannot be met without " + w.either(gone) + " in " + w.cells(cellsOf(premises), "or")
	}
	if premises == nil || len(premises) > most || slices.Contains(known, 0) {
		return w.name(a.clue) + " cannot be met"
	}
	return w.name(a.clue) + " cannot be met when " + w.holding(premises, false)
}

// A needing is the digits that a clue must hold, which leave the cells that see their places.
type needing struct{ *clue }

func (a *needing) conclude(w *world, changes []change) ([]change, bool) {
	w.work += 20 * a.Size
	_, struck := w.needs(a.clue, w.left)
	return append(changes, struck...), true
}

func (a *needing) reads() ([]int, variant.Digits) { return a.Cells, anyDigit }

func (a *needing) words(w *world, changes []change) string {
	needs, _ := w.needs(a.clue, w.left)
	var gone variant.Digits
	for _, c := range changes {
		gone |= w.left[c.cell] &^ c.left
	}
	needs = slices.DeleteFunc(needs, func(n need) bool { return n.digits&gone == 0 })
	return w.name(a.clue) + " needs " + w.listNeeds(needs) + ", so " + w.losing(changes)
}

// losing says what changes take away, as in "r1c2 and r1c3 are not 4".
func (w *world) losing(changes []change) string {
	lost := func(c change) variant.Digits { return w.left[c.cell] &^ c.left }
	clause := func(c change) any {
		if c.left.Len() > 1 {
			return lost(c)
		}
		return c.cell // one that is filled or emptied has its own
	}
	return series(each(groupBy(changes, clause), func(alike []change) string {
		if alike[0].left.Len() == 1 {
			return w.holding(alike, false)
		}
		return w.cells(cellsOf(alike), "and") + plural(len(alike), " is", " are") + " not " + w.either(lost(alike[0]))
	}))
}
