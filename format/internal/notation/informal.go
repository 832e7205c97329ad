package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/nonet-sudoku/nonet/variant"
)

// informal is what a setter tells only to people: drawings, and rules in prose.
type informal struct {
	drawing string // the first
	prose   string
}

func (i *informal) draw(what string) {
	if i.drawing == "" {
		i.drawing = what
	}
}

// readNote reads the text of a cage in which setters hide a note such as
// "title: ...", and reports whether it is one.
func (i *informal) readNote(text string) bool {
	name, note, found := strings.Cut(text, ":")
	if name == "rules" {
		i.prose += "\n" + note
	}
	return text == "FOW" || text == "FOGLIGHT" ||
		found && slices.Contains(strings.Fields("title author rules solution msgcorrect msgincorrect msgvalid msginvalid msgunknown customstyle source"), name)
}

// refuse returns an error if the puzzle may have a rule beyond those that were read.
func (i *informal) refuse(p *variant.Puzzle) error {
	const advice = "which may hold a rule that cannot be read; to go on without it, ignore drawings (--ignore-drawings)"
	if i.drawing != "" {
		return fmt.Errorf("the puzzle has a drawing (%s), %s", i.drawing, advice)
	}
	topics := topicsOf(p)
	for sentence := range strings.FieldsFuncSeq(i.prose, func(r rune) bool { return strings.ContainsRune(".!\n", r) }) {
		words := strings.FieldsFunc(strings.ToLower(sentence), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if !slices.ContainsFunc(topics, func(t topic) bool { return t.covers(words) }) {
			return fmt.Errorf("the puzzle has prose (%.60q), %s", strings.TrimSpace(sentence), advice)
		}
	}
	return nil
}

// A topic is the words in which setters usually describe one rule. A sentence
// that keeps to those of a rule which the puzzle has is taken to say nothing
// new. Any other word, in any language, leads to a refusal.
type topic struct {
	// key holds the words of which the sentence needs one.
	key, words string
}

const commonWords = " a an the and or of in on to by that which is are be must it its their s with each every any digit digits " +
	"number numbers cell cells value values contain contains containing have has rule rules apply applies normal standard sudoku grid shows "

func (t topic) covers(words []string) bool {
	in := func(list, word string) bool { return strings.Contains(list, " "+word+" ") }
	key, known := " "+t.key+" ", commonWords+t.key+" "+t.words+" "
	for at, word := range words {
		// "May" is the opposite of "may not", so it counts as another word.
		if (word == "may" || word == "can") && at+1 < len(words) && words[at+1] != "not" && words[at+1] != "t" {
			word = "allowed"
		}
		if !in(known, word) {
			return false
		}
	}
	return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return in(key, word) })
}

func topicsOf(p *variant.Puzzle) []topic {
	const (
		distinct = " cannot can may do does not t no repeat repeats repeated "
		repeats  = " allowed repeat if other along "
		sums     = " sum sums add adds up total equal equals "
		line     = " line lines along "
	)
	size := fmt.Sprint(p.Size)
	topics := []topic{
		{"normal standard classic regular usual", "all " + size + "x" + size},
		{"row rows", "fill place put all from 1 " + size + " once exactly so column columns box boxes region regions 3x3 appear appears into"},
	}
	if p.Regions != nil {
		topics = append(topics, topic{"irregular jigsaw", "region regions"})
	}
	for _, t := range []struct {
		rule variant.Rule
		topic
	}{
		{variant.Cage{}, topic{"cage cages killer", distinct + "sum add up total within inside small clue given shown indicated top left corner if"}},
		{variant.Diagonal{}, topic{"marked indicated", distinct + "diagonal diagonals main along blue two both"}},
		{variant.Windoku{}, topic{"windoku windows", distinct + "window shaded grey gray four 1 9"}},
		{variant.AntiKing{}, topic{"king kings antiking", distinct + "same anti move apart away separated chess single"}},
		{variant.AntiKnight{}, topic{"knight knights antiknight", distinct + "same anti move apart away separated chess single"}},
		{variant.NonConsecutive{}, topic{"consecutive nonconsecutive", "cannot can may not t non orthogonally adjacent neighbouring neighboring"}},
		{variant.Odd{}, topic{"odd", "grey gray circle circles"}},
		{variant.Even{}, topic{"even", "grey gray square squares"}},
		{variant.Thermo{}, topic{"thermo thermos thermometer thermometers", "along strictly increase increases increasing from bulb end tip starting at"}},
		{variant.Arrow{}, topic{"arrow arrows", sums + repeats + "circle circles circled attached connected pill"}},
		{variant.Between{}, topic{"between", line + "lie strictly circle circles circled at end ends two"}},
		{variant.Palindrome{}, topic{"palindrome palindromes", line + "grey gray read reads same forwards backwards form both directions"}},
		{variant.Renban{}, topic{"renban consecutive", line + "purple pink set non repeating form order"}},
		{variant.Whisper{}, topic{"whisper whispers least", line + "german green adjacent neighbouring neighboring differ difference at 5"}},
		{variant.RegionSum{}, topic{"region box", line + sums + "blue same within passes through segment segments"}},
		{variant.Dot{}, topic{"white kropki", "dot dots separated joined connected consecutive differ difference 1"}},
		{variant.Dot{}, topic{"black", "dot dots separated joined connected between two ratio 1 2 one double twice other"}},
		{variant.Dot{}, topic{"not", "all dots possible necessarily given shown"}},
		{variant.StrictKropki{}, topic{"all", "dots possible given shown"}},
		{variant.XV{}, topic{"x v xv", sums + "separated joined connected 10 5"}},
		{variant.XV{}, topic{"not", "all x v xs vs possible necessarily given shown"}},
		{variant.StrictXV{}, topic{"all", "x v xs vs possible given shown"}},
		{variant.Quad{}, topic{"quadruple quadruples surrounding", "circle circles white appear four at least once"}},
		{variant.Sandwich{}, topic{"sandwich sandwiched between", sums + "clue clues outside give gives show 1 9 row column"}},
		{variant.LittleKiller{}, topic{"little diagonal diagonals", sums + repeats + "killer clue clues outside give gives show indicate indicated"}},
	} {
		if hasRule(p, t.rule) {
			topics = append(topics, t.topic)
		}
	}
	return topics
}
