package exactcover

import "slices"

// An agenda finds the first open item with the shortest list of options. Scanning the
// items at every step would make a problem with a million of them quadratic, so it
// keeps a tournament tree.
//
// The tree is lazy: its keys are only lower bounds. A list that grows or an item that
// closes costs nothing until its stale key wins.
type agenda struct {
	lengths []int32  // of each item's list, plus closed if it is covered
	queued  []bool   // always true for a secondary item, which the tree ignores
	queue   []int32  // the items whose keys may have fallen
	tree    []uint64 // node i is the lesser of 2i and 2i+1; the leaves are the primary items
}

// closed is more than the length of any list.
const closed = 1 << 30

func newAgenda(lengths []int32, primary int) agenda {
	a := agenda{lengths: lengths, queued: make([]bool, len(lengths)), tree: make([]uint64, 2*primary)}
	for item := primary; item < len(lengths); item++ {
		a.queued[item] = true
	}
	for item := range primary {
		a.tree[primary+item] = a.key(int32(item))
	}
	for i := primary - 1; i > 0; i-- {
		a.tree[i] = min(a.tree[2*i], a.tree[2*i+1])
	}
	return a
}

// key orders items by length, then by number.
func (a *agenda) key(item int32) uint64 { return uint64(a.lengths[item])<<32 | uint64(item) }

func (a *agenda) leaf(item int32) int { return len(a.tree)/2 + int(item) }

func (a *agenda) lengthen(item int32) { a.lengths[item]++ }

func (a *agenda) shorten(item int32) {
	a.lengths[item]--
	a.enqueue(item)
}

func (a *agenda) close(item int32) { a.lengths[item] += closed }

func (a *agenda) reopen(item int32) {
	a.lengths[item] -= closed
	a.enqueue(item)
}

func (a *agenda) enqueue(item int32) {
	if !a.queued[item] {
		a.queued[item] = true
		a.queue = append(a.queue, item)
	}
}

// shortest returns the item to branch on and its length. Some item must be open.
func (a *agenda) shortest() (item int32, length int) {
	for _, item := range a.queue {
		a.queued[item] = false
		key := a.key(item)
		for i := a.leaf(item); i > 0 && key < a.tree[i]; i /= 2 {
			a.tree[i] = key
		}
	}
	a.queue = a.queue[:0]
	for {
		item = int32(a.tree[1])
		key := a.key(item)
		if key == a.tree[1] {
			return item, int(a.lengths[item])
		}
		i := a.leaf(item)
		for a.tree[i] = key; i > 1; i /= 2 {
			key = min(key, a.tree[i^1])
			a.tree[i/2] = key
		}
	}
}

// appendOpen appends the open primary items in order, straight after a call of
// shortest. It skips the subtrees that are known to be closed.
func (a *agenda) appendOpen(open []int32) []int32 {
	primary := len(a.tree) / 2
	var visit func(i int)
	visit = func(i int) {
		switch {
		case a.tree[i]>>32 >= closed:
		case i < primary:
			visit(2 * i)
			visit(2*i + 1)
		case a.lengths[i-primary] < closed:
			open = append(open, int32(i-primary))
		}
	}
	visit(1)
	slices.Sort(open)
	return open
}
