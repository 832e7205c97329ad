package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// Two clues whose cells see each other compete for digits: beside a cage of 5, which
// is 1+4 or 2+3, a cage of 7 cannot be 3+4. Two that share cells must agree on them.
// And a clue must leave a way to fill the rest of a house that it lies in. All are
// found alike, by joining the two into one clue and going through its fillings.

const (
	maxJoined     = 9   // open cells of two clues
	maxJoinedSize = 100 // of each
)

func (r *Reasoner) join(key [2]any, cells []int, clues ...*clue) *clue {
	if len(r.joined) > maxKnown {
		clear(r.joined)
	}
	if r.joined[key] == nil {
		r.joined[key] = &clue{width: r.puzzle.Digits.Len(), Clue: r.source.Join(cells, each(clues, func(c *clue) *variant.Clue { return c.Clue })...)}
	}
	return r.joined[key]
}

func (r *Reasoner) joinable(c *clue) bool {
	return c.Size <= maxJoinedSize && len(c.Cells) < maxStudied/2 && r.countOpen(c.Cells) > 1
}

// contact counts the ways in which the open cells of two clues bear on each other.
func (r *Reasoner) contact(a, b []int) (shared, seen int) {
	for _, cell := range a {
		for _, other := range b {
			if cell == other {
				shared++
			} else if r.sees(cell, other) && r.candidates[cell]&r.candidates[other] != 0 {
				seen++
			}
		}
	}
	return shared, seen
}

func isCage(c *clue) bool {
	return c.family == variant.CageFamily || c.family == variant.FactorFamily || c.family == variant.XVFamily
}

// A pairing is how two clues stand to each other.
type pairing int

const (
	linked pairing = iota // they are small and share a cell, as two dots in a row do
	rivals                // they are cages that share none
	anyTwo
)

func pairingOf(a, b *clue, shared, cells int) pairing {
	switch {
	case a.origin != nil:
	case shared > 0 && cells <= 4:
		return linked
	case shared == 0 && isCage(a) && isCage(b):
		return rivals
	}
	return anyTwo
}

// A pair is two clues that bear on each other, and the number of their open cells.
type pair struct {
	clues [2]*clue
	cells int
}

