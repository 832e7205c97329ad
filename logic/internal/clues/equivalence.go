package clues

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// Set equivalence: every house holds the same digits, so whatever is counted in one has a
// known total. That may be the digits' sum, or how far they lie above or below some digit,
// which follows just the high or the low ones from one set of cells to another. Add some
// such counts and some rules' sums, and take away others. Then count the same again box
// by box, where no digit repeats. If the boxes can barely reach the total, none can fall
// far short of its best. Only the lines need to be chosen, as a box's own count is the
// same however it is filled: Phistomefel's ring is rows 3 and 7 and columns 3 and 7.

// A balance is parts to be added up.
type balance []part

// A part is a stated sum or the count of a house. It is taken away if times is negative.
type part struct {
	*stated
	house *group
	measure
	times int
}

// A measure counts how far a value lies above the mark or, if side is negative, below it. Without a side it counts the value.
type measure struct{ side, mark int }

func (m measure) of(value int) int {
	if m.side == 0 {
		return value
	}
	return max(m.side*(value-m.mark), 0)
}

const (
	maxTimes       = 3 // that a part is counted
	maxParts       = 24
	maxBalanceWork = 30_000_000
)

// A block is the open cells of a house and the digits that it lacks, or a cell that is in no block and its candidates.
type block struct {
	house  *group
	cells  []int
	digits []uint8
}

func (r *Reasoner) blockOf(house *group) block {
	placed := union(pick(r.candidates, where(house.cells, r.isFilled)))
	return block{house, r.open(house.cells), slices.Collect((r.puzzle.Digits.All() &^ placed).All())}
}

// scales weigh the balances of one position.
type scales struct {
	*Reasoner
	sums   []*stated
	blocks []block // which share no cell: the regions, or else the rows
	lines  []block // the other houses
	loose  []int   // the open cells in no block
	worth  [][]int // by cell and digit
	work   int
}

// newScales returns nil if the position has no sums, or a house repeats a digit.
func newScales(r *Reasoner) *scales {
	s, taken := &scales{Reasoner: r, sums: r.statedSums()}, slices.Clone(r.filled)
	if s.sums == nil {
		return nil
	}
	regions := r.regions()
	for _, house := range slices.Concat(regions, where(r.houses, func(h *group) bool { return !slices.Contains(regions, h) })) {
		switch b := r.blockOf(house); {
		case len(b.cells) != len(b.digits):
			return nil
		case b.cells == nil:
		case slices.ContainsFunc(b.cells, func(cell int) bool { return taken[cell] }):
			s.lines = append(s.lines, b)
		default:
			s.blocks = append(s.blocks, b)
			for _, cell := range b.cells {
				taken[cell] = true
			}
		}
	}
	for cell := range taken {
		if s.worth = append(s.worth, make([]int, r.puzzle.Digits.Len()+1)); !taken[cell] {
			s.loose = append(s.loose, cell)
		}
	}
	return s
}

// total is what a part counts in its open cells, once.
func (s *scales) total(p part) (total int) {
	if p.house == nil {
		return p.total
	}
	for _, digit := range s.blockOf(p.house).digits {
		total += p.of(s.value(digit))
	}
	return total
}

// count works out what each digit is worth in each cell, and returns what they must make.
func (s *scales) count(b balance) (total int) {
	for _, worth := range s.worth {
		clear(worth)
	}
	for _, p := range b {
		total += p.times * s.total(p)
		for i, cell := range p.cells {
			for digit := range s.candidates[cell].All() {
				s.worth[cell][digit] += p.times * p.weights[i] * p.of(s.value(digit))
			}
		}
	}
	return total
}

// A weighing is what a balance comes to.
type weighing struct {
	balance
	total, margin int
	shares        []share
	changes       []change
	merit         int
}

// A share is the most that a block makes, and by cell and digit how much less it does with that candidate.
type share struct {
	block
	most    int
	regrets [][]int
}

