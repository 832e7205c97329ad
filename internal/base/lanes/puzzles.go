package lanes

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
)

// few is the most grids that are quicker to move word by word than to transpose.
const few = 1

// admit feeds new puzzles if lanes want them, and returns the siblings that
// still need a place.
func (s *Search) admit(job *Job, live, siblings laneSet) laneSet {
	const shallow = 300
	free, depth := s.lanes-bits.OnesCount32(live), s.top-bottom
	switch {
	case depth+bits.OnesCount32(siblings) < free:
		s.feed(job, s.lanes)
	case s.freed && free >= 4 && depth < shallow:
		// Where puzzles end at the limit, most siblings are never needed. New
		// puzzles go first, until the nodes that they bury grow many. Elsewhere that loses.
		s.copyOut(siblings, s.top)
		s.top += bits.OnesCount32(siblings)
		siblings = 0
		s.feed(job, free)
	}
	s.freed = false
	return siblings
}

// feed pushes the job's next puzzles, at most a vector's width of them.
func (s *Search) feed(job *Job, most int) {
	first, n := s.fed, min(len(s.counts)-s.fed, most)
	if s.push == nil || n <= few {
		for i := range n {
			feedWords(s.columns[s.top+i:], job.puzzles(first+i, 1))
		}
	} else {
		copy(s.buffer, job.puzzles(first, n))
		s.feedBuffer(job)
		s.aimAhead(job, first, n)
	}
	s.raise(first, n)
	s.fed += n
	s.progressed()
}

// raise takes onto the stack the n columns above it, as the puzzles from first on.
func (s *Search) raise(first, n int) {
	clear(s.stackRow(layout.Choices)[s.top:][:n])
	numbers := s.stackRow(layout.Puzzle)[s.top:][:n]
	for i := range numbers {
		numbers[i] = uint16(first + i)
	}
	s.top += n
}

// feedBuffer turns the puzzles in the buffer into the columns above the stack.
func (s *Search) feedBuffer(job *Job) {
	transpose := s.feedGrids
	if job.Marks {
		transpose = s.feedMarks
	}
	transpose(&s.state[0], &s.columns[s.top])
}

// A lookAhead is memory that will soon be wanted. It is never read, so it may
// run past the end of a slice.
type lookAhead struct {
	puzzles, answers uintptr
	parts            int
}

func addressOf(memory []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(memory))) }

// aimAhead sets out to fetch the answers of the n puzzles just fed, and the puzzles after them.
func (s *Search) aimAhead(job *Job, first, n int) {
	s.ahead = lookAhead{
		puzzles: addressOf(job.Puzzles) + uintptr((first+n)*job.puzzleSize()),
		answers: addressOf(job.Answers) + uintptr(first*(len(job.Answers)/len(s.counts))),
		parts:   layout.PrefetchParts,
	}
	if job.Answers == nil {
		s.ahead.answers = s.ahead.puzzles
	}
}

// fetchAhead asks for the next part, if one is left.
func (s *Search) fetchAhead() {
	if a := &s.ahead; a.parts > 0 {
		s.prefetch(a.puzzles, a.answers)
		step := uintptr(layout.PrefetchBytes * s.lanes)
		a.puzzles, a.answers, a.parts = a.puzzles+step, a.answers+step, a.parts-1
	}
}

var candidatesOfDigit = [256]uint16{0x1ff, 1, 2, 4, 8, 16, 32, 64, 128, 256}

func feedWords(column []uint16, puzzle []byte) {
	cells := (*[80*layout.Stride + 1]uint16)(column)
	if len(puzzle) == 81 {
		for cell, digit := range (*[81]byte)(puzzle) {
			cells[cell*layout.Stride] = candidatesOfDigit[digit] << layout.DigitShift
		}
		return
	}
	for cell := range 81 {
		cells[cell*layout.Stride] = binary.NativeEndian.Uint16(puzzle[2*cell:]) << layout.DigitShift & layout.AllDigits
	}
}

// collect counts the solved lanes and keeps the solutions that the job wants.
// It returns the open lanes, less those whose puzzle has reached the limit.
func (s *Search) collect(job *Job, solvedLanes, open laneSet) laneSet {
	puzzles, counts, limit, wanted := s.row(layout.Puzzle), s.counts, s.limit, job.Keep
	var kept laneSet
	found, filled := int64(0), 0
	for ; solvedLanes != 0; solvedLanes &= solvedLanes - 1 {
		count := &counts[puzzles[bits.TrailingZeros32(solvedLanes)]]
		before := *count
		if before == limit {
			continue
		}
		if before < wanted {
			kept |= solvedLanes & -solvedLanes
		}
		if *count, found = before+1, found+1; before+1 == limit {
			filled++
		}
	}
	s.found += found
	s.progressed()
	if kept != 0 {
		s.keep(job, kept)
	}
	if filled > 0 {
		s.filled, s.freed = s.filled+filled, true
		for rest := open; rest != 0; rest &= rest - 1 {
			if counts[puzzles[bits.TrailingZeros32(rest)]] == s.limit {
				open &^= rest & -rest
			}
		}
	}
	return open
}

// keep passes solutions to the job, or sets them aside until a vector is full.
func (s *Search) keep(job *Job, lanes laneSet) {
	if n := bits.OnesCount32(lanes); s.push != nil && n > few {
		s.copyOut(lanes, solved+s.waiting)
		if s.waiting += n; s.waiting >= s.lanes {
			s.deliver(job, s.lanes)
		}
		return
	}
	solution := (*[81]uint8)(s.buffer)
	for ; lanes != 0; lanes &= lanes - 1 {
		words, stride := s.state[bits.TrailingZeros32(lanes):], s.lanes
		for cell := range solution {
			solution[cell] = uint8(bits.TrailingZeros32(uint32(words[cell*stride])|1<<16) - (layout.DigitShift - 1))
		}
		job.Found(int(words[layout.Puzzle*stride]), solution)
	}
}

// deliver passes the last n waiting solutions to the job.
func (s *Search) deliver(job *Job, n int) {
	if n == 0 {
		return
	}
	s.waiting -= n
	s.drain(&s.state[0], &s.columns[solved+s.waiting])
	for i, puzzle := range s.stackRow(layout.Puzzle)[solved+s.waiting:][:n] {
		job.Found(int(puzzle), (*[81]uint8)(s.buffer[81*i:]))
	}
}
