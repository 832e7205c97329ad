package clues

import (
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/variant"
)

// One clue alone rules out each candidate with which it cannot be met, given that
// cells which see each other differ. That holds for every rule, so one search serves
// them all. The techniques differ in which clues they look at, and in their words.

// A finding is what one clue rules out.
type finding struct {
	*clue
	how       depth
	had, left []variant.Digits // of the clue's cells
	changes   []change
	reason    string // once it is told
}

// look returns what a clue rules out. Mostly that is nothing, and then it allocates nothing.
func (r *Reasoner) look(c *clue, how depth) finding {
	r.scratch = r.scratch[:0]
	for _, cell := range c.Cells {
		r.scratch = append(r.scratch, r.candidates[cell])
	}
	f := finding{clue: c, how: how}
	if c.narrow(r.scratch, how) {
		f.changes = r.changes(c.Cells, r.scratch)
	}
	if f.changes != nil {
		f.had, f.left = pick(r.candidates, c.Cells), slices.Clone(r.scratch)
	}
	return f
}

// effort grows with the cells that have to be kept in mind.
func (r *Reasoner) effort(c *clue) int { return min(max(r.countOpen(c.Cells)-2, 0), 5) }

// best returns the finding of the least effort, and of those the one that gains most.
func (r *Reasoner) best(clues []*clue, how depth) (best finding, found bool) {
	for _, c := range clues {
		if effort := r.effort(c); effort >= r.room || found && effort > r.effort(best.clue) || r.ctx.Err() != nil {
			continue
		}
		f := r.look(c, how)
		if f.changes != nil && (!found || r.effort(c) < r.effort(best.clue) || r.gain(f.changes) > r.gain(best.changes)) {
			best, found = f, true
		}
	}
	return best, found
}

// findAlone looks for what the clues of a family rule out at a glance. Rather than nibble,
// it takes a few that each do little in one step.
func findAlone(family variant.Family) finder {
	const little, mostAtOnce = 12, 4
	return func(r *Reasoner) *Deduction {
		clues := where(r.clues, func(c *clue) bool { return c.family == family })
		f, found := r.best(clues, glance)
		if !found || r.gain(f.changes) >= little && len(f.Cells) > 1 {
			return r.tell(f, found)
		}
		var findings []finding
		for ; found && (len(findings) < mostAtOnce || len(f.Cells) == 1); f, found = r.best(clues, glance) {
			findings = append(findings, f)
			clues = where(clues, func(c *clue) bool {
				return r.effort(c) == r.effort(f.clue) && (len(c.Cells) == 1) == (len(f.Cells) == 1) &&
					!slices.ContainsFunc(f.changes, func(changed change) bool { return has(c.Cells, changed.cell) })
			})
		}
		return r.tellAll(findings)
	}
}

// findLastCell looks for a clue that decides the only cell that it has left.
func findLastCell(r *Reasoner) *Deduction {
	f, found := r.best(where(r.clues, func(c *clue) bool { return r.countOpen(c.Cells) == 1 }), glance)
	return r.tell(f, found && f.changes[0].left.Len() == 1)
}

// findFillings goes through the ways to fill a clue, for what a glance misses.
func findFillings(r *Reasoner) *Deduction { return r.tell(r.best(r.clues, inFull)) }

func (r *Reasoner) tell(f finding, found bool) *Deduction {
	if !found {
		return nil
	}
	return r.tellAll([]finding{f})
}

// tellAll makes one step of findings of the same effort, and gives no reason twice.
func (r *Reasoner) tellAll(findings []finding) *Deduction {
	d := &Deduction{Rating: r.effort(findings[0].clue)}
	for i, f := range findings {
		if !r.Quiet {
			d.Cells, findings[i].reason = append(d.Cells, r.named(r.shown(f))...), r.reason(f)
		}
	}
	for _, alike := range groupBy(findings, func(f finding) string { return f.reason }) {
		changes := slices.Concat(each(alike, func(f finding) []change { return f.changes })...)
		part := r.deduce(func() string { return alike[0].reason }, changes, nil)
		if d.Text != "" { // A rule that both quote is quoted once.
			part.Text = " " + strings.TrimPrefix(part.Text, r.quote(findings[0].clue))
		}
		d.Text, d.Place, d.Remove = d.Text+part.Text, append(d.Place, part.Place...), append(d.Remove, part.Remove...)
	}
	return d
}
