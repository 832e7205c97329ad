package variant

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/nonet-sudoku/nonet/internal/base/prose"
	"github.com/nonet-sudoku/nonet/variant/internal/search"
)

// GlobalGroups puts a digit of each of some groups into every 2x2 square. With no
// Groups they are the low, middle and high digits or, if Modular, the three
// remainders on division by 3.
type GlobalGroups struct {
	Modular bool
	Groups  []Values
}

// A few bytes state a rule on every square, so there are limits.
const (
	maxGlobalRules  = 16 // of this kind in a puzzle
	maxDigitClasses = 12 // into which a rule's groups cut the digits
)

func init() { Register(GlobalGroups{}, GlobalGroups{Modular: true}) }

// Describe implements [Described].
func (r GlobalGroups) Describe(l *Layout) Description {
	var groups []string
	for _, group := range r.groups(l) {
		groups = append(groups, "one of {"+prose.List(l.Digits.Values(group), "")+"}")
	}
	d := Description{
		Name: "global-entropy", Title: "Global entropy", Shape: WholeBoard,
		Arguments: Bind(&r, OptionalArg("groups", &r.Groups)),
		Sentence:  "Every 2x2 square holds " + prose.List(groups, "and") + ".",
	}
	if r.Modular {
		d.Name, d.Title = "global-modular", "Global modular"
	}
	switch same := func(usual GlobalGroups) bool { return slices.Equal(r.groups(l), usual.groups(l)) }; {
	case l.Digits == Range{1, 9} && same(GlobalGroups{}):
		d.ISS = "GlobalEntropy"
	case l.Digits.Len() == 9 && same(GlobalGroups{Modular: true}):
		d.ISS = "GlobalMod"
	}
	return d
}

// String implements [Rule].
func (r GlobalGroups) String() string {
	if r.Modular {
		return "global modular rule"
	}
	return "global entropy rule"
}

// groups returns the groups as digits, in increasing order.
func (r GlobalGroups) groups(l *Layout) []Digits {
	groups := make([]Digits, len(r.Groups))
	for i, values := range r.Groups {
		groups[i] = l.Digits.setOf(values)
	}
	if len(groups) == 0 {
		groups = make([]Digits, 3)
		for i := range l.Digits.Len() {
			if r.Modular {
				groups[i%3] |= 1 << i
			} else {
				groups[3*i/l.Digits.Len()] |= 1 << i
			}
		}
	}
	slices.Sort(groups)
	return groups
}

// Holds implements [Rule].
func (r GlobalGroups) Holds(p *Puzzle, g Grid) bool {
	groups := r.groups(&p.Layout)
	return !slices.ContainsFunc(p.squares(), func(square []Cell) bool { return !meetsAll(DigitsOf(p.Read(g, square...)...), groups) })
}

// Constrain implements [Rule].
func (r GlobalGroups) Constrain(m *Model) error {
	p, stated := m.Puzzle, 0
	for _, rule := range p.Rules {
		if _, same := rule.(GlobalGroups); same {
			stated++
		}
	}
	if stated > maxGlobalRules {
		return fmt.Errorf("%d such rules are %w of %d", stated, ErrLimit, maxGlobalRules)
	}
	if _, err := p.Digits.Set(slices.Concat(r.Groups...).ints()...); err != nil {
		return err
	}
	// What matters of a digit is which groups it is in. A variable for that in
	// each cell lets the search refute a pattern once, whatever its digits.
	groups := r.groups(&p.Layout)
	classes := classesOf(p.Digits.All(), groups)
	if max(len(groups), len(classes)) > maxDigitClasses {
		return fmt.Errorf("its groups and their overlaps are %w of %d", ErrLimit, maxDigitClasses)
	}
	belongs := search.NewRelation(p.Digits.Len(), func(digit, class int) bool {
		return class <= len(classes) && classes[class-1].Has(uint8(digit))
	})
	if m.isChecked() {
		return nil
	}
	classOf := make([]search.Var, p.Area())
	variables := func(cells []Cell) []search.Var {
		list := m.vars.Take(len(cells))
		for i, cell := range cells {
			class := &classOf[p.Index(cell)]
			if *class == 0 {
				*class = m.unknown(DigitsUpTo(len(classes)))
				m.relateVariables(m.variable(cell), *class, belongs)
			}
			list[i] = *class
		}
		return list
	}
	narrow := squareFillings(classes, groups).narrow
	for _, square := range p.squares() {
		m.narrowBy(variables(square), narrow)
	}
	for _, house := range slices.Concat(p.bands()...) {
		spare := p.Digits.Len() - len(house)
		quotas := make([]quota, len(classes))
		for i, class := range classes {
			quotas[i] = quota{1 << i, class.Len() - spare, class.Len()}
		}
		m.quotasOn(variables(house), quotas...)
	}
	return nil
}

// classesOf cuts digits into the sets of those that are in the same groups.
func classesOf(digits Digits, groups []Digits) (classes []Digits) {
	for digits != 0 {
		class := digits
		for _, group := range groups {
			if !group.Has(digits.Min()) {
				group = ^group
			}
			class &= group
		}
		classes, digits = append(classes, class), digits&^class
	}
	return classes
}

// fillings are the ways to give four cells a class each, 64 at a time. For each cell
// and class there is a bit for each way that gives the one the other.
type fillings [][4][16]uint64

// squareFillings returns the ways that meet all the groups.
func squareFillings(classes, groups []Digits) (f fillings) {
	n, ways := len(classes), 0
	for way := range n * n * n * n {
		a, b, c, d := way%n, way/n%n, way/n/n%n, way/n/n/n
		if !meetsAll(classes[a]|classes[b]|classes[c]|classes[d], groups) {
			continue
		}
		if ways%64 == 0 {
			f = append(f, [4][16]uint64{})
		}
		for cell, class := range [...]int{a, b, c, d} {
			f[ways/64][cell][class] |= 1 << (ways % 64)
		}
		ways++
	}
	return f
}

func (f fillings) narrow(square []Digits) {
	var allowed [4]Digits
	for i := range f {
		ways := ^uint64(0)
		for cell := range allowed {
			var some uint64
			for rest := uint64(square[cell]); rest != 0; rest &= rest - 1 {
				some |= f[i][cell][bits.TrailingZeros64(rest)&15]
			}
			ways &= some
		}
		for cell := range allowed {
			for rest := uint64(square[cell]); rest != 0; rest &= rest - 1 {
				if f[i][cell][bits.TrailingZeros64(rest)&15]&ways != 0 {
					allowed[cell] |= Digits(rest & -rest)
				}
			}
		}
	}
	copy(square, allowed[:])
}

func meetsAll(digits Digits, groups []Digits) bool {
	return !slices.ContainsFunc(groups, func(group Digits) bool { return digits&group == 0 })
}

// squares returns the cells of every 2x2 square of the grids.
func (l *Layout) squares() (squares [][]Cell) {
	for corner := range l.pairs(Cell{1, 1}) {
		if square := rectangle(corner, 2, 2); l.InGrid(square[1]) && l.InGrid(square[2]) {
			squares = append(squares, square)
		}
	}
	return squares
}
