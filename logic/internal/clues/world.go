package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// A court is what the trials of one position share: the arguments that they may use, and a budget.
type court struct {
	*Reasoner
	lastDigits []lastDigit
	// By cell, the arguments to hear when it changes. Those of a house are indexed by digit.
	housesAt [][]*hearing
	cluesAt  [][]*hearing

	round   int // counts on through all trials
	work    int
	scratch []variant.Digits
	lost    []variant.Digits // by cell: what it has lost since the last round
	changed []int            // the cells that have
	spare   []change
}

// A hearing is arguments, with the last round in which each was heard.
type hearing struct {
	arguments []argument
	heard     []int
}

func hearingOf(arguments ...argument) *hearing {
	return &hearing{arguments, make([]int, len(arguments))}
}

// newCourt allows a glance at each clue or, if thorough, a study of it.
func newCourt(r *Reasoner, thorough bool) *court {
	const mostRemaining, mostStudied = 5, 12
	area := len(r.candidates)
	c := &court{Reasoner: r, lastDigits: make([]lastDigit, area), lost: make([]variant.Digits, area)}
	c.housesAt, c.cluesAt = make([][]*hearing, area), make([][]*hearing, area)
	for cell := range c.lastDigits {
		c.lastDigits[cell].cell[0] = cell
	}
	for _, house := range r.houses {
		digits := slices.Collect(r.puzzle.Digits.All().All())
		h := hearingOf(each(digits, func(digit uint8) argument { return &lastPlaces{house, variant.DigitsOf(digit)} })...)
		for _, cell := range house.cells {
			c.housesAt[cell] = append(c.housesAt[cell], h)
		}
	}
	for _, clue := range r.withRemainders(mostRemaining) {
		h := hearingOf(&narrowing{clue, glance})
		switch open := len(r.open(clue.Cells)); {
		case !thorough || len(clue.Cells) > mostStudied || open < 2:
		case len(clue.Cells) >= r.puzzle.Digits.Len() && r.allDiffer(clue.Cells):
			h = hearingOf(&narrowing{clue, inFull}) // its needs are those of its house
		default:
			h = hearingOf(&narrowing{clue, inFull}, &needing{clue})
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
	w.lines, w.losses = w.lines[:0], w.losses[:0]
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
	w.lines = append(w.lines, line{a, cellsOf(changes), w.round})
	for _, c := range changes {
		w.apply(c)
	}
}

// follow draws what follows from the losses after the first so many, for at most so
// many rounds. It returns how many led to a contradiction, or 0. Each round argues
// only from those before it, so the contradiction is among the nearest.
func (w *world) follow(from, rounds int) int {
	type verdict struct {
		argument
		from, to int
	}
	var verdicts []verdict
	var due []argument
	for round := 1; round <= rounds && from < len(w.losses); round++ {
		w.round++
		due, from = w.due(due[:0], w.losses[from:]), len(w.losses)
		w.work += 2 * len(due)
		verdicts, w.spare = verdicts[:0], w.spare[:0]
		for _, a := range due {
			start := len(w.spare)
			changes, holds := a.conclude(w, w.spare)
			if w.spare = changes; !holds {
				w.record(a, nil)
				return round
			}
			if len(w.spare) > start {
				verdicts = append(verdicts, verdict{a, start, len(w.spare)})
			}
		}
		for _, v := range verdicts {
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
	hear := func(h *hearing, i int) {
		if h.heard[i] != w.round {
			h.heard[i], due = w.round, append(due, h.arguments[i])
		}
	}
	for _, cell := range w.changed {
		if w.left[cell].Len() < 2 {
			due = append(due, &w.lastDigits[cell])
		}
	}
	for _, cell := range w.changed {
		for _, h := range w.housesAt[cell] {
			for lost := w.lost[cell]; lost != 0; lost &= lost - 1 {
				hear(h, int(lost.Min())-1)
			}
		}
	}
	for _, cell := range w.changed {
		for _, h := range w.cluesAt[cell] {
			for i := range h.arguments {
				hear(h, i)
			}
		}
	}
	for _, cell := range w.changed {
		if w.lost[cell] = 0; w.left[cell].Len() != 2 {
			continue
		}
		for _, peer := range w.peers[cell] {
			if w.left[peer] == w.left[cell] {
				due = append(due, &nakedPair{[2]int{min(cell, peer), max(cell, peer)}})
			}
		}
	}
	return due
}
