package exactcover

// dense searches a problem that is small enough for bit sets. Each node has its own
// copy of the state, so nothing is undone. As options die it packs the survivors into
// ever narrower tables.
type dense struct {
	*walker
	*matrix
	names  []int32  // the problem's number for each option of the matrix
	length int      // of the mean option
	frames []*frame // memory for each depth, kept for reuse
	forced []int32  // memory for [dense.stepTallying]
	word   word
}

// A frame is the state at one node.
type frame struct {
	table *table
	live  bitset
	open  itemSet
	// counts holds each primary item's live options, if the table is tallied.
	counts []int32

	choices []int32
	packed  table // the table of the subtree, if it was packed here
}

// A table holds, for each column, the options that clash with a use of it. For an item
// those are all its options; for a shade, the item's options in any other colour or none.
type table struct {
	options []int32 // the option of the matrix for which each bit stands
	width   int     // blocks in a set
	sets    bitset
	tallied bool
}

func (t *table) set(column int32) bitset {
	start := int(column) * t.width
	return t.sets[start : start+t.width]
}

// fitsBitsets bounds a table to 16 MB, and the counts of all the frames to about as much.
func fitsBitsets(primary, columns, options, length int) bool {
	depth := primary / length
	return int64(columns)*int64(blocksFor(options)) <= 1<<19 && int64(primary)*int64(depth) <= 1<<22
}

func newDense(w *walker, m *matrix, names []int32) *dense {
	d := &dense{walker: w, matrix: m, names: names, length: m.optionLength(), forced: make([]int32, m.primary+1)}
	d.word = word{dense: d, clashes: make([]uint64, m.columns()), itemBits: make([]uint64, m.columns())}
	return d
}

func (d *dense) frame(depth int) *frame {
	if depth == len(d.frames) {
		d.frames = append(d.frames, new(frame))
	}
	return d.frames[depth]
}

// search walks the subtree of the whole matrix.
func (d *dense) search(e extent) {
	root := d.frame(0)
	root.open = allItems(d.primary)
	d.pack(root, upTo(d.options()))
	item, count := root.fewest()
	d.settle(0, item, count, e)
}

// settle goes on from the node at a depth, where item has the fewest options.
func (d *dense) settle(depth int, item int32, count int, e extent) {
	switch {
	case item == noItem:
		d.solved()
	case count > 0:
		d.branch(depth, item, count, e)
	}
}

// noItem is the item to branch on when none is open.
const noItem = -1

// branch tries each of the count options of an item.
func (d *dense) branch(depth int, item int32, count int, e extent) {
	f, child := d.frames[depth], d.frame(depth+1)
	live, before, chosen := f.live.common(f.live), d.nodes, len(d.path)
	if !d.shrink(f, live) {
		f.choices = f.live.appendCommon(f.choices[:0], f.table.set(item))
		e = e.first(count)
		for _, choice := range f.choices {
			if task, mine := d.begin(e); mine {
				item, count := d.step(child, f, choice)
				d.settle(depth+1, item, count, e)
				d.path = d.path[:chosen]
				d.end(task)
			}
			e = e.next()
		}
	}
	d.forecast.record(live, d.nodes-before)
}

// step makes child the state after a choice and all the choices that it forces. It
// returns the item with the fewest options there, and their number, which is never 1.
func (d *dense) step(child, parent *frame, choice int32) (item int32, count int) {
	child.table = parent.table
	child.live = append(child.live[:0], parent.live...)
	child.open = append(child.open[:0], parent.open...)
	if parent.table.tallied {
		return d.stepTallying(child, parent, choice)
	}
	return d.stepRecounting(child, choice)
}

// choose adds a live option to the path and closes its items. It returns its columns.
func (d *dense) choose(f *frame, choice int32) []int32 {
	option := f.table.options[choice]
	d.path = append(d.path, d.names[option])
	d.spend(d.primary * f.table.width)
	columns := d.option(option)
	for _, item := range columns {
		if int(item) < d.primary {
			f.open[item>>6] &^= 1 << (item & 63)
		}
	}
	return columns
}

// shrink moves a node to a narrower form if that is likely to pay. It reports whether
// it has searched the subtree there, and not just given the frame another table.
//
// The weights were fitted on tilings, Sudoku, word squares and random problems. Halving
// or doubling one moves most times by about a tenth. Dropping unused columns as well
// as dead options measured no faster.
func (d *dense) shrink(f *frame, live int) (searched bool) {
	open, width := f.open.len(), blocksFor(live)
	cost := 2 * (live*d.length + len(d.owners)*width)
	switch {
	case live <= wordBits && open <= wordBits && d.inTask:
		if searched = d.forecast.repays(live, cost+d.columns()/4, (4+open)*f.table.width); searched {
			d.word.search(f.open, f.survivors())
		}
	case 2*width <= f.table.width:
		if d.forecast.repays(live, cost+d.columns()*width, open*width) {
			d.pack(f, f.survivors())
		}
	}
	return searched
}

// survivors lists the live options by their numbers in the matrix.
func (f *frame) survivors() []int32 {
	f.choices = f.live.appendCommon(f.choices[:0], f.live)
	for i, bit := range f.choices {
		f.choices[i] = f.table.options[bit]
	}
	return f.choices
}

// pack gives a frame a table of its own, for just the given options.
func (d *dense) pack(f *frame, options []int32) {
	t := &f.packed
	t.options = append(t.options[:0], options...)
	t.width = blocksFor(len(options))
	t.sets = resized(t.sets, d.columns()*t.width)
	clear(t.sets)
	for bit, option := range options {
		for _, column := range d.option(option) {
			t.set(column).add(int32(bit))
		}
	}
	for shade, item := range d.owners {
		t.set(item).merge(t.set(int32(d.items + shade)))
	}
	for shade, item := range d.owners {
		t.set(int32(d.items + shade)).toggle(t.set(item))
	}
	f.table = t
	f.live = resized(f.live, t.width)
	f.live.fill(len(options))
	if t.tallied = d.tallyingPays(f); t.tallied {
		d.startTally(f)
	}
}
