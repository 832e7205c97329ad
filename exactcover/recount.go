package exactcover

import "math"

// stepRecounting counts every open item's options afresh after each choice. That costs
// the same however many options die, so it suits problems in which many do.
func (d *dense) stepRecounting(child, parent *frame, choice int32) (item int32, count int) {
	t, open := child.table, parent.open
	child.open = resized(child.open, len(open))
	for {
		option := t.options[choice]
		d.path = append(d.path, d.names[option])
		d.spend(len(open) * t.width)
		for _, column := range d.option(option) {
			child.live.remove(t.set(column))
		}
		open = t.uncovered(child.open, open, choice)
		child.open = open
		if item, count = child.fewest(); count != 1 {
			return item, count
		}
		child.choices = child.live.appendCommon(child.choices[:0], t.set(item))
		choice = child.choices[0]
	}
}

// uncovered copies to kept the items that a choice leaves open. It has no branch to
// mispredict: every item is stored, and a covered one is then overwritten.
func (t *table) uncovered(kept, items []int32, choice int32) []int32 {
	sets, width := t.sets[choice>>8:], t.width
	word, shift := choice>>6&3, uint(choice)&63
	n := 0
	for _, item := range items {
		kept[n] = item
		n += int(^sets[int(item)*width][word] >> shift & 1)
	}
	return kept[:n]
}

// fewest returns the first of f.open with the fewest live options, and their number.
func (f *frame) fewest() (item int32, count int) {
	best := int64(math.MaxInt64) // count<<32 | item; as it stands, the item is noItem
	if sets := f.table.sets; len(f.live) == 1 {
		live := &f.live[0]
		for _, item := range f.open {
			n := live.common(&sets[item])
			if n == 0 {
				return item, 0
			}
			best = min(best, int64(n)<<32|int64(item))
		}
	} else {
		for _, item := range f.open {
			n := f.live.common(f.table.set(item))
			if n == 0 {
				return item, 0
			}
			best = min(best, int64(n)<<32|int64(item))
		}
	}
	return int32(best), int(best >> 32)
}
