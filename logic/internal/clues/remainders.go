package clues

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// The rule of 45: a house holds each digit once, so its sum is known, and so is that
// of several. Take away the cages that lie inside, and what remains is the sum of the
// other cells, the innies. Take away cages that cover it all, and the excess is the
// sum of the cells that stick out, the outies. With some of each, it is their
// difference. Any sum that a rule states can be taken away like this: an arrow
// trades its shaft for its circle. What remains is a clue like any other.

// A remainder is a sum that the rule of 45 gives.
type remainder struct {
	working
	sum    variant.Equation
	listed bool  // whether it is among those of the position
	clue   *clue // made when it is first asked, which most never are
}

// A working is how a remainder was come by.
type working struct {
	*area
	taken []*clue
	// placed is the sum of the area's filled cells, and needed what the taken sums lack.
	placed, needed int
	onlyCages      bool
	effort         int
}

// remainders are the sums of the position that was last asked about.
type remainders struct {
	grid  []variant.Digits      // with nothing in the open cells
	most  int                   // cells of those that were sought
	all   []*remainder          // easiest first
	known map[string]*remainder // by their terms, from any position
	// This is done for hundreds of areas after each placement, so nothing is allocated for one.
	tallies [3]tally
	key     []byte
}

const (
	maxRemainder = 8    // cells
	maxKnown     = 4000 // remainders
)

// A reach is the efforts of the remainders that one technique takes, and a bound on their cells.
type reach struct{ least, most, cells int }

// A remainder's effort is 1 for each house beyond the first, and much more for each such cell.
var (
	lone = reach{0, maxLines - 1, 1}
	few  = reach{maxLines, maxLines + 8, 6} // more cells take more effort than that
	many = reach{maxLines + 9, 1000, maxRemainder}
)

func effortOf(houses, cells int, plain bool) int {
	effort := houses - 1
	if cells > 1 {
		effort += maxLines + 2*(cells-2)
	}
	if cells > 1 && !plain {
		effort += 3
	}
	return effort
}

// A tally is a sum that is being worked out.
type tally struct {
	weights []int // by cell
	size    int   // how many of them are not 0
	total   int
	working
}

// A stated sum is one of a clue's, without its filled cells.
type stated struct {
	*clue
	cells, weights []int
	total          int
	cage           bool // whether all its weights are 1
	apart          bool // whether it shares no cell with another
}

// remainders returns the sums that the rule of 45 gives: at least those of up to so many cells.
// Most steps want only those of one, and it takes as long to list the rest as to work them out.
func (r *Reasoner) remainders(most int) []*remainder {
	grid := slices.Clone(r.candidates)
	for cell, filled := range r.filled {
		if !filled {
			grid[cell] = 0
		}
	}
	if slices.Equal(grid, r.sums.grid) && most <= r.sums.most {
		return r.sums.all
	}
	for _, c := range r.sums.all {
		c.listed = false
	}
	if r.sums.grid, r.sums.most, r.sums.all = grid, most, r.sums.all[:0]; r.sums.known == nil || len(r.sums.known) > maxKnown {
		r.sums.known = map[string]*remainder{}
	}
	sums := r.statedSums()
	if sums == nil {
		return nil
	}
	trades := where(sums, func(s *stated) bool { return len(s.cells) == 2 && !s.cage })
	innies, outies, fewest := &r.sums.tallies[0], &r.sums.tallies[1], &r.sums.tallies[2]
	var left []*stated
	for i := range r.allAreas() {
		r.begin(innies, &r.areas[i])
		if left = r.takeInside(innies, sums, left[:0]); len(left) == 0 {
			continue
		}
		outies.become(innies)
		r.take(outies, left, func(s *stated, _ int) bool {
			return s.cage && slices.ContainsFunc(s.cells, func(cell int) bool { return outies.weights[cell] > 0 })
		})
		fewest.become(innies)
		r.take(fewest, left, func(_ *stated, freed int) bool { return freed > 0 })
		// A cell that equals another may be traded for it, where that sees more.
		r.take(fewest, trades, func(_ *stated, freed int) bool { return freed == 0 })
	}
	slices.SortStableFunc(r.sums.all, func(a, b *remainder) int { return a.effort - b.effort })
	return r.sums.all
}

// statedSums returns those whose open cells all have the weight 1 or -1.
func (r *Reasoner) statedSums() (sums []*stated) {
	uses := make([]int, len(r.filled))
	for _, c := range r.clues {
		for _, sum := range c.Sums {
			if sum = r.rest(sum); len(sum.Cells) == 0 || !isUnweighted(sum) {
				continue
			}
			sums = append(sums, &stated{clue: c, cells: sum.Cells, weights: sum.Weights, total: sum.Total, cage: isPlain(sum)})
			for _, cell := range sum.Cells {
				uses[cell]++
			}
		}
	}
	for _, s := range sums {
		s.apart = !slices.ContainsFunc(s.cells, func(cell int) bool { return uses[cell] > 1 })
	}
	return sums
}

func (r *Reasoner) houseSum() int {
	digits := r.puzzle.Digits
	return digits.Len() * (digits.Low + digits.High) / 2
}

// begin makes a tally that of a whole area.
func (r *Reasoner) begin(t *tally, a *area) {
	weights := slices.Grow(t.weights[:0], len(r.filled))[:len(r.filled)]
	clear(weights)
	*t = tally{weights: weights, working: working{area: a, taken: t.taken[:0], onlyCages: true}}
	for _, cell := range a.cells {
		if r.filled[cell] {
			t.placed += r.value(r.candidates[cell].Min())
		} else {
			t.weights[cell], t.size = 1, t.size+1
		}
	}
	t.total = len(a.houses)*r.houseSum() - t.placed
}

