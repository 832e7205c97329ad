package exactcover

// A dancer is told of each event in a search by dancing links, and steers it.
type dancer interface {
	// arrive is called at each node that has an open item, with the item to branch on
	// and its number of options. It reports whether to try them.
	arrive(item int32, options int) bool
	// enter reports whether to choose an option. If so, leave follows its subtree.
	enter(option int32) bool
	leave(option int32)
	// depart follows the last option of a node for which arrive returned true.
	depart()
	solved()
	stopped() bool
}

// dance is Algorithm X. It keeps its own stack, as a solution may have millions of
// options. If the dancer stops it, the links are left as they are.
func (l *links) dance(d dancer) {
	// For each level, the node of the option being tried; at first, the head of the list.
	var levels []int32
	descend := func() {
		if l.open == 0 {
			d.solved()
		} else if item, options := l.agenda.shortest(); d.arrive(item, options) {
			l.cover(item) // once for all its options
			levels = append(levels, item)
		}
	}
	isHead := func(n int32) bool { return int(n) < l.items }

	for descend(); len(levels) > 0 && !d.stopped(); {
		top := len(levels) - 1
		n := levels[top]
		if !isHead(n) {
			l.unchoose(l.nodes[n].option)
			d.leave(l.nodes[n].option)
		}
		n = l.nodes[n].down
		for !isHead(n) && !d.enter(l.nodes[n].option) {
			n = l.nodes[n].down
		}
		if isHead(n) {
			levels = levels[:top]
			l.uncover(n)
			d.depart()
			continue
		}
		levels[top] = n
		l.choose(l.nodes[n].option)
		descend()
	}
}
