package logic

import (
	"cmp"
	"context"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic/internal/clues"
	"github.com/nonet-sudoku/nonet/variant"
)

// A climber is the tutor of any puzzle but a classic one. It goes up the ladder for each step.
type climber struct {
	wideSearch
	standing
	ceiling  Rating          // steps above it are all the same to the caller
	reasoner *clues.Reasoner // made when it is first needed
	step     Step            // the last one found; without its text and drawing unless explain is set
	byRule   bool            // whether the reasoner found it
	chosen   wideMove        // or else what it changes
}

func newClimber(ctx context.Context, position variant.Position, known standing) *climber {
	return &climber{wideSearch: wideSearch{wideBoard: newWideBoard(newChart(position.Puzzle), position), ctx: ctx}, standing: known, ceiling: nonet.MaxRating}
}

// next finds a step, without taking it, if the rungs up to one have any. A large instance
// rates above its technique, so it gives way to an easier step from a higher rung.
func (c *climber) next(lastRung int) error {
	for cell := range c.empty.all() {
		if c.marks[cell] == 0 {
			return c.broken
		}
	}
	c.links, c.passed, c.step = nil, c.passed[:0], Step{}
	for rung, entries := 0, ladder(); rung < len(entries); rung++ {
		e, found := &entries[rung], c.step.Technique != ""
		if found && (e.rating >= c.step.Rating || e.rating > c.ceiling || c.step.Technique.IsSingle() || e.clue.IsLastResort()) || !found && rung > lastRung {
			break
		}
		if e.unique && !c.unique || e.upTo != 0 && c.size() > e.upTo || slices.Contains(c.off, e.technique) {
			continue
		}
		if err := c.try(e); err != nil || c.cancelled() {
			return cmp.Or(err, c.ctx.Err())
		}
	}
	if c.step.Technique == "" {
		return c.stuck
	}
	return nil
}

// try keeps the technique's step, unless an easier one is in hand.
func (c *climber) try(e *entry) error {
	if e.wide == nil || e.linked {
		if err := c.prepareRules(e.linked); err != nil {
			return err
		}
	}
	below := cmp.Or(c.step.Rating, nonet.MaxRating)
	if e.clue.Family == trials && c.ceiling < below { // Nothing comes after them that a step too hard would hold back.
		below = c.ceiling + 1
	}
	if e.wide == nil {
		if deduction, found := c.reasoner.Find(c.ctx, e.clue, int(below), c.grid, c.marks); found {
			c.step, c.byRule = stepOf(deduction, c.layout()), true
		}
	} else if c.seek(e, e.wide) && c.best.rating < below {
		if c.step, c.chosen, c.byRule = (Step{Technique: c.best.technique, Rating: c.best.rating}), c.move, false; c.explain {
			c.step = c.steps[0]
		}
	}
	return nil
}

// prepareRules makes the reasoner and, if they are wanted, notes the position's links.
func (c *climber) prepareRules(withLinks bool) (err error) {
	if c.reasoner == nil {
		if c.reasoner, err = clues.New(c.puzzle); err != nil {
			return err
		}
		c.reasoner.Quiet = !c.explain
	}
	if !withLinks || c.links != nil {
		return nil
	}
	c.links = map[widePlacement][]wideClash{}
	for link := range c.reasoner.Links(c.ctx, c.grid, c.marks) {
		if c.cancelled() {
			break
		}
		from, to := widePlacement{c.id(link.A.Cell), link.A.Digit}, widePlacement{c.id(link.B.Cell), link.B.Digit}
		c.links[from] = append(c.links[from], wideClash{to, link.Rule})
	}
	return nil
}

// stepOf dresses a deduction from rules as a step.
func stepOf(d clues.Deduction, layout *variant.Layout) Step {
	candidates := func(list []clues.Candidate) []Candidate {
		converted := make([]Candidate, len(list))
		for i, c := range list {
			converted[i] = Candidate(c)
		}
		return converted
	}
	step := Step{
		Technique: Technique(d.Technique.Name), Rating: Rating(d.Rating), Text: d.Text, Complexity: d.Length,
		Place: candidates(d.Place), Remove: candidates(d.Remove), Layout: layout,
	}
	for _, c := range d.Assumed {
		step.Pattern = append(step.Pattern, Mark{c.Cell, c.Digit, RolePivot})
	}
	mark := func(cells []variant.Cell, groups []variant.House, role Role) {
		for _, cell := range cells {
			step.Pattern = append(step.Pattern, Mark{Cell: cell, Role: role})
		}
		for _, group := range groups {
			step.Houses = append(step.Houses, Region{group, role})
		}
	}
	mark(d.Cells, d.Groups, RoleBase)
	mark(d.OtherCells, d.OtherGroups, RoleCover)
	return step
}

// take makes the move of the step that was found last.
func (c *climber) take() {
	if !c.byRule {
		c.apply(&c.chosen)
		return
	}
	for _, lost := range c.step.Remove {
		c.remove(c.id(lost.Cell), lost.Digit)
	}
	for _, placed := range c.step.Place {
		c.place(c.id(placed.Cell), placed.Digit)
	}
}

// climb takes steps from the rungs up to one until the grid is full, or visit,
// which sees each before it is taken, returns false.
func (c *climber) climb(lastRung int, visit func(Step) bool) error {
	for !c.empty.isEmpty() {
		if err := c.next(lastRung); err != nil || !visit(c.step) {
			return err
		}
		c.take()
	}
	if c.puzzle.Check(c.grid) != nil {
		return c.broken
	}
	return nil
}
