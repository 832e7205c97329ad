package textbook

import (
	"slices"

	"github.com/nonet-sudoku/nonet/variant"
)

// propagate keeps each cell's candidates, and after each guess draws two kinds of
// conclusion until neither gives any more. Only then does it guess again, in the cell
// with the fewest candidates. This is the method of Peter Norvig's essay.
func propagate(b *board) bool {
	p := propagator{b, b.peers()}
	candidates := slices.Clone(b.allowed)
	var fixed []int
	for cell, digit := range b.grid {
		if digit != 0 {
			candidates[cell] = only(digit)
		}
		if candidates[cell].Len() == 1 {
			fixed = append(fixed, cell)
		}
	}
	return slices.Contains(candidates, 0) || p.search(candidates, fixed)
}

type propagator struct {
	*board
	peers [][]int
}

// search goes on from candidates in which some cells have just been fixed to one digit.
func (p *propagator) search(candidates []variant.Digits, fixed []int) bool {
	if !p.deduce(candidates, fixed) {
		return true
	}
	var forced []int
	for cell, digits := range candidates {
		if p.grid[cell] == 0 && digits.Len() == 1 {
			p.force(cell, digits.Min())
			forced = append(forced, cell)
		}
	}
	if !p.guess(candidates) {
		return false
	}
	for _, cell := range slices.Backward(forced) {
		p.unforce(cell)
	}
	return true
}

// guess gives each digit its own copy of the candidates, so nothing has to be restored.
func (p *propagator) guess(candidates []variant.Digits) bool {
	best := -1
	for cell, digits := range candidates {
		if p.grid[cell] == 0 && (best < 0 || digits.Len() < candidates[best].Len()) {
			best = cell
		}
	}
	if best < 0 {
		return p.solved()
	}
	for digit := range candidates[best].All() {
		supposed := slices.Clone(candidates)
		supposed[best] = only(digit)
		if !p.place(best, digit) || !p.search(supposed, []int{best}) {
			return false
		}
		p.undo(best)
	}
	return true
}

// deduce narrows the candidates as far as it can, and reports false on a contradiction.
func (p *propagator) deduce(candidates []variant.Digits, fixed []int) (ok bool) {
	for p.makeArcConsistent(candidates, fixed) {
		if fixed, ok = p.hiddenSingles(candidates); len(fixed) == 0 {
			return ok
		}
	}
	return false
}

// makeArcConsistent is AC-3. Between peers the constraint is "differ", so a candidate
// loses its support only when a peer is down to that one digit. The queue therefore
// holds such cells, each standing for all the arcs that point to it. It reports false
// if a cell loses its last candidate.
func (p *propagator) makeArcConsistent(candidates []variant.Digits, queue []int) bool {
	for ; len(queue) > 0; queue = queue[1:] {
		digit := candidates[queue[0]]
		for _, peer := range p.peers[queue[0]] {
			if candidates[peer]&digit == 0 {
				continue
			}
			switch candidates[peer] &^= digit; candidates[peer].Len() {
			case 0:
				return false
			case 1:
				queue = append(queue, peer)
			}
		}
	}
	return true
}

// hiddenSingles fixes each cell that is the only place for a digit in a house, which no
// constraint on two cells can see. It fails if a digit has no place, or two need one cell.
func (p *propagator) hiddenSingles(candidates []variant.Digits) (fixed []int, ok bool) {
	for _, cells := range p.cellsOf {
		var once, twice variant.Digits
		for _, cell := range cells {
			twice |= once & candidates[cell]
			once |= candidates[cell]
		}
		if once.Len() < p.size {
			return nil, false
		}
		for _, cell := range cells {
			switch hidden := candidates[cell] &^ twice; {
			case hidden.Len() > 1:
				return nil, false
			case hidden != 0 && hidden != candidates[cell]:
				candidates[cell] = hidden
				fixed = append(fixed, cell)
			}
		}
	}
	return fixed, true
}
