package variant

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"maps"
	"slices"
	"strings"
)

// A Relation holds, for each value, those that may come after it.
type Relation map[uint8]Values

// MarshalJSON writes no pairs as an empty object, which unlike null is a value.
func (r Relation) MarshalJSON() ([]byte, error) {
	if r == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[uint8]Values(r))
}

// Has reports whether b may come after a.
func (r Relation) Has(a, b int) bool { return slices.Contains(r[uint8(a)], uint8(b)) }

// Symmetric reports whether the order of two values never matters.
func (r Relation) Symmetric() bool {
	for a, followers := range r {
		if slices.ContainsFunc(followers, func(b uint8) bool { return !slices.Contains(r[b], a) }) {
			return false
		}
	}
	return true
}

// String lists the relation, as in "1 then 2/3; 2 then 3".
func (r Relation) String() string {
	var parts []string
	for _, a := range slices.Sorted(maps.Keys(r)) {
		if len(r[a]) > 0 {
			parts = append(parts, fmt.Sprintf("%d then %s", a, r[a].join("/")))
		}
	}
	return strings.Join(parts, "; ")
}

// Pair relates each digit on a line to the next or, with All, to every later one.
type Pair struct {
	// Name is the setter's word for the relation, or "".
	Name    string
	Cells   []Cell
	Allowed Relation
	All     bool
}

func init() { Register(Pair{}, Pair{All: true}) }

// Describe implements [Described].
func (r Pair) Describe(*Layout) Description {
	d := Description{
		Name: "pair", Title: "Related neighbours", Shape: OnLine,
		Arguments: Bind(&r, OptionalArg("name", &r.Name), Arg("cells", &r.Cells), Arg("allowed", &r.Allowed), OptionalArg("all", &r.All)),
		ISS:       "Pair~relation~_name~cells | Binary~relation~_name~cells",
	}
	who, rule, form := "each digit and the next", quoted(r.Name), Disc
	if r.All {
		who, form = "any two digits", Tile
		d.Title, d.ISS = "Related pairs", "PairX~relation~_name~cells | BinaryX~relation~_name~cells"
	}
	if r.Name == "" {
		rule = "(" + r.Allowed.String() + ")"
	}
	label, ink := labelFor(r.Name, rule)
	d.Sentence = fmt.Sprintf("On a thin line, read from its label %s, %s obey the rule %s.", label, who, rule)
	d.Look = []Mark{
		{Form: Stroke, Cells: r.Cells, Ink: ink, Width: 5},
		{Form: form, Cells: r.Cells, Ink: ink, Width: 18},
		{Form: Note, Cells: head(r.Cells), Text: label},
	}
	return d
}

// quoted returns a setter's name for a rule as text to put in a sentence.
func quoted(name string) string {
	return "“" + strings.ReplaceAll(fmt.Sprintf("%.100s", strings.Join(strings.Fields(name), " ")), "{}", "{ }") + "”"
}

// labelFor returns a short label and an ink that tell one setter's rule from another.
func labelFor(name, meaning string) (string, Ink) {
	const letters = "ABCDEFGHJKLMNPQRSTUVWXYZ"
	hash, inks := crc32.ChecksumIEEE([]byte(meaning)), []Ink{GreenInk, PurpleInk, BlueInk, OrangeInk, TealInk, PinkInk, BrownInk}
	label := []byte{letters[hash%24], letters[hash/24%24] | ' '}
	if initial := strings.ToUpper(name + " ")[0]; 'A' <= initial && initial <= 'Z' {
		label[0] = initial
	}
	return string(label), inks[hash%uint32(len(inks))]
}

func titled(name, kind string) string {
	if name == "" {
		return kind
	}
	return quoted(name) + " line"
}

// String implements [Rule].
func (r Pair) String() string { return located(titled(r.Name, "line of related digits"), r.Cells) }

func (r Pair) pairs() iter.Seq2[Cell, Cell] {
	if !r.All {
		return along(r.Cells)
	}
	return func(yield func(Cell, Cell) bool) {
		for i, a := range r.Cells {
			for _, b := range r.Cells[i+1:] {
				if !yield(a, b) {
					return
				}
			}
		}
	}
}

// Holds implements [Rule].
func (r Pair) Holds(p *Puzzle, g Grid) bool { return allPairs(p, g, r.pairs(), r.Allowed.Has) }

// Constrain implements [Rule].
func (r Pair) Constrain(m *Model) error {
	if len(r.Cells) == 0 {
		return errors.New("it has no cells")
	}
	digits := m.Puzzle.Digits
	var followers [MaxSize]Digits
	for _, a := range slices.Sorted(maps.Keys(r.Allowed)) {
		values := r.Allowed[a]
		if err := errors.Join(digits.needAll(Values{a}), digits.needAll(values)); err != nil {
			return err
		}
		followers[digits.Digit(int(a))-1] = digits.setOf(values)
	}
	if n := min(len(r.Cells), 1<<15); !m.touch(r.Cells) || r.All && !m.spend(n*n) {
		return nil
	}
	m.relateAll(r.pairs(), m.relation(followers, r.Allowed.Has))
	repeats := slices.ContainsFunc(digits.Values(digits.All()), func(a int) bool { return r.Allowed.Has(a, a) })
	if r.All && len(r.Cells) > 2 && !repeats && r.Allowed.Symmetric() {
		if sets, few := cliques(&followers, digits.All(), len(r.Cells)); few {
			m.OneOf(r.Cells, sets)
		} else {
			m.Distinct(r.Cells...)
		}
	}
	return nil
}

// cliques returns the sets of so many digits that all go together. It returns
// false if there are more than 64, or if they are hard to find.
func cliques(partners *[MaxSize]Digits, digits Digits, size int) (sets []Digits, few bool) {
	steps := 4096
	var extend func(set, eligible Digits) bool
	extend = func(set, eligible Digits) bool {
		if set.Len() == size {
			sets = append(sets, set)
			return len(sets) <= 64
		}
		for digit := range eligible.All() {
			eligible &^= DigitsOf(digit)
			if steps--; steps < 0 || !extend(set|DigitsOf(digit), eligible&partners[digit-1]) {
				return false
			}
		}
		return true
	}
	few = extend(0, digits)
	return sets, few
}

func (r Pair) objection(p *Puzzle) (string, []Cell) {
	return objectToPairs(p, r.pairs(), r.Allowed.Has, "do not go together")
}
