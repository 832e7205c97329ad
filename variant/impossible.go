package variant

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

// An Impossibility names rules that cannot hold, and says why. As an error it
// matches [nonet.ErrNoSolution].
type Impossibility struct {
	Rules []Rule
	// Cells are the givens and restricted cells that share the blame.
	Cells []Cell
	// Reason is a sentence that names both.
	Reason string
}

// Error returns the reason.
func (i *Impossibility) Error() string { return i.Reason }

// Unwrap returns [nonet.ErrNoSolution].
func (*Impossibility) Unwrap() error { return nonet.ErrNoSolution }

// An objector is a rule that can say in its own terms why it cannot hold.
type objector interface {
	// objection returns a clause to follow the rule's name, or "" if it sees
	// nothing wrong, and the cells whose givens are part of it.
	objection(p *Puzzle) (string, []Cell)
}

// Impossible looks for the rules to blame in a puzzle that has no solution. It
// returns nil if there are none: if the puzzle has a solution after all, or would
// have none without its rules either.
//
// Its effort is bounded, and the same on every machine. On a hard puzzle it may
// therefore name more rules or givens than it has to, or return nil.
func (p *Puzzle) Impossible(ctx context.Context) (*Impossibility, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	for _, rule := range withoutRepeats(p.Rules) {
		if o, ok := rule.(objector); ok {
			if why, cells := o.objection(p); why != "" {
				return &Impossibility{[]Rule{rule}, cells, fmt.Sprintf("the %v %s", rule, why)}, nil
			}
		}
	}
	in := inquiry{ctx: ctx, puzzle: p, effort: inquiryEffort}
	rules, clues := in.culprits()
	if in.err != nil || len(rules) == 0 {
		return nil, in.err
	}
	return &Impossibility{rules, clues, p.describe(rules, clues)}, nil
}

const (
	// inquiryEffort is all that an inquiry may spend, counted as dead ends times
	// cells, since a dead end costs more on a bigger board.
	inquiryEffort = 8_000_000
	// setUpDeadEnds is about how many dead ends it costs to prepare a search.
	setUpDeadEnds = 10
)

// An inquiry looks for a small part of a puzzle that has no solution.
type inquiry struct {
	ctx    context.Context
	puzzle *Puzzle
	effort int64
	err    error
}

func (in *inquiry) culprits() (rules []Rule, clues []Cell) {
	p := in.puzzle
	clues = p.StatedCells()
	deadEnds, refuted := in.refute(in.compile(p.Rules), clues, in.effort/2/int64(p.Area()))
	if !refuted {
		return nil, nil
	}
	// A smaller cause is worth having only if it is not much harder to see.
	fails := func(s *Solver, clues []Cell) bool {
		_, refuted := in.refute(s, clues, 200+2*deadEnds)
		return refuted
	}
	if fails(in.compile(p.Rules), nil) {
		clues = nil
	}
	rules = shrink(p.Rules, func(rules []Rule) bool { return fails(in.compile(rules), clues) })
	solver := in.compile(rules)
	return rules, shrink(clues, func(clues []Cell) bool { return fails(solver, clues) })
}

// compile returns nil once the inquiry is over.
func (in *inquiry) compile(rules []Rule) (s *Solver) {
	if in.effort > 0 && in.err == nil {
		s, in.err = in.puzzle.compile(rules)
	}
	return s
}

// refute reports whether it can show within the budget that the solver's rules
// have no solution with what the puzzle says of these cells.
func (in *inquiry) refute(s *Solver, clues []Cell, budget int64) (deadEnds int64, refuted bool) {
	if in.effort <= 0 || in.err != nil {
		return 0, false
	}
	p := in.puzzle
	part := Puzzle{Layout: p.Layout}
	for _, cell := range clues {
		part.Give(cell, p.Given(cell))
		part.Restrict(cell, p.Allowed(cell))
	}
	outcome, err := s.Run(in.ctx, Query{Givens: part.Givens, Candidates: part.Candidates, Limit: 1, Budget: budget})
	in.effort -= (outcome.DeadEnds + setUpDeadEnds) * int64(p.Area())
	if !errors.Is(err, ErrBudget) {
		in.err = err
	}
	return outcome.DeadEnds, err == nil && outcome.Count == 0
}

// shrink drops ever smaller runs of items, as long as the rest still fails.
func shrink[T any](items []T, fails func([]T) bool) []T {
	for run := len(items); run > 0; run /= 2 {
		for end := len(items); end > 0; end -= run {
			if rest := slices.Concat(items[:max(end-run, 0)], items[end:]); fails(rest) {
				items = rest
			}
		}
	}
	return items
}

// describe says that the rules cannot hold with what is known of the cells.
func (p *Puzzle) describe(rules []Rule, clues []Cell) string {
	var facts []string
	for _, cell := range clues {
		switch given, allowed := p.Given(cell), p.Allowed(cell); {
		case given != 0:
			facts = append(facts, fmt.Sprintf("%d in %v", p.Digits.Value(given), cell))
		default:
			facts = append(facts, fmt.Sprintf("only %s in %v", strings.ReplaceAll(prose.List(p.Digits.Values(allowed), ""), ", ", "/"), cell))
		}
	}
	text := prose.Brief(Rules(rules).names()) + " cannot " + [...]string{"hold", "both hold", "all hold"}[min(len(rules), 3)-1]
	if len(clues) > 0 {
		return text + " with " + prose.Brief(facts)
	}
	if house, ok := p.houseAround(rules); ok && !strings.Contains(text, house.Name) {
		return text + " within " + house.Name
	}
	return text + " in any grid"
}

// houseAround returns a house that holds every cell of which the rules speak.
func (p *Puzzle) houseAround(rules []Rule) (House, bool) {
	m := p.emptyModel()
	m.touched = make([]bool, p.Area())
	for _, rule := range rules {
		_ = rule.Constrain(m) // the puzzle is valid
	}
	for _, house := range p.Houses() {
		outside := slices.Clone(m.touched)
		for _, cell := range house.Cells {
			outside[p.Index(cell)] = false
		}
		if !slices.Contains(outside, true) {
			return house, true
		}
	}
	return House{}, false
}
