package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A court is what the trials of one position share: the arguments that they may use, and a budget.
type court struct {
	*Reasoner
	lastDigits []lastDigit
	// By cell, what to look at again when it changes.
	housesAt [][]*watch
	cluesAt  [][]*hearing

	round    int // counts on through all trials
	work     int
	lost     []variant.Digits // by cell: what it has lost since the last round
	changed  []int            // the cells that have
	watched  []*watch         // and their houses
	agenda   []argument
	verdicts []verdict
	spare    []change
}

// A watch is a house with its argument for each digit.
type watch struct {
	*group
	places []lastPlaces
	lost   variant.Digits // by its cells since the last round
}

// A hearing is a clue's arguments, with the last round in which they were heard.
type hearing struct {
	arguments []argument
	heard     int
}

// A verdict is where an argument's changes are among those of its round.
type verdict struct {
	argument
	from, to int
}

// newCourt allows a glance at each clue or, if thorough, a study of it.
func newCourt(r *Reasoner, clues []*clue, thorough bool) *court {
	const mostStudied = 12
	area := len(r.candidates)
	c := &court{Reasoner: r, lastDigits: make([]lastDigit, area), lost: make([]variant.Digits, area)}
	c.housesAt, c.cluesAt = make([][]*watch, area), make([][]*hearing, area)
	for cell := range c.lastDigits {
		c.lastDigits[cell].cell[0] = cell
	}
	for _, house := range r.houses {
		digits := slices.Collect(r.puzzle.Digits.All().All())
		h := &watch{group: house, places: each(digits, func(digit uint8) lastPlaces { return lastPlaces{house, variant.DigitsOf(digit)} })}
		for _, cell := range house.cells {
			c.housesAt[cell] = append(c.housesAt[cell], h)
		}
	}
	for _, clue := range clues {
		h := &hearing{arguments: []argument{&narrowing{clue, glance}}}
		switch open := r.countOpen(clue.Cells); {
		case !thorough || len(clue.Cells) > mostStudied || open < 2:
		case len(clue.Cells) >= r.puzzle.Digits.Len() && r.allDiffer(clue.Cells):
			h.arguments = []argument{&narrowing{clue, inFull}} // its needs are those of its house
		default:
			h.arguments = []argument{&narrowing{clue, inFull}, &needing{clue}}
		}
		for _, cell := range clue.Cells {
			c.cluesAt[cell] = append(c.cluesAt[cell], h)
		}
	}
	return c
}

// A world is a position under some assumptions.
type world struct {
	*court
	left   []variant.Digits
	placed []bool // whether a cell's digit has left its peers
	// lines are how it came about, and losses what each of them removed.
	lines  []line
	losses []loss
	used   []int // the cells of the lines
}

// A line is a step of a proof: an argument, and the cells for which it is used.
// The last has none, as it is the contradiction.
type line struct {
	argument
	cells []int
	round int
}

type loss struct {
	cell   int
	digits variant.Digits
	line   int
}

// fork returns a copy without the history.
func (w *world) fork() *world {
	return &world{court: w.court, left: slices.Clone(w.left), placed: slices.Clone(w.placed)}
}

// become makes the world a copy of another, without the history.
func (w *world) become(other *world) {
	copy(w.left, other.left)
	copy(w.placed, other.placed)
	w.lines, w.losses, w.used = w.lines[:0], w.losses[:0], w.used[:0]
}

// apply makes a change. A cell that it leaves with one digit is filled.
func (w *world) apply(c change) {
	w.remove(c.cell, ^c.left)
	if digit := w.left[c.cell]; digit.Len() == 1 && !w.placed[c.cell] {
		w.placed[c.cell] = true
		w.work += len(w.peers[c.cell]) / 4
		for _, peer := range w.peers[c.cell] {
			w.remove(peer, digit)
		}
	}
}

func (w *world) remove(cell int, digits variant.Digits) {
	if digits &= w.left[cell]; digits != 0 {
		w.left[cell] &^= digits
		w.losses = append(w.losses, loss{cell, digits, len(w.lines) - 1})
	}
}

// record applies the changes as a line of their own.
func (w *world) record(a argument, changes []change) {
	first := len(w.used)
	for _, c := range changes {
		w.used = append(w.used, c.cell)
	}
	w.lines = append(w.lines, line{a, w.used[first:], w.round})
	for _, c := range changes {
		w.apply(c)
	}
}

// follow draws what follows from the losses after the first so many, for at most so
// many rounds. It returns how many led to a contradiction, or 0. Each round argues
// only from those before it, so the contradiction is among the nearest.
func (w *world) follow(from, rounds int) int {
	for round := 1; round <= rounds && from < len(w.losses); round++ {
		w.round++
		w.agenda, from = w.due(w.agenda[:0], w.losses[from:]), len(w.losses)
		w.work += 2 * len(w.agenda)
		w.verdicts, w.spare = w.verdicts[:0], w.spare[:0]
		for _, a := range w.agenda {
			start := len(w.spare)
			changes, holds := a.conclude(w, w.spare)
			if w.spare = changes; !holds {
				w.record(a, nil)
				return round
			}
			if len(w.spare) > start {
				w.verdicts = append(w.verdicts, verdict{a, start, len(w.spare)})
			}
		}
		for _, v := range w.verdicts {
			if news := slices.DeleteFunc(w.spare[v.from:v.to], w.knows); len(news) > 0 {
				w.record(v.argument, news)
			}
		}
	}
	return 0
}

func (w *world) knows(c change) bool {
	return w.left[c.cell]&^c.left == 0 && (w.placed[c.cell] || w.left[c.cell].Len() != 1)
}

// due appends the arguments on which some losses bear, the simplest first.
func (w *world) due(due []argument, losses []loss) []argument {
	w.changed = w.changed[:0]
	for _, l := range losses {
		if w.lost[l.cell] == 0 {
			w.changed = append(w.changed, l.cell)
		}
		w.lost[l.cell] |= l.digits
	}
	for _, cell := range w.changed {
		if w.left[cell].Len() < 2 {
			due = append(due, &w.lastDigits[cell])
		}
	}
	w.watched = w.watched[:0]
	for _, cell := range w.changed {
		for _, h := range w.housesAt[cell] {
			if h.lost == 0 {
				w.watched = append(w.watched, h)
			}
			h.lost |= w.lost[cell]
		}
	}
	for _, h := range w.watched {
		for h.lost &= w.scarce(h.cells); h.lost != 0; h.lost &= h.lost - 1 {
			due = append(due, &h.places[h.lost.Min()-1])
		}
	}
	for _, cell := range w.changed {
		for _, h := range w.cluesAt[cell] {
			if h.heard != w.round {
				h.heard, due = w.round, append(due, h.arguments...)
			}
		}
	}
	for _, cell := range w.changed {
		if w.lost[cell] = 0; w.left[cell].Len() != 2 {
			continue
		}
		left, pair := w.left, w.left[cell]
		for _, peer := range w.peers[cell] {
			if left[peer] == pair {
				due = append(due, &nakedPair{[2]int{min(cell, peer), max(cell, peer)}})
			}
		}
	}
	return due
}

// scarce returns the digits that are not placed among some cells, and have at most three places there.
func (w *world) scarce(cells []int) variant.Digits {
	var once, twice, thrice, plenty variant.Digits
	for _, cell := range cells {
		digits := w.left[cell]
		once, twice, thrice, plenty = once|digits, twice|once&digits, thrice|twice&digits, plenty|thrice&digits
		if w.placed[cell] {
			plenty |= digits
		}
	}
	w.work += len(cells) / 2
	return ^plenty
}
