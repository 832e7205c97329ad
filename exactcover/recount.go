package exactcover

import (
	"math"
	"math/bits"
)

// stepRecounting counts every open item's options afresh after each choice. That costs
// the same however many options die, so it suits problems in which many do.
func (d *dense) stepRecounting(f *frame, choice int32) (item int32, count int) {
	for {
		for _, column := range d.choose(f, choice) {
			f.live.remove(f.table.set(column))
		}
		if item, count = f.fewest(); count != 1 {
			return item, count
		}
		choice = f.live.firstCommon(f.table.set(item))
	}
}

// fewest returns the first open item with the fewest live options, and their number.
func (f *frame) fewest() (item int32, count int) {
	best := int64(math.MaxInt64) // count<<32 | item; as it stands, the item is noItem
	live, sets := f.live, f.table.sets
	for i, open := range f.open {
		for ; open != 0; open &= open - 1 {
			item := i<<6 | bits.TrailingZeros64(open)
			n := live[0].common(&sets[item*len(live)])
			if len(live) > 1 {
				n += live[1:].common(sets[item*len(live)+1:])
			}
			if n == 0 {
				return int32(item), 0
			}
			best = min(best, int64(n)<<32|int64(item))
		}
	}
	return int32(best), int(best >> 32)
}
