package clues

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// The rule of 45: a house holds each digit once, so its sum is known, and so is that
// of several. Take away the cages that lie inside, and what remains is the sum of the
// other cells, the innies. Take away cages that cover it all, and the excess is the
// sum of the cells that stick out, the outies. With some of each, it is their
// difference. Any sum that a rule states can be taken away like this: an arrow
// trades its shaft for its circle. What remains is a clue like any other.

// A remainder is how a sum was come by.
type remainder struct {
	houses []*group
	taken  []*clue
	// placed is the sum of the area's filled cells, and needed what the taken sums lack.
	placed, needed int
	innies, outies []int
	crossed        bool // as of its area
	onlyCages      bool
	effort         int
}

// remainders are the sums of the position that was last asked about.
type remainders struct {
	grid  []variant.Digits // with nothing in the open cells
	clues []*clue          // easiest first
	known map[string]*clue // by their terms, from any position
}

const (
	maxRemainder = 12   // cells
	maxKnown     = 4000 // remainders
)

// A reach is the efforts of the remainders that one technique takes.
type reach struct{ least, most int }

// A remainder's effort is 1 for each house beyond the first, and much more for each such cell.
var lone, few, many = reach{0, maxLines - 1}, reach{maxLines, maxLines + 8}, reach{maxLines + 9, 1000}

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
	total   int
	remainder
}

// A stated sum is one of a clue's, without its filled cells.
type stated struct {
	*clue
	cells, weights []int
	total          int
	cage           bool // whether all its weights are 1
}

// remainders returns the sums that the rule of 45 gives.
func (r *Reasoner) remainders() []*clue {
	grid := slices.Clone(r.candidates)
	for cell, filled := range r.filled {
		if !filled {
			grid[cell] = 0
		}
	}
	if slices.Equal(grid, r.sums.grid) {
		return r.sums.clues
	}
	if r.sums.grid, r.sums.clues = grid, nil; r.sums.known == nil || len(r.sums.known) > maxKnown {
		r.sums.known = map[string]*clue{}
	}
	sums := r.statedSums()
	if sums == nil {
		return nil
	}
	inUse := map[*clue]bool{}
	for _, a := range r.allAreas() {
		innies := r.tallyOf(a)
		innies.take(sums, func(s stated, freed int) bool { return freed == len(s.cells) })
		outies, fewest := innies.clone(), innies.clone()
		outies.take(sums, func(s stated, _ int) bool {
			return s.cage && slices.ContainsFunc(s.cells, func(cell int) bool { return outies.weights[cell] > 0 })
		})
		fewest.take(sums, func(_ stated, freed int) bool { return freed > 0 })
		// A cell that equals another may be traded for it, where that sees more.
		traded := fewest.clone()
		traded.take(sums, func(s stated, freed int) bool { return freed == 0 && len(s.cells) == 2 && !s.cage })
		for _, t := range []*tally{innies, outies, fewest, traded} {
			switch c := r.clueOf(t, a); {
			case c == nil:
			case !inUse[c]:
				inUse[c], c.origin, r.sums.clues = true, &t.remainder, append(r.sums.clues, c)
			case t.effort < c.origin.effort:
				c.origin = &t.remainder
			}
		}
	}
	slices.SortStableFunc(r.sums.clues, func(a, b *clue) int { return a.origin.effort - b.origin.effort })
	return r.sums.clues
}

func (r *Reasoner) statedSums() (sums []stated) {
	for _, c := range r.clues {
		for _, sum := range c.Sums {
			sum = r.rest(sum)
			s := stated{clue: c, total: sum.Total, cage: len(r.side(sum, 1)) == len(sum.Terms)}
			for _, term := range sum.Terms {
				s.cells, s.weights = append(s.cells, r.puzzle.Index(term.Cell)), append(s.weights, term.Weight)
			}
			if s.cells != nil && len(r.side(sum, 1))+len(r.side(sum, -1)) == len(s.cells) {
				sums = append(sums, s)
			}
		}
	}
	return sums
}

func (r *Reasoner) houseSum() int {
	digits := r.puzzle.Digits
	return digits.Len() * (digits.Low + digits.High) / 2
}

func (r *Reasoner) tallyOf(a area) *tally {
	t := &tally{weights: make([]int, len(r.filled)), remainder: remainder{houses: a.houses, crossed: a.crossed, onlyCages: true}}
	for _, cell := range a.cells {
		if r.filled[cell] {
			t.placed += r.value(r.candidates[cell].Min())
		} else {
			t.weights[cell] = 1
		}
	}
	t.total = len(a.houses)*r.houseSum() - t.placed
	return t
}

func (t *tally) clone() *tally {
	clone := *t
	clone.weights, clone.taken = slices.Clone(t.weights), slices.Clone(t.taken)
	return &clone
}

// take subtracts each sum that is worth it, given how many cells that would free. One
// that is no cage may also be added.
func (t *tally) take(sums []stated, worth func(s stated, freed int) bool) {
	for _, s := range sums {
		for _, times := range [...]int{1, -1} {
			freed := 0
			for i, cell := range s.cells {
				switch t.weights[cell] {
				case 0:
					freed--
				case times * s.weights[i]:
					freed++
				}
			}
			if times < 0 && s.cage || !worth(s, freed) {
				continue
			}
			for i, cell := range s.cells {
				t.weights[cell] -= times * s.weights[i]
			}
			t.total, t.needed = t.total-times*s.total, t.needed+s.total
			t.taken, t.onlyCages = append(t.taken, s.clue), t.onlyCages && s.cage
			break
		}
	}
}

