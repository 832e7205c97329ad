package clues

import (
	"regexp"
	"slices"
	"testing"

	"github.com/nonet-sudoku/nonet/variant"
)

// A player solves with singles and this package's techniques, and fails the test
// at any step that goes against the solution.
type player struct {
	*Reasoner
	t        testing.TB
	solution variant.Grid
	grid     variant.Grid
	marks    []variant.Digits
}

func newPlayer(t testing.TB, p *variant.Puzzle, solution variant.Grid) *player {
	t.Helper()
	r, err := New(p)
	if err != nil {
		t.Fatal(err)
	}
	position := variant.Position{Puzzle: p}
	return &player{r, t, solution, position.Grid(), position.Candidates()}
}

func (p *player) place(cell int, digit uint8) {
	p.grid[cell], p.marks[cell] = digit, variant.DigitsOf(digit)
	for _, peer := range p.peers[cell] {
		p.marks[peer] &^= variant.DigitsOf(digit)
	}
}

func (p *player) single() bool {
	for cell, digits := range p.marks {
		if p.grid[cell] == 0 && digits.Len() == 1 {
			p.place(cell, digits.Min())
			return true
		}
	}
	for _, house := range p.houses {
		for digit := range p.puzzle.Digits.All().All() {
			if places := where(house.cells, func(cell int) bool { return p.marks[cell].Has(digit) }); len(places) == 1 && p.grid[places[0]] == 0 {
				p.place(places[0], digit)
				return true
			}
		}
	}
	return false
}

func (p *player) isTrue(c Candidate) bool { return p.solution[p.puzzle.Index(c.Cell)] == c.Digit }

// gap matches the place of a list that came out empty.
var gap = regexp.MustCompile(` [ ,.;]|^[ ,.]|\b(or|and)[,.]`)

// find returns a technique's deduction, once it is checked.
func (p *player) find(technique Technique) (Deduction, bool) {
	d, found := p.Find(p.t.Context(), technique, unlimited, p.grid, p.marks)
	if !found {
		return d, false
	}
	absent := func(c Candidate) bool { return !p.marks[p.puzzle.Index(c.Cell)].Has(c.Digit) }
	if changed := slices.Concat(d.Place, d.Remove); changed == nil || slices.ContainsFunc(changed, absent) {
		p.t.Fatalf("%v: a step that changes nothing: %+v", p.puzzle.Rules, d)
	}
	if gap.MatchString(d.Text) {
		p.t.Fatalf("%v: a sentence with words missing: %s", p.puzzle.Rules, d.Text)
	}
	if p.solution != nil && (slices.ContainsFunc(d.Remove, p.isTrue) || len(where(d.Place, p.isTrue)) < len(d.Place)) {
		p.t.Fatalf("%v: a false step: %+v", p.puzzle.Rules, d)
	}
	return d, true
}

func (p *player) apply(d Deduction) {
	for _, c := range d.Remove {
		p.marks[p.puzzle.Index(c.Cell)] &^= variant.DigitsOf(c.Digit)
	}
	for _, c := range d.Place {
		p.place(p.puzzle.Index(c.Cell), c.Digit)
	}
}

// step takes the singles, and then the first step that one of the techniques finds, if any does.
func (p *player) step(techniques []Technique) bool {
	for p.single() {
	}
	for _, technique := range techniques {
		if d, found := p.find(technique); found {
			p.apply(d)
			return true
		}
	}
	return false
}
