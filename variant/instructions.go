package variant

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
)

// Told returns the sentence with its number in place.
func (d Description) Told() string {
	return strings.ReplaceAll(d.Sentence, "{}", strconv.Itoa(d.Number))
}

// Descriptions returns those of the puzzle's rules, each with its number in its
// sentence or, where rules of one kind differ in that, as a tag in its look.
func (p *Puzzle) Descriptions() []Description {
	descriptions := make([]Description, len(p.Rules))
	numbers, mixed := map[string]int{}, map[string]bool{}
	for i, rule := range p.Rules {
		d := p.Describe(rule)
		if number, seen := numbers[d.Sentence]; seen && number != d.Number {
			mixed[d.Sentence] = true
		}
		descriptions[i], numbers[d.Sentence] = d, d.Number
	}
	for i := range descriptions {
		d := &descriptions[i]
		number := strconv.Itoa(d.Number)
		if cells := d.Cells(); mixed[d.Sentence] && len(d.Look) > 0 {
			d.Look = append(slices.Clip(d.Look), Mark{Form: Tag, Cells: cells[:min(2, len(cells))], Ink: d.Look[0].Ink, Text: number})
			number = "the number on it"
		}
		d.Sentence = strings.ReplaceAll(d.Sentence, "{}", number)
	}
	return descriptions
}

// Instructions returns the sentences that tell a player how the puzzle differs
// from a classic one. Its digits are written in the symbols given, or else in
// those of [Range.Symbols].
func (p *Puzzle) Instructions(symbols string) (sentences []string) {
	say := func(applies bool, sentence string) {
		if applies && !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	holds := "holds every digit once."
	if p.Digits.Len() != min(p.Height, p.Width) {
		holds = "holds no digit twice."
	}
	switch {
	case p.Free:
		say(true, "Digits may repeat in a row or column.")
		say(p.Region(p.Corners()[0]) >= 0, "Each outlined region holds no digit twice.")
	case p.Regions != nil:
		say(true, "Each row, column and outlined region "+holds)
	case p.BoxHeight == 0:
		say(true, "Each row and column "+holds)
	}
	say(len(p.Grids) > 1, "Each of the overlapping grids is a Sudoku.")
	say(p.Digits != Range{1, 9}, p.Digits.instruction(cmp.Or(symbols, p.Alphabet())))
	say(p.Extras != nil, "The cells below the grid take digits too.")
	say(p.Candidates != nil, "A cell with small digits takes one of them.")
	descriptions := p.Descriptions()
	for _, d := range descriptions {
		say(len(d.Look) > 0, d.Sentence)
	}
	for _, d := range descriptions {
		say(len(d.Look) == 0, d.Sentence)
	}
	leaps := leapsOf(descriptions)
	say(leaps != nil, "A line does not take in the cells that it passes over "+prose.List(leaps, "and")+".")
	return sentences
}

// leapsOf names the first few places where a line joins cells that do not touch.
func leapsOf(descriptions []Description) (leaps []string) {
	const most = 12
	for _, d := range descriptions {
		for _, mark := range d.Look {
			for i := 1; i < len(mark.Cells) && (mark.Form == Stroke || mark.Form == Pointer); i++ {
				from, to := mark.Cells[i-1], mark.Cells[i]
				if max(distance(from.Row, to.Row), distance(from.Column, to.Column)) <= 1 {
					continue
				}
				if leap := fmt.Sprintf("from %v to %v", from, to); len(leaps) == most {
					return append(leaps, "elsewhere")
				} else if !slices.Contains(leaps, leap) {
					leaps = append(leaps, leap)
				}
			}
		}
	}
	return leaps
}

func (r Range) instruction(symbols string) string {
	switch each := []rune(symbols); {
	case len(each) < r.Len():
		return fmt.Sprintf("The digits run from %v.", r)
	case symbols != r.Symbols() || r.High <= 9 || r.Low > 9:
		return fmt.Sprintf("The digits run from %c to %c.", each[0], each[r.Len()-1])
	case r.High == 10:
		return fmt.Sprintf("The digits are %d to 9, and A for 10.", r.Low)
	default:
		return fmt.Sprintf("The digits are %d to 9, and A to %c for 10 to %d.", r.Low, each[r.Len()-1], r.High)
	}
}
