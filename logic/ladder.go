package logic

import (
	"slices"
	"sync"

	"github.com/nonet-sudoku/nonet/logic/internal/clues"
)

// trials is the family of the techniques that try a digit.
const trials = "trials"

// ruleEntries are the techniques that reason from rules.
var ruleEntries = sync.OnceValue(func() (entries []entry) {
	for _, t := range clues.Techniques() {
		entries = append(entries, entry{technique: Technique(t.Name), rating: Rating(t.Rating), clue: t})
	}
	return entries
})

// ladder is the order of hints off the classic board. As it gives the ratings
// too, it rises with them, but for a player's last resorts. At one rating
// a rule's technique comes first, and patterns keep the order of classic hints.
var ladder = sync.OnceValue(func() []entry {
	patterns := slices.DeleteFunc(slices.Clone(hintEntries()), func(e entry) bool { return e.wide == nil })
	height := func(e entry) int {
		if e.clue.IsLastResort() {
			return 1000 + int(e.rating)
		}
		return int(e.rating)
	}
	return slices.SortedStableFunc(slices.Values(slices.Concat(ruleEntries(), patterns)), func(a, b entry) int { return height(a) - height(b) })
})

// RuleTechniques lists the techniques that reason from a variant's rules, and
// the trials, easiest first. Classic puzzles never use them.
func RuleTechniques() []Technique { return techniquesIn(ruleEntries()) }

// LadderTechniques lists the techniques of hints off the classic board, in the order that
// they are tried. Past 16 digits, the costliest patterns are passed over.
func LadderTechniques() []Technique { return techniquesIn(ladder()) }

func techniquesIn(entries []entry) []Technique {
	techniques := make([]Technique, len(entries))
	for i, e := range entries {
		techniques[i] = e.technique
	}
	return techniques
}

// rung returns the technique's index in the ladder, or -1.
func (t Technique) rung() int {
	return slices.IndexFunc(ladder(), func(e entry) bool { return e.technique == t })
}

// IsTrial reports whether the technique tries a digit and follows it to a contradiction.
func (t Technique) IsTrial() bool {
	e, _ := t.entry()
	return e.clue.Family == trials
}
