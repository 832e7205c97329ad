package variant

import (
	"cmp"
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// An XSum gives the sum of the first X digits of a row or column, where X is the first.
type XSum struct {
	View
	Sum int
}

func init() { Register(XSum{}) }

// Describe implements [Described].
func (r XSum) Describe(l *Layout) Description {
	return Description{
		Name: "x-sum", Title: "X-sum", Shape: Beside,
		Arguments:   Bind(&r, r.arguments("sum", &r.Sum)...),
		Sentence:    "A circled number beside a row or column is the sum of its nearest X digits, where X is the nearest of all.",
		Look:        r.look(l, Disc, strconv.Itoa(r.Sum)),
		ISS:         "XSum~index~sum",
		FPuzzles:    FPuzzles{Key: "xsum", Value: "sum", Script: "X Sum", Color: "#000000"},
		SudokuMaker: 502,
	}
}

// String implements [Rule].
func (r XSum) String() string { return r.name("X-sum", r.Sum) }

// Holds implements [Rule].
func (r XSum) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells(&p.Layout)...)
	return values[0] <= len(values) && sum(values[:values[0]]) == r.Sum
}

// Constrain implements [Rule].
func (r XSum) Constrain(m *Model) error {
	line, err := r.line(m, r.Sum)
	if err != nil {
		return err
	}
	digits, total := m.Puzzle.Digits, min(r.Sum, maxTotal)
	if m.isChecked() {
		return nil
	}
	if openings, listed := xSumOpenings(digits, len(line), total); listed {
		m.filter(search.Filter{Vars: m.variables(line), Costly: true}, func() func([]Digits) { return openings.narrow })
		return nil
	}
	// A state holds how many digits are still to be added, and what they must make.
	const start, done, perDigit = -1, 0, 1 << 12
	m.Automaton(line, start, func(state int64, value int) (int64, bool) {
		count, rest := int(state/perDigit), int(state%perDigit)
		switch state {
		case done:
			return done, true
		case start:
			count, rest = value, min(total, perDigit-1)
		}
		if count == 0 { // the first digit is a 0
			return done, rest == 0
		}
		if count, rest = count-1, rest-value; count == 0 {
			return done, rest == 0
		}
		spread := count * (count - 1) / 2
		return int64(count*perDigit + rest), count*digits.Low+spread <= rest && rest <= count*digits.High-spread
	}, func(state int64) bool { return state == done })
	return nil
}

// openings are the ways for a line to start: each a first digit, and the set of those added to it.
type openings []struct{ first, added Digits }

// maxOpeningDigits is the most digits whose sets are few enough to try at each step.
const maxOpeningDigits = 10

func xSumOpenings(digits Range, cells, total int) (all openings, listed bool) {
	if digits.Len() > maxOpeningDigits {
		return nil, false
	}
	var slab search.Slab[search.Set]
	for digit := range digits.All().All() {
		first, value := DigitsOf(digit), digits.Value(digit)
		if value > cells {
			break
		}
		count := max(0, value-1)
		sets, listed := search.Combinations(&slab, search.Set(digits.All()&^first), count, total-value-count*(digits.Low-1))
		if !listed {
			return nil, false
		}
		for _, set := range sets {
			all = append(all, openings{{first, Digits(set)}}...)
		}
	}
	return all, true
}

func (o openings) narrow(line []Digits) {
	var allowed [maxOpeningDigits]Digits
	for _, opening := range o {
		if line[0]&opening.first == 0 {
			continue
		}
		end, others := 1+opening.added.Len(), ^(opening.first | opening.added)
		var once, twice Digits
		for _, cell := range line[1:end] {
			once, twice = once|cell, twice|once&cell
		}
		if opening.added&^once != 0 || !eachMeets(line[1:end], opening.added) || !eachMeets(line[end:], others) {
			continue
		}
		allowed[0] |= opening.first
		for i := 1; i < end; i++ {
			allowed[i] |= cmp.Or(line[i]&opening.added&^twice, opening.added)
		}
		for i := end; i < len(line); i++ {
			allowed[i] |= others
		}
	}
	for i := range line {
		line[i] &= allowed[i]
	}
}