func (t *tally) become(other *tally) {
	weights, taken := append(t.weights[:0], other.weights...), append(t.taken[:0], other.taken...)
	*t = *other
	t.weights, t.taken = weights, taken
}

// overlap counts a sum's cells that the tally lacks, has with the same weight, and has with the opposite.
func (t *tally) overlap(s *stated) (blank, alike, opposite int) {
	for i, cell := range s.cells {
		sign := t.weights[cell] * s.weights[i]
		blank, alike, opposite = blank+oneIf(sign == 0), alike+oneIf(sign == 1), opposite+oneIf(sign == -1)
	}
	return blank, alike, opposite
}

// takeInside takes the sums that cancel out entirely, and appends those that may still be of use.
// It gives up once the remainder must be too large: a sum apart that the area cuts always leaves a cell.
func (r *Reasoner) takeInside(t *tally, sums, left []*stated) []*stated {
	cut := 0
	for _, s := range sums {
		blank, alike, opposite := t.overlap(s)
		inside := max(alike, opposite) == len(s.cells)
		if inside {
			t.subtract(s, cmp.Compare(alike, opposite))
		}
		if s.apart && (inside || blank == len(s.cells)) {
			continue
		}
		if left, cut = append(left, s), cut+oneIf(s.apart); cut > r.sums.most {
			return left[:0]
		}
	}
	r.list(t, 0)
	return left
}

// take subtracts each sum that is worth it, given how many cells that would free. One that is no cage may also be added.
func (r *Reasoner) take(t *tally, sums []*stated, worth func(s *stated, freed int) bool) {
	before := len(t.taken)
	for _, s := range sums {
		switch blank, alike, opposite := t.overlap(s); {
		case blank == len(s.cells):
		case worth(s, alike-blank):
			t.subtract(s, 1)
		case !s.cage && worth(s, opposite-blank):
			t.subtract(s, -1)
		}
	}
	r.list(t, before)
}

func (t *tally) subtract(s *stated, times int) {
	for i, cell := range s.cells {
		before := t.weights[cell]
		after := before - times*s.weights[i]
		t.weights[cell], t.size = after, t.size+oneIf(before == 0)-oneIf(after == 0)
	}
	t.total, t.needed = t.total-times*s.total, t.needed+s.total
	t.taken, t.onlyCages = append(t.taken, s.clue), t.onlyCages && s.cage
}

// list adds a tally to the position's remainders, if it has taken more than so many sums and
// speaks of few enough cells, unless there is an easier way to the same sum.
func (r *Reasoner) list(t *tally, taken int) {
	if len(t.taken) == taken || t.size == 0 || t.size > r.sums.most {
		return
	}
	var space [maxRemainder]int
	cells, origin, adds, subtracts := space[:0], t.working, false, false
	for cell, weight := range t.weights {
		if weight != 0 {
			cells, adds, subtracts = append(cells, cell), adds || weight > 0, subtracts || weight < 0
			origin.onlyCages = origin.onlyCages && (weight == 1 || weight == -1 && !has(t.cells, cell))
		}
	}
	origin.effort = effortOf(len(t.houses), len(cells), origin.onlyCages && adds != subtracts)
	sign := 1
	if !adds {
		sign = -1
	}
	key := binary.AppendVarint(r.sums.key[:0], int64(sign*t.total))
	for _, cell := range cells {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(cell)), int64(sign*t.weights[cell]))
	}
	r.sums.key = key
	c := r.sums.known[string(key)]
	if c == nil {
		weights := each(cells, func(cell int) int { return sign * t.weights[cell] })
		c = &remainder{sum: variant.Equation{Cells: slices.Clone(cells), Weights: weights, Total: sign * t.total}}
		r.sums.known[string(key)] = c
	}
	if !c.listed {
		c.listed, r.sums.all = true, append(r.sums.all, c)
	} else if origin.effort >= c.effort {
		return
	}
	origin.taken = append(c.taken[:0], t.taken...)
	c.working = origin
}

func (r *Reasoner) clueOf(left *remainder) *clue {
	if left.clue == nil {
		left.clue = r.clueFor(left.sum)
		left.clue.origin = &left.working
	}
	return left.clue
}

func (r *Reasoner) clueFor(sum variant.Equation) *clue {
	return &clue{width: r.puzzle.Digits.Len(), Clue: r.source.Derive(sum), family: variant.CageFamily}
}

// withRemainders returns the rules' clues, and the remainders of at most so many cells.
func (r *Reasoner) withRemainders(cells int) []*clue {
	return slices.Concat(r.clues, each(where(r.remainders(max(cells, few.cells)), func(left *remainder) bool { return len(left.sum.Cells) <= cells }), r.clueOf))
}

func findRemainders(within reach) finder {
	const mostStudied = 5
	return func(r *Reasoner) *Deduction {
		var best finding
		for _, left := range r.remainders(within.cells) {
			effort, cells, how := left.effort, len(left.sum.Cells), inFull
			if effort > within.most || best.changes != nil && effort > best.origin.effort || min(effort-within.least, 15) >= r.room || r.ctx.Err() != nil {
				break
			}
			if cells > mostStudied {
				how = glance
			}
			if effort < within.least {
				continue
			}
			if f := r.look(r.clueOf(left), how); r.gain(f.changes) > r.gain(best.changes) {
				best = f
			}
		}
		if best.changes == nil {
			return nil
		}
		d := r.deduce(func() string { return r.remainderReason(best) }, best.changes, best.Cells, best.origin.houses...)
		if d.Rating = best.origin.effort - within.least; within == lone {
			d.Rating *= 3 // the adding up is all that there is to it: three houses outweigh Pointing
		}
		d.Rating = min(d.Rating, 15)
		return d
	}
}
