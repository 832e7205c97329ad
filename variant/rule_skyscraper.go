package variant

import (
	"strconv"

	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// A Skyscraper counts the digits of a row or column that are higher than all
// before them. A 0 is no building, and is never seen.
type Skyscraper struct {
	View
	Seen int
}

func init() { Register(Skyscraper{}, HiddenSkyscraper{}) }

// Describe implements [Described].
func (r Skyscraper) Describe(l *Layout) Description {
	d := Description{
		Name: "skyscraper", Title: "Skyscraper", Shape: Beside,
		Arguments:   Bind(&r, r.arguments("seen", &r.Seen)...),
		Sentence:    "A number in a square beside a row or column counts the digits seen from there; a digit hides all lower ones behind it.",
		Look:        r.look(l, Tile, strconv.Itoa(r.Seen)),
		ISS:         "Skyscraper~index~seen",
		FPuzzles:    FPuzzles{Key: "skyscraper", Value: "seen", Script: "Skyscraper", Color: "#000000"},
		SudokuMaker: 503,
	}
	if l.Digits.Low == 0 {
		d.Sentence += " A 0 is never seen."
	}
	return d
}

// String implements [Rule].
func (r Skyscraper) String() string { return r.name("skyscraper clue", r.Seen) }

// Holds implements [Rule].
func (r Skyscraper) Holds(p *Puzzle, g Grid) bool {
	tallest, seen := 0, 0
	for _, value := range p.Values(g, r.Cells(&p.Layout)...) {
		if value > tallest {
			tallest, seen = value, seen+1
		}
	}
	return seen == r.Seen
}

// Constrain implements [Rule].
func (r Skyscraper) Constrain(m *Model) error {
	line, err := r.line(m, r.Seen)
	if err != nil {
		return err
	}
	s := skyline{goal: min(r.Seen, len(line)+1), ground: m.Puzzle.Digits.Where(func(value int) bool { return value == 0 })}
	s.top = DigitsOf(m.Puzzle.Digits.All().Max())
	m.filter(search.Filter{Vars: m.variables(line)}, func() func([]Digits) { return new(s).narrow })
	return nil
}

// A skyline follows which digit can be the tallest so far, for each number of those seen.
type skyline struct {
	goal    int
	ground  Digits   // the digit 0, if there is one
	top     Digits   // the highest digit
	tallest []Digits // by cell, and then by the number seen up to it
}

func (s *skyline) narrow(line []Digits) {
	width := s.goal + 2 // with a spare place, so that one more than the goal can be looked up
	s.tallest = append(s.tallest[:0], make([]Digits, len(line)*width)...)
	at := func(i int) []Digits { return s.tallest[i*width:][:width] }
	at(0)[0], at(0)[1] = line[0]&s.ground, line[0]&^s.ground
	end := 0 // nothing is seen behind the highest digit, once that is placed
	for ; end < len(line)-1 && line[end] != s.top; end++ {
		before, now, cell := at(end), at(end+1), line[end+1]
		// The digits differ, so the tallest is at least their number.
		tall := ^DigitsUpTo(end + 1)
		hides, rises := overLowest(cell)&tall, cell&tall
		for seen := 1; seen <= min(s.goal, end+2); seen++ {
			now[seen] = before[seen]&hides | rises&overLowest(before[seen-1])
		}
	}
	last := at(end)
	clear(last[:s.goal])
	clear(last[s.goal+1:])
	for i := end; i > 0; i-- {
		before, now := at(i-1), at(i)
		var hiding, rising Digits
		for seen, tallest := range before[:min(s.goal, i)+1] {
			kept := tallest & now[seen] & overLowest(line[i])
			hiding |= kept
			if rise := line[i] & now[seen+1] & overLowest(tallest); rise != 0 {
				kept, rising = kept|tallest&underHighest(rise), rising|rise
			}
			before[seen] = kept
		}
		line[i] &= underHighest(hiding) | rising
	}
	line[0] &= at(0)[0] | at(0)[1]
}

// A HiddenSkyscraper gives the first digit of a row or column that is lower than one before it.
type HiddenSkyscraper struct {
	View
	Height int
}

// Describe implements [Described].
func (r HiddenSkyscraper) Describe(l *Layout) Description {
	return Description{
		Name: "hidden-skyscraper", Title: "Hidden skyscraper", Shape: Beside,
		Arguments: Bind(&r, r.arguments("height", &r.Height)...),
		Sentence:  "A number in a diamond beside a row or column is the first digit from there that stands behind a higher one.",
		Look:      r.look(l, Diamond, strconv.Itoa(r.Height)),
		ISS:       "HiddenSkyscraper~index~height",
	}
}

// String implements [Rule].
func (r HiddenSkyscraper) String() string { return r.name("hidden skyscraper", r.Height) }

// Holds implements [Rule].
func (r HiddenSkyscraper) Holds(p *Puzzle, g Grid) bool {
	for before, cell := range along(r.Cells(&p.Layout)) {
		if p.Value(g, cell) < p.Value(g, before) {
			return p.Value(g, cell) == r.Height
		}
	}
	return false
}

// Constrain implements [Rule].
func (r HiddenSkyscraper) Constrain(m *Model) error {
	line, err := r.line(m, r.Height)
	if err != nil {
		return err
	}
	hidden := m.Puzzle.Digits.Where(func(value int) bool { return value == r.Height })
	m.narrowBy(m.variables(line), func(line []Digits) { narrowHidden(line, hidden) })
	return nil
}

// narrowHidden makes the digits rise until the hidden one comes, behind a higher one.
func narrowHidden(line []Digits, hidden Digits) {
	var rising [MaxSize]Digits // what a cell can hold if the rise goes on through it
	rising[0] = line[0] &^ hidden
	for i := 1; i < len(line); i++ {
		rising[i] = line[i] &^ hidden & overLowest(rising[i-1])
	}
	earliest := 1
	for earliest < len(line) && (line[earliest]&hidden == 0 || rising[earliest-1]&overLowest(hidden) == 0) {
		earliest++
	}
	var wanted Digits // of a cell, for the rise to end well after it
	for i := len(line) - 1; i >= 0; i-- {
		allowed := rising[i] & wanted
		wanted = underHighest(allowed)
		if i > 0 && line[i]&hidden != 0 && rising[i-1]&overLowest(hidden) != 0 {
			allowed, wanted = allowed|hidden, wanted|overLowest(hidden)
		}
		if i > earliest {
			allowed |= ^hidden
		}
		line[i] &= allowed
	}
}
