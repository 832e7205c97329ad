package exactcover

import "math/bits"

// A walker is one goroutine's walk over the search tree. The tree is the same in each
// of four forms of the state, so the walker may change form wherever that is cheaper:
//
//	sparse.go   dancing links, for any size
//	tally.go    bit sets and a counter for each item, when a choice removes few options
//	recount.go  bit sets alone, when a choice removes many
//	word.go     one machine word, for the last 64 options
//
// All walkers go through the top of the tree, and each skips the tasks there that it
// has not claimed. So no state is ever copied from one to another.
type walker struct {
	crew crew
	// cut ends the top: a node whose extent is no wider is a task, as is a solution above.
	cut    uint64
	inTask bool
	// collect is nil if solutions are only counted. It reports whether to count this one.
	collect func(path []int32) bool

	path      []int32 // the options chosen
	position  uint64  // the start of the latest extent entered
	solutions int64
	nodes     int
	fuel      int // the work left before the next poll
	done      bool
	forecast  forecast
}

// A crew tells a walker which tasks are its own.
type crew interface {
	// claim is called at each task in turn, and reports whether to search it.
	claim(isSolution bool) bool
	// finish follows each task claimed, and reports whether to go on.
	finish() bool
	// poll is called every millisecond or so, and reports whether to go on.
	poll() bool
}

// An extent is a node's part of the whole tree, supposing that siblings are equally
// large. It gives both the estimate of progress and the division into tasks.
type extent struct{ start, width uint64 }

// whole is the width of the root.
const whole = 1 << 62

// first returns the extent of the first of n children.
func (e extent) first(n int) extent { return extent{e.start, e.width / uint64(n)} }

// next returns the extent of the next sibling.
func (e extent) next() extent { return extent{e.start + e.width, e.width} }

// pollWork is the work between polls. A unit of work is about a nanosecond.
const pollWork = 1 << 19

// walk searches the whole tree of m.
func (w *walker) walk(m *matrix) {
	root := extent{0, whole}
	task, mine := w.begin(root)
	switch {
	case !mine:
		return
	case fitsBitsets(m.primary, m.columns(), m.options(), m.optionLength()):
		newDense(w, m, upTo(m.options())).search(root)
	default:
		s := &sparse{walker: w, links: newLinks(m), rest: restrictor{matrix: m}, here: root}
		s.dance(s)
	}
	w.end(task)
}

// begin reports whether a node starts a task, and whether this walker is to visit it.
// If it is, end must follow the visit.
func (w *walker) begin(e extent) (task, mine bool) {
	w.position = e.start
	if w.inTask || e.width > w.cut {
		return false, !w.done
	}
	return w.claim(false)
}

func (w *walker) claim(isSolution bool) (task, mine bool) {
	w.inTask = !w.done && w.crew.claim(isSolution)
	return w.inTask, w.inTask
}

func (w *walker) end(task bool) {
	if task {
		w.inTask = false
		w.done = !w.crew.finish() || w.done
	}
}

// solved records that path is a solution.
func (w *walker) solved() {
	task, mine := false, !w.done
	if !w.inTask {
		task, mine = w.claim(true)
	}
	if mine && (w.collect == nil || w.collect(w.path)) {
		w.solutions++
	}
	w.end(task)
}

// spend accounts for one node that took the given work.
func (w *walker) spend(work int) {
	w.nodes++
	if w.fuel -= work; w.fuel < 0 {
		w.poll()
	}
}

func (w *walker) poll() {
	w.fuel = pollWork
	w.done = w.done || !w.crew.poll()
}

// A forecast predicts the nodes in a subtree from its number of live options, by a
// moving average of the like subtrees seen so far. It says whether a change of form
// will repay its cost.
type forecast [4 * 32]int

// forecastScale is both the fixed-point scale of the averages and their memory.
const forecastScale = 16

// slot divides each doubling of the options into four classes.
func (f *forecast) slot(live int) *int {
	shift := max(bits.Len(uint(live))-3, 0)
	return &f[4*shift+live>>shift]
}

func (f *forecast) record(live, nodes int) {
	average := f.slot(live)
	nodes = max(1, min(nodes, 1<<24))
	if *average == 0 {
		*average = nodes * forecastScale
	}
	*average += nodes - *average/forecastScale
}

// repays reports whether to pay a cost in order to save some work at each node.
// With nothing to go on, it does.
func (f *forecast) repays(live, cost, saving int) bool {
	average := *f.slot(live)
	return average == 0 || int64(average)*int64(saving) > int64(cost)*forecastScale
}
