package exactcover

import "math/bits"

const wordBits = 64

// word searches a subtree with at most 64 items and 64 options. The whole state is two
// registers: the open items and the live options. Most nodes of most trees are here.
type word struct {
	dense   *dense
	options [wordBits]uint64 // of each item
	covers  [wordBits]uint64 // the items of each option
	spares  [wordBits]uint64 // the options that do not clash with each option
	names   [wordBits]int32
	chosen  [wordBits]uint8
	nodes   int

	// For each column of the matrix, while the tables above are being built:
	clashes  []uint64
	itemBits []uint64
}

func (w *word) search(open itemSet, live []int32) {
	w.load(open, live)
	w.explore(1<<open.len()-1, 1<<len(live)-1, 0)
	w.account()
}

// load is [dense.pack] for one word, and then joins each option's columns.
func (w *word) load(open itemSet, live []int32) {
	d, clashes, itemBits := w.dense, w.clashes, w.itemBits
	clear(clashes)
	for i, option := range live {
		for _, column := range d.option(option) {
			clashes[column] |= 1 << (i % wordBits)
		}
	}
	shades := clashes[d.items:]
	for shade, item := range d.owners {
		clashes[item] |= shades[shade]
	}
	for shade, item := range d.owners {
		shades[shade] ^= clashes[item]
	}
	i := 0
	for item := range open.all {
		w.options[i], itemBits[item] = clashes[item], 1<<i
		i++
	}
	for i, option := range live {
		var clash, covers uint64
		for _, column := range d.option(option) {
			clash |= clashes[column]
			covers |= itemBits[column]
		}
		w.spares[i], w.covers[i], w.names[i] = ^clash, covers, d.names[option]
	}
}

// explore searches the subtree of a node, and reports whether to go on. It loops on
// the last option of each item, so a forced choice costs no call.
func (w *word) explore(open, live uint64, depth uint) bool {
	for ; open != 0; depth++ {
		w.nodes++
		best := wordBits << 7 // count<<6 | item
		for rest := open; rest != 0; rest &= rest - 1 {
			item := bits.TrailingZeros64(rest)
			best = min(best, bits.OnesCount64(w.options[item%wordBits]&live)<<6|item)
		}
		choices := w.options[best&63] & live
		if choices == 0 {
			return true
		}
		for {
			choice := uint(bits.TrailingZeros64(choices)) % wordBits
			w.chosen[depth%wordBits] = uint8(choice)
			if choices &= choices - 1; choices == 0 {
				open, live = open&^w.covers[choice], live&w.spares[choice]
				break
			}
			if !w.explore(open&^w.covers[choice], live&w.spares[choice], depth+1) {
				return false
			}
			if w.nodes > pollWork/wordWork && !w.account() {
				return false
			}
		}
	}
	return w.solved(depth)
}

// wordWork is the work of one node.
const wordWork = 16

// account passes the nodes visited on to the walker, and reports whether to go on.
func (w *word) account() bool {
	walker := w.dense.walker
	walker.nodes += w.nodes - 1
	walker.spend(w.nodes * wordWork)
	w.nodes = 0
	return !walker.done
}

func (w *word) solved(depth uint) bool {
	walker := w.dense.walker
	if walker.collect == nil {
		walker.solutions++
		return true
	}
	before := len(walker.path)
	for _, choice := range w.chosen[:depth] {
		walker.path = append(walker.path, w.names[choice])
	}
	walker.solved()
	walker.path = walker.path[:before]
	return !walker.done
}