// clueOf finishes a tally. It returns nil if that says nothing new, or speaks of too many cells.
func (r *Reasoner) clueOf(t *tally, a area) *clue {
	sum := variant.Equation{Total: t.total}
	for cell, weight := range t.weights {
		switch {
		case weight == 0:
			continue
		case len(sum.Terms) == maxRemainder || t.taken == nil:
			return nil
		case weight == 1 && has(a.cells, cell):
			t.innies = append(t.innies, cell)
		case weight == -1 && !has(a.cells, cell):
			t.outies = append(t.outies, cell)
		default:
			t.onlyCages = false
		}
		sum.Terms = append(sum.Terms, variant.Term{Cell: r.puzzle.Cell(cell), Weight: weight})
	}
	if sum.Terms == nil {
		return nil
	}
	t.effort = effortOf(len(a.houses), len(sum.Terms), t.onlyCages && (t.innies == nil || t.outies == nil))
	sum = upright(sum)
	key := binary.AppendVarint(nil, int64(sum.Total))
	for _, term := range sum.Terms {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(r.puzzle.Index(term.Cell))), int64(term.Weight))
	}
	if r.sums.known[string(key)] == nil {
		r.sums.known[string(key)] = r.clueFor(sum)
	}
	return r.sums.known[string(key)]
}

func (r *Reasoner) clueFor(sum variant.Equation) *clue {
	return &clue{Clue: r.source.Derive(func(m *variant.Model) { m.Linear(sum.Terms, sum.Total) }), style: cage}
}

// withRemainders returns the rules' clues, and the remainders of at most so many cells.
func (r *Reasoner) withRemainders(cells int) []*clue {
	return slices.Concat(r.clues, where(r.remainders(), func(c *clue) bool { return len(c.Cells) <= cells }))
}

func findRemainders(within reach) finder {
	const mostStudied, mostShown = 5, 8
	return func(r *Reasoner) *Deduction {
		var best finding
		for _, c := range r.remainders() {
			effort, how := c.origin.effort, inFull
			if effort > within.most || best.changes != nil && effort > best.origin.effort || min(effort-within.least, 15) >= r.room || r.ctx.Err() != nil {
				break
			}
			if len(c.Cells) > mostStudied {
				how = glance
			}
			if effort < within.least || len(c.Cells) > mostShown && !c.origin.crossed {
				continue
			}
			if f := r.look(c, how); r.gain(f.changes) > r.gain(best.changes) {
				best = f
			}
		}
		if best.changes == nil {
			return nil
		}
		d := r.deduce(r.remainderReason(best), best.changes, best.Cells, best.origin.houses...)
		if d.Rating = best.origin.effort - within.least; within == lone {
			d.Rating *= 3 // the adding up is all that there is to it: three houses outweigh Pointing
		}
		d.Rating = min(d.Rating, 15)
		return d
	}
}

func (r *Reasoner) remainderReason(f finding) string {
	reason, sum := r.derivation(f.clue), f.Sums[0]
	switch {
	case len(sum.Terms) == 1:
		return reason
	case len(r.side(sum, 1)) == len(sum.Terms):
		return reason + ". " + capital(r.sumReason(f, "they"))
	}
	return reason + r.balanceReason(f, sum)
}

// derived puts the arithmetic before a reason that names a clue, if that is a remainder.
func (r *Reasoner) derived(c *clue, reason string) string {
	if c.origin == nil {
		return reason
	}
	return r.derivation(c) + ". " + capital(strings.ReplaceAll(reason, r.name(c), "that sum"))
}

// derivation shows the arithmetic that leads to a remainder.
func (r *Reasoner) derivation(c *clue) string {
	o, sum := c.origin, c.Sums[0]
	whole := len(o.houses) * r.houseSum()
	text := fmt.Sprintf("%s %s up to %d", houseNames(o.houses), plural(len(o.houses), "adds", "add"), whole)
	if o.placed > 0 {
		text += fmt.Sprintf(", of which %d is placed", o.placed)
	}
	taken := r.names(o.taken)
	makes := fmt.Sprintf("%s %d", plural(len(o.taken), "makes", "make"), o.needed)
	if slices.ContainsFunc(o.taken, func(c *clue) bool { return len(r.open(c.Cells)) < len(c.Cells) }) {
		makes = fmt.Sprintf("%s %d still to make", plural(len(o.taken), "has", "have"), o.needed)
	}
	switch {
	case !o.onlyCages:
		return fmt.Sprintf("%s. Allowing for %s leaves %s", text, taken, r.equation(sum))
	case o.outies == nil:
		return fmt.Sprintf("%s. Inside, %s %s, which leaves %d for %s", text, taken, makes, sum.Total, r.cells(o.innies, "and"))
	case o.innies == nil:
		return fmt.Sprintf("%s. Covering that, %s %s, which leaves %d for %s outside", text, taken, makes, sum.Total, r.cells(o.outies, "and"))
	}
	return fmt.Sprintf("%s. %s %s, with %s outside and without %s inside: %s",
		text, capital(taken), makes, r.cells(o.outies, "and"), r.cells(o.innies, "and"), r.equation(sum))
}

// names lists clues, and says only once what those of one kind are.
func (r *Reasoner) names(clues []*clue) string {
	var kinds []string
	spots := map[string][]string{}
	for _, c := range clues {
		kind, spot, located := strings.Cut(c.Rule.String(), " at ")
		if !located || len(clues) == 1 {
			kind, spot = strings.TrimPrefix(r.name(c), "the "), ""
		}
		if spots[kind] == nil {
			kinds = append(kinds, kind)
		}
		if !slices.Contains(spots[kind], spot) {
			spots[kind] = append(spots[kind], spot)
		}
	}
	return series(each(kinds, func(kind string) string {
		if spots[kind][0] == "" {
			return "the " + kind
		}
		return "the " + kind + plural(len(spots[kind]), "", "s") + " at " + and(spots[kind])
	}))
}
