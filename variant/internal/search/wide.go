package search

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/variant/internal/gates"
)

// A wideSearch backtracks through hundreds of nodes at a time. A pass takes them from
// a [wideStack] into the lanes of a circuit, and puts back those that survive it, or their branches.
//
// A node is a bit for each value, and then a word with its depth and its last guess.
// Nothing is undone or explained, so a dead end costs about a tenth of an engine's.
type wideSearch struct {
	*circuit
	board     *gates.Board
	narrowers []func([]Set) // by filter
	records   []record      // by variable
	ranking   []candidate   // the open variables, the best to guess first
	domains   []Set         // scratch

	// The nodes of a pass, and what came of them.
	taken, branches []uint64
	solutions       [][]Set
	deadEnds        int64
	depths          []fanOut
}

// A record says how much guessing a variable has achieved. Recent dead ends count no
// more than old ones: a pass spans too many branches for that to pay.
type record struct{ blame, guesses, removals int64 }

type candidate struct {
	values   uint64 // in its word of a node
	word     int
	worth    float64
	variable Var
}

const (
	// fullBlame is what a dead end adds for a variable of its rule that was fixed.
	fullBlame = 1024
	// deadEndRemovals is how many removed values a dead end is worth.
	deadEndRemovals = 60
	// A node that loses more values than this in a pass gets another before a guess.
	maxSettling = 8
	// A variable with this many values is split in halves, which suits sums.
	minHalved = 6
)

// firstRecords take their blame from an engine's weights.
func firstRecords(c *circuit, weights []float64) []record {
	records := make([]record, len(c.places))
	for v := range records {
		records[v] = record{1 + int64(fullBlame*weights[v]), 2, deadEndRemovals}
	}
	return records
}

func newWideSearch(c *circuit, records []record) *wideSearch {
	w := &wideSearch{circuit: c, board: new(gates.Board), records: records}
	w.board[c.yes] = gates.Row(slices.Repeat([]uint64{1<<64 - 1}, len(gates.Row{})))
	for _, f := range c.filters {
		w.narrowers = append(w.narrowers, f.New())
	}
	for v, p := range c.places {
		if !single(p.domain) {
			w.ranking = append(w.ranking, candidate{values: p.domain << p.shift, word: p.word, variable: Var(v)})
		}
	}
	return w
}

// root returns the node of no guesses.
func (w *wideSearch) root() []uint64 {
	node := make([]uint64, w.words+1)
	for _, c := range w.ranking {
		node[c.word] |= c.values
	}
	return node
}

func depthOf(node []uint64) int { return int(uint32(node[len(node)-1])) }
func guessOf(node []uint64) Var { return Var(node[len(node)-1] >> 32) }

func countValues(node []uint64) (count int) {
	for _, word := range node[:len(node)-1] {
		count += bits.OnesCount64(word)
	}
	return count
}

// pass takes one step from each node that was taken.
func (w *wideSearch) pass() {
	length := w.words + 1
	w.branches, w.solutions, w.deadEnds, w.depths = w.branches[:0], nil, 0, w.depths[:0]
	alive := w.propagate(w.taken)
	w.rank()
	for lane := range len(w.taken) / length {
		node := w.taken[lane*length:][:length]
		depth, guess := depthOf(node), &w.records[guessOf(node)]
		w.depths = append(w.depths, make([]fanOut, max(0, depth+1-len(w.depths)))...)
		removals, survives := deadEndRemovals, alive[lane/64]>>(lane%64)&1 != 0
		if survives {
			removals, survives = w.narrow(node, lane)
		}
		guess.removals += int64(removals)
		if w.depths[depth].nodes++; survives {
			node[w.words]++
			w.depths[depth].branches += float64(w.branch(node, removals))
		} else {
			w.deadEnds++
		}
	}
}

// narrow updates a node from its lane and, once it has nearly settled, from the
// filters. It returns how many values that removes, and false at a dead end.
func (w *wideSearch) narrow(node []uint64, lane int) (removals int, survives bool) {
	before := countValues(node)
	for word := range w.words {
		node[word] = w.board[64*word+lane%64][lane/64]
	}
	if removals = before - countValues(node); removals > maxSettling || len(w.filters) == 0 {
		return removals, true
	}
	for i, f := range w.filters {
		w.domains = w.domains[:0]
		for _, v := range f.Vars {
			w.domains = append(w.domains, w.places[v].in(node))
		}
		w.narrowers[i](w.domains)
		for j, v := range f.Vars {
			p := &w.places[v]
			if p.in(node)&w.domains[j] == 0 {
				w.blame(node, f.Vars)
				return deadEndRemovals, false
			}
			node[p.word] &^= p.domain &^ w.domains[j] << p.shift
		}
	}
	return before - countValues(node), true
}

