package clues

import (
	"iter"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Link is two candidates that a rule keeps from both being true.
type Link struct {
	A, B Candidate
	// Rule names it, as in "the thermometer at r1c2".
	Rule string
}

// Links yields the links between open cells, but for those of a digit with itself
// in cells that see each other. It may yield a link from both its ends.
func (r *Reasoner) Links(grid variant.Grid, candidates []variant.Digits) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		if !r.load(grid, candidates) {
			return
		}
		for _, c := range r.clues {
			name := r.name(c)
			for from, to := range r.linksOf(c) {
				if !yield(Link{Candidate{r.puzzle.Cell(from.cell), from.digit}, Candidate{r.puzzle.Cell(to.cell), to.digit}, name}) {
					return
				}
			}
		}
	}
}

// A choice is a digit in a cell.
type choice struct {
	cell  int
	digit uint8
}

// maxLinked is the greatest size of a clue in which each candidate is tried for links.
const maxLinked = 1000

// linksOf yields each candidate of a clue with each that the clue then rules out.
func (r *Reasoner) linksOf(c *clue) iter.Seq2[choice, choice] {
	return func(yield func(choice, choice) bool) {
		had, trial := pick(r.candidates, c.Cells), make([]variant.Digits, len(c.Cells))
		for i, cell := range c.Cells {
			if had[i].Len() < 2 || c.Size > maxLinked {
				continue
			}
			for digit := range had[i].All() {
				copy(trial, had)
				if trial[i] = variant.DigitsOf(digit); !c.narrow(trial, glance) {
					continue
				}
				for j, left := range trial {
					gone := had[j] &^ left
					if r.sees(cell, c.Cells[j]) {
						gone &^= variant.DigitsOf(digit)
					}
					for other := range gone.All() {
						if j != i && !yield(choice{cell, digit}, choice{c.Cells[j], other}) {
							return
						}
					}
				}
			}
		}
	}
}
