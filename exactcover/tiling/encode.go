package tiling

import (
	"slices"

	"github.com/nonet-sudoku/nonet/exactcover"
)

// orderItems is about the number of items that keeping copies in order adds to an option.
const orderItems = 16

// encode builds the problem. The primary items are the cells, then the counted pieces.
// Between two copies of a piece stands a fence: secondary items that make the first
// take an earlier place than the second. The leading places, which are sorted and of
// uncounted kinds, come first.
func (p *Puzzle) encode(lead []int) error {
	primary, secondary := len(p.board), 0
	for _, k := range p.kinds {
		if k.counted {
			primary += len(k.names)
			secondary += (len(k.names) - 1) * (k.end - k.start)
		}
	}
	p.Problem = exactcover.New(primary, secondary)
	for _, place := range lead {
		if err := p.Problem.Add(p.places[place].items...); err != nil {
			return err
		}
	}
	p.options = slices.Clone(lead)
	piece, before := len(p.board), fence{start: primary}
	for _, k := range p.kinds {
		if !k.counted {
			if err := p.addPlaces(k, lead, nil, fence{}, fence{}); err != nil {
				return err
			}
			continue
		}
		for i := range k.names {
			after := fence{start: before.start + before.length}
			if i+1 < len(k.names) {
				after.length = k.end - k.start
			}
			if err := p.addPlaces(k, nil, []int{piece}, before, after); err != nil {
				return err
			}
			piece, before = piece+1, after
		}
	}
	return nil
}

// addPlaces adds an option for each place of a kind but the leading ones, which also uses the shared items.
func (p *Puzzle) addPlaces(k kind, lead, shared []int, before, after fence) error {
	var items []int
	for i, place := range p.places[k.start:k.end] {
		if _, leads := slices.BinarySearch(lead, k.start+i); leads {
			continue
		}
		items = append(append(items[:0], shared...), place.items...)
		items = after.appendEarlier(before.appendLater(items, i), i)
		if err := p.Problem.Add(items...); err != nil {
			return err
		}
		p.options = append(p.options, k.start+i)
	}
	return nil
}

// A fence is a range of items, used as the nodes of a Fenwick tree. The nodes that sum
// the places up to i meet the nodes that hold place j exactly when j <= i.
type fence struct{ start, length int }

func (f fence) appendEarlier(items []int, place int) []int {
	for node := min(place+1, f.length); node > 0; node -= node & -node {
		items = append(items, f.start+node-1)
	}
	return items
}

func (f fence) appendLater(items []int, place int) []int {
	for node := place + 1; node <= f.length; node += node & -node {
		items = append(items, f.start+node-1)
	}
	return items
}
