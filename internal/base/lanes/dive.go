package lanes

import (
	"math/bits"

	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
)

// The search guesses once a round and keeps every sibling, which is a slow way to
// learn that a puzzle has many solutions. A dive keeps nothing: each lane guesses in
// every box of every pass. About a third end in a solution, and most of those
// have a second one a swap away. A puzzle that the dives do not settle goes to
// the search, so they never change an answer.
//
// Dives are wasted on proper puzzles, so a Search makes them only while they have
// lately paid. That is its hope, which is counted in dives and outlasts a job.
const (
	// worth is the number of dives that cost as much as searching would.
	worth    = 6
	mostHope = 256
	// mostTries is the number of lanes after which a puzzle goes to the search.
	mostTries = 12
	// mostPasses ends a dive whose lanes are stuck.
	mostPasses = 20
)

// A diver is a puzzle that the dives are working on.
type diver struct {
	puzzle       int
	lanes        laneSet // in the current dive
	dives, tries int     // so far; a try is a lane of a dive
}

// asksVerdicts reports whether a proof of two solutions is all that the job needs of them.
func (j *Job) asksVerdicts() bool { return j.Limit == 2 && j.Keep < 2 }

// diveFirst takes puzzles from the job while there is hope, and leaves on the
// stack those that it does not settle.
func (s *Search) diveFirst(job *Job) {
	divers := make([]diver, 0, maxLanes)
	for {
		for ; s.hope > 0 && len(divers) < s.lanes && s.fed < len(s.counts); s.fed++ {
			divers = append(divers, diver{puzzle: s.fed})
		}
		if len(divers) == 0 {
			return
		}
		s.deal(job, divers)
		alive, proved := s.dive(len(divers))
		left := divers[:0]
		for _, d := range divers {
			switch {
			case d.lanes&alive == 0: // it has no solution
			case d.lanes&proved != 0:
				s.counts[d.puzzle] = 2
				s.hope = min(s.hope+worth-d.dives, mostHope)
			case d.tries >= mostTries:
				s.hope -= d.tries
				feedWords(s.columns[s.top:], job.puzzles(d.puzzle, 1))
				s.raise(d.puzzle, 1)
			default:
				left = append(left, d)
			}
		}
		divers = left
	}
}

// deal shares the lanes among the divers, and leaves a copy of them above the stack.
func (s *Search) deal(job *Job, divers []diver) {
	size, liked := job.puzzleSize(), s.row(layout.Liked)
	for i := range divers {
		d := &divers[i]
		d.lanes, d.dives = 0, d.dives+1
		for lane := i; lane < s.lanes; lane += len(divers) {
			d.lanes, d.tries = d.lanes|1<<lane, d.tries+1
			copy(s.buffer[lane*size:], job.puzzles(d.puzzle, 1))
			liked[lane] = uint16(d.tries * 0x9e37) // each try likes other digits
		}
	}
	if s.top > ceiling {
		s.spill()
	}
	s.feedBuffer(job)
	clear(s.stackRow(layout.Choices)[s.top:][:s.lanes])
	s.load(firstLanes(s.lanes), 0, s.top, firstLanes(s.lanes))
}

// dive returns the lanes that had no contradiction before the first guess, and
// those that prove their puzzle to have two solutions.
func (s *Search) dive(divers int) (alive, proved laneSet) {
	state := &s.state[0]
	s.sweep(state, nil)
	s.examine(state, nil)
	alive = s.masks[layout.Alive]
	// Stragglers are not worth a pass, least of all where a puzzle has many lanes.
	enough := min(s.lanes*7/8, s.lanes/4+divers)
	for range mostPasses {
		if s.guess(state, nil); bits.OnesCount32(s.masks[layout.Solved]) >= enough {
			break
		}
	}
	s.examine(state, nil)
	s.swap(state, &s.columns[s.top])
	return alive, s.masks[layout.Alive] & s.masks[layout.Solved] &^ s.masks[layout.Rigid]
}

// reconsider restores hope after a job in which the search found that over three
// puzzles in four have several solutions.
func (s *Search) reconsider() {
	s.hope = min(s.hope+max(0, 4*s.filled-3*len(s.counts)), mostHope)
}
