package clues

import (
	"context"
	"iter"

	"github.com/nonet-sudoku/nonet/variant"
)

// A Link is two candidates that a rule keeps from both being true.
type Link struct {
	A, B Candidate
	// Rule names it, as in "the thermometer at r1c2".
	Rule string
}

// Links yields the links between open cells, but for those of a digit with itself in cells
// that see each other. It yields each from both its ends, and once for each rule that makes it.
func (r *Reasoner) Links(ctx context.Context, grid variant.Grid, candidates []variant.Digits) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		if r.ctx = ctx; !r.load(grid, candidates) {
			return
		}
		r.findBans()
		names := map[*clue]string{}
		for cell, digits := range r.candidates {
			for digit := range digits.All() {
				for _, ban := range *r.bansOf(choice{cell, digit}) {
					if names[ban.by] == "" {
						names[ban.by] = r.name(ban.by)
					}
					for other := range ban.digits.All() {
						if !yield(Link{Candidate{r.puzzle.Cell(cell), digit}, Candidate{r.puzzle.Cell(ban.cell), other}, names[ban.by]}) {
							return
						}
					}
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

// A ban is the digits of one cell that a clue does not allow with some choice.
type ban struct {
	cell   int
	digits variant.Digits
	by     *clue
}

// bansOf returns those that were found last, in the order of their clues.
func (r *Reasoner) bansOf(c choice) *[]ban {
	return &r.bans[c.cell*r.puzzle.Digits.Len()+int(c.digit)-1]
}

// maxLinked is the greatest size of a clue in which each candidate is tried for links.
const maxLinked = 1000

// findBans tries each candidate of each clue, and notes what the clue then rules out.
func (r *Reasoner) findBans() {
	if r.bans == nil {
		r.bans = make([][]ban, len(r.candidates)*r.puzzle.Digits.Len())
	}
	for i := range r.bans {
		r.bans[i] = r.bans[i][:0]
	}
	for _, c := range r.clues {
		had := pick(r.candidates, c.Cells)
		for i, digits := range had {
			if digits.Len() < 2 || c.Size > maxLinked || r.ctx.Err() != nil {
				continue
			}
			for digit := range digits.All() {
				r.scratch = append(r.scratch[:0], had...)
				if r.scratch[i] = variant.DigitsOf(digit); c.narrow(r.scratch, glance) {
					r.noteBans(choice{c.Cells[i], digit}, c, r.scratch)
				}
			}
		}
	}
}

// noteBans takes what a clue leaves of its cells after a choice. A ban holds both ways.
func (r *Reasoner) noteBans(chosen choice, by *clue, left []variant.Digits) {
	for i, cell := range by.Cells {
		for digit := range (r.candidates[cell] &^ left[i] &^ r.plainlyForbidden(chosen, cell)).All() {
			r.ban(chosen, choice{cell, digit}, by)
			r.ban(choice{cell, digit}, chosen, by)
		}
	}
}

func (r *Reasoner) ban(chosen, victim choice, by *clue) {
	list := r.bansOf(chosen)
	for i := len(*list) - 1; i >= 0 && (*list)[i].by == by; i-- {
		if known := &(*list)[i]; known.cell == victim.cell {
			known.digits |= variant.DigitsOf(victim.digit)
			return
		}
	}
	*list = append(*list, ban{victim.cell, variant.DigitsOf(victim.digit), by})
}
