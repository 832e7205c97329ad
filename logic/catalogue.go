package logic

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet"
)

// A Technique is a way to deduce something, by the name that players use.
type Technique string

// An entry is a technique's line in the catalogue.
type entry struct {
	technique Technique
	rating    Rating // the lowest that it gets
	find      finder // may find other techniques too
	unique    bool   // holds only in a puzzle with one solution
}

// explainerTechniques are those that SE knows.
var explainerTechniques = []entry{
	{technique: FullHouse, rating: 10, find: findFullHouses},
	{technique: HiddenSingle, rating: 12, find: findHiddenSingles},
	{technique: NakedSingle, rating: 23, find: findNakedSingles},
}

// catalogue returns every technique's entry.
func catalogue() []entry { return slices.Concat(explainerTechniques, playerTechniques) }

func (t Technique) entry() (entry, bool) {
	for _, list := range [...][]entry{explainerTechniques, playerTechniques} {
		if i := slices.IndexFunc(list, func(e entry) bool { return e.technique == t }); i >= 0 {
			return list[i], true
		}
	}
	return entry{}, false
}

// Techniques lists the catalogue, easiest first.
func Techniques() []Technique {
	entries := catalogue()
	slices.SortStableFunc(entries, func(a, b entry) int { return int(a.rating) - int(b.rating) })
	techniques := make([]Technique, len(entries))
	for i, e := range entries {
		techniques[i] = e.technique
	}
	return techniques
}

// ParseTechnique looks a technique up by name, ignoring letter case, spaces
// and punctuation: "fullhouse" is [FullHouse].
func ParseTechnique(name string) (Technique, error) {
	for _, e := range catalogue() {
		if squash(string(e.technique)) == squash(name) {
			return e.technique, nil
		}
	}
	return "", unknownTechnique(name)
}

func unknownTechnique(name string) error {
	var near []Technique
	for _, technique := range Techniques() {
		if squash(name) != "" && strings.Contains(squash(string(technique)), squash(name)) {
			near = append(near, technique)
		}
	}
	if len(near) > 0 {
		return fmt.Errorf("%q is not a technique: did you mean %s?", name, joined(near, "or"))
	}
	return fmt.Errorf("%q is not a technique: choose from %s", name, joined(Techniques(), "or"))
}

func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Rating returns the lowest rating that a step of the technique gets, or 0 if it is unknown.
func (t Technique) Rating() Rating {
	e, _ := t.entry()
	return e.rating
}

// Find lists every instance of a technique in a position, whether or not
// something easier is there too. A technique that relies on uniqueness finds
// nothing unless the givens have exactly one solution.
func Find(ctx context.Context, position nonet.Position, technique Technique) ([]Step, error) {
	e, known := technique.entry()
	if !known {
		return nil, unknownTechnique(string(technique))
	}
	if e.unique && !isProper(position.Givens) {
		return nil, nil
	}
	s := search{board: newBoard(position.Grid(), position.Candidates()), ctx: ctx, keep: keepAll, explain: true, sole: technique}
	s.run(e.find)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.steps, nil
}

func isProper(puzzle nonet.Grid) bool {
	_, err := puzzle.Solve()
	return err == nil
}
