package lanes

import (
	"math/bits"
	"unsafe"

	"github.com/nonet-sudoku/nonet/internal/lanes/layout"
)

// MaxBatch is the most puzzles in a job.
const MaxBatch = 4096

// A Job is a batch of puzzles to search.
type Job struct {
	// Puzzles lie side by side, each as a [81]uint8 of digits with 0 for an empty
	// cell or, if Marks is set, as a [81]uint16 of candidates with bit 0 for a 1.
	Puzzles []byte
	Marks   bool
	// Limit is the count at which a puzzle's search stops. It must be positive.
	Limit int64
	// Found receives the first Keep solutions found for each puzzle, with their
	// numbers from 0. A number may come again, and then replaces what it held.
	Found func(puzzle int, solution *[81]uint8)
	Keep  int64
	// Poll, if set, is called every so many microseconds with the change in the
	// total of the counts. The search gives up if it returns false.
	Poll func(found int64) bool
}

func (j *Job) puzzleSize() int {
	if j.Marks {
		return 2 * 81
	}
	return 81
}

// A laneSet has a bit for each lane.
type laneSet = uint32

type laneMasks [layout.Popped + 1]laneSet

// A Search is the memory that a job is searched in. It serves one goroutine.
type Search struct {
	*Kernel
	state  []uint16 // layout.Rows rows, then buffer
	buffer []byte   // a puzzle or a solution for each lane
	masks  *laneMasks
	stack

	counts  []int64
	limit   int64
	full    bool  // some puzzle has reached the limit
	found   int64 // solutions since the last poll
	waiting int   // solved nodes not yet passed to Found
	eager   bool
}

// NewSearch returns a search, which [Search.Release] gives back for reuse.
func (k *Kernel) NewSearch() *Search {
	if s, ok := k.searches.Get().(*Search); ok {
		return s
	}
	s := &Search{Kernel: k, state: alignedWords((layout.Rows + 81) * k.lanes), counts: make([]int64, MaxBatch)}
	s.buffer = unsafe.Slice((*byte)(unsafe.Pointer(&s.state[layout.Rows*k.lanes])), 2*81*k.lanes)
	s.masks = (*laneMasks)(unsafe.Pointer(&s.state[layout.Masks*k.lanes]))
	s.columns = alignedWords(layout.NodeRows * layout.Stride)
	s.focus(nil)
	s.fillRow(layout.Patience, patience<<8)
	return s
}

// Release ends the use of s and of the counts that it returned.
func (s *Search) Release() { s.searches.Put(s) }

// alignedWords allocates words that start on a cache line.
func alignedWords(n int) []uint16 {
	words := make([]uint16, n+32)
	return words[-uintptr(unsafe.Pointer(&words[0]))%64/2:][:n]
}

func (s *Search) row(row int) []uint16 { return s.state[row*s.lanes:][:s.lanes] }

func (s *Search) fillRow(row int, word uint16) {
	words := s.row(row)
	for lane := range words {
		words[lane] = word
	}
}

const patience = 3

func (s *Search) focus(bias func(box, way, i int) int) {
	for box := range 9 {
		for i := range 3 {
			var r, c int
			if bias != nil {
				r, c = bias(box, 0, i), bias(box, 1, i)
			}
			s.fillRow(layout.TriadKeys+6*box+i, uint16(r<<8|(box/3*3+i)<<4))
			s.fillRow(layout.TriadKeys+6*box+3+i, uint16(c<<8|(box%3*3+i)))
		}
	}
}

// Run returns each puzzle's count of solutions, or nil if Poll gave up.
func (s *Search) Run(job *Job) []int64 {
	n := len(job.Puzzles) / job.puzzleSize()
	s.counts = s.counts[:n]
	clear(s.counts)
	s.limit, s.full, s.found, s.waiting = job.Limit, false, 0, 0
	s.stack.reset()
	next := 0
	var live, siblings laneSet
	for round := 1; ; round++ {
		if next < n && s.spilled == 0 && s.top-bottom < s.lanes-bits.OnesCount32(live)-bits.OnesCount32(siblings) {
			next += s.feed(job, next, min(n-next, s.lanes))
		}
		if live = s.regroup(live, siblings); live == 0 {
			if next == n && s.empty() {
				break
			}
			siblings = 0
			continue
		}
		s.propagate(&s.state[0], nil)
		live &= s.masks[layout.Alive]
		if solved := live & s.masks[layout.Solved]; solved != 0 {
			live = s.collect(job, solved, live&^solved)
		}
		if siblings = live & s.masks[layout.Stalled]; siblings != 0 {
			s.decide(&s.state[0], nil)
		}
		if round%256 == 0 && job.Poll != nil {
			if !job.Poll(s.found) {
				return nil
			}
			s.found = 0
		}
	}
	s.deliver(job, s.waiting)
	return s.counts
}