// passCost is the dead ends that an engine's backtracking meets in the time of a pass.
func (w *wideSearch) passCost() int {
	cost := 1 + w.Size()>>14
	for _, f := range w.filters {
		cost += len(f.Vars) / 2
	}
	return cost
}

// propagate runs the circuit on the nodes, leaves each in its lane of the board, and returns those that are no dead ends.
func (w *wideSearch) propagate(nodes []uint64) (alive gates.Row) {
	length := w.words + 1
	for lane := range len(nodes) / length {
		for word, values := range nodes[lane*length:][:w.words] {
			w.board[64*word+lane%64][lane/64] = values
		}
		alive[lane/64] |= 1 << (lane % 64)
	}
	gates.Transpose(w.board[:64*w.words])
	w.Run(w.board)
	gates.Transpose(w.board[:64*w.words])
	for _, check := range w.checks {
		for i, holds := range w.board[check.holds] {
			for dead := alive[i] &^ holds; dead != 0; dead &= dead - 1 {
				w.blame(nodes[(64*i+index(dead))*length:][:length], check.scope)
			}
			alive[i] &= holds
		}
	}
	return alive
}

// inverseSquares holds 1/n² for each number of values n, but 0 for none.
var inverseSquares = func() (table [65]float64) {
	for n := 1; n < len(table); n++ {
		table[n] = 1 / float64(n*n)
	}
	return table
}()

// blame falls on the variables of the rule that failed, as far as they were fixed. Blaming the cells of
// a house would spread the guesses over the grid, and takes twice as long, so the last guess stands for them.
func (w *wideSearch) blame(node []uint64, scope []Var) {
	if len(scope) == 0 {
		w.records[guessOf(node)].blame += fullBlame
	}
	for _, v := range scope {
		w.records[v].blame += int64(fullBlame * inverseSquares[bits.OnesCount64(w.places[v].in(node))])
	}
}

func (w *wideSearch) rank() {
	for i := range w.ranking {
		r := w.records[w.ranking[i].variable]
		w.ranking[i].worth = float64(r.blame) * float64(r.removals) / float64(r.guesses)
	}
	slices.SortStableFunc(w.ranking, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
}

// branch lists what follows from a node that has just lost so many values, and returns how many nodes that is.
func (w *wideSearch) branch(node []uint64, removals int) (branches int) {
	var best *candidate
	if removals <= maxSettling {
		best = w.choose(node)
	}
	if best == nil && removals == 0 {
		w.solutions = append(w.solutions, w.domainsOf(node))
		return 0
	} else if best == nil {
		w.branches = append(w.branches, node...)
		return 1
	}
	values, others, step := node[best.word]&best.values, node[best.word]&^best.values, 1
	if size := bits.OnesCount64(values); size >= minHalved {
		step = (size + 1) / 2
	}
	node[w.words] = uint64(best.variable)<<32 | uint64(depthOf(node))
	for ; values != 0; branches++ {
		rest := values
		for range step {
			rest &= rest - 1
		}
		node[best.word], values = others|values&^rest, rest
		w.branches = append(w.branches, node...)
	}
	w.records[best.variable].guesses += int64(branches)
	return branches
}

// choose returns the variable with most worth for its number of values, or nil if all are fixed.
// Favouring those that nearly complete a rule saves a sixth of the dead ends, and costs more than that.
func (w *wideSearch) choose(node []uint64) (best *candidate) {
	bestScore := 0.0
	for i := range w.ranking {
		c := &w.ranking[i]
		if c.worth/4 <= bestScore {
			break
		}
		size := bits.OnesCount64(node[c.word] & c.values)
		if score := c.worth * inverseSquares[size*oneIf(size > 1)]; score > bestScore {
			best, bestScore = c, score
		}
	}
	return best
}

func (w *wideSearch) domainsOf(node []uint64) []Set {
	domains := make([]Set, len(w.places))
	for v, p := range w.places {
		domains[v] = p.in(node)
	}
	return domains
}
