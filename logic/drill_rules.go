package logic

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nonet-sudoku/nonet"
	"github.com/nonet-sudoku/nonet/logic/internal/clues"
	"github.com/nonet-sudoku/nonet/variant"
)

// FindDrillOn is [FindDrill] for one of the [RuleTechniques], in any proper puzzle.
func FindDrillOn(ctx context.Context, puzzle *variant.Puzzle, technique Technique) (Drill, error) {
	if !slices.Contains(RuleTechniques(), technique) || technique.IsTrial() {
		return Drill{}, fmt.Errorf("there are no drills for %s in variants", technique)
	}
	if _, err := puzzle.Solve(ctx); err != nil {
		return Drill{}, err
	}
	drill, c := Drill{Technique: technique}, newClimber(ctx, variant.Position{Puzzle: puzzle}, proper)
	c.explain = true
	// The way there may take harder steps, but none of the slow ones.
	err := c.climb(max(technique.rung(), HiddenQuad.rung()), func(step Step) bool {
		if step.Technique == technique && len(step.Pattern)+len(step.Houses) > 1 { // a clue of one cell teaches nothing
			drill.Answers = []Step{step}
		}
		return drill.Answers == nil
	})
	if err == nil && drill.Answers == nil || errors.Is(err, ErrStuck) {
		return Drill{}, ErrNotNeeded
	} else if err != nil {
		return Drill{}, err
	}
	drill.Position = variant.Position{Puzzle: puzzle, Entries: slices.Clone(c.grid), Marks: slices.Clone(c.marks)}
	for index, cell := range puzzle.Cells() {
		if c.grid[index] != 0 {
			drill.Position.Marks[index] = 0
		}
		drill.Position.Entries[index] -= puzzle.Given(cell)
	}
	return drill, nil
}

// seek looks for a wanted instance, behind a player's move, of a technique that reasons from rules.
// The reasoner tells only of the easiest, so it is shown fewer rules: those that touch
// one house, and then them all, less those of each unwanted instance. What follows
// from some rules follows from all.
func (d Drill) seek(place, remove []Candidate, wanted func(Step) bool) (Step, bool) {
	e, _ := d.Technique.entry()
	if e.clue.Name == "" {
		return Step{}, false
	}
	solution, err := d.Position.Puzzle.Solve(context.Background())
	isTrue := func(c Candidate) bool { return solution[d.Position.Puzzle.Index(c.Cell)] == c.Digit }
	if err != nil || slices.ContainsFunc(slices.Concat(place, remove), func(c Candidate) bool {
		return !d.Position.Puzzle.Contains(c.Cell) || isTrue(c) != slices.Contains(place, c)
	}) {
		return Step{}, false
	}
	s := seeker{position: d.Position, technique: e.clue, wanted: wanted, looked: map[string]bool{}}
	all := farthestFirst(d.Position.Puzzle, slices.Concat(place, remove)[0].Cell)
	for _, house := range d.Position.Puzzle.Houses() {
		shown := slices.DeleteFunc(slices.Clone(all), func(r shownRule) bool { return !r.touches(house.Cells) })
		if s.looks = looksInHouse; s.look(shown) {
			return s.answer, true
		}
	}
	s.looks = looksInAll
	found := s.look(all)
	return s.answer, found
}

// How many sets of rules a seeker tries.
const looksInHouse, looksInAll = 12, 40

type seeker struct {
	position  variant.Position
	technique clues.Technique
	wanted    func(Step) bool
	looked    map[string]bool
	looks     int // that are left
	answer    Step
}

// look reports whether these rules, or fewer, give a wanted instance.
func (s *seeker) look(shown []shownRule) bool {
	whole := s.position.Puzzle
	part, key := whole.Clone(), fmt.Sprint(shown)
	if s.looks == 0 || s.looked[key] {
		return false
	}
	s.looks, s.looked[key], part.Rules = s.looks-1, true, nil
	for _, rule := range shown {
		part.Rules = append(part.Rules, whole.Rules[rule.index])
	}
	reasoner, err := clues.New(part)
	if err != nil {
		return false
	}
	deduction, found := reasoner.Find(context.Background(), s.technique, int(nonet.MaxRating), s.position.Grid(), s.position.Candidates())
	if !found {
		return false
	}
	if step := stepOf(deduction, &whole.Layout); s.wanted(step) {
		s.answer = step
		return true
	}
	used := slices.Clone(deduction.Cells)
	for _, group := range deduction.Groups {
		used = append(used, group.Cells...)
	}
	for i, rule := range shown {
		if rule.touches(used) && s.look(slices.Delete(slices.Clone(shown), i, i+1)) {
			return true
		}
	}
	return false
}

// A shownRule is one of a puzzle's rules, and where it is drawn.
type shownRule struct {
	index, distance int
	cells           []variant.Cell
}

func farthestFirst(puzzle *variant.Puzzle, from variant.Cell) (rules []shownRule) {
	for i, rule := range puzzle.Rules {
		shown := shownRule{index: i, distance: puzzle.Area()}
		for _, mark := range puzzle.Describe(rule).Look {
			shown.cells = append(shown.cells, mark.Cells...)
		}
		for _, cell := range shown.cells {
			rows, columns := max(cell.Row-from.Row, from.Row-cell.Row), max(cell.Column-from.Column, from.Column-cell.Column)
			// Sums run along lines, so a cell in line is nearer than one that is not.
			shown.distance = min(shown.distance, rows+columns+4*min(rows, columns))
		}
		rules = append(rules, shown)
	}
	slices.SortStableFunc(rules, func(a, b shownRule) int { return b.distance - a.distance })
	return rules
}

func (r shownRule) touches(cells []variant.Cell) bool {
	return slices.ContainsFunc(r.cells, func(cell variant.Cell) bool { return slices.Contains(cells, cell) })
}