// pairs returns those of a kind, the smallest first. A sum that the rule of 45 leaves may be the second.
func (r *Reasoner) pairs(kind pairing) (pairs []pair) {
	const mostRemaining = 5
	clues := r.clues
	if kind == anyTwo {
		clues = r.withRemainders(mostRemaining)
	}
	clues = where(clues, r.joinable)
	open := each(clues, func(c *clue) []int { return r.open(c.Cells) })
	for i, a := range clues {
		for j, b := range clues[:i] {
			if a.piece && b.piece || b.origin != nil || r.ctx.Err() != nil {
				continue
			}
			shared, seen := r.contact(open[i], open[j])
			cells := len(open[i]) + len(open[j]) - shared
			// Large clues that barely see each other leave each other too many ways out.
			near := shared > 0 || !a.piece && !b.piece && seen >= 2*(cells-5)
			if near && shared+seen >= 2 && cells <= maxJoined && kind == pairingOf(a, b, shared, cells) {
				pairs = append(pairs, pair{[2]*clue{b, a}, cells})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.cells - b.cells })
	return pairs
}

func findTogether(kind pairing) finder {
	const small = 4 // cells: of larger pairs, which are dear to search, the first will do
	return func(r *Reasoner) *Deduction {
		var best finding
		var chosen pair
		effort := func(p pair) int { return 2 * max(p.cells-small, 0) }
		for _, p := range r.pairs(kind) {
			if best.changes != nil && (p.cells > chosen.cells || p.cells > small) || effort(p) >= r.room || r.ctx.Err() != nil {
				break
			}
			b, a := p.clues[0], p.clues[1]
			if f := r.look(r.join([2]any{a, b}, nil, a, b), inFull); f.changes != nil && (best.changes == nil || r.gain(f.changes) > r.gain(best.changes)) {
				best, chosen = f, p
			}
		}
		if best.changes == nil {
			return nil
		}
		reason := func() string { return r.derived(chosen.clues[1], r.pairReason(best, chosen.clues, kind == rivals)) }
		d := r.deduce(reason, best.changes, best.Cells)
		d.Rating = effort(chosen)
		return d
	}
}

func (r *Reasoner) pairReason(f finding, pair [2]*clue, cages bool) string {
	const mostWays = 4
	reason := r.name(pair[0]) + " and " + r.name(pair[1])
	if !cages {
		if ways := f.ways(f.had, mostWays); ways != nil {
			return "together, " + reason + " let " + r.listWays(f.clue, ways)
		}
		return reason + " must be met together" + r.instance(f, pair)
	}
	reason += " compete for digits."
	for i, c := range pair {
		lost := r.lostCombinations(f, c)
		if others := r.combinations(pair[1-i], pick(r.candidates, pair[1-i].Cells)); lost != nil && len(others) > 0 && len(others) <= maxListed {
			which := [...]string{"the first", "the second"}
			return reason + " " + capital(which[1-i]) + " needs " + r.spell(pair[1-i], others) + ", and " +
				r.spell(c, lost) + " in " + which[i] + " would leave it no way to be filled"
		}
	}
	return reason + " Each must leave the other a way to be filled" + r.instance(f, pair)
}

// instance follows one removed candidate through its own clue to the other.
func (r *Reasoner) instance(f finding, pair [2]*clue) string {
	first := f.changes[0]
	digit := variant.DigitsOf(r.gone(first).Min())
	if !has(pair[0].Cells, first.cell) {
		pair[0], pair[1] = pair[1], pair[0]
	}
	left := pair[0].left(with(pick(r.candidates, pair[0].Cells), slices.Index(pair[0].Cells, first.cell), digit), inFull)
	felt := where(r.changes(pair[0].Cells, left), func(c change) bool {
		shared, seen := r.contact([]int{c.cell}, r.open(pair[1].Cells))
		return c.cell != first.cell && shared+seen > 0
	})
	text := ". With " + r.either(digit) + " in " + r.cell(first.cell) + ", "
	if len(f.changes) > 1 || r.gone(first) != digit {
		text += "for one, "
	}
	if left == nil {
		pair[1] = pair[0]
	} else if felt != nil {
		text += r.holding(felt, true) + ", and then "
	}
	return text + r.name(pair[1]) + " cannot be filled"
}

// lostCombinations returns those of a cage that do not fit a joined clue of which it is part.
func (r *Reasoner) lostCombinations(f finding, c *clue) []combination {
	if !slices.ContainsFunc(f.changes, func(changed change) bool { return has(c.Cells, changed.cell) }) {
		return nil
	}
	return where(r.combinations(c, pick(r.candidates, c.Cells)), func(digits combination) bool {
		narrowed := slices.Clone(f.had)
		for _, cell := range r.open(c.Cells) {
			narrowed[slices.Index(f.Cells, cell)] &= variant.DigitsOf(digits...)
		}
		return !f.Fit(narrowed)
	})
}

// given names the candidates that a finding rests on, if they are few, but for those of some cells.
func (r *Reasoner) given(f finding, but []int) string {
	const most = 4
	premises := where(r.openPremises(f), func(c change) bool { return !has(but, c.cell) })
	if premises == nil || len(premises) > most {
		return ""
	}
	return ". " + capital(r.holding(premises, false))
}

func findWithHouse(r *Reasoner) *Deduction {
	const mostRemaining, small = 5, 4
	type lodging struct {
		inside *clue
		house  *group
		cells  int
	}
	var all []lodging
	for _, c := range where(r.withRemainders(mostRemaining), r.joinable) {
		open := r.open(c.Cells)
		for _, house := range r.houses {
			if shared := len(where(open, func(cell int) bool { return has(house.cells, cell) })); shared >= 2 && (c.origin == nil || len(open)-shared <= 2) {
				all = append(all, lodging{c, house, len(open) + r.countOpen(house.cells) - shared})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b lodging) int { return a.cells - b.cells })
	for _, l := range all {
		effort := min(max(l.cells-small, 0), 8)
		if l.cells > maxStudied || effort >= r.room || r.ctx.Err() != nil {
			break
		}
		if f := r.look(r.join([2]any{l.inside, l.house}, l.house.cells, l.inside), inFull); f.changes != nil {
			reason := func() string { return r.derived(l.inside, r.houseReason(f, l.inside, l.house)) }
			d := r.deduce(reason, f.changes, l.inside.Cells, l.house)
			d.Rating = effort
			return d
		}
	}
	return nil
}

func (r *Reasoner) houseReason(f finding, inside *clue, within *group) string {
	reason := r.name(inside) + " must leave a way to fill the rest of " + within.Name
	if isCage(inside) && inside.origin == nil {
		if lost := r.lostCombinations(f, inside); lost != nil && len(lost) <= maxListed {
			reason += ", which " + r.spell(inside, lost) + " would not"
		}
	}
	return reason + r.given(f, inside.Cells)
}
