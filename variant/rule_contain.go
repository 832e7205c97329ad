package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

func init() { Register(Contain{}, Contain{Exact: true}, LookAndSay{}) }

// Contain makes the cells hold each of the Digits at least as often as it is
// listed or, if Exact, just that often. Digits that are not listed are free.
type Contain struct {
	Cells  []Cell
	Digits Values
	Exact  bool
}

// Describe implements [Described].
func (r Contain) Describe(*Layout) Description {
	d := Description{
		Name: "contain", Title: "Contains at least", Shape: InCage,
		Arguments: Bind(&r, Arg("cells", &r.Cells), Arg("digits", &r.Digits), OptionalArg("exact", &r.Exact)),
		Sentence:  `A cage marked "has" holds each of those digits at least as often as it is listed.`,
		Look:      []Mark{{Form: Fence, Cells: r.Cells, Ink: PinkInk, Text: "has " + r.Digits.text()}},
		ISS:       "ContainAtLeast~digits~cells",
	}
	if r.Exact {
		d.Title, d.ISS, d.Look[0].Text = "Contains exactly", "ContainExact~digits~cells", "just "+r.Digits.text()
		d.Sentence = `A cage marked "just" holds each of those digits exactly as often as it is listed.`
	}
	return d
}

// String implements [Rule].
func (r Contain) String() string { return located("cage of listed digits", r.Cells) }

// Holds implements [Rule].
func (r Contain) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	return !slices.ContainsFunc(r.Digits, func(value uint8) bool {
		found, listed := occurrences(values, int(value)), occurrences(r.Digits, value)
		return found < listed || r.Exact && found > listed
	})
}

// Constrain implements [Rule].
func (r Contain) Constrain(m *Model) error {
	digits, err := m.Puzzle.Digits.digitsOf(r.Digits)
	if err != nil {
		return err
	}
	if len(digits) == 0 {
		return errors.New("it lists no digits")
	}
	quotas := quotasOf(digits)
	for i := range quotas {
		if r.Exact {
			quotas[i].most = quotas[i].least
		}
	}
	if len(quotas) == len(r.Cells) {
		m.Distinct(r.Cells...)
	}
	m.quotas(r.Cells, quotas)
	return needCells(r.Cells, 1)
}

// quotasOf asks for each digit at least as often as it is listed.
func quotasOf(digits []uint8) []quota {
	quotas := make([]quota, 0, len(digits))
	for digit := range DigitsOf(digits...).All() {
		quotas = append(quotas, quota{DigitsOf(digit), occurrences(digits, digit), maxLineCells})
	}
	return quotas
}

// A LookAndSay is a cage whose Clue is read aloud, two figures at a time: "1203"
// means exactly one 2 and no 3. Digits that it does not name are free.
type LookAndSay struct {
	Cells []Cell
	Clue  string
}

// Describe implements [Described].
func (r LookAndSay) Describe(*Layout) Description {
	return Description{
		Name: "look-and-say", Title: "Look and say", Shape: InCage,
		Arguments:   Bind(&r, Arg("cells", &r.Cells), Arg("clue", &r.Clue)),
		Sentence:    `Read the number of a cage marked "say" in pairs: 1203 means that it holds exactly one 2 and no 3.`,
		Look:        []Mark{{Form: Fence, Cells: r.Cells, Ink: OrangeInk, Text: "say " + r.Clue}},
		ISS:         "LookAndSay~clue~cells",
		SudokuMaker: 304,
	}
}

// String implements [Rule].
func (r LookAndSay) String() string { return located("look-and-say cage", r.Cells) }

// Holds implements [Rule].
func (r LookAndSay) Holds(p *Puzzle, g Grid) bool {
	values := p.Values(g, r.Cells...)
	for pair := range slices.Chunk([]byte(r.Clue), 2) {
		if occurrences(values, int(pair[1]-'0')) != int(pair[0]-'0') {
			return false
		}
	}
	return true
}

// Constrain implements [Rule].
func (r LookAndSay) Constrain(m *Model) error {
	if r.Clue == "" || len(r.Clue)%2 != 0 || strings.Trim(r.Clue, "0123456789") != "" {
		return fmt.Errorf("its clue is %.20q, but must be pairs of a count and a digit", r.Clue)
	}
	var quotas []quota
	for pair := range slices.Chunk([]byte(r.Clue), 2) {
		times, value := int(pair[0]-'0'), int(pair[1]-'0')
		digit, err := m.Puzzle.Digits.Set(value)
		if err != nil && times > 0 {
			return err
		}
		if at := slices.IndexFunc(quotas, func(q quota) bool { return q.digits == digit }); at >= 0 { // both counts must hold
			quotas[at].least, quotas[at].most = max(quotas[at].least, times), min(quotas[at].most, times)
		} else {
			quotas = append(quotas, quota{digit, times, times})
		}
	}
	m.quotas(r.Cells, quotas)
	return needCells(r.Cells, 1)
}
