package pdf

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/logic"
	"github.com/nonet-sudoku/nonet/render"
	"github.com/nonet-sudoku/nonet/variant"
)

// work says how the example's own rules settle a digit, giving it more digits until
// they do. A puzzle with no such rules gets the first steps of its solve.
func (e *Example) work(ctx context.Context) {
	p := e.Puzzle.Puzzle
	if e.Symbols != "" && !strings.HasPrefix(e.Symbols, p.Alphabet()) {
		if p.Symbols = e.Symbols; p.Validate() != nil {
			p.Symbols = ""
			return // the steps could not speak in the symbols that the grid shows
		}
	}
	off := slices.DeleteFunc(logic.LadderTechniques(), readsOneClue)
	byClue := func(p *variant.Puzzle) []logic.Step { return placings(ctx, p, off) }
	if len(p.Rules) == 0 || !e.tellPlainest(byClue) && !e.tellPlainest(e.avoidRepeat) {
		e.tell(p, placings(ctx, p, nil))
	}
}

// tellPlainest tells the steps of the stage where they take the fewest words, if any has some.
func (e *Example) tellPlainest(find func(*variant.Puzzle) []logic.Step) bool {
	var plainest *variant.Puzzle
	var best []logic.Step
	for stage := range e.stages() {
		if steps := find(stage); steps != nil && (best == nil || len(steps[0].Text) < len(best[0].Text)) {
			plainest, best = stage.Clone(), steps
		}
	}
	if len(best) > 1 && 2*len(best[1].Text) > 3*len(best[0].Text) {
		best = best[:1]
	}
	return e.tell(plainest, best)
}

// readsOneClue reports whether a technique is among the first, which need only a clue and its rule.
func readsOneClue(technique logic.Technique) bool {
	all := logic.RuleTechniques()
	return slices.Contains(all[:slices.Index(all, "Sandwich")+1], technique)
}

// stages yields the example with more and more givens, while a quarter of its cells are empty.
func (e *Example) stages() iter.Seq[*variant.Puzzle] {
	return func(yield func(*variant.Puzzle) bool) {
		const mostStages = 12
		p := e.Puzzle.Puzzle.Clone()
		p.Givens = variant.Position{Puzzle: p}.Grid()
		order := rand.New(rand.NewPCG(0, 0)).Perm(p.Area())
		for cells := range slices.Chunk(order, 1+len(order)/mostStages) {
			empty := bytes.Count(p.Givens, []byte{0}) - bytes.Count(e.Solution, []byte{0})
			if 4*empty < len(order) || !yield(p) {
				return
			}
			for _, i := range cells {
				if !p.HoldsRegion(p.Cell(i)) {
					p.Givens[i] = e.Solution[i]
				}
			}
		}
	}
}

// placings returns the first two steps, as far as each places a digit.
func placings(ctx context.Context, p *variant.Puzzle, off []logic.Technique) (steps []logic.Step) {
	for step, err := range logic.ExplainOn(ctx, variant.Position{Puzzle: p}, off...) {
		if err != nil || len(step.Place) == 0 {
			break
		}
		if steps = append(steps, step); len(steps) == 2 {
			break
		}
	}
	return steps
}

// avoidRepeat finds a cell whose houses leave it two digits, of which a rule forbids repeating one.
// A hint would take such a rule for granted, and call this a single.
func (e *Example) avoidRepeat(p *variant.Puzzle) []logic.Step {
	houses := p.Houses()
	seen := make([]variant.Digits, p.Area())
	for _, house := range houses {
		digits := variant.DigitsOf(p.Read(p.Givens, house.Cells...)...)
		for _, cell := range house.Cells {
			seen[p.Index(cell)] |= digits
		}
	}
	for _, rule := range p.Rules {
		for _, group := range (&variant.Puzzle{Layout: p.Layout, Rules: []variant.Rule{rule}}).Groups()[len(houses):] {
			for _, cell := range group.Cells {
				i := p.Index(cell)
				if p.Givens[i] != 0 || seen[i].Len() != p.Digits.Len()-2 {
					continue
				}
				for _, other := range group.Cells {
					if taken, digit := p.Givens[p.Index(other)], e.Solution[i]; taken != 0 && !seen[i].Has(taken) {
						text := fmt.Sprintf("%[1]s Without that rule %[2]v could be %[3]s or %[4]s, but %[5]v is %[4]s already, so %[2]v is %[3]s.",
							p.Describe(rule).Told(), cell, p.Symbol(digit), p.Symbol(taken), other)
						return []logic.Step{{Text: text, Place: []logic.Candidate{{Cell: cell, Digit: digit}}}}
					}
				}
			}
		}
	}
	return nil
}

// tell makes a puzzle the example, if it has steps, and frames their cells.
func (e *Example) tell(p *variant.Puzzle, steps []logic.Step) bool {
	if steps == nil {
		return false
	}
	e.Puzzle.Puzzle = p
	e.Steps = []string{"Begin where the frame is. Here r2c4 means row 2, column 4, and boxes count from the top left, row by row."}
	for i, step := range steps {
		if len(steps) > 1 {
			step.Text = fmt.Sprintf("%d. %s", i+1, step.Text)
		}
		e.Steps = append(e.Steps, step.Text)
		for _, placed := range step.Place {
			e.Highlight(render.Base, 0, placed.Cell)
		}
	}
	return true
}
