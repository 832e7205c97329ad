package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// The limits on rules inside others.
const (
	MaxNesting     = 24
	MaxNestedRules = 100_000 // in a puzzle, with each copy that a [Replicate] makes
)

// Or makes at least one of its rules hold. With none, it cannot hold.
type Or struct{ Rules Rules }

// And makes all its rules hold, which is of use inside an [Or].
type And struct{ Rules Rules }

func init() { Register(Or{}, And{}) }

// Describe implements [Described].
func (r Or) Describe(l *Layout) Description {
	d := Description{Name: "or", Title: "Or", Shape: Composite, Arguments: Bind(&r, Arg("rules", &r.Rules)), ISS: "Or.rules.End"}
	d.Sentence = "Of a choice of clues, which is shaded, at least one holds."
	if r.Rules.fit() == nil && len(r.Rules) > 0 {
		look, sentence := l.describeAll(r.Rules)
		var cells []Cell
		for _, mark := range look {
			cells = append(cells, mark.Cells...)
		}
		slices.SortFunc(cells, Cell.Compare)
		if cells = slices.DeleteFunc(slices.Compact(cells), func(cell Cell) bool { return !l.Contains(cell) }); len(cells) > 0 {
			look = slices.Insert(look, 0, Mark{Form: Shade, Cells: cells, Ink: YellowInk})
		}
		d.Look, d.Sentence = look, fmt.Sprintf("Of these shaded clues at least one holds: %s. (%s)", strings.Join(r.Rules.names(), "; or "), sentence)
	}
	return d
}

// String implements [Rule].
func (r Or) String() string {
	size, err := r.Rules.expanded(0)
	switch {
	case err != nil || size == 0:
		return "choice of clues"
	case len(r.Rules) == 1:
		return r.Rules[0].String()
	case size > maxListed:
		return fmt.Sprintf("choice of the %v or %s", r.Rules[0], count(len(r.Rules)-1, "alternative"))
	}
	names, last := r.Rules.names(), ""
	for i, name := range names {
		// A kind is said once, as in "the 6 at r7c4 or r7c6".
		kind, spot, located := strings.Cut(name, " at ")
		if located && kind == last && size == len(r.Rules) {
			names[i] = spot
		}
		last = kind
	}
	return "choice of " + prose.List(names, "or")
}

// Holds implements [Rule].
func (r Or) Holds(p *Puzzle, g Grid) bool {
	return slices.ContainsFunc(r.Rules, func(rule Rule) bool { return rule.Holds(p, g) })
}

// Constrain implements [Rule].
func (r Or) Constrain(m *Model) error {
	rules := r.Rules
	for len(rules) > search.MaxBranches {
		var fewer Rules
		for some := range slices.Chunk(rules, search.MaxBranches) {
			fewer = append(fewer, Or{some})
		}
		rules = fewer
	}
	if len(rules) == 0 {
		m.Restrict(m.Puzzle.Corners()[0], 0)
		return nil
	}
	return m.either(rules)
}

// Describe implements [Described].
func (r And) Describe(l *Layout) Description {
	d := Description{Name: "and", Title: "And", Shape: Composite, Arguments: Bind(&r, Arg("rules", &r.Rules)), ISS: "And.rules.End"}
	if d.Sentence = "Clues that are grouped hold together."; r.Rules.fit() == nil && len(r.Rules) > 0 {
		d.Look, d.Sentence = l.describeAll(r.Rules)
	}
	return d
}

// String implements [Rule].
func (r And) String() string {
	switch size, err := r.Rules.expanded(0); {
	case err != nil || size == 0:
		return "group of clues"
	case len(r.Rules) == 1:
		return r.Rules[0].String()
	case size > maxListed:
		return fmt.Sprintf("%v with %s", r.Rules[0], count(len(r.Rules)-1, "other clue"))
	}
	return fmt.Sprintf("%v with %s", r.Rules[0], prose.List(r.Rules[1:].names(), "and"))
}

// Holds implements [Rule].
func (r And) Holds(p *Puzzle, g Grid) bool {
	return !slices.ContainsFunc(r.Rules, func(rule Rule) bool { return !rule.Holds(p, g) })
}

// Constrain implements [Rule].
func (r And) Constrain(m *Model) error { return m.all(r.Rules...) }

// ungrouped replaces each rule that only holds others together by those.
func (p *Puzzle) ungrouped(rules []Rule) (flat []Rule) {
	for _, rule := range rules {
		switch r := rule.(type) {
		case And:
			flat = append(flat, p.ungrouped(r.Rules)...)
		case Replicate:
			copies, _ := r.Copies(&p.Layout) // Validate reports a fault
			flat = append(flat, p.ungrouped(copies)...)
		default:
			flat = append(flat, rule)
		}
	}
	return flat
}

// fit reports rules that are nil, nest too deep or expand too far, without expanding them.
func (rules Rules) fit() error {
	_, err := rules.expanded(0)
	return err
}

func (rules Rules) expanded(depth int) (count int, _ error) {
	if depth > MaxNesting {
		return 0, fmt.Errorf("rules nest %w of %d deep", ErrLimit, MaxNesting)
	}
	for _, rule := range rules {
		var inner Rules
		times := 1
		switch r := rule.(type) {
		case nil:
			return 0, errors.New("a rule is nil")
		case Or:
			inner = r.Rules
		case And:
			inner = r.Rules
		case Replicate:
			inner, times = r.Rules, min(len(r.Targets), MaxNestedRules)
		}
		if count++; inner != nil {
			n, err := inner.expanded(depth + 1)
			if err != nil {
				return 0, err
			}
			count += int(min(int64(n)*int64(max(times, 1)), MaxNestedRules))
		}
		if count > MaxNestedRules {
			return 0, fmt.Errorf("the rules expand %w of %d", ErrLimit, MaxNestedRules)
		}
	}
	return count, nil
}

// maxListed is the most rules, with those inside them, that a name lists in full.
const maxListed = 4

func (rules Rules) names() (names []string) {
	for _, rule := range rules {
		names = append(names, "the "+rule.String())
	}
	return names
}

// describeAll joins the looks of the rules, and their sentences.
func (l *Layout) describeAll(rules Rules) (look []Mark, _ string) {
	var sentences []string
	said := map[string]bool{}
	for _, d := range (&Puzzle{Layout: *l, Rules: rules}).Descriptions() {
		if look = append(look, d.Look...); !said[d.Sentence] {
			sentences, said[d.Sentence] = append(sentences, d.Sentence), true
		}
	}
	return look, strings.Join(sentences, " ")
}