func (s *scales) shareOf(b block) share {
	n := len(b.digits)
	table, regrets := make([]int, len(b.cells)*n), make([][]int, len(b.cells))
	for i, cell := range b.cells {
		regrets[i] = table[i*n:][:n]
		for j, digit := range b.digits {
			if regrets[i][j] = s.worth[cell][digit]; !s.candidates[cell].Has(digit) {
				regrets[i][j] = forbidden
			}
		}
	}
	if s.work += 4 * n * n * len(b.cells); b.house != nil {
		return share{b, assign(regrets), regrets}
	}
	most := slices.Max(table)
	return share{b, most, [][]int{each(table, func(worth int) int { return most - worth })}}
}

// weigh removes each candidate that would cost its block more than the margin. It leaves those that
// the block alone rules out, which are a subset's work.
func (s *scales) weigh(b balance) weighing {
	w := weighing{balance: b, total: s.count(b)}
	for _, b := range s.blocks {
		w.shares = append(w.shares, s.shareOf(b))
	}
	for _, cell := range s.loose {
		w.shares = append(w.shares, s.shareOf(block{nil, []int{cell}, slices.Collect(s.candidates[cell].All())}))
	}
	w.margin = -w.total
	for _, share := range w.shares {
		w.margin += share.most
	}
	if w.margin < 0 { // after a mistake
		return w
	}
	for _, share := range w.shares {
		for i, cell := range share.cells {
			left := s.candidates[cell]
			for j, regret := range share.regrets[i] {
				if regret > w.margin && regret < -forbidden/2 {
					left &^= variant.DigitsOf(share.digits[j])
				}
			}
			if left != s.candidates[cell] {
				w.changes = append(w.changes, change{cell, left})
			}
		}
	}
	w.merit = 1000 * s.gain(w.changes) / (b.cost() + 8)
	return w
}

// cost grows with what a reader has to keep in mind.
func (b balance) cost() (cost int) {
	for _, p := range b {
		cost += 1 + max(p.times, -p.times) + p.side*p.side
	}
	return cost
}

func (s *scales) spent() bool { return s.work > maxBalanceWork || s.ctx.Err() != nil }

// polish drops or alters a part, or all that are counted like it, for as long as that gains more for the cost.
func (s *scales) polish(best weighing) weighing {
	for before := 0; best.merit > before; {
		before = best.merit
		for i := 0; i < len(best.balance) && !s.spent(); i++ {
			for _, b := range best.variations(i) {
				if w := s.weigh(b); w.merit > best.merit {
					best = w
				}
			}
		}
	}
	return best
}

func (p part) isLike(q part) bool { return p.measure == q.measure && p.times == q.times }

func (b balance) variations(at int) (all []balance) {
	vary := func(times, mark int, which func(part) bool) {
		varied := each(b, func(p part) part {
			if which(p) {
				p.times, p.mark = p.times+times, p.mark+mark
			}
			return p
		})
		all = append(all, where(varied, func(p part) bool { return p.times != 0 && max(p.times, -p.times) <= maxTimes }))
	}
	for _, by := range [...]int{-1, 1} {
		vary(by, 0, func(p part) bool { return p.stated == b[at].stated })
		if slices.IndexFunc(b, b[at].isLike) == at {
			vary(by, 0, b[at].isLike)
			if b[at].side != 0 {
				vary(0, by, b[at].isLike)
			}
		}
		if at == 0 {
			vary(0, by, func(p part) bool { return p.side != 0 })
		}
	}
	return all
}

func findEquivalence(r *Reasoner) *Deduction {
	s := newScales(r)
	if s == nil {
		return nil
	}
	var best weighing
	for b := range s.suggestions {
		if w := s.weigh(b); w.merit > best.merit {
			best = w
		}
	}
	if best = s.polish(best); best.changes == nil || len(best.balance) > maxParts {
		return nil
	}
	return s.tell(best)
}
