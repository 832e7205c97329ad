package lanes

import (
	"math/bits"

	"github.com/nonet-sudoku/nonet/internal/base/lanes/layout"
)

// regroup gives free lanes the new siblings first and then nodes from the stack.
// Siblings left over are pushed. It returns the lanes that now hold a node.
func (s *Search) regroup(live, siblings laneSet) laneSet {
	free := firstLanes(s.lanes) &^ live
	window, popped := solved, laneSet(0)
	switch spare := bits.OnesCount32(free) - bits.OnesCount32(siblings); {
	case spare < 0:
		surplus := lowest(siblings, -spare)
		if s.top > ceiling {
			s.spill()
		}
		s.copyOut(surplus, s.top)
		s.top -= spare
		siblings &^= surplus
	case spare > 0:
		window, popped = s.pop(spare)
		if supply := bits.OnesCount32(siblings) + bits.OnesCount32(popped); supply < bits.OnesCount32(free) {
			free = lowest(free, supply)
		}
	}
	if free != 0 || s.masks[layout.Stalled]&live != 0 {
		s.load(free, siblings, window, popped)
	}
	return live | free
}

func firstLanes(n int) laneSet { return laneSet(uint64(1)<<(n&63) - 1) }

// lowest returns the n lowest lanes of a set.
func lowest(lanes laneSet, n int) laneSet {
	rest := lanes
	for range n {
		rest &= rest - 1
	}
	return lanes &^ rest
}

// pop takes up to n nodes off the stack, all within a vector's width of column
// window. It throws away those of puzzles that have reached the limit.
func (s *Search) pop(n int) (window int, popped laneSet) {
	if s.top-bottom < n && s.spilled > 0 {
		s.unspill()
	}
	if s.filled == 0 {
		n = min(n, s.top-bottom)
		s.top -= n
		// A window that starts on a whole vector is quicker to read.
		skip := min(s.top&(s.lanes-1), s.lanes-n)
		return s.top - skip, firstLanes(n) << skip
	}
	puzzles, top := s.stackRow(layout.Puzzle), s.top
	for top > bottom && s.counts[puzzles[top-1]] == s.limit {
		top--
	}
	window = top - s.lanes
	for ; n > 0 && top > max(window, bottom); top-- {
		if s.counts[puzzles[top-1]] < s.limit {
			popped |= 1 << ((top - 1 - window) & 31)
			n--
		}
	}
	s.top = top
	return window, popped
}

// load fills the free lanes, in order, with the siblings and the popped columns.
func (s *Search) load(free, siblings laneSet, window int, popped laneSet) {
	if s.routesItself {
		s.masks[layout.Free], s.masks[layout.Leaving], s.masks[layout.Popped] = free, siblings, popped
	} else {
		s.route(free, uint64(siblings)|uint64(popped)<<s.lanes)
	}
	if s.push == nil {
		s.loadWords(free, window)
	}
	s.refill(&s.state[0], &s.columns[window])
}

// copyOut writes the nodes of some lanes to the columns from column on.
func (s *Search) copyOut(lanes laneSet, column int) {
	switch {
	case s.push == nil:
		s.copyOutWords(lanes, column)
		return
	case s.routesItself:
		s.masks[layout.Leaving] = lanes
	default:
		s.route(firstLanes(bits.OnesCount32(lanes)), uint64(lanes))
	}
	s.push(&s.state[0], &s.columns[column])
}

// route fills in row From: the targets take the sources in order, and the other
// lanes stay as they are.
func (s *Search) route(targets laneSet, sources uint64) {
	from := s.row(layout.From)
	copy(from, []uint16{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
	for ; targets != 0; targets, sources = targets&(targets-1), sources&(sources-1) {
		from[bits.TrailingZeros32(targets)] = uint16(bits.TrailingZeros64(sources))
	}
}

// loadWords does what row From says, for a kernel that cannot shuffle.
func (s *Search) loadWords(free laneSet, window int) {
	for ; free != 0; free &= free - 1 {
		lane := bits.TrailingZeros32(free)
		if from := int(s.row(layout.From)[lane]); from < s.lanes {
			copyNode(s.state[lane:], s.lanes, s.state[from:], s.lanes)
		} else {
			copyNode(s.state[lane:], s.lanes, s.columns[window+from-s.lanes:], layout.Stride)
		}
	}
}

func (s *Search) copyOutWords(lanes laneSet, column int) {
	for ; lanes != 0; lanes, column = lanes&(lanes-1), column+1 {
		copyNode(s.columns[column:], layout.Stride, s.state[bits.TrailingZeros32(lanes):], s.lanes)
	}
}

func copyNode(to []uint16, toStride int, from []uint16, fromStride int) {
	for row := range layout.NodeRows {
		to[row*toStride] = from[row*fromStride]
	}
}
