package logic

//logic:everyboard

import (
	"context"
	"slices"
)

// A finder looks for a technique, or for several that share one search. For
// each instance it states the effects with s.fills and s.removes, calls
// s.found, and returns at once if that says to stop. It leaves the board as it is.
type finder func(s *search)

// A move is what a step changes.
type move struct {
	placed  placement // no digit if nothing is placed
	digits  digitSet  // the digits that have removals
	removed [maxDigits + 1]cellSet
}

// graphs are those that were made last. They are large, so their memory is used again.
type graphs struct {
	alternating  linkGraph
	almostLocked setGraph
}

// A search runs finders on a board and collects what they find.
type search struct {
	board
	ctx context.Context

	keep    keeping
	asSE    bool        // apply SE's size guards and flaws, as only the rating order does
	explain bool        // build steps, and not only moves
	sole    Technique   // if set, no other technique is wanted
	off     []Technique // not wanted
	passed  []Technique // those of which this position has instances that were not kept

	noTriplesIn perCell[digitSet] // the marks when aligned triple exclusion last found nothing
	graphs      *graphs

	pending move   // the effects stated since the last call of found
	count   int    // how many finds the last run has kept or replaced
	best    find   // the last of those,
	move    move   // and its effects
	steps   []Step // if explain is set: the one kept, or under keepAll all of them
}

func (s *search) memory() *graphs {
	if s.graphs == nil {
		s.graphs = new(graphs)
	}
	return s.graphs
}

// run reports whether the finder found anything wanted.
func (s *search) run(finder finder) bool {
	s.count, s.steps = 0, nil
	finder(s)
	return s.count > 0
}

// seek looks for the step that a hint shows of one technique. The first single will
// do, as those in boxes come first. Of other steps, it is the smallest.
func (s *search) seek(e *entry, finder finder) bool {
	if e.after != "" && !slices.Contains(s.passed, e.technique) && !slices.Contains(s.off, e.after) {
		return false
	}
	if s.sole, s.keep = e.technique, keepBest; e.technique.IsSingle() {
		s.keep = keepFirst
	}
	return s.run(finder)
}

// wants reports whether finds of the technique are kept. Finders need ask only to save work.
func (s *search) wants(technique Technique) bool {
	return (s.sole == "" || s.sole == technique) && !slices.Contains(s.off, technique)
}

// cancelled reports whether the caller has given up. Slow finders ask now and then.
func (s *search) cancelled() bool { return s.ctx.Err() != nil }

// fills states that the coming find fills a cell.
func (s *search) fills(cell cellID, digit uint8) { s.pending.placed = placement{cell, digit} }

// removes states that the coming find takes the digits from those of the cells that have them.
func (s *search) removes(cells cellSet, digits digitSet) {
	for digit := range digits.All() {
		if hit := cells.and(s.places[digit]); !hit.isEmpty() {
			s.pending.digits |= just(digit)
			s.pending.removed[digit] = s.pending.removed[digit].or(hit)
		}
	}
}

// found reports an instance with the effects stated, and returns whether the
// finder should stop. One that changes nothing is ignored. describe is called
// only if a step is wanted: it gets one with the technique, rating and effects
// filled in, and adds the pattern and the text.
func (s *search) found(f find, describe func(step *Step)) (stop bool) {
	if s.pending.digits == 0 && s.pending.placed.digit == 0 {
		return false
	}
	kept := s.wants(f.technique) && s.improves(f)
	if kept {
		s.count++
		s.best, s.move = f, s.pending
		if s.explain {
			s.record(describe)
		}
	} else if s.sole != "" && !slices.Contains(s.passed, f.technique) {
		s.passed = append(s.passed, f.technique)
	}
	s.pending = move{}
	return kept && s.keep == keepFirst
}

// improves reports whether a find would be kept, given those before it.
func (s *search) improves(f find) bool {
	return s.count == 0 || s.keep == keepAll ||
		s.keep == keepBest && (f.rating < s.best.rating || f.rating == s.best.rating && f.cost < s.best.cost)
}

func (s *search) record(describe func(step *Step)) {
	step := Step{Technique: s.best.technique, Rating: s.best.rating, Place: []Candidate{}, Remove: []Candidate{}, Layout: s.layout()}
	if s.move.placed.digit != 0 {
		step.Place = append(step.Place, s.candidate(s.move.placed.cell, s.move.placed.digit))
	}
	for cell := range s.empty.all() {
		for digit := range (s.marks[cell] & s.move.digits).All() {
			if s.move.removed[digit].has(cell) {
				step.Remove = append(step.Remove, s.candidate(cell, digit))
			}
		}
	}
	describe(&step)
	if s.keep != keepAll {
		s.steps = s.steps[:0]
	}
	s.steps = append(s.steps, step)
}
