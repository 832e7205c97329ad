package exactcover

import "math/bits"

// tallyingPays compares the work of the two kinds of step at a newly packed frame,
// taking a few of its options as samples.
func (d *dense) tallyingPays(f *frame) bool {
	const samples = 3
	t := f.table
	if len(t.options) == 0 || f.open.len() < 32 {
		return false
	}
	var updates int64
	for i := range samples {
		dying, primary := 0, 0
		for _, column := range d.option(t.options[i*len(t.options)/samples]) {
			dying += f.live.common(t.set(column))
			primary += oneIf(int(column) < d.primary)
		}
		updates += int64(dying) * int64(primary+1)
	}
	return updates < 2*samples*int64(f.open.len()*t.width)
}

func (d *dense) startTally(f *frame) {
	f.counts = resized(f.counts, d.primary)
	for item := range f.open.all {
		f.counts[item] = int32(f.live.common(f.table.set(item)))
	}
}

// stepTallying updates the counts for each option that dies, and so learns of forced
// choices without looking at every item. That suits problems with many items.
func (d *dense) stepTallying(child, parent *frame, choice int32) (item int32, count int) {
	t := child.table
	child.counts = append(child.counts[:0], parent.counts...)
	// A count falls to 1 only once, so there is room for every item that does.
	forced := d.forced[:0]
	if parent == d.frames[0] {
		// Only the root can have forced choices that are not yet made.
		for item, count := range child.counts {
			if count == 1 {
				forced = append(forced, int32(item))
			}
		}
	}
	for next := 0; ; next++ {
		var alive bool
		if forced, alive = d.tally(child, choice, forced); !alive {
			return 0, 0
		}
		for next < len(forced) && child.counts[forced[next]] > 1 {
			next++ // covered since
		}
		if next == len(forced) {
			return child.fewestCounted()
		}
		choice = child.live.firstCommon(t.set(forced[next]))
	}
}

// tally makes one choice, and appends to forced each item that is left one option.
// It gives up as soon as an item is left none.
func (d *dense) tally(f *frame, choice int32, forced []int32) (_ []int32, alive bool) {
	t, counts := f.table, f.counts
	columns := d.choose(f, choice)
	for _, column := range columns {
		if int(column) < len(counts) {
			counts[column] = closed
		}
	}
	for i := range f.live {
		var c0, c1, c2, c3 uint64
		for _, column := range columns {
			b := &t.sets[int(column)*t.width+i]
			c0, c1, c2, c3 = c0|b[0], c1|b[1], c2|b[2], c3|b[3]
		}
		live := &f.live[i]
		dying := block{live[0] & c0, live[1] & c1, live[2] & c2, live[3] & c3}
		if dying[0]|dying[1]|dying[2]|dying[3] == 0 {
			continue
		}
		live[0], live[1], live[2], live[3] = live[0]&^c0, live[1]&^c1, live[2]&^c2, live[3]&^c3
		for j, word := range &dying {
			for ; word != 0; word &= word - 1 {
				option := t.options[i<<8|j<<6|bits.TrailingZeros64(word)]
				if forced, alive = discount(counts, d.option(option), forced); !alive {
					return forced, false
				}
			}
		}
	}
	return forced, true
}

// discount takes a dead option off the counts of its primary items.
// Every item is stored past the end of forced, to save a branch that would mispredict.
func discount(counts, columns, forced []int32) (_ []int32, alive bool) {
	n, room := len(forced), forced[:cap(forced)]
	for _, item := range columns {
		if uint(item) >= uint(len(counts)) {
			break
		}
		count := counts[item] - 1
		if count == 0 {
			return forced, false
		}
		counts[item], room[n] = count, item
		n += oneIf(count == 1)
	}
	return room[:n], true
}

// oneIf compiles to a flag instruction, not a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// fewestCounted returns the first open item with the least count, given that none is below 2.
func (f *frame) fewestCounted() (best int32, count int) {
	best, least := noItem, int32(closed)
	for item := range f.open.all {
		if n := f.counts[item]; n < least {
			if best, least = item, n; n == 2 {
				break
			}
		}
	}
	return best, int(least)
}
