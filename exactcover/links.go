package exactcover

import "slices"

// links is Knuth's dancing links, with colours. Each item heads a circular list of the
// live options that use it. A node taken out of its list keeps its own two pointers,
// so undoing the removals in reverse order restores the list with no other record.
//
// Node i, below items, heads the list of item i. Node items+e stands for entry e of
// the matrix, so an option's nodes are adjacent and need no pointers to each other.
type links struct {
	*matrix
	nodes  []node
	agenda agenda // holds the length of each list
	// holders counts the covers of each item. Only the first has anything to hide.
	holders []int32
	open    int // primary items not covered
	live    int // options not hidden
}

type node struct {
	up, down     int32
	item, option int32
}

func newLinks(m *matrix) *links {
	l := &links{
		matrix:  m,
		nodes:   make([]node, m.size()),
		holders: make([]int32, m.items),
		open:    m.primary,
		live:    m.options(),
	}
	lengths := make([]int32, m.items)
	for item := range int32(m.items) {
		l.nodes[item] = node{up: item, down: item, item: item}
	}
	n := int32(m.items)
	for o := range int32(m.options()) {
		for _, column := range m.option(o) {
			item := m.item(column)
			last := l.nodes[item].up
			l.nodes[n] = node{up: last, down: item, item: item, option: o}
			l.nodes[last].down, l.nodes[item].up = n, n
			lengths[item]++
			n++
		}
	}
	l.agenda = newAgenda(lengths, m.primary)
	return l
}

// span returns the range of an option's nodes.
func (l *links) span(option int32) (first, end int32) {
	return int32(l.items) + l.starts[option], int32(l.items) + l.starts[option+1]
}

// choose puts an option into the solution and hides those that clash with it.
func (l *links) choose(option int32) {
	for _, column := range l.option(option) {
		l.cover(column)
	}
}

// unchoose undoes the latest choose.
func (l *links) unchoose(option int32) {
	for _, column := range slices.Backward(l.option(option)) {
		l.uncover(column)
	}
}

// cover hides the options that clash with a use of a column. They stay in the list of
// its item, so that the search can still go through them.
func (l *links) cover(column int32) {
	item := l.item(column)
	if l.holders[item]++; l.holders[item] > 1 {
		return
	}
	if int(item) < l.primary {
		l.agenda.close(item)
		l.open--
	}
	for n := l.nodes[item].down; n != item; n = l.nodes[n].down {
		if l.clashes(n, column) {
			l.hide(n)
		}
	}
}

// uncover undoes the latest cover.
func (l *links) uncover(column int32) {
	item := l.item(column)
	if l.holders[item]--; l.holders[item] > 0 {
		return
	}
	for n := l.nodes[item].up; n != item; n = l.nodes[n].up {
		if l.clashes(n, column) {
			l.unhide(n)
		}
	}
	if int(item) < l.primary {
		l.agenda.reopen(item)
		l.open++
	}
}

// clashes reports whether node n cannot share its item with a use of the given column.
func (l *links) clashes(n, column int32) bool {
	return int(column) < l.items || l.entries[int(n)-l.items] != column
}

// hide takes the option of node keep out of every list but the one that keep is in.
func (l *links) hide(keep int32) {
	nodes := l.nodes
	for n, end := l.span(nodes[keep].option); n < end; n++ {
		if n != keep {
			x := &nodes[n]
			nodes[x.up].down, nodes[x.down].up = x.down, x.up
			l.agenda.shorten(x.item)
		}
	}
	l.live--
}

func (l *links) unhide(keep int32) {
	nodes := l.nodes
	for n, end := l.span(nodes[keep].option); n < end; n++ {
		if n != keep {
			x := &nodes[n]
			nodes[x.up].down, nodes[x.down].up = n, n
			l.agenda.lengthen(x.item)
		}
	}
	l.live++
}

// remainder lists the open items and the live options, in order.
func (l *links) remainder() (open, live []int32) {
	open = l.agenda.appendOpen(nil)
	for _, item := range open {
		for n := l.nodes[item].down; n != item; n = l.nodes[n].down {
			if o := l.nodes[n].option; l.option(o)[0] == item {
				live = append(live, o)
			}
		}
	}
	slices.Sort(live)
	return open, live
}
