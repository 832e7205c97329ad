package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nonet-sudoku/nonet/variant"
)

// A guesser works out what a puzzle would be if its drawings and its text mean
// what they seem to. Only [Reading.Settle] can say whether to trust that.
type guesser struct {
	*variant.Puzzle
	text string // in lower case
	// solution is the link's own, if that is whole. No rule that it breaks is guessed.
	solution variant.Grid
}

// guessRules returns the puzzle with rules in place of drawings, or nil if there is nothing to guess.
// The rules in lifted are known to hold, but only where no mark is drawn.
func guessRules(p *variant.Puzzle, solution variant.Grid, lifted []variant.Rule) *variant.Puzzle {
	const mostFamilies = 50
	g := guesser{Puzzle: p.Clone()}
	if unreadText(p) != "" {
		g.text = strings.ToLower(p.Text)
	}
	if !slices.ContainsFunc(solution, func(digit uint8) bool { return !p.Digits.All().Has(digit) }) {
		g.solution = solution
	}
	if g.solution == nil && g.namesOtherDigits() {
		return nil
	}
	families, read := familiesOf(p), map[int]bool{}
	for _, f := range families[:min(len(families), mostFamilies)] {
		if g.guessFamily(f, !slices.ContainsFunc(families, func(other family) bool { return other.figure == f.figure && other.tint != f.tint })) {
			for _, c := range f.clues {
				for _, part := range c.parts {
					read[part] = true
				}
			}
		}
	}
	for _, s := range sayings {
		if says(strings.Join(strings.Fields(strings.ReplaceAll(g.text, "\n", ". ")), " "), s.words) {
			lifted = append(lifted, s.rule)
		}
	}
	for _, rule := range lifted {
		if g.adopt([]variant.Rule{rule}) {
			read[-1] = true
		}
	}
	if len(read) == 0 {
		return nil
	}
	g.Drawings = nil
	for i, d := range p.Drawings {
		if !read[i] {
			g.Drawings = append(g.Drawings, d)
		}
	}
	return g.Puzzle
}

// patterns holds those that [says] has compiled.
var patterns sync.Map

func says(text, pattern string) bool {
	compiled, _ := patterns.LoadOrStore(pattern, Lazily(pattern))
	return text != "" && compiled.(func() *regexp.Regexp)().MatchString(text)
}

var digitRange = Lazily(`(?:digits|numbers) (?:from |between )?\(?([01]) ?(?:-|–|to|through) ?(\d\d?)\b`)

// namesOtherDigits reports whether the text gives the puzzle digits that the board does not have.
func (g *guesser) namesOtherDigits() bool {
	return slices.ContainsFunc(digitRange().FindAllStringSubmatch(g.text, -1), func(found []string) bool {
		return atoi(found[1]) < g.Digits.Low || atoi(found[2]) > g.Digits.High
	})
}

// guessFamily adopts the first meaning that the text speaks for, or else the usual one. Unless the family
// is alone, words about lines must name its colour. Without words, a solution may show any meaning.
func (g *guesser) guessFamily(f family, alone bool) bool {
	colour := colourNames(f.tint)
	text, named := g.text, false
	if f.figure == plainLine || f.figure == ringedLine || f.figure == shadedCells {
		text, named = passagesOn(text, colour)
	}
	var spoken, usual, rest []meaning
	for _, m := range meanings(&g.Layout) {
		isUsual := m.usual == "*" || m.usual != "" && strings.HasPrefix(colour, m.usual)
		switch {
		case m.figure != f.figure:
		case says(text, m.words) && (named || alone || isUsual || f.figure != plainLine || g.solution != nil):
			spoken = append(spoken, m)
		case isUsual && (g.solution != nil || g.text == "" && m.usual == "*"):
			usual = append(usual, m)
		case g.solution != nil && g.text == "" && len(cellsOf(f.clues)) >= g.Digits.Len():
			rest = append(rest, m)
		}
	}
	return slices.ContainsFunc(slices.Concat(spoken, usual, rest), func(m meaning) bool { return g.adopt(m.rules(&g.Layout, f.clues)) })
}

// passagesOn returns the sentences that name a colour, each with the heading of its paragraph, or else all the text.
func passagesOn(text, colour string) (_ string, named bool) {
	var passages []string
	for paragraph := range strings.Lines(text) {
		heading, _, _ := strings.Cut(paragraph[:min(len(paragraph), 40)], ":")
		for sentence := range strings.SplitSeq(paragraph, ". ") {
			if says(sentence, `\b(`+colour+`)\b`) {
				passages = append(passages, heading, sentence)
			}
		}
	}
	if passages == nil {
		return text, false
	}
	return strings.Join(passages, ". "), true
}

// adopt adds rules, unless they are malformed or the link's solution breaks one.
func (g *guesser) adopt(rules []variant.Rule) bool {
	if len(rules) == 0 || (&variant.Puzzle{Layout: g.Layout, Rules: rules}).Validate() != nil ||
		g.solution != nil && slices.ContainsFunc(rules, func(rule variant.Rule) bool { return !rule.Holds(g.Puzzle, g.solution) }) {
		return false
	}
	for _, rule := range rules {
		// A cage's label may be the sum of a cage that is known to have no repeats.
		if cage, ok := rule.(variant.Cage); ok {
			g.Rules = slices.DeleteFunc(g.Rules, func(known variant.Rule) bool {
				bare, ok := known.(variant.Cage)
				return ok && bare.Sum == 0 && slices.Equal(bare.Cells, cage.Cells)
			})
		}
	}
	g.Rules = append(g.Rules, rules...)
	return true
}
