package notation

import (
	"slices"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/variant"
)

// This file finds words about rules in a text. In a term, "-" is a break that may
// be left out, and a final "." ends the word, but for a plural's s.

const (
	// telling words hardly ever mean anything but a rule.
	telling = `anti. anti-kn anti-king anti-queen anti-con anti-diag anti-taxi anti-bishop anti-chess anti-xv anti-kropki anti-ratio non-cons
		killer cage thermo arrow kropki whisper renban palindrom sandwich jigsaw irregular squiggl nonomino inequalit greater-than futoshiki
		kenken quadruple parity disjoint skyscraper diagonal windoku hyper-sudoku knight consecutive nabner modular argyle girandola toroidal
		less-than magic-square numbered-room region-sum center-dot centre-dot zipper lockout entropic fortress samurai x-sum between-line
		white-dot black-dot extra-region odd-even even-odd odd-cell even-cell xv. x-sudoku sudoku-x. king-move king-s-move`
	// hinting words may speak of a rule, as may the names in the table of rules.
	hinting = `asterisk. window. comparison. entropy. hyper. grey. gray. green. purple. blue. shaded. circle. bulb. sum. adjacent. apart.`
	// everyday names in that table are more often facts about a puzzle.
	everyday = `or. and. among. between. contain. connected. dot. extreme. negative. pair. sequence. x. minimum. maximum.`
)

// A lexicon holds terms by the low bits of their first two letters, so that most words meet none.
type lexicon [32][32][]string

func lexiconOf(terms []string) *lexicon {
	var l lexicon
	for _, term := range slices.Compact(slices.Sorted(slices.Values(terms))) {
		for second := range byte(32) {
			if list := &l[term[0]%32][second]; isLetter(term[0]) && (term[1] == '-' || term[1]%32 == second) {
				*list = append(*list, term)
			}
		}
	}
	return &l
}

var (
	tellingTerms = sync.OnceValue(func() *lexicon { return lexiconOf(strings.Fields(telling)) })
	allTerms     = sync.OnceValue(func() *lexicon {
		terms, ordinary := strings.Fields(telling+" "+hinting), strings.Fields(everyday)
		for _, kind := range variant.Kinds() {
			for _, name := range []string{kind.Name, kind.Title, kind.FPuzzles.Key} {
				terms = append(terms, strings.ReplaceAll(strings.ToLower(name), " ", "-")+".")
			}
		}
		return lexiconOf(slices.DeleteFunc(terms, func(term string) bool { return slices.Contains(ordinary, term) }))
	})
)

type characters interface{ ~string | ~[]byte }

// NamesRule reports whether a text has a word that surely names a rule.
func NamesRule(text string) bool {
	start, _ := findTerm(tellingTerms, text, false)
	return start >= 0
}

// MayStateRule reports whether a text names a cell, or has a word that may speak of a rule.
func MayStateRule[T characters](text T) bool {
	start, _ := findTerm(allTerms, text, true)
	return start >= 0
}

// saysMore reports whether a text may state a rule that the puzzle does not have.
func saysMore(text string, p *variant.Puzzle) bool {
	own := strings.Join(p.Instructions(""), " ")
	for _, rule := range p.Rules {
		own += " " + p.Describe(rule).Name
	}
	for word, has := range map[string]bool{
		"killer sum": strings.Contains(own, "cage"), "sudoku x sudoku": strings.Contains(own, "diagonal"), "hyper sudoku": strings.Contains(own, "windoku"),
		"jigsaw irregular squiggly nonomino": p.Regions != nil, "samurai": p.Grids != nil,
	} {
		if has {
			own += " " + word
		}
	}
	for {
		start, term := findTerm(allTerms, text, true)
		if start < 0 {
			return false
		}
		if at, _ := findTerm(func() *lexicon { return lexiconOf(strings.Fields(term)) }, own, false); at < 0 {
			return true
		}
		text = text[start+termLength(text[start:], term):]
	}
}

// findTerm returns where the first of the terms starts a word, or -1. It may also find the name of a cell, which is no term.
func findTerm[T characters](terms func() *lexicon, text T, orCell bool) (start int, term string) {
	var known *lexicon // made only for a text with words
	for at := 0; at+1 < len(text); at++ {
		if !isLetter(text[at]) {
			continue
		}
		if at == 0 || !isDigit(text[at-1]) && endsWord(text, at) {
			if orCell && isDigit(text[at+1]) && startsWithCell(text[at:]) {
				return at, ""
			}
			if known == nil {
				known = terms()
			}
			third := text[min(at+2, len(text)-1)] | lowerCase
			for _, term := range known[text[at]%32][text[at+1]%32] {
				differs := len(term) > 2 && term[2] != third && isLetter(term[1]) && isLetter(term[2])
				if !differs && termLength(text[at:], term) > 0 {
					return at, term
				}
			}
		}
		for at+1 < len(text) && text[at+1]-'a' < 26 { // no word starts in the rest of this one
			at++
		}
	}
	return -1, ""
}

// termLength returns the length of a term at the start of a text, or 0.
func termLength[T characters](text T, term string) (at int) {
	for _, symbol := range []byte(term) {
		switch {
		case symbol == '-':
			for at < len(text) && !isLetter(text[at]) && !isDigit(text[at]) {
				at++
			}
		case symbol == '.':
			if !endsWord(text, at) && (text[at]|lowerCase != 's' || !endsWord(text, at+1)) {
				return 0
			}
		case at == len(text) || text[at]|lowerCase != symbol:
			return 0
		default:
			at++
		}
	}
	return at
}

// endsWord reports whether no word goes on at a place. One ends inside killerCages.
func endsWord[T characters](text T, at int) bool {
	return at == len(text) || !isLetter(text[at]) || !isLetter(text[at-1]) || text[at] < 'a' && text[at-1] >= 'a'
}

func startsWithCell[T characters](text T) bool {
	column := 1
	for column < len(text) && isDigit(text[column]) {
		column++
	}
	return text[0]|lowerCase == 'r' && column > 1 && column+1 < len(text) && text[column]|lowerCase == 'c' && isDigit(text[column+1])
}

const lowerCase = 0x20

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return b|lowerCase-'a' < 26 }
