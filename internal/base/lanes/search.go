package lanes

import (
	"math/bits"
	"unsafe"

	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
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
	// Found receives the first Keep solutions found for each puzzle. It must
	// copy what it needs. If Keep is below Limit, it may get none for a puzzle that reaches Limit.
	Found func(puzzle int, solution *[81]uint8)
	Keep  int64
	// Answers, if set, is the memory that Found fills, in the puzzles' order. It is
	// fetched ahead, since an easy puzzle takes less time than a cache miss.
	Answers []byte
	// Poll, if set, is called every so many microseconds with the number of
	// solutions counted since the last call. The search gives up if it returns false.
	Poll func(found int64) bool
}

func (j *Job) puzzleSize() int {
	if j.Marks {
		return 2 * 81
	}
	return 81
}

// puzzles returns n puzzles from first on.
func (j *Job) puzzles(first, n int) []byte {
	return j.Puzzles[first*j.puzzleSize():][:n*j.puzzleSize()]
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
	steering
	ahead lookAhead

	counts  []int64
	limit   int64
	fed     int   // puzzles pushed so far
	filled  int   // puzzles that the search has taken to the limit
	found   int64 // solutions since the last poll
	waiting int   // solved nodes not yet passed to Found
	freed   bool  // a puzzle reached the limit in the last round
	sweeps  int   // in the next round
	hope    int   // that a dive will pay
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
	s.focus(anyBox)
	s.hope = 1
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

// Run returns each puzzle's count of solutions, or nil if Poll gave up.
func (s *Search) Run(job *Job) []int64 {
	s.start(job)
	mayDive := s.guess != nil && job.asksVerdicts()
	if mayDive && s.hope > 0 {
		s.diveFirst(job)
	}
	var live, siblings laneSet
	for round := 1; ; round++ {
		if s.fed < len(s.counts) && s.spilled == 0 {
			siblings = s.admit(job, live, siblings)
		}
		if live = s.regroup(live, siblings); live == 0 && s.fed == len(s.counts) && s.empty() {
			s.deliver(job, s.waiting)
			if mayDive {
				s.reconsider()
			}
			return s.counts
		}
		live, siblings = s.propagate(job, live)
		if round%tickRounds == 0 {
			s.steer()
		}
		if round%(8*tickRounds) == 0 && job.Poll != nil {
			if !job.Poll(s.found) {
				return nil
			}
			s.found = 0
		}
	}
}

func (s *Search) start(job *Job) {
	s.counts = s.counts[:len(job.Puzzles)/job.puzzleSize()]
	clear(s.counts)
	s.limit, s.filled, s.freed, s.sweeps = job.Limit, 0, false, mostSweeps
	s.fed, s.found, s.waiting = 0, 0, 0
	s.reset()
	s.progressed()
}

// Sweeps are cheap beside the rest of a round. More of them suit nodes that have
// far to go, and fewer suit a search that mostly branches. None, or four, is slower on every list.
const mostSweeps = 3

// propagate runs the rules on all lanes. It returns those that are still open,
// and those of them that have branched.
func (s *Search) propagate(job *Job, occupied laneSet) (live, siblings laneSet) {
	state := &s.state[0]
	for range s.sweeps {
		s.fetchAhead()
		s.sweep(state, nil)
	}
	s.fetchAhead()
	s.examine(state, nil)
	live = occupied & s.masks[layout.Alive]
	if solved := live & s.masks[layout.Solved]; solved != 0 {
		live = s.collect(job, solved, live&^solved)
	}
	if siblings = live & s.masks[layout.Stalled]; siblings != 0 {
		s.decide(state, nil)
	}
	s.sweeps = mostSweeps - outnumbers(6*bits.OnesCount32(siblings), occupied) - outnumbers(4*bits.OnesCount32(siblings), occupied)
	return live, siblings
}

// outnumbers is 1 if n exceeds the number of lanes, and else 0, without a branch to mispredict.
func outnumbers(n int, lanes laneSet) int { return int(uint32(bits.OnesCount32(lanes)-n) >> 31) }
